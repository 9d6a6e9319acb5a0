"""The site's Python, as archives of bytecode. Compiling at each start would take most of its time."""

import io
import json
from collections.abc import Iterator, Mapping
from importlib import metadata
from importlib.resources import files as package_files
from importlib.util import decode_source
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import TypeAlias
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from ludotheque.kit.registry import GAMES, folders
from ludotheque.pocket.site import downloads
from ludotheque.pocket.site.cache import cached

Files: TypeAlias = Mapping[str, bytes]
"""Contents by path, with forward slashes."""
_COMPILER = Path(__file__).with_name("compile.mjs")
_UNUSED = (
    *("_pyrepl/", "dbm/", "multiprocessing/", "unittest/", "wsgiref/", "xml/", "xmlrpc/", "asyncio/windows_"),
    *("http/cookiejar.py", "http/server.py", "ftplib.py", "imaplib.py", "mailbox.py", "poplib.py", "smtplib.py"),
    *("bdb.py", "doctest.py", "pdb.py", "pickletools.py", "profile.py", "pstats.py", "pydoc.py", "trace.py"),
    *("_pydatetime.py", "_pyio.py", "optparse.py", "plistlib.py"),
    *("anyio/_backends/", "idna/uts46data.py", "pydantic/v1/", "pydantic/mypy.py", "starlette/testclient.py"),
)
"""Large parts of the standard library and the wheels."""
_KEPT_AS_SOURCE = ("anyio/__init__.py", "anyio/abc/__init__.py")
"""They read their own source to import lazily, and without it would import what Pyodide lacks."""
_SERVER_ONLY = tuple(
    f"ludotheque/{folder}/"
    for folder in (
        *("bench", "cli", "lab", "kit/pdf", "pocket/site", "pocket/workers", "table/rooms", "table/tournaments"),
        *("web/printing", "web/rooms", "web/shell", "web/tournaments"),
    )
)


def standard_library(original: bytes) -> bytes:
    return _bytecode_archive("stdlib", unzipped(original))


def libraries(wheels: Files) -> dict[str, bytes]:
    """Two archives: the wheels of plain Python, and those with native code."""
    groups: dict[str, dict[str, bytes]] = {"libraries": {}, "native": {}}
    for name, wheel in wheels.items():
        groups["libraries" if name.endswith("-any.whl") else "native"] |= unzipped(wheel)
    return {f"{name}.zip": _bytecode_archive(name, files) for name, files in groups.items()}


def package() -> bytes:
    return _bytecode_archive("ludotheque", carried_files())


def installed_files() -> dict[str, bytes]:
    """The files of this package, and of the games that are installed beside it."""
    packages = {name.partition(".")[0] for name in folders().values()}
    return {name: contents for package in sorted(packages) for name, contents in _files_of(package)}


def carried_files() -> dict[str, bytes]:
    """Those that the browser's Python needs, with the metadata by which it finds its version and its games."""
    carried = {name: contents for name, contents in installed_files().items() if _is_carried(name)}
    version, points = metadata.version("ludotheque"), metadata.entry_points(group=GAMES)
    described = {
        "METADATA": f"Metadata-Version: 2.1\nName: ludotheque\nVersion: {version}\n",
        "entry_points.txt": f"[{GAMES}]\n" + "".join(sorted(f"{point.name} = {point.value}\n" for point in points)),
    }
    return carried | {f"ludotheque-{version}.dist-info/{name}": text.encode() for name, text in described.items()}


def zipped(files: Files) -> bytes:
    """The same files always give the same bytes."""
    with ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name, contents in sorted(files.items()):
            archive.writestr(ZipInfo(name), contents, ZIP_DEFLATED, 9)
    return buffer.getvalue()


def unzipped(contents: bytes) -> dict[str, bytes]:
    with ZipFile(io.BytesIO(contents)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def _files_of(package: str) -> Iterator[tuple[str, bytes]]:
    root = Path(str(package_files(package)))
    for path in root.rglob("*"):
        name = path.relative_to(root.parent)
        if path.is_file() and not any(part == "__pycache__" or part.startswith(".") for part in name.parts):
            yield name.as_posix(), path.read_bytes()


def _is_carried(name: str) -> bool:
    """Of a board, Python reads only its colours."""
    path = PurePosixPath(name)
    return not name.startswith(_SERVER_ONLY) and ("board" not in path.parts or path.name == "colours.css")


def _bytecode_archive(name: str, files: Files) -> bytes:
    used = {
        path: it for path, it in files.items() if not (path.startswith(_UNUSED) or path.endswith((".pyi", "/RECORD")))
    }
    levels = {
        path: _optimization(path) for path in sorted(used) if path.endswith(".py") and path not in _KEPT_AS_SOURCE
    }
    recipe = json.dumps([downloads.PINS["pyodide"], levels]).encode() + _COMPILER.read_bytes()
    return cached(name, {**used, "": recipe}, lambda: zipped(_with_folders(_compiled(used, levels))))


def _optimization(path: str) -> int:
    """Libraries lose their docstrings and assertions, except Pyodide, which reads its own."""
    return 0 if path.lstrip("_").startswith(("pyodide", "ludotheque")) else 2


def _compiled(files: Files, levels: Mapping[str, int]) -> dict[str, bytes]:
    sources = [(path, decode_source(files[path]), level) for path, level in levels.items()]
    with TemporaryDirectory() as folder:
        Path(folder, "sources.json").write_text(json.dumps(sources), encoding="utf-8")
        arguments = [str(_COMPILER), str(downloads.pyodide_folder()), "sources.json", "bytecode.zip"]
        downloads.run("node", arguments, Path(folder))
        bytecode = unzipped(Path(folder, "bytecode.zip").read_bytes())
    return {name: contents for name, contents in files.items() if name not in levels} | bytecode


def _with_folders(files: Files) -> Files:
    """A namespace package is found only by its folder's own entry."""
    return {**files, **{f"{folder}/": b"" for name in files for folder in PurePosixPath(name).parents[:-1]}}
