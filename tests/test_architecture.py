"""Imports point one way, and shared code names no game."""

import ast
import re
import subprocess
import sys
from pathlib import Path

import pytest

import ludotheque
from ludotheque.games.discovery import folders

SOURCE = Path(ludotheque.__file__).parent
LAYERS = {"core": 0, "bots": 1, "games": 2, "table": 3, "lab": 3, "web": 4, "cli": 5}


def imports(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, f"{path} has a relative import"
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def in_a_games_folder(path):
    parts = path.relative_to(SOURCE).parts
    return parts[0] == "games" and parts[1] in folders()


@pytest.mark.parametrize("layer", LAYERS)
def test_imports_point_one_way(layer):
    allowed = {layer} | {other for other in LAYERS if LAYERS[other] < LAYERS[layer]}
    for path in (SOURCE / layer).rglob("*.py"):
        for name in imports(path):
            package, _, inner = name.partition(".")
            assert package != "ludotheque" or inner.partition(".")[0] in allowed, f"{path} imports {name}"


def test_no_game_imports_another():
    for game_id in ludotheque.game_ids():
        others = tuple(f"ludotheque.games.{other}." for other in ludotheque.game_ids() if other != game_id)
        for path in (SOURCE / "games" / game_id).rglob("*.py"):
            assert not [name for name in imports(path) if name.startswith(others)], path


def test_the_table_knows_no_http():
    names = {name.partition(".")[0] for path in (SOURCE / "table").rglob("*.py") for name in imports(path)}
    assert names and not names & {"fastapi", "starlette", "uvicorn", "websockets"}


def test_shared_code_names_no_game():
    a_game = re.compile(rf"\b({'|'.join(folders())})\b", re.IGNORECASE)
    shared = [
        path
        for path in SOURCE.rglob("*")
        if path.suffix in (".py", ".js", ".css", ".toml", ".html")
        and "vendor" not in path.parts
        and not in_a_games_folder(path)
    ]
    assert shared
    assert [path for path in shared if a_game.search(path.read_text(encoding="utf-8"))] == []


def test_playing_by_the_rules_loads_nothing_heavy():
    script = """
import sys, ludotheque
for game_id in ludotheque.game_ids():
    state = ludotheque.load(game_id).start(seed=1)
    seat = state.to_move[0]
    ludotheque.replay(state.play(ludotheque.bot("random").choose(state.view(seat)), seat).record())
print(sorted({"numba", "numpy", "fastapi", "uvicorn", "typer", "pyspiel", "pettingzoo", "sqlite3"} & set(sys.modules)))
"""
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout == "[]\n"
