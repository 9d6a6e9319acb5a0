"""How good a quiet position is for the side to move. A cat is worth about 200."""

import numpy as np

from ludotheque.bots.compiled import inlined, njit
from ludotheque.games.jungle.engine.board import ELEPHANT, OFF, RAT, square_of
from ludotheque.games.jungle.engine.worth import FAR, TO_DEN, WORTH, from_side
from ludotheque.games.jungle.terrain import DENS, SQUARE_NAMES, TRAPS, WATER, Square, steps

_ADVANCE = (0, 110, 100, 80, 62, 48, 36, 26, 17, 10, 4)
"""By the moves left to the den."""
_BOLDNESS = (0.9, 0.3, 0.4, 0.6, 0.8, 1.2, 1.3, 1.3)
_GUARDING = (0, 30, 30, 24, 14, 0, 0, 0)
"""By rank, for each of its own traps that an animal watches from the side."""
_SWIMMING = 12
_RAT_WITH_PREY = 200
_ELEPHANT_WITHOUT_FEAR = 120
_UNOPPOSED = np.array([0, 160, 140, 100, 70, 45, 25, 12] + [0] * FAR)
"""By the moves left to the den, for an animal that is nearer to it than every enemy that could take it."""
_RUNAWAY = 900
_RUNAWAY_STEP = 45
_TEMPO = 8


def _place(rank: int, square: Square) -> int:
    distance = TO_DEN[rank][square]
    advance = _ADVANCE[distance] if distance < len(_ADVANCE) else 0
    watched = len(TRAPS[0].intersection(steps(square)))
    return WORTH[rank] + round(advance * _BOLDNESS[rank]) + _GUARDING[rank] * watched + _SWIMMING * (square in WATER)


def _way_home(rank: int, square: Square) -> int:
    return TO_DEN[rank][from_side(1, square)] if square != DENS[1] else FAR


_SQUARES = range(len(SQUARE_NAMES))
_PLACE = np.array([[_place(rank, square) for square in _SQUARES] + [0] for rank in range(8)], np.int16)
DISTANCE = np.array([[*TO_DEN[rank], FAR] for rank in range(8)], np.int8)
_HOME = np.array([[_way_home(rank, square) for square in _SQUARES] + [FAR] for rank in range(8)], np.int8)


@inlined
def _assets(mine: int, theirs: int) -> tuple[int, int]:
    """One side's score, and the moves that it needs if it has an animal that no enemy can head off."""
    score, leader, keeper = 0, FAR, FAR
    for rank in range(ELEPHANT, -1, -1):
        square = square_of(mine, rank)
        distance = DISTANCE[rank, square]
        keeper = min(keeper, _HOME[rank, square_of(theirs, rank)])
        leader = min(leader, distance)
        score += _PLACE[rank, square] + (_UNOPPOSED[distance] if distance < keeper else 0)
    if square_of(mine, RAT) != OFF and square_of(theirs, ELEPHANT) != OFF:
        score += _RAT_WITH_PREY
    if square_of(mine, ELEPHANT) != OFF and square_of(theirs, RAT) == OFF:
        score += _ELEPHANT_WITHOUT_FEAR
    return score, leader if leader + 1 < keeper else FAR


@njit(signature="int64(int64, int64)", allocates=False)
def evaluate(mine: int, theirs: int) -> int:
    my_score, my_run = _assets(mine, theirs)
    their_score, their_run = _assets(theirs, mine)
    score = my_score - their_score + _TEMPO
    if my_run < FAR and my_run <= their_run:
        score += _RUNAWAY - _RUNAWAY_STEP * my_run
    elif their_run < FAR:
        score -= _RUNAWAY - _RUNAWAY_STEP * their_run
    return score
