"""Cards, melds and their places, as words and pictures."""

from collections.abc import Iterable

from ludotheque.core.sentences import Bilingual
from ludotheque.games.animals import cards
from ludotheque.games.animals.presenting import name_of, picture_of, places, power_sign, power_text, sign
from ludotheque.games.rummy.rules.facts import say
from ludotheque.games.rummy.rules.melds import MeldBook, Place
from ludotheque.kit import Text

SQUARE_PICTURE = "rummy/square"


def names(book: MeldBook, ids: Iterable[str]) -> list[Bilingual]:
    return [name_of(book.card[card]) for card in ids]


def pictures(book: MeldBook, ids: Iterable[str]) -> list[str]:
    return [picture_of(book.card[card]) for card in ids]


def kind_text(kind: str) -> Text:
    return say(f"kind.{kind}.a")


def place_text(place: Place) -> Text:
    """The card that a place asks for."""
    if place.role:
        return say("want.eater")
    if place.power is None:
        eaten = [cards.say(f"diet.{diet}") for diet in place.diets]
        want = say("want.everything") if len(eaten) == len(cards.DIETS) else say("want.diets", diets=eaten)
    elif place.diet:
        want = say("want.square", power=power_text(place.power), diet=cards.say(f"diet.{place.diet}"))
    else:
        want = say("want.power", power=power_text(place.power))
    return say("want.living", want=want, place=places([place.territory])) if place.territory else want


def place_picture(place: Place) -> list[str]:
    """The same as symbols."""
    power = [] if place.power is None else [power_sign(place.power)]
    return power + [sign(word) for word in (*place.diets, place.diet, place.territory, place.role) if word]
