"""The routes that give a game's rule sheet and its cards as PDFs."""

import asyncio
from collections.abc import Mapping
from typing import Any

from fastapi import APIRouter, Request, Response
from pydantic import Field

from ludotheque.core.game import declared_options
from ludotheque.core.options import Settings, settle
from ludotheque.core.sentences import LanguageCode, quoted
from ludotheque.kit.printing import Paper, printing_of
from ludotheque.kit.registry import rules_of
from ludotheque.table.errors import NotFound
from ludotheque.web.bodies import Body, Word
from ludotheque.web.printing.queue import Kind, PdfQueue, PdfRequest, say
from ludotheque.web.replies import reply
from ludotheque.web.visitors import visitor_of

router = APIRouter(prefix="/api/games/{game_id}", tags=["printing"])


class Components(Body):
    options: dict[Word, Any] = Field({}, max_length=99, description="As for a table: contents, never paths.")


class Pdf(Response):
    media_type = "application/pdf"


@router.get("/printouts")
async def printouts(game_id: str) -> Response:
    """The PDFs that a game has: `rules`, and perhaps `cards`."""
    return reply({"printouts": await asyncio.to_thread(_kinds, game_id)})


@router.get("/{kind}.pdf", response_class=Pdf)
async def usual_pdf(
    request: Request, game_id: str, kind: Kind, paper: Paper = Paper.A4, language: LanguageCode = LanguageCode.EN
) -> Response:
    """The rule sheet, or the cards that come with the game."""
    order = PdfRequest(game_id, kind, paper, language)
    return _download(order, await _press_of(request).usual(order, await asyncio.to_thread(_settings, order, {})))


@router.post("/cards.pdf", response_class=Pdf)
async def own_cards(
    request: Request, game_id: str, body: Components, paper: Paper = Paper.A4, language: LanguageCode = LanguageCode.EN
) -> Response:
    """The cards of the given components, even if this game could not be played with them."""
    visitor, order = visitor_of(request), PdfRequest(game_id, "cards", paper, language)
    settings = await asyncio.to_thread(_settings, order, body.options)
    return _download(order, await _press_of(request).own(visitor, order, settings))


def _kinds(game_id: str) -> list[Kind]:
    rules_of(game_id)
    return ["rules", "cards"] if printing_of(game_id).cards else ["rules"]


def _settings(order: PdfRequest, options: Mapping[str, object]) -> Settings:
    if order.kind not in _kinds(order.game_id):
        raise NotFound(say("no_cards", value=quoted(order.game_id)))
    return settle(declared_options(rules_of(order.game_id)), options, files=False)


def _download(order: PdfRequest, contents: bytes) -> Response:
    name = f"{order.game_id}-{say(f'file.{order.kind}').render(order.language)}-{order.paper}.pdf"
    return Pdf(contents, headers={"content-disposition": f'attachment; filename="{name}"', "cache-control": "no-store"})


def _press_of(request: Request) -> PdfQueue:
    if not hasattr(request.app.state, "press"):
        request.app.state.press = PdfQueue()
    press: PdfQueue = request.app.state.press
    return press
