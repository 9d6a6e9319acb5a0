"""A mix for two players: regret matching between two pools of programmes, which grow by answers to each other's mix.

This is the double oracle method, with a local search as its oracle. Its chance comes from one seed, so the five cards
of a programme come from one mix, even if each is laid by a new bot. A rival who knew the seed could exploit that mix.
"""

import random
from functools import lru_cache
from typing import NamedTuple

from ludotheque.games.delta.bots.learning import Belief, foreseen
from ludotheque.games.delta.bots.mixes import LEAST_ODDS, Mix, Payoffs, average, mix_of
from ludotheque.games.delta.bots.opponents import SPREAD, candidates, several_drawn
from ludotheque.games.delta.bots.plans import WIDTH, Cards, variants
from ludotheque.games.delta.bots.regret import regret_matching
from ludotheque.games.delta.rules.actions import Layout
from ludotheque.games.delta.rules.game import Delta
from ludotheque.kit import Budget

FIRST_POOL, PLANS = 4, 20
"""How many of the beam search's programmes a pool starts with, and how many are tried as its first answers."""
VARIANTS, TWICE_VARIED = 40, 0.3
"""How many variants of a seat's mix are tried as an answer, and the share of them that have two changes."""
ANSWERS = 2
"""How many of them join the pool."""
STEPS = 8
"""Of regret matching. More would fit the rival's pool better, but not the programmes that it lacks."""
WORK_AN_ANSWER = 40
"""The least that an answer counts for, so that the search ends where there are few programmes."""


class Equilibrium(NamedTuple):
    own: Mix
    expected: Mix
    """The rival's."""


@lru_cache(maxsize=256)
def equilibrium(
    rules: Delta, layout: Layout, oya: int, seat: int, belief: Belief, seed: str, budget: Budget
) -> Equilibrium:
    """Against a rival who keeps to its habits as often as is believed, and otherwise plays as well as it can."""
    assert budget.work is not None
    habits, share = foreseen(rules, layout, oya, 1 - seat, belief), sum(belief)
    rng, payoffs, rival = random.Random(seed), Payoffs(rules, layout, oya), 1 - seat
    likely = [candidates(rules, layout, owner, (), (), WIDTH) for owner in range(2)]
    plans = [[choice.cards for choice in several_drawn(it, rng, 2 * SPREAD)[:PLANS]] for it in likely]
    pools = [it[:FIRST_POOL] for it in plans]
    table: dict[Cards, list[float]] = {}
    found: list[Equilibrium] = []
    for turn in Budget(budget.seconds, max(1, budget.work // WORK_AN_ANSWER)).rounds():
        for cards in pools[seat]:
            row = table.setdefault(cards, [])
            if added := pools[rival][len(row) :]:
                sure = share * payoffs.against(seat, cards, habits)
                row += [sure + (1 - share) * payoffs.of(seat, cards, theirs) for theirs in added]
        rows, columns = regret_matching(list(table.values()), STEPS)
        own, theirs = mix_of(dict(zip(table, rows, strict=True))), mix_of(dict(zip(pools[rival], columns, strict=True)))
        found.append(Equilibrium(own, average([(theirs, 1 - share), (habits, share)])))
        if len(payoffs) >= budget.work:
            break
        owner, mix, other = (rival, theirs, own) if turn % 2 else (seat, own, found[-1].expected)
        options = [*(plans[owner] if turn < 4 else ()), *_varied(rules, owner, mix, rng)]
        pools[owner] += payoffs.best(owner, [it for it in options if it not in pools[owner]], other)[:ANSWERS]
    # The later mixes together are harder to answer than the last one alone.
    later = list(enumerate(found[len(found) // 2 :], 1))
    return Equilibrium(*(average([(it[side], weight) for weight, it in later], LEAST_ODDS / 4) for side in range(2)))


def _varied(rules: Delta, seat: int, mix: Mix, rng: random.Random) -> list[Cards]:
    once = [rng.choice(variants(rules, seat, cards)) for cards in rng.choices(list(mix), k=VARIANTS)]
    return [rng.choice(variants(rules, seat, cards)) if rng.random() < TWICE_VARIED else cards for cards in once]
