"""Dragon Delta for the shared tree search, which the benchmark matches against the hard bot."""

from collections.abc import Sequence

from ludotheque.bots.ismcts import Guide
from ludotheque.games.delta.bots.levels import likely_targets
from ludotheque.games.delta.bots.opponents import (
    Candidate,
    consistent,
    drawn,
    guessed,
    several_drawn,
    spread_at,
    winning_odds,
)
from ludotheque.games.delta.bots.programmes import HARD_WIDTH
from ludotheque.games.delta.bots.routes import kept_up, routes_at
from ludotheque.games.delta.bots.targets import aimed
from ludotheque.games.delta.rules.facts import Facts
from ludotheque.games.delta.rules.game import Delta
from ludotheque.games.delta.rules.pieces import Move

CARDS_TRIED = 4
TARGETS_TRIED = 2
"""Below the root, where medium's whole comparison would cost too much."""


class DeltaGuide(Guide):
    """Rivals hold likely programmes, cards are aimed along routes, and routes are priced when the round ends."""

    exploration = 0.25
    rules: Delta

    def sample(self) -> Facts:
        seen, seat = self.view.seen, self.view.seat
        assert seat is not None
        self._routes = routes_at(self.rules.actions, seen.layout)
        self._start = self.rules.supposing(seen, guessed(self.rules, seen, seat, self.rng))
        return self._start

    def candidates(self, facts: Facts, seat: int, moves: Sequence[Move]) -> list[Move]:
        if facts.actor is None:
            choices = several_drawn(self._programmes(facts, seat), self.rng, spread_at(self.view.seen))
            cards = dict.fromkeys(choice.cards[len(facts.programmes[seat])] for choice in choices)
            return [Move("card", card) for card in cards][:CARDS_TRIED]
        if facts is self._start:
            return likely_targets(self.view)
        return aimed(self.rules.actions, facts.layout, moves, seat, self._routes)[:TARGETS_TRIED]

    def playout(self, facts: Facts, seat: int, moves: Sequence[Move]) -> Move:
        if facts.actor is None:
            cards = drawn(self._programmes(facts, seat), self.rng, spread_at(self.view.seen))
            return Move("card", cards[len(facts.programmes[seat])])
        return aimed(self.rules.actions, facts.layout, moves, seat, self._routes)[0]

    def evaluate(self, facts: Facts) -> list[float] | None:
        if facts.round == self.view.round:
            return None
        costs = [kept_up(self.rules.actions, facts.layout, *route).cost for route in enumerate(self._routes)]
        return winning_odds(costs)

    def _programmes(self, facts: Facts, seat: int) -> list[Candidate]:
        return consistent(self.rules, facts.layout, seat, facts.programmes[seat], HARD_WIDTH)
