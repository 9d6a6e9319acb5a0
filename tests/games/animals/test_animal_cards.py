"""The default deck, its meetings, and how its cards are named and pictured."""

from collections import Counter
from itertools import combinations, product

import pytest

from ludotheque.core.sentences import Bilingual
from ludotheque.games.animals.cards import DIETS, GROUPS, POWERS, ROLES, TERRITORIES, meet
from ludotheque.games.animals.components.options import default_deck, default_encounters
from ludotheque.games.animals.presenting import (
    card_line,
    deck_reference,
    name_of,
    picture_of,
    power_sign,
    sign,
)
from ludotheque.kit.registry import folder_path
from tests.support.meetings import meeting_text

DECK, TABLE = default_deck(), default_encounters()
CARDS = {card.id: card for card in DECK}


def picture(name):
    return (folder_path("animals") / "board" / "pictures" / f"{name.removeprefix('animals/')}.svg").read_text("utf-8")


def test_the_pairs_of_the_default_deck():
    counts = Counter(meet(card, other, TABLE) for card, other in combinations(DECK, 2))
    assert len(DECK) == 60
    assert (counts["apart"], counts["peace"], counts["wins"] + counts["loses"], counts["battle"]) == (648, 609, 422, 91)


def test_a_meeting_is_the_same_from_both_sides():
    mirror = {"wins": "loses", "loses": "wins"}
    for card, other in combinations(DECK, 2):
        meeting = meet(card, other, TABLE)
        assert meet(other, card, TABLE) == mirror.get(meeting, meeting)


def test_the_scorpion_rule_follows_roles_and_needs_a_common_territory():
    scorpion, meerkat = CARDS["scorpion"]._replace(id="x"), CARDS["meerkat"]._replace(id="y")
    assert meet(meerkat, scorpion, TABLE) == "wins"
    assert meet(meerkat._replace(role=""), scorpion, TABLE) == "battle"
    assert meet(meerkat._replace(territories=frozenset({"forest"})), scorpion, TABLE) == "apart"


@pytest.mark.parametrize(
    ("card", "other", "sentence"),
    [
        ("lion", "parrot", "The lion and the grey parrot never meet. They have no territory in common."),
        ("oryx", "lion", "The lion wins against the oryx. They meet in the savanna, and with 3 red crowns you win"),
        ("scorpion", "fennec", "The fennec fox wins against the scorpion. They meet in the desert, and a scorpion-eat"),
        ("viper", "cobra", "The horned viper and the cobra do battle! They meet in the desert, and 1 red crown again"),
        ("okapi", "gorilla", "The okapi and the gorilla live in peace. They meet in the deep forest, but with 3 stars"),
    ],
)
def test_a_meeting_is_explained(card, other, sentence):
    text = meeting_text(CARDS[card], CARDS[other], TABLE)
    assert str(text).startswith(sentence) and text.render("fr") != str(text)
    assert {f"animals/{card}", f"animals/{other}"} < set(text.pictures)


def test_default_cards_have_their_article():
    french = {card: name_of(CARDS[card]).fr for card in ("lion", "gazelle", "okapi", "hedgehog", "hyena")}
    assert list(french.values()) == ["le lion", "la gazelle", "l’okapi", "le hérisson du désert", "la hyène tachetée"]
    for card in DECK:
        phrase = name_of(card)
        assert phrase.en.lower() == f"the {card.name.en.lower()}"
        assert phrase.fr.lower() in [article + card.name.fr.lower() for article in ("le ", "la ", "l’")]


def test_an_owners_card_keeps_its_name_and_gets_a_picture():
    wolf = CARDS["jackal"]._replace(id="wolf", name=Bilingual("Wolf", "Loup"))
    assert (name_of(wolf), picture_of(wolf)) == (Bilingual("Wolf", "Loup"), "animals/sign-mammal")
    zebra = wolf._replace(id="17", name=Bilingual("Plains zebra", "zèbre"))
    assert (name_of(zebra), picture_of(zebra)) == (Bilingual("Plains zebra", "le zèbre"), "animals/zebra")
    assert picture_of(wolf._replace(id="sign-meat")) == "animals/sign-mammal"


def test_every_card_and_symbol_has_a_picture_of_its_own():
    words = (*TERRITORIES, *DIETS, *GROUPS, *ROLES, "apart", "peace", "battle", "wins", "loses", "weight")
    names = [*map(picture_of, DECK), *map(sign, words), *map(power_sign, range(len(POWERS)))]
    assert len({picture(name) for name in names}) == len(names)


def test_a_card_in_a_terminal():
    assert card_line(CARDS["lion"], "en") == "Lion (3 red crowns; savanna, woodland; carnivore)"
    assert card_line(CARDS["meerkat"], "en", details=True).endswith("; mammal, 700 g, scorpion-eater)")
    assert "1,3 kg" in card_line(CARDS["peafowl"], "fr", details=True)


def test_the_page_is_sent_every_meeting():
    reference = deck_reference({"deck": DECK, "encounters": TABLE})
    assert [card["id"] for card in reference["cards"]] == list(CARDS)
    for (row, card), (column, other) in product(enumerate(DECK), repeat=2):
        assert reference["meetings"][row][column].lower() == meet(card, other, TABLE)[0]
    assert "".join(reference["meetings"]).count("W") == sum(card.role == "scorpion-eater" for card in DECK)
