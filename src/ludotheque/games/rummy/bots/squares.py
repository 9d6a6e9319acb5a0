"""How near a hand is to a square with no joker, for the hard bot, where one must be laid first."""

import math
from functools import lru_cache
from typing import NamedTuple

from ludotheque.games.rummy.rules.melds import SIZES, SQUARE, Mask, MeldBook

HORIZON = 12
"""Few deals leave a player more draws than this."""


class NearSquare(NamedTuple):
    draws: float
    """The mean number of draws that it needs."""
    kind: str
    held: Mask
    missing: int
    wanted: Mask
    """Its cards that may still be drawn."""


@lru_cache(maxsize=16)
def _squares(book: MeldBook) -> list[tuple[str, Mask]]:
    """Each largest set of cards of which any four are a square."""
    found = sorted({(pattern.kind, pattern.accepted[0]) for pattern in book.possible})
    return [(kind, cards) for kind, cards in found if not any(cards & it == cards != it for _, it in found)]


def near_squares(book: MeldBook, hand: Mask, stock: Mask) -> list[NearSquare]:
    """The squares that a hand has begun and can still finish, the nearest first."""
    found = []
    for kind, cards in _squares(book):
        held, wanted = cards & hand, cards & stock
        missing = max(SIZES[SQUARE] - held.bit_count(), 0)
        if held and missing <= wanted.bit_count():
            draws = missing * (stock.bit_count() + 1) / (wanted.bit_count() + 1)
            found.append(NearSquare(draws, kind, held, missing, wanted))
    return sorted(found)


def draws_to_square(squares: list[NearSquare], stock: Mask) -> float:
    """The mean number of draws until one of these is whole. Each card counts for one square only."""
    if squares and not squares[0].missing:
        return 0
    counted = 0
    for square in squares:
        if square.missing == 1:
            counted |= square.wanted
    size = stock.bit_count()
    waits = [_still_waiting(size, counted.bit_count(), 1)]
    for square in squares:
        if (wanted := (square.wanted & ~counted).bit_count()) >= square.missing:
            waits.append(_still_waiting(size, wanted, square.missing))
            counted |= square.wanted
    return sum(map(math.prod, zip(*waits, strict=True)))


def chance_to_complete(book: MeldBook, card: Mask, known: Mask, unknown: int, hidden: Mask) -> float:
    """The chance that a card makes a square for a rival with the `known` cards and so many `hidden` ones."""
    return max(
        (
            1 - _fewer(hidden.bit_count(), (cards & hidden).bit_count(), unknown, 3 - (cards & known).bit_count())
            for _, cards in _squares(book)
            if cards & card
        ),
        default=0,
    )


@lru_cache(maxsize=4096)
def _still_waiting(size: int, wanted: int, missing: int) -> list[float]:
    return [_fewer(size, wanted, draws, missing) for draws in range(HORIZON)]


def _fewer(size: int, wanted: int, draws: int, missing: int) -> float:
    """The chance that so many draws among `size` cards bring fewer than `missing` of the `wanted` ones."""
    draws = min(draws, size)
    ways = sum(
        math.comb(wanted, hits) * math.comb(size - wanted, draws - hits) for hits in range(min(missing, draws + 1))
    )
    return ways / math.comb(size, draws)
