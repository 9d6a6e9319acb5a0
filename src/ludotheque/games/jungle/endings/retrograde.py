"""Solving an ending backwards from its ends, with the engine's move generator.

A move is *quiet* if it stays in the ending: it neither captures, starves nor enters the den. One pass scores all the
other moves from the smaller tables, and counts the quiet ones. Then, from the shortest games up, each decided position
tells those that lead to it. A position is won by its first move to a lost one, and lost by its last move to a won one.
"""

from typing import Any

import numba
import numpy as np
from numpy.typing import NDArray

from ludotheque.games.jungle.endings.material import GROUND, Ending
from ludotheque.games.jungle.endings.probe import DRAW, TABLES, Tables, mover_wins, placing_of, probe
from ludotheque.games.jungle.engine.board import (
    MOST_MOVES,
    NOBODY,
    THEIR_DEN,
    generate,
    head_count,
    list_moves,
    occupied,
    play,
    turned,
)
from ludotheque.games.jungle.engine.network_format import HUNGRY
from ludotheque.runtime.compiled import inlined, njit, popcount

BLOCK = 64
"""Tables are padded to whole blocks, each of which is searched at once."""
_LOST_NOW, _WON_IN_ONE, _LARGEST = 1, 2, 255
_NUMBER, _NUMBERS = numba.int64, numba.int64[::1]


def solve(tables: Tables, ending: Ending, own: Tables, other: Tables, rules: int) -> None:
    """Fills the blank tables of an ending and of the same turned, which may be one. `tables` has the smaller ones."""
    armies = _armies(ending.mine), _armies(ending.theirs)
    sides = [(own, np.zeros_like(own), *armies)]
    if ending != ending.turned:
        sides.append((other, np.zeros_like(other), *armies[::-1]))
    moves = np.zeros(MOST_MOVES, np.int64)
    largest = max(_score_exits(tables, *side, rules, moves) for side in sides)
    entry = _LOST_NOW
    while entry <= largest:
        if entry == _LARGEST:
            raise OverflowError(f"{ending} lasts too long for entries of one byte")
        for side, earlier in zip(sides, sides[::-1], strict=True):
            if _tell_earlier(entry, *side, *earlier[:2], moves):
                largest = max(largest, entry + 1)
        entry += 1
    for entries, undecided, _, _ in sides:
        entries[(undecided > 0) & (entries & 1 > 0)] = DRAW


def _armies(ranks: tuple[int, ...]) -> NDArray[np.int64]:
    """Every way to place these animals, in the order of `placing_of`. Some put two on one square."""
    armies = np.array([NOBODY])
    for rank in reversed(ranks):
        armies = (armies[:, None] & ~(63 << 8 * rank) | np.array(GROUND[rank]) << 8 * rank).ravel()
    return armies


@inlined
def _better(known: int, entry: int) -> int:
    """Of two results for the mover, the quicker win or else the slower loss. `known` may be blank."""
    if mover_wins(known):
        return min(known, entry) if mover_wins(entry) else known
    return entry if mover_wins(entry) else max(known, entry)


@njit(signature=_NUMBER(TABLES, TABLES, TABLES, _NUMBERS, _NUMBERS, _NUMBER, _NUMBERS), allocates=False)
def _score_exits(tables: Tables, entries: Any, undecided: Any, rows: Any, columns: Any, rules: int, moves: Any) -> int:
    """Writes the best result of the moves that leave the ending, and returns the largest entry.

    `undecided` counts the quiet moves, and one more if there are some and another move draws.
    """
    animals, largest = head_count(rows[0]) + head_count(columns[0]), 0
    for row in range(len(rows)):
        for column in range(len(columns)):
            mine, theirs = rows[row], columns[column]
            if popcount(occupied(mine) | occupied(turned(theirs))) < animals:
                continue
            targets, legal, enemy, hunters = generate(mine, theirs, rules)
            best, quiet, draws = _WON_IN_ONE, 0, False
            if not legal & THEIR_DEN:
                best = _LOST_NOW
                exits = legal if hunters and rules & HUNGRY else legal & enemy
                for rank in range(8):
                    quiet += popcount(targets[rank] & legal & ~exits)
                for index in range(list_moves(targets, exits, moves) if exits else 0):
                    after = play(mine, theirs, moves[index], hunters, rules)
                    # Starving one's last animal loses at once, and a capture always does better.
                    if after[1] != NOBODY:
                        reply = _LOST_NOW if after[0] == NOBODY else probe(tables, after[0], after[1])
                        draws |= reply == DRAW
                        best = best if reply == DRAW else _better(best, reply + 1)
            if draws and not mover_wins(best):
                best = DRAW
            entries[row * len(columns) + column] = best
            undecided[row * len(columns) + column] = quiet + draws if quiet else 0
            largest = max(largest, best)
    return largest


@inlined
def _holds(entries: Any, block: int, entry: int) -> bool:
    found = False
    for place in range(BLOCK):
        found |= entries[np.uint64(block + place)] == np.uint8(entry)
    return found


@njit(signature=numba.boolean(_NUMBER, TABLES, TABLES, _NUMBERS, _NUMBERS, TABLES, TABLES, _NUMBERS), allocates=False)
def _tell_earlier(
    entry: int, entries: Any, undecided: Any, rows: Any, columns: Any, earlier: Any, earlier_undecided: Any, moves: Any
) -> bool:
    """Passes the result of each position with this entry back along quiet moves. Returns whether there was any.

    A step or a jump to an empty square can be made both ways, so the moves that lead here are those that lead away.
    Where they were not quiet or not legal, for a capture was due, no move is undecided.
    """
    found = False
    for block in range(0, len(entries), BLOCK):
        if not _holds(entries, block, entry):
            continue
        for place in range(block, block + BLOCK):
            if entries[place] != entry or (undecided[place] and not mover_wins(entry)):
                continue
            found = True
            row, column = divmod(np.uint32(place), np.uint32(len(columns)))
            mine, theirs = rows[row], columns[column]
            targets, _, enemy, _ = generate(theirs, mine, 0)
            for index in range(list_moves(targets, ~(enemy | THEIR_DEN), moves)):
                rank, origin = moves[index] >> 6, moves[index] & 63
                moved = theirs & ~(63 << 8 * rank) | origin << 8 * rank
                before = placing_of(moved)[0] * len(rows) + row
                left, known = earlier_undecided[before], earlier[before]
                if left and not mover_wins(entry):
                    earlier[before], earlier_undecided[before] = _better(known, entry + 1), 0
                elif left and not mover_wins(known):
                    earlier_undecided[before] = left - 1
                    if left == 1:
                        earlier[before] = max(known, entry + 1)
    return found
