"""Jungle's bots. The easy one is plain Python, so that a first game starts while the engine compiles."""

import random
from importlib import import_module

from ludotheque.bots.budget import Budget
from ludotheque.core.state import View
from ludotheque.games.jungle.easy import choose
from ludotheque.games.jungle.terrain import Move

MEDIUM_DEPTH = 3
MEDIUM_WHIM = 70
"""The most that medium gives up for variety: about a third of a cat."""


def prepare(level: str) -> None:
    if level in ("medium", "hard"):
        import_module("ludotheque.games.jungle.engine.thinking")


def easy(view: View, rng: random.Random, budget: Budget) -> Move:
    return choose(view, rng)


def medium(view: View, rng: random.Random, budget: Budget) -> Move:
    from ludotheque.games.jungle.engine.thinking import think

    whims = {move: rng.randrange(MEDIUM_WHIM) for move in view.moves()}
    return think(view, budget.or_else(work=100_000), rng, depth=MEDIUM_DEPTH, whims=whims).line[0]


def hard(view: View, rng: random.Random, budget: Budget) -> Move:
    from ludotheque.games.jungle.engine.thinking import think

    return think(view, budget.or_else(seconds=1), rng).line[0]
