"""`Bots`: a game's own ways of choosing a move."""

import random
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, TypeAlias

from ludotheque.bots.budget import Budget
from ludotheque.core.events import Event
from ludotheque.core.game import Game
from ludotheque.core.state import View

Play: TypeAlias = Callable[[View, random.Random, Budget], Any]


class Memory(NamedTuple):
    """What a built-in bot keeps from move to move, even at the table, where each move has a new bot."""

    seed: int = 0
    """The same through a game, and unknown to the other players."""
    events: Sequence[Event] = ()
    """The latest that it was told, if any, as its seat saw them."""


class Bots(NamedTuple):
    """A function `(view, rng, budget) -> move` for each level. It is called only when there are several moves.

    With an empty budget, as at the table, a level takes a second at most for a whole decision.
    """

    easy: Play
    medium: Play
    hard: Play
    steps: Mapping[str, Play] = {}
    """Steps between the levels, such as `easy+2`. A step that is left out plays as the nearest one below."""
    prepare: Callable[[str], None] | None = None
    """Compiles or loads what a level above easy needs, before its first move."""
    fallbacks: Mapping[str, Play] = {}
    """For each level or step that needs Numba, a search in plain Python. It plays at the table while `prepare`
    compiles, and everywhere if Numba does not load."""
    blends: Mapping[str, float] = {}
    """More rungs for the ladder. Each plays as the level above on this share of its decisions, and otherwise as the
    level below. `beginner` lies between random and easy, halfway unless it is given here."""
    decision: Callable[[View], object] | None = None
    """What stays the same through a long decision, so that one level of a blend plays all of it. Its `repr` is the
    seed of the draw between the two, so it must hold no set."""
    strongest_plain: Callable[[Game], str] = lambda game: "hard"
    """The last rung that keeps its strength without Numba and at a third of the speed, within two seconds a decision.
    In a browser, the ladder ends where it does under the default options."""
    remembering: Callable[[View, random.Random, Budget, Memory], Any] | None = None
    """`hard` with the bot's `Memory`. If it is given, it plays in the place of `hard`."""


def blend(weaker: Play, stronger: Play, share: float) -> Play:
    """A step between two bots: a player who thinks as the stronger one on that share of its turns."""
    return lambda view, rng, budget: (stronger if rng.random() < share else weaker)(view, rng, budget)
