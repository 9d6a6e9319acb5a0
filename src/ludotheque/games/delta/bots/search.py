"""The hard bot's races: successive halving over programmes and targets, against guesses at the others' cards."""

import random
from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeAlias, TypeVar

from ludotheque.games.delta.bots.plans import Cards, variants
from ludotheque.games.delta.bots.simulation import simulation_at
from ludotheque.games.delta.rules.facts import Programmes, Seen
from ludotheque.games.delta.rules.game import Delta
from ludotheque.games.delta.rules.pieces import Move
from ludotheque.kit import Budget

T = TypeVar("T")
Guess: TypeAlias = Callable[[], Programmes]
"""Draws what the others may have laid."""

FINALISTS = 3
MOST_PLANS = 25
"""How many of the beam search's programmes enter a race."""
SIMULATIONS_A_TARGET = 12


class Answer(NamedTuple):
    """A programme, and the source of the guesses against which it was chosen."""

    cards: Cards
    guess: Guess


def best_programme(
    rules: Delta, seen: Seen, seat: int, plans: Sequence[Cards], guess: Guess, rng: random.Random, budget: Budget
) -> Answer:
    """The best answer to the guesses, among `plans` and the variants of the best of them."""
    simulation = simulation_at(rules, seen.layout, seen.oya)

    def trial(cards: Cards, others: Programmes) -> float:
        return simulation.odds(simulation.whole_round((*others[:seat], cards, *others[seat + 1 :])))[seat]

    half = Budget(budget.seconds and budget.seconds / 2, budget.work and max(1, budget.work // 2))
    best = race(plans[:MOST_PLANS], guess, trial, half)
    others = [cards for cards in variants(rules, seat, best[0], len(seen.known(seat))) if cards not in best]
    cards = race([*best, *rng.sample(others, len(others))], guess, trial, half)[0]
    return Answer(cards, guess)


def best_target(rules: Delta, seen: Seen, seat: int, targets: Sequence[Move], guess: Guess, budget: Budget) -> Move:
    simulation, most = simulation_at(rules, seen.layout, seen.oya), SIMULATIONS_A_TARGET * len(targets)
    return race(
        targets,
        guess,
        lambda move, programmes: simulation.odds(simulation.rest_of_round(programmes, seen, move))[seat],
        Budget(budget.seconds, min(budget.work or most, most)),
    )[0]


def race(options: Sequence[T], guess: Guess, trial: Callable[[T, Programmes], float], budget: Budget) -> list[T]:
    """The finalists of a successive halving, best first. All meet the same guesses, and the earlier one wins a tie.

    A trial is a unit of work, and the last options are left out if there is too little for all.
    """
    assert budget.work is not None
    totals = dict.fromkeys(options[: max(1, budget.work // 4)], 0.0)
    sizes = [len(totals)]
    while sizes[-1] > FINALISTS:
        sizes.append(max(FINALISTS, (sizes[-1] + 1) // 2))
    # How many options meet each guess.
    fields = [size for size in sizes for _ in range(budget.work // sum(sizes)) if size > 1]
    for size, _ in zip(fields, Budget(budget.seconds).rounds(), strict=False):
        field, programmes = sorted(totals, key=totals.__getitem__, reverse=True)[:size], guess()
        totals = {option: total + trial(option, programmes) for option, total in totals.items() if option in field}
    return sorted(totals, key=totals.__getitem__, reverse=True)[:FINALISTS]
