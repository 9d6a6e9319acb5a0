"""Each part that a spec names exists and has its type. A slip in a spec is an error that names it."""

import subprocess
import sys
from collections.abc import Callable, Sequence
from dataclasses import fields

import pytest

from ludotheque.kit import Bots, ComponentFiles, Encoder, GameSpec
from ludotheque.kit.benchmarks import Benchmarks
from ludotheque.kit.coach import Analysis
from ludotheque.kit.commands import Commands
from ludotheque.kit.engines import Engines
from ludotheque.kit.hints import Hints
from ludotheque.kit.printing import Printing
from ludotheque.kit.puzzles import Puzzles
from ludotheque.kit.registry import folder_spec, folders
from ludotheque.kit.spec import load_part
from tests.support.games import OURS

KINDS = {
    "rules": type,
    "presenter": type,
    "bots": Bots,
    "lesson": Sequence,
    "encoding": Encoder,
    "batch": type,
    "components": ComponentFiles,
    "report": Callable,
    "analysis": Analysis,
    "puzzles": Puzzles,
    "hints": Hints,
    "sketch": Callable,
    "printing": Printing,
    "commands": Commands,
    "benchmarks": Benchmarks,
    "engines": Engines,
}


@pytest.mark.parametrize("folder", folders())
def test_every_part_loads_with_its_type(folder):
    spec = folder_spec(folder)
    named = {field.name: getattr(spec, field.name) for field in fields(spec)[1:] if getattr(spec, field.name)}
    assert named and all(load_part(spec, reference, KINDS[part]) is not None for part, reference in named.items())


@pytest.mark.parametrize(
    ("reference", "error"), [("bot:BOTS", ImportError), ("bots:BOT", ImportError), ("bots:easy", TypeError)]
)
def test_a_wrong_reference_is_named(reference, error):
    with pytest.raises(error, match=f"babylon names '{reference}'"):
        load_part(folder_spec("babylon"), reference, Bots)


def test_a_misspelt_part_is_refused():
    with pytest.raises(TypeError, match="leson"):
        GameSpec("sticks", rules="rules:Sticks", leson="lesson:CHAPTERS")


@pytest.mark.parametrize("game_id", OURS)
def test_playing_by_the_rules_imports_no_other_part_and_no_other_game(game_id):
    script = f"import sys, ludotheque; ludotheque.load({game_id!r}).start(); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    spec = folder_spec(game_id)
    parts = {f"{spec.package}.{getattr(spec, part).partition(':')[0]}" for part in KINDS if getattr(spec, part)}
    assert {*loaded} & {*parts, *map(folders().get, OURS)} == {
        spec.package,
        f"{spec.package}.{spec.rules.split(':')[0]}",
    }
