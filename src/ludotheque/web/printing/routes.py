"""The routes that give a game's rule sheet and its cards as PDFs."""

import asyncio
from collections.abc import Mapping
from typing import Any

from fastapi import APIRouter, Request, Response
from pydantic import Field

from ludotheque.core.game import declared_options
from ludotheque.core.options import Settings, settle
from ludotheque.core.words import quoted
from ludotheque.games.command_kit import Tongue
from ludotheque.games.discovery import rules_of
from ludotheque.games.printouts import Paper
from ludotheque.table.refusals import NotFound
from ludotheque.web.bodies import Body, Word
from ludotheque.web.printing.press import Kind, Order, Press, cards_of, say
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
    request: Request, game_id: str, kind: Kind, paper: Paper = Paper.A4, language: Tongue = Tongue.EN
) -> Response:
    """The rule sheet, or the cards that come with the game."""
    order = Order(game_id, kind, paper, language)
    return _download(order, await _press_of(request).usual(order, await asyncio.to_thread(_settings, order, {})))


@router.post("/cards.pdf", response_class=Pdf)
async def own_cards(
    request: Request, game_id: str, body: Components, paper: Paper = Paper.A4, language: Tongue = Tongue.EN
) -> Response:
    """The cards of the given components, even if this game could not be played with them."""
    visitor, order = visitor_of(request), Order(game_id, "cards", paper, language)
    settings = await asyncio.to_thread(_settings, order, body.options)
    return _download(order, await _press_of(request).own(visitor, order, settings))


def _kinds(game_id: str) -> list[Kind]:
    rules_of(game_id)
    return ["rules", "cards"] if cards_of(game_id) else ["rules"]


def _settings(order: Order, options: Mapping[str, object]) -> Settings:
    if order.kind not in _kinds(order.game_id):
        raise NotFound(say("no_cards", value=quoted(order.game_id)))
    return settle(declared_options(rules_of(order.game_id)), options, files=False)


def _download(order: Order, contents: bytes) -> Response:
    name = f"{order.game_id}-{say(f'file.{order.kind}').render(order.language)}-{order.paper}.pdf"
    return Pdf(contents, headers={"content-disposition": f'attachment; filename="{name}"', "cache-control": "no-store"})


def _press_of(request: Request) -> Press:
    if not hasattr(request.app.state, "press"):
        request.app.state.press = Press()
    press: Press = request.app.state.press
    return press
