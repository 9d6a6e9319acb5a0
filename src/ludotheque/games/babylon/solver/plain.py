"""The solver in plain Python, over the plain rules, for when the compiled one is not there."""

import random
from collections.abc import Iterable

from ludotheque.games.babylon.lookahead import Shape, branches, shape
from ludotheque.games.babylon.rules import Babylon, Facts, Seen, Stack
from ludotheque.games.babylon.solver import Halted
from ludotheque.kit import Budget


class PlainSolver:
    """Solves positions within one budget, whose `work` is a position, and remembers all that it has proven."""

    def __init__(self, rules: Babylon, budget: Budget) -> None:
        self._rules, self._rounds, self._rng = rules, budget.rounds(), random.Random(0)
        self._known: dict[Shape, bool] = {}

    @property
    def positions(self) -> int:
        return len(self._known)

    def wins(self, stacks: Iterable[Stack | None]) -> bool:
        return self._wins(self._rules.sample(Seen(tuple(stacks), 0), None, self._rng))

    def _wins(self, facts: Facts) -> bool:
        key = shape(facts)
        if key not in self._known:
            if next(self._rounds, None) is None:
                raise Halted
            # A move that is known to win comes first, then those that leave the fewest replies.
            following = sorted(
                (branch.after for branch in branches(self._rules, facts)),
                key=lambda after: (self._known.get(shape(after), True), len(after.moves)),
            )
            self._known[key] = not all(map(self._wins, following))
        return self._known[key]
