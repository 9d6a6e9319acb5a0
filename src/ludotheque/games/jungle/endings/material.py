"""Which animals make an ending, and which endings are the same game."""

from collections.abc import Iterator
from itertools import combinations
from math import perm
from typing import NamedTuple

from ludotheque import Error
from ludotheque.core.sentences import quoted
from ludotheque.games.jungle.rules.game import JUMPERS
from ludotheque.games.jungle.rules.terrain import ANIMALS, DENS, SPECIES, SQUARE_NAMES, WATER, Board, Side
from ludotheque.kit import Catalog

say = Catalog("ludotheque.games.jungle.endings")

FEWEST, ALL_UP_TO, MOST = 2, 3, 4
"""Numbers of animals. Past `ALL_UP_TO`, endings are built one by one."""
_RAT, _ELEPHANT = SPECIES.index("rat"), SPECIES.index("elephant")
_OUTSIDE_DENS = tuple(square for square in range(len(SQUARE_NAMES)) if square not in DENS)
_LAND = tuple(square for square in _OUTSIDE_DENS if square not in WATER)
GROUND = tuple(_OUTSIDE_DENS if rank == _RAT else _LAND for rank in range(len(SPECIES)))
"""By rank: where an animal may stand while the game goes on."""


class Ending(NamedTuple):
    """The ranks of the side to move and of the other, weakest first. Its name has White to move: `RTle`."""

    mine: tuple[int, ...]
    theirs: tuple[int, ...]

    @classmethod
    def on(cls, board: Board, side: Side) -> "Ending":
        white, black = (tuple(rank for rank, animal in enumerate(own) if animal in board) for own in ANIMALS)
        return cls(black, white) if side else cls(white, black)

    @classmethod
    def named(cls, name: str) -> "Ending":
        ending = cls.on(name, 0)
        if ending.animals != len(name) or not all(ending):
            raise Error(say("name", value=quoted(name)))
        if ending.animals > MOST:
            raise Error(say("too_many", value=quoted(name), most=MOST))
        return ending

    def __str__(self) -> str:
        return "".join(ANIMALS[side][rank] for side, ranks in enumerate(self) for rank in ranks)

    @property
    def animals(self) -> int:
        return len(self.mine) + len(self.theirs)

    @property
    def turned(self) -> "Ending":
        """The same animals, with the other side to move."""
        return Ending(self.theirs, self.mine)

    @property
    def placements(self) -> int:
        rats = (*self.mine, *self.theirs).count(_RAT)
        others = self.animals - rats
        return perm(len(_LAND), others) * perm(len(_OUTSIDE_DENS) - others, rats)

    @property
    def pattern(self) -> tuple[object, ...]:
        """All that the rules ask about these animals. Cat against dog is the same game as wolf against panther."""

        def habits(ranks: tuple[int, ...], enemies: tuple[int, ...]) -> tuple[object, ...]:
            return tuple(
                (rank == _RAT, SPECIES[rank] in JUMPERS, rank == _ELEPHANT and _RAT in enemies) for rank in ranks
            )

        duels = tuple((mine > theirs) - (mine < theirs) for mine in self.mine for theirs in self.theirs)
        return habits(self.mine, self.theirs), habits(self.theirs, self.mine), duels


def endings_of(animals: int) -> Iterator[Ending]:
    ranks = range(len(SPECIES))
    for own in range(1, animals):
        for mine in combinations(ranks, own):
            for theirs in combinations(ranks, animals - own):
                yield Ending(mine, theirs)
