"""Fetching the pinned Pyodide with npm and the pinned wheels with pip, and checking their hashes."""

import hashlib
import io
import shutil
import subprocess
import sys
import tarfile
import tomllib
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from ludotheque.core.errors import Error
from ludotheque.pocket.site import cache
from ludotheque.pocket.site.cache import say

PINS_FILE = Path(__file__).with_name("pins.toml")
PINS = tomllib.loads(PINS_FILE.read_text(encoding="utf-8"))
STANDARD_LIBRARY = "python_stdlib.zip"
_RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json", STANDARD_LIBRARY)


def pyodide() -> dict[str, bytes]:
    """The files of the npm package that a browser loads, by name."""
    pin = PINS["pyodide"]
    name = f"pyodide-{pin['version']}.tgz"
    packed = _checked({name: pin["sha256"]}, lambda _, folder: npm_pack(pin["version"], folder))[name]
    with tarfile.open(fileobj=io.BytesIO(packed)) as archive:
        members = ((member.name.removeprefix("package/"), archive.extractfile(member)) for member in archive)
        return {name: file.read() for name, file in members if file and name in _RUNTIME}


def pyodide_folder() -> Path:
    """The same files on the disk, untouched."""
    name = f"pyodide-{PINS['pyodide']['version']}"
    (cache.folder() / name).mkdir(exist_ok=True)
    for file, contents in pyodide().items():
        path = cache.folder() / name / file
        if not path.is_file() or path.read_bytes() != contents:
            cache.keep(f"{name}/{file}", contents)
    return cache.folder() / name


def wheels() -> dict[str, bytes]:
    def fetch(names: Sequence[str], folder: Path) -> None:
        pip_download(["--no-deps", *("==".join(name.split("-")[:2]) for name in names)], folder)

    return _checked(PINS["wheels"], fetch)


def npm_pack(version: str, folder: Path) -> None:
    run("npm", ["pack", f"pyodide@{version}", "--ignore-scripts", "--loglevel=error"], folder)


def pip_download(arguments: Sequence[str], folder: Path) -> None:
    pin = PINS["pyodide"]
    target = ["--platform", pin["platform"], "--python-version", pin["python"], "--only-binary=:all:"]
    run(
        sys.executable, ["-m", "pip", "download", "--quiet", "--disable-pip-version-check", *target, *arguments], folder
    )


def run(program: str, arguments: Sequence[str], folder: Path) -> None:
    if (found := shutil.which(program)) is None:
        raise Error(say("site.no_program", name=program))
    done = subprocess.run(
        [found, *arguments], cwd=folder, capture_output=True, text=True, errors="replace", check=False
    )
    if done.returncode:
        command = " ".join([Path(program).name, *arguments])
        raise Error(say("site.failed", command=command, output="\n".join(done.stderr.strip().splitlines()[-8:])))


def _checked(hashes: Mapping[str, str], fetch: Callable[[Sequence[str], Path], None]) -> dict[str, bytes]:
    """The files with these hashes, from the cache. `fetch` puts those that it lacks in a folder."""

    def matches(path: Path) -> bool:
        return path.is_file() and hashlib.sha256(path.read_bytes()).hexdigest() == hashes[path.name]

    if missing := [name for name in hashes if not matches(cache.folder() / name)]:
        with TemporaryDirectory() as fetched:
            fetch(missing, Path(fetched))
            for name in missing:
                if not matches(Path(fetched, name)):
                    raise Error(say("site.hash", name=name))
                cache.keep(name, Path(fetched, name).read_bytes())
    return {name: (cache.folder() / name).read_bytes() for name in hashes}
