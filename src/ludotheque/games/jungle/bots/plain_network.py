"""The engine's network in plain Python. A test holds its scores to those of `engine/network.py`.

The sums of both sides lie side by side in one long integer, 16 bits each, so that one addition adds an animal to all.
"""

import math
import struct
from functools import cache
from operator import itemgetter, mul

from ludotheque.games.jungle.engine.evaluation import from_side
from ludotheque.games.jungle.engine.network_format import (
    FEATURE_ONE,
    FLAGS,
    FORCED,
    HUNGRY,
    MOST_SCORE,
    OFF,
    OUTPUT_ONE,
    PHASES,
    SCALE,
    SHAPES,
    SHIPPED,
    WIDTH,
)
from ludotheque.games.jungle.rules.terrain import ANIMALS, EMPTY, Board, Side

_SUMS = struct.Struct(f"<{2 * WIDTH}H")
_ZERO = 1 << 15
"""Added to every sum, so that none is negative and borrows from its neighbour."""
_ZEROS = int.from_bytes(_SUMS.pack(*[_ZERO] * 2 * WIDTH), "little")


class PlainNetwork:
    """The shipped network, under the rule set that has these flags."""

    def __init__(self, flags: int) -> None:
        arrays, owed = _arrays(), bool(flags & (HUNGRY | FORCED))
        raised = [_row(arrays["flags"], flag) for flag in range(FLAGS) if flags >> flag & 1]
        self._empty = _ZEROS + sum(_packed(row + row) for row in raised)
        self._animals = _animals()
        self._squared = _clipped_squares()
        self._tempo = _numbers(arrays["tempo"])[owed * PHASES :]
        outputs = [_numbers(_row(arrays["outputs"], 2 * owed * PHASES + row)) for row in range(2 * PHASES)]
        self._outputs = [
            (mover + waiter, waiter + mover) for mover, waiter in zip(outputs[::2], outputs[1::2], strict=True)
        ]

    def evaluate(self, board: Board, side: Side) -> int:
        """The score of a position for the side to move."""
        sums, placed = self._empty, 0
        for animal, by_square in self._animals:
            features, place = by_square[board.find(animal)]
            sums += features
            placed += place
        phase = max(len(board) - board.count(EMPTY) - 5, 0) // 3
        levels = itemgetter(*_SUMS.unpack(sums.to_bytes(_SUMS.size, "little")))(self._squared)
        total: int = sum(map(mul, levels, self._outputs[phase][side]))
        score = total * SCALE // (FEATURE_ONE**2 * OUTPUT_ONE) + self._tempo[phase] + (-placed if side else placed)
        return min(max(score, -MOST_SCORE), MOST_SCORE)


@cache
def _animals() -> list[tuple[str, list[tuple[int, int]]]]:
    """Each animal with, by square, what it adds to the sums and to White's places. The last square is `OFF`."""
    features, places = _arrays()["features"], _numbers(_arrays()["places"])

    def standing(side: Side, rank: int, square: int) -> tuple[int, int]:
        index = rank * (OFF + 1) + (OFF if square == OFF else from_side(side, square))
        own, other = _row(features, index), _row(features, len(places) + index)
        return (_packed(other + own), -places[index]) if side else (_packed(own + other), places[index])

    return [
        (animal, [standing(side, rank, square) for square in range(OFF + 1)])
        for side, animals in enumerate(ANIMALS)
        for rank, animal in enumerate(animals)
    ]


@cache
def _clipped_squares() -> list[int]:
    rising = [level**2 for level in range(FEATURE_ONE)]
    return [0] * _ZERO + rising + [FEATURE_ONE**2] * (_ZERO - FEATURE_ONE)


@cache
def _arrays() -> dict[str, bytes]:
    with SHIPPED.open("rb") as file:
        return {name: file.read(2 * math.prod(shape)) for name, shape in SHAPES.items()}


def _row(array: bytes, index: int) -> bytes:
    return array[2 * WIDTH * index : 2 * WIDTH * (index + 1)]


def _numbers(array: bytes) -> tuple[int, ...]:
    return struct.unpack(f"<{len(array) // 2}h", array)


def _packed(rows: bytes) -> int:
    """Two rows of signed numbers, as what they add to the long integer."""
    return (int.from_bytes(rows, "little") ^ _ZEROS) - _ZEROS
