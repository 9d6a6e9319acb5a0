import pytest

from ludotheque.games.animals.components.options import DECK


@pytest.fixture
def read(tmp_path):
    """Reads a component from a file with the given contents."""

    def read(contents, option=DECK):
        path = tmp_path / "sheet.csv"
        path.write_bytes(contents if isinstance(contents, bytes) else contents.encode())
        return option.check(path, {})

    return read
