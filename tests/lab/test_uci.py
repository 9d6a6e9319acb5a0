"""Other programs' engines in the arena, and the benchmarks against them."""

import json
import random
import shlex
import sys

import psutil
import pytest

import ludotheque
from ludotheque.bots.budget import Budget
from ludotheque.games.jungle.matches import OPENING_PLIES, opening
from ludotheque.lab import peers, uci
from ludotheque.lab.arena import Match
from tests.support.engines import command, command_json
from tests.support.games import play

ENGINE = """
import os, pathlib, random, sys, time
import ludotheque

fault, diary = sys.argv[1], pathlib.Path(sys.argv[2]).open("a", buffering=1)
print("pid", os.getpid(), file=diary)
greeting, options = "jcei" if fault == "jcei" else "uci", {}
for line in sys.stdin:
    diary.write(line)
    word, *rest = line.split()
    if word == greeting:
        print("option name capture type combo", f"{greeting}ok", sep="\\n")
    elif word == "isready":
        print("readyok")
    elif word == "setoption":
        options[rest[1]] = rest[3]
    elif word == "position":
        state = ludotheque.load("jungle", **options).start()
        for move in rest[2:]:
            state = state.play(move)
    elif word == "go":
        if fault == "crash":
            sys.exit(1)
        if fault == "hang":
            time.sleep(600)
        print("info string thinking\\n\\nbestmove", "a1g9" if fault == "illegal" else max(state.moves()))
    elif word == "quit":
        break
    sys.stdout.flush()
"""


@pytest.fixture
def engine(tmp_path):
    """Makes the command line of a mock engine, which writes down what it hears. None may outlive the test."""
    script, diary = tmp_path / "mock engine.py", tmp_path / "diary"
    script.write_text(ENGINE)
    diary.touch()

    def make(fault="none"):
        return shlex.join([sys.executable, str(script), fault, str(diary)])

    make.heard = lambda word: [line for line in diary.read_text().splitlines() if line.startswith(word)]
    yield make
    assert not [line for line in make.heard("pid") if psutil.pid_exists(int(line.split()[1]))]


def results(program, games, workers=1, budget=None, **options):
    match = Match(ludotheque.load("jungle", **options), (f"uci:{program}", "easy"), budget or Budget(0.01), 0)
    return list(match.results(games, workers))


def test_an_engine_plays_each_opening_from_both_sides(engine):
    played = results(engine(), 4, budget=Budget(0.25, 7), capture="free")
    openings = [result.played.split()[:OPENING_PLIES] for result in played]
    assert openings[0] == openings[1] != openings[2] == openings[3]
    for number, result in enumerate(played):
        end = play(ludotheque.load("jungle", capture="free").start(), *result.played.split())
        assert not result.forfeit and (result.points[0] == 1) == (end.outcome.winners == (number % 2,))
    assert len(engine.heard("pid")) == len(engine.heard("quit")) == 1
    assert engine.heard("setoption") == ["setoption name capture value free"]
    assert set(engine.heard("go")) == {"go movetime 250 nodes 7"}


def test_an_engine_may_know_only_jcei_and_play_in_several_workers(engine):
    assert [result.forfeit for result in results(engine("jcei"), 2, workers=2)] == ["", ""]


@pytest.mark.parametrize(("fault", "cause"), [("crash", "stopped"), ("hang", "within"), ("illegal", "Illegal")])
def test_a_faulty_engine_forfeits_and_is_started_again(engine, monkeypatch, fault, cause):
    if fault == "hang":
        monkeypatch.setattr(uci, "SECONDS_OF_GRACE", 0.1)
        monkeypatch.setattr(uci, "_SECONDS_TO_QUIT", 0.1)
    played = results(engine(fault), 2)
    assert [result.points for result in played] == [(0, 1), (0, 1)] and len(engine.heard("pid")) == 2
    assert all(result.forfeit.startswith("uci:") for result in played) and cause in played[0].forfeit


def test_the_report_counts_forfeits_apart(engine):
    found = command_json("arena", "jungle", "easy", f"uci:{engine('illegal')}", "--games", 2, "--workers", 1)
    assert (found["forfeits"], found["scores"]) == (2, [1, 0])


@pytest.mark.parametrize(
    ("game", "program", "cause"),
    [
        ("jungle", "no-such-engine", "does not start"),
        ("jungle", "", "does not start"),
        ("jungle", "'unclosed", "does not start"),
        ("jungle", shlex.join([sys.executable, "-c", "pass"]), "stopped without answering"),
        ("babylon", "anything", "No protocol"),
    ],
)
def test_what_cannot_play_is_refused_before_the_match(game, program, cause):
    with pytest.raises(ludotheque.Error, match=cause):
        command("arena", game, "easy", f"uci:{program}")


def test_openings_differ_and_offer_no_capture():
    start = ludotheque.load("jungle").start()
    ends = [play(start, *opening(start, random.Random(seed))).facts for seed in range(200)]
    assert len({facts.board for facts in ends}) > 195
    assert all(
        facts.board.count(".") == 47 and facts.board[move.target] == "." for facts in ends for move in facts.moves
    )


def figure():
    return command_json("bench", "jungle.jungine")["figures"][0]


def test_the_benchmark_logs_its_games_and_leaves_forfeits_out(engine, monkeypatch, tmp_path):
    monkeypatch.delenv("LUDOTHEQUE_JUNGINE", raising=False)
    assert "set LUDOTHEQUE_JUNGINE" in figure()["note"]
    monkeypatch.setattr(peers, "SECONDS", 0.002)
    monkeypatch.setenv("LUDOTHEQUE_JUNGINE", engine("crash"))
    monkeypatch.setenv(peers.LOGS_VARIABLE, str(tmp_path))
    monkeypatch.setenv(peers.GAMES_VARIABLE, "3")
    log = tmp_path / "jungle.jungine.jsonl"
    game = {"deal": 0, "moves": 9, "truncated": False, "forfeit": "", "seconds": [0.1, 0.1]}
    log.write_text("".join(json.dumps({**game, "points": points}) + "\n" for points in ([0.5, 0.5], [0, 1])))
    found = figure()
    assert (found["value"], found["met"]) == (25, None) and len(log.read_text().splitlines()) == 6
    assert "over 2 games" in found["note"] and "0 ours, 4 theirs" in found["note"]
    assert figure() == found and len(engine.heard("pid")) == 4

    log.write_text("{}\n")
    with pytest.raises(ludotheque.Error, match="Line 1"):
        figure()
    monkeypatch.setenv(peers.GAMES_VARIABLE, "many")
    with pytest.raises(ludotheque.Error, match="whole number"):
        figure()
