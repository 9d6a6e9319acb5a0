"""Jungle's bots and commands."""

import subprocess
import sys

import pytest

import ludotheque
from ludotheque.bots.playing import play_out
from ludotheque.games.jungle.bench import BENCHMARKS
from tests.support.engines import command, command_json
from tests.support.games import play
from tests.support.jungle import RULE_SETS, at, rule_set_id

LEVELS = ("easy", "medium", "hard")


def choices(level, state, seeds=5):
    view = state.view(state.to_move[0])
    return [str(ludotheque.bot(level, seed, work=3_000).choose(view)) for seed in range(seeds)]


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_enters_the_den_and_feeds_a_hungry_animal(level):
    assert set(choices(level, at("Cd8 La1 ta2 eg9"))) == {"d8d9"}
    assert set(choices(level, at("La1 Eg1 Dd3 ca2 eg9 la9"))) == {"a1a2"}


def test_easy_sometimes_overlooks_a_threat_and_medium_does_not():
    intruder, ambush = at("Cc2 La5 rd2 ta6 cg9", capture="free"), at("Td6 Cg1 ld8 cg9")
    assert 25 < choices("easy", intruder, 50).count("c2d2") < 48
    assert 5 < choices("easy", ambush, 50).count("d6d7") < 25
    assert set(choices("medium", intruder)) == {"c2d2"} and "d6d7" not in choices("medium", ambush)


@pytest.mark.parametrize("level", ["easy", "medium"])
def test_openings_vary(level):
    assert len(set(choices(level, ludotheque.load("jungle").start(), 12))) >= 3


@pytest.mark.parametrize("options", RULE_SETS, ids=rule_set_id)
def test_easy_bots_finish_their_games(options):
    end = play_out(ludotheque.load("jungle", **options).start(), [ludotheque.bot("easy", seed) for seed in range(2)])
    assert end.outcome.winners and len(end.record()["moves"]) < 150


def test_the_easy_bot_loads_no_compiler():
    script = """
import sys, ludotheque
from ludotheque.kit.levels import prepare
prepare("jungle", "easy")
ludotheque.bot("easy").choose(ludotheque.load("jungle").start().view(0))
sys.exit("numba" in sys.modules)
"""
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


def test_perft():
    assert command_json("perft", "jungle", 4, "--set", "capture=forced")["leaves"] == 260_055
    assert command_json("perft", "jungle", 1, "--position", "7/7/7/7/eR5/7/7/7/7 w")["leaves"] == 3
    assert command_json("perft", "jungle", 2, "--position", "7/7/7/7/7/7/7/d6/Cw5 w")["leaves"] == 0
    assert "576 leaves" in command("perft", "jungle", 2).stdout


def test_solve_gives_a_line_that_ends_in_the_win():
    state = at("Td5 cg9")
    found = command_json("solve", "jungle", "--position", state.position(), "--threads", 2)
    assert (found["move"], found["plies_to_win"], len(found["line"])) == ("d5d6", 7, 7)
    assert play(state, *found["line"]).outcome.winners == (0,)
    assert min(found["depth"], found["nodes"], found["seconds"]) > 0
    assert "White wins in 6 plies" in command("solve", "jungle", "--position", state.play("d5d6").position()).stdout
    assert "Score for White" in command("solve", "jungle", "--seconds", 0.01).stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        *((("--seconds", seconds), "above zero") for seconds in ("0", "-1", "nan", "inf")),
        (("--position", "7/7/7/7/7/7/7/d6/Cw5 w"), "already over.*cannot move"),
        (("--position", "7/7 w"), "9 ranks"),
        (("--set", "capture=never"), "hungry, forced, free"),
    ],
)
def test_solve_refuses_bad_input(arguments, cause):
    with pytest.raises(ludotheque.Error, match=cause):
        command("solve", "jungle", *arguments)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("perft", "jungle", "deep"), "DEPTH"),
        (("perft", "jungle", 65), "DEPTH"),
        (("perft", "jungle", "--", -1), "DEPTH"),
        (("solve", "jungle", "--threads", 0), "--threads"),
    ],
)
def test_numbers_out_of_range_are_refused(arguments, cause):
    result = command(*arguments)
    assert result.exit_code == 2 and f"Invalid value for '{cause}'" in result.stderr


@pytest.mark.parametrize("name", BENCHMARKS.benchmarks)
def test_the_benchmarks_run(name):
    measurements = list(BENCHMARKS.benchmarks[name].run(True))
    assert measurements and all(measurement.met for measurement in measurements if measurement.unit == "leaves")
