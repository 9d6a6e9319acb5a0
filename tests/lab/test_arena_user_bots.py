"""A user's bot can lose its own games, and spoil nothing else."""

import json
import signal
import sys
from contextlib import closing
from pathlib import Path

import pytest

import ludotheque
from ludotheque.bots.budget import Budget
from ludotheque.lab.arena import user_bots
from ludotheque.lab.arena.match_job import MatchJob
from ludotheque.lab.arena.schedule import Match
from ludotheque.lab.arena.sources import files_of
from tests.support.arena import family, journalled, start, survivors, until
from tests.support.commands import run
from tests.support.engines import command, command_json

BOTS = """
import os, pathlib, re, subprocess, sys

def note(pid):
    with open("pids", "a") as file:
        print(pid, file=file)

class Second:
    "Misbehaves in the second seat."
    def choose(self, view):
        note(os.getpid())
        return self.misbehave() if view.seat else view.moves()[0]

class Raises(Second):
    def misbehave(self): return 1 / 0
class Quits(Second):
    def misbehave(self): sys.exit(3)
class Reads(Second):
    def misbehave(self): return input()
class Cheats(Second):
    def misbehave(self): return "1-1"
class Exits(Second):
    def misbehave(self): os._exit(7)
class Loops(Second):
    def misbehave(self):
        while True: pass
class Sticks(Second):
    def misbehave(self):
        note(subprocess.Popen([sys.executable, "-c", "import time; time.sleep(600)"]).pid)
        pathlib.Path("stuck").touch()
        re.match("(a+)+b", "a" * 99) if sys.platform == "win32" else sum(range(10**15))

class Chatters:
    def choose(self, view):
        print("thinking aloud")
        os.write(1, b"and from C")
        return view.moves()[0]

class Unborn:
    def __init__(self): os._exit(5)
"""
WHIMS = """
import random, numpy, ludotheque, memory

class Whimsical:
    def __init__(self):
        self.own, self.helper = random.Random(), ludotheque.bot("random")
    def choose(self, view):
        memory.calls += 1
        draws = random.random(), self.own.random(), numpy.random.random(), numpy.random.default_rng().random()
        number = hash((str(self.helper.choose(view)), memory.calls, *draws))
        return view.moves()[number % len(view.moves())]

bot = Whimsical()
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """No process that a bot noted may outlive the test."""
    monkeypatch.chdir(tmp_path)
    Path("mine.py").write_text(BOTS)
    Path("pids").touch()
    yield
    assert not survivors(set(map(int, Path("pids").read_text().split())))


def games(bot, numbers, **settings):
    with closing(MatchJob(Match(ludotheque.load("babylon"), ("random", bot), **settings))) as job:
        return [job(number) for number in numbers]


@pytest.mark.parametrize(
    ("bot", "fault", "detail"),
    [
        ("Raises", "raised", "mine.py:15: ZeroDivisionError: division by zero"),
        ("Quits", "raised", "SystemExit: 3"),
        ("Reads", "raised", "EOFError"),
        ("Cheats", "illegal", "1-1"),
        ("Exits", "ended", "7"),
    ],
)
def test_a_faulty_bot_forfeits_that_game_and_plays_the_next(bot, fault, detail):
    (lost, _), (following, _) = games(f"mine:{bot}", (1, 2))
    assert lost.forfeit[:2] == (1, fault) and detail in lost.forfeit.detail and lost.points == {0: 1, 1: 0}
    assert following.forfeit is None and following.moves[0] > 1


@pytest.mark.parametrize("bot", ["Loops", "Sticks"])
def test_a_bot_that_hangs_is_killed(bot):
    ((lost, _),) = games(f"mine:{bot}", [1], timeout=0.2)
    assert lost.forfeit == (1, "hung", "0.2")


def test_the_report_says_why_and_printing_spoils_nothing():
    match = "arena", "babylon", "mine:Chatters", "mine:Exits", "--games", 2, "--workers", 1, "--out", "kept"
    found = json.loads(run(*match, "--json"))
    assert found["forfeited"] == [{"game": 1, "bot": 1, "seat": 1, "fault": "ended", "detail": "7"}]
    assert "mine:Exits forfeited game 1. Its process ended, with status 7." in command(*match).stdout
    assert command_json("replay", *Path("kept/records").glob("00001-*"))["resigned"] == 1


def test_a_bot_that_cannot_be_made_stops_the_match(monkeypatch):
    with pytest.raises(ludotheque.Error, match="Its process ended, with status 5"):
        games("mine:Unborn", [1])
    Path("slow.py").write_text("import time; time.sleep(600)")
    monkeypatch.setattr(user_bots, "SECONDS_TO_LOAD", 0)
    with pytest.raises(ludotheque.Error, match="It did not answer"):
        games("slow:Bot", [1], timeout=0.2)


def test_with_work_a_bots_whims_and_memories_depend_on_the_game_alone():
    Path("whims.py").write_text(WHIMS)
    Path("memory.py").write_text("calls = 0")
    row, alone = ([moves for _, moves in games("whims:bot", it, budget=Budget(work=1))] for it in ((1, 2, 3), (3, 1)))
    assert alone == [row[2], row[0]] and row[0] != row[2] and len(row[0]) > 4


def test_a_bots_files_are_those_that_it_imports():
    sources = {"bot.py": "import os\ndef f():\n from kit.a import b", "kit/a.py": "import last", "last.py": "def ("}
    for name, source in {**sources, "unused.py": "", "data/weights": "", "rival": ""}.items():
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_text(source)
    assert set(files_of(["easy", "bot:Bot", "uci:./rival"], [Path("data")])) == {*sources, "data/weights", "rival"}


@pytest.mark.skipif(sys.platform == "win32", reason="it has no such signals")
@pytest.mark.parametrize("name", ["SIGINT", "SIGKILL"])
def test_a_stuck_bot_does_not_outlive_the_match(name):
    match = "arena", "babylon", "mine:Sticks", "random", "--workers", 1, "--timeout", 600, "--out", "kept"
    with start(*match, cwd=".") as process:
        try:
            until(lambda: Path("stuck").exists() and journalled(Path("kept")))
            children = family(process)
        finally:
            process.send_signal(getattr(signal, name))
        assert len(children) >= 3 and not survivors(children)
        printed, complaints = process.communicate()
    if name == "SIGINT":
        assert process.returncode == 130 and "1 game of" in printed
        assert complaints == "Stopped after 1 of 100 games. The same command carries on from there.\n"
