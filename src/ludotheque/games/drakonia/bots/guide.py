"""Drakonia for the shared tree search, which the benchmark matches against the hard bot."""

import math
from collections.abc import Sequence

from ludotheque.bots.ismcts import Guide
from ludotheque.games.drakonia.bots.levels import closing, medium, planners_for
from ludotheque.games.drakonia.rules.facts import Facts, Move
from ludotheque.games.drakonia.rules.game import Drakonia
from ludotheque.kit import Budget

MOVES_TRIED = 3
DOUBT = 1.0
"""A plan that is more than so many steps behind the best is not tried."""
LEAD = 5.0
"""A troop and hand whose value is so many steps higher are taken to win `e` times more often."""


class DrakoniaGuide(Guide):
    """The tree holds the first moves of good plans. Medium plays the round out, and troops and hands are weighed."""

    exploration = 0.1
    rules: Drakonia

    def candidates(self, facts: Facts, seat: int, moves: Sequence[Move]) -> list[Move]:
        if not seat == self.view.seat == facts.turn:
            return [self.playout(facts, seat, moves)]
        view = self.view_of(facts, seat)
        plans = planners_for(view, "hard")[seat].plans(view.seen, view.hand)
        firsts = (plan.first for plan in plans if plan.value > plans[0].value - DOUBT)
        return [first or closing(view) for first in dict.fromkeys(firsts)][:MOVES_TRIED]

    def playout(self, facts: Facts, seat: int, moves: Sequence[Move]) -> Move:
        return medium(self.view_of(facts, seat), self.rng, Budget())

    def evaluate(self, facts: Facts) -> list[float] | None:
        if (facts.round, facts.turn) < (self.view.round + 1, self.view.turn):
            return None
        evaluator, values = planners_for(self.view, "medium")[0].evaluator, []
        for seat, hand in enumerate(facts.hands):
            troop = evaluator.troop(self.rules.troop(facts.road, seat))
            cards = evaluator.hand_value(troop, tuple(held.card for held in hand), 0)
            values.append(evaluator.value(facts.road, seat) / 2 + cards)
        odds = [math.exp((value - max(values)) / LEAD) for value in values]
        return [odd / sum(odds) for odd in odds]
