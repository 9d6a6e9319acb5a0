"""The presets: the contest's first meld, and the sheet's own rule."""

import random

import pytest

import ludotheque
from ludotheque.games.animals.components.options import default_deck, write_deck
from ludotheque.games.rummy.bots.squares import chance_to_complete, draws_to_square, near_squares
from ludotheque.kit.registry import presenter_of
from ludotheque.table.game_list import forms_for
from tests.support.games import notations, play

GAME = ludotheque.load("rummy", preset="contest", deals=1)
CATS = ("meld square", "lay lion", "lay hyena", "lay leopard", "lay cheetah")
RIVAL = "locust peafowl parrot flamingo pangolin okapi viper frog eagle dromedary"


def refused(state, move):
    with pytest.raises(ludotheque.IllegalMove) as refusal:
        state.play(move)
    return refusal.value.text.key


def chosen(level, text):
    return str(ludotheque.bot(level, 0).choose(GAME.position(text).view(0)))


def test_the_presets_change_one_option_each():
    usual = ludotheque.load("rummy").options
    assert ludotheque.load("rummy", preset="printed").options == usual | {"melds": "any"}
    assert ludotheque.load("rummy", preset="contest").options == usual | {"first_meld": "square"}


def test_the_first_meld_is_a_square_and_any_meld_follows():
    state = GAME.position("lion hyena leopard cheetah snail hare impala zebra / okapi oryx; stock viper owl; drawn")
    assert {move for move in notations(state) if move.startswith("meld")} == {"meld square"}
    state = play(state, *CATS, "discard zebra", "draw", "discard viper", "draw")
    assert "meld power" in notations(state)


def test_a_scorpion_square_counts_and_a_rivals_square_does_not():
    table = "okapi; meld 1 square lion hyena leopard cheetah; drawn"
    assert "meld scorpion" in notations(GAME.position(f"meerkat fennec baboon owl / {table}"))
    assert refused(GAME.position(f"snail hare impala / {table}"), "meld power") == "refusal.square_first"


def test_a_joker_has_no_place_in_the_first_square_only():
    three = "lion hyena leopard crocodile"
    assert refused(GAME.position(f"{three} / okapi; drawn"), "meld square") == "refusal.missing"
    begun = play(GAME.position(f"{three} cheetah / okapi; drawn"), *CATS[:4])
    assert notations(begun) == {"lay cheetah"} and refused(begun, "lay crocodile") == "refusal.first_joker"
    assert "meld square" in notations(
        GAME.position(f"{three} / okapi; meld 0 scorpion meerkat fennec baboon owl; drawn")
    )


@pytest.mark.parametrize(
    ("cards", "key"),
    [
        ("snail hare impala", "square_first"),
        ("snail hare", "square_first"),
        ("lion hyena leopard crocodile", "first_joker"),
        ("lion hyena leopard", "lacking"),
    ],
)
def test_picked_cards_are_told_what_the_first_meld_needs(cards, key):
    state = GAME.position("lion hyena leopard crocodile snail hare impala / okapi; drawn")
    assert refused(state, f"lay {cards}") == f"refusal.{key}"


def test_the_page_is_offered_squares_alone_until_one_is_laid():
    state = GAME.position("lion hyena leopard cheetah crocodile snail hare impala / okapi; drawn")
    scene = presenter_of(GAME).scene(state.view(0))
    assert scene["needs_square"] and [set(way["cards"]) for way in scene["layable"]] == [
        {"lion", "hyena", "leopard", "cheetah"}
    ]
    assert not presenter_of(GAME).scene(play(state, *CATS).view(0))["needs_square"]


def test_a_rival_who_has_begun_the_first_square_can_finish_it_in_every_sample():
    state = play(GAME.position("meerkat fennec baboon owl / zebra; drawn"), "meld scorpion", "lay owl")
    for seed in range(30):
        hand = state.view(1).sample(random.Random(seed)).facts.hands[0]
        assert {GAME.rules.book.card[card].role for card in hand} == {"scorpion-eater"}


def test_a_deal_that_nobody_can_finish_ends_in_the_contest_alone():
    squares = "meld 0 square lion hyena leopard cheetah; meld 1 scorpion meerkat fennec baboon owl"
    text = f"okapi zebra / crocodile; {squares}; drawn"
    end = GAME.position(text).play("discard zebra")
    assert (end.view(0).sheet[0].reason, end.outcome.scores) == ("blocked", (1, 5))
    assert "Nobody can lay" in presenter_of(GAME).narrate(end.events[-1]).render("en")
    assert GAME.position(f"{text}; meld 1 power snail hare impala").play("discard zebra").outcome is None
    assert ludotheque.load("rummy", deals=1).position(text).play("discard zebra").outcome is None


@pytest.mark.parametrize("meld", ["power snail hare impala", "square lion hyena leopard crocodile"])
def test_a_position_whose_first_meld_breaks_the_rule_is_refused(meld):
    with pytest.raises(ludotheque.Error, match="first meld must be a square"):
        GAME.position(f"okapi / zebra; meld 0 {meld}")


def test_a_deck_without_a_square_plays_all_but_the_contest():
    by_power = [[card for card in default_deck() if card.power == power] for power in range(7)]
    cards = [card for cards in by_power for card in [it for it in cards if not it.role][:3]]
    deck = write_deck([*cards, *(card for card in default_deck() if card.role in ("scorpion", "crocodile"))])
    with pytest.raises(ludotheque.Error, match="this deck has none"):
        ludotheque.load("rummy", preset="contest", deck=deck)
    assert forms_for("rummy", {"deck": deck})["presets"][2].keys() == {"short", "printed"}


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_bots_gather_a_square_before_a_run(level):
    assert chosen(level, f"lion hyena snail hare jackal / {RIVAL}; discards leopard") == "take"
    assert chosen(level, f"lion hyena leopard jerboa gazelle zebra / {RIVAL}; drawn") in (
        "discard jerboa",
        "discard gazelle",
        "discard zebra",
    )
    assert chosen(level, f"lion hyena leopard cheetah jerboa gazelle zebra / {RIVAL}; drawn") == "meld square"


def test_hard_gives_up_a_square_whose_last_cards_are_gone():
    hand = "lion hyena leopard giraffe buffalo elephant"
    assert chosen("hard", f"{hand} / {RIVAL}; discards cheetah python; drawn").split()[1] in hand.split()[:3]
    assert chosen("hard", f"{hand} / {RIVAL}; discards rhinoceros hippopotamus; drawn").split()[1] in hand.split()[3:]


def test_the_wait_for_a_square_and_a_rivals_chance_are_those_of_the_cards():
    book = GAME.rules.first_book
    hand, stock = book.mask(["lion", "hyena", "leopard"]), book.mask(["cheetah", "snail", "hare", "okapi", "owl"])
    assert draws_to_square(near_squares(book, hand, stock), stock) == pytest.approx(3)
    assert chance_to_complete(book, book.bit["lion"], book.mask(["hyena", "leopard"]), 2, stock) == pytest.approx(2 / 5)
