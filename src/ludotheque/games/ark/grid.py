"""The Ark's places, who is next to whom, and the swap."""

from collections.abc import Mapping
from itertools import combinations
from typing import NamedTuple, SupportsIndex, TypeAlias

FILES = "abcdef"
COLUMNS, ROWS = len(FILES), 10
PLACES = range(COLUMNS * ROWS)
PLACE_NAMES = tuple(f"{file}{row}" for row in range(1, ROWS + 1) for file in FILES)

Place: TypeAlias = int
"""Counted row by row from the top left, which is a1."""
Pair: TypeAlias = tuple[Place, Place]
"""Two neighbours: the left or upper one first."""
Grid: TypeAlias = bytes
"""The card at each place, as its number in the deck."""

_SIDE_BY_SIDE = tuple((place, place + 1) for place in PLACES if (place + 1) % COLUMNS)
_ONE_ABOVE_THE_OTHER = tuple((place, place + COLUMNS) for place in PLACES[:-COLUMNS])
NEIGHBOURS: Mapping[str, tuple[Pair, ...]] = {
    "rows": _SIDE_BY_SIDE,
    "columns": _ONE_ABOVE_THE_OTHER,
    "both": tuple(sorted(_SIDE_BY_SIDE + _ONE_ABOVE_THE_OTHER)),
}
"""The pairs that count in each mode."""


class Swap(NamedTuple):
    """The cards at two places change places. The earlier place comes first."""

    first: Place
    second: Place

    @classmethod
    def of(cls, place: Place, other: Place) -> "Swap":
        return cls(place, other) if place < other else cls(other, place)

    def __str__(self) -> str:
        return f"{PLACE_NAMES[self.first]}-{PLACE_NAMES[self.second]}"


class _Swaps(tuple[Swap, ...]):
    """All 1,770. To look through them for a move would take longer than to play it."""

    __slots__ = ()

    def index(self, swap: object, /, *bounds: SupportsIndex) -> int:
        number = _NUMBERS.get(swap) if type(swap) is Swap and not bounds else None
        return super().index(swap, *bounds) if number is None else number


SWAPS = _Swaps(Swap(*places) for places in combinations(PLACES, 2))
SWAP_NAMED = {str(swap): swap for swap in SWAPS}
_NUMBERS = {swap: number for number, swap in enumerate(SWAPS)}


def swapped(grid: Grid, swap: Swap) -> Grid:
    cards = bytearray(grid)
    first, second = swap
    cards[first], cards[second] = cards[second], cards[first]
    return bytes(cards)
