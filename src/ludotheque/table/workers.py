"""Scheduling the bots' work, so that a slow, crashed or compiling bot never holds up the server or another bot."""

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable
from contextlib import nullcontext, suppress
from typing import Any, Protocol, TypeAlias, TypeVar

from ludotheque.bots.budget import Budget
from ludotheque.core.sentences import Text
from ludotheque.core.state import View
from ludotheque.kit import compiling, hints, levels
from ludotheque.kit.bots import Memory
from ludotheque.runtime import numba_check
from ludotheque.table import own_bots
from ludotheque.table.errors import say

THINKING_SECONDS = 30
"""Far beyond any bot's own budget: a worker that takes longer is taken to be hung, and replaced."""
COMPILING_SECONDS = 600
SHORT_WAIT_SECONDS = 2
"""A table that waits longer for a bot to get ready is told why."""
COMPILING, NO_ENGINE, PREPARING, BOT_FAILED, WEAKER = (
    say(f"bot_status.{name}") for name in ("compiling", "no_engine", "preparing", "bot_failed", "weaker")
)
Notify: TypeAlias = Callable[[Text | None], object]
"""Hears why a bot is not playing as usual, or `None` when it is."""
T = TypeVar("T")
log = logging.getLogger(__name__)


class WorkerFailed(Exception):
    """The worker raised, hung, died or could not start."""


class WorkerBackend(Protocol):
    """Where the table's calls run. On a server, that is in worker processes."""

    size: int
    """How many calls may run at once, besides one that compiles."""
    compiles: bool
    """Whether its workers may have Numba. If not, the fallbacks are the usual bots, and nobody is warned of them."""

    async def call(self, function: Callable[..., T], arguments: tuple[Any, ...], seconds: float) -> T:
        """The function's result, or `WorkerFailed`. Cancelling the call stops the function."""

    def balance(self) -> None:
        """Called every few seconds, adapts to the server's load."""

    async def aclose(self) -> None: ...


class Workers:
    """Shares a backend among quick bots, hard bots, compiling and analysis, and retries a call that fails."""

    def __init__(self, backend: WorkerBackend) -> None:
        self.backend = backend
        self._slots = asyncio.Semaphore(backend.size)
        # One slot always stays free of compiling, for the bots that are ready.
        self._compile_slots = asyncio.Semaphore(max(1, backend.size - 1))
        # Likewise of hard bots, so that the quick levels never queue behind their long searches.
        self._hard_slots = asyncio.Semaphore(max(1, backend.size - 1))
        # Analysis leaves half of the slots to the tables, whose bots therefore never queue behind it.
        self._analysis_slots = asyncio.Semaphore(max(1, backend.size // 2))
        self._prepared: dict[tuple[str, str], asyncio.Task[None]] = {}
        self._compiled: dict[str, asyncio.Task[None]] = {}
        self._compiler = asyncio.Lock()
        self._faults: dict[str, Text] = {}
        """By game: why its engine cannot be had."""

    def start(self) -> None:
        """Starts compiling the engines that the cache lacks, one after the other."""
        for game_id in compiling.games_with_engines() if self.backend.compiles else ():
            self._compiling(game_id)

    async def choose(
        self,
        view: View,
        level: str,
        seed: int | None = None,
        notify: Notify = lambda _: None,
        memory: Memory | None = None,
    ) -> str:
        """A bot's move. If the bot fails twice, any legal move keeps the game going."""
        if level != "random" and len(view.moves()) > 1:
            usual = None if self.backend.compiles or levels.keeps_strength_plain(view.game, level) else WEAKER
            try:
                return await self._think(
                    view.game.id, level, lambda it: notify(it or usual), _choose, view, level, seed, memory
                )
            except WorkerFailed:
                notify(BOT_FAILED)
        return _choose(view, "random", seed, None, fallback=False)

    async def consult(self, view: View, name: str, past: own_bots.Past | None) -> str | None:
        """The move of one of the operator's bots, or `None` if it fails. The log then says how."""
        async with self._hard_slots, self._slots:
            try:
                move, fault = await self._attempt(own_bots.choose, (name, view, past), THINKING_SECONDS)
            except WorkerFailed as failure:
                move, fault = None, str(failure)
        if move is None:
            log.warning("The bot %s failed: %s", name, fault)
        return move

    async def tell(self, name: str, seat: int, past: own_bots.Past) -> None:
        """Has one of the operator's bots observe the events after its last move."""
        async with self._hard_slots, self._slots:
            try:
                fault = await self._attempt(own_bots.tell, (name, seat, past), THINKING_SECONDS)
            except WorkerFailed as failure:
                fault = str(failure)
        if fault:
            log.warning("The bot %s failed: %s", name, fault)

    async def advise(self, view: View, notify: Notify = lambda _: None) -> hints.Hint:
        return await self._think(view.game.id, "hard", notify, hints.hint, view, Budget())

    async def analyse(self, function: Callable[..., T], *arguments: object) -> T:
        """One piece of the coach's work, or the check of a file."""
        async with self._analysis_slots:
            return await self._call(function, arguments, THINKING_SECONDS)

    async def prepare(self, game_id: str, level: str, *, wait: bool = False) -> Text | None:
        """Has one worker load what a level needs, or says why its fallback must play instead.

        A level without a fallback waits for the compiler, as does any if told to `wait`. Waiting holds no worker.
        """
        if not (self.backend.compiles and levels.compiles(game_id, level)):
            return None
        if levels.has_fallback(game_id, level) and (compilation := self._compiling(game_id)):
            if not wait:
                return COMPILING
            await asyncio.shield(compilation)
        if game_id not in self._faults:
            if (game_id, level) not in self._prepared:
                self._prepared[game_id, level] = asyncio.create_task(self._load(game_id, level))
            await asyncio.shield(self._prepared[game_id, level])
        return NO_ENGINE if game_id in self._faults and levels.has_fallback(game_id, level) else None

    def _compiling(self, game_id: str) -> asyncio.Task[None] | None:
        """The compilation under way. It is started if need be, since the cache may be deleted at any time."""
        task = self._compiled.get(game_id)
        if task is None or task.done():
            if game_id in self._faults or compiling.is_compiled(game_id):
                return None
            task = self._compiled[game_id] = asyncio.create_task(self._compile(game_id))
        return task

    async def _compile(self, game_id: str) -> None:
        """It takes no slot from the fallbacks, and has no deadline: on a busy machine it is only slow."""
        async with self._compiler:
            await self._note_fault(game_id, self._retried(compiling.compile_engine, (game_id,), math.inf))

    async def _load(self, game_id: str, level: str) -> None:
        load = compiling.load_engine if levels.has_fallback(game_id, level) else levels.prepare
        async with self._compile_slots:
            await self._note_fault(game_id, self._call(load, (game_id, level), COMPILING_SECONDS))

    async def _note_fault(self, game_id: str, call: Awaitable[Text | None]) -> None:
        try:
            fault = await call
        except WorkerFailed:
            fault = numba_check.say("numba.failed")
        if fault and levels.has_fallback(game_id, "hard"):
            if str(fault) not in map(str, self._faults.values()):
                log.warning("%s", numba_check.say("numba.fallback", fault=fault))
            self._faults[game_id] = fault

    async def _think(
        self, game_id: str, level: str, notify: Notify, function: Callable[..., T], *arguments: object
    ) -> T:
        """The function's last argument says whether the fallback plays."""
        slow = asyncio.get_running_loop().call_later(SHORT_WAIT_SECONDS, notify, PREPARING)
        try:
            status = await self.prepare(game_id, level)
        finally:
            slow.cancel()
        notify(status)
        if status is COMPILING:
            self._compiled[game_id].add_done_callback(lambda _: notify(NO_ENGINE if game_id in self._faults else None))
        async with self._hard_slots if level == "hard" else nullcontext():
            return await self._call(function, (*arguments, status is not None), THINKING_SECONDS)

    async def _call(self, function: Callable[..., T], arguments: tuple[Any, ...], seconds: float) -> T:
        async with self._slots:
            return await self._retried(function, arguments, seconds)

    async def _retried(self, function: Callable[..., T], arguments: tuple[Any, ...], seconds: float) -> T:
        with suppress(WorkerFailed):
            return await self._attempt(function, arguments, seconds)
        return await self._attempt(function, arguments, seconds)

    async def _attempt(self, function: Callable[..., T], arguments: tuple[Any, ...], seconds: float) -> T:
        try:
            return await self.backend.call(function, arguments, seconds)
        except WorkerFailed as error:
            log.warning("A bot worker failed and is replaced: %s", error)
            raise

    async def close(self) -> None:
        tasks = [*self._prepared.values(), *self._compiled.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        await self.backend.aclose()


def _choose(view: View, level: str, seed: int | None, memory: Memory | None, fallback: bool) -> str:
    return str(levels.Bot(level, seed, Budget(), fallback=fallback, memory=memory).choose(view))
