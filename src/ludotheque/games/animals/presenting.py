"""The animal cards for people: as sentences, as pictures, in a terminal, and as JSON for the page."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from ludotheque.core.sentences import LANGUAGES, Bilingual
from ludotheque.files.photos import digest
from ludotheque.games.animals.cards import (
    DIETS,
    TERRITORIES,
    Card,
    Encounters,
    hunts_scorpion,
    in_order,
    meet,
    say,
)
from ludotheque.games.animals.pictures import drawing_of, known_as
from ludotheque.kit import Settings, Text

_LETTERS = {"apart": "a", "peace": "p", "battle": "b", "wins": "w", "loses": "l"}


@lru_cache(maxsize=1024)
def name_of(card: Card) -> Bilingual:
    """The card in a sentence: "the lion". A name that the default deck lacks stands alone, like a proper noun."""
    return Bilingual(*(_with_article(getattr(card.name, language), language) for language in LANGUAGES))


def picture_of(card: Card) -> str:
    """The name of the card's picture, as `Text.showing` takes it."""
    return f"own/{digest(card.picture)}" if card.picture else f"animals/{drawing_of(card)}"


def sign(word: str) -> str:
    """The picture of a territory, a diet, a group, a role, a meeting, `weight`, `back` or `pile`."""
    return f"animals/sign-{word}"


def power_sign(power: int) -> str:
    return sign(f"power-{power}")


def power_text(power: int) -> Text:
    return say(f"power.{power}")


def places(territories: Iterable[str]) -> list[Text]:
    """Territories in a sentence: "in the desert and in the savanna"."""
    return [say(f"in.{territory}") for territory in in_order(TERRITORIES, frozenset(territories))]


def weight_text(weight_kg: float) -> Text:
    return (
        say("weight.grams", amount=weight_kg * 1000.0) if weight_kg < 1 else say("weight.kilograms", amount=weight_kg)
    )


def card_line(card: Card, language: str, *, details: bool = False) -> str:
    """A card in a terminal. `details` adds its group, weight and role."""

    def listed(texts: Iterable[Text]) -> str:
        return ", ".join(text.render(language) for text in texts)

    role = [say(f"role.{card.role}")] if card.role else []
    return say(
        "card.details" if details else "card.line",
        name=card.name,
        power=power_text(card.power),
        territories=listed(say(f"territory.{word}") for word in in_order(TERRITORIES, card.territories)),
        diets=listed(say(f"eater.{word}") for word in in_order(DIETS, card.diets)),
        details=listed([say(f"group.{card.group}"), weight_text(card.weight_kg), *role]),
    ).render(language)


def deck_reference(settings: Settings) -> dict[str, Any]:
    """The deck for `Presenter.reference`, as `board/card.js` reads it.

    `meetings` has a row of letters for each card: what it does against each other card. `W` and `L` are a win and a
    loss that the Scorpion's rule decides.
    """
    deck, encounters = settings["deck"], settings["encounters"]
    return {
        "cards": [_card_json(index, card) for index, card in enumerate(deck)],
        "meetings": ["".join(_letter(card, other, encounters) for other in deck) for card in deck],
        "encounters": [list(row) for row in encounters],
    }


def _card_json(index: int, card: Card) -> dict[str, Any]:
    phrase = name_of(card)
    return {
        "id": card.id,
        "index": index,
        "name": {"en": card.name.en, "fr": card.name.fr},
        "phrase": {"en": phrase.en, "fr": phrase.fr},
        "picture": picture_of(card),
        "power": card.power,
        "territories": in_order(TERRITORIES, card.territories),
        "diets": in_order(DIETS, card.diets),
        "group": card.group,
        "weight_kg": card.weight_kg,
        "role": card.role,
    }


def _letter(card: Card, other: Card, encounters: Encounters) -> str:
    meeting = meet(card, other, encounters)
    by_role = meeting != "apart" and (hunts_scorpion(card, other) or hunts_scorpion(other, card))
    return _LETTERS[meeting].upper() if by_role else _LETTERS[meeting]


def _with_article(name: str, language: str) -> str:
    known = known_as(name, language)
    return say(f"the.{known.id}").render(language) if known else name
