"""The hard bot's next decision, told by the part of its evaluation that gains most from it."""

import random
from collections import Counter
from typing import cast

from ludotheque import View
from ludotheque.games.drakonia.bots.evaluation import WIN, Evaluator
from ludotheque.games.drakonia.bots.levels import hard_choice, planners_for
from ludotheque.games.drakonia.bots.planning import TurnPlan
from ludotheque.games.drakonia.components.contents import people_name, say
from ludotheque.games.drakonia.rules.facts import CONFIRM, Move, Play, Seen
from ludotheque.games.drakonia.rules.game import Drakonia
from ludotheque.games.drakonia.rules.road import Hero, Place, Road, hero_at, replaced, resolved
from ludotheque.kit import Budget, Text
from ludotheque.kit.hints import Advice, Hints

ALL_PLANS = 12
"""The work in which hard compares every plan that it keeps."""
_HELPS = ("advance", "heal", "forward")


def advise(view: View, rng: random.Random, budget: Budget) -> Advice:
    """A card is followed to its last target, since its reason is what it does."""
    assert view.seat is not None
    budget, moves, plan = budget.or_else(work=ALL_PLANS), list[Move](), None
    state, now = view.sample(rng), view
    while now.moves() != (CONFIRM,):
        move, plan = hard_choice(now, budget)
        moves.append(move)
        if move.verb != "play" and not now.play:
            return Advice(moves, _Reasons(view, plan).of_move(move))
        state = state.play(move, view.seat)
        now = state.view(view.seat)
    return Advice([*moves, CONFIRM], _Reasons(view, plan).of_card(now.play))


class _Reasons:
    """The sentences for one view, and the plan for the rest of its turn."""

    def __init__(self, view: View, plan: TurnPlan | None) -> None:
        self.seen: Seen = view.seen
        self.rules, self.seat, self.road, self.plan = cast(Drakonia, view.game.rules), view.turn, view.road, plan
        self.evaluator: Evaluator = planners_for(view, "hard")[self.seat].evaluator
        self.cards_to_play = Counter(self.seen.hand) - Counter(plan.hand if plan else self.seen.hand)

    def of_card(self, play: Play) -> Text:
        card = self.rules.cards[play.card]
        after = resolved(self.road, card, play.chosen)
        value = self.evaluator.value(after, self.seat)
        if value > WIN / 2:
            return _say("wins", "card", "castle", "shell/trophy")
        if value < -WIN / 2:
            return _say("loses", "card", "castle", "shell/warning")
        if self._wins_this_turn():
            return _say("wins_soon", "card", "castle", "shell/trophy")
        gains = {
            (target.effect, place): value - self.evaluator.value(_undone(after, self.road, place), self.seat)
            for target, place in zip(card.targets, play.chosen, strict=False)
            if (target.effect in _HELPS) == (place in self.rules.troops[self.seat])
        }
        if gains and value > self.evaluator.value(self.road, self.seat):
            effect, place = max(gains, key=gains.__getitem__)
            return self._about(place, effect, effect)
        return _say("prepares" if self.cards_to_play.total() > 1 else "next_round", card.klass, "card", "shell/wait")

    def of_move(self, move: Move) -> Text:
        match move.verb:
            case "enter":
                return self._entry(move.what)
            case "retreat":
                return self._retreat(self.rules.places[move.what])
            case "hide" | "unhide" | "retire":
                return self._about(
                    self.rules.places[move.what], move.verb, "any" if move.verb == "unhide" else move.verb
                )
            case "draw":
                return _say("draw", move.what, "draw", klass=say(f"class.{move.what}"))
            case "exchange":
                playable = any(self.rules.playable(self.road, self.seat, card) for card in self.seen.hand)
                return _say("exchange_weak" if playable else "exchange", "card", "exchange")
        return _say("end", "shell/wait")

    def _wins_this_turn(self) -> bool:
        return self.plan is not None and self.plan.value > WIN / 2

    def _entry(self, klass: str) -> Text:
        rules, weights, hero = self.rules, self.evaluator.weights, say(f"a.{klass}")
        entered = replaced(self.road, self.road.index(None, rules.troops[self.seat].start), Hero(klass))
        if self._wins_this_turn():
            return _say("wins_soon", klass, "enter", "shell/trophy")
        if any(
            rules.playable(entered, self.seat, card) and not rules.playable(self.road, self.seat, card)
            for card in self.cards_to_play
        ):
            return _say("enter.play", klass, "enter", "card", hero=hero)
        troop = rules.troop(self.road, self.seat)
        before, after = self.evaluator.troop(troop), self.evaluator.troop(rules.troop(entered, self.seat))
        kept = self.plan.hand if self.plan else ()
        has_priest = any(other and other.klass == "priest" and not other.wounded for other in troop)
        gains = {
            "points": 0.0,
            "priest": weights.healer * (klass == "priest" and not has_priest),
            "hand": weights.fit * sum(after.fits[card] - before.fits[card] for card in kept),
            "piles": weights.mobility * (max(after.piles) - max(before.piles)),
        }
        return _say(f"enter.{max(gains, key=gains.__getitem__)}", klass, "enter", "town", hero=hero)

    def _retreat(self, place: Place) -> Text:
        road = self.plan.road if self.plan else self.road
        if (hero := road[place]) is None:
            return self._about(place, "leave", "retreat")
        troop = self.rules.troop(road, self.seat)
        joins = sum(other is not None and other.space == hero.space for other in troop) > 1
        return self._about(place, "rejoin" if joins else "retreat", "retreat")

    def _about(self, place: Place, key: str, sign: str) -> Text:
        klass, people = hero_at(self.road, place).klass, self.rules.peoples[place // self.rules.limit]
        return _say(key, klass, sign, hero=say("hero", klass=say(f"class.{klass}"), people=people_name(people)))


def _undone(after: Road, before: Road, place: Place) -> Road:
    """The road after a card, had it spared one of its targets."""
    return replaced(after, place, before[place])


def _say(key: str, *pictures: str, **values: Text) -> Text:
    return say(f"hint.{key}", **values).showing(*(name if "/" in name else f"drakonia/{name}" for name in pictures))


HINTS = Hints(advise)
