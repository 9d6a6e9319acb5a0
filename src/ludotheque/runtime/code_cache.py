"""Where compiled code is kept between runs.

Numba's own cache ignores edits to functions in other files and to global arrays, writes beside the sources, and runs
whatever bytes it finds. This one names a folder after every source that a module draws on, checks each file against
its digest, and is never a reason to fail: at worst the code is compiled again.
"""

import hashlib
import os
import pickle
import re
import secrets
import shutil
import sys
import tempfile
import time
import warnings
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import Any

import numba
import numpy as np
import platformdirs
from filelock import BaseFileLock, FileLock
from numba.core.compiler import CompileResult
from numba.core.serialize import dumps

_IMPORT = re.compile(r"^(?:from ([\w.]+) import (\([^)]*\)|.*)|import ([\w.]+))", re.MULTILINE)
_NEVER_COMPILED = "ludotheque.core"
_DIGEST_BYTES = 32
_LONGEST_WAIT = 180
"""Seconds to wait for another process's compiler, which may have been suspended."""
_STALE_AFTER = 30 * 24 * 3600


@cache
def cache_folder() -> Path | None:
    """`LUDOTHEQUE_CACHE` or the user's cache folder; else a private temporary one; `None` if nothing can be written."""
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
            if other.stat().st_mtime < time.time() - _STALE_AFTER:
                shutil.rmtree(other)
    return folder


@cache
def _lock(folder: Path) -> BaseFileLock:
    return FileLock(folder / "lock", timeout=_LONGEST_WAIT)


class CodeCache:
    """One function's compiled code. It stands in for the cache of a Numba dispatcher."""

    def __init__(self, function: Any) -> None:
        self.cache_path = module_folder(function.__module__)
        self._name = f"{function.__name__}-{function.__code__.co_firstlineno}"
        self._portable = True

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Keeps other processes waiting, so that one compiles and the others load."""
        with ExitStack() as stack:
            if self.cache_path:
                with suppress(OSError, NotImplementedError):
                    stack.enter_context(_lock(self.cache_path))
            yield

    def load_overload(self, signature: Any, context: Any) -> Any:
        context.refresh()
        try:
            stored = self._file(signature, context.codegen()).read_bytes()
        except OSError:
            return None
        digest, code = stored[:_DIGEST_BYTES], stored[_DIGEST_BYTES:]
        if hashlib.sha256(code).digest() != digest:
            return None
        return CompileResult._rebuild(context, *pickle.loads(code))

    def save_overload(self, signature: Any, result: Any) -> None:
        code = b"" if result.library.has_dynamic_globals else dumps(result._reduce())
        # Either relies on an address in this process, and would crash the next one, as would its other overloads.
        self._portable &= bool(code) and b".numba.unresolved$" not in code
        if not self._portable:
            warnings.warn(f"{self._name} is not cached: see the rules in ludotheque.runtime.compiled", stacklevel=2)
            for file in self.cache_path.glob(f"{self._name}-*") if self.cache_path else ():
                file.unlink(missing_ok=True)
            return
        with suppress(OSError):
            file = self._file(signature, result.codegen)
            draft = file.with_suffix(f".{secrets.token_hex(4)}")
            try:
                draft.write_bytes(hashlib.sha256(code).digest() + code)
                draft.replace(file)
            finally:
                draft.unlink(missing_ok=True)

    def _file(self, signature: Any, codegen: Any) -> Path:
        if self.cache_path is None:
            raise FileNotFoundError
        key = hashlib.sha256(f"{signature} {codegen.magic_tuple()}".encode()).hexdigest()[:16]
        return self.cache_path / f"{self._name}-{key}.code"
