"""What is said in French of an owner's files holds no English id on its own."""

import re

import pytest

import ludotheque
from ludotheque import components
from tests.support.decks import as_csv, cards, grid

ENGLISH = r"\b(power|group|weight_kg|territories|diets|name_en|white|green|red|planks|islets|warrior|cards|crowns?)\b"


def without(rows, column):
    return as_csv(grid([{name: cell for name, cell in row.items() if name != column} for row in rows]))


def in_french(name, path):
    try:
        return components.check(**{name: path}).render("fr")
    except ludotheque.Error as error:
        return error.render("fr")


@pytest.mark.parametrize(
    ("name", "contents", "told"),
    [
        ("deck", without(cards(), "power"), "il y manque Puissance"),
        ("deck", "a,b\n1,2", "Famille, Poids (kg), Puissance"),
        (
            "encounters",
            without(ludotheque.load("ark").components["encounters"], "1 red crown"),
            "manque 1 couronne rouge",
        ),
    ],
    ids=["a column", "no headings", "a power"],
)
def test_a_sheets_columns_have_their_french_headings(tmp_path, name, contents, told):
    (path := tmp_path / "own.csv").write_text(contents, encoding="utf-8")
    assert told in in_french(name, path) and not re.findall(ENGLISH, in_french(name, path))


@pytest.mark.parametrize(
    ("name", "old", "new", "told"),
    [
        ("board", r"planks = .*", "planks = [10,20,30,40,50,60]", "relier le village blanc et"),
        ("board", r"planks = .*", "", "planches (planks)"),
        ("board", r"white = .*", "", "blanc (white)"),
        ("board", r"(white = (.*)\n(?s:.*)\n1 = ).*", r"\1\2", "Le lieu blanc s’y trouve"),
        (
            "components",
            r"green = .*((?s:.*))mage = \[\n[^§]*?\n\]",
            r"green = { mage = 3 }\1mage = []",
            "«\u00a0vert\u00a0»",
        ),
        ("components", r"\[cards\](?s:.*)", "", "cartes (cards)"),
    ],
)
def test_a_toml_files_names_are_translated(tmp_path, name, old, new, told):
    components.export(name, path := tmp_path / "own.toml", language="fr")
    path.write_text(re.sub(old, new, path.read_text(encoding="utf-8"), count=1), encoding="utf-8")
    said = in_french(name, path)
    assert told in said and not re.findall(ENGLISH, re.sub(r"\(\w+\)|, [\w.]+\u00a0:", "", said), re.IGNORECASE), said
