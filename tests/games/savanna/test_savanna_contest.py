"""The contest: its scoring, the game's own replies, and the search for most points."""

import random
from functools import cache

import pytest

import ludotheque
from ludotheque.games.savanna.points import PointSearch
from ludotheque.games.savanna.rules import Move
from ludotheque.kit import Budget
from ludotheque.kit.registry import presenter_of
from ludotheque.lab.encoding import encoding_of
from tests.support.games import notations, play, random_game

SIX = [f"ask {question}" for question in ("desert", "meat", "mammal", "over-10kg", "red-crowns", "forest")]
RULES = ludotheque.load("savanna").rules


def start(cards="lion zebra hare okapi", /, **options):
    return ludotheque.load("savanna", preset="contest", **options).position(cards)


def scene(state):
    return presenter_of(state.game).scene(state.view(None))


@pytest.mark.parametrize("asked", range(6))
def test_a_right_name_gives_each_tracker_seven_points_less_the_questions(asked):
    state = play(start(players=3), *SIX[:asked], "stop")
    assert scene(state)["at_stake"] == 7 - asked
    assert scene(state.play("name lion"))["scores"] == (0, 7 - asked, 7 - asked)


def test_a_wrong_name_uses_up_a_question_and_the_turn_and_shows_no_card():
    state = play(start(players=3), "stop", "name leopard")
    assert [(event.kind, event.data["card"]) for event in state.events] == [("name", "leopard"), ("miss", "leopard")]
    assert (state.to_move, state.view(2).answers, scene(state)["at_stake"]) == ((2,), (("is leopard", False),), 6)
    assert set(RULES.deck) - set(scene(state)["possible"]) == {"leopard"}
    with pytest.raises(ludotheque.IllegalMove, match="already know that it is not the leopard"):
        play(state, "stop", "name leopard")


@pytest.mark.parametrize(("name", "scores"), [("lion", (0, 1, 1)), ("hyena", (1, 0, 0))])
def test_the_last_name_is_given_together_and_the_master_keeps_a_card_that_is_missed(name, scores):
    state = play(start(players=3), *SIX[:5], "stop", "name leopard", "suggest lion", f"name {name}")
    assert (scene(state)["scores"], state.view(None).master) == (scores, 1)


def test_right_names_break_a_tie_in_points():
    state = play(start(players=3, cards=1), "stop", "name lion")
    assert (state.outcome.winners, state.outcome.reason, state.outcome.scores) == ((1,), "most_names", (0, 7, 7))
    state = play(start(cards=2), "stop", "name lion", "stop", "name zebra")
    assert (state.outcome.winners, state.outcome.reason) == ((0, 1), "most_points")


def test_nobody_has_to_say_yes_or_no():
    assert not any(notations(state) & {"yes", "no"} for state in random_game("savanna", 2, 1, "contest")[:-1])
    by_itself, by_master = start().play("ask meat"), play(start(replies="master"), "ask meat", "yes")
    assert by_itself.facts == by_master.facts


def test_points_alone_allow_an_early_name():
    assert "stop" in notations(ludotheque.load("savanna", scoring="points").start(1))


def test_the_arrays_hold_the_wrong_names():
    state = play(start(), "stop", "name leopard")
    encoding = encoding_of(state.game)
    planes = encoding.split(encoding.encode(state.view(1)))
    assert planes["missed"].nonzero()[0].tolist() == [list(RULES.deck).index("leopard")]
    assert not planes["answers"].any()


@cache
def most(cards, questions):
    """Every question and name is tried. A right name also takes the Master's point."""
    if not cards or not questions:
        return 2 * bool(cards)
    names = (questions + 2 + most(cards - {card}, questions - 1) for card in cards)
    asks = (most(cards & yes, questions - 1) + most(cards - yes, questions - 1) for yes in RULES.yes.values())
    return max(*names, *asks)


@pytest.mark.parametrize("seed", range(30))
def test_the_search_finds_what_trying_everything_does(seed):
    rng = random.Random(seed)
    cards, questions = rng.sample(list(RULES.deck), rng.randint(1, 9)), rng.randint(1, 4)
    search = PointSearch(cards, RULES.yes, Budget())
    best = search.lead(search.best(questions), questions)
    assert best == pytest.approx(most(frozenset(cards), questions) / len(cards) - 1)
    assert all(search.lead(Move("ask", question), questions) <= best for question in RULES.yes)


def test_a_search_that_runs_out_of_work_says_so_and_still_asks():
    search = PointSearch(list(RULES.deck), RULES.yes, Budget(work=1))
    leads = [search.lead(Move("ask", question), 6) for question in RULES.yes]
    assert not search.exact and min(leads) > -1
    assert search.best(6).verb == "ask"


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_bots_ask_among_many_and_risk_a_name_among_two(level):
    two = play(start("elephant"), "ask over-1000kg", "stop", "name hippopotamus")
    assert len(scene(two)["possible"]) == 2
    assert str(ludotheque.bot(level, 0).choose(two.view(1))) == "stop"
    assert ludotheque.bot(level, 0).choose(start().view(1)).verb == "ask"
