"""The compiled proof of who wins: the rules again, on families. A differential test holds them to `rules.py`.

The table is open-addressed, with one word for each position: its exact key, then a bit for whether the mover wins.
"""

from typing import Any

import numba
import numpy as np

from ludotheque.games.babylon.solver.families import HEIGHTS, PRIME, STACKS, TILES
from ludotheque.runtime.compiled import FLAG, StopFlag, inlined, lowest_bit, njit, prefetch, shift_right, stopped

LOST, WON, HALTED = 0, 1, 2
_MOST_TILES = 44
_MOST_MOVES = _MOST_TILES**2
_MOVE = np.dtype(
    [("key", np.int64), ("cost", np.int32), ("top", np.int16), ("below", np.int16), ("families", np.int32, 2)],
    align=True,
)
"""A move puts a stack of the family at place `top` on one of that at `below`, and they become `families`."""
PROOF = np.dtype(
    [
        ("proven", np.int64),
        ("most_proven", np.int64),
        ("positions", np.int32, (_MOST_TILES, _MOST_TILES)),
    ],
    align=True,
)
_NUMBER = numba.int64
_FAMILIES = (_NUMBER[:, ::1], numba.int32[:, ::1], numba.int32[:, ::1])
_TRIED = 2**31 - 1


def new_moves() -> Any:
    """Room for the moves of each ply."""
    return np.empty((_MOST_TILES, _MOST_MOVES), _MOVE)


@inlined
def _home(table: Any, key: int) -> int:
    return shift_right(key * 0x2545F4914F6CDD1D, 28) & (len(table) - 1)


@inlined
def _slot(table: Any, key: int) -> int:
    """Where a position is, or else where it would go."""
    slot = _home(table, key)
    while table[slot] and table[slot] >> 1 != key:
        slot = (slot + 1) & (len(table) - 1)
    return slot


@njit(signature="void(int64[::1], int64[::1])", allocates=False)
def copy_table(table: Any, larger: Any) -> None:
    for entry in table:
        if entry:
            larger[_slot(larger, entry >> 1)] = entry


@inlined
def _has_twin(position: Any, place: int, besides: int) -> bool:
    """Whether an earlier place holds the same family, and so has the same moves."""
    found = False
    for earlier in range(place):
        found |= earlier != besides and position[earlier] == position[place]
    return found


@inlined
def _write(move: Any, key: int, cost: int, top: int, below: int, gains: int, loses: int) -> None:
    move.key, move.cost, move.top, move.below = key, cost, top, below
    move.families[0], move.families[1] = gains, loses


@inlined
def _list_moves(traits: Any, plus: Any, minus: Any, position: Any, key: int, moves: Any) -> int:
    """Lists the moves that differ. The cheapest share the tiles most evenly among colours, then build highest."""
    count = 0
    for top in range(len(position)):
        if _has_twin(position, top, -1):
            continue
        family = position[top]
        others = key // traits[family, PRIME]

        # On a stack of the same colour.
        heights = traits[family, HEIGHTS]
        while heights:
            height = lowest_bit(heights)
            heights &= heights - 1
            rest = minus[family, height]
            partners = traits[rest, HEIGHTS] >> height << height
            while partners:
                partner = lowest_bit(partners)
                partners &= partners - 1
                gains = plus[minus[rest, partner], height + partner]
                _write(moves[count], others * traits[gains, PRIME], -height - partner, top, top, gains, gains)
                count += 1

        # On a stack of another colour and the same height.
        for below in range(len(position)):
            other = position[below]
            heights = traits[family, HEIGHTS] & traits[other, HEIGHTS]
            if below == top or not heights or _has_twin(position, below, top):
                continue
            bystanders = others // traits[other, PRIME]
            while heights:
                height = lowest_bit(heights)
                heights &= heights - 1
                gains, loses = plus[minus[family, height], 2 * height], minus[other, height]
                cost = 8 * height * (traits[family, TILES] - traits[other, TILES] + height) - 2 * height
                after = bystanders * traits[gains, PRIME] * traits[loses, PRIME]
                _write(moves[count], after, cost, top, below, gains, loses)
                count += 1
    return count


@inlined
def _play(position: Any, move: Any, after: Any) -> int:
    """Writes the position that follows, and returns how many colours it shows."""
    for place in range(len(position)):
        after[place] = position[place]
    after[move.top], after[move.below] = move.families[0], move.families[1]
    if move.families[1]:
        return len(position)
    after[move.below] = after[len(position) - 1]
    return len(position) - 1


@njit(
    signature=_NUMBER(
        numba.from_dtype(PROOF), *_FAMILIES, _NUMBER[::1], numba.from_dtype(_MOVE)[:, ::1], FLAG, _NUMBER, _NUMBER
    ),
    allocates=False,
)
def prove(
    proof: Any, traits: Any, plus: Any, minus: Any, table: Any, room: Any, flag: StopFlag, ply: int, colours: int
) -> int:
    """Whether the position at `ply` is `WON` or `LOST` for the mover; `HALTED` by the flag, or at `most_proven`."""
    position, moves = proof.positions[ply, :colours], room[ply]
    if colours == 1:
        # Every stack goes on every other, until one is left.
        return int(traits[position[0], STACKS] - 1) & 1
    key = 1
    for family in position:
        key *= traits[family, PRIME]
    known = table[_slot(table, key)]
    if known:
        return int(known & 1)
    if stopped(flag):
        return HALTED

    count = _list_moves(traits, plus, minus, position, key, moves)
    for index in range(count):
        prefetch(table, _home(table, moves[index].key))
    result, untried = LOST, count
    for index in range(count):
        known = table[_slot(table, moves[index].key)]
        if known & 1:
            moves[index].cost = _TRIED
            untried -= 1
        elif known:
            result = WON
            break

    while untried and result == LOST:
        best = 0
        for index in range(1, count):
            if moves[index].cost < moves[best].cost:
                best = index
        moves[best].cost = _TRIED
        untried -= 1
        left = _play(position, moves[best], proof.positions[ply + 1])
        reply = prove(proof, traits, plus, minus, table, room, flag, ply + 1, left)
        if reply == HALTED:
            return HALTED
        result = WON if reply == LOST else LOST

    if proof.proven >= proof.most_proven:
        return HALTED
    proof.proven += 1
    table[_slot(table, key)] = key << 1 | result
    return result
