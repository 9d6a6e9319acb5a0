"""A bot that has `observe` is told each event of its seat once and in order: in arena, terminal and table."""

import json
from contextlib import closing
from pathlib import Path

import psutil
import pytest

import ludotheque
from ludotheque.bench.server_process import UNLIMITED_RATES, ServerProcess
from ludotheque.lab.arena.match_job import MatchJob
from ludotheque.lab.arena.schedule import Match
from ludotheque.table import own_bots
from tests.support.arena import survivors, until
from tests.support.commands import SEEDED, run
from tests.support.visitor import Visitor

BOTS = """
import json, os, pathlib

class Diarist:
    "Writes down all that it was told, at each event and at each choice."
    def __init__(self):
        self.told = []
    def note(self, seat):
        with open("diary", "a") as file:
            print(json.dumps([seat, self.told]), file=file)
    def observe(self, event):
        self.told.append(repr(event))
        event.data.clear()
        self.note(None)
    def choose(self, view):
        pathlib.Path("pid").write_text(str(os.getpid()))
        self.note(view.seat)
        return view.moves()[-1]

diarist = Diarist()

class Raises(Diarist):
    def observe(self, event):
        return 1 / 0
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("diarists.py").write_text(BOTS)
    Path("diary").touch()


def diary():
    return [json.loads(line) for line in Path("diary").read_text().split("\n")[:-1]]


def choices():
    return [entry for entry in diary() if entry[0] is not None]


def told(state, seat):
    return list(map(repr, state.history(seat)))


def expected(state, moves, seats):
    """What the diarists in those seats know at each of their choices, and the last state."""
    entries = []
    for seat, move in moves:
        entries += [[seat, told(state, seat)]] if seat in seats else []
        state = state.play(move, seat)
    return entries, state


@pytest.mark.parametrize("name", ["diarists:Diarist", "diarists:diarist"])
def test_in_the_arena_each_seat_of_each_game_has_its_own_bot(name):
    match = Match(ludotheque.load("delta", players=3, rounds=1), (name, name, "random"), seed=1)
    with closing(MatchJob(match)) as job:
        for number in (1, 2):
            Path("diary").write_text("")
            played = job(number)
            seats = [seat for seat, bot in enumerate(match.seating(number)) if bot < 2]
            entries, end = expected(match.game.start(), played.moves, seats)
            assert end.outcome and choices() == entries
            assert all([None, told(end, seat)] in diary() for seat in seats)
            assert len(diary()) - len(entries) == len(seats) * len(end.history(None))


def test_in_the_arena_a_bot_that_raises_on_an_event_forfeits():
    with closing(MatchJob(match := Match(ludotheque.load("babylon"), ("diarists:Raises", "random"), seed=1))) as job:
        seat, fault, detail = job(1).result.forfeit
    assert (match.seating(1)[seat], fault) == (0, "raised") and "ZeroDivisionError" in detail


def test_in_the_terminal_an_undone_move_is_forgotten():
    typed = ["draw", "undo", "take", "moves", "quit"]
    game = ludotheque.load("rummy", preset="tiny")
    typed.insert(3, str(game.start(1).play("take").moves()[-1]))
    flags = "--set", "preset=tiny", "--seed", 1, "--save", "game.json"
    run("play", "rummy", "--seats", "person,diarists:diarist", *flags, typed="\n".join(typed))
    entries, end = expected(game.start(1), json.loads(Path("game.json").read_text())["moves"], [1])
    assert diary()[0] == [None, told(game.start(1).play("draw"), 1)]
    assert choices() == entries and diary()[-1] == [None, told(end, 1)] and end.outcome


def test_a_worker_keeps_a_bot_for_each_seat_and_tells_it_only_what_is_new(monkeypatch):
    monkeypatch.syspath_prepend(Path.cwd())
    monkeypatch.setattr(own_bots, "_kept", {})
    monkeypatch.setattr(own_bots, "MOST_KEPT", 3)

    def events_told(game, seat, *cards):
        state = ludotheque.load("delta").start()
        for card in cards:
            state = state.play(card, 0)
        Path("diary").write_text("")
        assert own_bots.choose("diarists:diarist", state.view(seat), own_bots.Past(game, state.history(seat)))[0]
        assert diary()[-1] == [seat, told(state, seat)]
        return len(diary()) - 1

    assert [events_told(*key, "jump") for key in (("a", 0), ("a", 1), ("b", 0))] == [1, 1, 1]
    assert [events_told("a", 0, "jump", "move1") for _ in range(2)] == [1, 0]
    assert events_told("a", 0, "remove", "move1") == 2
    assert [events_told(game, 1, "jump") for game in "ca"] == [1, 1]


def test_at_the_table_it_is_rebuilt_after_a_takeback_a_death_and_a_restart(tmp_path):
    server = ServerProcess(tmp_path / "data", *UNLIMITED_RATES, "--bot=diarists:diarist", command=SEEDED)
    start = ludotheque.load("babylon").start()

    def exchange(table, state, pick):
        """The person's move and the bot's, which must know this game and no other."""
        state, plies = state.play(move := state.moves()[pick]), host.frame(table)["ply"]
        host.play(table, 0, str(move)).raise_for_status()
        if state.outcome is None:
            until(lambda: host.frame(table)["ply"] == plies + 2)
            assert choices()[-1] == [1, told(state, 1)]
            state = state.play(state.moves()[-1])
        return state

    with server:
        host = Visitor(server.url)
        table, other = (host.create("babylon", "person", "diarists:diarist") for _ in range(2))
        exchange(table, start, 0)
        exchange(other, start, 1)
        host.post(table, "takeback", seat=0).raise_for_status()
        state = exchange(table, start, 2)
        psutil.Process(pid := int(Path("pid").read_text())).kill()
        assert not survivors({pid})
        state = exchange(table, state, 0)
    with server:
        while state.outcome is None:
            state = exchange(table, state, 0)
        until(lambda: diary()[-1] == [None, told(state, 1)])
    assert "Traceback" not in server.log.read_text()
