"""What there is to show between two neighbours: a conflict, or an exception that lifts one."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from ludotheque.games.ark.grid import Grid, Pair, Place
from ludotheque.games.ark.neighbours import Neighbours


class Link(NamedTuple):
    kind: Literal["wins", "battle", "truce", "calmed", "meal"]
    """`calmed` is a conflict with a neighbour that the truce lifts."""
    first: Place
    """The one that wins, or that the truce keeps from fighting."""
    second: Place
    excuse: str = ""
    """Why an exception that comes to mind does not lift this conflict."""


def links(keeper: Neighbours, grid: Grid) -> Iterator[Link]:
    """In reading order."""
    conflicts, truce, meal = keeper.judge(grid)
    for pair in keeper.pairs:
        first, second = pair[::-1] if keeper.wins[grid[pair[1]]][grid[pair[0]]] else pair
        if pair in conflicts and keeper.wins[grid[first]][grid[second]]:
            yield Link("wins", first, second, _excuse(keeper, grid, first, second, truce))
        elif pair in conflicts:
            yield Link("battle", first, second)
        elif pair in (truce, meal):
            yield Link("truce" if pair == truce else "meal", first, second)
        elif truce and keeper.foes[grid[first]][grid[second]]:
            yield Link("calmed", first, second) if first in truce else Link("calmed", second, first)


def _excuse(keeper: Neighbours, grid: Grid, hunter: Place, prey: Place, truce: Pair | None) -> str:
    if grid[hunter] == keeper.crocodile:
        return "second_prey" if prey > hunter else "wrong_side"
    if grid[hunter] in keeper.predators and grid[prey] == keeper.scorpion:
        return "second_predator"
    return "still_prey" if truce and prey in truce else ""
