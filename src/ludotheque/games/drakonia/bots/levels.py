"""Three bots that keep their troop together, and arrive only to win."""

import random
from collections import Counter
from collections.abc import Callable
from functools import lru_cache, partial
from typing import cast

from ludotheque import View
from ludotheque.games.drakonia.bots.evaluation import Evaluator, Weights, weights_for
from ludotheque.games.drakonia.bots.lookahead import gain, next_round_value
from ludotheque.games.drakonia.bots.planning import Planner, TurnPlan
from ludotheque.games.drakonia.components.contents import CLASSES
from ludotheque.games.drakonia.rules.facts import END, Move, Seen
from ludotheque.games.drakonia.rules.game import Drakonia
from ludotheque.games.drakonia.rules.road import Road
from ludotheque.kit import Bots, Budget

SEARCH = {"easy": (1, 4), "medium": (2, 1), "hard": (3, 12)}
"""How many uses of a card each level follows, and how many plans it keeps."""
OVERLOOKS = 0.3
"""How often the easy bot fails to notice a card in its hand."""
MISTAKES = 0.25
"""How often it takes a lesser plan, and never one that is more than `BLUNDER` steps worse."""
BLUNDER = 2.0
IDLE_SPELLS = 0.15
"""How often it hides a hero for one round, needed or not."""


def easy(view: View, rng: random.Random, budget: Budget) -> Move:
    """Minds its own troop, overlooks cards, settles for lesser plans, and draws for any hero that it has."""
    if view.seat not in view.to_move:
        return _retirement(view)
    seen: Seen = view.seen
    planner = planners_for(view, "easy")[seen.turn]
    noticed = tuple(card for card in seen.hand if seen.play or rng.random() > OVERLOOKS)
    plans = planner.plans(seen, noticed) or planner.plans(seen, seen.hand)
    if rng.random() < MISTAKES:
        plans = [rng.choice([plan for plan in plans if plan.value > plans[0].value - BLUNDER])]
    troop = planner.rules.troop(seen.road, seen.turn)
    classes, draws = {hero.klass for hero in troop if hero and not hero.wounded}, _moves(view, "draw")
    spells = _moves(view, "unhide") or (_moves(view, "hide") if rng.random() < IDLE_SPELLS else [])
    return plans[0].first or rng.choice(spells or [move for move in draws if move.what in classes] or draws or [END])


def medium(view: View, rng: random.Random, budget: Budget) -> Move:
    """Plays the turn that leaves the best road and hand, and draws from the pile most likely to help."""
    if view.seat not in view.to_move:
        return _retirement(view)
    seen: Seen = view.seen
    return planners_for(view, "medium")[seen.turn].plans(seen, seen.hand)[0].first or closing(view)


def closing(view: View) -> Move:
    """Medium's spells and draws, once its cards are played."""
    planner = planners_for(view, "medium")[view.turn]
    return _spell(view, partial(planner.evaluator.value, seat=view.turn)) or _draw(view, planner)


def hard(view: View, rng: random.Random, budget: Budget) -> Move:
    """Compares its best turns, and its spells, by looking one round ahead. A unit of work is one turn compared."""
    if view.seat not in view.to_move:
        return _retirement(view)
    return hard_choice(view, budget)[0]


def hard_choice(view: View, budget: Budget) -> tuple[Move, TurnPlan]:
    """Hard's move on its own turn, and the plan that it follows."""
    seen: Seen = view.seen
    planners = planners_for(view, "hard")
    planner = planners[seen.turn]
    classes = tuple(tuple(back.klass for back in hand) for hand in seen.backs)
    ahead = partial(next_round_value, planners, seen.turn, classes)
    plans = planner.plans(seen, seen.hand)
    plan = plans[0]
    if seen.round < planner.rules.rounds and any(other.first != plan.first for other in plans):
        tried = zip(plans, budget.or_else(seconds=0.7).rounds(), strict=False)
        plan = max((plan for plan, _ in tried), key=lambda plan: plan.value + ahead(plan.road, plan.hand, plan.draws))

    def value(road: Road) -> float:
        return planner.evaluator.value(road, seen.turn) + ahead(road, plan.hand, plan.draws)

    return plan.first or _spell(view, value) or _draw(view, planner), plan


def _spell(view: View, value: Callable[[Road], float]) -> Move | None:
    """The change of spell that most improves the road, if one does."""
    rules, road = cast(Drakonia, view.game.rules), view.road
    values = {move: value(rules.spell(road, move)[1]) for move in _moves(view, "hide", "unhide")}
    best = max(values, key=values.__getitem__, default=None)
    return best if best and values[best] > value(road) + 1e-6 else None


def _draw(view: View, planner: Planner) -> Move:
    """The pile whose remaining cards promise most, with a liking for a varied hand."""
    seen: Seen = view.seen
    fits = planner.evaluator.troop(planner.rules.troop(seen.road, seen.turn)).fits

    def promise(move: Move) -> float:
        pile = CLASSES.index(move.what)
        unseen = [card for back, card in seen.unseen if back == (move.what, seen.shuffles[pile])]
        cards = Counter(unseen if seen.pile_sizes[pile] else seen.discards[pile])
        steps = sum(copies * (gain(planner, seen.road, card) + fits[card]) for card, copies in cards.items())
        held = sum(back.klass == move.what for back in seen.backs[seen.turn])
        return (steps / cards.total() + 0.1) * 0.85**held

    return max(_moves(view, "draw"), key=promise, default=END)


def _retirement(view: View) -> Move:
    """A bot that is asked out of turn can only retire a hero, and gives up the hindmost."""
    places = cast(Drakonia, view.game.rules).places
    return min(_moves(view, "retire"), key=lambda move: view.road[places[move.what]].space)


def _moves(view: View, *verbs: str) -> list[Move]:
    return [move for move in view.moves() if move.verb in verbs]


def planners_for(view: View, level: str) -> tuple[Planner, ...]:
    rules = cast(Drakonia, view.game.rules)
    weights = weights_for(view.round, rules.rounds)
    if level == "easy":
        weights = weights._replace(rivalry=0.05, card=weights.card / 3)
    return _shared_planners(rules, weights, *SEARCH[level])


@lru_cache(maxsize=6)
def _shared_planners(rules: Drakonia, weights: Weights, breadth: int, kept: int) -> tuple[Planner, ...]:
    evaluator = Evaluator(rules, weights)
    return tuple(Planner(evaluator, seat, breadth, kept) for seat in range(rules.players))


def _decision(view: View) -> object:
    """The same from a card to its last target, since the road changes only once the card is confirmed."""
    return view.round, view.road, view.seen.discards


BLENDS = {"beginner": 0.88, "easy+1": 0.2, "easy+2": 0.52}
BOTS = Bots(easy, medium, hard, blends=BLENDS, decision=_decision)
