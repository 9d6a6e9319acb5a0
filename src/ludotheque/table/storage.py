"""Reading and writing tables. Each write is all or nothing, and on the disk before it returns."""

import asyncio
import os
import sqlite3
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, ParamSpec, TypeAlias, TypeVar

from ludotheque.core.sentences import quoted
from ludotheque.table.errors import Damaged, NotFound, NotStored, OverLimit, say
from ludotheque.table.limits import Limits
from ludotheque.table.player_storage import PlayerStorage
from ludotheque.table.results import TableResults

P = ParamSpec("P")
T = TypeVar("T")
Job: TypeAlias = tuple[Callable[[], Any], "asyncio.Future[Any]"]

SPARE_BYTES = 2_000_000
BATCH_SECONDS = 0.008
"""When calls overlap, transactions start so far apart: in fewer batches the same moves cost a sixth less."""
_ON_A_PLAYERS_DEVICE = """EXISTS (
    SELECT 1 FROM members JOIN player_visitors AS devices USING (visitor)
    WHERE members.table_id = player_tables.table_id AND devices.player_id = player_tables.player_id
)"""
_NOTE_ENDING = """UPDATE room_tables SET ending = CASE WHEN :finished
    THEN json_array(json_extract(:summary, '$.outcome'), json_extract(:info, '$.seats')) END WHERE table_id = :id"""
"""A room's table writes its ending with its last move, where it outlives the table."""


class Played(NamedTuple):
    """A stored move. A `decision` starts a batch in which the seat had a choice: a takeback returns to one."""

    seat: int
    move: str
    decision: bool


class Row(NamedTuple):
    """A table's own row. `summary` is what a list shows, so that listing replays no game."""

    id: str
    game: str
    revision: int
    finished: bool
    info: str
    summary: str


class Listed(NamedTuple):
    id: str
    game: str
    updated: float
    finished: bool
    info: str
    summary: str


class Storage:
    """A command uses its methods through `call`, and a server through `run`."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self.connection = connection
        self.players = PlayerStorage(connection)
        self._thread = ThreadPoolExecutor(1, "storage")
        self._spare = Path(connection.execute("PRAGMA database_list").fetchone()[2] + ".spare")
        self._data_version = 0
        self._waiting: list[Job] = []
        self._writer: asyncio.Task[None] | None = None

    def call(self, method: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        with self._transaction(), self.connection:
            return method(*args, **kwargs)

    async def run(self, method: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Calls that come while the disk is busy share the next transaction, and so one wait for the disk."""
        answer: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.append((partial(method, *args, **kwargs), answer))
        if self._writer is None or self._writer.done():
            self._writer = asyncio.create_task(self._run_batches())
        return await answer

    async def _run_batches(self) -> None:
        while self._waiting:
            batch, self._waiting, started = self._waiting, [], time.monotonic()
            for (_, answer), result in zip(batch, await self._run_batch(batch), strict=True):
                if not answer.cancelled():
                    (answer.set_exception if isinstance(result, Exception) else answer.set_result)(result)
            if len(batch) + len(self._waiting) > 1:
                await asyncio.sleep(started + BATCH_SECONDS - time.monotonic())

    async def _run_batch(self, batch: Sequence[Job]) -> list[Any]:
        """Each job's result or exception. If one fails, all are rolled back and tried again one by one.

        Only the commit, which waits for the disk, goes to a thread: handing over each statement costs more than it.
        """
        try:
            with self._transaction():
                results = [job() for job, _ in batch]
                if self.connection.in_transaction:
                    await self._commit()
                return results
        except Exception as error:
            return [error] if len(batch) == 1 else [(await self._run_batch([job]))[0] for job in batch]

    async def _commit(self) -> None:
        await asyncio.wrap_future(self._thread.submit(self.connection.commit))

    @contextmanager
    def _transaction(self) -> Iterator[None]:
        """Rolls back on any failure, and names the disk's in our own errors."""
        try:
            yield
        except Exception as error:
            self.connection.rollback()
            if not isinstance(error, sqlite3.Error):
                raise
            code = getattr(error, "sqlite_errorcode", 0) & 0xFF
            if code == sqlite3.SQLITE_FULL:
                raise NotStored(say("storage.full")) from None
            if code in (sqlite3.SQLITE_CORRUPT, 0):
                raise Damaged(say("storage.damaged")) from None
            raise NotStored(say("storage.failed", cause=str(error))) from None

    def keep_spare_room(self) -> None:
        """Deleting is a write too, so a file holds room on the disk for the day when that is full."""
        with suppress(OSError):
            if not self._spare.exists() or self._spare.stat().st_size < SPARE_BYTES:
                self._spare.write_bytes(os.urandom(SPARE_BYTES))

    def release_spare_room(self) -> bool:
        """Whether there was any left."""
        with suppress(OSError):
            self._spare.unlink()
            return True
        return False

    def close(self) -> None:
        self._thread.shutdown()
        self.connection.close()

    def create(
        self, row: Row, opening: str, moves: Sequence[Played], members: Mapping[str, bool], by: str, limits: Limits
    ) -> None:
        own = self.connection.execute("SELECT count(*) FROM members WHERE visitor = ?", (by,)).fetchone()[0]
        if own >= limits.visitor_tables:
            raise OverLimit(say("limit.visitor_tables", most=limits.visitor_tables))
        if self.count() >= limits.tables:
            raise OverLimit(say("limit.tables", most=limits.tables))
        self.connection.execute(
            "INSERT INTO tables (id, game, revision, finished, sheet, summary, updated) VALUES (?, ?, ?, ?, ?, ?, ?)",
            (*row, time.time()),
        )
        self.connection.execute("INSERT INTO openings VALUES (?, ?)", (row.id, opening))
        self.connection.execute(
            "INSERT INTO invitations (table_id, code) VALUES (?, json_extract(?, '$.invitation'))", (row.id, row.info)
        )
        self._write(row, 0, moves, members)

    def change(
        self,
        row: Row,
        kept: int,
        moves: Sequence[Played],
        members: Mapping[str, bool] | None,
        notices: str | None,
        results: TableResults | None,
    ) -> None:
        """Adds moves after the `kept` ones, or else drops any others, if the table is at the revision before."""
        changed = self.connection.execute(
            "UPDATE tables SET revision = ?, finished = ?, sheet = ?, summary = ?, updated = ?"
            " WHERE id = ? AND revision = ?",
            (row.revision, row.finished, row.info, row.summary, time.time(), row.id, row.revision - 1),
        )
        if changed.rowcount != 1:
            raise NotFound(say("missing.table"))
        if not moves:
            self.connection.execute("DELETE FROM moves WHERE table_id = ? AND ply >= ?", (row.id, kept))
        if notices is not None:
            self.connection.execute("INSERT OR REPLACE INTO notices VALUES (?, ?)", (row.id, notices))
        if results is not None:
            self.players.replace_results(row.id, results)
            self.connection.execute(_NOTE_ENDING, row._asdict())
        self._write(row, kept, moves, members)

    def replace_info(self, table_id: str, revision: int, info: str) -> None:
        """Makes no new revision, and leaves the table's place in lists."""
        self.connection.execute("UPDATE tables SET sheet = ? WHERE id = ? AND revision = ?", (info, table_id, revision))

    def forbidding(self, visitor: str, game: str, name: str) -> list[str]:
        """The info of each of the visitor's unfinished tables of a game whose manners forbid that help."""
        query = (
            "SELECT sheet FROM members JOIN tables ON id = table_id WHERE visitor = ? AND game = ? AND NOT finished"
            " AND CASE WHEN json_valid(sheet) THEN json_extract(sheet, '$.manners.' || ?) END = 0"
        )
        return [info for (info,) in self.connection.execute(query, (visitor, game, name))]

    def _write(self, row: Row, first: int, moves: Sequence[Played], members: Mapping[str, bool] | None) -> None:
        rows = [(row.id, ply, *played) for ply, played in enumerate(moves, first)]
        self.connection.executemany("INSERT INTO moves VALUES (?, ?, ?, ?, ?)", rows)
        if members is not None:
            self.connection.execute("DELETE FROM members WHERE table_id = ?", (row.id,))
            self.connection.executemany("INSERT INTO members VALUES (?, ?, ?)", [(row.id, *m) for m in members.items()])
            self.players.seat(row.id, row.info)

    def read(self, table_id: str) -> tuple[Row, str, list[Played]]:
        found = self.connection.execute(
            "SELECT id, game, revision, finished, sheet, summary, record"
            " FROM tables LEFT JOIN openings ON table_id = id WHERE id = ?",
            (table_id,),
        ).fetchone()
        if found is None:
            raise NotFound(say("missing.table"))
        moves = self.connection.execute(
            "SELECT seat, move, decision FROM moves WHERE table_id = ? ORDER BY ply", (table_id,)
        )
        return Row(*found[:-1]), found[-1], [Played(seat, move, bool(decision)) for seat, move, decision in moves]

    def notices(self, table_id: str) -> str:
        found = self.connection.execute("SELECT notices FROM notices WHERE table_id = ?", (table_id,)).fetchone()
        return str(found[0]) if found else "[]"

    def room_of(self, table_id: str) -> str | None:
        found = self.connection.execute("SELECT room_id FROM room_tables WHERE table_id = ?", (table_id,)).fetchone()
        return str(found[0]) if found else None

    def latest_invited(self, code: str) -> str | None:
        """The newest table with this invitation, which a rematch keeps."""
        query = "SELECT table_id FROM invitations WHERE code = ? ORDER BY number DESC LIMIT 1"
        found = self.connection.execute(query, (code.encode(errors="replace").decode(),)).fetchone()
        return str(found[0]) if found else None

    def other_members(self, table_id: str, visitor: str) -> int:
        """How many others keep a table that is one of the visitor's."""
        query = "SELECT count(*) - 1, sum(visitor = ?) FROM members WHERE table_id = ?"
        others, member = self.connection.execute(query, (visitor, table_id)).fetchone()
        if not member:
            raise NotFound(say("missing.table"))
        return int(others)

    def require_access(self, table_id: str, visitor: str) -> None:
        query = (
            "SELECT 1 FROM members WHERE table_id = :table AND visitor = :visitor UNION ALL"
            " SELECT 1 FROM player_tables JOIN player_visitors USING (player_id)"
            f" WHERE table_id = :table AND visitor = :visitor AND {_ON_A_PLAYERS_DEVICE} UNION ALL"
            " SELECT 1 FROM room_tables JOIN room_members USING (room_id)"
            " WHERE table_id = :table AND visitor = :visitor"
        )
        if not self.connection.execute(query, {"table": table_id, "visitor": visitor}).fetchone():
            raise NotFound(say("missing.table"))

    def remove_member(self, table_id: str, visitor: str) -> None:
        """Takes a table off a visitor's list without reading it, and deletes it if nobody else keeps it."""
        if self.other_members(table_id, visitor):
            self.connection.execute("DELETE FROM members WHERE table_id = ? AND visitor = ?", (table_id, visitor))
        else:
            self.delete(table_id)

    def listing(
        self,
        visitor: str | None,
        game: str | None,
        finished: bool | None,
        skip: int,
        most: int,
        player: str | None = None,
    ) -> list[Listed]:
        """A visitor's tables, or everyone's, the latest first. With a `player`, its own on all its devices."""
        source = "tables" if visitor is None else "members JOIN tables ON id = members.table_id AND visitor = :visitor"
        if player is not None:
            source = f"player_tables JOIN tables ON id = table_id AND player_id = :player AND {_ON_A_PLAYERS_DEVICE}"
        found = self.connection.execute(
            f"SELECT id, game, updated, finished, sheet, summary FROM tables WHERE id IN (SELECT id FROM {source}"
            " WHERE (:game IS NULL OR game = :game) AND (:finished IS NULL OR finished = :finished)"
            " ORDER BY updated DESC LIMIT :most OFFSET :skip) ORDER BY updated DESC",
            {"visitor": visitor, "game": game, "finished": finished, "skip": skip, "most": most, "player": player},
        )
        return [Listed(*row) for row in found]

    def delete(self, *table_ids: str) -> None:
        for table_id in table_ids:
            if self.connection.execute("DELETE FROM tables WHERE id = ?", (table_id,)).rowcount == 0:
                raise NotFound(say("missing.id", value=quoted(table_id)))

    def missing(self, table_ids: Sequence[str]) -> list[str]:
        """Those of the tables that are gone, if another process has written since the last call."""
        before, self._data_version = self._data_version, self.connection.execute("PRAGMA data_version").fetchone()[0]
        query = "SELECT 1 FROM tables WHERE id = ?"
        suspects = table_ids if before != self._data_version else ()
        return [table_id for table_id in suspects if not self.connection.execute(query, (table_id,)).fetchone()]

    def count(self) -> int:
        return int(self.connection.execute("SELECT count(*) FROM tables").fetchone()[0])
