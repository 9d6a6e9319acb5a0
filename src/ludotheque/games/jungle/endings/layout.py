"""Laying endings out in one array, and building them in order."""

from collections.abc import Callable, Iterable
from functools import cache
from math import prod

import numpy as np

from ludotheque.games.jungle.endings.material import ALL_UP_TO, FEWEST, GROUND, Ending, endings_of
from ludotheque.games.jungle.endings.probe import NO_TABLES, Tables
from ludotheque.games.jungle.endings.retrograde import BLOCK, solve

Watch = Callable[[float], object]
"""Hears what share of a build is done."""


def _line(ending: Ending) -> int:
    return sum(256 << rank for rank in ending.mine) + sum(1 << rank for rank in ending.theirs)


def _size(ending: Ending) -> int:
    return -(-prod(len(GROUND[rank]) for ranks in ending for rank in ranks) // BLOCK) * BLOCK


@cache
def alike(animals: int) -> dict[Ending, list[Ending]]:
    """The endings of so many animals, under the first of their pattern: its *model*, whose table they share."""
    groups: dict[object, list[Ending]] = {}
    for ending in endings_of(animals):
        groups.setdefault(ending.pattern, []).append(ending)
    return {group[0]: group for group in groups.values()}


@cache
def model_of(ending: Ending) -> Ending:
    return next(model for model, group in alike(ending.animals).items() if ending in group)


def small_models() -> list[Ending]:
    """The models of all the endings that are built together, smallest first."""
    return [model for animals in range(FEWEST, ALL_UP_TO + 1) for model in alike(animals)]


def both_turns(ending: Ending) -> list[Ending]:
    """The models of an ending with either side to move, in an order that does not depend on which."""
    return sorted({model_of(ending), model_of(ending.turned)})


def entries_of(tables: Tables, ending: Ending) -> Tables:
    start = int(tables[: len(NO_TABLES)].view("<u4")[_line(ending)])
    return tables[start : start + _size(ending)]


def with_room(tables: Tables, models: Iterable[Ending]) -> Tables:
    """A copy of the tables, followed by blank ones for these models."""
    starts, end = {}, len(tables)
    for model in models:
        starts[model], end = end, end + _size(model)
    larger = np.zeros(end, np.uint8)
    larger[: len(tables)] = tables
    directory = larger[: len(NO_TABLES)].view("<u4")
    for model, start in starts.items():
        directory[[_line(ending) for ending in alike(model.animals)[model]]] = start
    return larger


def build(tables: Tables, models: list[Ending], rules: int, watch: Watch) -> None:
    """Fills the blank tables of these models, which come smallest first and with either side to move."""
    pairs = [model for model in models if model == both_turns(model)[0]]
    for done, model in enumerate(pairs):
        watch(done / len(pairs))
        solve(tables, model, entries_of(tables, model), entries_of(tables, model.turned), rules)
