"""The exact Babylon solver. Its modules load Numba, except `plain` and `peer`."""

from collections.abc import Iterable
from typing import Protocol

from ludotheque.games.babylon.rules import Stack

MEMORY = 3_500
"""The megabytes that its tables may take, unless it is told otherwise."""


class Halted(Exception):
    """The time or the work ran out before the answer was known."""


class AnySolver(Protocol):
    """The compiled solver, or the plain one."""

    @property
    def positions(self) -> int:
        """How many it has proven."""

    def wins(self, stacks: Iterable[Stack | None]) -> bool:
        """Whether the player to move wins against any defence."""
