"""A match resumes from its journal, without losing or repeating a game."""

import json
import shutil
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

import ludotheque
from ludotheque.bots.budget import Budget
from ludotheque.lab.arena.journal import Journal
from ludotheque.lab.arena.schedule import Match, Result
from ludotheque.runtime.pool import JobFile
from tests.support.arena import journalled, records, start, until
from tests.support.engines import command_json

STORED = Path(__file__).parents[1] / "fixtures" / "journals" / "version-1.jsonl"
MATCH = Match(ludotheque.load("babylon"), ("easy", "random", "mine:Bot"), Budget(work=5), 7)
FILES = {"mine.py": JobFile(b"class Bot:\n    def choose(self, view):\n        return view.moves()[9]\n")}
GATED = """
import os, random, time

class Bot:
    def __init__(self):
        with open("made", "a") as file:
            file.write(".")
        while os.path.exists("gate") and os.path.getsize("made") > 6:
            time.sleep(0.05)
    def choose(self, view):
        return random.choice(view.moves())
"""


@pytest.fixture
def path(tmp_path):
    return Path(shutil.copy(STORED, tmp_path / "journal.jsonl"))


def read(path, match=MATCH, files=FILES):
    with closing(Journal(path, match, files)) as journal:
        return journal.results


def test_a_killed_match_resumes_as_if_nothing_had_happened(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("gated.py").write_text(GATED)
    Path("gate").touch()
    match, cut = ("arena", "babylon", "gated:Bot", "easy", "--games", 12, "--work", 1), Path("cut")
    with start(*match, "--workers", 1, "--out", cut, cwd=".") as process:
        try:
            until(lambda: len(journalled(cut)) == 4)
        finally:
            process.kill()
    Path("gate").unlink()
    whole_lines, _ = (cut / "journal.jsonl").read_bytes()[:-1].rsplit(b"\n", 1)
    (cut / "journal.jsonl").write_bytes((cut / "journal.jsonl").read_bytes()[:-30])
    resumed = command_json(*match, "--workers", 2, "--out", cut)
    assert resumed == command_json(*match, "--workers", 1, "--out", "whole")
    assert journalled(cut) == journalled(Path("whole")) and records(cut) == records(Path("whole"))
    assert (cut / "journal.jsonl").read_bytes().startswith(whole_lines)

    made = Path("made").read_text()
    assert command_json(*match, "--out", cut) == resumed and Path("made").read_text() == made
    assert command_json(*match, "--out", cut, "--games", 14, "--workers", 1)["games"] == len(journalled(cut)) == 14


def test_the_stored_journal_is_read_and_left_as_it_is(path):
    results = read(path)
    assert sorted(results) == [1, 2, 3, 4, 5, 6] and path.read_bytes() == STORED.read_bytes()
    assert {result.forfeit and result.forfeit.fault for result in results.values()} == {None, "raised"}


def test_a_journal_torn_anywhere_keeps_its_whole_games(path):
    stored = path.read_bytes()
    for size in [*range(0, len(stored), 37), len(stored) - 1, len(stored) - 2]:
        path.write_bytes(stored[:size] + b"\0" * (size % 3))
        lines = stored[: size + 1].count(b"\n")
        assert len(read(path)) == max(lines - 1, 0)
        assert path.read_bytes() == b"".join(stored.splitlines(keepends=True)[: max(lines, 1)])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_an_editor_may_have_saved_it(path, encoding):
    expected, (head, *lines) = read(path), path.read_text().splitlines()
    path.write_bytes("\r\n\r\n".join([head, *reversed(lines), lines[0]]).encode(encoding))
    assert read(path) == expected


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"seed": 8}, "its setting seed is “7”, not “8”"),
        ({"budget": Budget()}, "its setting work is “5”"),
        ({"timeout": 3}, "its setting timeout"),
        ({"bots": MATCH.bots[::-1]}, "its setting bots"),
        ({"game": ludotheque.load("babylon", tiles="4,4,4")}, "its setting tiles is"),
        ({"game": ludotheque.load("delta")}, "its setting game"),
        ({}, "“mine.py” is not the same"),
    ],
)
def test_other_settings_are_refused(path, change, cause):
    with pytest.raises(ludotheque.Error, match=cause):
        read(path, replace(MATCH, **change), FILES if change else {"mine.py": JobFile(b"")})
    assert path.read_bytes() == STORED.read_bytes()


def test_a_journal_without_a_game_binds_no_settings(tmp_path):
    read(tmp_path / "journal")
    assert read(tmp_path / "journal", replace(MATCH, seed=8)) == {}


@pytest.mark.parametrize(
    ("line", "change", "cause"),
    [
        (0, {"format": "other"}, "not the journal"),
        (0, {"version": "1"}, "not the journal"),
        (0, {"version": 3}, "version 3"),
        *((2, {name: value}, "Line 3 of") for name in Result._fields for value in ("x", [9], -1)),
        (7, {"truncated": True}, "a second result"),
    ],
)
def test_a_damaged_journal_is_refused_and_kept(path, line, change, cause):
    lines = path.read_text().splitlines()
    lines.append(lines[1])
    lines[line] = json.dumps(json.loads(lines[line]) | change)
    path.write_text(damaged := "\n".join(lines))
    with pytest.raises(ludotheque.Error, match=cause):
        read(path)
    assert path.read_text() == damaged


def test_two_runs_cannot_share_a_journal(path):
    with closing(Journal(path, MATCH, FILES)), pytest.raises(ludotheque.Error, match="Another run"):
        read(path)
