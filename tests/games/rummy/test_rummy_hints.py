"""Hints and the coach, in positions where the right reason is known."""

import random

import pytest

import ludotheque
from ludotheque.games.rummy.hints import advise, judge
from ludotheque.games.rummy.rules.facts import say
from ludotheque.games.rummy.rules.notation import laying_written
from ludotheque.kit import Budget
from ludotheque.kit.hints import hint
from tests.support.games import play, random_game, spread

SEVEN = "locust chameleon peafowl flamingo pangolin okapi cobra"
TEN = f"{SEVEN} frog eagle dromedary"
THEIR_RUN = f"{SEVEN}; meld 1 power zebra viper jackal"
OWN_RUN = f"{TEN}; meld 0 power zebra viper jackal"
THREE_LEFT = "okapi owl eagle / hare zebra viper / frog otter oryx; meld 1 diet giraffe ostrich fennec"
CATS = "lion hyena leopard"


def position(text, preset="short"):
    return ludotheque.load("rummy", preset=preset, players=text.count("/") + 1).position(text)


def hinted(state):
    """The moves, the sentence and its pictures."""
    moves, reason = hint(state.view(0), Budget())
    return " ".join(moves), reason.render("en"), {picture.split("/")[1] for picture in reason.pictures}


def judged(state, *moves):
    """The better moves, and the two sentences."""
    if found := judge(state.view(0), [state.game.rules.parse(move) for move in moves]):
        return " ".join(map(str, found.better)), found.why_worse.render("en"), found.why_better.render("en")
    return None


@pytest.mark.parametrize(
    ("text", "moves", "words", "shown"),
    [
        (f"jackal lion hare / {TEN}; discards elephant", "take", "empty your hand", "elephant"),
        (f"jackal lion hare gazelle / {TEN}; discards elephant", "take", "a power run", "jackal lion elephant"),
        (f"{CATS} cheetah python jackal / {TEN}; discards scorpion", "take", "a joker", "scorpion"),
        (f"snail parrot jerboa / {THEIR_RUN}; discards lion", "take", "a run on the table", "lion"),
        (f"jackal lion cheetah / {TEN}; discards leopard", "draw", "more than the leopard", "leopard"),
        (f"viper jackal jerboa / {TEN}; drawn", "discard jerboa", "viper and the jackal for a", "viper jackal"),
        (f"lion snail parrot jerboa / {OWN_RUN}; drawn", "discard jerboa", "keep the lion: you can add it", "lion"),
        (f"lion snail parrot jerboa / {OWN_RUN.replace(TEN, 'okapi owl')}; drawn", "add lion 1 high", "fewer", "lion"),
        (f"lion snail / {OWN_RUN}; drawn", "add lion 1 high", "empty your hand", "lion"),
        (f"snail / {TEN}; drawn", "discard snail", "your last card", "snail"),
        (f"crocodile snail / {THREE_LEFT}; drawn", "discard crocodile", "5 points", "crocodile"),
        (
            f"lion snail parrot jerboa / {TEN}; meld 0 power jackal crocodile elephant; drawn",
            "swap lion crocodile",
            "the joker’s place",
            "lion crocodile",
        ),
        (
            "snail hare impala lion parrot jerboa / okapi owl eagle; meld 1 power zebra viper jackal; drawn",
            "meld power lay parrot lay hare lay impala done",
            "then add the lion",
            "lion",
        ),
    ],
)
def test_a_hint_names_what_decided(text, moves, words, shown):
    found, sentence, pictures = hinted(position(text))
    assert found == moves and words in sentence and set(shown.split()) <= pictures


def test_a_draw_counts_the_hidden_cards_that_would_do_better():
    state = position(f"jackal lion / {TEN}; discards leopard")
    book = state.game.rules.book
    useful = [card for card in book.card if book.layable(book.mask({"jackal", "lion", card}))]
    assert f"Draw: {len(useful)} hidden cards" in hinted(state)[1]


def test_a_discard_is_called_safe_only_when_the_rival_made_the_difference():
    hand = "lion snail hare"
    assert hinted(position(f"{hand} / {TEN}; drawn"))[0] == "discard lion"
    moves, sentence, _ = hinted(position(f"{hand} / okapi; meld 1 power zebra viper jackal; drawn"))
    assert moves != "discard lion" and "Player 2 could add the lion to a run" in sentence


def test_the_discards_that_a_rival_took_make_a_card_unsafe():
    text = f"lion hyena cheetah snail hare / {TEN}; turn 1; discards leopard; stock jerboa gazelle parrot"
    state = play(position(text, "contest"), "take", "discard locust", "draw", "discard hyena", "take", "discard okapi")
    state = play(state, "draw", "discard cheetah", "take", "discard frog", "draw")
    moves, sentence, _ = hinted(state)
    assert moves != "discard lion" and "the lion could give Player 2 a square" in sentence


@pytest.mark.parametrize(
    ("text", "words", "shown"),
    [
        (f"lion hyena snail hare / {TEN}; discards leopard", "3 cards of a square", CATS),
        (f"{CATS} snail gazelle / {TEN}; drawn", "keep your 3 cards for a square", CATS),
        (f"{CATS} cheetah snail hare impala zebra / {TEN}; drawn", "after it, you may lay any meld", CATS),
    ],
)
def test_the_contests_hints_are_about_the_first_square(text, words, shown):
    _, sentence, pictures = hinted(position(text, "contest"))
    assert words in sentence and set(shown.split()) <= pictures


@pytest.mark.parametrize("preset", [None, "contest"])
def test_a_hint_is_the_hard_bots_move(preset):
    for state in spread(random_game("rummy", 2, 1, preset)[:-1], 12):
        view = state.view(state.to_move[0])
        assert advise(view, random.Random(0), Budget()).moves[0] == ludotheque.bot("hard", 0).choose(view)


@pytest.mark.parametrize(
    ("text", "played", "better", "worse", "why"),
    [
        (f"jackal lion hare / {TEN}; discards elephant", "draw", "take", "left the bush elephant", "emptied your hand"),
        (f"jackal lion / {TEN}; discards leopard", "take", "draw", "did little", "hidden cards"),
        (f"lion snail / {OWN_RUN}; drawn", "discard snail", "add lion 1 high", "missed the chance", "win the deal"),
        (f"viper jackal jerboa / {TEN}; drawn", "discard viper", "discard jerboa", "needed for a", "viper and the"),
        (
            f"crocodile snail / {THREE_LEFT}; drawn",
            "discard snail",
            "discard crocodile",
            "kept the crocodile",
            "5 points",
        ),
        (f"crocodile lion snail / {TEN}; drawn", "discard crocodile", "discard", "a joker, which anyone", "kept"),
        (
            "lion cheetah jerboa / okapi; meld 1 power zebra viper jackal; drawn",
            "discard lion",
            "discard jerboa",
            "Player 2 could add to a run",
            "nothing to add",
        ),
    ],
)
def test_the_coach_names_the_mistake_and_the_better_move(text, played, better, worse, why):
    found = judged(position(text), played)
    assert found[0].startswith(better) and worse in found[1] and why in found[2]


def test_the_coach_sees_that_the_longest_meld_missed_going_out():
    state = position("zebra ostrich mandrill viper jackal giraffe / oryx; meld 1 power snail hare impala; drawn")
    assert "missed the chance" in judged(state, *laying_written("power", ("mandrill", "zebra", "viper", "jackal")))[1]


def test_the_coach_blames_neither_luck_nor_an_equal_move():
    for stock in ("elephant", "parrot"):
        assert judged(position(f"jackal lion hare / {TEN}; discards leopard; stock {stock}"), "draw") is None
    state = position(f"{CATS} cheetah snail hare impala zebra / {TEN}; drawn", "contest")
    assert judged(state, *laying_written("square", ("lion", "cheetah", "hyena", "leopard"))) is None
    state = position(f"viper jackal jerboa locust / {SEVEN.removeprefix('locust')}; drawn")
    assert judged(state, "discard jerboa") is judged(state, "discard locust") is None


def test_each_reason_can_be_told_in_the_past():
    keys = say.sentences("en")
    present, past = ({key.removeprefix(it) for key in keys if key.startswith(it)} for it in ("hint.", "moment.better."))
    assert present == past != set()
