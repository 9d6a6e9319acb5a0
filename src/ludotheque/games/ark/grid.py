"""The Ark's places, who is next to whom, and the swap."""

from collections.abc import Mapping, Sequence
from itertools import combinations, starmap
from typing import NamedTuple, SupportsIndex, TypeAlias

from ludotheque.core.moves import Moves

FILES = "abcdef"
COLUMNS, ROWS = len(FILES), 10
PLACES = range(COLUMNS * ROWS)
PLACE_NAMES = tuple(f"{file}{row}" for row in range(1, ROWS + 1) for file in FILES)

Place: TypeAlias = int
"""Counted row by row from the top left, which is a1."""
Pair: TypeAlias = tuple[Place, Place]
"""Two neighbours: the left or upper one first."""
Grid: TypeAlias = bytes
"""The card at each of the 60 places, as its number in the deck. A smaller Ark uses only the top left corner."""

_SIDE_BY_SIDE = tuple((place, place + 1) for place in PLACES if (place + 1) % COLUMNS)
_ONE_ABOVE_THE_OTHER = tuple((place, place + COLUMNS) for place in PLACES[:-COLUMNS])
NEIGHBOURS: Mapping[str, tuple[Pair, ...]] = {
    "rows": _SIDE_BY_SIDE,
    "columns": _ONE_ABOVE_THE_OTHER,
    "both": tuple(sorted(_SIDE_BY_SIDE + _ONE_ABOVE_THE_OTHER)),
}
"""The pairs that count in each mode."""


class Swap(NamedTuple):
    """The cards at `first` and at a later `second` change places. Places count from 0, six to a row."""

    first: Place
    second: Place

    @classmethod
    def of(cls, place: Place, other: Place) -> "Swap":
        return cls(place, other) if place < other else cls(other, place)

    def __str__(self) -> str:
        return f"{PLACE_NAMES[self.first]}-{PLACE_NAMES[self.second]}"


class _Swaps(Moves[Swap]):
    """All 1,770. To look through them for a move would take longer than to play it."""

    __slots__ = ()

    def index(self, swap: object, /, *bounds: SupportsIndex) -> int:
        number = _NUMBERS.get(swap) if type(swap) is Swap and not bounds else None
        return super().index(swap, *bounds) if number is None else number


SWAPS = _Swaps(Swap(*places) for places in combinations(PLACES, 2))
SWAP_NAMED = {str(swap): swap for swap in SWAPS}
_NUMBERS = {swap: number for number, swap in enumerate(SWAPS)}


class Layout(NamedTuple):
    """The part of the grid that is in play. Its places keep the numbers and names that they have in the whole Ark."""

    columns: int
    rows: int
    places: tuple[Place, ...]
    swaps: tuple[Swap, ...]

    @classmethod
    def corner(cls, columns: int, rows: int) -> "Layout":
        places = tuple(row * COLUMNS + column for row in range(rows) for column in range(columns))
        return cls(columns, rows, places, Moves(Swap(*pair) for pair in combinations(places, 2)))

    def grid_with(self, cards: Sequence[int]) -> Grid:
        """These cards row by row, and the rest of the deck in order on the places that are out of play."""
        if len(cards) == len(PLACES):
            return bytes(cards)
        aboard, rest = dict(zip(self.places, cards, strict=True)), (card for card in PLACES if card not in cards)
        return bytes(aboard[place] if place in aboard else next(rest) for place in PLACES)


WHOLE = Layout(COLUMNS, ROWS, tuple(PLACES), SWAPS)
_CORNERS = ((3, 3), (3, 4), (4, 4), (4, 5), (5, 5), (6, 6))
LAYOUTS = {f"{it.columns}x{it.rows}": it for it in (*starmap(Layout.corner, _CORNERS), WHOLE)}
"""By size: columns, then rows."""


def swapped(grid: Grid, swap: Swap) -> Grid:
    cards = bytearray(grid)
    first, second = swap
    cards[first], cards[second] = cards[second], cards[first]
    return bytes(cards)
