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
from ludotheque.games.jungle.engine.vectors import replace_row, weigh_squares
from ludotheque.kit import Catalog
from ludotheque.runtime.compiled import inlined, lowest_bit

say = Catalog("ludotheque.games.jungle.engine")

MOST_PLIES = 128
_FILE = np.dtype([(name, "<i2", shape) for name, shape in SHAPES.items()])
EVALUATOR = [
    ("features", np.int16, SHAPES["features"]),
    ("outputs", np.int16, SHAPES["outputs"][1:]),
    # By ply, one place on so that the root has a parent; then for the side to move and the other: the sums and the
    # army that was last scored there. Then by ply: the places of the side to move, less the other's.
    ("sums", np.int16, (MOST_PLIES + 1, 2, WIDTH)),
    ("summed", np.int64, (MOST_PLIES + 1, 2)),
    ("placed", np.int64, MOST_PLIES + 1),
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
def _move_animal(worker: Any, ply: int, source: int, side: int, army: int, before: int, rank: int) -> int:
    """Writes the sums at a ply: those at `source`, with one animal moved. Returns what its place gains."""
    origin, target, turn = square_of(before, rank), square_of(army, rank), (ply ^ source) & 1
    for whose in range(2):
        rows, viewer = worker.features[whose, rank], side ^ whose
        replace_row(worker.sums[ply, viewer], worker.sums[source, viewer ^ turn], rows[origin], rows[target])
    gain: int = worker.places[rank, target] - worker.places[rank, origin]
    return gain


@inlined
def _update_sums(worker: Any, mine: int, theirs: int, ply: int) -> None:
    """From those of the position last scored one ply earlier, which is usually the parent: then one animal differs."""
    # The mask shows the compiler that no index is negative.
    ply = (ply & MOST_PLIES - 1) + 1
    their_old, my_old = worker.summed[ply - 1, 0], worker.summed[ply - 1, 1]
    # If none of theirs has moved, a rank that stays where it is copies the sums.
    rank = (lowest_bit(their_old ^ theirs) >> 3) & 7
    placed = -worker.placed[ply - 1] - _move_animal(worker, ply, ply - 1, 1, theirs, their_old, rank)
    their_old ^= (their_old ^ theirs) & OFF << 8 * rank
    for side in range(2):
        army, before = (theirs, their_old) if side else (mine, my_old)
        moved = army ^ before
        while moved:
            rank = (lowest_bit(moved) >> 3) & 7
            moved &= ~(OFF << 8 * rank)
            placed += (1 - 2 * side) * _move_animal(worker, ply, ply, side, army, before, rank)
    worker.summed[ply, 0], worker.summed[ply, 1], worker.placed[ply] = mine, theirs, placed


@inlined
def evaluate(worker: Any, mine: int, theirs: int, ply: int) -> int:
    """The score of a position for the side to move."""
    _update_sums(worker, mine, theirs, ply)
    phase, sums = phase_of(mine, theirs), worker.sums[ply + 1]
    total = weigh_squares(sums[0], worker.outputs[phase, 0]) + weigh_squares(sums[1], worker.outputs[phase, 1])
    score: int = total * SCALE // (FEATURE_ONE**2 * OUTPUT_ONE) + worker.tempo[phase] + worker.placed[ply + 1]
    return min(max(score, -MOST_SCORE), MOST_SCORE)
