"""The commands, flags, JSON keys and benchmarks of release 0.1 keep working."""

import io
import json
import re
import runpy
import shutil
import sys
from contextlib import redirect_stdout

import pytest

from tests.support.commands import run
from tests.support.release import STORED, assert_kept, shape

FILES = {"deck": "a.csv", "encounters": "b.xlsx", "board": "c.toml", "components": "d.toml"}
JSON_COMMANDS = {
    "replay": ["replay game.json"],
    "components": [f"{name} {verb} {file}" for name, file in FILES.items() for verb in ("export", "check")],
    "printing": ["deck print cards.pdf --paper letter --lang fr", "rules jungle rules.pdf --paper a4"],
    "solve": [
        "solve babylon",
        "solve jungle --seconds 0.05 --threads 1",
        "solve ark --seed 1",
        "solve savanna --questions 2",
    ],
    "perft": ["perft jungle 2 --set preset=classic", "perft babylon 2"],
    "endings": ["endings jungle --animals 2", "endings jungle --ending Re"],
    "train": ["train jungle network.bin --rounds 1 --positions 50 --nodes 10 --workers 1"],
    "bench": ["bench savanna.tree --quick"],
}


def printed(*arguments):
    """What `python -m ludotheque` prints. It runs in this process, which saves starting fifty others."""
    with pytest.MonkeyPatch.context() as patch, redirect_stdout(io.StringIO()) as output:
        patch.setattr(sys, "argv", ["ludotheque", *arguments])
        with pytest.raises(SystemExit) as ending:
            runpy.run_module("ludotheque", run_name="__main__")
    assert not ending.value.code
    return output.getvalue()


def flags(*command):
    """Each flag in the help of a command and of those under it, and whether it takes a value."""
    options, _, commands = printed(*command, "--help").partition("\nCommands:\n")
    for flag, value in re.findall(r"^  (--[\w-]+)( \S)?", options, re.MULTILINE):
        yield " ".join([*command, flag]) + " VALUE" * bool(value)
    for name in re.findall(r"^  (\w+)", commands, re.MULTILINE):
        yield from flags(*command, name)


def test_every_command_has_its_flags():
    assert_kept("commands/flags", set(flags()))


def test_every_benchmark_has_its_name():
    assert_kept("commands/benchmarks", set(json.loads(printed("bench", "--list", "--json"))["benchmarks"]))


@pytest.mark.parametrize("group", JSON_COMMANDS)
def test_a_command_prints_the_same_json_keys(group, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copy(STORED.parent / "records" / "babylon.json", "game.json")
    found = [shape(json.loads(printed(*line.split(), "--json")), line) for line in JSON_COMMANDS[group]]
    assert_kept(f"commands/{group}", set().union(*found))


def test_a_game_is_played_and_saved_in_the_terminal(tmp_path):
    typed = "moves\na3a4\nundo\ng3g4\nquit\n"
    run("play", "jungle", "--seats", "person,person", "--seed", 1, "--save", tmp_path / "game.json", typed=typed)
    assert_kept("commands/play", json.loads((tmp_path / "game.json").read_text(encoding="utf-8")))


def test_the_engine_names_its_options():
    said = run("engine", "jungle", typed="uci\njcei\nquit\n")
    assert_kept("commands/engine", set(re.findall(r"^(?:option name \S+ type \w+|id name|\w+ok)", said, re.MULTILINE)))
