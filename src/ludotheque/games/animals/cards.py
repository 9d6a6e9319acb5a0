"""The animal cards, and what happens when two of them meet."""

from collections.abc import Mapping
from functools import lru_cache
from types import MappingProxyType
from typing import Literal, NamedTuple, TypeAlias

from ludotheque import Error, Game
from ludotheque.core.sentences import Bilingual, quoted
from ludotheque.kit import Catalog

say = Catalog("ludotheque.games.animals")

POWERS = ("1 star", "2 stars", "3 stars", "1 red crown", "2 red crowns", "3 red crowns", "3 green crowns")
TERRITORIES = ("desert", "savanna", "woodland", "forest")
DIETS = ("meat", "insects", "plants")
GROUPS = ("mammal", "bird", "reptile", "amphibian", "invertebrate")
SCORPION, SCORPION_EATER, CROCODILE = ROLES = ("scorpion", "scorpion-eater", "crocodile")

Meeting: TypeAlias = Literal["apart", "wins", "loses", "battle", "peace"]


class Card(NamedTuple):
    id: str
    name: Bilingual
    group: str
    weight_kg: float
    power: int
    """A place in `POWERS`."""
    territories: frozenset[str]
    diets: frozenset[str]
    role: str
    """One of `ROLES`, or empty."""
    picture: bytes = b""
    """The owner's picture as a small WebP, or nothing."""


Deck: TypeAlias = tuple[Card, ...]
Encounters: TypeAlias = tuple[tuple[Meeting, ...], ...]
"""The encounter table: what a power (the row) does against another (the column)."""


def hunts_scorpion(card: Card, other: Card) -> bool:
    """Whether `other` is the Scorpion and `card` one of its predators."""
    return card.role == SCORPION_EATER and other.role == SCORPION


def in_order(order: tuple[str, ...], words: frozenset[str]) -> list[str]:
    """A card's territories or diets as they are printed, since a set has no order."""
    return [word for word in order if word in words]


def meet(card: Card, other: Card, encounters: Encounters) -> Meeting:
    """What `card` does when it meets `other`."""
    if not card.territories & other.territories:
        return "apart"
    if hunts_scorpion(card, other):
        return "wins"
    if hunts_scorpion(other, card):
        return "loses"
    return encounters[card.power][other.power]


def meetings(deck: Deck, encounters: Encounters) -> tuple[tuple[Meeting, ...], ...]:
    """`meet` for every pair, by place in the deck."""
    return tuple(tuple(meet(card, other, encounters) for other in deck) for card in deck)


@lru_cache(maxsize=128)
def cards_of(game: Game) -> Mapping[str, Card]:
    """The cards of a game's deck, by id."""
    deck = game.rules.settings.get("deck") if isinstance(game, Game) else None
    if not isinstance(deck, tuple):
        raise Error(say("cards_of", value=quoted(game)))
    return MappingProxyType({card.id: card for card in deck})
