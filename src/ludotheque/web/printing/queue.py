"""The server's PDFs: made one at a time, in a process of low priority that ends with its work."""

import asyncio
import logging
from contextlib import aclosing
from typing import Literal, NamedTuple

from ludotheque.core.errors import Error
from ludotheque.core.options import Settings
from ludotheque.core.sentences import Catalog
from ludotheque.kit.printing import Paper, printing_of
from ludotheque.kit.puzzles import puzzles_of
from ludotheque.table.errors import Conflict, OverLimit
from ludotheque.table.processes import ProcessBackend
from ludotheque.table.workers import WorkerFailed

say = Catalog("ludotheque.web.printing")
log = logging.getLogger(__name__)

WAITING_VISITORS = 4
MAKING_SECONDS = 120
Kind = Literal["rules", "cards"]


class PdfRequest(NamedTuple):
    game_id: str
    kind: Kind | Literal["puzzles"]
    paper: Paper
    language: str
    puzzles: tuple[str, ...] = ()
    """The ids of those on a sheet of puzzles."""


class PdfQueue:
    def __init__(self, *, in_place: bool = False) -> None:
        """`in_place` spares the processes, for a command that has nothing else to do meanwhile."""
        self._in_place = in_place
        self._lock = asyncio.Lock()
        self._usual: dict[PdfRequest, asyncio.Task[bytes]] = {}
        self._waiting: set[str] = set()

    async def usual(self, request: PdfRequest, settings: Settings) -> bytes:
        """A PDF under the default settings. There are few of them, so each is made once and kept."""
        task = self._usual.get(request)
        if task is None or (task.done() and (task.cancelled() or task.exception())):
            task = self._usual[request] = asyncio.create_task(self._make(request, settings))
        return await asyncio.shield(task)

    async def own(self, visitor: str, request: PdfRequest, settings: Settings) -> bytes:
        """A PDF of a visitor's own components."""
        if visitor in self._waiting or len(self._waiting) >= WAITING_VISITORS:
            raise OverLimit(say("busy").showing("shell/wait"))
        self._waiting.add(visitor)
        try:
            return await self._make(request, settings)
        finally:
            self._waiting.remove(visitor)

    async def _make(self, request: PdfRequest, settings: Settings) -> bytes:
        async with self._lock:
            try:
                made = _pdf(request, settings) if self._in_place else await _in_a_process(request, settings)
            except WorkerFailed as error:
                log.warning("A PDF could not be made: %s", error)
                raise Conflict(say("failed")) from None
        if isinstance(made, Error):
            raise made
        return made


async def _in_a_process(request: PdfRequest, settings: Settings) -> bytes | Error:
    async with aclosing(ProcessBackend(1)) as backend:
        return await backend.call(_pdf, (request, settings), MAKING_SECONDS)


def _pdf(request: PdfRequest, settings: Settings) -> bytes | Error:
    from ludotheque.web.printing.rule_sheet import rules_pdf
    from ludotheque.web.puzzles.sheet import puzzles_pdf

    try:
        if request.kind == "puzzles":
            puzzles = [puzzles_of(request.game_id)[puzzle_id] for puzzle_id in request.puzzles]
            return puzzles_pdf(request.game_id, puzzles, request.paper, request.language)
        if request.kind == "cards" and (cards := printing_of(request.game_id).cards):
            return cards(settings, request.paper, request.language)
        return rules_pdf(request.game_id, request.paper, request.language, settings)
    except Error as error:
        return error
