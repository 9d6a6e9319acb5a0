"""The arena from a script or a notebook, and the peoples that move round."""

import json
import shutil
import subprocess
import sys
import threading
from collections import Counter
from pathlib import Path
from types import SimpleNamespace

import pytest

import ludotheque
from ludotheque.lab.arena import Report, match
from ludotheque.lab.arena.schedule import Match
from tests.support.engines import command_json
from tests.support.guides import python

RELEASED = Path(__file__).parents[1] / "fixtures" / "journals"
SCRIPT = """
import json, ludotheque
from ludotheque.lab.arena import match

class Nth:
    def __init__(self, place=0):
        self.place = place
    def choose(self, view):
        return view.moves()[self.place]

print(json.dumps(match("babylon", BOTS, games=12, work=1, workers=1)))
"""


def test_it_returns_what_the_command_prints():
    found = match("babylon", ["easy", ludotheque.bot("random")], games=6, seed=3, workers=1)
    assert found == command_json("arena", "babylon", "easy", "random", "--games=6", "--seed=3", "--workers=1")
    assert list(found) == list(Report.__annotations__) and found["sprt"] is None


@pytest.mark.parametrize("how", ["script", "notebook"])
def test_bots_may_be_objects_of_a_main_module_without_a_guard(how, tmp_path):
    code = SCRIPT.replace("BOTS", "[Nth, Nth(99), lambda: Nth(-1)]" if how == "script" else "[Nth(), 'easy']")
    (tmp_path / "script.py").write_text(code)
    found = json.loads(python(*(["script.py"] if how == "script" else ["-c", code]), cwd=tmp_path))
    assert found["bots"][0] == "__main__:Nth" and found["games"] == 12
    faults = Counter((it["bot"], "IndexError" in it["detail"]) for it in found["forfeited"])
    assert faults == ({(1, True): 8} if how == "script" else {})


def test_a_script_that_its_own_bot_imports_is_told_to_add_a_guard(tmp_path):
    (tmp_path / "script.py").write_text(SCRIPT.replace("BOTS", "['script:Nth', 'easy']"))
    done = subprocess.run([sys.executable, "script.py"], cwd=tmp_path, capture_output=True, text=True, timeout=120)
    assert done.returncode and "if __name__ ==" in done.stderr.splitlines()[-1]


def test_a_journal_tells_objects_and_their_budgets_apart(tmp_path):
    def play(first, work):
        bots = [SimpleNamespace(choose=first), ludotheque.bot("easy", work=work)]
        return match("babylon", bots, games=2, workers=1, out=tmp_path)

    assert play(str, 1) == play(str, 1)
    with pytest.raises(ludotheque.Error, match="given as an object"):
        play(repr, 1)
    for work in (2, None):
        with pytest.raises(ludotheque.Error, match="budgets"):
            play(str, work)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"game": "chess"}, "chess"),
        ({"bots": "easy"}, "must be a list"),
        ({"bots": ["easy", 3]}, "no method choose"),
        ({"bots": ["easy", "__main__:Mine"]}, "the object itself"),
        ({"bots": ["easy", SimpleNamespace(choose=str, lock=threading.Lock())]}, "cannot be copied"),
        ({"games": 0}, "games"),
        ({"games": 2.5}, "games"),
        ({"workers": -1}, "workers"),
        ({"timeout": "long"}, "timeout"),
        ({"out": 3}, "takes a path"),
    ],
)
def test_a_bad_argument_gets_its_cause(arguments, cause):
    with pytest.raises(ludotheque.Error, match=cause):
        match(**{"game": "babylon", "bots": ["easy", "random"], **arguments})


@pytest.mark.parametrize(("bots", "players"), [(2, 2), (3, 3), (4, 2)])
def test_each_bot_has_each_people_in_each_seat_equally_often(bots, players):
    plan = Match(ludotheque.load("drakonia", players=players), ("random",) * bots)
    counts = Counter(
        (seat, *pair)
        for number in range(1, players * plan.games_a_round + 1)
        for seat, pair in enumerate(zip(plan.seating(number), plan.game_of(number).options["peoples"], strict=True))
    )
    assert len(counts) == bots * players**2 and len(set(counts.values())) == 1


def peoples_in(folder):
    records = [json.loads(path.read_text()) for path in sorted((folder / "records").iterdir())]
    assert all(ludotheque.replay(record).outcome for record in records)
    return [record["options"]["peoples"] for record in records]


def test_a_bot_and_the_record_get_the_peoples_of_the_deal(tmp_path):
    class Checking:
        def choose(self, view):
            if view.round == 1 and not any(view.road):
                assert view.reserves == view.game.rules.heroes
            return view.moves()[0]

    game = ludotheque.load("drakonia", rounds=2)
    assert match(game, [Checking, "random"], games=4, workers=1, out=tmp_path)["forfeits"] == 0
    first = game.options["peoples"]
    assert peoples_in(tmp_path) == [first, first, first[::-1], first[::-1]]


@pytest.mark.parametrize("version", [1, 2])
def test_peoples_move_round_only_in_a_journal_that_began_so(version, tmp_path):
    shutil.copy(RELEASED / f"drakonia-version-{version}.jsonl", tmp_path / "journal.jsonl")
    game = ludotheque.load("drakonia", rounds=2)
    assert match(game, ["random", "random"], games=4, workers=1, out=tmp_path)["games"] == 4
    assert peoples_in(tmp_path) == [game.options["peoples"][:: 1 if version == 1 else -1]] * 2
    assert json.loads((tmp_path / "journal.jsonl").read_text().partition("\n")[0])["version"] == version
