"""Jungle's bots. The easy one is plain Python, and each of the others has a fallback on the plain search."""

import random
from collections.abc import Callable
from functools import partial
from importlib import import_module

from ludotheque import View
from ludotheque.games.jungle.bots.easy import easy
from ludotheque.games.jungle.bots.plain_search import plain_lines
from ludotheque.games.jungle.engine.scores import SearchResult
from ludotheque.games.jungle.rules.terrain import Move
from ludotheque.kit import Bots, Budget
from ludotheque.kit.bots import Play, blend

MEDIUM_DEPTH = 2
MEDIUM_NOISE = 70
"""The most that medium gives up for variety: about four points in a hundred of its chances."""


def prepare(level: str) -> None:
    import_module("ludotheque.games.jungle.engine.deepening")
    if level == "hard":
        import_module("ludotheque.games.jungle.endings.tables").prepare()


def medium(
    view: View, rng: random.Random, budget: Budget, depth: int = MEDIUM_DEPTH, noise: int = MEDIUM_NOISE
) -> Move:
    """It has no endgame tables, or it would end its games perfectly."""
    from ludotheque.games.jungle.engine.deepening import think

    bonuses = {move: rng.randrange(noise) for move in view.moves()}
    return think(view, budget.or_else(work=100_000), rng, depth=depth, bonuses=bonuses, endings=False).line[0]


def hard(view: View, rng: random.Random, budget: Budget) -> Move:
    return hard_search(view, rng, budget).line[0]


def hard_search(view: View, rng: random.Random, budget: Budget) -> SearchResult:
    from ludotheque.games.jungle.engine.deepening import think

    return think(view, budget.or_else(seconds=1), rng)


def plain_medium(
    view: View, rng: random.Random, budget: Budget, depth: int = MEDIUM_DEPTH, noise: int = MEDIUM_NOISE
) -> Move:
    bonuses = {move: rng.randrange(noise) for move in view.moves()}
    return plain_lines(view, budget.or_else(seconds=1), rng, depth=depth, bonuses=bonuses)[0].line[0]


def plain_hard(view: View, rng: random.Random, budget: Budget) -> Move:
    return plain_hard_search(view, rng, budget).line[0]


def plain_hard_search(view: View, rng: random.Random, budget: Budget) -> SearchResult:
    return plain_lines(view, budget.or_else(seconds=1), rng)[0]


def _steps(search: Callable[..., Move]) -> dict[str, Play]:
    return {
        "easy+1": blend(easy, search, 0.22),
        "easy+2": blend(easy, search, 0.48),
        "easy+3": blend(easy, search, 0.74),
        "easy+4": blend(easy, search, 0.88),
        "easy+5": blend(easy, search, 0.965),
        "medium+1": partial(search, depth=3, noise=90),
        "medium+2": partial(search, depth=4, noise=35),
        "medium+3": partial(search, depth=6, noise=15),
    }


BOTS = Bots(
    easy,
    medium,
    hard,
    _steps(medium),
    prepare,
    {"medium": plain_medium, "hard": plain_hard, **_steps(plain_medium)},
    blends={"beginner": 0.86},
    # Deeper searches would be cut short by the clock.
    strongest_plain=lambda game: "medium+2",
)
