"""The Jungle board and its animals.

Squares count from a1 = 0 along the ranks to g9 = 62. A board is a string with a letter for each square: capitals for
White (side 0), small letters for Black, and a dot for no animal.
"""

from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

Board: TypeAlias = str
Square: TypeAlias = int
Side: TypeAlias = int

FILES, RANKS = 7, 9
SQUARE_NAMES = tuple(f"{file}{rank}" for rank in range(1, RANKS + 1) for file in "abcdefg")
SQUARES = {name: square for square, name in enumerate(SQUARE_NAMES)}

EMPTY = "."
ANIMALS = ("RCDWPTLE", "rcdwptle")
"""Each side's animals, from the weakest to the strongest."""
SPECIES = ("rat", "cat", "dog", "wolf", "panther", "tiger", "lion", "elephant")

WATER = frozenset(SQUARES[f"{file}{rank}"] for file in "bcef" for rank in (4, 5, 6))
DENS = (SQUARES["d1"], SQUARES["d9"])
TRAPS = (
    frozenset(SQUARES[name] for name in ("c1", "e1", "d2")),
    frozenset(SQUARES[name] for name in ("c9", "e9", "d8")),
)


class Move(NamedTuple):
    """An animal goes from `origin` to `target`. Squares are places in `view.board`: a1 is 0, and g9 is 62."""

    origin: Square
    target: Square

    def __str__(self) -> str:
        return SQUARE_NAMES[self.origin] + SQUARE_NAMES[self.target]


def side_of(animal: str) -> Side:
    return int(animal.islower())


def rank_of(animal: str) -> int:
    return ANIMALS[0].index(animal.upper())


def species_of(animal: str) -> str:
    return SPECIES[rank_of(animal)]


def steps(origin: Square) -> Iterator[Square]:
    """The squares forward, back and sideways."""
    rank, file = divmod(origin, FILES)
    for up, right in ((1, 0), (0, -1), (0, 1), (-1, 0)):
        if 0 <= rank + up < RANKS and 0 <= file + right < FILES:
            yield origin + up * FILES + right


def jumps(origin: Square) -> Iterator[tuple[Square, tuple[Square, ...]]]:
    """From a bank, each square across a river, with the water on the way."""
    if origin in WATER:
        return
    for first in steps(origin):
        stride, target = first - origin, first
        while target in WATER:
            target += stride
        if target != first:
            yield target, tuple(range(first, target, stride))
