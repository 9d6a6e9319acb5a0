"""Finding a peaceful grid, and a short way to it.

A *descent* plays, again and again, one of the swaps that look best. Each has a number, and its next swap depends on
that number and the grid alone. So what is left of a descent after its first swap is the same descent from the new
grid, and the shortest of a fixed set of descents is shorter after each of its swaps: hints need no memory.
"""

import math
import random
import zlib
from functools import cached_property, lru_cache
from itertools import accumulate
from typing import NamedTuple

from ludotheque.games.ark.grid import PLACES, WHOLE, Grid, Pair, Place, Swap, swapped
from ludotheque.games.ark.neighbours import Neighbours
from ludotheque.kit import Budget

LONGEST_DESCENT = 40
LONGEST_STALL = 8
"""A descent is given up after so many swaps without a new low in conflicts."""
SOLVER_DESCENTS = 8
TARGET_WORK = 60_000
_SLACKS = (2, 1, 3, 0, 2, 3, 1, 10)
"""How far below the best gain a descent still picks, by its number. A conflict weighs 10 to 21."""
_MOST_MENDED = 14
"""No swap ends more conflicts: four at each of its places, and those of the truce that it may make."""
_HOPELESS_SHARE = 0.2
"""If one cooling leaves more than this share of the neighbours in conflict, no peace is looked for any further."""
_HEAT, _COLD, _COOLING_STEPS = 0.6, 0.12, 15_000


class Solution(NamedTuple):
    """The best grid found, which is peaceful if it has no `conflicts`, and the swaps that lead to it."""

    grid: Grid
    conflicts: int
    swaps: list[Swap]


class Plan(NamedTuple):
    """The next swap, and how many it takes to reach peace, this one included, if a way is known."""

    swap: Swap
    to_peace: int | None


class GridSolver:
    def __init__(self, neighbours: Neighbours) -> None:
        self.neighbours, self._layout = neighbours, neighbours.layout
        self._small_target = lru_cache(maxsize=16)(self._annealed)
        # A conflict between animals with many foes weighs more, so that they are lodged while there is still room.
        foes = [sum(row) for row in neighbours.foes]
        self._weights = [
            bytes(foe * (10 + (foes[card] + foes[other]) // 10) for other, foe in enumerate(row))
            for card, row in enumerate(neighbours.foes)
        ]
        # As one integer with a byte for each card, a whole row of weights is added at once.
        self._packed = [int.from_bytes(row, "little") for row in self._weights]

    def solve(self, grid: Grid, budget: Budget) -> Solution:
        """Peace by the first descent that reaches it, or else the best grid that annealing finds within the budget."""
        descents = (self._descend(grid, number, LONGEST_DESCENT) for number in range(SOLVER_DESCENTS))
        swaps = next((swaps for swaps in descents if swaps is not None), None)
        if swaps is None:
            swaps = way(grid, self._anneal(grid, budget))
        grids = list(accumulate(swaps, swapped, initial=grid))
        # The way to an annealed grid may pass through one that is as good, and the game ends at the first peace.
        conflicts, length = min((self.neighbours.count(passed), length) for length, passed in enumerate(grids))
        return Solution(grids[length], conflicts, swaps[:length])

    def plan(self, grid: Grid, descents: int) -> Plan:
        """The next swap on a way to peace that never comes back to a grid, as long as `descents` stays the same.

        Where no descent reaches peace, it puts one more card where `target_grid` has it. That happens 59 times at most,
        and never again once a descent succeeds.
        """
        swaps = None if self._hopeless else self.shortest_descent(grid, descents)
        if swaps and len(swaps) == 1:
            return Plan(swaps[0], 1)
        if self.neighbours.count(grid) <= _MOST_MENDED:
            last = self.neighbours.best_swap(grid, self._layout.swaps)
            if not self.neighbours.count(swapped(grid, last)):
                return Plan(last, 1)
        return Plan(swaps[0], len(swaps)) if swaps else Plan(self._placing(grid), None)

    def considers(self, grid: Grid, swap: Swap) -> bool:
        """Whether `plan` might choose a swap that does not reach peace at once. It makes no descent."""
        promising = self._promising(grid, self.neighbours.evaluate(grid).conflicts, max(_SLACKS))
        return any(Swap.of(*places) == swap for places in promising) or swap == self._placing(grid)

    def _placing(self, grid: Grid) -> Swap:
        aboard = tuple(sorted(grid[place] for place in self._layout.places))
        target = self.target_grid if self._layout is WHOLE else self._small_target(aboard)
        placing = [Swap.of(place, grid.index(card)) for place, card in enumerate(target) if grid[place] != card]
        return self.neighbours.best_swap(grid, placing or self._layout.swaps)

    @cached_property
    def target_grid(self) -> Grid:
        """One grid, always the same for a deck and a mode: a peaceful one unless the search fails."""
        if self._hopeless:
            return self._brief_search.grid
        return self._anneal(self._brief_search.grid, Budget(work=TARGET_WORK - _COOLING_STEPS))

    def _annealed(self, cards: tuple[int, ...]) -> Grid:
        """What `target_grid` is to the whole Ark, for the animals of a small one."""
        return self._anneal(self._layout.grid_with(cards), Budget(work=_COOLING_STEPS))

    @property
    def doubtful(self) -> bool:
        """Whether a brief search finds no peaceful grid, which a player should know before starting."""
        return self._layout is WHOLE and self._brief_search.conflicts > 0

    @property
    def _hopeless(self) -> bool:
        return self.doubtful and self._brief_search.conflicts > _HOPELESS_SHARE * len(self.neighbours.pairs)

    @cached_property
    def _brief_search(self) -> Solution:
        return self.solve(bytes(PLACES), Budget(work=_COOLING_STEPS))

    def shortest_descent(self, grid: Grid, descents: int) -> list[Swap] | None:
        best = None
        for number in range(descents):
            swaps = self._descend(grid, number, LONGEST_DESCENT if best is None else len(best) - 1)
            best = best if swaps is None else swaps
        return best

    def _descend(self, grid: Grid, number: int, longest: int) -> list[Swap] | None:
        swaps: list[Swap] = []
        visited = set()
        fewest, fewest_at = math.inf, 0
        while conflicts := self.neighbours.evaluate(grid).conflicts:
            if len(conflicts) < fewest:
                fewest, fewest_at = len(conflicts), len(swaps)
            if len(swaps) >= min(longest, fewest_at + LONGEST_STALL) or grid in visited:
                return None
            visited.add(grid)
            promising = self._promising(grid, conflicts, _SLACKS[number % len(_SLACKS)])
            swaps.append(Swap.of(*promising[zlib.crc32(grid + str(number).encode()) % len(promising)]))
            grid = swapped(grid, swaps[-1])
        return swaps

    def _promising(self, grid: Grid, conflicts: list[Pair], slack: int) -> list[tuple[Place, Place]]:
        """The swaps of an animal in conflict that shed most weight, by an estimate that leaves out the exceptions."""
        loads = [0] * len(grid)
        for first, second in conflicts:
            weight = self._weights[grid[first]][grid[second]]
            loads[first] += weight
            loads[second] += weight
        beside, packed = self.neighbours.beside, self._packed
        costs = [sum([packed[grid[other]] for other in others]).to_bytes(len(grid), "little") for others in beside]
        places = [(place, grid[place], loads[place], costs[place]) for place in self._layout.places]
        floor, gains = -math.inf, []
        for place, card, load, cost in places:
            if load:
                found = [
                    (gain, place, other)
                    for other, other_card, other_load, other_cost in places
                    if (gain := load + other_load - cost[other_card] - other_cost[card]) >= floor
                    and (other > place or not other_load)
                    and other not in beside[place]
                ]
                if found:
                    gains += found
                    floor = max(floor, max(found)[0] - slack)
        return [(place, other) for gain, place, other in gains if gain >= floor]

    def _anneal(self, grid: Grid, budget: Budget) -> Grid:
        """Simulated annealing on the true count, for the decks that leave little room or need the exceptions."""
        rng, evaluate = random.Random(0), self.neighbours.evaluate
        conflicts = evaluate(grid).conflicts
        best, fewest = grid, len(conflicts)
        for step in budget.rounds():
            if not conflicts:
                break
            heat = _HEAT + (_COLD - _HEAT) * (step % _COOLING_STEPS) / _COOLING_STEPS
            place = rng.choice(rng.choice(conflicts) if rng.random() < 0.7 else self._layout.places)
            tried = swapped(grid, Swap.of(place, rng.choice(self._layout.places)))
            after = evaluate(tried).conflicts
            if rng.random() < math.exp((len(conflicts) - len(after)) / heat):
                grid, conflicts = tried, after
                if len(conflicts) < fewest:
                    best, fewest = grid, len(conflicts)
        return best


@lru_cache(maxsize=32)
def solver_of(neighbours: Neighbours) -> GridSolver:
    return GridSolver(neighbours)


def way(grid: Grid, goal: Grid) -> list[Swap]:
    """The fewest swaps that turn one grid into another."""
    swaps = []
    for place, card in enumerate(goal):
        if grid[place] != card:
            swaps.append(Swap.of(place, grid.index(card)))
            grid = swapped(grid, swaps[-1])
    return swaps
