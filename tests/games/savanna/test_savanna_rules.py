"""Each rule and ruling of Master of the Savanna."""

import pytest

import ludotheque
from ludotheque.games.animals.components.options import default_deck, write_deck
from ludotheque.games.savanna.questions import QUESTIONS
from ludotheque.kit.registry import presenter_of
from tests.support.games import notations, play

SIX = ("desert", "meat", "mammal", "over-10kg", "red-crowns", "forest")


def start(cards="lion zebra hare okapi", /, **options):
    return ludotheque.load("savanna", **options).position(cards)


def ask(state, *questions):
    for question in questions:
        state = state.play(f"ask {question}")
        state = state.play(state.moves()[0])
    return state


def track(state, name):
    """Six questions, everyone's suggestion, and the name."""
    state = ask(state, *SIX)
    return play(state, *[f"suggest {name}"] * (state.game.players - 2), f"name {name}")


def refusal(state, move, seat=None):
    with pytest.raises(ludotheque.IllegalMove) as refused:
        state.play(move, seat)
    return str(refused.value)


def yes_answers(card, deck=None):
    state = start(card, **({"deck": deck} if deck else {}))
    return {question for question in QUESTIONS if notations(state.play(f"ask {question}")) == {"yes"}}


@pytest.mark.parametrize("players", [1, 7])
def test_two_to_six_play(players):
    with pytest.raises(ludotheque.Error, match="from 2 to 6"):
        ludotheque.load("savanna", players=players)


def test_the_thirty_questions():
    topics = [question.topic for question in QUESTIONS.values()]
    counts = {"territory": 4, "diet": 3, "group": 5, "power": 7, "above": 4, "red": 1, "weight": 5, "role": 1}
    assert {topic: topics.count(topic) for topic in topics} == counts
    assert notations(start()) == {f"ask {question}" for question in QUESTIONS} and len(QUESTIONS) == 30


@pytest.mark.parametrize(
    ("card", "expected"),
    [
        ("locust", "desert savanna plants invertebrate 1-star"),
        ("flamingo", "savanna insects plants bird 2-stars over-0.1kg over-1kg"),
        ("okapi", "forest plants mammal 3-stars above-2-stars over-0.1kg over-1kg over-10kg over-100kg"),
        ("scorpion", "desert savanna insects invertebrate 1-red-crown red-crowns above-2-stars above-3-stars"),
        (
            "frog",
            "forest meat insects amphibian 1-red-crown red-crowns above-2-stars above-3-stars over-0.1kg over-1kg",
        ),
        (
            "monitor",
            "savanna woodland meat insects reptile 2-red-crowns red-crowns above-2-stars above-3-stars "
            "above-1-red-crown over-0.1kg over-1kg scorpion-eater",
        ),
        (
            "cheetah",
            "desert savanna meat mammal 3-red-crowns red-crowns above-2-stars above-3-stars above-1-red-crown "
            "above-2-red-crowns over-0.1kg over-1kg over-10kg",
        ),
        (
            "elephant",
            "savanna woodland plants mammal 3-green-crowns above-2-stars above-3-stars above-1-red-crown "
            "above-2-red-crowns over-0.1kg over-1kg over-10kg over-100kg over-1000kg",
        ),
    ],
)
def test_answers_are_what_the_card_shows(card, expected):
    assert yes_answers(card) == set(expected.split())


@pytest.mark.parametrize("kg", ["0.1", "1", "10", "100", "1000"])
def test_a_weight_is_not_more_than_itself(kg):
    first, second = default_deck()[:2]
    deck = write_deck((first._replace(weight_kg=float(kg)), second._replace(weight_kg=float(kg) * 1.01)))
    assert yes_answers(second.id, deck) - yes_answers(first.id, deck) >= {f"over-{kg}kg"}


def test_the_questions_tell_all_sixty_cards_apart():
    assert len({frozenset(yes_answers(card.id)) for card in default_deck()}) == 60


def test_only_the_true_answer_is_legal_and_a_slip_is_told_to_look_again():
    asked = start().play("ask meat")
    assert asked.to_move == (0,) and notations(asked) == {"yes"}
    assert "Look at your card again" in refusal(asked, "no")
    assert "Look at your card again" in refusal(start().play("ask plants"), "yes")
    assert "yes or no" in refusal(asked, "ask desert")
    assert asked.play("yes").view(1).answers == (("meat", True),)


def test_a_tracker_does_not_answer_and_the_master_does_not_ask():
    assert "Only the Master" in refusal(start(), "yes")
    assert "not your turn" in refusal(start(), "ask meat", 0)


def test_a_question_is_asked_once_about_a_card():
    assert "already been asked" in refusal(ask(start(), "meat"), "ask meat")
    assert "ask meat" in notations(track(start(), "lion"))


def test_six_questions_must_be_asked_and_no_more():
    five = ask(start(), *SIX[:5])
    assert "6 questions" in refusal(start(), "name lion")
    assert "one question" in refusal(five, "name lion") and "one question" in refusal(five, "stop")
    six = ask(five, SIX[5])
    assert "questions are over" in refusal(six, "ask bird")
    assert notations(six) == {f"name {card.id}" for card in default_deck()}


@pytest.mark.parametrize(
    ("players", "askers", "suggesters", "namer"),
    [
        (2, [0, 0, 0, 0, 0, 0], [], 0),
        (3, [2, 0, 2, 0, 2, 0], [0], 2),
        (4, [2, 3, 0, 2, 3, 0], [3, 0], 2),
        (5, [2, 3, 4, 0, 2, 3], [0, 2, 3], 4),
        (6, [2, 3, 4, 5, 0, 2], [4, 5, 0, 2], 3),
    ],
)
def test_trackers_ask_in_rotation_then_suggest_then_name(players, askers, suggesters, namer):
    state = track(start(players=players), "lion")
    assert state.view(None).master == 1
    for seat, question in zip(askers, SIX, strict=True):
        assert state.to_move == (seat,)
        state = ask(state, question)
    for seat in suggesters:
        assert state.to_move == (seat,) and "Suggest an animal" in refusal(state, "name hare")
        state = state.play("suggest hare")
    assert state.view(None).suggestions == tuple((seat, "hare") for seat in suggesters)
    assert state.to_move == (namer,) and "name the animal" in refusal(state, "suggest hare")
    assert state.play("name zebra").view(None).found == ("lion", "zebra")


def test_a_right_name_sends_the_card_away_and_passes_the_role():
    view = track(start(players=3), "lion").view(1)
    assert (view.found, view.kept, view.master, view.card) == (("lion",), ((), (), ()), 1, "zebra")
    assert (view.answers, view.suggestions) == ((), ())


def test_after_a_wrong_name_the_master_keeps_the_card_and_stays():
    view = track(start(players=3), "hyena").view(0)
    assert (view.found, view.kept, view.master, view.card) == ((), (("lion",), (), ()), 0, "zebra")


def test_the_role_may_pass_after_every_card():
    state = track(start(master="passes"), "hyena")
    assert (state.view(None).kept, state.view(None).master) == ((("lion",), ()), 1)
    assert track(state, "zebra").view(None).master == 0


@pytest.mark.parametrize("name", ["lion", "hyena"])
def test_the_card_is_always_shown_and_cannot_be_named_again(name):
    state = track(start(), name)
    (shown,) = [event.seen_by(None) for event in state.events if event.kind == "show"]
    assert shown.data == {"seat": 0, "card": "lion", "named": name, "right": name == "lion"}
    assert refusal(ask(state, *SIX), "name lion") == "The lion has already been shown."
    assert len(ask(state, *SIX).moves()) == 59


def test_trackers_may_stop_early_if_the_option_says_so():
    state = ask(start(players=4, early=True), "meat")
    assert "stop the questions first" in refusal(state, "name lion")
    state = state.play("stop", 2).play("suggest hyena", 3).play("suggest hare", 1).play("name lion", 2)
    assert state.view(None).found == ("lion",)
    assert play(state, "stop").view(None).step == "suggest"


def test_a_game_lasts_three_cards_each_and_up_to_the_whole_deck():
    assert [ludotheque.load("savanna", players=n).options["cards"] for n in range(2, 7)] == [6, 9, 12, 15, 18]
    assert ludotheque.load("savanna", deck=write_deck(default_deck()[:4])).options["cards"] == 4
    for cards in (0, 61):
        with pytest.raises(ludotheque.Error, match="from 1 to 60"):
            ludotheque.load("savanna", cards=cards)
    state = start(cards=60, early=True)
    for _ in range(60):
        state = state.play("stop")
        state = state.play(state.moves()[0])
    assert state.outcome and state.facts.pile == ()


@pytest.mark.parametrize(("players", "turns"), [(2, 2), (3, 1), (4, 1), (5, 1), (6, 1)])
def test_in_the_short_game_everyone_is_master_equally_often(players, turns):
    state, masters = start(players=players, preset="short"), []
    while not state.outcome:
        masters.append(state.view(None).master)
        state = track(state, state.facts.pile[-1])
    assert masters == list(range(players)) * turns


@pytest.mark.parametrize(
    ("names", "winners", "scores", "reason"),
    [
        (("hyena", "zebra", "hare"), (0,), (1, 0, 0), "most_cards"),
        (("lion", "hyena", "hyena"), (1,), (0, 2, 0), "most_cards"),
        (("hyena", "zebra", "hyena"), (0, 1), (1, 1, 0), "most_cards"),
        (("lion", "zebra", "hare"), (0, 1, 2), (0, 0, 0), "all_found"),
    ],
)
def test_most_cards_win_and_ties_are_shared(names, winners, scores, reason):
    state = start(players=3, cards=3)
    for name in names:
        assert state.outcome is None
        state = track(state, name)
    assert state.outcome == ludotheque.Outcome(winners, reason, scores)
    assert [event.kind for event in state.events] == ["name", "show"]


def test_an_animal_is_understood_by_its_name_in_either_language():
    state = ask(start("hare"), *SIX)
    assert state.play("name Lièvre du Cap") == state.play("NAME  cape hare") == state.play("name hare")
    with pytest.raises(ludotheque.MalformedMove):
        state.play("name unicorn")


@pytest.mark.parametrize(("text", "cause"), [("lion unicorn", "no card “unicorn”"), ("lion hare lion", "twice")])
def test_a_bad_position_names_its_fault(text, cause):
    with pytest.raises(ludotheque.Error, match=cause):
        start(text)


def test_a_shared_win_says_that_the_winners_kept_the_most_cards():
    why = presenter_of(start().game).why(ludotheque.Outcome((0, 1), "most_cards", (1, 1)))
    assert why.render("en").endswith("tie for the most cards kept.")
    assert why.render("fr").endswith("ont gardé le plus de cartes, à égalité.")
