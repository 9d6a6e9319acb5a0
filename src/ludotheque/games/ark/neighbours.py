"""Which neighbours are in conflict, under the Ark's two exceptions."""

from collections.abc import Iterable
from typing import NamedTuple

from ludotheque.games.animals.cards import CROCODILE, SCORPION, SCORPION_EATER, Deck, Encounters, meetings
from ludotheque.games.ark.grid import NEIGHBOURS, PLACES, WHOLE, Grid, Layout, Pair, Swap, swapped


class Evaluation(NamedTuple):
    conflicts: list[Pair]
    truce: Pair | None
    """The Scorpion and the predator that pairs with it."""
    meal: Pair | None
    """The Crocodile and the prey that it is allowed."""


class Neighbours:
    """Finds the conflicts in the grids of one deck in one mode."""

    def __init__(self, deck: Deck, encounters: Encounters, mode: str, layout: Layout = WHOLE) -> None:
        met = meetings(deck, encounters)
        self.wins = [[meeting == "wins" for meeting in row] for row in met]
        self.foes = [
            [other != card and meeting not in ("apart", "peace") for other, meeting in enumerate(row)]
            for card, row in enumerate(met)
        ]
        """Whether one of two cards wins against the other, or they battle."""
        self.layout = layout
        self.pairs = tuple(filter(set(layout.places).issuperset, NEIGHBOURS[mode]))
        self.pairs_at = [[pair for pair in self.pairs if place in pair] for place in PLACES]
        self.beside = [[sum(pair) - place for pair in self.pairs_at[place]] for place in PLACES]
        roles = [card.role for card in deck]
        self.scorpion = roles.index(SCORPION) if SCORPION in roles else None
        self.crocodile = roles.index(CROCODILE) if CROCODILE in roles else None
        self.predators = {card for card, role in enumerate(roles) if role == SCORPION_EATER}

    def evaluate(self, grid: Grid) -> Evaluation:
        foes = self.foes
        conflicts = [pair for pair in self.pairs if foes[grid[pair[0]]][grid[pair[1]]]]
        meal = self._meal(grid)
        if meal:
            conflicts.remove(meal)
        truces = [Evaluation(self._calmed(grid, conflicts, truce), truce, meal) for truce in self._truces(grid)]
        if truces:
            return min(truces, key=lambda evaluation: len(evaluation.conflicts))
        return Evaluation(conflicts, None, meal)

    def count(self, grid: Grid) -> int:
        return len(self.evaluate(grid).conflicts)

    def best_swap(self, grid: Grid, swaps: Iterable[Swap]) -> Swap:
        """The first of these swaps that leaves fewest conflicts."""
        return min(swaps, key=lambda swap: self.count(swapped(grid, swap)))

    def lodge(self, cards: Iterable[int]) -> list[int]:
        """Animals for a small Ark, row by row: at each place, the first that has fewest foes among those beside it."""
        waiting, lodged = list(cards), dict[int, int]()
        for place in self.layout.places:
            beside = [self.foes[lodged[other]] for other in self.beside[place] if other in lodged]
            lodged[place] = min((sum(foes[card] for foes in beside), turn, card) for turn, card in enumerate(waiting))[
                2
            ]
            waiting.remove(lodged[place])
        return list(lodged.values())

    def _meal(self, grid: Grid) -> Pair | None:
        """The Crocodile is allowed one prey: on its right, or else just below it."""
        if self.crocodile is None:
            return None
        place = grid.index(self.crocodile)
        for other in self.beside[place]:
            if other > place and self.wins[self.crocodile][grid[other]]:
                return place, other
        return None

    def _truces(self, grid: Grid) -> list[Pair]:
        """The Scorpion with each of its predators that is next to it."""
        if self.scorpion is None:
            return []
        place = grid.index(self.scorpion)
        return [pair for pair in self.pairs_at[place] if grid[sum(pair) - place] in self.predators]

    def _calmed(self, grid: Grid, conflicts: list[Pair], truce: Pair) -> list[Pair]:
        """Both animals of a truce are harmless: each is in conflict only with another neighbour that beats it."""
        return [
            (first, second)
            for first, second in conflicts
            if (first not in truce or (second not in truce and self.wins[grid[second]][grid[first]]))
            and (second not in truce or self.wins[grid[first]][grid[second]])
        ]
