"""The Road to Drakonia as an array. A place is a hero's name in the notation: a1, a2, and so on."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain, product
from typing import TypeAlias, get_args

from ludotheque.games.drakonia.components.contents import CLASSES, EFFECTS
from ludotheque.games.drakonia.rules.facts import HAND_LIMIT, Back, Held, Move, Step
from ludotheque.games.drakonia.rules.game import Drakonia
from ludotheque.games.drakonia.rules.road import Hero, Road
from ludotheque.kit import Encoder, Plane, amounts, marks, number
from ludotheque.kit.encoding import Cell, Part, from_seat, if_any, part

_TARGETS = max(map(len, EFFECTS.values()))
_OLDEST = 2
_AGES = range(_OLDEST + 1)

Amounts: TypeAlias = Iterable[tuple[Cell, int]]


def planes(rules: Drakonia) -> Iterator[Plane]:
    seats, cards = from_seat(range(rules.players)), [*rules.cards]
    places = from_seat(range(len(rules.names)), rules.limit)
    copies = max(card.copies for card in rules.cards.values())
    pile = max(sum(card.copies for card in rules.cards.values() if card.klass == klass) for klass in CLASSES)

    yield marks("classes", "Place × class of its hero", [places, CLASSES], _heroes("klass"))
    yield marks("spaces", "Place × space", [places, range(len(rules.points))], _heroes("space"))
    yield marks("wounded", "Place", [places], part("road", _wounded))
    yield marks("hidden", "Place × the mage that hides it", [places, places], _heroes("hidden_by"))
    yield marks("changed", "Place of a mage that changed its spell this turn", [places], part("changed"))
    yield amounts(
        "reserves", "Seat × class", [seats, CLASSES], max(map(max, rules.heroes)), part("reserves", _reserves)
    )
    yield amounts("scores", "Seat", [seats], rules.limit * max(rules.points), part("scores", enumerate))
    yield amounts("hand", "Card", [cards], HAND_LIMIT, part("hand", _counted))
    yield amounts(
        "backs",
        "Seat × class × age of the cards in hand",
        [seats, CLASSES, _AGES],
        HAND_LIMIT,
        part("backs shuffles", lambda fields: _backs(*fields)),
    )
    yield amounts(
        "unseen",
        "Card × age, in the piles and the other hands",
        [cards, _AGES],
        copies,
        part("unseen shuffles", lambda fields: _unseen(*fields)),
    )
    yield amounts("discards", "Card", [cards], copies, part("discards", lambda piles: _counted(chain(*piles))))
    yield amounts("piles", "Class", [CLASSES], pile, part("pile_sizes", lambda sizes: zip(CLASSES, sizes, strict=True)))
    yield marks("step", "How far the turn has gone", [get_args(Step)], part("step", if_any))
    yield marks(
        "card", "Card that this seat is playing", [cards], part("play", lambda play: if_any(play and play.card))
    )
    yield marks("actor", "Place of its hero", [places], part("play", lambda play: if_any(play and play.actor)))
    yield marks(
        "targets",
        "Target chosen so far × place",
        [range(_TARGETS), places],
        part("play", lambda play: enumerate(play.chosen if play else ())),
    )
    yield number("owed", "Cards that an exchange has still to draw", HAND_LIMIT, part("owed"))
    yield number("rounds", "Rounds finished", rules.rounds, part("round", lambda number: number - 1))


def longest(rules: Drakonia) -> int:
    """More than a turn can hold: every card played and drawn, and every hero retreating, enchanting and retiring."""
    return rules.rounds * rules.players * (HAND_LIMIT * (_TARGETS + 4) + rules.limit * (len(rules.points) + 2) + 4)


def turn(rules: Drakonia, move: Move, seat: int) -> Move:
    if move.verb == "play":
        return move
    own = dict(zip(rules.names, map(str, from_seat(rules.names, rules.limit).seen_by(seat)), strict=True))
    return Move(move.verb, own.get(move.what, move.what), own.get(move.mage, move.mage))


def _heroes(field: str) -> Part:
    at = Hero._fields.index(field)
    return part("road", lambda road: [(place, it[at]) for place, it in enumerate(road) if it and it[at] is not None])


def _wounded(road: Road) -> list[int]:
    return [place for place, hero in enumerate(road) if hero and hero.wounded]


def _reserves(reserves: tuple[tuple[int, ...], ...]) -> Amounts:
    return zip(product(range(len(reserves)), CLASSES), chain(*reserves), strict=True)


def _counted(cells: Iterable[Cell]) -> Amounts:
    """A `Counter` takes longer to make than these few cells to count."""
    counts: dict[Cell, int] = {}
    for cell in cells:
        counts[cell] = counts.get(cell, 0) + 1
    return counts.items()


@lru_cache(maxsize=256)
def _ages(shuffles: tuple[int, ...]) -> dict[Back, int]:
    """How often its pile was remade since a card was drawn, for the backs that are younger than `_OLDEST`."""
    piles = zip(CLASSES, shuffles, strict=True)
    return {Back(klass, now - age): age for klass, now in piles for age in range(_OLDEST)}


def _backs(hands: tuple[tuple[Back, ...], ...], shuffles: tuple[int, ...]) -> Amounts:
    age = _ages(shuffles).get
    return _counted([(seat, back.klass, age(back, _OLDEST)) for seat, hand in enumerate(hands) for back in hand])


def _unseen(cards: tuple[Held, ...], shuffles: tuple[int, ...]) -> Amounts:
    age = _ages(shuffles).get
    return _counted([(card, age(back, _OLDEST)) for back, card in cards])


ENCODER = Encoder(planes, longest, turn)
