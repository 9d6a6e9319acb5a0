"""The routes that give a game's rule sheet and its cards as PDFs."""

import asyncio
from collections.abc import Mapping

from fastapi import APIRouter, Request, Response
from pydantic import Field, create_model

from ludotheque.core.game import declared_options
from ludotheque.core.options import Settings, settle
from ludotheque.core.sentences import LanguageCode, quoted
from ludotheque.kit.printing import Paper, printing_of
from ludotheque.kit.puzzles import sheet_puzzles
from ludotheque.kit.registry import rules_of
from ludotheque.table.errors import NotFound
from ludotheque.web.bodies import Body, OptionValues
from ludotheque.web.printing.queue import Kind, PdfQueue, PdfRequest, say
from ludotheque.web.puzzles.attempts import stored_set
from ludotheque.web.replies import reply
from ludotheque.web.visitors import visitor_of

router = APIRouter(prefix="/api/games/{game_id}", tags=["printing"])


class CardOptions(Body):
    options: OptionValues = Field({}, max_length=99, description="As for a table: contents, never paths.")


class Pdf(Response):
    media_type = "application/pdf"


@router.get("/printouts", response_model=create_model("Printouts", printouts=list[Kind]))
async def printouts(game_id: str) -> Response:
    """The PDFs that a game has: `rules`, and perhaps `cards`."""
    return reply({"printouts": await asyncio.to_thread(_kinds, game_id)})


@router.get("/puzzles.pdf", response_class=Pdf)
async def puzzle_sheet(
    request: Request,
    game_id: str,
    level: int | None = None,
    paper: Paper = Paper.A4,
    language: LanguageCode = LanguageCode.EN,
) -> Response:
    """A sheet of puzzles of one level, or of all, with its answers."""
    await asyncio.to_thread(stored_set, game_id)
    pdf = PdfRequest(game_id, "puzzles", paper, language, tuple(it.id for it in sheet_puzzles(game_id, level)))
    return _download(pdf, await _queue_of(request).usual(pdf, {}))


@router.get("/{kind}.pdf", response_class=Pdf)
async def usual_pdf(
    request: Request, game_id: str, kind: Kind, paper: Paper = Paper.A4, language: LanguageCode = LanguageCode.EN
) -> Response:
    """The rule sheet, or the cards that come with the game."""
    pdf = PdfRequest(game_id, kind, paper, language)
    return _download(pdf, await _queue_of(request).usual(pdf, await asyncio.to_thread(_settings, pdf, {})))


@router.post("/rules.pdf", response_class=Pdf)
@router.post("/cards.pdf", response_class=Pdf)
async def own_pdf(
    request: Request, game_id: str, body: CardOptions, paper: Paper = Paper.A4, language: LanguageCode = LanguageCode.EN
) -> Response:
    """The same with the given components, even if this game could not be played with them."""
    kind: Kind = "cards" if request.url.path.endswith("/cards.pdf") else "rules"
    visitor, pdf = visitor_of(request), PdfRequest(game_id, kind, paper, language)
    settings = await asyncio.to_thread(_settings, pdf, body.options)
    return _download(pdf, await _queue_of(request).own(visitor, pdf, settings))


def _kinds(game_id: str) -> list[Kind]:
    rules_of(game_id)
    return ["rules", "cards"] if printing_of(game_id).cards else ["rules"]


def _settings(pdf: PdfRequest, options: Mapping[str, object]) -> Settings:
    if pdf.kind not in _kinds(pdf.game_id):
        raise NotFound(say("no_cards", value=quoted(pdf.game_id)))
    return settle(declared_options(rules_of(pdf.game_id)), options, files=False)


def _download(pdf: PdfRequest, contents: bytes) -> Response:
    name = f"{pdf.game_id}-{say(f'file.{pdf.kind}').render(pdf.language)}-{pdf.paper}.pdf"
    return Pdf(contents, headers={"content-disposition": f'attachment; filename="{name}"', "cache-control": "no-store"})


def _queue_of(request: Request) -> PdfQueue:
    if not hasattr(request.app.state, "pdf_queue"):
        request.app.state.pdf_queue = PdfQueue()
    queue: PdfQueue = request.app.state.pdf_queue
    return queue
