"""Numba's cache of compiled code.

Numba ignores edits to functions in other files and to global arrays, so each module has a folder named by a hash of
all its sources. It also has no lock between processes and runs whatever bytes it finds, hence the lock and checksum.
"""

import hashlib
import os
import re
import shutil
import sys
import time
import warnings
from collections.abc import Callable
from contextlib import ExitStack, suppress
from functools import cache, partial
from pathlib import Path
from typing import Any

import numba
import numpy as np
from filelock import BaseFileLock, FileLock
from numba.core.caching import InTreeCacheLocator
from numba.core.compiler_lock import global_compiler_lock

from ludotheque.runtime.cache_folder import LONGEST_WAIT, STALE_AFTER, cache_folder

_IMPORT = re.compile(r"^(?:from ([\w.]+) import (\([^)]*\)|.*)|import ([\w.]+))", re.MULTILINE)
_NEVER_COMPILED = ("ludotheque.core", "ludotheque.files", "ludotheque.bots", "ludotheque.kit")


def sources(module: str) -> dict[str, bytes]:
    """The text of a module, and of all that it imports from its own package and this one, directly or not."""
    packages = {module.partition(".")[0], "ludotheque"}
    found: dict[str, bytes] = {}
    waiting = [module]
    while waiting:
        name = waiting.pop()
        path = getattr(sys.modules.get(name), "__file__", None)
        if path and name not in found and name.partition(".")[0] in packages and not name.startswith(_NEVER_COMPILED):
            found[name] = Path(path).read_bytes()
            for parent, names, whole in _IMPORT.findall(found[name].decode(errors="replace")):
                waiting += [parent or whole, *(f"{parent}.{child}" for child in re.findall(r"\w+", names))]
    return found


@cache
def module_folder(module: str) -> Path | None:
    """The folder for a module's code. Folders of its other versions go once they have long been unused."""
    root, texts = cache_folder(), sources(module)
    if root is None or not texts:
        return None
    versions = (sys.version, numba.__version__, np.__version__, numba.config.BOUNDSCHECK, sorted(texts.items()))
    folder = root / "compiled" / f"{module}-{hashlib.sha256(repr(versions).encode()).hexdigest()[:16]}"
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        os.utime(folder)
        for other in folder.parent.glob(f"{module}-*"):
            if other.stat().st_mtime < time.time() - STALE_AFTER:
                shutil.rmtree(other)
    return folder


@cache
def _lock(folder: Path) -> BaseFileLock:
    return FileLock(folder / "lock", timeout=LONGEST_WAIT)


class Locator(InTreeCacheLocator):  # type: ignore[misc]
    """Tells Numba which folder holds a function's code."""

    def __init__(self, function: Any, file: str) -> None:
        super().__init__(function, file)
        self._folder = module_folder(function.__module__)

    def get_cache_path(self) -> str:
        return str(self._folder)


def enable_cache(dispatcher: Any) -> None:
    """Turns Numba's cache on for one function, if it can be written. Numba's settings stay as the user has them."""
    folder = module_folder(dispatcher.__module__)
    if folder is None:
        return
    with global_compiler_lock, suppress(RuntimeError):
        users_locators, numba.config.CACHE_LOCATOR_CLASSES = numba.config.CACHE_LOCATOR_CLASSES, f"{__name__}.Locator"
        try:
            dispatcher.enable_caching()
        finally:
            numba.config.CACHE_LOCATOR_CLASSES = users_locators
        dispatcher.compile = partial(_compile_once, dispatcher.compile, folder, dispatcher.__name__)


def _compile_once(compile_or_load: Callable[[Any], Any], folder: Path, name: str, signature: Any) -> Any:
    """One process compiles while the others wait, and files that do not match their checksum are dropped first."""
    checksum, pattern = folder / f"{name}.sha256", f"*.{name}-*.nb[ic]"

    def stored() -> bytes:
        return b"".join(file.read_bytes() for file in sorted(folder.glob(pattern)))

    with global_compiler_lock, ExitStack() as stack:
        with suppress(OSError, NotImplementedError):
            stack.enter_context(_lock(folder))
        with suppress(OSError):
            if not checksum.exists() or checksum.read_bytes() != hashlib.sha256(stored()).digest():
                for file in [*folder.glob(pattern), checksum]:
                    file.unlink(missing_ok=True)
        # If the code cannot be saved, it is compiled all the same, and the last line finds it in memory.
        with suppress(OSError):
            compile_or_load(signature)
            after = stored()
            # Such code relies on an address in this process, and would crash the next one.
            if b".numba.unresolved$" in after:
                warnings.warn(f"{name} is not cached: see the rules in ludotheque.runtime.compiled", stacklevel=2)
                checksum.unlink(missing_ok=True)
            else:
                checksum.write_bytes(hashlib.sha256(after).digest())
        return compile_or_load(signature)
