"""Tables on disk, beside the compiled code. The cache is never a reason to fail: at worst they are built again.

A file is a line that names its format, its contents and the code that made it; then a SHA-256 digest; then the entries.
"""

import hashlib
import secrets
from collections.abc import Callable
from contextlib import ExitStack, suppress
from functools import cache
from pathlib import Path

from filelock import FileLock

from ludotheque.games.jungle.endings import retrograde
from ludotheque.games.jungle.endings.probe import Tables
from ludotheque.runtime.cache import sources
from ludotheque.runtime.cache_folder import cache_folder

_FORMAT = 1
_LONGEST_WAIT = 60
"""Seconds to wait for another process that builds the same file, and may have been suspended."""


def path_of(name: str) -> Path | None:
    root = cache_folder()
    return root and root / "jungle-endings" / f"{name}.table"


def is_stored(name: str) -> bool:
    """Whether there is such a file, sound or not."""
    path = path_of(name)
    with suppress(OSError):
        return path is not None and path.is_file()
    return False


def read_or_build(name: str, entries: Tables, build: Callable[[], None]) -> None:
    """Fills `entries` from their file. Failing that, one process has `build` fill them while the others wait."""
    path = path_of(name)
    if path is None:
        build()
        return
    if _read(path, entries):
        return
    with ExitStack() as stack:
        with suppress(OSError, NotImplementedError):
            path.parent.mkdir(exist_ok=True)
            stack.enter_context(FileLock(path.with_suffix(".lock"), timeout=_LONGEST_WAIT))
        if not _read(path, entries):
            entries.fill(0)
            build()
            with suppress(OSError):
                _write(path, entries)


@cache
def _code_version() -> str:
    return hashlib.sha256(repr(sorted(sources(retrograde.__name__).items())).encode()).hexdigest()[:16]


def _header(path: Path, entries: Tables) -> bytes:
    return f"ludotheque jungle endings {_FORMAT} {path.stem} {len(entries)} {_code_version()}\n".encode()


def _read(path: Path, entries: Tables) -> bool:
    header = _header(path, entries)
    with suppress(OSError), path.open("rb") as file:
        if file.read(len(header)) == header:
            digest = file.read(hashlib.sha256().digest_size)
            whole = file.readinto(entries.data) == len(entries) and not file.read(1)
            return whole and hashlib.sha256(entries.data).digest() == digest
    return False


def _write(path: Path, entries: Tables) -> None:
    draft = path.with_suffix(f".{secrets.token_hex(4)}")
    try:
        with draft.open("wb") as file:
            file.write(_header(path, entries) + hashlib.sha256(entries.data).digest())
            file.write(entries.data)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
