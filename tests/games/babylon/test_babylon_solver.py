"""The solver against the plain rules and the published results; the bots; the commands."""

import random
import sys
from functools import partial

import numpy as np
import pytest

import ludotheque
from ludotheque.bots.duels import duel
from ludotheque.games.babylon import lookahead
from ludotheque.games.babylon.bench import BENCHMARKS
from ludotheque.games.babylon.solver import Halted
from ludotheque.games.babylon.solver.families import PRIME, TILES, families
from ludotheque.games.babylon.solver.peer import VARIABLE
from ludotheque.games.babylon.solver.plain import PlainSolver
from ludotheque.games.babylon.solver.solving import Solver
from ludotheque.games.babylon.solver.starts import apart, splits
from ludotheque.kit import Budget
from ludotheque.kit.levels import Bot
from tests.support.babylon import at, plain_wins, reachable
from tests.support.engines import command, command_json, in_a_new_process
from tests.support.games import play, random_turns

START = ludotheque.load("babylon").start()


def choice(level, state, seed=0, **budget):
    return ludotheque.bot(level, seed, **budget).choose(state.view(state.to_move[0]))


def share_of_blunders(state):
    return sum(plain_wins(state.play(move)) for move in state.moves()) / len(state.moves())


def test_the_solver_and_the_hard_bot_are_right_in_every_position_of_the_usual_game():
    solver = Solver(12)
    for seed, state in enumerate(reachable(START)):
        assert solver.wins(state.facts.stacks) == plain_wins(state)
        if state.outcome is None:
            after = state.play(choice("hard", state, seed, work=1, seconds=1e-9))
            if plain_wins(state):
                assert not plain_wins(after)
            else:
                assert share_of_blunders(after) == max(share_of_blunders(state.play(move)) for move in state.moves())


def test_the_plain_solver_and_hards_fallback_do_as_the_compiled_ones_in_every_position_of_the_usual_game():
    solver, plain = Solver(12), PlainSolver(START.game.rules, Budget())
    for seed, state in enumerate(reachable(START)):
        assert plain.wins(state.facts.stacks) == solver.wins(state.facts.stacks)
        if state.outcome is None:
            fallback = Bot("hard", seed, Budget(work=1), fallback=True)
            assert fallback.choose(state.view(state.to_move[0])) == choice("hard", state, seed)


def test_with_too_many_tiles_for_its_work_the_fallback_still_moves():
    start = ludotheque.load("babylon", tiles="6,6,6,6").start()
    with pytest.raises(Halted):
        PlainSolver(start.game.rules, Budget(work=5)).wins(start.facts.stacks)
    assert Bot("hard", 0, Budget(work=5), fallback=True).choose(start.view(0)) in start.moves()


def test_the_solver_agrees_with_the_plain_rules_late_in_larger_games():
    rng, solver, results = random.Random(0), Solver(44), set()
    for tiles in ("3,3,3,3,3,3,3,3", "9,7,5,2,1", "11,11,11,11", "3,3,3,3,3,3,3,3,3,3,3,3,2,2,2,2", "22,22") * 4:
        for _, _, state in random_turns(ludotheque.load("babylon", tiles=tiles).start(), rng):
            if sum(map(bool, state.facts.stacks)) <= 8:
                assert solver.wins(state.facts.stacks) == plain_wins(state)
                results.add(plain_wins(state))
    assert results == {True, False}


def test_the_key_of_any_position_fits_its_word():
    traits = families(44).traits
    assert len(set(traits[:, PRIME].tolist())) == len(traits)
    assert 44 * np.max(np.log2(traits[1:, PRIME]) / traits[1:, TILES]) < 56


def test_two_colours():
    solver = Solver(24)
    for split in (split for tiles in range(2, 25) for split in splits(tiles) if len(split) == 2):
        assert (not solver.wins(apart(split))) == (sum(split) % 2 == 0 and min(split) >= 3)


def test_the_splits_of_twelve_tiles():
    solver, ways = Solver(12), [split for split in splits(12) if len(split) <= 4]
    assert len(ways) == 34
    first_wins = {(12,), (11, 1), (10, 2), (10, 1, 1), (5, 4, 3), (4, 4, 4), (4, 4, 3, 1)}
    assert {split for split in ways if solver.wins(apart(split))} == first_wins


def test_the_solver_keeps_to_its_memory_its_work_and_its_flag():
    solver = Solver(32, memory=16)
    with pytest.raises(ludotheque.Error, match="memory limit of 16 MB"):
        solver.wins(apart((8, 8, 8, 8)))
    assert solver.positions > 10_000 and solver.peak_bytes <= 16_000_000
    for limit in ({"work": 100}, {"flag": np.ones(1, np.uint8)}):
        with pytest.raises(Halted):
            Solver(24, **limit).wins(apart((6, 6, 6, 6)))


def test_hard_wins_a_won_game_of_the_tables_largest_size_on_no_budget():
    start = ludotheque.load("babylon", tiles="6,6,6,6").start()
    after = start.play(choice("hard", start, work=1))
    assert not Solver(24).wins(after.facts.stacks)


def test_hard_keeps_to_its_budget_with_more_tiles_than_the_table_allows():
    start = ludotheque.load("babylon", tiles="11,11,11,11").start()
    assert choice("hard", start, work=20) == choice("hard", start, work=20)
    assert choice("hard", start, seconds=0.01) in start.moves()


def test_easy_takes_a_last_move_but_misses_longer_wins_which_medium_sees():
    last = at("a a b")
    assert all(last.play(choice("easy", last, seed)).outcome for seed in range(10))
    won = [state for state in reachable(START) if sum(map(bool, state.facts.stacks)) in (6, 7) and plain_wins(state)]
    assert not any(plain_wins(state.play(choice("medium", state))) for state in won)
    mistakes = sum(plain_wins(state.play(choice("easy", state, seed))) for seed, state in enumerate(won))
    assert 0.1 < mistakes / len(won) < sum(map(share_of_blunders, won)) / len(won)


def test_a_duel_gives_each_bot_both_seats():
    hard = partial(ludotheque.bot, "hard")
    assert duel(START, hard, hard, 2).share == 50


@pytest.mark.parametrize(("tiles", "winner"), [("3,3,3,3", "second"), ("4,4,4", "first"), ("1", "second")])
def test_solve_says_who_wins_and_how(tiles, winner):
    start = ludotheque.load("babylon", tiles=tiles).start()
    found = command_json("solve", "babylon", "--set", f"tiles={tiles}")
    assert found["winner"] == winner
    assert play(start, *found["line"]).outcome.winners == (("first", "second").index(winner),)
    if winner == "first":
        assert not plain_wins(start.play(found["move"]))
    else:
        assert len(found["answers"]) == len(lookahead.branches(start.game.rules, start.facts))
        assert not any(plain_wins(play(start, *pair)) for pair in found["answers"].items())
    assert f"The {winner} player wins." in command("solve", "babylon", "--set", f"tiles={tiles}").stdout


def test_solve_from_a_position_with_the_second_player_to_move():
    found = command_json("solve", "babylon", "--set", "tiles=3", "--position", "aa a")
    assert (found["winner"], found["move"]) == ("second", "1-2")


def test_solve_names_its_memory_limit():
    with pytest.raises(ludotheque.Error, match=r"memory limit of 1 MB.*--memory"):
        command("solve", "babylon", "--memory", 1)


def test_perft(monkeypatch):
    assert [command_json("perft", "babylon", depth)["leaves"] for depth in (0, 1, 12, 10**9)] == [1, 132, 0, 0]
    monkeypatch.setattr(lookahead, "MOST_SHAPES", 5)
    with pytest.raises(ludotheque.Error, match="depth 3 or less"):
        command("perft", "babylon", 4)
    assert command_json("perft", "babylon", 3)["leaves"] > 0


def test_a_second_process_starts_from_the_cache():
    script = """
import ludotheque
answer = str(ludotheque.bot("hard", 0).choose(ludotheque.load("babylon").start().view(0)))
"""
    # This process, which imported the solver, was the first.
    assert in_a_new_process(script) == (str(choice("hard", START)), False)


@pytest.mark.parametrize("name", BENCHMARKS.benchmarks)
def test_the_benchmarks_run(name, monkeypatch):
    monkeypatch.delenv(VARIABLE, raising=False)
    assert list(BENCHMARKS.benchmarks[name].run(True))


@pytest.fixture
def measurements_beside(tmp_path, monkeypatch):
    """Runs the quick benchmark beside a peer that is a shell script."""
    if sys.platform == "win32":
        pytest.skip("needs a shell")

    def run(script):
        peer = tmp_path / "peer"
        peer.write_text(f"#!/bin/sh\n{script}\n")
        peer.chmod(0o700)
        monkeypatch.setenv(VARIABLE, str(peer))
        return {
            measurement.name.partition(": ")[2]: measurement
            for measurement in BENCHMARKS.benchmarks["splits"].run(True)
        }

    return run


def test_the_benchmark_compares_every_answer_of_a_peer(measurements_beside):
    solver = Solver(14)
    lines = [
        f"{','.join(map(str, reversed(split)))} {'first' if solver.wins(apart(split)) else 'second'}"
        for split in splits(14)
        if len(split) <= 4
    ]
    assert lines[0] == "14 first"
    for answers, agreed in ((lines, 47), (lines[1:], 46), (["14 second", *lines[1:]], 46)):
        measurement = measurements_beside('[ "$*" = "4 14" ] && echo "{}"'.format("\n".join(answers)))["same winner"]
        assert (measurement.value, measurement.met) == (agreed, agreed == 47)


@pytest.mark.parametrize(("script", "cause"), [("exit 3", "status 3"), ("echo 1234", "printed no line")])
def test_a_peer_that_fails_is_named(measurements_beside, script, cause):
    with pytest.raises(ludotheque.Error, match=f"{VARIABLE}.*{cause}"):
        measurements_beside(script)
