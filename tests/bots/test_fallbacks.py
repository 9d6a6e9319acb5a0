"""The library and the commands on a machine where Numba does not load."""

import json
import subprocess
import sys

import pytest

from tests.support.commands import attempt, complaint
from tests.support.no_numba import break_numba


@pytest.fixture(autouse=True)
def _no_numba(tmp_path, monkeypatch):
    break_numba(tmp_path, monkeypatch)


def warned_once(done):
    assert done.returncode == 0, done.stderr
    assert [done.stderr.count(words) for words in ("llvmlite.dll", "MSVCP140.dll", "weaker search")] == [1, 1, 1]
    return done.stdout


def python(script):
    return subprocess.run([sys.executable, "-c", script], capture_output=True, encoding="utf-8", check=False)


def test_the_library_plays_well_and_warns_once():
    script = """
import ludotheque
view = ludotheque.load("jungle").position("6c/7/7/3T3/7/7/7/7/7 w").view(0)
print({str(ludotheque.bot(level, seed, work=300).choose(view)) for level in ("medium", "hard") for seed in range(5)})
ludotheque.bot("hard").choose(ludotheque.load("babylon").start().view(0))
"""
    assert warned_once(python(script)) == "{'d6d7'}\n"


def test_the_fallbacks_import_neither_numpy_nor_numba():
    script = """
import sys, ludotheque
from ludotheque.kit import Budget, coach, compiling, levels
for game_id in compiling.games_with_engines():
    start = ludotheque.load(game_id).start()
    for level in levels.ladder_of(game_id):
        start.play(levels.Bot(level, 0, Budget(work=50), fallback=True).choose(start.view(0)))
    print(game_id, len(coach.best_lines(start, 2, coach.Effort.GLANCE, fallback=True)))
print({"numpy", "numba", "llvmlite"} & set(sys.modules))
"""
    done = python(script)
    assert (done.stdout, done.stderr) == ("babylon 2\njungle 2\nset()\n", "")


def test_the_arena_warns_once_for_all_its_workers():
    match = attempt("arena", "jungle", "hard", "random", "--games", 4, "--work", 50, "--workers", 2, "--json")
    assert json.loads(warned_once(match))["scores"] == [1, 0]


def test_a_terminal_game_and_the_solvers_use_the_plain_search():
    assert "Try: " in warned_once(attempt("play", "babylon", "--seats", "person,hard", typed="hint\n"))
    assert "The second player wins" in warned_once(attempt("solve", "babylon"))
    assert "White wins in 5 plies" in warned_once(attempt("solve", "jungle", "--position", "6c/7/7/3T3/7/7/7/7/7 w"))


@pytest.mark.parametrize("arguments", [("perft", "jungle", 2), ("engine", "jungle"), ("endings", "jungle")])
def test_a_command_that_needs_the_engine_gives_the_cause_and_the_cure(arguments):
    assert "Visual C++ Redistributable" in complaint(*arguments)
