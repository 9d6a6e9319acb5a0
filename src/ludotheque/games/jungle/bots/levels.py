"""Jungle's bots. The easy one is plain Python, so that a first game starts while the engine compiles."""

import random
from functools import partial
from importlib import import_module

from ludotheque import View
from ludotheque.games.jungle.bots.easy import easy
from ludotheque.games.jungle.rules.terrain import Move
from ludotheque.kit import Bots, Budget
from ludotheque.kit.bots import Play, blend

MEDIUM_DEPTH = 3
MEDIUM_NOISE = 70
"""The most that medium gives up for variety: about four points in a hundred of its chances."""


def prepare(level: str) -> None:
    if level != "easy":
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
    from ludotheque.games.jungle.engine.deepening import think

    return think(view, budget.or_else(seconds=1), rng).line[0]


STEPS: dict[str, Play] = {
    "easy+1": blend(easy, medium, 0.22),
    "easy+2": blend(easy, medium, 0.48),
    "easy+3": blend(easy, medium, 0.73),
    "easy+4": blend(easy, medium, 0.89),
    "easy+5": blend(easy, medium, 0.965),
    "medium+1": partial(medium, depth=4, noise=40),
    "medium+2": partial(medium, depth=6, noise=25),
    "medium+3": partial(medium, depth=9, noise=10),
}


BOTS = Bots(easy, medium, hard, STEPS, prepare)
