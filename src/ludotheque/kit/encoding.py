"""`Encoder`: a game's view as an array, for the PettingZoo, Gymnasium and OpenSpiel adapters."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from operator import attrgetter
from typing import Any, NamedTuple, TypeAlias

from ludotheque.core.state import View

Axes: TypeAlias = Sequence[Sequence[Hashable]]
"""The labels along each dimension of a plane."""
Cell: TypeAlias = Hashable
"""A label of a plane's only axis, or a tuple with a label of each."""


class TurnedAxis(list[Hashable]):
    """An axis whose labels each seat sees in its own order, in Gymnasium. Seat 0 sees them as they are."""

    def __init__(self, seen_by: Callable[[int], Iterable[Hashable]]) -> None:
        super().__init__(seen_by(0))
        self.seen_by = seen_by


def from_seat(labels: Sequence[Hashable], each: int = 1) -> TurnedAxis:
    """An axis with so many labels for each seat, which a viewer sees from its own, clockwise."""
    return TurnedAxis(lambda seat: [*labels[seat * each :], *labels[: seat * each]])


@dataclass(frozen=True)
class Part:
    """A plane's `read` in two steps. Most moves leave most parts as they were, so their numbers are remembered."""

    pick: Callable[[Any], Hashable]
    """From `view.seen`, all that the plane depends on."""
    read: Callable[[Any], Any]

    def __call__(self, view: View) -> Any:
        return self.read(self.pick(view.seen))


@dataclass(frozen=True)
class Rows:
    """The `read` of `marked_rows`."""

    pick: Callable[[Any], Iterable[Hashable]]
    read: Callable[[Any], Iterable[Any]]
    axes: Axes

    def __call__(self, view: View) -> list[Cell]:
        rows, flat = zip(self.axes[0], self.pick(view.seen), strict=False), len(self.axes) == 2
        return [(row, cell) if flat else (row, *cell) for row, value in rows for cell in self.read(value)]


def part(fields: str | Callable[[Any], Hashable], read: Callable[[Any], Any] = lambda value: value) -> Part:
    """Reads one field of the view, a tuple of several (`"hand turn"`), or what a function picks from `view.seen`."""
    return Part(attrgetter(*fields.split()) if isinstance(fields, str) else fields, read)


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
    """Functions of a game's rules. The planes that say whose view it is, and who is awaited, are added for it."""

    planes: Callable[[Any], Iterable[Plane]]
    longest: Callable[[Any], int]
    """A number of moves that no game exceeds."""
    turned_move: Callable[[Any, Any, int], Any] | None = None
    """For Gymnasium, and not public yet: of `(rules, move, seat)`, what is to that seat as `move` to seat 0."""
    board_layers: Callable[[Any, Mapping[str, Any]], Iterable[Any]] | None = None
    """Likewise: of the rules and the planes by name, the layers, row × column. One cell fills a layer."""


def marks(name: str, meaning: str, axes: Axes, read: Callable[[View], Iterable[Cell]]) -> Plane:
    """A plane with 1 in each cell that `read` gives."""
    return Plane(name, meaning, axes, read, None)


def amounts(
    name: str, meaning: str, axes: Axes, most: float, read: Callable[[View], Iterable[tuple[Cell, float]]]
) -> Plane:
    """A plane for which `read` gives cells with their amounts, from 0 to `most`."""
    return Plane(name, meaning, axes, read, most or 1)


def marked_rows(
    name: str,
    meaning: str,
    axes: Axes,
    pick: Callable[[Any], Iterable[Hashable]],
    read: Callable[[Any], Iterable[Cell]],
) -> Plane:
    """Marks whose rows are remembered one by one.

    From `view.seen`, `pick` gives a value for each label of the first axis, or for the first few. From one value,
    `read` gives the cells along the other axes.
    """
    return marks(name, meaning, axes, Rows(pick, read, axes))


def number(name: str, meaning: str, most: float, read: Callable[[View], float]) -> Plane:
    """A plane of one amount."""
    if isinstance(read, Part):
        pick, amount = read.pick, read.read
        return amounts(name, meaning, [[name]], most, Part(pick, lambda value: [(name, amount(value))]))
    return amounts(name, meaning, [[name]], most, lambda view: [(name, read(view))])


def if_any(cell: Cell | None) -> tuple[Cell, ...]:
    return () if cell is None else (cell,)


def by_row(rows: Iterable[Iterable[Hashable]]) -> list[Cell]:
    """The cells for labels that come in a row for each seat, or for anything else that counts from 0."""
    return [(place, label) for place, row in enumerate(rows) for label in row]
