"""Opponent model: what a bot expects of its rivals, and so where its dragon goes."""

import math
import random
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from ludotheque.games.delta.bots.plans import WIDTH, Cards, plans
from ludotheque.games.delta.bots.routes import best_route
from ludotheque.games.delta.rules.actions import Layout
from ludotheque.games.delta.rules.facts import Programmes, Seen
from ludotheque.games.delta.rules.game import Delta
from ludotheque.games.delta.rules.pieces import Card

SPREAD = 0.25
"""A programme that costs this much more is chosen `e` times less often."""
STALE_ROUND = 3
"""After so many rounds a bot varies its programmes more, to get out of a deadlock."""
RIVAL_WEIGHT = 0.6
"""The weight of a rival's loss, against the same gain of one's own, when that rival is the only threat."""
URGENT_WEIGHT = 2.0
"""The same, when the rival can arrive in this round."""
MOST_CANDIDATES = 40
LEAD = 2.5
"""A route that costs this much less is taken to win `e` times more often."""


class Candidate(NamedTuple):
    cost: float
    cards: Cards


def weights(costs: Sequence[float], spread: float = SPREAD) -> list[float]:
    least = min(costs)
    return [math.exp((least - cost) / spread) for cost in costs]


def spread_at(seen: Seen) -> float:
    return SPREAD * min(3, max(1, seen.round / STALE_ROUND))


def drawn(choices: Sequence[Candidate], rng: random.Random, spread: float) -> Cards:
    """Good programmes are all played now and then, so that nobody can tell where to send a dragon."""
    return rng.choices(choices, weights([choice.cost for choice in choices], spread))[0].cards


def several_drawn(choices: Sequence[Candidate], rng: random.Random, spread: float) -> list[Candidate]:
    """The programmes that have any real odds, in the order in which `drawn` might pick them one after another."""
    odds = zip(weights([choice.cost for choice in choices], spread), choices, strict=True)
    return [choice for _, choice in sorted((rng.expovariate(odd), choice) for odd, choice in odds if odd > 1e-6)]


def leader(rules: Delta, layout: Layout, seat: int) -> int:
    """The rival who is nearest to arriving; among equals, the next one clockwise."""
    rivals = [(seat + offset) % rules.players for offset in range(1, rules.players)]
    return min(rivals, key=lambda rival: round(best_route(rules.actions, layout, rival).cost, 3))


@lru_cache(maxsize=512)
def candidates(rules: Delta, layout: Layout, seat: int, spent: Cards, laid: Cards, width: int) -> tuple[Candidate, ...]:
    """A seat's plans, best first, with each dragon sent at the leader and valued by what it is likely to cancel."""
    rival = leader(rules, layout, seat)
    dragon = next((card for card in laid if card in rules.dragon_against), rules.dragon_against[rival])
    stakes = [0.0] * rules.slots if spent else _stakes(rules, layout, rival)
    found = []
    for cost, cards, _ in plans(rules, layout, seat, spent, laid, width):
        stake = stakes[cards.index("dragon")] if "dragon" in cards else 0
        found.append(Candidate(cost - stake, tuple(dragon if card == "dragon" else card for card in cards)))
    return tuple(sorted(found)[:MOST_CANDIDATES])


def _stakes(rules: Delta, layout: Layout, rival: int) -> list[float]:
    """The value of cancelling each of a rival's slots, over the programmes that it would like."""
    expected = plans(rules, layout, rival, (), (), WIDTH)
    odds = weights([plan.cost for plan in expected], 2 * SPREAD)
    weight = URGENT_WEIGHT if expected[0].cost <= 0 else RIVAL_WEIGHT / (rules.players - 1)
    return [
        weight * sum(odd * plan.gains[slot] for odd, plan in zip(odds, expected, strict=True)) / sum(odds)
        for slot in range(rules.slots)
    ]


def consistent(rules: Delta, layout: Layout, seat: int, laid: Cards, width: int = WIDTH) -> list[Candidate]:
    """The candidates that start with the cards already laid, so that a bot needs no memory to finish its programme."""
    usual = [choice for choice in candidates(rules, layout, seat, (), (), width) if choice.cards[: len(laid)] == laid]
    return usual or list(candidates(rules, layout, seat, (), laid, width))


def guessed(rules: Delta, seen: Seen, seat: int, rng: random.Random) -> Programmes:
    """Full programmes for the rivals, which keep the cards that are face up. The seat's own stays as it is."""
    programmes = []
    for owner in range(rules.players):
        cards: tuple[Card, ...] = seen.known(owner)
        if owner != seat and len(cards) < rules.slots:
            waiting = seen.actor is not None and (owner - seen.oya) % rules.players > (seat - seen.oya) % rules.players
            spent = cards[: len(cards) - waiting]
            likely = candidates(rules, seen.layout, owner, spent, cards[len(spent) :], WIDTH)
            cards = spent + drawn(likely, rng, 2 * SPREAD)
        programmes.append(cards)
    return tuple(programmes)


def winning_odds(costs: Sequence[float]) -> list[float]:
    """How likely each seat is to win, by what its route costs between two rounds."""
    odds = weights(costs, LEAD)
    total = sum(odds)
    return [odd / total for odd in odds]
