"""Playing the bots' turns at every table, one move at a time for each."""

import asyncio
import hashlib
import time
from collections.abc import Callable, Collection, Coroutine
from typing import Any

from ludotheque.kit.bots import Memory
from ludotheque.kit.levels import MOST_EVENTS, remembers
from ludotheque.table import seating
from ludotheque.table.errors import Damaged, NotStored, say
from ludotheque.table.history import History
from ludotheque.table.info import TableInfo
from ludotheque.table.own_bots import is_own, past_of
from ludotheque.table.table import Table
from ludotheque.table.workers import Workers

RETRY_SECONDS = 2
PATIENCE_SECONDS = 10
"""How long a bot holds its move for the screen of someone who could step in."""


class BotTurns:
    def __init__(
        self, workers: Workers, own_bots: Collection[str], spawn: Callable[[Coroutine[Any, Any, None]], object]
    ) -> None:
        self._workers, self._own_bots, self._spawn = workers, own_bots, spawn
        self._thinking: set[str] = set()

    def wake(self, table: Table) -> None:
        if table.id not in self._thinking and table.awaited_bots():
            self._thinking.add(table.id)
            self._spawn(self._run(table))

    def tell_any_end(self, table: Table) -> None:
        """The operator's bots that observe also hear how the game ended."""
        if self._own_bots and table.finished:
            self._spawn(self._tell_the_end(table.id, table.history, table.info))

    async def _run(self, table: Table) -> None:
        try:
            while seats := table.awaited_bots():
                seat, info = seats[0], table.info
                move = await self._move(table, seat)
                deadline = time.monotonic() + PATIENCE_SECONDS
                while table.lagging() and time.monotonic() < deadline:
                    await asyncio.sleep(0.02)
                try:
                    await table.play_for_bot(seat, info.counters[seat], move)
                except (NotStored, Damaged) as error:
                    table.warn(error.text)
                    await asyncio.sleep(RETRY_SECONDS)
        finally:
            self._thinking.discard(table.id)

    async def _tell_the_end(self, table_id: str, history: History, info: TableInfo) -> None:
        for seat, name in enumerate(seat.level or "" for seat in info.seats):
            if name in self._own_bots and (past := await past_of(name, history.state, seat, table_id, info.takebacks)):
                await self._workers.tell(name, seat, past)

    async def _move(self, table: Table, seat: int) -> str:
        """A built-in bot stands in for one of the operator's that fails or is absent, and the table is told."""
        state, level = table.history.state, table.info.seats[seat].level or ""
        view, seed, memory = state.view(seat), _bot_seed(table, seat, table.info.counters[seat]), None
        if is_own(level):
            if level in self._own_bots:
                past = await past_of(level, table.history.state, seat, table.id, table.info.takebacks)
                if move := await self._workers.consult(view, level, past):
                    return move
            why = "own_bot.failed" if level in self._own_bots else "own_bot.absent"
            table.warn(say(why, value=level).showing("shell/robot", "shell/warning"))
            level = seating.STAND_IN
        if remembers(state.game.id, level):
            events = await asyncio.to_thread(state.history, seat)
            memory = Memory(_bot_seed(table, seat, "game"), events[-MOST_EVENTS:])
        return await self._workers.choose(view, level, seed, table.set_bot_status, memory)


def _bot_seed(table: Table, seat: int, moment: object) -> int:
    """Fixed by the table's seed, and tells nothing of the deal. A seat's counter rises even after a takeback."""
    turn = f"{table.history.opening.seed}/{seat}/{moment}"
    return int.from_bytes(hashlib.sha256(turn.encode()).digest()[:16])
