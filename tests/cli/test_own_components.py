"""Exporting and checking components, from the command line and from the library."""

import json
import re
import subprocess
from pathlib import Path

import pytest

import ludotheque
from ludotheque import components
from ludotheque.kit.components import component_sets
from tests.support.commands import complaint, patched, run
from tests.support.decks import as_csv, cards, grid, refusal

FORMATS = [
    (box.games[0], name, kind) for box in component_sets() for name, part in box.parts.items() for kind in part.formats
]


@pytest.mark.parametrize(("game", "name", "kind"), FORMATS)
@pytest.mark.parametrize("language", ["en", "fr"])
def test_each_stand_in_is_exported_and_loaded_back(tmp_path, game, name, kind, language):
    path, usual = tmp_path / f"mine.{kind.upper()}", ludotheque.load(game)
    assert components.export(name, str(path), language=language) == usual.components[name]
    assert ludotheque.load(game, **{name: path}) == usual


def test_an_export_replaces_a_file_only_when_asked(tmp_path):
    path = tmp_path / "deck.csv"
    path.write_text("my work")
    assert "already exists" in refusal(components.export, "deck", path)
    assert "at least 2 cards" in refusal(components.export, "deck", path, cards(1), overwrite=True)
    assert path.read_text() == "my work"
    components.export("deck", path, overwrite=True)
    assert "Criquet" in path.read_text(encoding="utf-8") and list(tmp_path.iterdir()) == [path]


def test_the_library_refuses_what_it_cannot_use(tmp_path):
    assert "must end in one of: .xlsx, .csv" in refusal(components.export, "deck", tmp_path / "deck.ods")
    assert "cannot be written" in refusal(components.export, "deck", tmp_path / "absent" / "deck.csv")
    assert "en or fr" in refusal(components.export, "deck", tmp_path / "deck.csv", language="de")
    assert "text or a path" in refusal(components.export, "deck", None)
    assert "no component “dice”" in refusal(components.export, "dice", tmp_path / "dice.csv")
    assert "no component “board” here" in refusal(components.check, deck=cards(), board={})
    assert "The components are" in refusal(components.check)


def test_the_command_line_starts_without_the_libraries_for_workbooks_and_pictures():
    script = "import atexit, sys; atexit.register(lambda: print({'openpyxl', 'PIL'} & set(sys.modules)))"
    done = subprocess.run([*patched(script), "deck", "--help"], capture_output=True, text=True, check=True)
    assert "print" in done.stdout and done.stdout.endswith("set()\n")


def test_a_deck_is_exported_edited_and_checked(tmp_path):
    deck, table = tmp_path / "deck.csv", tmp_path / "table.xlsx"
    assert json.loads(run("deck", "export", deck, "--lang", "fr", "--json")) == {"cards": cards()}
    components.export("encounters", table)
    deck.write_bytes(b"".join(deck.read_bytes().replace(b"Gerboise", b"Souris").splitlines(keepends=True)[:31]))
    found = json.loads(run("deck", "check", deck, "--set", f"encounters={table}", "--json"))
    assert found["cards"] == cards(30, jerboa={"name_fr": "Souris"})
    assert (found["games"]["rummy"]["players"], found["games"]["ark"]) == ([2], {"players": []})


def test_every_fault_is_told_in_the_language_asked_for(tmp_path):
    path = tmp_path / "deck.csv"
    path.write_text(as_csv(grid(cards(3, locust={"group": "oiso"}, jerboa={"weight_kg": 0}))), encoding="utf-8")
    told = complaint("deck", "check", path, "--lang", "fr").replace("\u00a0", " ").splitlines()
    assert told[0] == "ludotheque: Il y a 2 erreurs." and told[1].endswith("la plus proche est « oiseau ».")
    assert told[2].startswith("Paquet, ligne 4, colonne weight_kg : « 0 »")


@pytest.mark.parametrize(("name", "told"), [("board", "27 islets"), ("components", "6 peoples and 64 cards")])
def test_a_toml_file_is_checked(tmp_path, name, told):
    components.export(name, tmp_path / "mine.toml")
    report = run(name, "check", tmp_path / "mine.toml")
    assert told in report and "can be played by 2 to 6 players" in report


def test_the_manuals_examples_work(tmp_path, monkeypatch):
    manual = (Path(__file__).parents[2] / "docs" / "components.md").read_text(encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    exec(re.findall(r"```python\n(.*?)```", manual, re.DOTALL)[0], {})
    for name, text in zip(("board", "components"), re.findall(r"```toml\n(.*?)```", manual, re.DOTALL), strict=True):
        Path("mine.toml").write_text(text, encoding="utf-8")
        assert [found["players"] for found in components.check(**{name: "mine.toml"}).games.values()] == [[2]]
