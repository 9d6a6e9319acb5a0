"""Installs Ludothèque in `.venv`, then opens the table, runs the tests, or runs any other command of it."""

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def succeeds(*command: str | Path) -> bool:
    try:
        return subprocess.run(command, cwd=ROOT, stdout=sys.stderr, check=False).returncode == 0
    except OSError:
        return False


def install(name: str, *requirements: str) -> None:
    """Installs once for each state of the files that list what is needed, so that later starts work offline."""
    listed = b"".join((ROOT / file).read_bytes() for file in ("pyproject.toml", "requirements-test.txt"))
    stamp, wanted = VENV / f"{name}.stamp", hashlib.sha256(listed + bytes(ROOT)).hexdigest()
    if stamp.is_file() and stamp.read_text() == wanted and PYTHON.exists():
        return
    print(f"Installing what the {name} needs, in {VENV}. This takes a minute, once.", file=sys.stderr)
    if not (PYTHON.exists() and succeeds(PYTHON, "-c", "import pip")):
        shutil.rmtree(VENV, ignore_errors=True)
        if not succeeds(sys.executable, "-m", "venv", VENV):
            sys.exit(f"Python could not create {VENV}. On Debian or Ubuntu: sudo apt-get install python3-venv")
    if not succeeds(PYTHON, "-m", "pip", "install", "--quiet", "--editable", ".", *requirements):
        sys.exit("The installation failed, for the reason above. It needs the internet, this once.")
    stamp.write_text(wanted)


def become(*arguments: str) -> None:
    command = [str(PYTHON), *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)
    try:
        sys.exit(subprocess.call(command))
    except KeyboardInterrupt:
        sys.exit(0)


def needs_browser(arguments: list[str]) -> bool:
    """Whether pytest's arguments may select a browser test: they name no path, or one that holds such tests."""
    paths = [(ROOT / argument.partition("::")[0]).resolve() for argument in arguments if argument]
    named, browser = [path for path in paths if path.exists()], ROOT / "tests" / "browser"
    return not named or any(path.is_relative_to(browser) or browser.is_relative_to(path) for path in named)


def main(arguments: list[str]) -> None:
    if sys.version_info < (3, 11):  # noqa: UP036 - on Windows this script is what finds out
        sys.exit("Ludothèque needs Python 3.11 or later. Get it from python.org.")
    if arguments[:1] == ["test"]:
        install("test suite", "--requirement", "requirements-test.txt")
        if needs_browser(arguments[1:]):
            # If Chromium cannot be had, the other tests still run, and the browser's fail with the advice.
            succeeds(PYTHON, "-m", "tests.support.chromium")
        os.chdir(ROOT)
        # The tests start hundreds of processes, each of which would otherwise compile the package again.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        become("-m", "pytest", "--numprocesses=auto", "--maxprocesses=4", "--dist=loadfile", *arguments[1:])
    install("table")
    flags_only = arguments and arguments[0].startswith("-") and arguments[0] not in ("--help", "--version")
    become("-m", "ludotheque", *(["serve"] if flags_only else []), *arguments)


if __name__ == "__main__":
    main(sys.argv[1:])
