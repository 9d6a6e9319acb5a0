"""The animal cards, and what happens when two of them meet."""

from typing import Literal, NamedTuple, TypeAlias

from ludotheque.core.words import Bilingual, Catalog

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


Deck: TypeAlias = tuple[Card, ...]
Encounters: TypeAlias = tuple[tuple[Meeting, ...], ...]
"""The encounter table: what a power (the row) does against another (the column)."""


def meet(card: Card, other: Card, encounters: Encounters) -> Meeting:
    """What `card` does when it meets `other`."""
    if not card.territories & other.territories:
        return "apart"
    if (card.role, other.role) == (SCORPION_EATER, SCORPION):
        return "wins"
    if (card.role, other.role) == (SCORPION, SCORPION_EATER):
        return "loses"
    return encounters[card.power][other.power]


def meetings(deck: Deck, encounters: Encounters) -> tuple[tuple[Meeting, ...], ...]:
    """`meet` for every pair, by place in the deck."""
    return tuple(tuple(meet(card, other, encounters) for other in deck) for card in deck)
