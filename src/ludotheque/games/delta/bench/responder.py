"""A bot that works out a rival's likely programmes from that rival's own seat, and answers only those."""

import random
from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import Any, Protocol, cast

from ludotheque import Event, State, View
from ludotheque.games.delta.bots.levels import likely_targets
from ludotheque.games.delta.bots.mixes import Mix, Payoffs, drawn_from, starting_with
from ludotheque.games.delta.bots.opponents import candidates, guessed
from ludotheque.games.delta.bots.plans import WIDTH, Cards, variants
from ludotheque.games.delta.bots.search import best_target
from ludotheque.games.delta.bots.targets import winning
from ludotheque.games.delta.rules.facts import Programmes, Seen
from ludotheque.games.delta.rules.game import Delta
from ludotheque.games.delta.rules.notation import write_position
from ludotheque.games.delta.rules.pieces import Move
from ludotheque.kit import Budget
from ludotheque.kit.levels import ObservingBot

SCREEN, SCREENED = 6, 10
"""Variants first meet so many of the likeliest programmes, and so many of them then meet all."""


class Model(Protocol):
    """A copy of the rival, with another seed."""

    def observe(self, event: Event) -> None: ...

    def move(self, state: State, seat: int) -> Any: ...


class Hard:
    """Today's hard bot as a `Model`."""

    def __init__(self, work: int | None, seed: int) -> None:
        self._bot = ObservingBot("hard", seed, Budget(work=work))

    def observe(self, event: Event) -> None:
        self._bot.observe(event)

    def move(self, state: State, seat: int) -> Any:
        return self._bot.choose(state.view(seat))


class Responder:
    """For two players. Each round, each model lays `samples` programmes, and about `work` playouts find the answer."""

    def __init__(self, models: Sequence[Model], samples: int, work: int, seed: int) -> None:
        self._models, self._samples, self._work, self._rng = models, samples, work, random.Random(seed)
        self._expected: Mix = {}
        self._cards: Cards = ()

    def observe(self, event: Event) -> None:
        for model in self._models:
            model.observe(event)

    def choose(self, view: View) -> Move:
        rules, seen, seat = cast(Delta, view.game.rules), view.seen, view.seat
        assert seat is not None
        if seen.actor is not None:
            win, guess = winning(rules.actions, seat, view.moves()), partial(self._guess, rules, seen, seat)
            return win or best_target(rules, seen, seat, likely_targets(view), guess, Budget())
        if not seen.known(seat):
            start = view.game.position(write_position(rules.actions, seen.layout, seen.round))
            laid = Counter(_laid_by(model, start, 1 - seat) for model in self._models for _ in range(self._samples))
            self._expected = {cards: count / laid.total() for cards, count in laid.most_common()}
            self._cards = best_answer(rules, seen, seat, self._expected, self._work)
        return Move("card", self._cards[len(seen.known(seat))])

    def _guess(self, rules: Delta, seen: Seen, seat: int) -> Programmes:
        left = starting_with(self._expected, seen.known(1 - seat))
        if not left:
            return guessed(rules, seen, seat, self._rng)
        theirs = drawn_from(left, self._rng)
        return (theirs, self._cards) if seat else (self._cards, theirs)


def _laid_by(model: Model, state: State, seat: int) -> Cards:
    while seat in state.to_move:
        state = state.play(model.move(state, seat), seat)
    return cast(Cards, state.view(seat).seen.known(seat))


def best_answer(rules: Delta, seen: Seen, seat: int, mix: Mix, work: int) -> Cards:
    """A best-first search over variants, from the beam search's programmes."""
    payoffs, likeliest = Payoffs(rules, seen.layout, seen.oya), dict(list(mix.items())[:SCREEN])
    values: dict[Cards, float] = {}
    varied: set[Cards] = set()
    options = [choice.cards for choice in candidates(rules, seen.layout, seat, (), (), WIDTH)]
    while True:
        new = [cards for cards in options if cards not in values]
        for cards in sorted(new, key=lambda it: -payoffs.against(seat, it, likeliest))[:SCREENED]:
            values[cards] = payoffs.against(seat, cards, mix)
        waiting = [cards for cards in values if cards not in varied]
        if len(payoffs) >= work or not waiting:
            return max(values, key=values.__getitem__)
        varied.add(best := max(waiting, key=values.__getitem__))
        options = list(variants(rules, seat, best))
