"""The hard bot's search: it plays the round out against guessed programmes, and keeps what wins most."""

import random
from collections.abc import Callable, Iterator, Sequence
from itertools import count
from typing import TypeVar

from ludotheque.bots.budget import Budget
from ludotheque.bots.ismcts import shares
from ludotheque.core.events import silently
from ludotheque.games.delta.aims import ranked
from ludotheque.games.delta.guesses import SPREAD, candidates, drawn, weights
from ludotheque.games.delta.pieces import SLOTS, Card, Move
from ludotheque.games.delta.plans import WIDTH
from ludotheque.games.delta.rounds import Facts, Programmes, Seen
from ludotheque.games.delta.routes import Route, best_route, kept_up
from ludotheque.games.delta.rules import Delta

T = TypeVar("T")

LEAD = 2.5
"""A route that costs this much less is taken to win `e` times more often."""
GUESSES_A_CUT = 3
"""The worse half of the options is dropped each time that all have met so many more guesses."""


def guessed(rules: Delta, seen: Seen, seat: int, rng: random.Random) -> Programmes:
    """Full programmes for the rivals, which keep the cards that are face up. The seat's own stays as it is."""
    programmes = []
    for owner in range(rules.players):
        cards: tuple[Card, ...] = seen.known(owner)
        if owner != seat and len(cards) < SLOTS:
            waiting = seen.actor is not None and (owner - seen.oya) % rules.players > (seat - seen.oya) % rules.players
            spent = cards[: len(cards) - waiting]
            likely = candidates(rules, seen.layout, owner, spent, cards[len(spent) :], WIDTH)
            cards = spent + drawn(likely, rng, 2 * SPREAD)
        programmes.append(cards)
    return tuple(programmes)


def routes_at(rules: Delta, start: Seen) -> list[Route]:
    return [best_route(rules.actions, start.layout, owner) for owner in range(rules.players)]


def aimed(rules: Delta, facts: Facts, actor: int, routes: list[Route]) -> list[Move]:
    """The actor's choices, best first. Its route is brought up to date in `routes`."""
    route = routes[actor] = kept_up(rules.actions, facts.layout, actor, routes[actor])
    rival = min((other for other in routes if other is not route), key=lambda other: other.cost)
    return ranked(rules.actions, facts.layout, facts.moves, route, rival)


def standings(rules: Delta, facts: Facts, routes: list[Route]) -> list[float]:
    """How likely each seat is to win, between two rounds."""
    if facts.outcome:
        return shares(facts.outcome, rules.players)
    costs = [kept_up(rules.actions, facts.layout, owner, route).cost for owner, route in enumerate(routes)]
    odds = weights(costs, LEAD)
    return [odd / sum(odds) for odd in odds]


def chances(rules: Delta, facts: Facts, seat: int, start: Seen) -> float:
    """How likely a seat is to win, once everyone has aimed the rest of the round along their routes."""
    routes = routes_at(rules, start)
    while (actor := facts.actor) is not None:
        facts = rules.apply(facts, actor, aimed(rules, facts, actor, routes)[0], silently)
    return standings(rules, facts, routes)[seat]


def best_of(
    options: Sequence[T], guess: Callable[[], Programmes], trial: Callable[[T, Programmes], float], budget: Budget
) -> T:
    """Successive halving. Every option meets the same guesses, and the earlier one wins a tie."""
    totals = dict.fromkeys(options, 0.0)

    def trials() -> Iterator[None]:
        for number in count(1):
            programmes, scores = guess(), {}
            for option in totals:
                yield
                scores[option] = trial(option, programmes)
            for option, score in scores.items():
                totals[option] += score
            if number % GUESSES_A_CUT == 0:
                for option in sorted(totals, key=totals.__getitem__, reverse=True)[max(2, (len(totals) + 1) // 2) :]:
                    del totals[option]

    for _ in zip(budget.rounds(), trials(), strict=False):
        pass
    return max(totals, key=totals.__getitem__)
