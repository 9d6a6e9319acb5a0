"""The coach's routes. They change nothing, and are refused to those who play at a table that forbids the coach."""

import asyncio

from fastapi import APIRouter, Request, Response
from pydantic import Field, create_model

from ludotheque.core.state import State
from ludotheque.table import coach
from ludotheque.table.protocol import AnalysisBoard, BestLines, Chances, ReviewedMove
from ludotheque.web.bodies import Body, OptionValues, Word
from ludotheque.web.context import coach_of, manager_of
from ludotheque.web.replies import reply
from ludotheque.web.visitors import visitor_of

router = APIRouter(prefix="/api/games/{game_id}", tags=["coach"])


class Position(Body):
    options: OptionValues = Field({}, max_length=99)
    position: Word | None = Field(None, description="Left out for the start of the game.")


class Variation(Position):
    moves: list[Word] = Field([], max_length=coach.MOST_MOVES)


class ChancesQuery(Variation):
    following: list[Word] = Field([], max_length=coach.QUESTION_PLIES - 1)


class LinesQuery(Variation):
    deep: bool = False


class ReviewQuery(Variation):
    move: Word


@router.post("/position", response_model=create_model("CheckedPosition", position=str, to_move=list[int]))
async def check_position(request: Request, game_id: str, body: Position) -> Response:
    """A position as the rules write it, or the reason why it is impossible."""
    _, state = await _state(request, game_id, body)
    return reply({"position": coach.checked_position(state), "to_move": state.to_move})


@router.post("/study", response_model=AnalysisBoard)
async def analysis_board(request: Request, game_id: str, body: Variation) -> Response:
    """The frame after the moves, with the legal moves of both seats."""
    _, state = await _state(request, game_id, body)
    return reply(coach.analysis_board(state))


@router.post("/chances", response_model=Chances)
async def chances(request: Request, game_id: str, body: ChancesQuery) -> Response:
    """The first seat's chance after the moves, and after each of those in `following`."""
    return reply(await coach_of(request).chances(*await _state(request, game_id, body), body.following))


@router.post("/lines", response_model=BestLines)
async def lines(request: Request, game_id: str, body: LinesQuery) -> Response:
    """The best lines after the moves, with forecasts where they are known."""
    return reply(await coach_of(request).lines(*await _state(request, game_id, body), deep=body.deep))


@router.post("/lesson", response_model=ReviewedMove)
async def review(request: Request, game_id: str, body: ReviewQuery) -> Response:
    """What the coach thinks of one more move, and the better one if it is a mistake."""
    return reply(await coach_of(request).review(*await _state(request, game_id, body), body.move))


async def _state(request: Request, game_id: str, body: Position) -> tuple[str, State]:
    visitor, moves = visitor_of(request), body.moves if isinstance(body, Variation) else []
    await manager_of(request).require_help(visitor, game_id, "coach")
    return visitor, await asyncio.to_thread(coach.state_after, game_id, body.options, body.position, moves)
