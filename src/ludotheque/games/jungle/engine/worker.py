"""What one searching thread keeps: its path, its best line, and what it has learnt about moves.

It is one NumPy record, which compiled code passes as a single pointer.
"""

from typing import Any, TypeAlias

import numpy as np

from ludotheque.bots.compiled import inlined
from ludotheque.games.jungle.engine.board import MOST_MOVES, head_count, rank_on
from ludotheque.games.jungle.engine.worth import WORTH
from ludotheque.games.jungle.rules import QUIET_PLIES

Worker: TypeAlias = Any

MOST_PLIES = 128
WORKER = np.dtype(
    [
        ("rules", np.int64),
        ("nodes", np.int64),
        ("most_nodes", np.int64),
        ("halted", np.int64),
        # By ply: the position's key, the plies since an animal left, and whether the side to move is passing.
        ("keys", np.int64, MOST_PLIES),
        ("quiet", np.int64, MOST_PLIES),
        ("passing", np.int64, MOST_PLIES),
        # The keys of the game's positions that a third occurrence would draw, exclusive-or the parity of their ply.
        ("twice", np.int64, QUIET_PLIES),
        ("twice_count", np.int64),
        # By ply: the moves, with their priority above the ninth bit. The first row lasts from depth to depth.
        ("moves", np.int32, (MOST_PLIES, MOST_MOVES)),
        ("first_index", np.int64),
        ("first_count", np.int64),
        ("first_score", np.int64),
        # By move: what the bot's whim adds to its score as a first move.
        ("whims", np.int32, 512),
        ("killers", np.int32, (MOST_PLIES, 2)),
        ("history", np.int32, (2, 512)),
        ("lines", np.int16, (MOST_PLIES, MOST_PLIES)),
        ("line_lengths", np.int64, MOST_PLIES),
    ],
    align=True,
)

_WORTH = np.array(WORTH)
_MOST_HISTORY = 1 << 14
_KILLER, _CAPTURE, _REMEMBERED = 1 << 15, 1 << 16, 1 << 20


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
def rank_moves(worker: Worker, ply: int, count: int, theirs: int, enemy: int, remembered: int) -> None:
    """The table's move, then captures from the best prey down, then the killers, then the rest by their history."""
    for index in range(count):
        move = worker.moves[ply, index]
        priority = worker.history[ply & 1, move]
        if move == remembered:
            priority = _REMEMBERED
        elif (enemy >> (move & 63)) & 1:
            priority = _CAPTURE + 8 * _WORTH[rank_on(theirs, 62 - (move & 63))] - (move >> 6)
        elif move == worker.killers[ply, 0]:
            priority = _KILLER + 1
        elif move == worker.killers[ply, 1]:
            priority = _KILLER
        worker.moves[ply, index] = priority << 9 | move


@inlined
def next_move(worker: Worker, ply: int, index: int, count: int) -> int:
    """Brings the best of the moves that are left to `index`."""
    best: int = worker.moves[ply, index]
    for other in range(index + 1, count):
        rival = worker.moves[ply, other]
        worker.moves[ply, other], best = min(rival, best), max(rival, best)
    worker.moves[ply, index] = best
    return best & 511


@inlined
def learn(worker: Worker, ply: int, index: int, depth: int) -> None:
    """Credits the quiet move at `index`, which refuted the position, at the cost of those tried before it."""
    move = worker.moves[ply, index] & 511
    if worker.killers[ply, 0] != move:
        worker.killers[ply, 1], worker.killers[ply, 0] = worker.killers[ply, 0], move
    credit = min(16 * depth * depth, 1600)
    for tried in range(index + 1):
        move = worker.moves[ply, tried] & 511
        known = worker.history[ply & 1, move]
        change = credit if tried == index else -credit
        worker.history[ply & 1, move] = known + change - known * credit // _MOST_HISTORY
