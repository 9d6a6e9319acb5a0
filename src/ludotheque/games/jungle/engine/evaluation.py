"""Piece values and distances to the den, for the engine and the easy bot alike."""

from collections import deque

from ludotheque.games.jungle.rules.game import JUMPERS
from ludotheque.games.jungle.rules.terrain import DENS, SPECIES, SQUARE_NAMES, WATER, Side, Square, jumps, steps

VALUES = (350, 220, 280, 350, 450, 800, 950, 1000)
"""By rank. The rat is worth more than its strength: it swims, blocks jumps and hunts the elephant."""
FAR = 20
"""The distance from a square that an animal cannot stand on."""


def from_side(side: Side, square: Square) -> Square:
    """A square as a side sees it, with its own den on d1. Turning twice gives the square back."""
    return len(SQUARE_NAMES) - 1 - square if side else square


def ways(species: str, origin: Square) -> list[Square]:
    """Where a White animal can go on an empty board."""
    targets = [target for target in steps(origin) if target != DENS[0] and (target not in WATER or species == "rat")]
    return targets + [target for target, _ in jumps(origin) if species in JUMPERS]


def _distances(species: str) -> tuple[int, ...]:
    found, waiting = {DENS[1]: 0}, deque([DENS[1]])
    while waiting:
        square = waiting.popleft()
        for neighbour in ways(species, square):
            if neighbour not in found:
                found[neighbour] = found[square] + 1
                waiting.append(neighbour)
    return tuple(found.get(square, FAR) for square in range(len(SQUARE_NAMES)))


TO_DEN = tuple(_distances(species) for species in SPECIES)
"""By rank and square: the moves that a White animal needs to enter Black's den, on an empty board."""
