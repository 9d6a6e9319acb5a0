"""The order in which the search tries moves: captures by their prey, and quiet moves by how well they have done.

A *step* is `rank * 4 + heading`, so that a position has at most one move for each of the 32 steps.
"""

import numpy as np

from ludotheque.games.jungle.engine.board import MOST_MOVES, Targets, rank_on, square_of
from ludotheque.games.jungle.engine.evaluation import VALUES, ways
from ludotheque.games.jungle.engine.network_format import OFF
from ludotheque.games.jungle.engine.worker import Worker, side_at
from ludotheque.games.jungle.rules.terrain import FILES, SPECIES
from ludotheque.runtime.compiled import inlined, lowest_bit

FIRST, NONE_LEFT = 1 << 30, -1 << 31
"""The priorities of the table's move, and of a step that has no move or has been tried."""
_VALUES = np.array(VALUES)
_MOST_HISTORY = 1 << 13
_MOVE, _MOVE_BITS, _STEP_BITS = 511, 9, 5


@inlined
def _heading(origin: int, target: int) -> int:
    return 2 * (target > origin) + (abs(target - origin) >= FILES)


def _targets(species: str, origin: int) -> list[int]:
    by_heading = {_heading(origin, target): target for target in (ways(species, origin) if origin != OFF else ())}
    return [by_heading.get(heading, OFF) for heading in range(4)]


_TARGETS = np.array([[_targets(species, origin) for origin in range(OFF + 1)] for species in SPECIES], np.uint8)
"""By rank, square and heading: where an animal would go, or `OFF`."""


@inlined
def add_captures(worker: Worker, ply: int, count: int, targets: Targets, wanted: int, theirs: int, but: int) -> int:
    """Lists the moves to the wanted squares, `but` one, after the first `count` moves. Returns the new count."""
    for rank in range(8):
        left = targets[rank] & wanted
        while left:
            target = lowest_bit(left)
            left &= left - 1
            prey, move = rank_on(theirs, 62 - target), rank * 64 + target
            worker.moves[ply, count] = (8 * _VALUES[prey] - rank if prey < 8 else -rank) << _MOVE_BITS | move
            count += move != but
    return count


@inlined
def next_capture(worker: Worker, ply: int, index: int, count: int) -> int:
    """Brings the best of the listed moves that are left to `index`."""
    best: int = worker.moves[ply, index]
    for other in range(index + 1, count):
        rival = worker.moves[ply, other]
        worker.moves[ply, other], best = min(rival, best), max(rival, best)
    worker.moves[ply, index] = best
    return best & _MOVE


@inlined
def rank_quiet_moves(worker: Worker, ply: int, targets: Targets, wanted: int, mine: int, but: int) -> None:
    """Gives each step its merit: how well it has done from its square, and after each of the last two moves.

    Every step gets the same treatment, with no branch to mispredict.
    """
    side, waiting = side_at(worker, ply), worker.waiting[ply]
    far, near = (
        worker.sequels[side, 0, worker.played[ply] & _MOVE],
        worker.sequels[side, 1, worker.played[ply + 1] & _MOVE],
    )
    for rank in range(8):
        origin, allowed = square_of(mine, rank), targets[rank] & wanted
        for heading in range(4):
            step, target = 4 * rank + heading, _TARGETS[rank, origin, heading] & OFF
            merit = worker.history[side, rank, origin, heading] + far[step] + near[step]
            ranked = (merit << _STEP_BITS | step) << _MOVE_BITS | rank * 64 + target
            waiting[step] = NONE_LEFT + ((ranked - NONE_LEFT) & -((allowed >> target) & 1))
    if but & OFF != OFF:
        waiting[4 * (but >> 6) + _heading(square_of(mine, but >> 6), but & OFF)] = NONE_LEFT


@inlined
def next_quiet_move(worker: Worker, ply: int) -> tuple[int, int]:
    """Takes the best of the ranked moves that are left. Returns it and its merit, or `NONE_LEFT` twice."""
    waiting, best = worker.waiting[ply], np.int32(NONE_LEFT)
    for step in range(MOST_MOVES):
        best = max(best, waiting[step])
    if best == NONE_LEFT:
        return NONE_LEFT, NONE_LEFT
    waiting[(best >> _MOVE_BITS) & (MOST_MOVES - 1)] = NONE_LEFT
    return int(best & _MOVE), int(best >> _MOVE_BITS + _STEP_BITS)


@inlined
def nudged(known: int, change: int) -> int:
    """A running figure after a change. It never passes `_MOST_HISTORY`."""
    return known + change - known * abs(change) // _MOST_HISTORY


@inlined
def learn(worker: Worker, ply: int, mine: int, index: int, depth: int) -> None:
    """Credits the quiet move at `index`, which refuted the position, at the cost of those tried before it."""
    side, credit = side_at(worker, ply), min(160 * depth - 60, 1400)
    for tried in range(index + 1):
        move, change = worker.moves[ply, tried] & _MOVE, credit if tried == index else -credit
        rank, origin = move >> 6, square_of(mine, move >> 6)
        heading = _heading(origin, move & OFF)
        worker.history[side, rank, origin, heading] = nudged(worker.history[side, rank, origin, heading], change)
        for back in range(2):
            sequels, step = worker.sequels[side, back, worker.played[ply + back] & _MOVE], 4 * rank + heading
            sequels[step] = nudged(sequels[step], change)
