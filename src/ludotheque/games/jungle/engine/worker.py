"""What one searching thread keeps: its path, its best line, and what it has learnt about moves.

It is one NumPy record, which compiled code passes as a single pointer.
"""

from typing import Any, TypeAlias

import numpy as np

from ludotheque.games.jungle.engine.board import MOST_MOVES, head_count
from ludotheque.games.jungle.engine.network import EVALUATOR, MOST_PLIES
from ludotheque.games.jungle.engine.table import aligned_zeros
from ludotheque.games.jungle.rules.game import QUIET_PLIES
from ludotheque.runtime.compiled import inlined

Worker: TypeAlias = Any

CORRECTION_BITS = 12
WORKER = np.dtype(
    [
        *EVALUATOR,
        ("rules", np.int64),
        # Who moves at the root, 0 or 1, for a worker that plays both sides.
        ("side", np.int64),
        ("age", np.int64),
        ("nodes", np.int64),
        ("most_nodes", np.int64),
        ("halted", np.int64),
        # By ply: the position's key, and the plies since an animal left.
        ("keys", np.int64, MOST_PLIES),
        ("quiet", np.int64, MOST_PLIES),
        # By ply, two places on so that the root has a past: the move being searched.
        ("played", np.int64, MOST_PLIES + 2),
        # The keys of the game's positions that a third occurrence would draw, exclusive-or the parity of their ply.
        ("twice", np.int64, QUIET_PLIES),
        ("twice_count", np.int64),
        # By ply: the moves listed or tried, with any priority above the ninth bit. The root's last between depths.
        ("moves", np.int32, (MOST_PLIES, MOST_MOVES)),
        ("first_index", np.int64),
        ("first_count", np.int64),
        ("first_score", np.int64),
        # By move: what the bot's noise adds to its score as a first move.
        ("bonuses", np.int32, 512),
        # By ply and step: the quiet moves that are still to try, with their merit.
        ("waiting", np.int32, (MOST_PLIES, MOST_MOVES)),
        # How well a quiet move has done, by side. Then by rank, square and heading; or by the move two plies or one
        # ply before, and the step.
        ("history", np.int16, (2, 8, 64, 4)),
        ("sequels", np.int16, (2, 2, 512, MOST_MOVES)),
        # By side, kind of likeness and its hash: how far off the network has been.
        ("corrections", np.int16, (2, 3, 1 << CORRECTION_BITS)),
        ("lines", np.int16, (MOST_PLIES, MOST_PLIES)),
        ("line_lengths", np.int64, MOST_PLIES),
    ],
    align=True,
)


def new_worker() -> Worker:
    return aligned_zeros(1, WORKER)[0]


@inlined
def is_draw(worker: Worker, key: int, ply: int) -> bool:
    """Whether a draw rule applies. A repetition inside the search counts at once: it could be repeated again."""
    quiet = worker.quiet[ply]
    if quiet >= QUIET_PLIES:
        return True
    earlier = ply - 4
    while earlier >= max(ply - quiet, 0):
        if worker.keys[earlier] == key:
            return True
        earlier -= 2
    index = worker.twice_count if quiet >= ply else 0
    while index > 0 and worker.twice[index - 1] != key ^ (ply & 1):
        index -= 1
    return bool(index)


@inlined
def count_ply(worker: Worker, ply: int, mine: int, theirs: int, after: tuple[int, int]) -> None:
    """Winds the clock of the 200-ply rule for the position that follows."""
    unchanged = after[0] == theirs and head_count(after[1]) == head_count(mine)
    worker.quiet[ply + 1] = worker.quiet[ply] + 1 if unchanged else 0


@inlined
def extend_line(worker: Worker, ply: int, move: int) -> None:
    length = worker.line_lengths[ply + 1]
    worker.lines[ply, 0] = move
    for index in range(length):
        worker.lines[ply, index + 1] = worker.lines[ply + 1, index]
    worker.line_lengths[ply] = length + 1


@inlined
def side_at(worker: Worker, ply: int) -> int:
    side: int = (worker.side + ply) & 1
    return side
