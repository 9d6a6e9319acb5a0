"""Other programs' engines in the arena, and the benchmarks against them."""

import random
import shlex
import sys
from contextlib import closing

import pytest

import ludotheque
from ludotheque.bench import peer_engines
from ludotheque.bots.budget import Budget
from ludotheque.games.jungle.engine.peers import OPENING_PLIES, PEERS, opening
from ludotheque.lab import uci
from ludotheque.lab.arena.journal import Journal
from ludotheque.lab.arena.match_job import MatchJob
from ludotheque.lab.arena.schedule import Match, Result
from tests.support.arena import survivors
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
    assert not survivors(int(line.split()[1]) for line in make.heard("pid"))


def games(program, count, budget=None, timeout=None, **options):
    match = Match(ludotheque.load("jungle", **options), (f"uci:{program}", "easy"), budget or Budget(0.01), 0, timeout)
    with closing(MatchJob(match)) as job:
        return [job(number) for number in range(1, count + 1)]


def test_an_engine_plays_each_opening_from_both_sides(engine):
    played = games(engine(), 4, Budget(0.25), capture="free")
    openings = [moves[:OPENING_PLIES] for _, moves in played]
    assert openings[0] == openings[1] != openings[2] == openings[3]
    for number, (result, moves) in enumerate(played):
        end = play(ludotheque.load("jungle", capture="free").start(), *(move for _, move in moves))
        assert not result.forfeit and (result.points[0] == 1) == (end.outcome.winners == (number % 2,))
    assert len(engine.heard("pid")) == len(engine.heard("quit")) == 1
    assert engine.heard("setoption") == ["setoption name capture value free"]
    assert set(engine.heard("go")) == {"go movetime 250"}


def test_with_work_an_engine_remembers_no_other_game(engine):
    games(engine(), 2, Budget(work=7))
    assert len(engine.heard("pid")) == 2 and set(engine.heard("go")) == {"go nodes 7"}


def test_an_engine_may_know_only_jcei_and_play_in_several_workers(engine):
    assert (
        command_json("arena", "jungle", f"uci:{engine('jcei')}", "easy", "--games", 2, "--workers", 2)["forfeits"] == 0
    )
    assert len(engine.heard("quit")) == 2


@pytest.mark.parametrize(("fault", "cause"), [("crash", "stopped"), ("hang", "within"), ("illegal", "a1g9")])
def test_a_faulty_engine_forfeits_and_is_started_again(engine, monkeypatch, fault, cause):
    monkeypatch.setattr(uci, "_SECONDS_TO_QUIT", 0.1)
    results = [result for result, _ in games(engine(fault), 2, timeout=0.1 if fault == "hang" else None)]
    assert [result.points for result in results] == [{0: 0, 1: 1}] * 2 and len(engine.heard("pid")) == 2
    assert [result.forfeit.seat for result in results] == [0, 1] and cause in results[0].forfeit.detail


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
    monkeypatch.setitem(PEERS, "jungine", PEERS["jungine"]._replace(seconds=0.002))
    monkeypatch.setenv("LUDOTHEQUE_JUNGINE", engine("crash"))
    monkeypatch.setenv(peer_engines.LOGS_VARIABLE, str(tmp_path))
    monkeypatch.setenv(peer_engines.GAMES_VARIABLE, "3")
    log = tmp_path / "jungle.jungine.jsonl"
    with closing(
        Journal(log, peer_engines.match_against("jungle", PEERS["jungine"], engine("crash"), 0.002), {})
    ) as journal:
        journal.add(Result(1, (0, 1), (), (9, 9), (1, 1)))
        journal.add(Result(2, (1, 0), (0,), (9, 9), (1, 1)))
    found = figure()
    assert (found["value"], found["met"]) == (25, None) and len(log.read_text().splitlines()) == 7
    assert "over 2 games" in found["note"] and "0 ours, 4 theirs" in found["note"]
    assert figure() == found and len(engine.heard("pid")) == 4

    log.write_text("{}\n")
    with pytest.raises(ludotheque.Error, match="not the journal"):
        figure()
    monkeypatch.setenv(peer_engines.GAMES_VARIABLE, "many")
    with pytest.raises(ludotheque.Error, match="whole number"):
        figure()
