"""The network that scores a quiet position, and its file.

Each side sums one row of `features` for each of the sixteen animals, chosen by its square as that side sees it, and one
for each rule flag. The sums are clipped and squared, then weighed by a row of `outputs`, which depends on whether
captures are owed and on how many animals are left. `places` adds a plain value for each animal. All is in integers,
so every machine gets the same score.
"""

from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ludotheque import Error
from ludotheque.games.jungle.engine.board import NOBODY, head_count, square_of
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
from ludotheque.kit import Catalog
from ludotheque.runtime.compiled import inlined, lowest_bit

say = Catalog("ludotheque.games.jungle.engine")

_FILE = np.dtype([(name, "<i2", shape) for name, shape in SHAPES.items()])
EVALUATOR = [
    ("features", np.int16, SHAPES["features"]),
    ("outputs", np.int16, SHAPES["outputs"][1:]),
    # For the side that moves at even plies, then for the other: the army last scored, its sums and its places.
    ("sums", np.int16, (2, WIDTH)),
    ("summed", np.int64, 2),
    ("placed", np.int64, 2),
    ("places", np.int16, SHAPES["places"]),
    ("tempo", np.int16, PHASES),
]
"""The fields of a worker that `install` fills and `evaluate` uses."""


class Network(NamedTuple):
    """The arrays of a network's file."""

    features: NDArray[np.int16]
    flags: NDArray[np.int16]
    outputs: NDArray[np.int16]
    tempo: NDArray[np.int16]
    places: NDArray[np.int16]

    @staticmethod
    def read(path: Path) -> "Network":
        try:
            if path.stat().st_size == _FILE.itemsize:
                stored = np.frombuffer(path.read_bytes(), _FILE)[0]
                return Network(*(stored[name] for name in SHAPES))
        except OSError as error:
            raise Error(say("network.unreadable", path=str(path), cause=str(error.strerror))) from None
        raise Error(say("network.size", path=str(path), size=_FILE.itemsize))

    def write(self, path: Path) -> None:
        path.write_bytes(np.array(tuple(self), _FILE).tobytes())

    def install(self, worker: Any, rules: int) -> None:
        """Sets a worker up for a rule set, with the sums of an empty board."""
        owed = int(bool(rules & (HUNGRY | FORCED)))
        worker["rules"], worker["features"], worker["places"] = rules, self.features, self.places
        worker["outputs"], worker["tempo"] = self.outputs[owed], self.tempo[owed]
        raised = [flag for flag in range(FLAGS) if rules >> flag & 1]
        worker["sums"] = self.features[:, :, OFF].sum((0, 1)) + self.flags[raised].sum(0)
        worker["summed"], worker["placed"] = NOBODY, 0


@cache
def shipped() -> Network:
    return Network.read(SHIPPED)


@inlined
def phase_of(mine: int, theirs: int) -> int:
    return max(head_count(mine) + head_count(theirs) - 5, 0) // 3


@inlined
def _follow(worker: Any, side: int, army: int) -> None:
    """Updates the sums for the animals of one side that stand elsewhere than in the position last scored."""
    before = worker.summed[side]
    worker.summed[side] = army
    moved = before ^ army
    while moved:
        rank = lowest_bit(moved) >> 3
        moved &= ~(OFF << 8 * rank)
        origin, target = square_of(before, rank), square_of(army, rank)
        worker.placed[side] += worker.places[rank, target] - worker.places[rank, origin]
        for whose in range(2):
            sums, rows = worker.sums[side ^ whose], worker.features[whose, rank]
            for unit in range(WIDTH):
                sums[unit] += rows[target, unit] - rows[origin, unit]


@inlined
def evaluate(worker: Any, mine: int, theirs: int, ply: int) -> int:
    """The score of a position for the side to move."""
    side, phase = ply & 1, phase_of(mine, theirs)
    _follow(worker, side, mine)
    _follow(worker, side ^ 1, theirs)
    total = np.int32(0)
    for whose in range(2):
        sums, weights = worker.sums[side ^ whose], worker.outputs[phase, whose]
        for unit in range(WIDTH):
            level = min(max(sums[unit], np.int16(0)), np.int16(FEATURE_ONE))
            total = np.int32(total + np.int16(level * weights[unit]) * level)
    score: int = total * SCALE // (FEATURE_ONE**2 * OUTPUT_ONE) + worker.tempo[phase]
    score += worker.placed[side] - worker.placed[side ^ 1]
    return min(max(score, -MOST_SCORE), MOST_SCORE)
