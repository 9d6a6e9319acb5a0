"""All the tables of one server: opening, finding and deleting them."""

import asyncio
import json
import logging
import secrets
import time
from collections.abc import Callable, Coroutine, Mapping, Sequence
from contextlib import suppress
from itertools import zip_longest
from typing import Any, TypeVar

from ludotheque.core.errors import Error
from ludotheque.core.game import Game
from ludotheque.core.sentences import quoted
from ludotheque.kit.registry import presenter_of
from ludotheque.table import game_list, loading, messages, seating
from ludotheque.table.bot_turns import BotTurns
from ludotheque.table.components import attempt
from ludotheque.table.errors import Conflict, Damaged, NotFound, NotStored, OverLimit, say
from ludotheque.table.history import History, trial
from ludotheque.table.info import TableInfo, new_seat
from ludotheque.table.limits import Limits
from ludotheque.table.manners import NO_LIMITS, Help, Manners
from ludotheque.table.own_bots import is_own
from ludotheque.table.protocol import Hint, ListEntry, Player, sentence
from ludotheque.table.results import Result
from ludotheque.table.storage import Storage
from ludotheque.table.table import Table, row_of
from ludotheque.table.timekeeper import Timekeeper, TimeSource
from ludotheque.table.workers import WorkerBackend, WorkerFailed, Workers

IDLE_SECONDS = 120
"""A table that nobody has used for so long leaves memory, until it is asked for again."""
SWEEP_SECONDS = 2
LONG_MOVES, LONG_BYTES, REPLAY_SECONDS = 2_000, 40_000, 300
"""A stored game or a record file past these sizes takes over a tenth of a second to replay."""
T = TypeVar("T")
log = logging.getLogger(__name__)


class TableManager:
    def __init__(
        self,
        storage: Storage,
        limits: Limits,
        own_bots: Sequence[str] = (),
        backend: WorkerBackend | None = None,
        time_source: TimeSource | None = None,
    ) -> None:
        self.storage = storage
        self.own_bots = tuple(own_bots)
        self.limits = limits
        self.workers = Workers(backend or _processes(limits.workers))
        self.bots = BotTurns(self.workers, self.own_bots, self.spawn)
        self.observers: list[Callable[[Table], None]] = []
        """Each is called after every stored change to a table."""
        self._time_source = time_source
        self._tables: dict[str, Table] = {}
        self._loading: dict[str, asyncio.Task[Table]] = {}
        self._long_replay = asyncio.Lock()
        self._advised: set[str] = set()
        self._tasks: set[asyncio.Task[Any]] = set()

    @property
    def time_source(self) -> TimeSource:
        return self._time_source or asyncio.get_running_loop()

    def start(self) -> None:
        self.spawn(self._sweep())
        self.workers.start()
        self.storage.keep_spare_room()

    async def close(self) -> None:
        for table in self._tables.values():
            if table.timekeeper:
                table.timekeeper.stop()
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        await self.workers.close()

    async def create(
        self,
        visitor: str,
        game: Game,
        seats: Sequence[tuple[str, str]],
        *,
        open_hands: bool,
        aids: Mapping[str, bool],
        players: Sequence[Player | None] = (),
        winning_seat: bool = False,
        manners: Manners = NO_LIMITS,
    ) -> Table:
        """A new table, whose `seats` are each a `who` and a name. `players` has the player of each, if any."""
        if len(seats) != game.players:
            raise Error(say("seats.count", players=game.players, found=len(seats)))
        manners.check(game)
        seated = tuple(
            new_seat(self.offered(who), name, visitor, player) for (who, name), player in zip_longest(seats, players)
        )
        info = TableInfo.new(visitor, seated, open_hands=open_hands, aids=game_list.settled_aids(game.id, aids))
        info = seating.with_winning_seat(info._replace(winning_seat=winning_seat), presenter_of(game).winning_seat())
        return await self._add(loading.dealt(game), info._replace(manners=manners), visitor)

    def offered(self, who: str) -> str:
        """Refuses to seat a bot of the form `module:object` that the operator did not bring."""
        if is_own(who) and who not in self.own_bots:
            raise Error(say("own_bot.unknown", value=quoted(who)))
        return who

    async def load_record(self, visitor: str, contents: bytes) -> Table:
        """A table from a record file: to be watched again, or played on."""
        history, info = await self._replay(
            loading.read_record, visitor, contents, self.limits.record_moves, long=len(contents) > LONG_BYTES
        )
        if not (history.state.outcome or info.early_end):
            await self.require_help(visitor, history.opening.game, "coach")
        return await self._add(history, info, visitor)

    async def _replay(self, function: Callable[..., T], *arguments: object, long: bool) -> T:
        """A long replay goes to a worker, one at a time: in a thread it would slow every other visitor down."""
        if not long:
            return await asyncio.to_thread(function, *arguments)
        async with self._long_replay:
            try:
                result: T | Error = await self.workers.backend.call(attempt, (function, *arguments), REPLAY_SECONDS)
            except WorkerFailed:
                raise OverLimit(say("limit.replay").showing("shell/wait")) from None
        if isinstance(result, Error):
            raise result
        return result

    async def rematch(self, table: Table, visitor: str) -> str:
        """The id of the group's next table, which the first to ask creates."""
        async with table.lock:
            table.info.require_player(visitor)
            table.require_no_room()
            if not table.finished:
                raise Conflict(say("unfinished"))
            if table.info.rematch:
                with suppress(NotFound):
                    return (await self._admit(table.info.rematch, visitor, table.info.invitation)).id
            info = seating.for_rematch(
                table.info, table.present, table.progress, rotate=not table.presenter.handicapped()
            )
            info = seating.with_winning_seat(info, table.presenter.winning_seat())
            following = await self._add(loading.dealt(table.history.state.game), info, visitor)
            await table.commit(table.history, table.info._replace(rematch=following.id))
            return following.id

    async def find(self, table_id: str, visitor: str, *, stay: bool = False) -> Table:
        """One of a visitor's own tables, or one of their players' on another device. Any other is as good as missing.

        To `stay` at a player's table makes it one of the visitor's own. A room's devices may all watch its tables.
        """
        table = self._tables.get(table_id)
        if table is None or visitor not in table.info.members:
            await self.storage.run(self.storage.require_access, table_id, visitor)
        table = await self.open(table_id)
        if stay and visitor not in table.info.members and not table.room:
            await self._admit(table_id, visitor, table.info.invitation)
        # Bots wait for a first look, so that nobody misses the opening move.
        self.bots.wake(table)
        if table.timekeeper:
            table.timekeeper.wake()
        return table

    async def join(self, table_id: str, visitor: str, code: str) -> Table:
        """An invitation also leads to the group's latest table, even once the one that it names is deleted."""
        latest = await self.storage.run(self.storage.latest_invited, code) or table_id
        table = await self._admit(latest, visitor, code)
        if latest != table_id:
            with suppress(NotFound, Damaged, OverLimit):
                await self._admit(table_id, visitor, code)
        return table

    async def _admit(self, table_id: str, visitor: str, code: str) -> Table:
        table = await self.open(table_id)
        await table.amend(lambda info: seating.join(info, visitor, code, self.limits.watchers, table.progress))
        return table

    async def listing(
        self, visitor: str, game: str | None, finished: bool | None, skip: int, most: int, player: str | None = None
    ) -> list[ListEntry]:
        own_players = await self.storage.run(self.storage.players.ids, visitor)
        if player is not None and player not in own_players:
            raise NotFound(say("missing.player"))
        rows = await self.storage.run(self.storage.listing, visitor, game, finished, skip, most, player)
        return [messages.listed(row, visitor, own_players) for row in rows]

    async def own_player(self, visitor: str, player_id: str | None) -> Player | None:
        return None if player_id is None else await self.storage.run(self.storage.players.find, visitor, player_id)

    async def add_player(self, visitor: str, player: Player, results: Sequence[Result]) -> None:
        await self.storage.run(self.storage.players.create, visitor, player, results, self.limits)

    async def join_player(self, visitor: str, code: str) -> Player:
        player = await self.storage.run(self.storage.players.join, visitor, code, self.limits)
        for table in self._tables.values():
            table.player_visitors.get(player["id"], set()).add(visitor)
        return player

    async def remove_player(self, visitor: str, player_id: str) -> None:
        await self.storage.run(self.storage.players.remove, visitor, player_id)
        for table in self._tables.values():
            table.player_visitors.get(player_id, set()).discard(visitor)

    async def delete(self, table_id: str, visitor: str) -> None:
        """The visitor leaves the table, even a damaged one. It is erased when nobody else keeps it."""
        try:
            await self._delete(table_id, visitor)
        except NotStored:
            if not self.storage.release_spare_room():
                raise NotStored(say("storage.delete")) from None
            await self.delete(table_id, visitor)

    async def _delete(self, table_id: str, visitor: str) -> None:
        if await self.storage.run(self.storage.room_of, table_id):
            with suppress(Damaged):
                if not (table := await self.find(table_id, visitor)).finished:
                    table.require_no_room()
        if await self.storage.run(self.storage.other_members, table_id, visitor):
            with suppress(Damaged):
                if await (await self.open(table_id)).leave(visitor):
                    return
        await self.storage.run(self.storage.remove_member, table_id, visitor)
        self.forget(table_id)

    def forget(self, table_id: str) -> None:
        """Closes a table that is no longer stored."""
        if table := self._tables.pop(table_id, None):
            table.close()

    async def amend(self, table_id: str, change: Callable[[TableInfo], TableInfo]) -> None:
        """Unlike `find`, it wakes no bot unless something changes."""
        await (await self.open(table_id)).amend(change)

    async def require_help(self, visitor: str, game_id: str, name: Help) -> None:
        """Refused to whoever has a seat, or may take one back, at an unfinished table of the game that forbids it."""
        for stored in await self.storage.run(self.storage.forbidding, visitor, game_id, name):
            try:
                info = TableInfo.loads(stored)
            except (ValueError, TypeError, KeyError):
                continue
            if info.held_by(visitor) or any(it.visitor == visitor and it.right for it in info.former):
                raise Conflict(say(f"manners.elsewhere.{name}").showing("shell/no"))

    async def hint(self, table: Table, visitor: str, seat: int, draft: Sequence[str]) -> Hint:
        """What the hard bot would do after the moves that the seat has in mind."""
        state, _, _ = trial(table.view_for(visitor, seat), draft)
        table.info.manners.require("hints")
        # Without secrets, another table's position can be played again here.
        if not state.game.rules.secrets:
            await self.require_help(visitor, state.game.id, "hints")
        if seat not in state.to_move:
            raise Conflict(say("hint.not_now").showing("shell/wait"))
        if visitor in self._advised:
            raise OverLimit(say("hint.busy").showing("shell/wait"))
        self._advised.add(visitor)
        try:
            moves, reason = await self.workers.advise(state.view(seat), table.set_bot_status)
        except WorkerFailed:
            raise Conflict(say("hint.failed")) from None
        finally:
            self._advised.discard(visitor)
        await table.note_hint(seat)
        return {"moves": moves, "reason": sentence(reason) if reason else None}

    async def _add(self, history: History, info: TableInfo, visitor: str) -> Table:
        table = self._new(secrets.token_hex(8), history, info)
        await self.store([table], visitor)
        return table

    def deal(self, table_id: str, game: Game, info: TableInfo) -> Table:
        """A table that is yet to be stored."""
        return self._new(table_id, loading.dealt(game), info)

    def _new(self, table_id: str, history: History, info: TableInfo) -> Table:
        table = Table(table_id, 0, history, info, self.storage, self._changed)
        if info.open_hands and not table.presenter.open_hands:
            raise Error(say("open_hands"))
        return table

    async def store(self, tables: Sequence[Table], by: str, also: Callable[[], None] = lambda: None) -> None:
        """Stores new tables, and whatever `also` writes, all or nothing."""

        def write() -> None:
            for table in tables:
                history, info = table.history, table.info
                row, opening = row_of(table.id, 0, history, info), json.dumps(history.opening.to_json())
                self.storage.create(row, opening, history.played, info.members, by, self.limits)
                table.player_visitors = self.storage.players.visitors(info.player_ids)
            also()

        await self.storage.run(write)
        for table in tables:
            self._keep(table)

    def in_room(self, room_id: str) -> list[Table]:
        """Those of its tables that are in memory."""
        return [table for table in self._tables.values() if table.room == room_id]

    async def open(self, table_id: str) -> Table:
        """Unlike `find`, it asks nobody's right, and wakes no bot."""
        table = self._tables.get(table_id)
        if table is None or table.closed:
            if table_id not in self._loading:
                self._loading[table_id] = self.spawn(self._load(table_id))
            table = await asyncio.shield(self._loading[table_id])
        table.used = time.monotonic()
        return table

    async def _load(self, table_id: str) -> Table:
        try:
            row, opening, played = await self.storage.run(self.storage.read, table_id)
            stored = await self.storage.run(self.storage.notices, table_id)
            history, info, noted = await self._replay(
                loading.restored, row, opening, played, stored, long=len(played) > LONG_MOVES
            )
            table = Table(table_id, row.revision, history, info, self.storage, self._changed, noted)
            await table.read_player_visitors(info.player_ids)
            table.room = await self.storage.run(self.storage.room_of, table_id)
            return self._keep(table)
        finally:
            del self._loading[table_id]

    def _keep(self, table: Table) -> Table:
        self._tables[table.id] = table
        if table.info.manners.seconds:
            table.timekeeper = Timekeeper(table, self.time_source, self.workers.choose, self.spawn)
        if not table.finished and table.presenter.choices:
            # So that the first hint need not wait for the engine to load.
            self.spawn(self.workers.prepare(table.history.opening.game, "hard"))
        return table

    def _changed(self, table: Table) -> None:
        self.bots.wake(table)
        self.bots.tell_any_end(table)
        for observer in self.observers:
            observer(table)

    async def _sweep(self) -> None:
        """Frees idle tables, closes those that the operator deleted from outside, and minds the workers' cores."""
        while True:
            await asyncio.sleep(SWEEP_SECONDS)
            self.workers.backend.balance()
            try:
                missing = await self.storage.run(self.storage.missing, list(self._tables))
            except Error:
                missing = []
            for table in list(self._tables.values()):
                idle = time.monotonic() - table.used > IDLE_SECONDS and not table.listeners and not table.lock.locked()
                if (idle and not (table.timekeeper and table.timekeeper.running)) or table.id in missing:
                    self._tables.pop(table.id).close()

    def spawn(self, work: Coroutine[Any, Any, Any]) -> asyncio.Task[Any]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._done)
        return task

    def _done(self, task: asyncio.Task[Any]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()) and not isinstance(error, NotFound | Damaged):
            log.error("A table's background work failed", exc_info=error)


def _processes(size: int) -> WorkerBackend:
    """Imported late, since a browser has no processes and brings its own backend."""
    from ludotheque.table.processes import ProcessBackend

    return ProcessBackend(size)
