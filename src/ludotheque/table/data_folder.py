"""The data folder: where it is, its lock, and the work that needs that lock."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import filelock
import platformdirs

from ludotheque.core.errors import Error
from ludotheque.table.database import FILE_NAME, MIGRATIONS, connect, copy_file, version_of
from ludotheque.table.errors import say


def data_folder(chosen: Path | None) -> Path:
    return (chosen or platformdirs.user_data_path("ludotheque", appauthor=False)).expanduser()


@contextmanager
def sole_use(folder: Path) -> Iterator[None]:
    """Keeps other servers out of a data folder. The system frees the lock even if this process is killed."""
    lock = filelock.FileLock(folder / "server.lock", timeout=0)
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock.acquire()
    except filelock.Timeout:
        raise Error(say("data.in_use", path=str(folder))) from None
    except OSError as error:
        raise Error(say("data.unwritable", path=str(folder), cause=error.strerror or str(error))) from None
    try:
        yield
    finally:
        lock.release()


def upgrade(folder: Path) -> None:
    """Migrates an older database, for a command that runs without a server."""
    if 0 < version_of(folder / FILE_NAME) < len(MIGRATIONS):
        with sole_use(folder):
            connect(folder, migrate=True).close()


def restore_backup(folder: Path, source: Path) -> Path | None:
    """Puts a backup in place of the database, which is kept beside it. Returns where, if there was one."""
    if version_of(source, thorough=True) == 0:
        raise Error(say("data.foreign", path=str(source)))
    path, incoming = folder / FILE_NAME, folder / "restoring.sqlite3"
    with sole_use(folder):
        aside = folder / f"before-restore-{time.strftime('%Y%m%d-%H%M%S')}-{time.time_ns() % 10**6}.sqlite3"
        try:
            copy_file(source, incoming)
            # The old file may be the damaged one, so it is moved with its journal rather than read.
            for suffix in ("", "-wal", "-shm"):
                if (old := path.with_name(path.name + suffix)).exists():
                    old.rename(aside.with_name(aside.name + suffix))
            incoming.rename(path)
        except (sqlite3.Error, OSError) as error:
            raise Error(say("data.unwritable", path=str(folder), cause=str(error))) from None
    return aside if aside.exists() else None
