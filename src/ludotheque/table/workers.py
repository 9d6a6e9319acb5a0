"""Bots think in worker processes, so that a slow, crashed or compiling one never holds up the server."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import nullcontext, suppress
from typing import Any, TypeVar

from ludotheque.bots.budget import Budget
from ludotheque.core.state import View
from ludotheque.kit import levels
from ludotheque.table import own_bots
from ludotheque.table.cores import Cores
from ludotheque.table.worker import Worker, WorkerFailed

THINKING_SECONDS = 30
"""Far beyond any bot's own budget: a worker that takes longer is taken to be hung, and replaced."""
COMPILING_SECONDS = 600
T = TypeVar("T")
log = logging.getLogger(__name__)


class Workers:
    """Starts workers as they are needed, up to a limit, and replaces those that fail."""

    def __init__(self, most: int) -> None:
        self._places = asyncio.Semaphore(most)
        # One place always stays free of compiling, for the bots that are ready.
        self._compilers = asyncio.Semaphore(max(1, most - 1))
        # Likewise of hard bots, so that the quick levels never queue behind their long thoughts.
        self._ponderers = asyncio.Semaphore(max(1, most - 1))
        # Analysis leaves half of the places to the tables, whose bots therefore never queue behind it.
        self._analysts = asyncio.Semaphore(max(1, most // 2))
        self._cores = Cores()
        self._all: set[Worker] = set()
        self._idle: list[Worker] = []
        self._prepared: dict[tuple[str, str], asyncio.Task[None]] = {}

    async def choose(self, view: View, level: str, seed: int | None = None) -> str:
        """A bot's move. If the bot fails twice, any legal move keeps the game going."""
        if level != "random" and len(view.moves()) > 1:
            with suppress(WorkerFailed):
                return await self._think(view.game.id, level, _choose, view, level, seed)
        return _choose(view, "random", seed)

    async def consult(self, view: View, name: str) -> str | None:
        """The move of one of the operator's bots, or `None` if it fails. The log then says how."""
        async with self._ponderers, self._places:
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
        async with self._analysts:
            return await self._call(function, arguments, THINKING_SECONDS)

    async def prepare(self, game_id: str, level: str) -> None:
        """Has one worker compile a level. Tables that need it wait here, and hold no worker meanwhile."""
        if (game_id, level) not in self._prepared:
            self._prepared[game_id, level] = asyncio.create_task(self._compile(game_id, level))
        await asyncio.shield(self._prepared[game_id, level])

    async def _compile(self, game_id: str, level: str) -> None:
        if levels.compiles(game_id, level):
            async with self._compilers:
                with suppress(WorkerFailed):
                    await self._call(levels.prepare, (game_id, level), COMPILING_SECONDS)

    async def _think(self, game_id: str, level: str, function: Callable[..., T], *arguments: object) -> T:
        await self.prepare(game_id, level)
        async with self._ponderers if level == "hard" else nullcontext():
            return await self._call(function, arguments, THINKING_SECONDS)

    async def _call(self, function: Callable[..., T], arguments: tuple[Any, ...], seconds: float) -> T:
        async with self._places:
            with suppress(WorkerFailed):
                return await self._attempt(function, arguments, seconds)
            return await self._attempt(function, arguments, seconds)

    async def _attempt(self, function: Callable[..., T], arguments: tuple[Any, ...], seconds: float) -> T:
        worker = self._free_worker()
        try:
            result = await worker.call(function, arguments, seconds)
        except BaseException as error:
            if isinstance(error, WorkerFailed):
                log.warning("A bot worker failed and is replaced: %s", error)
            self._all.discard(worker)
            worker.end()
            raise
        self._idle.append(worker)
        return result

    def _free_worker(self) -> Worker:
        while self._idle:
            worker = self._idle.pop()
            if worker.process.is_alive():
                return worker
            self._all.discard(worker)
            worker.end()
        try:
            worker = Worker()
        except OSError as error:
            log.warning("No bot worker can start: %s", error)
            raise WorkerFailed(str(error)) from None
        self._all.add(worker)
        self._cores.assign(worker.process.pid)
        return worker

    def make_room(self) -> None:
        """Called every few seconds, keeps a core free of workers while the server is busy."""
        self._cores.review()
        for worker in self._all:
            if worker.process.is_alive():
                self._cores.assign(worker.process.pid)

    async def close(self) -> None:
        for task in self._prepared.values():
            task.cancel()
        await asyncio.gather(*self._prepared.values(), return_exceptions=True)
        for worker in self._all:
            worker.end()


def _choose(view: View, level: str, seed: int | None) -> str:
    return str(levels.Bot(level, seed, Budget()).choose(view))
