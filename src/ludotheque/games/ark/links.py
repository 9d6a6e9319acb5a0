"""What there is to show between two neighbours: a conflict, or an exception that lifts one."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from ludotheque.games.ark.grid import Grid, Pair, Place
from ludotheque.games.ark.neighbours import Neighbours


class PairLink(NamedTuple):
    kind: Literal["wins", "battle", "truce", "calmed", "meal"]
    """`calmed` is a conflict with a neighbour that the truce lifts."""
    first: Place
    """The one that wins, or that the truce keeps from fighting."""
    second: Place
    excuse: str = ""
    """Why an exception that comes to mind does not lift this conflict."""


def links(neighbours: Neighbours, grid: Grid) -> Iterator[PairLink]:
    """In reading order."""
    conflicts, truce, meal = neighbours.evaluate(grid)
    for pair in neighbours.pairs:
        first, second = pair[::-1] if neighbours.wins[grid[pair[1]]][grid[pair[0]]] else pair
        if pair in conflicts and neighbours.wins[grid[first]][grid[second]]:
            yield PairLink("wins", first, second, _excuse(neighbours, grid, first, second, truce))
        elif pair in conflicts:
            yield PairLink("battle", first, second)
        elif pair in (truce, meal):
            yield PairLink("truce" if pair == truce else "meal", first, second)
        elif truce and neighbours.foes[grid[first]][grid[second]]:
            yield PairLink("calmed", first, second) if first in truce else PairLink("calmed", second, first)


def _excuse(neighbours: Neighbours, grid: Grid, hunter: Place, prey: Place, truce: Pair | None) -> str:
    if grid[hunter] == neighbours.crocodile:
        return "second_prey" if prey > hunter else "wrong_side"
    if grid[hunter] in neighbours.predators and grid[prey] == neighbours.scorpion:
        return "second_predator"
    return "still_prey" if truce and prey in truce else ""
