"""Evaluation of a road, in steps: one step is one hero advancing one space."""

from functools import lru_cache
from typing import NamedTuple

from ludotheque.games.drakonia.components.contents import CLASSES, Card
from ludotheque.games.drakonia.rules.game import Drakonia
from ludotheque.games.drakonia.rules.road import TOWN, Hero, Road, able, completions, score

WIN = 1e6
HURRY_ROUND = 28
"""The round after which bots begin to hurry."""


class Weights(NamedTuple):
    """The weights of the evaluation."""

    fresh: float = 0.55
    """For each unwounded hero on the road."""
    company: float = 0.3
    """For each unwounded hero who shares its space with another."""
    mobility: float = 1.3
    """For each step that a card from the troop's best pile would bring."""
    cure: float = 0.25
    """The share of its wound that a hero beside its own priest expects to get back."""
    shelter: float = 0.05
    """For hiding a wounded hero whom no priest is there to heal."""
    healer: float = 0.4
    """For having an unwounded priest: the only hero who can advance alone."""
    retirement: float = 5.0
    """What retiring a hero costs, divided by the number in reserve: bots that retire freely strand themselves."""
    last_priest: float = 3.0
    """What it costs to bring in the last priest of the reserve, who may be needed to finish."""
    rush: float = 0.35
    """For each space of the leader's pace, since the leader gains by ending the game."""
    card: float = 1.05
    """For each card in hand."""
    fit: float = 0.55
    """For each step that a card in hand would bring."""
    rivalry: float = 1.1
    """How much a rival's loss counts beside one's own gain."""


def weights_for(round_number: int, rounds: int) -> Weights:
    """Once a game drags, a bot regroups, leaves its rivals be, and runs ever harder for home when ahead.

    In the last round only points count.
    """
    if round_number == rounds:
        return Weights(*(0.0 for _ in Weights._fields))._replace(rivalry=1)
    hurry = min(3, max(0, round_number - HURRY_ROUND + 9) // 10)
    if not hurry:
        return Weights()
    return Weights(
        fresh=1,
        company=0.4,
        mobility=2.5,
        cure=0.6,
        healer=2 * hurry,
        retirement=2,
        last_priest=0,
        rush=1.5 * hurry,
        card=0.4,
        fit=0.3,
        rivalry=0.3,
    )


class TroopEvaluation(NamedTuple):
    score: float
    value: float
    front: int
    pace: float
    """How near it is to ending the game: by its foremost hero, and by its foremost priest, who needs no company."""
    fits: dict[str, float]
    """The steps that each card brings this troop with no rival to aim at."""
    piles: tuple[float, ...]
    """The same for an unknown card of each class."""


class Evaluator:
    """Evaluates roads for one game."""

    def __init__(self, rules: Drakonia, weights: Weights) -> None:
        troops = _troop_evaluator(tuple(rules.cards.values()), rules.points, weights)
        self.rules, self.weights = rules, weights
        self.step, self.piles, self.troop = troops.step, troops.piles, troops.troop

    def value(self, road: Road, seat: int) -> float:
        """A seat's troop against its rivals', the best of them above all. A finished game outweighs any other."""
        limit, troop = self.rules.limit, self.troop
        troops = [troop(road[start : start + limit]) for start in range(0, len(road), limit)]
        mine = troops.pop(seat)
        leader = max(troops, key=lambda rival: rival.score)
        lead = (mine.score - leader.score) / self.step
        if self.rules.drakonia in (mine.front, *(rival.front for rival in troops)):
            return lead + (WIN if lead >= 0 else -WIN)
        values = [rival.value for rival in troops]
        rush = self.weights.rush * max(-1, min(1, lead / 2)) * (mine.pace if lead > 0 else leader.pace)
        return mine.value + rush - self.weights.rivalry * (max(values) + sum(values) / len(values)) / 2

    def hand_value(self, troop: TroopEvaluation, hand: tuple[str, ...], draws: int) -> float:
        """Cards in hand, and those about to be drawn."""
        steps = sum(map(troop.fits.__getitem__, hand)) + draws * max(troop.piles)
        return self.weights.card * (len(hand) + draws) + self.weights.fit * steps


class _TroopEvaluator:
    """Evaluates single troops, and caches the results."""

    def __init__(self, cards: tuple[Card, ...], points: tuple[int, ...], weights: Weights) -> None:
        self.cards, self.points, self.weights = cards, points, weights
        self.step = (max(points) - min(points)) / (len(points) - 1) or 1
        self.heights = [0.9 * value / self.step + 0.1 * space for space, value in enumerate(points)]
        self.piles = [[card for card in cards if card.klass == klass] for klass in CLASSES]
        self.troop = lru_cache(maxsize=10_000)(self._troop)
        self._fits = lru_cache(maxsize=5_000)(self._group_fits)

    def _troop(self, troop: Road) -> TroopEvaluation:
        weights, groups = self.weights, dict[int, list[Hero]]()
        for hero in filter(None, troop):
            groups.setdefault(hero.space, []).append(hero)
        value, fits = 0.0, dict.fromkeys((card.id for card in self.cards), 0.0)
        for space, group in groups.items():
            height, fresh = self.heights[space], [hero.klass for hero in group if not hero.wounded]
            wounded = height / 2 + weights.cure * (height / 2 + weights.fresh) * ("priest" in fresh)
            value += len(fresh) * (height + weights.fresh) + (len(group) - len(fresh)) * wounded
            if "priest" not in fresh:
                value += weights.shelter * sum(hero.wounded and hero.hidden_by is not None for hero in group)
            value += weights.company * max(0, len(fresh) - 1)
            visible = sorted(Hero(hero.klass, min(space, 1), hero.wounded) for hero in group if hero.hidden_by is None)
            for card, steps in self._fits(tuple(visible)):
                fits[card] = max(fits[card], steps)
        piles = tuple(
            sum(fits[card.id] * card.copies for card in pile) / (sum(card.copies for card in pile) or 1)
            for pile in self.piles
        )
        priests = [hero.space for hero in troop if hero and hero.klass == "priest" and not hero.wounded]
        value += weights.healer * bool(priests)
        value += weights.mobility * (max(piles) + sum(piles) / 4)
        front = max(groups, default=TOWN)
        pace = (front + max(priests, default=TOWN)) / 2
        return TroopEvaluation(score(troop, self.points), value, front, pace, fits, piles)

    def _group_fits(self, group: tuple[Hero, ...]) -> list[tuple[str, float]]:
        cards = (card for card in self.cards if able(group, range(len(group)), card.klass))
        return [(card.id, _steps_alone(group, card)) for card in cards]


_troop_evaluator = lru_cache(maxsize=8)(_TroopEvaluator)


def _steps_alone(group: tuple[Hero, ...], card: Card) -> float:
    """What a card brings a group on its own. Hurting one's own costs little in the town, and a swap needs a rival."""
    if card.klass == "mage":
        return 0.25
    space = group[0].space
    chosen = next(completions(group, card.targets, space), None)
    if chosen is None:
        return 0.0
    if card.klass == "priest":
        return len(chosen)
    if card.klass == "thief":
        return 1.3 if space == TOWN else 1.0
    return 1.1 if space == TOWN else 0.6
