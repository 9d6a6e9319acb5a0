"""Imports point one way, and shared code names no game."""

import ast
import re
import subprocess
import sys
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import pytest

import ludotheque
from ludotheque import kit
from ludotheque.kit.registry import folders

SOURCE = Path(ludotheque.__file__).parent
LAYERS = {
    "core": 0,
    "files": 1,
    "runtime": 1,
    "bots": 2,
    "kit": 3,
    "table": 4,
    "lab": 4,
    "web": 5,
    "pocket": 6,
    "bench": 7,
    "cli": 8,
}


def imports(path, at_run_time=False):
    tree = ast.parse(path.read_text(encoding="utf-8"))
    for node in ast.walk(tree) if at_run_time else ():
        if isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING":
            node.body = []
    for node in ast.walk(tree):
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


def test_every_folder_is_a_layer_and_games_holds_only_folders():
    assert {path.parent.name for path in SOURCE.glob("*/__init__.py")} == {*LAYERS, "games"}
    assert [path.name for path in (SOURCE / "games").iterdir() if path.is_file()] == ["__init__.py"]


def test_the_core_needs_only_the_standard_library():
    names = {name.partition(".")[0] for path in (SOURCE / "core").rglob("*.py") for name in imports(path)}
    assert names - sys.stdlib_module_names == {"ludotheque"}


def test_games_stand_on_the_kit_and_take_public_names_from_public_places():
    public = {*ludotheque.__all__, *kit.__all__}
    for path in (SOURCE / "games").glob("*/**/*.py"):
        for name in imports(path):
            module, _, last = name.rpartition(".")
            if module.startswith("ludotheque.") and (layer := module.split(".")[1]) != "games":
                assert LAYERS[layer] <= LAYERS["kit"], f"{path} imports {name}"
                assert last not in public or module == "ludotheque.kit", f"{path} imports {name}"


def module_name(path):
    return ".".join(path.relative_to(SOURCE.parent).with_suffix("").parts).removesuffix(".__init__")


def circle_in(graph):
    try:
        TopologicalSorter(graph).prepare()
    except CycleError as error:
        return error.args[1]
    return None


def test_no_import_goes_in_a_circle():
    """Imports inside functions count too. Only those under `TYPE_CHECKING` never run."""
    paths = {module_name(path): path for path in SOURCE.rglob("*.py")}
    graph = {
        module: {name if name in paths else name.rpartition(".")[0] for name in imports(path, at_run_time=True)}
        for module, path in paths.items()
    }
    assert circle_in(graph) is None
    graph["ludotheque.core.errors"].add("ludotheque.kit")
    assert "ludotheque.kit" in circle_in(graph)


def test_the_server_loads_no_command_line_or_pdf_library():
    script = "import sys, ludotheque.web.app; print({'typer', 'reportlab', 'numba'} & set(sys.modules))"
    assert (
        subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout == "set()\n"
    )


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
heavy = {"numba", "numpy", "fastapi", "uvicorn", "typer", "pyspiel", "pettingzoo", "sqlite3"}
heavy |= {"charset_normalizer", "ftfy"}
print(sorted(heavy & set(sys.modules)))
"""
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout == "[]\n"
