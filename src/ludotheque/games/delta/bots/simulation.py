"""Simulation of a round, with every card aimed along its owner's route.

Most simulations of one round differ by a card or two, so each card is carried out once from each layout and remembered.
What a card does comes from the rules. Only the order of play is repeated here, under a differential test.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import TypeAlias

from ludotheque.core.events import silently
from ludotheque.games.delta.bots.aiming import Aiming
from ludotheque.games.delta.bots.opponents import winning_odds
from ludotheque.games.delta.rules.actions import Layout
from ludotheque.games.delta.rules.facts import Programmes, Seen
from ludotheque.games.delta.rules.game import Delta
from ludotheque.games.delta.rules.pieces import ACTIONS, DOUBLE_CARDS, Card, Move

Turn: TypeAlias = tuple[int, Card, dict[Card, int]]
"""A seat, the dragon that cancels its card, and a number of its own for each action card."""

MOST_NODES = 20_000
"""A `Simulation` that remembers more starts afresh."""


class RoundNode:
    """The river between two cards."""

    __slots__ = ("after", "crossed", "layout", "odds")

    def __init__(self, layout: Layout, crossed: bool) -> None:
        self.layout, self.crossed = layout, crossed
        self.after: dict[int, RoundNode] = {}
        self.odds: list[float] | None = None


class Simulation:
    """Simulates the rest of a round from one layout, and caches the parts that simulations have in common."""

    def __init__(self, rules: Delta, layout: Layout, oya: int) -> None:
        self._rules, self._actions, self._oya = rules, rules.actions, oya
        seats = [(oya + turn) % rules.players for turn in range(rules.players)]
        self._order = [
            (seat, rules.dragon_against[seat], {card: seat * len(ACTIONS) + it for it, card in enumerate(ACTIONS)})
            for seat in seats
        ]
        self.aiming = Aiming(rules.actions, layout)
        self._opening = RoundNode(layout, False)
        self._nodes: dict[Layout, RoundNode] = {}

    def whole_round(self, programmes: Programmes) -> RoundNode:
        return self._play_on(self._opening, zip(*programmes, strict=True), self._order)

    def rest_of_round(self, programmes: Programmes, seen: Seen, move: Move) -> RoundNode:
        """From the card in play, which takes this move."""
        seat, card = seen.actor, seen.card_in_play()
        assert seat is not None and card is not None
        layout = self._actions.carry_out(self._opening.layout, seat, card, move, silently)
        node = self._carried_out(layout, seat, card, int(card in DOUBLE_CARDS and not seen.second_half))
        slot, *later = list(zip(*programmes, strict=True))[seen.slot - 1 :]
        waiting = self._order[(seat - self._oya) % self._rules.players + 1 :]
        return self._play_on(self._play_on(node, [slot], waiting), later, self._order)

    def odds(self, node: RoundNode) -> list[float]:
        """How likely each seat is to win, if the round ends there."""
        if node.odds is None:
            if node.crossed:
                node.odds = [float(it == goal) for it, goal in zip(node.layout.pawns, self._actions.goals, strict=True)]
            else:
                node.odds = winning_odds(self.aiming.costs(node.layout))
        return node.odds

    def _play_on(self, node: RoundNode, slots: Iterable[Sequence[Card]], order: list[Turn]) -> RoundNode:
        for cards in slots:
            for seat, dragon, numbers in order:
                card = cards[seat]
                if card in numbers and dragon not in cards:
                    after = node.after.get(numbers[card])
                    if after is None:
                        if node.crossed:
                            return node
                        halves = 1 + (card in DOUBLE_CARDS)
                        after = node.after[numbers[card]] = self._carried_out(node.layout, seat, card, halves)
                    node = after
        return node

    def _carried_out(self, layout: Layout, seat: int, card: Card, halves: int) -> RoundNode:
        for _ in range(halves):
            move = self.aiming.move(layout, seat, card)
            if move is None:
                layout = self._rules.fail(layout, seat, card, silently)
                break
            layout = self._actions.carry_out(layout, seat, card, move, silently)
        node = self._nodes.get(layout)
        if node is None:
            if len(self._nodes) == MOST_NODES:
                self._nodes.clear()
                self._opening.after.clear()
                self.aiming = Aiming(self._actions, self._opening.layout)
            node = self._nodes[layout] = RoundNode(layout, layout.pawns[seat] == self._actions.goals[seat])
        return node


@lru_cache(maxsize=2)
def simulation_at(rules: Delta, layout: Layout, oya: int) -> Simulation:
    """The five cards of a programme share one `Simulation`."""
    return Simulation(rules, layout, oya)
