"""Beam search for whole programmes, which plays a bot's cards on the river as if nobody else moved."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from ludotheque.core.events import silently
from ludotheque.games.delta.bots.routes import Route, best_route, kept_up
from ludotheque.games.delta.bots.targets import ranked
from ludotheque.games.delta.rules.actions import Layout
from ludotheque.games.delta.rules.game import Delta
from ludotheque.games.delta.rules.pieces import ACTIONS, DOUBLE_CARDS, DRAGONS, PAWN_CARDS, STONE_CARDS, Card

Cards: TypeAlias = tuple[Card, ...]

WIDTH = 4
"""How many outcomes the search keeps after each card."""
MOST_ORDERS = 4
"""How many orders of the same cards it keeps for each."""
FALL = 0.6
"""Even a fall at home wastes a card."""
SUNK_PLANK = 20.0
PAWN_GONE = 0.6
"""The odds that a pawn to jump has moved on by then."""
PER_CARD_TO_SPARE = 1.0
"""For each slot that is left after the pawn arrives."""
SPARES = ("move1", "move2", "stone1", "stone2", "remove", "plank1")
"""What follows a winning card, in case a dragon cancels it."""


class Prefix(NamedTuple):
    """The start of a programme, and where it leads. `gains` is what each one took off the route's cost."""

    layout: Layout
    route: Route
    risk: float = 0
    orders: tuple[tuple[Cards, tuple[float, ...]], ...] = (((), ()),)

    @property
    def cost(self) -> float:
        return self.route.cost + self.risk


class Plan(NamedTuple):
    """Cards for the slots to fill, what the route then costs, and what each card gains."""

    cost: float
    cards: Cards
    gains: tuple[float, ...]


def after_card(rules: Delta, prefix: Prefix, seat: int, card: Card, *, halves: int = 2) -> Prefix:
    """Where a card leads if it is aimed along the route."""
    actions, (layout, route, risk, orders) = rules.actions, prefix
    if card in DRAGONS or layout.pawns[seat] == actions.goals[seat]:
        return prefix
    risk += _exposure(rules, prefix, seat, card)
    for _ in range(halves if card in DOUBLE_CARDS else 1):
        moves = actions.choices(layout, seat, card)
        if not moves:
            layout = rules.fail(layout, seat, card, silently)
            return Prefix(layout, kept_up(actions, layout, seat, route), risk + FALL, orders)
        move = ranked(actions, layout, moves, route)[0]
        if move.size and move.size < actions.river.shortest[move.target]:
            risk += SUNK_PLANK
        layout = actions.carry_out(layout, seat, card, move, silently)
        route = kept_up(actions, layout, seat, route)
    return Prefix(layout, route, risk, orders)


def _exposure(rules: Delta, prefix: Prefix, seat: int, card: Card) -> float:
    """What a card stands to lose by a fall, if the others make it impossible."""
    odds = PAWN_GONE if card == "jump" else 0
    if card in STONE_CARDS and card in rules.falling_cards:
        odds = 1 - (len(rules.river.islets) - len(prefix.layout.stones)) / (2 * rules.players)
    if odds <= 0:
        return 0
    from_home = best_route(rules.actions, rules.actions.sent_home(prefix.layout, seat), seat)
    return odds * (FALL + max(0, from_home.cost - prefix.route.cost))


@lru_cache(maxsize=512)
def plans(rules: Delta, layout: Layout, seat: int, spent: Cards, laid: Cards, width: int) -> tuple[Plan, ...]:
    """The best ways to fill the slots after `spent`, whose cards are already played, best first.

    Every plan starts with `laid`. The card `dragon` stands for any dragon, and gains nothing here.
    """
    slots, goal = rules.slots - len(spent), rules.actions.goals[seat]
    laid = tuple("dragon" if card in DRAGONS else card for card in laid)
    fixed = [card for card in laid if card != "dragon"]
    dragon_spent = not DRAGONS.isdisjoint(spent)
    found: list[Plan] = []
    prefixes = [Prefix(layout, best_route(rules.actions, layout, seat))]
    for count in range(slots + 1):
        if count == slots - 1 and not dragon_spent:
            found += _with_a_dragon(prefixes, goal, seat)
        if count == slots:
            for prefix in prefixes:
                found += [_plan(prefix, *order, prefix.layout.pawns[seat] == goal) for order in prefix.orders]
        else:
            prefixes = _longer(rules, prefixes, seat, spent, fixed[count : count + 1])[:width]
    return tuple(sorted(plan for plan in found if plan.cards[: len(laid)] == laid))


def _longer(rules: Delta, prefixes: list[Prefix], seat: int, spent: Cards, forced: list[Card]) -> list[Prefix]:
    """Each prefix with one more card, cheapest first. Orders of the same cards that lead to one layout are merged."""
    merged: dict[tuple[Layout, frozenset[Card], float], Prefix] = {}
    for prefix in prefixes:
        used = {*spent, *prefix.orders[0][0]}
        arrived = prefix.layout.pawns[seat] == rules.actions.goals[seat]
        hand = [card for card in (SPARES if arrived else ACTIONS) if card not in used]
        for card in forced or hand[: 1 if arrived else None]:
            layout, route, risk, _ = after_card(rules, prefix, seat, card)
            risk -= PER_CARD_TO_SPARE * arrived
            gain = prefix.route.cost - route.cost
            orders = tuple(((*cards, card), (*gains, gain)) for cards, gains in prefix.orders)
            key = (layout, frozenset((*used, card)), risk)
            if key in merged:
                orders = (*merged[key].orders, *orders)[:MOST_ORDERS]
            merged[key] = Prefix(layout, route, risk, orders)
    return sorted(merged.values(), key=lambda prefix: prefix.cost)


def _with_a_dragon(prefixes: list[Prefix], goal: str, seat: int) -> Iterator[Plan]:
    for prefix in prefixes:
        for cards, gains in prefix.orders:
            for slot in range(len(cards) + 1):
                longer = (*cards[:slot], "dragon", *cards[slot:]), (*gains[:slot], 0, *gains[slot:])
                yield _plan(prefix, *longer, prefix.layout.pawns[seat] == goal)


def _plan(prefix: Prefix, cards: Cards, gains: tuple[float, ...], arrives: bool) -> Plan:
    if not arrives:
        return Plan(prefix.cost, cards, gains)
    last = max(slot for slot, card in enumerate(cards) if card in PAWN_CARDS and gains[slot])
    counted = sum(card != "dragon" for card in cards[last + 1 :])
    return Plan(prefix.cost - PER_CARD_TO_SPARE * (len(cards) - last - counted), cards, gains)


@lru_cache(maxsize=1024)
def variants(rules: Delta, seat: int, cards: Cards, laid: int = 0) -> tuple[Cards, ...]:
    """The programmes that keep the first `laid` cards, and swap two others, move one or replace one."""
    found, slots = [], range(laid, rules.slots)
    for slot in slots:
        card, rest = cards[slot], cards[:slot] + cards[slot + 1 :]
        found += [(*cards[:it], card, *cards[it + 1 : slot], cards[it], *rest[slot:]) for it in range(laid, slot)]
        found += [(*rest[:it], card, *rest[it:]) for it in slots if abs(it - slot) > 1]
        found += [(*rest[:slot], other, *rest[slot:]) for other in rules.next_cards(seat, rest) if other != card]
    return tuple(found)
