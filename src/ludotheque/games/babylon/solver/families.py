"""Numbering *families*: the heights of all the stacks that show one colour.

A position is a set of families, whatever their colours and places. Each family has a prime of its own, and a position's
key is the product of its families' primes. So keys are exact, need no sorting, and change by a division and a
multiplication. Small families get the small primes, which keeps the key of any 44 tiles under 2**56.
"""

import math
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ludotheque.runtime.compiled import highest_bit, njit

PRIME, HEIGHTS, STACKS, TILES = range(4)
"""The columns of `Families.traits`. `HEIGHTS` has a bit for each height."""


class Families(NamedTuple):
    """Every family of up to so many tiles. Number 0 has no stack."""

    traits: NDArray[np.int64]
    plus: NDArray[np.int32]
    """By family and height: the family with one more such stack."""
    minus: NDArray[np.int32]
    """The same with one fewer."""

    def number(self, heights: list[int]) -> int:
        family = 0
        for height in heights:
            family = int(self.plus[family, height])
        return family


def count_families(tiles: int) -> int:
    ways = [1] + [0] * tiles
    for height in range(1, tiles + 1):
        for total in range(height, tiles + 1):
            ways[total] += ways[total - height]
    return sum(ways)


def families_bytes(tiles: int) -> int:
    return count_families(tiles) * 8 * (tiles + 1 + 4)


@lru_cache(maxsize=1)
def families(tiles: int) -> Families:
    count = count_families(tiles)
    plus, minus = np.zeros((2, count, tiles + 1), np.int32)
    traits = np.zeros((count, 4), np.int64)
    traits[:, PRIME] = [1, *_primes(count - 1)]
    _fill(traits, plus, minus, tiles)
    return Families(traits, plus, minus)


def _primes(count: int) -> NDArray[np.intp]:
    sieve = np.ones(20 * count + 2, np.bool_)
    sieve[:2] = False
    for factor in range(2, math.isqrt(len(sieve)) + 1):
        if sieve[factor]:
            sieve[factor * factor :: factor] = False
    return np.flatnonzero(sieve)[:count]


@njit(signature="void(int64[:, ::1], int32[:, ::1], int32[:, ::1], int64)", allocates=False)
def _fill(traits: Any, plus: Any, minus: Any, tiles: int) -> None:
    """Numbers the families by rising size. Each is a smaller one, its `rest`, and a tallest stack."""
    family = 1
    for size in range(1, tiles + 1):
        for rest in range(family):
            tallest, heights = size - traits[rest, TILES], traits[rest, HEIGHTS]
            if tallest < highest_bit(heights):
                continue
            traits[family, HEIGHTS] = heights | 1 << tallest
            traits[family, STACKS], traits[family, TILES] = traits[rest, STACKS] + 1, size
            for height in range(1, tallest + 1):
                if (traits[family, HEIGHTS] >> height) & 1:
                    smaller = rest if height == tallest else plus[minus[rest, height], tallest]
                    minus[family, height], plus[smaller, height] = smaller, family
            family += 1
