"""The routes of the lessons. They change nothing, and know of no table."""

import asyncio

from fastapi import APIRouter, Response
from pydantic import Field, create_model

from ludotheque.table.limits import BATCH_MOVES
from ludotheque.table.protocol import BrokenRule, Frames, StepOutline, StepSetup, Trial
from ludotheque.web.bodies import Body, Word
from ludotheque.web.lessons import steps
from ludotheque.web.replies import reply

router = APIRouter(prefix="/api/lessons", tags=["lessons"])


class LessonMoves(Body):
    moves: list[Word] = Field(min_length=1, max_length=BATCH_MOVES)


@router.get("", response_model=create_model("LessonList", games=list[str]))
async def lessons() -> Response:
    """The ids of the games that have a lesson."""
    return reply({"games": await asyncio.to_thread(steps.taught_games)})


@router.get("/{game_id}", response_model=create_model("LessonOutline", steps=list[StepOutline]))
async def outline(game_id: str) -> Response:
    """The steps of a game's lesson."""
    return reply({"steps": await asyncio.to_thread(steps.outline, game_id)})


@router.get("/{game_id}/steps/{number}", response_model=StepSetup)
async def setup(game_id: str, number: int) -> Response:
    """The game at the start of a step. Steps are numbered from 1."""
    return reply(await asyncio.to_thread(lambda: steps.setup(steps.step_of(game_id, number))))


@router.post("/{game_id}/steps/{number}/try", response_model=Trial | BrokenRule)
async def try_moves(game_id: str, number: int, body: LessonMoves) -> Response:
    """Previews the first of the moves that a step asks for. Other legal moves are a conflict."""
    return reply(await asyncio.to_thread(lambda: steps.attempt(steps.step_of(game_id, number), body.moves)))


@router.post("/{game_id}/steps/{number}/moves", response_model=Frames | BrokenRule)
async def play(game_id: str, number: int, body: LessonMoves) -> Response:
    """The `frames` of the moves that a step asks for, or the `rule` if it asks for a forbidden one."""
    return reply(await asyncio.to_thread(lambda: steps.play(steps.step_of(game_id, number), body.moves)))
