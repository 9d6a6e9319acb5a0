"""Mixed programmes for two players: regret matching between two pools, which grow by answers to each other's mix.

This is the double oracle method, with a local search as its oracle. Its chance comes from one seed, so the five cards
of a programme come from one mix, even if each is laid by a new bot. A rival who knew the seed could find the mix's holes.
"""

import random
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from ludotheque.games.delta.bots.opponents import SPREAD, candidates, several_drawn, weights
from ludotheque.games.delta.bots.plans import WIDTH, Cards, variants
from ludotheque.games.delta.bots.regret import regret_matching
from ludotheque.games.delta.bots.simulation import simulation_at
from ludotheque.games.delta.rules.actions import Layout
from ludotheque.games.delta.rules.game import Delta
from ludotheque.kit import Budget

Mix: TypeAlias = dict[Cards, float]
"""Programmes with their odds, the likeliest first."""

FIRST_POOL, PLANS = 4, 20
"""How many of the beam search's programmes a pool starts with, and how many are tried as its first answers."""
VARIANTS, TWICE_VARIED = 40, 0.3
"""How many variants of a seat's mix are tried as an answer, and the share of them that have two changes."""
ANSWERS = 2
"""How many of them join the pool."""
KEPT, FINALISTS, ODDS_A_CUT = 0.4, 4, 0.1
"""The share of the answers that go on, down to so many, each time that they have met this much more of the mix."""
STEPS = 8
"""Of regret matching. More would fit the rival's pool better, and do worse against the programmes that it lacks."""
LEAST_ODDS = 0.025
WORK_AN_ANSWER = 40
"""Ends the search of a position that has few different programmes."""
PLAIN_PROGRAMMES = 8


class Mixture(NamedTuple):
    own: Mix
    expected: Mix
    """The rival's."""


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


@lru_cache(maxsize=256)
def mixture_at(rules: Delta, layout: Layout, oya: int, seat: int, plain_share: float, seed: str, budget: Budget) -> Mixture:
    """For a round against a rival who plans like medium with odds of `plain_share`, and otherwise as well as it can."""
    assert budget.work is not None
    rng, payoffs, rival = random.Random(seed), Payoffs(rules, layout, oya), 1 - seat
    likely = [candidates(rules, layout, owner, (), (), WIDTH) for owner in range(2)]
    plans = [[choice.cards for choice in several_drawn(it, rng, 2 * SPREAD)[:PLANS]] for it in likely]
    pools = [it[:FIRST_POOL] for it in plans]
    costs, programmes = zip(*likely[rival][:PLAIN_PROGRAMMES], strict=True)
    plain = _mix(dict(zip(programmes, weights(costs), strict=True))) if plain_share else {}
    table: list[list[float]] = []
    found: list[Mixture] = []
    for turn in Budget(budget.seconds, max(1, budget.work // WORK_AN_ANSWER)).rounds():
        table += [[] for _ in pools[seat][len(table) :]]
        for cards, row in zip(pools[seat], table, strict=True):
            if added := pools[rival][len(row) :]:
                fixed = plain_share * payoffs.against(seat, cards, plain)
                row += [fixed + (1 - plain_share) * payoffs.of(seat, cards, theirs) for theirs in added]
        rows, columns = regret_matching(table, STEPS)
        own, theirs = _mix(dict(zip(pools[seat], rows, strict=True))), _mix(dict(zip(pools[rival], columns, strict=True)))
        found.append(Mixture(own, _average([(theirs, 1 - plain_share), (plain, plain_share)], LEAST_ODDS)))
        if len(payoffs) >= budget.work:
            break
        owner, mix, other = (rival, theirs, own) if turn % 2 else (seat, own, found[-1].expected)
        options = [*(plans[owner] if turn < 4 else ()), *_varied(rules, owner, mix, rng)]
        pools[owner] += payoffs.best(owner, [it for it in options if it not in pools[owner]], other)[:ANSWERS]
    # The later mixes together are harder to answer than the last one alone.
    later = list(enumerate(found[len(found) // 2 :], 1))
    return Mixture(*(_average([(it[side], weight) for weight, it in later], LEAST_ODDS / 4) for side in range(2)))


def drawn_from(mix: Mix, rng: random.Random) -> Cards:
    return rng.choices(list(mix), list(mix.values()))[0]


def starting_with(mix: Mix, laid: Cards) -> Mix:
    """The programmes of a mix that are still possible. Their odds are left as they were."""
    return {cards: odds for cards, odds in mix.items() if cards[: len(laid)] == laid}


def _varied(rules: Delta, seat: int, mix: Mix, rng: random.Random) -> list[Cards]:
    once = [rng.choice(variants(rules, seat, cards)) for cards in rng.choices(list(mix), k=VARIANTS)]
    return [rng.choice(variants(rules, seat, cards)) if rng.random() < TWICE_VARIED else cards for cards in once]


def _average(mixes: Iterable[tuple[Mix, float]], least: float) -> Mix:
    totals: dict[Cards, float] = {}
    for mix, weight in mixes:
        for cards, odds in mix.items():
            totals[cards] = totals.get(cards, 0) + weight * odds
    return _mix(totals, least)


def _mix(shares: Mapping[Cards, float], least: float = LEAST_ODDS) -> Mix:
    """Without the programmes whose odds are too slight to be worth playing out."""
    bar = min(least * sum(shares.values()), max(shares.values()) / 2)
    kept = sorted((cards for cards in shares if shares[cards] >= bar), key=shares.__getitem__, reverse=True)
    total = sum(shares[cards] for cards in kept)
    return {cards: shares[cards] / total for cards in kept}
