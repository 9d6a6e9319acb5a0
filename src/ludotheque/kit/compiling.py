"""Compiling a game's engine ahead of its use, and knowing at the cost of one `stat` that the cache has it.

A marker file in the cache says so. Its name holds a hash of the game's sources and of the compiler's version.
"""

import hashlib
import sys
import time
from contextlib import ExitStack, suppress
from functools import cache
from importlib import metadata
from pathlib import Path

from ludotheque import runtime
from ludotheque.core.errors import Error
from ludotheque.core.sentences import Text
from ludotheque.kit.levels import bots_of, has_fallback, played_as
from ludotheque.kit.registry import folder_path, game_ids
from ludotheque.runtime.cache_folder import LONGEST_WAIT, STALE_AFTER, cache_folder
from ludotheque.runtime.numba_check import numba_fault, say


def is_compiled(game_id: str) -> bool:
    """An old marker counts for nothing, since the code may have been deleted as stale."""
    with suppress(OSError):
        marker = _marker(game_id)
        return marker is not None and marker.stat().st_mtime > time.time() - STALE_AFTER
    return False


def games_with_engines() -> list[str]:
    """Those whose bots have fallbacks."""
    return [game_id for game_id in game_ids() if has_fallback(game_id, "hard")]


def compile_engines() -> None:
    """For benchmarks and tests, which want no fallback to play."""
    for game_id in games_with_engines():
        if fault := compile_engine(game_id):
            raise Error(fault)


def compile_engine(game_id: str) -> Text | None:
    """Puts in the cache all that a game's bots need, or says why it cannot. Other processes wait for the first."""
    marker = _marker(game_id)
    if marker is None:
        return numba_fault() or say("numba.cache")
    with ExitStack() as stack:
        with suppress(OSError, NotImplementedError):
            from filelock import FileLock

            marker.parent.mkdir(parents=True, exist_ok=True)
            stack.enter_context(FileLock(marker.with_suffix(".lock"), timeout=LONGEST_WAIT))
        if is_compiled(game_id):
            return None
        if fault := load_engine(game_id, "hard"):
            return fault
        with suppress(OSError):
            marker.touch()
    return None if is_compiled(game_id) else say("numba.cache")


def load_engine(game_id: str, level: str) -> Text | None:
    """Loads into this process what a level needs, or says why Numba does not load."""
    bots = bots_of(game_id)
    assert bots and bots.prepare
    if not (fault := numba_fault()):
        bots.prepare(played_as(game_id, level))
    return fault


@cache
def _marker(game_id: str) -> Path | None:
    if (root := cache_folder()) is None:
        return None
    digest = hashlib.sha256(sys.version.encode())
    with suppress(metadata.PackageNotFoundError):
        digest.update(f"{metadata.version('numba')} {metadata.version('numpy')}".encode())
    folder = Path(runtime.__file__).parent
    for path in [
        *sorted(folder_path(game_id).rglob("*.py")),
        folder / "compiled.py",
        *sorted(folder.glob("cache*.py")),
    ]:
        digest.update(path.read_bytes())
    return root / "compiled" / f"{game_id}-{digest.hexdigest()[:16]}.ready"
