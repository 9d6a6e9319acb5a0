"""Where the cache is."""

import os
import sys
import tempfile
from contextlib import suppress
from functools import cache
from pathlib import Path

STALE_AFTER = 30 * 24 * 3600
"""Seconds after which the unused code of another version is deleted."""
LONGEST_WAIT = 180
"""Seconds to wait for another process's compiler, which may have been suspended."""


@cache
def cache_folder() -> Path | None:
    """`LUDOTHEQUE_CACHE` or the user's cache folder; else a private temporary one; `None` if nothing can be written."""
    import platformdirs

    with suppress(OSError):
        return _writable(Path(os.environ.get("LUDOTHEQUE_CACHE") or platformdirs.user_cache_dir("ludotheque", False)))
    with suppress(OSError):
        if sys.platform == "win32":
            return _writable(Path(tempfile.gettempdir(), "ludotheque-cache"))
        folder = _writable(Path(tempfile.gettempdir(), f"ludotheque-cache-{os.getuid()}"))
        # The temporary folder is shared, and what lies in the cache gets run.
        if folder.lstat().st_uid == os.getuid() and not folder.lstat().st_mode & 0o077:
            return folder
    return None


def _writable(folder: Path) -> Path:
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    tempfile.TemporaryFile(dir=folder).close()
    return folder
