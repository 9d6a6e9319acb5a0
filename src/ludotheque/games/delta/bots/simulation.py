"""Simulation of a round, with every card aimed along its owner's route.

Most simulations of one round differ by a card or two, so each card is carried out once from each node and remembered.
What a card does comes from the rules. Only the order of play is repeated here, under a differential test.
"""

from functools import lru_cache

from ludotheque.core.events import silently
from ludotheque.games.delta.bots.opponents import standings
from ludotheque.games.delta.bots.routes import Route, routes_at
from ludotheque.games.delta.bots.targets import aimed
from ludotheque.games.delta.rules.actions import Layout
from ludotheque.games.delta.rules.facts import Programmes, Seen
from ludotheque.games.delta.rules.game import Delta
from ludotheque.games.delta.rules.pieces import DOUBLE_CARDS, DRAGONS, Card, Move

MOST_NODES = 20_000
"""A `Simulation` that remembers more starts afresh."""


class RoundNode:
    """The river between two cards, with the route that each seat has in mind."""

    __slots__ = ("after", "layout", "odds", "routes")

    def __init__(self, layout: Layout, routes: tuple[Route, ...]) -> None:
        self.layout, self.routes = layout, routes
        self.after: dict[tuple[int, Card], RoundNode] = {}
        self.odds: list[float] | None = None


class Simulation:
    """Simulates rounds from one layout, and caches their common parts."""

    def __init__(self, rules: Delta, layout: Layout) -> None:
        self._rules, self._actions = rules, rules.actions
        self._opening = RoundNode(layout, tuple(routes_at(rules.actions, layout)))
        self._nodes: dict[tuple[Layout, tuple[Route, ...]], RoundNode] = {}

    def whole_round(self, programmes: Programmes, oya: int) -> RoundNode:
        return self._play_on(self._opening, programmes, oya, 0)

    def rest_of_round(self, programmes: Programmes, seen: Seen, move: Move) -> RoundNode:
        """From the card in play, which takes this move."""
        seat, card, players = seen.actor, seen.card_in_play(), self._rules.players
        assert seat is not None and card is not None
        layout = self._actions.carry_out(self._opening.layout, seat, card, move, silently)
        halves = int(card in DOUBLE_CARDS and not seen.second_half)
        node = self._carried_out(layout, self._opening.routes, seat, card, halves)
        return self._play_on(node, programmes, seen.oya, (seen.slot - 1) * players + (seat - seen.oya) % players + 1)

    def odds(self, node: RoundNode) -> list[float]:
        if node.odds is None:
            node.odds = standings(self._rules, node.layout, node.routes)
        return node.odds

    def _play_on(self, node: RoundNode, programmes: Programmes, oya: int, played: int) -> RoundNode:
        players, goals, cancelled = self._rules.players, self._actions.goals, self._rules.cancelled
        slots = list(zip(*programmes, strict=True))
        last = (oya + played - 1) % players
        for turn in range(played, len(slots) * players):
            if node.layout.pawns[last] == goals[last]:
                break
            seat, cards = (oya + turn) % players, slots[turn // players]
            card = cards[seat]
            if card in DRAGONS or cancelled(cards, seat):
                continue
            if (seat, card) not in node.after:
                halves = 1 + (card in DOUBLE_CARDS)
                node.after[seat, card] = self._carried_out(node.layout, node.routes, seat, card, halves)
            node, last = node.after[seat, card], seat
        return node

    def _carried_out(self, layout: Layout, routes: tuple[Route, ...], seat: int, card: Card, halves: int) -> RoundNode:
        actions, kept = self._actions, list(routes)
        for _ in range(halves):
            moves = actions.choices(layout, seat, card)
            if not moves:
                layout = self._rules.fail(layout, seat, card, silently)
                break
            move = moves[0] if len(moves) == 1 else aimed(actions, layout, moves, seat, kept)[0]
            layout = actions.carry_out(layout, seat, card, move, silently)
        if len(self._nodes) == MOST_NODES:
            self._nodes.clear()
            self._opening.after.clear()
        key = layout, tuple(kept)
        return self._nodes.get(key) or self._nodes.setdefault(key, RoundNode(*key))


@lru_cache(maxsize=2)
def simulation_at(rules: Delta, layout: Layout) -> Simulation:
    """The five cards of a programme share one `Simulation`."""
    return Simulation(rules, layout)
