import pytest
from playwright.sync_api import expect

import ludotheque
from ludotheque.games.animals.components.options import default_deck, default_encounters, write_deck
from tests.support.meetings import meeting_text
from tests.support.player import DESKTOP, PHONE
from tests.support.touch import double_tap, pause

CARDS = {card.id: card for card in default_deck()}
PAIRS = [("lion", "parrot"), ("zebra", "lion"), ("scorpion", "meerkat"), ("lion", "elephant"), ("okapi", "gorilla")]


def open_book(player, **options):
    player.load(ludotheque.load("battle", **options).start(seed=1)).press("book")
    return player.page


def listed(page):
    return page.locator("[data-pick]").evaluate_all("(cards) => cards.map((card) => card.dataset.pick)")


def picked(page):
    return page.locator(".book-pair [data-card]").evaluate_all("(cards) => cards.map((card) => card.dataset.card)")


@pytest.mark.parametrize(
    ("size", "language", "dark", "pairs"), [(PHONE, "fr", False, PAIRS[:2]), (DESKTOP, "en", True, PAIRS[2:])]
)
def test_one_pair_after_another_meets_as_the_rules_say(visit, size, language, dark, pairs):
    player = visit(size=size, language=language, dark=dark)
    page = open_book(player)
    assert listed(page) == list(CARDS)
    for pair in pairs:
        for card in pair:
            page.click(f"[data-pick={card}]")
        told = meeting_text(*(CARDS[card] for card in pair), default_encounters()).render(language)
        expect(page.locator(".book-meeting p")).to_have_text(told)
        if pair == pairs[0]:
            player.check_page(f"book-{language}-meeting")
    page.click(f"[data-pick={pair[0]}]")
    assert picked(page) == [pair[0]]
    page.click("[data-pick=hare]")
    page.locator(".book-pair button").first.click()
    assert picked(page) == ["hare"]
    page.click(".book-table summary")
    expect(page.locator(".book-table td img")).to_have_count(49)
    expect(page.locator(".book-note")).to_contain_text("valeurs de jeu" if language == "fr" else "game values")


def test_filters_search_and_the_keyboard(visit):
    player = visit(size=PHONE, language="fr")
    page = open_book(player)
    for name in ("territory-forest", "diet-meat", "power-5"):
        page.click(f"[data-filter={name}]")
    assert listed(page) == ["python", "leopard", "crocodile"]
    expect(page.locator(".book-search p")).to_have_text("3 animaux : forêt profonde, carnivore et 3 couronnes rouges")
    player.check_page("book-fr-filters")
    player.press("show-all")
    page.fill(".book-search input", "LEOPARD")
    assert listed(page) == ["tortoise", "leopard"]
    page.focus("[data-pick=tortoise]")
    for key in ("Enter", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(page.locator(".book-meeting b")).to_have_text("Le léopard l’emporte sur la tortue léopard.")


def test_an_owners_cards_are_shown_as_text_with_a_picture(visit):
    deck = write_deck(default_deck()[-2:])
    deck[0] |= {"id": "wolf", "name_en": "<b>Wolf</b>", "name_fr": "Loup"}
    page = open_book(visit(), deck=deck)
    expect(page.locator("[data-pick=wolf] .animal-name")).to_have_text("<b>Wolf</b>")
    assert page.get_attribute("[data-pick=wolf] .animal-picture img", "src").endswith("sign-mammal.svg")


def test_a_double_tap_picks_an_animal_once(visit):
    page = open_book(visit(size=PHONE))
    for card in ("locust", "jerboa"):
        pause(page)
        double_tap(page, f"[data-pick={card}]")
    assert picked(page) == ["locust", "jerboa"]
