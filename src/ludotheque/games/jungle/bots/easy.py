"""The easy bot: a young player, who likes to eat and to run for the den, and does not always look first."""

import random
from typing import cast

from ludotheque import View
from ludotheque.core.events import silently
from ludotheque.games.jungle.engine.evaluation import TO_DEN, VALUES, from_side
from ludotheque.games.jungle.rules.game import Facts, Jungle
from ludotheque.games.jungle.rules.terrain import ANIMALS, DENS, EMPTY, Board, Move, Side, rank_of
from ludotheque.kit import Budget

SEES_DANGER = 0.6
"""The share of turns on which it asks what the other side could eat."""
SEES_INTRUDER = 0.8
"""The same for an enemy that is about to enter its den."""
_GAME = 10_000
_STEP = 30
_EAGERNESS = (1.0, 0.7, 0.7, 0.8, 0.9, 1.2, 1.3, 1.2)
"""By rank: the big animals are the favourites."""
_BEEN_HERE = 80
_NOISE = 60


def easy(view: View, rng: random.Random, budget: Budget) -> Move:
    rules = cast(Jungle, view.game.rules)
    facts = rules.sample(view.seen, view.seat, rng)
    side, glance = facts.turn, rng.random()

    def appeal(move: Move) -> float:
        after = rules.apply(facts, side, move, silently)
        if after.outcome and after.outcome.winners:
            return _GAME if side in after.outcome.winners else -_GAME
        score = _material(after.board, side) - _material(after.board, 1 - side) + rng.uniform(0, _NOISE)
        score += _progress(facts, move) - _BEEN_HERE * _times_seen(after)
        if glance < SEES_DANGER:
            score -= max((_prey(after.board, reply) for reply in after.moves), default=0)
        if glance < SEES_INTRUDER and any(reply.target in DENS for reply in after.moves):
            score -= _GAME / 2
        return score

    return max(facts.moves, key=appeal)


def _material(board: Board, side: Side) -> int:
    return sum(value for animal, value in zip(ANIMALS[side], VALUES, strict=True) if animal in board)


def _prey(board: Board, move: Move) -> int:
    return 0 if board[move.target] == EMPTY else VALUES[rank_of(board[move.target])]


def _progress(facts: Facts, move: Move) -> float:
    """A step towards the den pleases more as the den gets near, and as the game drags on."""
    rank = rank_of(facts.board[move.origin])
    before, after = (TO_DEN[rank][from_side(facts.turn, square)] for square in move)
    return (before - after) * (_STEP * _EAGERNESS[rank] * (1 + 2 / before) + len(facts.history))


def _times_seen(facts: Facts) -> int:
    return facts.history.count(facts.board + "wb"[facts.turn]) - 1
