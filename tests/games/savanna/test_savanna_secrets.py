"""Every card is in one place, and only the Master knows the secret one."""

import random
from collections import Counter

import pytest

import ludotheque
from ludotheque.core.sentences import LANGUAGES
from ludotheque.games.animals.components.options import default_deck
from ludotheque.kit.registry import presenter_of
from tests.support.games import play, random_turns

ALL_CARDS = sorted(card.id for card in default_deck())
ALIKE = ["ask meat", "yes", "ask desert", "no", "ask mammal", "yes", "ask bird", "no", "ask forest", "no"]
"""What the lion and the hyena both answer."""


def test_in_a_thousand_games_every_card_is_in_one_place_and_every_game_ends():
    for seed in range(1000):
        rng = random.Random(seed)
        options = {"players": 2 + seed % 5, "early": seed % 3 == 0, "master": rng.choice(("stays", "passes"))}
        game = ludotheque.load("savanna", **options)
        for moves, (_, _, state) in enumerate(random_turns(game.start(seed), rng), 1):
            _, card, pile, kept, found, *_ = state.facts
            places = [*pile, *found, *(card for cards in kept for card in cards), *([card] if card else [])]
            assert sorted(places) == ALL_CARDS
            assert moves <= 3 * game.players * (12 + game.players - 1)
        assert len(found) + sum(state.outcome.scores) == 3 * game.players


def all_that_shows(state, seat):
    """The view, the events and the answer to every move of a seat."""
    refusals = []
    for move in state.game.rules.all_moves() if seat is not None else ():
        if move not in state.moves(seat):
            with pytest.raises(ludotheque.IllegalMove) as refused:
                state.play(move, seat)
            refusals.append(refused.value.text)
    return state.view(seat), [event.seen_by(seat) for event in state.events], refusals


def test_trackers_and_spectators_cannot_tell_two_secret_cards_apart():
    game = ludotheque.load("savanna", players=3)
    states = [game.position("lion", seed=1), game.position("hyena", seed=2)]
    for move in [*ALIKE, "ask over-10kg", "yes", "suggest lion", "name lion"]:
        assert states[0].view(0) != states[1].view(0)
        for seat in (None, 1, 2):
            assert all_that_shows(states[0], seat) == all_that_shows(states[1], seat)
        states = [state.play(move) for state in states]


def test_a_question_that_waits_does_not_give_its_answer_away():
    lion, zebra = (ludotheque.load("savanna").position(card).play("ask meat") for card in ("lion", "zebra"))
    assert all_that_shows(lion, 1) == all_that_shows(zebra, 1)


def test_the_next_card_goes_to_the_new_master_alone_and_the_pile_to_nobody():
    game = ludotheque.load("savanna", early=True)
    first, other_pile, other_card = (
        play(game.position(cards), "stop", "name lion") for cards in ("lion hare okapi", "lion hare owl", "lion zebra")
    )
    assert first != other_pile
    assert all(all_that_shows(first, seat) == all_that_shows(other_pile, seat) for seat in (None, 0, 1))
    assert all(all_that_shows(first, seat) == all_that_shows(other_card, seat) for seat in (None, 0))
    assert first.events[-1].seen_by(1).secret == {"card": "hare"}


def test_answers_showings_and_draws_reveal_and_nothing_else_does():
    start = ludotheque.load("savanna", players=3, early=True).start(1)
    marks = {(e.kind, e.reveals) for _, _, state in random_turns(start, random.Random(1)) for e in state.events}
    quiet, revealing = ("ask", "stop", "suggest", "name"), ("answer", "show", "draw")
    assert marks == {(kind, False) for kind in quiet} | {(kind, True) for kind in revealing}


def test_what_may_be_read_aloud_to_the_master_does_not_tell_the_card():
    game = ludotheque.load("savanna", early=True)
    presenter, heard = presenter_of(game), []
    for cards in ("lion hare", "lion zebra"):
        drawn = play(game.position(cards), "stop", "name lion")
        heard.append(
            ([presenter.narrate(event) for event in drawn.events], all_that_shows(drawn.play("ask meat"), 1)[2])
        )
    assert heard[0] == heard[1]


def test_the_card_is_drawn_only_in_a_view_that_needs_the_curtain():
    game = ludotheque.load("savanna", players=3)
    presenter, state = presenter_of(game), game.position("lion")
    assert [presenter.private(state.view(seat)) for seat in (None, 0, 1, 2)] == [False, True, False, False]
    assert [presenter.scene(state.view(seat))["card"] for seat in (None, 0, 1, 2)] == [None, "lion", None, None]
    for language in LANGUAGES:
        assert ["160 kg" in presenter.draw(state.view(seat), language) for seat in (0, 1)] == [True, False]


def test_a_sample_draws_evenly_among_the_cards_that_fit():
    state = play(ludotheque.load("savanna", early=True).position("hyena lion"), "stop", "name hyena")
    state = play(state, "ask 3-red-crowns", "yes", "ask mammal", "yes")
    rng = random.Random(0)
    drawn = Counter(state.view(0).sample(rng).facts.card for _ in range(300))
    assert drawn.keys() == {"lion", "cheetah", "leopard"} and min(drawn.values()) > 70
    assert presenter_of(state.game).scene(state.view(0))["possible"] == ["cheetah", "leopard", "lion"]
    samples = [state.view(1).sample(rng).facts for _ in range(5)]
    assert {facts.card for facts in samples} == {"lion"} and len({facts.pile for facts in samples}) == 5
