"""Why the solver suggests a swap, and which of a player's swaps missed something that was plain to see."""

import random
from collections.abc import Sequence
from typing import cast

from ludotheque import View
from ludotheque.core.sentences import Value
from ludotheque.games.animals.presenting import name_of, picture_of
from ludotheque.games.ark.bots import descents_in
from ludotheque.games.ark.grid import Grid, Swap, swapped
from ludotheque.games.ark.rules import Ark, say
from ludotheque.games.ark.solver import solver_of
from ludotheque.kit import Budget, Text
from ludotheque.kit.hints import Advice, Hints, Mistake

GREAT_LOSS = 3
"""A swap that ends some conflicts is a mistake only if another ends so many more, or all."""
MISSED_PEACE = 2
"""What missing the last swap costs, besides the conflicts that are left."""


def advise(view: View, rng: random.Random, budget: Budget) -> Advice:
    rules, grid = _position(view)
    swap, to_peace = solver_of(rules.neighbours).plan(grid, descents_in(budget))
    ended = len(view.conflicts) - rules.neighbours.count(swapped(grid, swap))
    if to_peace is None:
        reason = _told(rules, grid, swap, "hint.places", "shell/star")
    else:
        key = "hint.peace" if to_peace == 1 else "hint.fewer" if ended > 0 else "hint.room"
        conflicts, swaps = say("conflicts", count=ended), say("swaps", count=to_peace)
        reason = _told(rules, grid, swap, key, "animals/sign-peace", conflicts=conflicts, swaps=swaps)
    return Advice([swap], reason)


def judge(view: View, played: Sequence[Swap]) -> Mistake | None:
    """The loss is in conflicts, against the swap that leaves fewest. What a hint might suggest is no mistake."""
    rules, grid = _position(view)
    neighbours, swap, before = rules.neighbours, played[0], len(view.conflicts)
    best = neighbours.best_swap(grid, view.moves())
    left, fewest = (neighbours.count(swapped(grid, tried)) for tried in (swap, best))
    if left == fewest or fewest >= before:
        return None
    if fewest and ((left < before and left - fewest < GREAT_LOSS) or solver_of(neighbours).considers(grid, swap)):
        return None
    change = "fewer" if left < before else "more" if left > before else "same"
    conflicts = say("conflicts", count=abs(before - left))
    worse = _told(rules, grid, swap, f"moment.{change}", "ark/conflict", conflicts=conflicts)
    way = "moment.better" if fewest else "moment.peace"
    better = _told(rules, grid, best, way, "animals/sign-peace", conflicts=say("conflicts", count=before - fewest))
    return Mistake(left - fewest + (0 if fewest else MISSED_PEACE), [best], worse, better)


def _position(view: View) -> tuple[Ark, Grid]:
    rules = cast(Ark, view.game.rules)
    return rules, rules.grid_of(view.grid)


def _told(rules: Ark, grid: Grid, swap: Swap, key: str, sign: str, **values: Value) -> Text:
    first, second = (rules.deck[grid[place]] for place in swap)
    text = say(key, first=name_of(first), second=name_of(second), **values)
    return text.showing(picture_of(first), "ark/swap", picture_of(second), sign)


HINTS = Hints(advise, judge=judge)
