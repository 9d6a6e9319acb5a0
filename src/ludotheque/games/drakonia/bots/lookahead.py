"""One round ahead: what a seat could play next, and what the cards that its rivals hold could do to it."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache

from ludotheque.games.drakonia.bots.planning import Planner
from ludotheque.games.drakonia.components.contents import CLASSES
from ludotheque.games.drakonia.rules.road import Road

PROSPECT = 0.6
"""The share of its next turn's gains that a seat counts on."""
THREAT = 0.5
"""The share of its rivals' blows that it expects to suffer."""
DECISIVE = 8.0
"""The value of a win or a loss that is still a turn away."""


def gain(planner: Planner, road: Road, card: str) -> float:
    """What the best use of a card would bring on this road."""
    uses = planner.uses(road, card)
    return max(0.0, min(DECISIVE, uses[0].value - planner.evaluator.value(road, planner.seat))) if uses else 0.0


@lru_cache(maxsize=500)
def next_round_value(
    planners: tuple[Planner, ...],
    seat: int,
    classes: tuple[tuple[str, ...], ...],
    road: Road,
    hand: tuple[str, ...],
    draws: int,
) -> float:
    """What the next round adds to the value of a road. Each seat has a planner, and cards of the given `classes`."""
    planner = planners[seat]
    if planner.rules.arrived(road):
        return 0.0
    threats = sum(_threat(rival, seat, road, classes[rival.seat]) for rival in planners if rival is not planner)
    return PROSPECT * _prospect(planner, road, hand, draws) - THREAT * threats


def _prospect(planner: Planner, road: Road, hand: tuple[str, ...], draws: int) -> float:
    held = [gain(planner, road, card) for card in hand]
    if not draws:
        return _together(held)
    piles = (
        _mean([(_together([*held, gain(planner, road, card.id)]), card.copies) for card in pile])
        for pile in planner.evaluator.piles
    )
    return max(piles) * (1 + 0.3 * (draws - 1))


def _threat(rival: Planner, seat: int, road: Road, classes: tuple[str, ...]) -> float:
    evaluator, losses = rival.evaluator, list[float]()
    now = evaluator.value(road, seat)

    def loss(card: str) -> float:
        if not gain(rival, road, card):
            return 0.0
        return max(-DECISIVE, min(DECISIVE, now - evaluator.value(rival.uses(road, card)[0].road, seat)))

    for klass, count in Counter(classes).items():
        losses += [_mean([(loss(card.id), card.copies) for card in evaluator.piles[CLASSES.index(klass)]])] * count
    return _together(losses)


def _together(gains: Iterable[float]) -> float:
    """Cards get in each other's way, so each counts half as much as the one before."""
    return sum(steps / 2.0**rank for rank, steps in enumerate(sorted(gains, reverse=True)))


def _mean(weighted: Sequence[tuple[float, int]]) -> float:
    return sum(value * weight for value, weight in weighted) / (sum(weight for _, weight in weighted) or 1)
