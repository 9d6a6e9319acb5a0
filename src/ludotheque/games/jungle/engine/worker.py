"""What one searching thread keeps: its path, its best line, and what it has learnt about moves.

It is one NumPy record, which compiled code passes as a single pointer.
"""

from typing import Any, TypeAlias

import numpy as np

from ludotheque.games.jungle.engine.board import MOST_MOVES, head_count, rank_on, square_of
from ludotheque.games.jungle.engine.evaluation import VALUES
from ludotheque.games.jungle.engine.network import EVALUATOR
from ludotheque.games.jungle.rules.game import QUIET_PLIES
from ludotheque.games.jungle.rules.terrain import FILES
from ludotheque.runtime.compiled import inlined

Worker: TypeAlias = Any

MOST_PLIES = 128
WORKER = np.dtype(
    [
        *EVALUATOR,
        ("rules", np.int64),
        ("age", np.int64),
        ("nodes", np.int64),
        ("most_nodes", np.int64),
        ("halted", np.int64),
        # By ply: the position's key, the plies since an animal left, and whether the side to move is passing.
        ("keys", np.int64, MOST_PLIES),
        ("quiet", np.int64, MOST_PLIES),
        ("passing", np.int64, MOST_PLIES),
        # By ply, two places on so that the root has a past: the move being searched.
        ("played", np.int64, MOST_PLIES + 2),
        # The keys of the game's positions that a third occurrence would draw, exclusive-or the parity of their ply.
        ("twice", np.int64, QUIET_PLIES),
        ("twice_count", np.int64),
        # By ply: the moves, with their priority above the ninth bit. The first row lasts from depth to depth.
        ("moves", np.int32, (MOST_PLIES, MOST_MOVES)),
        ("first_index", np.int64),
        ("first_count", np.int64),
        ("first_score", np.int64),
        # By move: what the bot's noise adds to its score as a first move.
        ("bonuses", np.int32, 512),
        ("killers", np.int32, (MOST_PLIES, 2)),
        # How well a quiet move has done: by side and move; then by the move one or two plies before, and the step.
        ("history", np.int16, (2, 512, 4)),
        ("sequels", np.int16, (2, 2, 512, 32)),
        ("lines", np.int16, (MOST_PLIES, MOST_PLIES)),
        ("line_lengths", np.int64, MOST_PLIES),
    ],
    align=True,
)

_VALUES = np.array(VALUES)
_MOST_HISTORY = 1 << 13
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
def _heading(mine: int, move: int) -> int:
    """Which of the four ways a move goes."""
    stride = (move & 63) - square_of(mine, move >> 6)
    return 2 * (stride > 0) + (abs(stride) >= FILES)


@inlined
def history_score(worker: Worker, ply: int, mine: int, move: int) -> int:
    """How well a quiet move has done so far, in all and after the last two moves."""
    side, heading = ply & 1, _heading(mine, move)
    step = 4 * (move >> 6) + heading
    total: int = worker.history[side, move, heading]
    for back in range(2):
        total += worker.sequels[side, back, worker.played[ply + back], step]
    return total


@inlined
def rank_moves(worker: Worker, ply: int, count: int, mine: int, theirs: int, enemy: int, remembered: int) -> None:
    """The table's move, then captures from the best prey down, then the killers, then the rest by their history."""
    for index in range(count):
        move = worker.moves[ply, index]
        priority = history_score(worker, ply, mine, move)
        if move == remembered:
            priority = _REMEMBERED
        elif (enemy >> (move & 63)) & 1:
            priority = _CAPTURE + 8 * _VALUES[rank_on(theirs, 62 - (move & 63))] - (move >> 6)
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
def _nudged(known: int, change: int) -> int:
    return known + change - known * abs(change) // _MOST_HISTORY


@inlined
def learn(worker: Worker, ply: int, mine: int, index: int, depth: int) -> None:
    """Credits the quiet move at `index`, which refuted the position, at the cost of those tried before it."""
    move = worker.moves[ply, index] & 511
    if worker.killers[ply, 0] != move:
        worker.killers[ply, 1], worker.killers[ply, 0] = worker.killers[ply, 0], move
    credit = min(24 * depth * depth, 1200)
    for tried in range(index + 1):
        move = worker.moves[ply, tried] & 511
        side, heading, change = ply & 1, _heading(mine, move), credit if tried == index else -credit
        worker.history[side, move, heading] = _nudged(worker.history[side, move, heading], change)
        for back in range(2):
            sequels, step = worker.sequels[side, back, worker.played[ply + back]], 4 * (move >> 6) + heading
            sequels[step] = _nudged(sequels[step], change)
