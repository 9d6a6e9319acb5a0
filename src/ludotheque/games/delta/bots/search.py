"""The hard bot's search: successive halving over programmes and targets, against guesses at the others' cards."""

import random
from collections.abc import Callable, Iterator, Sequence
from itertools import combinations
from typing import NamedTuple, TypeVar

from ludotheque.games.delta.bots.opponents import SPREAD, candidates, drawn, guessed, leader, several_drawn
from ludotheque.games.delta.bots.plans import WIDTH, Cards
from ludotheque.games.delta.bots.simulation import simulation_at
from ludotheque.games.delta.rules.facts import Programmes, Seen
from ludotheque.games.delta.rules.game import Delta
from ludotheque.games.delta.rules.pieces import Move
from ludotheque.kit import Budget

T = TypeVar("T")

FINALISTS = 3
MOST_PLANS = 25
"""How many of the beam search's programmes enter a race."""
RIVAL_ANSWERS, RIVAL_SHARE = 2, 0.22
"""How many programmes the bot works out in its leading rival's place, and what each takes of its budget."""
LEAST_FOR_RIVAL = 600
"""With less work than this, all of it goes to the bot's own programme."""
RIVAL_SEARCHES = 0.3
"""How often the leading rival is supposed to search too. A higher guess loses ground against plainer players."""
SIMULATIONS_A_TARGET = 12


class Answer(NamedTuple):
    """A programme, and the guesses at everyone's cards against which it did best."""

    cards: Cards
    guesses: list[Programmes]


def best_programme(
    rules: Delta, seen: Seen, seat: int, plans: Sequence[Cards], rng: random.Random, budget: Budget
) -> Answer:
    """The best answer, among `plans` and their variants, to plain rivals and to one that has such answers too."""
    layout, rival = seen.layout, leader(rules, seen.layout, seat)
    simulation, searched = simulation_at(rules, layout), list[Cards]()
    plain = [candidates(rules, layout, owner, (), (), WIDTH) for owner in range(rules.players)]

    def guess() -> Programmes:
        return tuple(
            rng.choice(searched)
            if owner == rival and searched and rng.random() < RIVAL_SEARCHES
            else drawn(it, rng, 2 * SPREAD)
            for owner, it in enumerate(plain)
        )

    def answer(owner: int, options: Sequence[Cards], laid: int, share: float) -> Answer:
        met: list[Programmes] = []

        def noted() -> Programmes:
            met.append(guess())
            return met[-1]

        def trial(cards: Cards, others: Programmes) -> float:
            end = simulation.whole_round((*others[:owner], cards, *others[owner + 1 :]), seen.oya)
            return simulation.odds(end)[owner]

        half = _part(budget, share / 2)
        best = race(options[:MOST_PLANS], noted, trial, half)
        others = [cards for cards in variants(rules, owner, best[0], laid) if cards not in best]
        cards = race([*best, *rng.sample(others, len(others))], noted, trial, half)[0]
        return Answer(cards, met or [guess()])

    for _ in range(RIVAL_ANSWERS if (budget.work or 0) >= LEAST_FOR_RIVAL else 0):
        theirs = [choice.cards for choice in several_drawn(plain[rival], rng, SPREAD)]
        searched.append(answer(rival, theirs, 0, RIVAL_SHARE).cards)
    return answer(seat, plans, len(seen.known(seat)), 1 - RIVAL_SHARE * len(searched))


def best_target(
    rules: Delta, seen: Seen, seat: int, targets: Sequence[Move], rng: random.Random, budget: Budget
) -> Move:
    simulation, most = simulation_at(rules, seen.layout), SIMULATIONS_A_TARGET * len(targets)
    return race(
        targets,
        lambda: guessed(rules, seen, seat, rng),
        lambda move, programmes: simulation.odds(simulation.rest_of_round(programmes, seen, move))[seat],
        Budget(budget.seconds, min(budget.work or most, most)),
    )[0]


def variants(rules: Delta, seat: int, cards: Cards, laid: int) -> Iterator[Cards]:
    """The programmes that keep the first `laid` cards, and swap two others or replace one."""
    for one, other in combinations(range(laid, rules.slots), 2):
        yield (*cards[:one], cards[other], *cards[one + 1 : other], cards[one], *cards[other + 1 :])
    for slot in range(laid, rules.slots):
        before, after = cards[:slot], cards[slot + 1 :]
        yield from ((*before, card, *after) for card in rules.next_cards(seat, before + after) if card != cards[slot])


def race(
    options: Sequence[T], guess: Callable[[], Programmes], trial: Callable[[T, Programmes], float], budget: Budget
) -> list[T]:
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


def _part(budget: Budget, share: float) -> Budget:
    return Budget(budget.seconds and budget.seconds * share, budget.work and max(1, int(budget.work * share)))
