"""Making the Ark's puzzles: seeded shuffles, kept when they need their stage's idea."""

import random
from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import count, islice
from typing import NamedTuple, cast

import ludotheque
from ludotheque.games.ark.grid import Grid, Swap, swapped
from ludotheque.games.ark.links import links
from ludotheque.games.ark.rules import Ark
from ludotheque.games.ark.solver import solver_of
from ludotheque.kit.puzzles import Puzzle, puzzle_id


class Stage(NamedTuple):
    level: int
    theme: str
    size: str
    mode: str
    par: int | None
    """`None` where the grid is too large to try every way."""
    puzzles: int


STAGES = (
    Stage(1, "hunter", "3x3", "rows", 1, 4),
    Stage(1, "battle", "3x3", "rows", 1, 4),
    Stage(2, "apart", "3x3", "rows", 1, 4),
    Stage(2, "double", "3x3", "rows", 1, 4),
    Stage(3, "columns", "3x3", "columns", 1, 4),
    Stage(3, "plan", "3x3", "rows", 2, 2),
    Stage(3, "plan", "3x4", "rows", 2, 2),
    Stage(4, "crocodile", "3x3", "rows", 1, 3),
    Stage(4, "crocodile", "3x3", "columns", 1, 1),
    Stage(4, "scorpion", "3x3", "rows", 1, 3),
    Stage(4, "scorpion", "3x3", "rows", 2, 1),
    Stage(5, "both", "3x3", "both", 1, 3),
    Stage(5, "both", "3x3", "both", 2, 3),
    Stage(5, "crocodile", "3x4", "both", 2, 1),
    Stage(5, "scorpion", "3x4", "both", 2, 1),
    Stage(6, "crowd", "4x4", "rows", 2, 2),
    Stage(6, "crowd", "4x4", "columns", 3, 2),
    Stage(6, "crowd", "4x4", "both", 3, 2),
    Stage(6, "crowd", "4x5", "rows", 3, 2),
    Stage(7, "crowd", "5x5", "rows", 3, 2),
    Stage(7, "crowd", "6x6", "columns", None, 2),
    Stage(7, "crowd", "5x5", "both", None, 2),
    Stage(7, "crowd", "6x6", "both", None, 2),
    Stage(8, "whole", "6x10", "rows", None, 3),
    Stage(8, "whole", "6x10", "columns", None, 2),
    Stage(8, "whole", "6x10", "both", None, 3),
)
DESCENTS = 64
"""Tried again after each swap, for a par that is only the best found."""
_FEWEST_UNPROVEN = 4


def puzzles_of_stage(stage: Stage) -> Iterator[Puzzle]:
    return islice(_puzzles(stage), stage.puzzles)


def _puzzles(stage: Stage) -> Iterator[Puzzle]:
    options = {"mode": stage.mode, "size": stage.size}
    rules = cast(Ark, ludotheque.load(Ark.id, **options).rules)
    for attempt in count():
        grid = _shuffle(rules, stage, random.Random(f"{stage.theme} {stage.size} {stage.mode} {stage.par} {attempt}"))
        if swaps := _proven(rules, stage, grid, stage.par) if stage.par else _best_found(rules, grid):
            position, solution = " ".join(rules.ids_of(grid)), tuple(map(str, swaps))
            yield Puzzle(
                puzzle_id(options, position),
                stage.level,
                options,
                position,
                "win",
                solution,
                stage.theme,
                par=len(swaps),
                proven=stage.par is not None,
            )


def _shuffle(rules: Ark, stage: Stage, rng: random.Random) -> Grid:
    """The first level has only animals of the savanna, and the two with exceptions wait for their own stages."""
    guests = [number for number, card in enumerate(rules.deck) if card.role == stage.theme]
    others = [
        number
        for number, card in enumerate(rules.deck)
        if (stage.level > 1 or "savanna" in card.territories)
        and (stage.theme in ("crowd", "whole") or number not in (rules.neighbours.scorpion, rules.neighbours.crocodile))
    ]
    cards = guests + rng.sample(others, len(rules.layout.places) - len(guests))
    rng.shuffle(cards)
    return rules.layout.grid_with(cards)


def _proven(rules: Ark, stage: Stage, grid: Grid, par: int) -> Sequence[Swap] | None:
    """A shortest solution, if it has so many swaps and the grid teaches the stage's idea."""
    if not _starts_well(rules, stage, grid, par):
        return None
    if stage.theme in ("plan", "crowd"):
        swaps = solver_of(rules.neighbours).shortest_descent(grid, 4)
        return swaps if swaps and len(swaps) == par and not _solutions(rules, grid, par - 1) else None
    solutions = _solutions(rules, grid, par)
    needed = all(len(swaps) == par and _ends_well(rules, stage.theme, grid, end) for end, swaps in solutions.items())
    return next(iter(solutions.values()), None) if needed else None


def _solutions(rules: Ark, grid: Grid, most: int) -> dict[Grid, tuple[Swap, ...]]:
    """By breadth-first search: the nearest peaceful grids, if they are within so many swaps, and a way to each."""
    layer: dict[Grid, tuple[Swap, ...]] = {grid: ()}
    for _ in range(most):
        layer = {swapped(it, swap): (*swaps, swap) for it, swaps in layer.items() for swap in rules.layout.swaps}
        if peaceful := {it: swaps for it, swaps in layer.items() if not rules.neighbours.count(it)}:
            return peaceful
    return {}


def _starts_well(rules: Ark, stage: Stage, grid: Grid, par: int) -> bool:
    """Whether the conflicts are those that the theme is about, and no exception is at work yet."""
    shown = list(links(rules.neighbours, grid))
    kinds, animals = [link.kind for link in shown], [place for link in shown for place in (link.first, link.second)]
    if not {"wins", "battle"}.issuperset(kinds) or not par <= len(kinds) <= 2 * par + 1:
        return False
    if stage.theme in ("hunter", "battle"):
        return kinds == ["battle" if stage.theme == "battle" else "wins"]
    if stage.theme == "double":
        return len(kinds) == 2 and len(set(animals)) == 4
    if stage.theme == "both":
        return len({abs(link.first - link.second) for link in shown}) == 2
    return par > 1 or len(kinds) == 1 or stage.theme == "scorpion"


def _ends_well(rules: Ark, theme: str, start: Grid, grid: Grid) -> bool:
    """Whether a peaceful grid rests on the theme's idea."""
    kinds = {link.kind for link in links(rules.neighbours, grid)}
    if theme == "apart":
        new = [pair for pair in rules.neighbours.pairs if any(grid[place] != start[place] for place in pair)]
        powers = [[rules.deck[grid[place]].power for place in pair] for pair in new]
        return any(rules.settings["encounters"][one][other] != "peace" for one, other in powers)
    exception = {"crocodile": "meal", "scorpion": "calmed"}.get(theme)
    return exception in kinds if exception else not kinds


def _best_found(rules: Ark, grid: Grid) -> Sequence[Swap] | None:
    solver, swaps = solver_of(rules.neighbours), list[Swap]()
    if not solver.shortest_descent(grid, 4):
        return None
    while rules.neighbours.count(now := reduce(swapped, swaps, grid)):
        swaps.append(solver.plan(now, DESCENTS).swap)
    return swaps if len(swaps) >= _FEWEST_UNPROVEN else None
