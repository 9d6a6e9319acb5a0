"""The Road to Drakonia as an array. A place is a hero's name in the notation: a1, a2, and so on."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain, product
from typing import TypeAlias, get_args

from ludotheque import View
from ludotheque.games.drakonia.components.contents import CLASSES, EFFECTS
from ludotheque.games.drakonia.rules.facts import HAND_LIMIT, Back, Held, Step
from ludotheque.games.drakonia.rules.game import Drakonia
from ludotheque.games.drakonia.rules.road import Hero, Road
from ludotheque.kit import Encoder, Plane, amounts, marks, number
from ludotheque.kit.encoding import Cell, if_any

_TARGETS = max(map(len, EFFECTS.values()))
_OLDEST = 2
_AGES = range(_OLDEST + 1)
_REMEMBERED = 256

Amounts: TypeAlias = Iterable[tuple[Cell, int]]


def planes(rules: Drakonia) -> Iterator[Plane]:
    seats, places, cards = range(rules.players), range(len(rules.names)), [*rules.cards]
    copies = max(card.copies for card in rules.cards.values())
    pile = max(sum(card.copies for card in rules.cards.values() if card.klass == klass) for klass in CLASSES)

    yield marks("classes", "Place × class of its hero", [places, CLASSES], lambda view: _heroes(view, "klass"))
    yield marks("spaces", "Place × space", [places, range(len(rules.points))], lambda view: _heroes(view, "space"))
    yield marks("wounded", "Place", [places], lambda view: [place for place, hurt in _heroes(view, "wounded") if hurt])
    yield marks("hidden", "Place × the mage that hides it", [places, places], lambda view: _heroes(view, "hidden_by"))
    yield marks("changed", "Place of a mage that changed its spell this turn", [places], lambda view: view.seen.changed)
    yield amounts(
        "reserves",
        "Seat × class",
        [seats, CLASSES],
        max(map(max, rules.heroes)),
        lambda view: _reserves(view.seen.reserves),
    )
    yield amounts("scores", "Seat", [seats], rules.limit * max(rules.points), lambda view: enumerate(view.seen.scores))
    yield amounts("hand", "Card", [cards], HAND_LIMIT, lambda view: _counted(view.seen.hand))
    yield amounts(
        "backs",
        "Seat × class × age of the cards in hand",
        [seats, CLASSES, _AGES],
        HAND_LIMIT,
        lambda view: _backs(view.seen.backs, view.seen.shuffles),
    )
    yield amounts(
        "unseen",
        "Card × age, in the piles and the other hands",
        [cards, _AGES],
        copies,
        lambda view: _unseen(view.seen.unseen, view.seen.shuffles),
    )
    yield amounts("discards", "Card", [cards], copies, lambda view: _counted(*view.seen.discards))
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
    return _on_road(view.seen.road)[field]


# Most moves leave most of a view as it was, so the planes that take some counting are remembered.


@lru_cache(maxsize=_REMEMBERED)
def _on_road(road: Road) -> dict[str, list[tuple[int, Cell]]]:
    heroes = [(place, hero) for place, hero in enumerate(road) if hero]
    return {
        field: [(place, hero[index]) for place, hero in heroes if hero[index] is not None]
        for index, field in enumerate(Hero._fields)
    }


@lru_cache(maxsize=_REMEMBERED)
def _reserves(reserves: tuple[tuple[int, ...], ...]) -> Amounts:
    return list(zip(product(range(len(reserves)), CLASSES), chain(*reserves), strict=True))


@lru_cache(maxsize=_REMEMBERED)
def _counted(*piles: tuple[str, ...]) -> Amounts:
    return Counter(chain(*piles)).items()


@lru_cache(maxsize=_REMEMBERED)
def _ages(shuffles: tuple[int, ...]) -> dict[Back, int]:
    """How often its pile was remade since a card was drawn, for the backs that are younger than `_OLDEST`."""
    piles = zip(CLASSES, shuffles, strict=True)
    return {Back(klass, now - age): age for klass, now in piles for age in range(_OLDEST)}


@lru_cache(maxsize=_REMEMBERED)
def _backs(hands: tuple[tuple[Back, ...], ...], shuffles: tuple[int, ...]) -> Amounts:
    age = _ages(shuffles).get
    return Counter([(seat, back.klass, age(back, _OLDEST)) for seat, hand in enumerate(hands) for back in hand]).items()


@lru_cache(maxsize=_REMEMBERED)
def _unseen(cards: tuple[Held, ...], shuffles: tuple[int, ...]) -> Amounts:
    age = _ages(shuffles).get
    return Counter([(card, age(back, _OLDEST)) for back, card in cards]).items()


ENCODER = Encoder(planes, longest)
