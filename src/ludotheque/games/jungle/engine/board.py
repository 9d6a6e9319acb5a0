"""The rules again, on bitboards, for search. A differential test holds them to `rules/game.py`.

An *army* is one integer with a byte for each rank: that animal's square as its own side sees the board, or `OFF`.
A position is two armies, `mine` for the side to move and `theirs`, so no code here knows White from Black. Bitboards
are as the side to move sees them. A move is `rank * 64 + target`. The rule set is an integer of flags, read at run
time, so that one compilation serves all twelve.
"""

from collections.abc import Iterable
from typing import Any, TypeAlias

import numpy as np

from ludotheque.games.jungle.engine.evaluation import from_side, ways
from ludotheque.games.jungle.engine.network_format import BANK_CAPTURES, ELEPHANT_TAKES_RAT, FORCED, HUNGRY, OFF
from ludotheque.games.jungle.rules import terrain
from ludotheque.games.jungle.rules.terrain import ANIMALS, DENS, SPECIES, TRAPS, Board, Move, Side, Square, jumps
from ludotheque.runtime.compiled import inlined, lowest_bit, popcount, shift_right

Targets: TypeAlias = tuple[int, int, int, int, int, int, int, int]

RAT, CAT, DOG, WOLF, PANTHER, TIGER, LION, ELEPHANT = range(8)
MOST_MOVES = 32
_EACH_BYTE = 0x0101010101010101
NOBODY = OFF * _EACH_BYTE
"""The army that has no animal left."""


def bitboard(squares: Iterable[Square]) -> int:
    return sum(1 << square for square in set(squares))


def _banks(water: Square) -> int:
    return bitboard(target for origin in range(OFF) for target, river in jumps(origin) if water in river)


_BOARD = bitboard(range(OFF))
WATER = bitboard(terrain.WATER)
MY_DEN, THEIR_DEN = (1 << den for den in DENS)
MY_TRAPS, THEIR_TRAPS = (bitboard(traps) for traps in TRAPS)
WAYS = np.array([[bitboard(ways(species, origin)) for origin in range(OFF)] + [0] for species in SPECIES])
_BANKS = np.array([_banks(square) for square in range(OFF + 1)])
"""For a rat on each square, the ends of the jumps that it blocks."""


def encode(board: Board, side: Side) -> tuple[int, int]:
    """The armies of the side to move and of the other."""

    def army(owner: Side) -> int:
        squares = (from_side(owner, board.index(animal)) if animal in board else OFF for animal in ANIMALS[owner])
        return int.from_bytes(bytes(squares), "little")

    return army(side), army(1 - side)


def encode_move(board: Board, side: Side, move: Move) -> int:
    return ANIMALS[side].index(board[move.origin]) * 64 + from_side(side, move.target)


def decode_move(board: Board, side: Side, move: int) -> Move:
    return Move(board.index(ANIMALS[side][move >> 6]), from_side(side, move & 63))


@inlined
def square_of(army: int, rank: int) -> int:
    return (army >> 8 * rank) & 63


@inlined
def turned(army: int) -> int:
    """An army's squares as the other side sees them."""
    return (126 * _EACH_BYTE - army) & NOBODY


@inlined
def occupied(army: int) -> int:
    squares = 0
    for rank in range(8):
        squares |= 1 << square_of(army, rank)
    return squares & _BOARD


@inlined
def standing_on(army: int, square: int) -> int:
    """A 1 in the byte of each animal on a square."""
    return ((64 * _EACH_BYTE - (army ^ square * _EACH_BYTE)) >> 6) & _EACH_BYTE


@inlined
def head_count(army: int) -> int:
    return 8 - popcount(standing_on(army, OFF))


@inlined
def rank_on(army: int, square: int) -> int:
    return lowest_bit(standing_on(army, square)) >> 3


@inlined
def key_of(mine: int, theirs: int) -> int:
    """A 64-bit hash of a position."""
    key = mine * 0x2545F4914F6CDD1D
    key = (key ^ shift_right(key, 32)) * 0x5851F42D4C957F2D
    key = (key ^ shift_right(key, 29) ^ theirs) * 0x2545F4914F6CDD1D
    key = (key ^ shift_right(key, 32)) * 0x5851F42D4C957F2D
    return key ^ shift_right(key, 29)


@inlined
def _leaps(rank: int, mine: int, rivals: int) -> int:
    origin = square_of(mine, rank)
    targets: int = WAYS[rank, origin]
    for banks in (_BANKS[square_of(mine, RAT)], _BANKS[square_of(rivals, RAT)]):
        targets &= ~(banks & -((banks >> origin) & 1))
    return targets


@inlined
def generate(mine: int, theirs: int, rules: int) -> tuple[Targets, int, int, int]:
    """Where each of my animals can go; the union of the legal targets; the enemy's squares; and the hunters.

    The hunters, which have prey in reach, are a mask: `mine | hunters` is my army without them. A move is legal if its
    target is both among its animal's and among the legal ones, of which a finished game has none.
    """
    rivals = turned(theirs)
    enemy = occupied(rivals)
    their_rat, their_elephant = 1 << square_of(rivals, RAT), 1 << square_of(rivals, ELEPHANT)
    unguarded = ~occupied(mine) & (~enemy | MY_TRAPS)

    swims = (WATER >> square_of(mine, RAT)) & 1
    rats_prey = their_rat if rules & BANK_CAPTURES else their_rat & (WATER if swims else ~WATER)
    rat = WAYS[RAT, square_of(mine, RAT)] & (unguarded | rats_prey | (0 if swims else their_elephant))
    prey = unguarded | their_rat | 1 << square_of(rivals, CAT)
    cat = WAYS[CAT, square_of(mine, CAT)] & prey
    prey |= 1 << square_of(rivals, DOG)
    dog = WAYS[DOG, square_of(mine, DOG)] & prey
    prey |= 1 << square_of(rivals, WOLF)
    wolf = WAYS[WOLF, square_of(mine, WOLF)] & prey
    prey |= 1 << square_of(rivals, PANTHER)
    panther = WAYS[PANTHER, square_of(mine, PANTHER)] & prey
    prey |= 1 << square_of(rivals, TIGER)
    tiger = _leaps(TIGER, mine, rivals) & prey
    prey |= 1 << square_of(rivals, LION)
    lion = _leaps(LION, mine, rivals) & prey
    prey = unguarded | (enemy if rules & ELEPHANT_TAKES_RAT else enemy & ~their_rat)
    elephant = WAYS[ELEPHANT, square_of(mine, ELEPHANT)] & prey

    targets = (rat, cat, dog, wolf, panther, tiger, lion, elephant)
    legal = rat | cat | dog | wolf | panther | tiger | lion | elephant
    hunters = 0
    if legal & enemy:
        for rank in range(8):
            hunters |= (OFF if targets[rank] & enemy else 0) << 8 * rank
        if rules & FORCED:
            legal &= enemy | THEIR_DEN
    if enemy & MY_DEN or theirs == NOBODY:
        legal = 0
    return targets, legal, enemy, hunters


@inlined
def list_moves(targets: Targets, wanted: int, moves: Any) -> int:
    """Writes the moves to the wanted squares, and returns how many there are."""
    count = 0
    for rank in range(8):
        left = targets[rank] & wanted
        while left:
            moves[count] = rank * 64 + lowest_bit(left)
            left &= left - 1
            count += 1
    return count


@inlined
def play(mine: int, theirs: int, move: int, hunters: int, rules: int) -> tuple[int, int]:
    """The position after a legal move, with the other side to move."""
    place, target = 8 * (move >> 6), move & 63
    mine = mine & ~(63 << place) | target << place
    eaten = standing_on(theirs, 62 - target) * OFF
    if rules & HUNGRY and not eaten and 1 << target != THEIR_DEN:
        mine |= hunters
    return theirs | eaten, mine
