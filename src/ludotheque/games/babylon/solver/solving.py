"""The solver's Python interface: who wins a position, within a memory limit."""

from collections.abc import Iterable
from typing import Any

import numpy as np

from ludotheque import Error
from ludotheque.games.babylon.rules import Stack
from ludotheque.games.babylon.solver import MEMORY, Halted
from ludotheque.games.babylon.solver.families import families, families_bytes
from ludotheque.games.babylon.solver.proof import HALTED, PROOF, WON, copy_table, new_moves, prove
from ludotheque.kit import Catalog
from ludotheque.runtime.compiled import StopFlag

say = Catalog("ludotheque.games.babylon.solver")

_MEGABYTE = 1_000_000
_FIRST_SLOTS = 1 << 14
_FULL = 0.7


class Solver:
    """Solves positions of up to so many `tiles`, and remembers all that it has proven.

    Its tables stay within `memory` megabytes, even while they grow. `work` caps the positions that it proves.
    """

    def __init__(
        self, tiles: int, *, memory: int = MEMORY, work: int | None = None, flag: StopFlag | None = None
    ) -> None:
        self._memory, self._work = memory, work
        self._flag = np.zeros(1, np.uint8) if flag is None else flag
        self._proof: Any = np.zeros(1, PROOF)[0]
        self._table, self._moves = np.zeros(_FIRST_SLOTS, np.int64), new_moves()
        self._fixed_bytes = families_bytes(tiles) + self._moves.nbytes
        self.peak_bytes: int = self._fixed_bytes + self._table.nbytes
        if self.peak_bytes > memory * _MEGABYTE:
            raise self._too_large()
        self._families = families(tiles)

    @property
    def positions(self) -> int:
        """How many it has proven."""
        return int(self._proof["proven"])

    def wins(self, stacks: Iterable[Stack | None]) -> bool:
        """Whether the player to move wins against any defence."""
        heights: dict[str, list[int]] = {}
        for stack in filter(None, stacks):
            heights.setdefault(stack.top, []).append(stack.height)
        self._proof["positions"][0, : len(heights)] = [self._families.number(family) for family in heights.values()]
        while True:
            room = int(_FULL * len(self._table))
            self._proof["most_proven"] = min(room, self._work or room)
            result = prove(self._proof, *self._families, self._table, self._moves, self._flag, 0, len(heights))
            if result != HALTED:
                return result == WON
            if self._flag[0] or self.positions == self._work:
                raise Halted
            self._grow()

    def _grow(self) -> None:
        spare = self._memory * _MEGABYTE - self._fixed_bytes - self._table.nbytes
        factors = [factor for factor in (2, 4) if factor * self._table.nbytes <= spare]
        if not factors:
            raise self._too_large()
        try:
            larger = np.zeros(max(factors) * len(self._table), np.int64)
        except MemoryError:
            raise Error(say("machine", positions=self.positions)) from None
        copy_table(self._table, larger)
        self.peak_bytes = self._fixed_bytes + self._table.nbytes + larger.nbytes
        self._table = larger

    def _too_large(self) -> Error:
        return Error(say("memory", memory=self._memory, positions=self.positions))
