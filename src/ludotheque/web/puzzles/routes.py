"""The routes of the puzzles. They change nothing, and know of no table."""

import asyncio

from fastapi import APIRouter, Request, Response
from pydantic import Field, create_model

from ludotheque.kit.puzzles import Attempt
from ludotheque.table.limits import BATCH_MOVES
from ludotheque.table.protocol import PuzzleOutline, PuzzleSetup, PuzzleVerdict, Trial
from ludotheque.web.bodies import Body, OptionValues, Word
from ludotheque.web.context import coach_of, manager_of
from ludotheque.web.puzzles import attempts
from ludotheque.web.replies import reply
from ludotheque.web.visitors import visitor_of

router = APIRouter(prefix="/api/puzzles/{game_id}", tags=["puzzles"])

MOST_PLAYED = 300


class OwnMistake(Body):
    options: OptionValues = Field({}, max_length=99)
    position: Word
    move: Word = Field(description="What the player chose.")
    better: Word


class PuzzleMoment(Body):
    puzzle: Word | OwnMistake = Field(description="An id, or a mistake that the coach found.")
    played: list[Word] = Field([], max_length=MOST_PLAYED, description="Both sides' moves so far. None in a mistake.")


class PuzzleMove(PuzzleMoment):
    move: Word


class PuzzleDraft(PuzzleMoment):
    moves: list[Word] = Field(max_length=BATCH_MOVES)


@router.get("", response_model=PuzzleOutline)
async def outline(game_id: str) -> Response:
    """A game's puzzles in the order of play, and their themes."""
    return reply(await asyncio.to_thread(attempts.outline, game_id))


@router.post("/start", response_model=PuzzleSetup)
async def start(game_id: str, body: PuzzleMoment) -> Response:
    """A puzzle's board and goal."""
    return reply(await asyncio.to_thread(attempts.setup, await _attempt(game_id, body)))


@router.post("/try", response_model=Trial)
async def try_moves(game_id: str, body: PuzzleDraft) -> Response:
    """Previews moves without judging them."""
    return reply(attempts.trial(await _attempt(game_id, body), body.moves))


@router.post("/verdict", response_model=PuzzleVerdict)
async def verdict(request: Request, game_id: str, body: PuzzleMove) -> Response:
    """Judges a move, and plays the reply to it or its refutation."""
    if isinstance(body.puzzle, OwnMistake):
        await manager_of(request).require_help(visitor_of(request), game_id, "coach")
    return reply(await attempts.play(coach_of(request), visitor_of(request), await _attempt(game_id, body), body.move))


@router.post("/hint", response_model=create_model("PuzzleHint", move=str))
async def hint(request: Request, game_id: str, body: PuzzleMoment) -> Response:
    """A right move."""
    return reply({"move": await attempts.hint(coach_of(request), visitor_of(request), await _attempt(game_id, body))})


async def _attempt(game_id: str, body: PuzzleMoment) -> Attempt:
    if isinstance(own := body.puzzle, OwnMistake):
        return await asyncio.to_thread(
            attempts.mistake_attempt, game_id, own.options, own.position, own.move, own.better
        )
    return await asyncio.to_thread(attempts.stored_attempt, game_id, own, body.played)
