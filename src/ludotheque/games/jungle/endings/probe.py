"""Where a position's entry lies, for compiled code.

`Tables` are one array of bytes. It opens with a directory, which has four bytes for each pair of sets of animals:
where that ending's table starts, or 0. A table has an entry for each way to place the mover's animals, times each way
to place the others. An entry is `DRAW`, or one more than the plies that the game lasts when the winner hurries and the
loser holds out. The winner makes the last move, so the mover wins if the plies are odd.
"""

from typing import TypeAlias

import numba
import numpy as np
from numpy.typing import NDArray

from ludotheque.games.jungle.endings.material import GROUND
from ludotheque.games.jungle.engine.board import square_of, standing_on
from ludotheque.games.jungle.engine.network_format import OFF
from ludotheque.runtime.compiled import inlined, lowest_bit, njit

Tables: TypeAlias = NDArray[np.uint8]

TABLES = numba.uint8[::1]
"""`Tables`, in a signature."""
UNKNOWN, DRAW = -1, 0
DIRECTORY_BYTES = 4 << 16
NO_TABLES: Tables = np.zeros(DIRECTORY_BYTES, np.uint8)
"""Tables that know no position."""

SPOTS = np.array([len(squares) for squares in GROUND])
SPOT = np.array([[squares.index(at) if at in squares else -1 for at in range(OFF + 1)] for squares in GROUND], np.int8)
"""By rank and square: its number among the animal's `SPOTS`."""


@inlined
def mover_wins(entry: int) -> bool:
    return entry > DRAW and entry & 1 == 0


@inlined
def ranks_of(army: int) -> int:
    """A bit for each animal on the board."""
    return ~(standing_on(army, OFF) * 0x0102040810204080 >> 56) & 255


@inlined
def placing_of(army: int) -> tuple[int, int]:
    """An army's number among the ways to place its animals, or -1 with one in a den; and how many ways there are."""
    ranks, number, ways = ranks_of(army), 0, 1
    while ranks:
        rank = lowest_bit(ranks)
        ranks &= ranks - 1
        spot = SPOT[rank, square_of(army, rank)]
        if spot < 0:
            return -1, 0
        number += spot * ways
        ways *= SPOTS[rank]
    return number, ways


@inlined
def start_of(tables: Tables, mine: int, theirs: int) -> int:
    line, start = 4 * (ranks_of(mine) << 8 | ranks_of(theirs)), 0
    for byte in range(4):
        start |= int(tables[line + byte]) << 8 * byte
    return start


@inlined
def probe(tables: Tables, mine: int, theirs: int) -> int:
    """A position's entry. It is `UNKNOWN` if the tables lack its ending, a den is taken or a side has no animal."""
    start = start_of(tables, mine, theirs)
    if not start:
        return UNKNOWN
    row, (column, width) = placing_of(mine)[0], placing_of(theirs)
    return UNKNOWN if row < 0 or column < 0 else int(tables[start + row * width + column])


@njit(signature=numba.int64(TABLES, numba.int64, numba.int64), allocates=False)
def look_up(tables: Tables, mine: int, theirs: int) -> int:
    """`probe` for Python."""
    return probe(tables, mine, theirs)
