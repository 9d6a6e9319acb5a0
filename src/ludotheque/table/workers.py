"""Scheduling the bots' work, so that a slow, crashed or compiling bot never holds up the server or another bot."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import nullcontext, suppress
from typing import Any, Protocol, TypeVar

from ludotheque.bots.budget import Budget
from ludotheque.core.state import View
from ludotheque.kit import levels
from ludotheque.table import own_bots

THINKING_SECONDS = 30
"""Far beyond any bot's own budget: a worker that takes longer is taken to be hung, and replaced."""
COMPILING_SECONDS = 600
T = TypeVar("T")
log = logging.getLogger(__name__)


class WorkerFailed(Exception):
    """The worker raised, hung, died or could not start."""


class WorkerBackend(Protocol):
    """Where the table's calls run. On a server, that is in worker processes."""

    size: int
    """How many calls may run at once."""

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

    async def choose(self, view: View, level: str, seed: int | None = None) -> str:
        """A bot's move. If the bot fails twice, any legal move keeps the game going."""
        if level != "random" and len(view.moves()) > 1:
            with suppress(WorkerFailed):
                return await self._think(view.game.id, level, _choose, view, level, seed)
        return _choose(view, "random", seed)

    async def consult(self, view: View, name: str) -> str | None:
        """The move of one of the operator's bots, or `None` if it fails. The log then says how."""
        async with self._hard_slots, self._slots:
            try:
                move, fault = await self._attempt(own_bots.choose, (name, view), THINKING_SECONDS)
            except WorkerFailed as failure:
                move, fault = None, str(failure)
        if move is None:
            log.warning("The bot %s failed: %s", name, fault)
        return move

    async def advise(self, view: View) -> list[str]:
        return await self._think(view.game.id, "hard", levels.hint, view, Budget())

    async def analyse(self, game_id: str, function: Callable[..., T], *arguments: object) -> T:
        """One piece of the coach's work."""
        await self.prepare(game_id, "hard")
        async with self._analysis_slots:
            return await self._call(function, arguments, THINKING_SECONDS)

    async def prepare(self, game_id: str, level: str) -> None:
        """Has one worker compile a level. Tables that need it wait here, and hold no worker meanwhile."""
        if (game_id, level) not in self._prepared:
            self._prepared[game_id, level] = asyncio.create_task(self._compile(game_id, level))
        await asyncio.shield(self._prepared[game_id, level])

    async def _compile(self, game_id: str, level: str) -> None:
        if levels.compiles(game_id, level):
            async with self._compile_slots:
                with suppress(WorkerFailed):
                    await self._call(levels.prepare, (game_id, level), COMPILING_SECONDS)

    async def _think(self, game_id: str, level: str, function: Callable[..., T], *arguments: object) -> T:
        await self.prepare(game_id, level)
        async with self._hard_slots if level == "hard" else nullcontext():
            return await self._call(function, arguments, THINKING_SECONDS)

    async def _call(self, function: Callable[..., T], arguments: tuple[Any, ...], seconds: float) -> T:
        async with self._slots:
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
        for task in self._prepared.values():
            task.cancel()
        await asyncio.gather(*self._prepared.values(), return_exceptions=True)
        await self.backend.aclose()


def _choose(view: View, level: str, seed: int | None) -> str:
    return str(levels.Bot(level, seed, Budget()).choose(view))
