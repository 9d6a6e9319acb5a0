"""Hints with their reasons, and a game's opinion of a decision that was made. Both come from one seat's view alone."""

import random
from collections.abc import Callable, Sequence, Set
from typing import Any, NamedTuple, TypeAlias

from ludotheque.bots.budget import Budget
from ludotheque.core.sentences import Text
from ludotheque.core.state import State, View, reveals
from ludotheque.kit import levels
from ludotheque.kit.registry import spec_of
from ludotheque.kit.spec import load_part


class Advice(NamedTuple):
    """The next moves of a seat, one at least, and what the bot weighed in choosing them, with pictures."""

    moves: Sequence[Any]
    reason: Text | None


class Mistake(NamedTuple):
    """A decision that its player could have known to be poor."""

    loss: float
    """Against the better moves, in the game's own unit. It only ranks the mistakes of one game."""
    better: Sequence[Any]
    why_worse: Text
    why_better: Text


Adviser: TypeAlias = Callable[[View, random.Random, Budget], Advice]


class Hints(NamedTuple):
    advise: Adviser
    """The hard bot's choice and its reason, even for a forced move. With an empty budget it takes a second at most for
    a whole decision, and where there are secrets it counts work and never reads the clock."""
    fallback: Adviser | None = None
    """`advise` in plain Python, for when the game's `Bots.fallbacks` play."""
    judge: Callable[[View, Sequence[Any]], Mistake | None] | None = None
    """For the coach's moments: the view before a decision, and the seat's moves up to its end. It uses neither chance
    nor the clock, takes a tenth of a second at most, and is never asked about a forced move."""


class Hint(NamedTuple):
    moves: list[str]
    reason: Text | None


def hints_of(game_id: str) -> Hints | None:
    spec = spec_of(game_id)
    return load_part(spec, spec.hints, Hints)


def hint(view: View, budget: Budget, fallback: bool = False) -> Hint:
    """The hard bot's move, carried to the end of a long decision or until it would reveal something, and why."""
    assert view.seat is not None
    seat, rng = view.seat, random.Random(_canonical((view.seat, view.seen)))
    advise = _adviser(view.game.id, fallback)
    state, moves, reason = view.sample(rng), [], None
    while True:
        advice = advise(state.view(seat), rng, budget)
        reason = reason or advice.reason
        for move in advice.moves:
            moves.append(str(move))
            state = state.play(move, seat)
            if ends_decision(state, seat):
                return Hint(moves, reason)


def ends_decision(after: State, seat: int) -> bool:
    """Whether the seat's last move completed a decision, or revealed something."""
    return seat not in after.to_move or not after.game.rules.unfinished(after.facts, seat) or reveals(after)


def _adviser(game_id: str, fallback: bool) -> Adviser:
    if (hints := hints_of(game_id)) is None:
        return lambda view, rng, budget: Advice(
            [levels.Bot("hard", rng.getrandbits(32), budget, fallback=fallback).choose(view)], None
        )
    return hints.fallback if hints.fallback and (fallback or not levels.numba_loads()) else hints.advise


def _canonical(value: object) -> str:
    """A `repr` that is the same in every process, whatever the order of its sets."""
    if isinstance(value, Set):
        return repr(sorted(map(_canonical, value)))
    if isinstance(value, tuple):
        return f"({','.join(map(_canonical, value))})"
    return repr(value)
