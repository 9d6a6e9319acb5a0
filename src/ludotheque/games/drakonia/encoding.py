"""The Road to Drakonia as an array. A place is a hero's name in the notation: a1, a2, and so on."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain, product
from typing import get_args

from ludotheque.core.state import View
from ludotheque.games.drakonia.components import CLASSES, EFFECTS
from ludotheque.games.drakonia.facts import HAND_LIMIT, Back, Step
from ludotheque.games.drakonia.rules import Drakonia
from ludotheque.games.planes import Cell, Plane, amounts, if_any, marks, number

_TARGETS = max(map(len, EFFECTS.values()))
_OLDEST = 2
_AGES = range(_OLDEST + 1)


def planes(rules: Drakonia) -> Iterator[Plane]:
    seats, places, cards = range(rules.players), range(len(rules.names)), [*rules.cards]
    copies = max(card.copies for card in rules.cards.values())
    pile = max(sum(card.copies for card in rules.cards.values() if card.klass == klass) for klass in CLASSES)

    yield marks("classes", "Place × class of its hero", [places, CLASSES], lambda view: _heroes(view, "klass"))
    yield marks("spaces", "Place × space", [places, range(len(rules.points))], lambda view: _heroes(view, "space"))
    yield marks("wounded", "Place", [places], lambda view: [place for place, hurt in _heroes(view, "wounded") if hurt])
    yield marks("hidden", "Place × the mage that hides it", [places, places], lambda view: _heroes(view, "hidden_by"))
    yield marks("changed", "Place of a mage that changed its spell this turn", [places], lambda view: view.seen.changed)
    yield amounts("reserves", "Seat × class", [seats, CLASSES], max(map(max, rules.heroes)), _reserves)
    yield amounts("scores", "Seat", [seats], rules.limit * max(rules.points), lambda view: enumerate(view.seen.scores))
    yield amounts("hand", "Card", [cards], HAND_LIMIT, lambda view: Counter(view.seen.hand).items())
    yield amounts("backs", "Seat × class × age of the cards in hand", [seats, CLASSES, _AGES], HAND_LIMIT, _backs)
    yield amounts("unseen", "Card × age, in the piles and the other hands", [cards, _AGES], copies, _unseen)
    yield amounts("discards", "Card", [cards], copies, lambda view: Counter(chain(*view.seen.discards)).items())
    yield amounts("piles", "Class", [CLASSES], pile, lambda view: zip(CLASSES, view.seen.pile_sizes, strict=True))
    yield marks("step", "How far the turn has gone", [get_args(Step)], lambda view: [view.seen.step])
    yield marks(
        "card", "Card that this seat is playing", [cards], lambda view: view.seen.play[:1] if view.seen.play else ()
    )
    yield marks("actor", "Place of its hero", [places], lambda view: if_any(view.seen.play and view.seen.play.actor))
    yield marks(
        "targets",
        "Target chosen so far × place",
        [range(_TARGETS), places],
        lambda view: enumerate(view.seen.play.chosen if view.seen.play else ()),
    )
    yield number("owed", "Cards that an exchange has still to draw", HAND_LIMIT, lambda view: view.seen.owed)
    yield number("rounds", "Rounds finished", rules.rounds, lambda view: view.seen.round - 1)


def longest(rules: Drakonia) -> int:
    """More than a turn can hold: every card played and drawn, and every hero retreating, enchanting and retiring."""
    return rules.rounds * rules.players * (HAND_LIMIT * (_TARGETS + 4) + rules.limit * (len(rules.points) + 2) + 4)


def _heroes(view: View, field: str) -> list[tuple[int, Cell]]:
    road = enumerate(view.seen.road)
    return [(place, value) for place, hero in road if hero and (value := getattr(hero, field)) is not None]


def _reserves(view: View) -> Iterable[tuple[Cell, int]]:
    reserves = view.seen.reserves
    return zip(product(range(len(reserves)), CLASSES), chain(*reserves), strict=True)


@lru_cache(maxsize=256)
def _ages(shuffles: tuple[int, ...]) -> dict[Back, int]:
    """How often its pile was remade since a card was drawn, for the backs that are younger than `_OLDEST`."""
    piles = zip(CLASSES, shuffles, strict=True)
    return {Back(klass, now - age): age for klass, now in piles for age in range(_OLDEST)}


def _backs(view: View) -> Iterable[tuple[Cell, int]]:
    age, hands = _ages(view.seen.shuffles).get, enumerate(view.seen.backs)
    return Counter([(seat, back.klass, age(back, _OLDEST)) for seat, hand in hands for back in hand]).items()


def _unseen(view: View) -> Iterable[tuple[Cell, int]]:
    age = _ages(view.seen.shuffles).get
    return Counter([(card, age(back, _OLDEST)) for back, card in view.seen.unseen]).items()
