"""Which picture a card has: its owner's, the drawing of the default card that it resembles, or its group's symbol."""

from functools import lru_cache
from pathlib import Path

from ludotheque.core.sentences import LANGUAGES
from ludotheque.files.spelling import folded
from ludotheque.games.animals.cards import Card
from ludotheque.games.animals.components.options import default_deck

_DRAWINGS = Path(__file__).with_name("board") / "pictures"


def picture_of(card: Card) -> tuple[str, bytes]:
    """The media type and the contents of a card's picture: `image/webp` for the owner's, else `image/svg+xml`."""
    if card.picture:
        return "image/webp", card.picture
    return "image/svg+xml", (_DRAWINGS / f"{drawing_of(card)}.svg").read_bytes()


@lru_cache(maxsize=256)
def drawing_of(card: Card) -> str:
    """The drawing of the default card with the same id or name, or else the symbol of the card's group."""
    known = next((known for known in default_deck() if known.id == card.id), None)
    for language in LANGUAGES:
        known = known or known_as(getattr(card.name, language), language)
    return known.id if known else f"sign-{card.group}"


def borrowed_drawing(card: Card) -> Card | None:
    """The default card whose drawing a card keeps by its id, though it is now named as another animal."""
    drawn = next((known for known in default_deck() if known.id == drawing_of(card)), None)
    if card.picture or drawn is None:
        return None
    words = set(folded(f"{drawn.name.en} {drawn.name.fr}").split()) - {"de", "du", "a", "d"}
    return drawn if any(words.isdisjoint(folded(name).split()) for name in (card.name.en, card.name.fr)) else None


def known_as(name: str, language: str) -> Card | None:
    """The default card of that name."""
    return next((card for card in default_deck() if getattr(card.name, language).lower() == name.lower()), None)
