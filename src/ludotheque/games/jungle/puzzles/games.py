"""Engine games with mistakes in them, and their positions that may be puzzles."""

import random
from collections.abc import Iterator
from typing import cast

from ludotheque import Game, State
from ludotheque.core.events import silently
from ludotheque.games.jungle.engine.deepening import JungleEngine
from ludotheque.games.jungle.engine.evaluation import TO_DEN, from_side
from ludotheque.games.jungle.engine.scores import DECIDED
from ludotheque.games.jungle.engine.table import new_table
from ludotheque.games.jungle.puzzles.solving import EVEN, GLANCE, MARGIN
from ludotheque.games.jungle.rules.game import Facts, Jungle
from ludotheque.games.jungle.rules.notation import write_position
from ludotheque.games.jungle.rules.terrain import (
    EMPTY,
    TRAPS,
    Board,
    Move,
    Square,
    rank_of,
    side_of,
    steps,
)

_LONGEST_GAME = 140
_GLANCE_DEPTH, _NOISE, _BOLDNESS = 4, 150, 50
_SLIPS, _LEADERS_SLIPS = 0.03, 0.5
"""The share of moves played at random, since a puzzle starts with a mistake."""


def candidates(game: Game, seed: int, seeking: bool) -> Iterator[tuple[int, State]]:
    """The positions of one game that may be puzzles, and when `seeking`, those one slip away with a rare capture.

    Both sides are bold, and the one that leads often plays at random, so that games stay close to the end.
    """
    rules, rng = cast(Jungle, game.rules), random.Random(seed)
    engine, hasty = (JungleEngine(rules, new_table(100_000)) for _ in range(2))
    state, expected = game.start(seed=0), 0
    for ply in range(_LONGEST_GAME):
        board, turn, _, moves, outcome = state.facts
        if outcome:
            return
        view = state.view(turn)
        best = engine.think(view, GLANCE, rng, depth=_GLANCE_DEPTH, endings=False)
        if best.score > DECIDED or best.score >= max(0, expected + MARGIN // 2):
            yield ply, _for_white(game, state.facts)
        for move in moves if seeking else ():
            if _offers_a_rare_capture(after := rules.apply(state.facts, turn, move, silently)):
                yield ply, _for_white(game, after)
        expected = min(-best.score, EVEN)
        if best.score < -DECIDED:
            move = max(moves, key=lambda move: (_advance(board, move), -_distance(board[move.origin], move.target)))
        elif rng.random() < (_LEADERS_SLIPS if best.score > 2 * MARGIN else _SLIPS):
            move = rng.choice(moves)
        else:
            bonuses = {move: rng.randrange(_NOISE) + _BOLDNESS * _advance(board, move) for move in moves}
            move = hasty.think(view, GLANCE, rng, depth=1, bonuses=bonuses, endings=False).line[0]
        state = state.play(move)


def _for_white(game: Game, facts: Facts) -> State:
    """The position without its history, and turned round if need be so that White is to move."""
    return game.position(write_position(facts.board[::-1].swapcase() if facts.turn else facts.board, 0))


def _offers_a_rare_capture(facts: Facts) -> bool:
    """In a trap, across the river, or of the elephant by the rat."""
    board = facts.board
    return any(
        target in TRAPS[facts.turn] or target not in steps(origin) or board[origin] + board[target] in ("Re", "rE")
        for origin, target in facts.moves
        if board[target] != EMPTY
    )


def _distance(animal: str, square: Square) -> int:
    return TO_DEN[rank_of(animal)][from_side(side_of(animal), square)]


def _advance(board: Board, move: Move) -> int:
    """1 for a move towards the other den, and -1 for one away from it."""
    before, after = (_distance(board[move.origin], square) for square in move)
    return (after < before) - (after > before)
