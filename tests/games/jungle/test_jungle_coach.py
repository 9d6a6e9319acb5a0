"""The coach's reasons say what happens in its lines."""

import random
from functools import reduce

import pytest

import ludotheque
from ludotheque.bots.playing import turns
from ludotheque.games.jungle.coach.reasons import explain, name_with_side
from ludotheque.kit import coach
from ludotheque.kit.coach import Effort, Forecast, Line, settled

DEFAULT, CLASSIC = ludotheque.load("jungle"), ludotheque.load("jungle", preset="classic")


def line(state, moves, verdict=None):
    parsed = tuple(map(state.game.rules.parse, moves.split()))
    return settled(parsed, verdict) if verdict else Line(parsed, 0.5)


@pytest.mark.parametrize(
    ("game", "position", "played", "better", "fault", "merit"),
    [
        (
            CLASSIC,
            "6c/7/7/7/3l3/7/3W3/7/6C w",
            "d3d4 d5d4 g1g2",
            "d3c3",
            "Then the black lion eats the white wolf.",
            "The white wolf goes where it is safe.",
        ),
        (
            CLASSIC,
            "6c/7/7/7/3l3/7/3W3/7/6C w",
            "d3d4 d5d4 g1g2",
            "g1g2",
            "Then the black lion eats the white wolf.",
            "The white wolf stays put, out of danger.",
        ),
        (
            DEFAULT,
            "6l/7/7/7/7/7/1cW4/7/6T w",
            "g1g2",
            "c3b3",
            "The white wolf does not eat, and leaves the board.",
            "The white wolf eats the black cat!",
        ),
        (
            CLASSIC,
            "6l/7/7/7/7/7/1cW4/7/6T w",
            "g1g2 b3a3",
            "c3b3",
            "That lets the black cat get away.",
            "The white wolf eats the black cat!",
        ),
        (
            CLASSIC,
            "7/2c4/3L3/7/7/7/7/7/6T w",
            "d7d8 c8d8",
            "d7e7",
            "Then the black cat eats the white lion, caught in a trap.",
            "The white lion goes where it is safe.",
        ),
        (
            CLASSIC,
            "7/7/7/7/3l3/7/7/7/E5T w",
            "a1a2 d5d4",
            "g1g2 d5d6",
            "That lets the black lion come close to the den.",
            "The white tiger gets closer to the other den.",
        ),
        (
            CLASSIC,
            "l6/7/7/7/7/7/7/7/E5T w",
            "g1f1",
            "g1g2",
            "The white tiger is not much use there.",
            "The white tiger gets closer to the other den.",
        ),
    ],
)
def test_each_reason_comes_from_its_lines(game, position, played, better, fault, merit):
    state = game.position(position)
    assert [str(reason.text) for reason in explain(state, line(state, played), line(state, better))] == [fault, merit]


def test_two_animals_of_one_kind_are_told_apart():
    state = CLASSIC.position("6c/7/7/7/3p3/7/3P3/7/6C w")
    fault, _ = explain(state, line(state, "d3d4 d5d4 g1g2"), line(state, "d3c3"))
    assert str(fault.text) == "Then the black panther eats the white panther."
    assert fault.text.render("fr") == "Alors la panthère noire mange la panthère blanche."


def test_an_exchange_is_not_told_as_a_loss():
    state = CLASSIC.position("6c/7/7/7/3w3/7/3W3/3L3/7 w")
    fault, _ = explain(state, line(state, "d2c2 d5d4 c2c3 d4d3"), line(state, "d3e3"))
    assert "eats" not in str(fault.text)


def test_a_lost_race_names_the_animal_and_counts_its_moves():
    state = CLASSIC.position("7/7/7/7/7/7/3l3/7/1C4T w")
    played = line(state, "g1g2 d3d2 g2g3 d2d1", Forecast(1, 4, False))
    fault, _ = explain(state, played, line(state, "b1c1"))
    assert fault.text.render("fr") == "Alors plus rien n’arrête le lion noir, qui atteint la tanière en 2 coups."
    assert (fault.text.pictures, fault.plies) == (("jungle/lion", "shell/arrow", "jungle/den"), 4)


def test_the_grades():
    state = CLASSIC.position("7/3W3/7/7/1r1l3/7/7/7/R6 w")
    assert coach.review_move(state, "d8d9").grade == "best"
    missed = coach.review_move(state, "a1a2")
    assert missed.grade == "mistake" and str(missed.reasons[1].text) == "The white wolf enters the den, and wins!"
    assert coach.review_move(CLASSIC.position("7/3W3/7/7/1r1l3/7/7/7/R6 b"), "d5d6").grade == "hopeless"
    assert coach.review_move(DEFAULT.start(0), "b2c2").grade in ("good", "best")


@pytest.mark.parametrize("options", [{}, {"preset": "classic"}])
def test_in_real_games_each_animal_that_is_said_to_be_eaten_is_eaten_in_the_moves_shown(options):
    before, checked = ludotheque.load("jungle", **options).start(0), 0
    for seat, move, after in turns(before, [ludotheque.bot("easy", seed) for seed in (3, 4)]):
        first, second = coach.chances(before, [str(move)])
        if (first - second) * (1 - 2 * seat) > 0.1 and (lesson := coach.review_move(before, str(move))).better:
            for told, (text, plies) in zip((lesson.played, lesson.better), lesson.reasons, strict=True):
                assert all(text.render(language) for language in ("en", "fr")) and 0 < plies <= len(told.moves)
                if "prey" in text.values:
                    (capture,) = reduce(ludotheque.State.play, told.moves[:plies], before).events
                    assert capture.kind == "capture"
                    assert all(name_with_side(capture.data[it]) == text.values[it] for it in ("animal", "prey"))
                    checked += 1
        before = after
    assert checked


def test_a_search_that_sees_a_win_is_not_called_exact_and_its_line_reaches_the_den():
    state = CLASSIC.position("7/7/3W3/7/1r1l3/7/7/7/R6 w")
    (best,) = coach.best_lines(state, 1, Effort.CAREFUL)
    assert best.forecast == Forecast(0, 3, False)
    assert reduce(ludotheque.State.play, best.moves, state).outcome.reason == "den"


def test_the_chance_is_the_first_seats_whoever_moves():
    for side in "wb":
        state = DEFAULT.position(f"7/1d3c1/r1p1w2/7/7/7/E1W1P1R/1C3D1/T5L {side}")
        assert coach.chances(state, [str(random.Random(0).choice(state.moves()))])[0] > 0.8
