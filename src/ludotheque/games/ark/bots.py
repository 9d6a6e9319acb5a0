"""The Ark's bots. The easy one looks at one animal, the medium one at one conflict, the hard one at the whole way."""

import math
import random
from typing import cast

from ludotheque import View
from ludotheque.games.ark.grid import Grid, Swap, swapped
from ludotheque.games.ark.neighbours import Neighbours
from ludotheque.games.ark.rules import Ark
from ludotheque.games.ark.solver import solver_of
from ludotheque.kit import Bots, Budget

DESCENTS = 48
_DESCENTS_A_SECOND = 100
_EASY_LOOKS = 12
_MEDIUM_RANDOM_SHARE = 0.15


def easy(view: View, rng: random.Random, budget: Budget) -> Swap:
    """Moves one animal of a conflict to the best of a few places, and so overlooks most good ones."""
    neighbours, grid = _position(view)
    place = rng.choice(rng.choice(neighbours.evaluate(grid).conflicts))
    others = [other for other in neighbours.layout.places if other != place]
    others = rng.sample(others, min(_EASY_LOOKS, len(others) // 2))
    return neighbours.best_swap(grid, [Swap.of(place, other) for other in others])


def medium(view: View, rng: random.Random, budget: Budget) -> Swap:
    """Plays the best swap for either animal of one conflict. If none helps, it may try another to get unstuck."""
    neighbours, grid = _position(view)
    conflict = rng.choice(neighbours.evaluate(grid).conflicts)
    swaps = [Swap.of(place, other) for place in conflict for other in neighbours.layout.places if other != place]
    rng.shuffle(swaps)
    best = neighbours.best_swap(grid, swaps)
    stuck = neighbours.count(swapped(grid, best)) >= len(view.conflicts)
    return easy(view, rng, budget) if stuck and rng.random() < _MEDIUM_RANDOM_SHARE else best


def hard(view: View, rng: random.Random, budget: Budget) -> Swap:
    """Its work is descents. It uses neither chance nor the clock, so that each hint carries on from the last."""
    neighbours, grid = _position(view)
    return solver_of(neighbours).plan(grid, descents_in(budget)).swap


def descents_in(budget: Budget) -> int:
    descents = budget.work or DESCENTS
    if budget.seconds is not None:
        descents = min(descents, math.ceil(min(budget.seconds, descents) * _DESCENTS_A_SECOND))
    return descents


def _position(view: View) -> tuple[Neighbours, Grid]:
    rules = cast(Ark, view.game.rules)
    return rules.neighbours, rules.grid_of(view.grid)


BOTS = Bots(easy, medium, hard, blends={"beginner": 0.95})
