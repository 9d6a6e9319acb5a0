"""The ways to finish a turn, best first.

A bot is asked afresh for each short move. It plans the rest of its turn each time, and the plan for a later move is a
part of the earlier one, found in a cache: so it is cheap, and the bot does not change its mind.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from heapq import nlargest
from typing import NamedTuple

from ludotheque.games.drakonia.bots.evaluation import WIN, Evaluator
from ludotheque.games.drakonia.components.contents import CLASSES, Card
from ludotheque.games.drakonia.rules.facts import EXCHANGE, HAND_LIMIT, Move, Play, Seen
from ludotheque.games.drakonia.rules.road import (
    Hero,
    Place,
    Road,
    able,
    candidates,
    hero_at,
    next_target,
    replaced,
    resolved,
    retreated,
)

RIVALS_TRIED = 3
"""For each line of a card, a plan tries all of its own heroes but only so many of the rivals'."""


class TurnPlan(NamedTuple):
    """A way to reach the spells: its first move, or `None` to stop here, and the road and hand that it leaves."""

    value: float
    first: Move | None
    road: Road
    hand: tuple[str, ...]
    draws: int


class Use(NamedTuple):
    """One way to play a card."""

    value: float
    actor: Place
    chosen: tuple[Place, ...]
    road: Road


class Planner:
    """Plans for one seat. It follows the `breadth` best uses of each card, and keeps the `kept` best plans."""

    def __init__(self, evaluator: Evaluator, seat: int, breadth: int, kept: int) -> None:
        self.evaluator, self.rules, self.seat = evaluator, evaluator.rules, seat
        self.breadth, self.kept = breadth, kept
        self.troop = self.rules.troops[seat]
        self.uses = lru_cache(maxsize=2_000)(self._uses)
        self._with_cards = lru_cache(maxsize=500)(self._plans_with_cards)

    def plans(self, seen: Seen, hand: tuple[str, ...]) -> list[TurnPlan]:
        """The plans from this moment, using the cards of `hand`. With the whole hand, there is at least one."""
        road = seen.road
        if seen.play:
            return self._best(self._finishing(road, hand, seen.play))
        if seen.step == "start":
            return self._best(self._openings(road, hand, seen.reserves[self.seat]))
        if seen.step == "cards":
            return self._with_cards(road, hand)
        return self._best([self._stop(road, hand), *(self._retreats(road, hand) if seen.step == "retreat" else ())])

    def _openings(self, road: Road, hand: tuple[str, ...], reserve: tuple[int, ...]) -> Iterator[TurnPlan]:
        troop = self.rules.troop(road, self.seat)
        if None in troop:
            yield from self._entries(road, hand, reserve)
        elif any(reserve):
            wounded = [place for place in self.troop if hero_at(road, place).wounded]
            if wounded:
                place = min(wounded, key=lambda place: hero_at(road, place).space)
                entries = self._entries(replaced(road, place, None), hand, reserve)
                cost = self.evaluator.weights.retirement / sum(reserve)
                yield from _begun(Move("retire", self.rules.names[place]), entries, cost)
        yield from self._card_plans(road, hand)
        yield from self._retreats(road, hand)
        if hand:
            yield self._stop(road, (), len(hand))._replace(first=EXCHANGE)
        if not any(hero and not hero.wounded for hero in troop):
            yield self._stop(road, hand)

    def _entries(self, road: Road, hand: tuple[str, ...], reserve: tuple[int, ...]) -> Iterator[TurnPlan]:
        place = road.index(None, self.troop.start)
        for klass, left in zip(CLASSES, reserve, strict=True):
            if left:
                plans = self._with_cards(replaced(road, place, Hero(klass)), hand)
                cost = self.evaluator.weights.last_priest if (klass, left) == ("priest", 1) else 0
                yield from _begun(Move("enter", klass), plans, cost)

    def _retreats(self, road: Road, hand: tuple[str, ...]) -> Iterator[TurnPlan]:
        """One hero a step back, or back to a companion; or everybody back to one space."""
        fresh = {place: hero.space for place in self.troop if (hero := road[place]) and not hero.wounded}
        spaces = sorted({hero.space for place in self.troop if (hero := road[place])})
        marches = [[place] for place in fresh]
        for space in spaces:
            steps = {place: [place] * (fresh[place] - space) for place in fresh if fresh[place] > space}
            marches += [march for march in steps.values() if len(march) > 1]
            if len(steps) > 1:
                marches.append([place for march in steps.values() for place in march])
        for march in marches:
            after = road
            for place in march:
                after = retreated(after, place)
            yield self._stop(after, hand)._replace(first=Move("retreat", self.rules.names[march[0]]))

    def _plans_with_cards(self, road: Road, hand: tuple[str, ...]) -> list[TurnPlan]:
        stop = self._stop(road, hand)
        return [stop] if abs(stop.value) > WIN / 2 else self._best([stop, *self._card_plans(road, hand)])

    def _card_plans(self, road: Road, hand: tuple[str, ...]) -> Iterator[TurnPlan]:
        for card in dict.fromkeys(hand):
            for use in self.uses(road, card)[: self.breadth]:
                yield from _begun(Move("play", card), self._with_cards(use.road, _without(hand, card)))

    def _finishing(self, road: Road, hand: tuple[str, ...], play: Play) -> Iterator[TurnPlan]:
        card, names, done = self.rules.cards[play.card], self.rules.names, len(play.chosen)
        uses = self.uses(road, card.id)
        if play.actor is not None:
            uses = [use for use in uses if use.actor == play.actor and use.chosen[:done] == play.chosen]
            uses = uses or self._ranked(road, card, [play.actor], play.chosen, len(road))
        for use in uses[: self.breadth]:
            if play.actor is None:
                move = Move("with", names[use.actor])
            else:
                move = Move(card.targets[done].effect, names[use.chosen[done]])
            yield from _begun(move, self._with_cards(use.road, _without(hand, card.id)))

    def _uses(self, road: Road, card_id: str) -> list[Use]:
        """The sensible ways to play a card, best first. There is one if the card can be played at all."""
        card = self.rules.cards[card_id]
        one_a_space = {hero_at(road, place).space: place for place in able(road, self.troop, card.klass)}
        return self._ranked(road, card, one_a_space.values(), (), RIVALS_TRIED) if one_a_space else []

    def _ranked(
        self, road: Road, card: Card, actors: Iterable[Place], chosen: tuple[Place, ...], rivals: int
    ) -> list[Use]:
        uses: dict[Road, Use] = {}
        for actor in actors:
            for targets in self._targets(road, card, hero_at(road, actor).space, chosen, rivals):
                after = resolved(road, card, targets)
                if after not in uses:
                    uses[after] = Use(self.evaluator.value(after, self.seat), actor, targets, after)
        return sorted(uses.values(), key=lambda use: -use.value)

    def _targets(
        self, road: Road, card: Card, space: int, chosen: tuple[Place, ...], rivals: int
    ) -> Iterator[tuple[Place, ...]]:
        """Helps its own heroes and hurts its rivals', and tries the opposite only where it has nothing better."""
        target = next_target(road, card.targets, space, chosen)
        if target is None:
            yield chosen
            return
        limit, kind = self.rules.limit, target.effect in ("advance", "heal", "forward")
        distinct = {(place // limit, road[place]): place for place in candidates(road, target, space, chosen)}
        own = [place for place in distinct.values() if place in self.troop]
        others = [place for place in distinct.values() if place not in self.troop]
        if len(others) > 1:
            others.sort(key=lambda place: self.evaluator.troop(self.rules.troop(road, place // limit)).value)
        tiers = [(own, limit), (others, 1)] if kind else [(others[::-1], rivals), (own, limit)]
        for places, most in tiers:
            found = 0
            for place in places:
                ways = list(self._targets(road, card, space, (*chosen, place), rivals))
                yield from ways
                found += bool(ways)
                if found == most:
                    break
            if found and card.klass != "mage":
                return

    def _stop(self, road: Road, hand: tuple[str, ...], draws: int | None = None) -> TurnPlan:
        draws = int(len(hand) < HAND_LIMIT) if draws is None else draws
        evaluator = self.evaluator
        value = evaluator.value(road, self.seat)
        if abs(value) < WIN / 2:
            value += evaluator.hand_value(evaluator.troop(self.rules.troop(road, self.seat)), hand, draws)
        return TurnPlan(value, None, road, hand, draws)

    def _best(self, plans: Iterable[TurnPlan]) -> list[TurnPlan]:
        distinct: dict[tuple[Road, tuple[str, ...]], TurnPlan] = {}
        for plan in plans:
            distinct.setdefault((plan.road, plan.hand), plan)
        return nlargest(self.kept, distinct.values(), key=lambda plan: plan.value)


def _begun(move: Move, plans: Iterable[TurnPlan], cost: float = 0) -> Iterator[TurnPlan]:
    return (TurnPlan(plan.value - cost, move, plan.road, plan.hand, plan.draws) for plan in plans)


def _without(hand: tuple[str, ...], card: str) -> tuple[str, ...]:
    index = hand.index(card)
    return hand[:index] + hand[index + 1 :]
