"""Safari Rummy for the shared tree search, which the benchmark matches against the hard bot."""

import math
from collections.abc import Sequence

from ludotheque.bots.ismcts import Guide
from ludotheque.games.rummy.bots.levels import least_useful, medium
from ludotheque.games.rummy.rules.facts import Facts, Move, totals
from ludotheque.games.rummy.rules.game import Rummy
from ludotheque.kit import Budget

MOVES_TRIED = 3
LEAD = 6.0
"""A total that is lower by so many points is taken to win `e` times more often."""


class RummyGuide(Guide):
    """The tree holds medium's move and its nearest rivals. Medium plays the deal out, and the totals are weighed."""

    exploration = 0.3
    rules: Rummy

    def candidates(self, facts: Facts, seat: int, moves: Sequence[Move]) -> list[Move]:
        usual = self.playout(facts, seat, moves)
        if seat != self.view.seat:
            return [usual]
        others = least_useful(self.view_of(facts, seat), self.rng) if usual.verb == "discard" else moves
        alike = (move for move in others if (move.verb == "discard") == (usual.verb == "discard"))
        return list(dict.fromkeys((usual, *alike)))[:MOVES_TRIED]

    def playout(self, facts: Facts, seat: int, moves: Sequence[Move]) -> Move:
        return medium(self.view_of(facts, seat), self.rng, Budget())

    def evaluate(self, facts: Facts) -> list[float] | None:
        if len(facts.sheet) == len(self.view.sheet):
            return None
        points = totals(facts.sheet, self.rules.players)
        odds = [math.exp((min(points) - total) / LEAD) for total in points]
        return [odd / sum(odds) for odd in odds]
