"""`Batch`: a game's rules again, compiled, for many games at once. Gymnasium's `vector_env` uses it."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ludotheque.core.events import Outcome

Flags: TypeAlias = NDArray[np.bool_]
Numbers: TypeAlias = NDArray[np.int64]

IN_PLAY = -1
NO_ACTION = -1


class Batch(ABC):
    """So many games for two seats that take turns, with no chance and no secret. Each array has a row for each game.

    Actions and observations are turned to their seat, exactly as the game's `Encoder` has them for Gymnasium.
    """

    outcomes: ClassVar[Sequence[Outcome]]
    """Every way in which a game can end."""

    def __init__(self, rules: Any, size: int) -> None:
        self.turns = np.zeros(size, np.int64)
        """The seat to move."""
        self.endings = np.full(size, IN_PLAY, np.int64)
        """A place in `outcomes`, or `IN_PLAY`."""
        self.counts = np.zeros(size, np.int64)
        """How many legal actions there are: none once the game has ended."""
        self.legal = np.zeros((size, self.most_moves(rules)), np.int16)
        """Each row starts with those actions, in any order."""

    @abstractmethod
    def most_moves(self, rules: Any) -> int:
        """A number of legal moves that no position exceeds."""

    @abstractmethod
    def restart(self, games: Flags) -> None:
        """Sets these games up, and leaves the others."""

    @abstractmethod
    def play(self, actions: Numbers) -> None:
        """Plays in each game a legal action, or `NO_ACTION`. Nothing checks them."""

    @abstractmethod
    def observe(self, seats: Numbers, observations: NDArray[np.float32], again: bool) -> None:
        """Writes what a seat sees of each game in its row, which is flat.

        If `again`, the rows hold what the last call wrote, and only the changes need writing. Else they hold anything.
        """
