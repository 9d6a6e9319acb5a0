"""`Encoder`: a game's view as an array, for the PettingZoo and OpenSpiel adapters."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import Any, NamedTuple, TypeAlias

from ludotheque.core.state import View

Axes: TypeAlias = Sequence[Sequence[Hashable]]
"""The labels along each dimension of a plane."""
Cell: TypeAlias = Hashable
"""A label of a plane's only axis, or a tuple with a label of each."""


class Plane(NamedTuple):
    """A named block of numbers from 0 to 1. Make one with `marks`, `amounts` or `number`."""

    name: str
    meaning: str
    axes: Axes
    read: Callable[[View], Iterable[Cell]] | Callable[[View], Iterable[tuple[Cell, float]]]
    most: float | None
    """What its amounts are divided by, or `None` for marks."""

    @property
    def shape(self) -> tuple[int, ...]:
        return tuple(map(len, self.axes))


class Encoder(NamedTuple):
    """Two functions of a game's rules. The planes that say whose view it is, and who is awaited, are added for it."""

    planes: Callable[[Any], Iterable[Plane]]
    longest: Callable[[Any], int]
    """A number of moves that no game exceeds."""


def marks(name: str, meaning: str, axes: Axes, read: Callable[[View], Iterable[Cell]]) -> Plane:
    """A plane with 1 in each cell that `read` gives."""
    return Plane(name, meaning, axes, read, None)


def amounts(
    name: str, meaning: str, axes: Axes, most: float, read: Callable[[View], Iterable[tuple[Cell, float]]]
) -> Plane:
    """A plane for which `read` gives cells with their amounts, from 0 to `most`."""
    return Plane(name, meaning, axes, read, most or 1)


def number(name: str, meaning: str, most: float, read: Callable[[View], float]) -> Plane:
    """A plane of one amount."""
    return amounts(name, meaning, [[name]], most, lambda view: [(name, read(view))])


def if_any(cell: Cell | None) -> tuple[Cell, ...]:
    return () if cell is None else (cell,)


def by_row(rows: Iterable[Iterable[Hashable]]) -> list[Cell]:
    """The cells for labels that come in a row for each seat, or for anything else that counts from 0."""
    return [(place, label) for place, row in enumerate(rows) for label in row]
