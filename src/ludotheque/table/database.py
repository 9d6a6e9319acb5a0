"""The SQLite file in the data folder: opening it, its versions, and copies of it."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path, PurePath
from urllib.parse import quote

from ludotheque.core.errors import Error
from ludotheque.table.errors import say

FILE_NAME = "ludotheque.sqlite3"
_APPLICATION_ID = int.from_bytes(b"Ludo")
_FLUSH_DRIVE = "fullfsync = ON"
"""On macOS, a plain fsync leaves a write in the drive's cache, where a power cut loses it."""

MIGRATIONS: tuple[str, ...] = (
    """
    CREATE TABLE tables (
        id TEXT PRIMARY KEY, game TEXT NOT NULL, revision INTEGER NOT NULL, updated REAL NOT NULL,
        finished INTEGER NOT NULL, sheet TEXT NOT NULL, summary TEXT NOT NULL
    );
    CREATE TABLE openings (
        table_id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE, record TEXT NOT NULL
    );
    CREATE TABLE moves (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE, ply INTEGER NOT NULL,
        seat INTEGER NOT NULL, move TEXT NOT NULL, decision INTEGER NOT NULL, PRIMARY KEY (table_id, ply)
    ) WITHOUT ROWID;
    CREATE TABLE members (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE, visitor TEXT NOT NULL,
        plays INTEGER NOT NULL, PRIMARY KEY (table_id, visitor)
    ) WITHOUT ROWID;
    CREATE INDEX members_by_visitor ON members (visitor);
    """,
    """
    CREATE TABLE notices (table_id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE, notices TEXT NOT NULL);
    CREATE TABLE invitations (
        number INTEGER PRIMARY KEY, table_id TEXT NOT NULL UNIQUE REFERENCES tables ON DELETE CASCADE, code TEXT
    );
    CREATE INDEX invitations_by_code ON invitations (code);
    INSERT INTO invitations (table_id, code)
        SELECT id, json_extract(sheet, '$.invitation') FROM tables WHERE json_valid(sheet) ORDER BY rowid;
    """,
    """
    CREATE TABLE players (
        id TEXT PRIMARY KEY, name TEXT NOT NULL, face TEXT NOT NULL, settings TEXT NOT NULL,
        code TEXT UNIQUE, code_expires REAL
    );
    CREATE TABLE player_visitors (
        visitor TEXT NOT NULL, player_id TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
        PRIMARY KEY (visitor, player_id)
    );
    CREATE INDEX player_visitors_by_player ON player_visitors (player_id);
    CREATE TABLE player_tables (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        player_id TEXT NOT NULL REFERENCES players ON DELETE CASCADE, PRIMARY KEY (table_id, player_id)
    ) WITHOUT ROWID;
    CREATE INDEX player_tables_by_player ON player_tables (player_id);
    CREATE TABLE results (
        player_id TEXT NOT NULL REFERENCES players ON DELETE CASCADE, number INTEGER NOT NULL,
        game TEXT NOT NULL, verdict TEXT NOT NULL, weight REAL NOT NULL, opponents TEXT NOT NULL,
        table_id TEXT, group_key TEXT, winners TEXT, PRIMARY KEY (player_id, number)
    ) WITHOUT ROWID;
    CREATE INDEX results_by_table ON results (table_id);
    CREATE INDEX results_by_kind ON results (player_id, game, verdict, weight, opponents);
    """,
    """
    CREATE TABLE rooms (
        id TEXT PRIMARY KEY, host TEXT NOT NULL, code TEXT NOT NULL UNIQUE, invitation TEXT NOT NULL UNIQUE,
        revision INTEGER NOT NULL, updated REAL NOT NULL, room TEXT NOT NULL
    );
    CREATE TABLE room_setups (room_id TEXT PRIMARY KEY REFERENCES rooms ON DELETE CASCADE, setup TEXT NOT NULL);
    CREATE TABLE room_members (
        room_id TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE, visitor TEXT NOT NULL, PRIMARY KEY (room_id, visitor)
    ) WITHOUT ROWID;
    CREATE INDEX room_members_by_visitor ON room_members (visitor);
    CREATE TABLE room_tables (
        table_id TEXT PRIMARY KEY, room_id TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE, ending TEXT
    );
    CREATE INDEX room_tables_by_room ON room_tables (room_id);
    """,
)
"""Script `n` takes a database from version `n` to `n + 1`. A released script never changes: add one."""


def connect(folder: Path, *, migrate: bool) -> sqlite3.Connection:
    """Opens the database. Only the holder of `sole_use` may `migrate`, which also creates it."""
    path = folder / FILE_NAME
    version = version_of(path) if path.exists() or not migrate else 0
    if version < len(MIGRATIONS) and not migrate:
        raise Error(say("data.older", path=str(path)))
    connection = None
    try:
        if 0 < version < len(MIGRATIONS):
            copy_file(path, path.with_name(f"before-version-{version + 1}.sqlite3"))
        connection = sqlite3.connect(path, check_same_thread=False)
        for pragma in ("journal_mode = WAL", "synchronous = FULL", _FLUSH_DRIVE, "foreign_keys = ON"):
            connection.execute(f"PRAGMA {pragma}")
        run_migrations(connection, version)
        # A read-only file opens without complaint, so ask for the right to write now rather than at the first move.
        connection.executescript("BEGIN; DELETE FROM members WHERE 0; ROLLBACK;")
    except (sqlite3.Error, OSError) as error:
        if connection:
            connection.close()
        raise Error(say("data.unwritable", path=str(folder), cause=str(error))) from None
    return connection


def run_migrations(connection: sqlite3.Connection, version: int) -> None:
    for number, script in enumerate(MIGRATIONS[version:], version + 1):
        stamp = f"PRAGMA application_id = {_APPLICATION_ID}; PRAGMA user_version = {number};"
        connection.executescript(f"BEGIN; {script}; {stamp} COMMIT;")


def back_up(folder: Path, target: Path) -> None:
    """Copies the database as of one instant, even while a server writes to it."""
    version_of(folder / FILE_NAME)
    if target.exists():
        raise Error(say("backup.exists", path=str(target)))
    try:
        copy_file(folder / FILE_NAME, target)
    except (sqlite3.Error, OSError) as error:
        raise Error(say("backup.unwritable", path=str(target), cause=str(error))) from None


def read_only_uri(path: PurePath) -> str:
    """SQLite refuses a URI that names a host, so the server of a Windows network folder goes in the path."""
    slashed = path.as_posix()
    return f"file://{'' if slashed.startswith('/') else '/'}{quote(os.fsencode(slashed), safe='/:')}?mode=ro"


def _read_only(path: Path) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(read_only_uri(path.resolve()), uri=True))


def version_of(path: Path, *, thorough: bool = False) -> int:
    """The version of a database that this release can open, found without writing to it. An empty one has 0."""
    if not path.is_file():
        raise Error(say("data.missing", path=str(path)))
    try:
        with _read_only(path) as connection:
            owner, version, tables = connection.execute(
                "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_application_id, pragma_user_version"
            ).fetchone()
            health = connection.execute("PRAGMA integrity_check(1)").fetchone()[0] if thorough else "ok"
    except sqlite3.Error as error:
        health = str(error)
    if health != "ok":
        raise Error(say("data.unreadable", path=str(path), cause=" ".join(health.split())))
    if tables and owner != _APPLICATION_ID:
        raise Error(say("data.foreign", path=str(path)))
    if version > len(MIGRATIONS):
        raise Error(say("data.newer", path=str(path), version=version, known=len(MIGRATIONS)))
    return int(version)


def copy_file(source: Path, target: Path) -> None:
    """Writes one self-contained file, private to its owner, which appears only when it is whole."""
    draft = target.with_name(f".{target.name}.part")
    draft.unlink(missing_ok=True)
    try:
        draft.touch(mode=0o600)
        with _read_only(source) as original, closing(sqlite3.connect(draft)) as copy:
            copy.execute(f"PRAGMA {_FLUSH_DRIVE}")
            original.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
