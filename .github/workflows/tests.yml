name: Quick tests

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: ubuntu-latest, python: "3.13", run: ./run }
          - { system: macos-latest, python: "3.13", run: ./run }
          - { system: windows-latest, python: "3.11", run: '.\run.cmd' }
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    steps:
      # A folder with an accent and a space, as families have.
      - uses: actions/checkout@v5
        with:
          path: Ma Ludothèque
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - run: ${{ matrix.run }} test -q
        working-directory: Ma Ludothèque
        env:
          PY_PYTHON3: ${{ matrix.python }}
