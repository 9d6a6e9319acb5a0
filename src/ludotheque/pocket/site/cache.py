"""Keeping the site's downloads and built parts in the user's cache folder."""

import hashlib
import os
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path

from ludotheque.core.errors import Error
from ludotheque.core.sentences import Catalog
from ludotheque.runtime.cache_folder import STALE_AFTER, cache_folder

say = Catalog("ludotheque.pocket")


def folder() -> Path:
    if (root := cache_folder()) is None:
        raise Error(say("site.no_cache"))
    (root / "site").mkdir(exist_ok=True)
    return root / "site"


def keep(name: str, contents: bytes) -> None:
    """The file appears only when it is whole, even if another build writes it too."""
    draft = folder() / f"{name}.{os.getpid()}.part"
    draft.write_bytes(contents)
    draft.replace(folder() / name)


def cached(name: str, inputs: Mapping[str, bytes], make: Callable[[], bytes]) -> bytes:
    """What `make` gave for the same inputs, or gives now."""
    digest = hashlib.sha256()
    for key, contents in sorted(inputs.items()):
        digest.update(key.encode() + hashlib.sha256(contents).digest())
    path = folder() / f"{name}-{digest.hexdigest()[:16]}.built"
    if not path.is_file():
        keep(path.name, make())
        _delete_stale()
    path.touch()
    return path.read_bytes()


def _delete_stale() -> None:
    for path in folder().glob("*.built"):
        with suppress(OSError):
            if path.stat().st_mtime < time.time() - STALE_AFTER:
                path.unlink()
