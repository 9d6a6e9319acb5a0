"""The reasons for hints and the coach's moments, in positions where the right one is known."""

import re

import pytest

import ludotheque
from ludotheque.games.savanna.moments import judge
from ludotheque.kit import Budget
from ludotheque.kit.hints import hint
from tests.support.games import play

CONTEST = {"preset": "contest"}
WASTED = "ask amphibian", "ask bird", "ask reptile", "ask invertebrate", "ask 1-star"
GIANTS = "ask over-1000kg"
"""Yes for the elephant, the hippopotamus and the rhinoceros."""


def view_after(card, *moves, **options):
    state = play(ludotheque.load("savanna", **{"replies": "automatic"} | options).position(card), *moves)
    return state.view(state.to_move[0])


def mistake(view, move):
    return judge(view, [view.game.rules.parse(move)])


def test_the_first_question_is_said_to_name_59_of_60_with_its_true_split():
    view = view_after("lion")
    (move,), reason = hint(view, Budget())
    yes = len(view.game.rules.yes[move.split()[1]])
    assert str(reason).startswith(f"Yes for {yes}, no for {60 - yes}: you can still find 59 of the 60 animals.")


@pytest.mark.parametrize(
    ("card", "moves", "options", "verb", "said"),
    [
        ("elephant", [GIANTS], {}, "ask", "Of 3 animals, .* enough questions"),
        ("elephant", [*WASTED[:4], GIANTS], {}, "ask", "find 2 of the 3"),
        ("elephant", [*WASTED, GIANTS], {}, "name", "one chance in 3"),
        ("elephant", [*WASTED, GIANTS, "suggest rhinoceros"], {"players": 3}, "name rhinoceros", "another Tracker"),
        ("frog", WASTED[:1], {}, "ask", "Only the .*frog fits, but all six"),
        ("frog", WASTED[:1], {"early": True}, "stop", "Only the .*frog fits all"),
        ("lion", [], CONTEST, "ask", "Of 60 animals, .* more than trying a name"),
        ("elephant", [GIANTS], CONTEST, "stop", "Only 3 animals are left: try one for 6 points"),
        ("elephant", [GIANTS, "stop"], CONTEST, "name", "One chance in 3 that .* scores 6 points"),
    ],
)
def test_reasons(card, moves, options, verb, said):
    (move,), reason = hint(view_after(card, *moves, **options), Budget())
    assert move.startswith(verb) and re.search(said, str(reason))


def test_the_masters_reason_tells_neither_the_card_nor_the_answer():
    yes, no = (hint(view_after(card, "ask meat", replies="master"), Budget()) for card in ("lion", "zebra"))
    assert (yes.moves, no.moves, yes.reason) == (["yes"], ["no"], no.reason)


@pytest.mark.parametrize(
    ("card", "moves", "options", "move", "worse", "better"),
    [
        ("lion", [], {}, "ask amphibian", "yes for 1 and no for 59: too many", "find 59 of the 60"),
        ("lion", [], {"early": True}, "stop", "still 60 animals", "find 59 of the 60"),
        ("elephant", [*WASTED[:3], GIANTS], {}, "ask mammal", "already known", "sure to find"),
        ("elephant", [*WASTED, GIANTS], {}, "name lion", "not be the lion.*more than a tonne.*Yes", "fitted all"),
        ("lion", [], CONTEST, "stop", "still 60 animals", "sooner"),
        ("frog", WASTED[:1], CONTEST, "ask meat", "already known", "one animal .* worth 6 points"),
        ("elephant", [GIANTS, "stop"], CONTEST, "name lion", "not be the lion", "fitted all"),
    ],
)
def test_moments(card, moves, options, move, worse, better):
    view = view_after(card, *moves, **options)
    found = mistake(view, move)
    assert re.search(worse, str(found.why_worse)) and re.search(better, str(found.why_better))
    assert found.loss > 0 and found.better[0] in view.moves() and mistake(view, str(found.better[0])) is None


def test_bad_luck_and_harmless_questions_are_no_mistakes():
    assert mistake(view_after("elephant", *WASTED, GIANTS), "name rhinoceros") is None
    assert mistake(view_after("elephant", GIANTS), "ask mammal") is None


def test_a_lucky_question_is_still_a_mistake():
    assert mistake(view_after("frog"), "ask amphibian") == mistake(view_after("lion"), "ask amphibian") is not None
