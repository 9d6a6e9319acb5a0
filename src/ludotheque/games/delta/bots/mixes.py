"""Mixes of programmes, and how a programme does against one when there are two players."""

import random
from collections.abc import Iterable, Mapping
from typing import TypeAlias

from ludotheque.games.delta.bots.plans import Cards
from ludotheque.games.delta.bots.simulation import simulation_at
from ludotheque.games.delta.rules.actions import Layout
from ludotheque.games.delta.rules.game import Delta

Mix: TypeAlias = dict[Cards, float]
"""Programmes with their odds, the likeliest first."""

LEAST_ODDS = 0.025
KEPT, FINALISTS, ODDS_A_CUT = 0.4, 4, 0.1
"""The share of the answers that go on, down to so many, each time that they have met this much more of a mix."""


def mix_of(shares: Mapping[Cards, float], least: float = LEAST_ODDS) -> Mix:
    """Without the programmes whose odds are too slight to be worth playing out."""
    bar = min(least * sum(shares.values()), max(shares.values()) / 2)
    kept = sorted((cards for cards in shares if shares[cards] >= bar), key=shares.__getitem__, reverse=True)
    total = sum(shares[cards] for cards in kept)
    return {cards: shares[cards] / total for cards in kept}


def average(mixes: Iterable[tuple[Mix, float]], least: float = LEAST_ODDS) -> Mix:
    """Each mix comes with its weight."""
    totals: dict[Cards, float] = {}
    for mix, weight in mixes:
        for cards, odds in mix.items():
            totals[cards] = totals.get(cards, 0) + weight * odds
    return mix_of(totals, least)


def drawn_from(mix: Mix, rng: random.Random) -> Cards:
    return rng.choices(list(mix), list(mix.values()))[0]


def starting_with(mix: Mix, laid: Cards) -> Mix:
    """The programmes of a mix that are still possible. Their odds are left as they were."""
    return {cards: odds for cards, odds in mix.items() if cards[: len(laid)] == laid}


class Payoffs:
    """A seat's odds of winning after a round, for pairs of programmes. Each pair is played out once."""

    def __init__(self, rules: Delta, layout: Layout, oya: int) -> None:
        self._simulation = simulation_at(rules, layout, oya)
        self._odds: dict[tuple[Cards, Cards], list[float]] = {}

    def __len__(self) -> int:
        return len(self._odds)

    def of(self, seat: int, cards: Cards, theirs: Cards) -> float:
        pair = (theirs, cards) if seat else (cards, theirs)
        odds = self._odds.get(pair)
        if odds is None:
            odds = self._odds[pair] = self._simulation.odds(self._simulation.whole_round(pair))
        return odds[seat]

    def against(self, seat: int, cards: Cards, mix: Mix) -> float:
        return sum([odds * self.of(seat, cards, theirs) for theirs, odds in mix.items()])

    def best(self, seat: int, options: Iterable[Cards], mix: Mix) -> list[Cards]:
        """The finalists among answers to a mix, best first. Of those that do equally well, only one is given."""
        totals, met = dict.fromkeys(options, 0.0), -ODDS_A_CUT / 2
        for theirs, odds in mix.items():
            totals = {cards: total + odds * self.of(seat, cards, theirs) for cards, total in totals.items()}
            met += odds
            if met >= ODDS_A_CUT and len(totals) > FINALISTS:
                kept = sorted(totals, key=totals.__getitem__, reverse=True)[: max(FINALISTS, int(KEPT * len(totals)))]
                totals, met = {cards: totals[cards] for cards in kept}, 0
        return [cards for _, cards in sorted({total: cards for cards, total in totals.items()}.items(), reverse=True)]
