"""What the hard bot learns from its only rival's earlier rounds: which habit it has, if any.

A *plain* rival plans like medium. An *answering* one lays the best answers to a plain player.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from ludotheque import Event
from ludotheque.games.delta.bots.earlier_rounds import earlier_rounds
from ludotheque.games.delta.bots.mixes import Mix, Payoffs, average, mix_of
from ludotheque.games.delta.bots.opponents import SPREAD, candidates, weights
from ludotheque.games.delta.bots.plans import WIDTH, Cards, variants
from ludotheque.games.delta.rules.actions import Layout
from ludotheque.games.delta.rules.facts import Seen
from ludotheque.games.delta.rules.game import Delta

ROUNDS = 4
"""How many rounds are remembered."""
KINDS = (0.2, 0.9, 0.2), (0.35, 0.1, 0.7), (0.45, 0.1, 0.25)
"""For a plain rival, an answering one and any other: its odds at first, then how often it shows each habit."""
LIKELY = 0.7
"""Trust in a habit starts at these odds, since a mix that counts on one is easier to answer."""
MOST_TRUST = 0.85
"""Even against a sure habit, the rest of the mix stays on guard."""
PLAIN_PROGRAMMES, PLANS_TRIED, PLANS_VARIED, ANSWERS = 10, 20, 2, 8
ANSWER_SPREAD, NEAR_THE_BEST = 0.04, 0.08
"""In odds of winning: an answer that is this much worse is `e` times rarer, or no longer counts as an answer."""


class Belief(NamedTuple):
    """How far to count on each habit."""

    plain: float
    answering: float


def belief_about(rules: Delta, seen: Seen, rival: int, events: Sequence[Event]) -> Belief:
    """By Bayes's rule, from the rounds that the events tell."""
    odds = [prior for prior, _, _ in KINDS]
    for number, layout, programmes in islice(earlier_rounds(rules, seen, events), ROUNDS):
        shown = _habits_shown(rules, layout, rules.oya(number), rival, programmes[rival])
        for kind, (_, *rates) in enumerate(KINDS):
            for rate, showed in zip(rates, shown, strict=True):
                odds[kind] *= rate if showed else 1 - rate
    margins = (max(0, odd / sum(odds) - LIKELY) / (1 - LIKELY) for odd in odds[:2])
    return Belief(*(round(MOST_TRUST * margin, 1) for margin in margins))


def foreseen(rules: Delta, layout: Layout, oya: int, rival: int, belief: Belief) -> Mix:
    """What the rival lays if it keeps to its habits. It is empty if it has none."""
    habits = [(_plain(rules, layout, rival, SPREAD), belief.plain)] if belief.plain else []
    if belief.answering:
        values = _answers(rules, layout, oya, rival)
        odds = weights([-value for value in values.values()], ANSWER_SPREAD)
        habits.append((mix_of(dict(zip(values, odds, strict=True))), belief.answering))
    return average(habits) if habits else {}


@lru_cache(maxsize=1024)
def _habits_shown(rules: Delta, layout: Layout, oya: int, seat: int, cards: Cards) -> tuple[bool, bool]:
    best = max(_answers(rules, layout, oya, seat).values())
    value = Payoffs(rules, layout, oya).against(seat, cards, _plain(rules, layout, 1 - seat, 2 * SPREAD))
    return any(it.cards == cards for it in candidates(rules, layout, seat, (), (), WIDTH)), value > best - NEAR_THE_BEST


def _plain(rules: Delta, layout: Layout, seat: int, spread: float) -> Mix:
    costs, programmes = zip(*candidates(rules, layout, seat, (), (), WIDTH)[:PLAIN_PROGRAMMES], strict=True)
    return mix_of(dict(zip(programmes, weights(costs, spread), strict=True)))


@lru_cache(maxsize=256)
def _answers(rules: Delta, layout: Layout, oya: int, seat: int) -> dict[Cards, float]:
    """A seat's best answers to a plain player, with its odds of winning."""
    payoffs, plain = Payoffs(rules, layout, oya), _plain(rules, layout, 1 - seat, 2 * SPREAD)
    plans = [choice.cards for choice in candidates(rules, layout, seat, (), (), WIDTH)[:PLANS_TRIED]]
    values = {cards: payoffs.against(seat, cards, plain) for cards in plans}
    for plan in sorted(values, key=values.__getitem__, reverse=True)[:PLANS_VARIED]:
        for cards in payoffs.best(seat, variants(rules, seat, plan), plain):
            values[cards] = payoffs.against(seat, cards, plain)
    return {cards: values[cards] for cards in sorted(values, key=values.__getitem__, reverse=True)[:ANSWERS]}
