"""The SQLite database in a browser: a file in memory, whose changed pages go to the browser's store at each commit.

A commit first lands in SQLite's write-ahead log, which thus lists the pages to store. Once they are stored, the log is
folded into the file. So the file is always what the store holds, and a refused commit is undone from it.
"""

import shutil
import sqlite3
import struct
from collections.abc import Mapping
from contextlib import closing
from pathlib import Path
from typing import Protocol, Self

from ludotheque.core.errors import Error
from ludotheque.table import database
from ludotheque.table.errors import NotStored, say
from ludotheque.table.storage import Storage

PAGE_BYTES = 4096
FULL = "QuotaExceededError"
_LOG_HEADER_BYTES, _FRAME_HEADER_BYTES = 32, 24


class PageStore(Protocol):
    """The browser's store, in `workers/store.js`."""

    async def write(self, pages: Mapping[int, bytes], count: int) -> str:
        """Stores pages by number and drops those past `count`, all or nothing. Returns the name of any fault."""

    def keep_spare_room(self) -> None: ...

    def release_spare_room(self) -> bool: ...


class BrowserStorage(Storage):
    def __init__(self, path: Path, store: PageStore) -> None:
        super().__init__(_connect(path))
        self._path, self._store = path, store

    @classmethod
    async def open(cls, path: Path, store: PageStore) -> Self:
        """Opens the file that the store's pages make, or a new one, and migrates it."""
        storage = cls(path, store)
        try:
            version, known = storage.connection.execute("PRAGMA user_version").fetchone()[0], len(database.MIGRATIONS)
            if version > known:
                raise Error(say("data.newer", path=path.name, version=version, known=known))
            database.run_migrations(storage.connection, version)
            await storage._commit()
        except Exception:
            storage.close()
            raise
        return storage

    async def _commit(self) -> None:
        self.connection.commit()
        log = self._path.with_name(f"{self._path.name}-wal")
        pages, count = committed_pages(log.read_bytes()) if log.exists() else ({}, 0)
        fault = await self._store.write(pages, count) if pages else ""
        try:
            if fault:
                self._undo()
            self.connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").close()
        except Exception:
            # The file may no longer be what the store holds, so nothing more may be built on it.
            self.connection.close()
            raise
        if fault:
            text = say("storage.device_full") if fault == FULL else say("storage.device_failed", cause=fault)
            raise NotStored(text.showing("shell/warning"))

    def _undo(self) -> None:
        copy = Path(shutil.copyfile(self._path, self._path.with_suffix(".stored")))
        try:
            with closing(_connect(copy)) as stored:
                stored.backup(self.connection)
        finally:
            copy.unlink()

    def keep_spare_room(self) -> None:
        self._store.keep_spare_room()

    def release_spare_room(self) -> bool:
        return self._store.release_spare_room()


def committed_pages(log: bytes) -> tuple[dict[int, bytes], int]:
    """The pages that a write-ahead log commits, by number from 1, and how many the database then has."""
    pages, pending, count = dict[int, bytes](), dict[int, bytes](), 0
    frame_bytes = _FRAME_HEADER_BYTES + PAGE_BYTES
    for start in range(_LOG_HEADER_BYTES, len(log), frame_bytes):
        number, count_if_commit = struct.unpack_from(">II", log, start)
        pending[number] = log[start + _FRAME_HEADER_BYTES : start + frame_bytes]
        if count_if_commit:
            pages, pending, count = pages | pending, {}, count_if_commit
    return {number: page for number, page in pages.items() if number <= count}, count


def _connect(path: Path) -> sqlite3.Connection:
    """Under an exclusive lock the log needs no shared memory. With `auto_vacuum`, deleting gives room back."""
    connection = sqlite3.connect(path)
    new = path.stat().st_size == 0
    connection.execute("PRAGMA locking_mode = EXCLUSIVE")
    if new:
        connection.executescript(f"PRAGMA page_size = {PAGE_BYTES}; PRAGMA auto_vacuum = FULL")
    for pragma in ("journal_mode = WAL", "wal_autocheckpoint = 0", "synchronous = OFF", "foreign_keys = ON"):
        connection.execute(f"PRAGMA {pragma}")
    return connection
