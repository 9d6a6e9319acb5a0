"""Installs Ludothèque in `.venv`, then opens the table, runs the tests, or runs any other command of it."""

from __future__ import annotations

import hashlib
import os
import platform
import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
VERSIONS = ("3.14", "3.13", "3.12", "3.11")
"""The Pythons to look for when the one that runs this script cannot install the package."""
_OFFLINE = re.compile(r"ConnectionError|ProxyError|SSLError|TimeoutError|Could not fetch URL")
_NO_BUILD = re.compile(r"No matching distribution|ResolutionImpossible|requires a different Python")


class UnsuitablePython(Exception):
    """A requirement has no build for this version of Python on this computer."""


def succeeds(*command: str | Path, quietly: bool = False) -> bool:
    output = subprocess.DEVNULL if quietly else sys.stderr
    try:
        return subprocess.run(command, cwd=ROOT, stdout=output, stderr=output, check=False).returncode == 0
    except OSError:
        return False


def pip_install(*requirements: str) -> None:
    # Without a ready build of these two, pip would spend minutes failing to compile LLVM.
    command = [str(PYTHON), "-m", "pip", "install", "--quiet", "--only-binary=numba,llvmlite", *requirements]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, errors="replace", check=False)
    if done.returncode == 0:
        return
    print(done.stdout + done.stderr, file=sys.stderr)
    if _OFFLINE.search(done.stderr):
        sys.exit("The installation could not reach the package index. It needs the internet, this once.")
    if _NO_BUILD.search(done.stderr):
        raise UnsuitablePython
    sys.exit("The installation failed, for the reason above.")


def pythons() -> list[list[str]]:
    """The command of this Python, then of each version that may be installed beside it."""
    others = [version for version in VERSIONS if not sys.version.startswith(f"{version}.")]
    return [[sys.executable], *(["py", f"-{it}"] if os.name == "nt" else [f"python{it}"] for it in others)]


def install_package() -> None:
    """Tries the `.venv` that is there, then a new one from each Python in turn."""
    for python in [[str(PYTHON)], *pythons()]:
        kept = python == [str(PYTHON)]
        if not succeeds(*python, "-c", f"import sys{', pip' * kept}; assert sys.version_info >= (3, 11)", quietly=True):
            continue
        if not (kept or succeeds(*python, "-m", "venv", "--clear", VENV)):
            sys.exit(f"Python could not create {VENV}. On Debian or Ubuntu: sudo apt-get install python3-venv")
        try:
            pip_install("--editable", ".")
        except UnsuitablePython:
            print("That Python cannot install Ludothèque here. Looking for another.", file=sys.stderr)
            continue
        make_source_path_relative()
        return
    shutil.rmtree(VENV, ignore_errors=True)
    sys.exit(
        f"Ludothèque cannot be installed with Python {platform.python_version()} on this computer "
        f"({platform.system()}, {platform.machine()}). Install Python 3.13 from python.org, and start it again."
    )


def make_source_path_relative() -> None:
    """On Windows, Python 3.11 reads a `.pth` file in the local code page, and so misreads a path with an accent."""
    for file in VENV.glob("**/site-packages/*ludotheque.pth"):
        file.write_text(os.path.relpath(ROOT / "src", file.parent) + "\n", encoding="ascii")


def install_tests() -> None:
    try:
        pip_install("--requirement", "requirements-test.txt")
    except UnsuitablePython:
        sys.exit("A package that the tests need, named above, has no build for this Python on this computer.")


def install(name: str) -> None:
    """Installs once for each state of the files that list what is needed, so that later starts work offline."""
    listed = b"".join((ROOT / file).read_bytes() for file in ("pyproject.toml", "requirements-test.txt"))
    stamp, wanted = VENV / f"{name}.stamp", hashlib.sha256(listed + bytes(ROOT)).hexdigest()
    if stamp.is_file() and stamp.read_text() == wanted and succeeds(PYTHON, "-S", "-c", "", quietly=True):
        return
    print(f"Installing what the {name} needs, in {VENV}. This takes a minute, once.", file=sys.stderr)
    (install_package if name == "table" else install_tests)()
    stamp.write_text(wanted)


def become(*arguments: str) -> None:
    # Python skips a hidden `.pth` file, and iCloud hides all that is in `.venv`.
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, [str(ROOT / "src"), os.environ.get("PYTHONPATH")]))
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
    named, browser = [path for path in paths if os.path.lexists(path)], ROOT / "tests" / "browser"
    return not named or any(path.is_relative_to(browser) or browser.is_relative_to(path) for path in named)


def main(arguments: list[str]) -> None:
    install("table")
    if arguments[:1] == ["test"]:
        install("test suite")
        if needs_browser(arguments[1:]):
            # If Chromium cannot be had, the other tests still run, and the browser's fail with the advice.
            succeeds(PYTHON, "-m", "tests.support.chromium")
        os.chdir(ROOT)
        # The tests start hundreds of processes, each of which would otherwise compile the package again.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        # One more than the cores, since tests spend part of their time waiting for a server or a page.
        processes = min(4, (os.cpu_count() or 1) + 1)
        become("-m", "pytest", f"--numprocesses={processes}", "--dist=loadfile", *arguments[1:])
    flags_only = arguments and arguments[0].startswith("-") and arguments[0] not in ("--help", "--version")
    become("-m", "ludotheque", *(["serve"] if flags_only else []), *arguments)


if __name__ == "__main__":
    main(sys.argv[1:])
