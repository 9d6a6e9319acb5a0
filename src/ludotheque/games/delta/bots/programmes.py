"""The hard bot's programme: drawn from a mix against one rival, and the winner of a race against several."""

import random

from ludotheque.games.delta.bots.equilibrium import equilibrium
from ludotheque.games.delta.bots.learning import belief_about
from ludotheque.games.delta.bots.mixes import drawn_from, starting_with
from ludotheque.games.delta.bots.opponents import SPREAD, candidates, consistent, drawn, several_drawn, spread_at
from ludotheque.games.delta.bots.plans import WIDTH
from ludotheque.games.delta.bots.search import Answer, Guess, best_programme
from ludotheque.games.delta.rules.facts import Programmes, Seen
from ludotheque.games.delta.rules.game import Delta
from ludotheque.kit import Budget
from ludotheque.kit.bots import Memory

MIXING_WORK = 8000
"""The `work` by default with two players. The first card takes it all, and the others reuse its mix."""
LEAST_TO_MIX = 500
"""With less work, the pools would be too small, and each card has a race."""
RACING_WORK = 4000
"""Divided by the square of the number of players: the `work` by default for each card, with three or more."""
HARD_WIDTH = 8


def hard_programme(rules: Delta, seen: Seen, seat: int, rng: random.Random, budget: Budget, memory: Memory) -> Answer:
    """The programme from which the hard bot lays its next card."""
    work = budget.work or (MIXING_WORK if rules.players == 2 else RACING_WORK // rules.players**2)
    budget = Budget(budget.seconds, work)
    if rules.players > 2 or work < LEAST_TO_MIX:
        plain = [candidates(rules, seen.layout, owner, (), (), WIDTH) for owner in range(rules.players)]
        return _raced(rules, seen, seat, lambda: tuple([drawn(it, rng, 2 * SPREAD) for it in plain]), rng, budget)
    belief, seed = belief_about(rules, seen, 1 - seat, memory.events), f"{memory.seed}/{seen.round}"
    own, expected = equilibrium(rules, seen.layout, seen.oya, seat, belief, seed, budget)

    def guess() -> Programmes:
        theirs = drawn_from(expected, rng)
        return (theirs, ()) if seat else ((), theirs)

    if left := starting_with(own, seen.known(seat)):
        return Answer(drawn_from(left, rng), guess)
    # Somebody else laid the first cards.
    return _raced(rules, seen, seat, guess, rng, Budget(budget.seconds, LEAST_TO_MIX))


def _raced(rules: Delta, seen: Seen, seat: int, guess: Guess, rng: random.Random, budget: Budget) -> Answer:
    choices = several_drawn(consistent(rules, seen.layout, seat, seen.known(seat), HARD_WIDTH), rng, spread_at(seen))
    return best_programme(rules, seen, seat, [choice.cards for choice in choices], guess, rng, budget)
