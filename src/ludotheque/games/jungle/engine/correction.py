"""The score of a position that is not searched: the network's, corrected by what the search has seen.

The correction history notes how far off the network has been in like positions: those with the same army of mine, or
of theirs, or with the same rats, tigers, lions and elephants.
"""

from ludotheque.games.jungle.engine.network import evaluate
from ludotheque.games.jungle.engine.network_format import OFF
from ludotheque.games.jungle.engine.ordering import nudged
from ludotheque.games.jungle.engine.scores import CONTEMPT
from ludotheque.games.jungle.engine.worker import CORRECTION_BITS, Worker, side_at
from ludotheque.runtime.compiled import inlined, shift_right

_UNITS_A_POINT = 64
_MOST_CHANGE = 2048
_PLIES_TO_FADE = 256


@inlined
def draw_score(ply: int) -> int:
    return CONTEMPT if ply & 1 else -CONTEMPT


@inlined
def _slot(key: int) -> int:
    return shift_right((key ^ key >> 31) * 0x2545F4914F6CDD1D, 64 - CORRECTION_BITS)


@inlined
def _slots(mine: int, theirs: int) -> tuple[int, int, int]:
    leaders = ((mine >> 40) << 8 | mine & OFF) << 32 | (theirs >> 40) << 8 | theirs & OFF
    return _slot(mine), _slot(theirs), _slot(leaders)


@inlined
def standing_score(worker: Worker, mine: int, theirs: int, ply: int) -> int:
    """The network's score, corrected. It fades to a draw's while no animal leaves, so the leader seeks a capture."""
    known, slots = worker.corrections[side_at(worker, ply)], _slots(mine, theirs)
    correction: int = known[0, slots[0]] + known[1, slots[1]] + known[2, slots[2]]
    score = evaluate(worker, mine, theirs, ply) + correction // _UNITS_A_POINT
    quiet: int = worker.quiet[ply]
    return score + (draw_score(ply) - score) * quiet // _PLIES_TO_FADE


@inlined
def correct(worker: Worker, mine: int, theirs: int, ply: int, error: int, depth: int) -> None:
    """Notes that a search of that depth found so much more than the standing score."""
    known, slots = worker.corrections[side_at(worker, ply)], _slots(mine, theirs)
    change = min(max(2 * error * depth, -_MOST_CHANGE), _MOST_CHANGE)
    for kind in range(3):
        known[kind, slots[kind]] = nudged(known[kind, slots[kind]], change)
