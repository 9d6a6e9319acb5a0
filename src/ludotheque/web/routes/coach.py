"""The coach's routes. They change nothing, and know of no table."""

import asyncio
from typing import Any

from fastapi import APIRouter, Request, Response
from pydantic import Field

from ludotheque.core.state import State
from ludotheque.table import coach
from ludotheque.web.bodies import Body, Word
from ludotheque.web.replies import reply
from ludotheque.web.visitors import visitor_of

router = APIRouter(prefix="/api/games/{game_id}", tags=["coach"])


class Position(Body):
    options: dict[Word, Any] = Field({}, max_length=99)
    position: Word | None = Field(None, description="Left out for the start of the game.")


class Study(Position):
    moves: list[Word] = Field([], max_length=coach.STUDY_MOVES)


class Stretch(Study):
    following: list[Word] = Field([], max_length=coach.PIECE_PLIES - 1)


class Search(Study):
    deep: bool = False


class Doubt(Study):
    move: Word


@router.post("/position")
async def check_position(request: Request, game_id: str, body: Position) -> Response:
    """A position as the rules write it, or the reason why it is impossible."""
    _, state = await _state(request, game_id, body)
    return reply(coach.checked(state))


@router.post("/study")
async def study(request: Request, game_id: str, body: Study) -> Response:
    """The frame after the moves, with the legal moves of both seats."""
    _, state = await _state(request, game_id, body)
    return reply(coach.moment(state))


@router.post("/chances")
async def chances(request: Request, game_id: str, body: Stretch) -> Response:
    """The first seat's chance after the moves, and after each of those in `following`."""
    return reply(await _coach_of(request).chances(*await _state(request, game_id, body), body.following))


@router.post("/lines")
async def lines(request: Request, game_id: str, body: Search) -> Response:
    """The best lines after the moves, with verdicts where they are known."""
    return reply(await _coach_of(request).lines(*await _state(request, game_id, body), deep=body.deep))


@router.post("/lesson")
async def lesson(request: Request, game_id: str, body: Doubt) -> Response:
    """What the coach thinks of one more move, and the better one if it is a mistake."""
    return reply(await _coach_of(request).lesson(*await _state(request, game_id, body), body.move))


async def _state(request: Request, game_id: str, body: Position) -> tuple[str, State]:
    visitor, moves = visitor_of(request), body.moves if isinstance(body, Study) else []
    return visitor, await asyncio.to_thread(coach.studied, game_id, body.options, body.position, moves)


def _coach_of(request: Request) -> coach.Coach:
    found: coach.Coach = request.app.state.coach
    return found
