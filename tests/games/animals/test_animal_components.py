"""What the cells of a deck and of an encounter table may hold, and how their faults are told."""

import json

import pytest

import ludotheque
from ludotheque.games.animals.components.options import (
    DECK,
    ENCOUNTERS,
    default_deck,
    default_encounters,
    write_deck,
    write_encounters,
)
from tests.support.decks import as_csv, cards, grid, refusal

HEAD = "id;name_fr;name_en;group;weight_kg;power;territories;diets;role\n"
LION = "lion;Lion;Lion;mammal;160;3 red crowns;savanna;meat;\n"


def sheet(rows, separator=","):
    return as_csv(grid(rows), separator)


def changed(**cells):
    return cards(jerboa=cells)


def test_contents_survive_json():
    for option, value in ((DECK, default_deck()), (ENCOUNTERS, default_encounters())):
        assert option.check(json.loads(json.dumps(option.to_json(value))), {}) == value


def test_a_french_spreadsheet(read):
    text = (
        "sep=;\nMes animaux;;\n\n"
        "Poids (kg);ID;Nom;Famille;Puissance;Territoires;Régime;Rôle;Notes;;\n"
        "0,35; Herisson ;Hérisson;MAMMIFÈRE;1 Couronne rouge;Désert, forêt claire;insectes et viande;"
        "Mangeur de scorpions;pique;;\n;;;;;;;;;;\n"
        "1\u202f200;rhino;Rhino;mammifere;3 couronnes vertes;Forêt profonde / savane;Végétarien\n"
    )
    assert [list(row.values()) for row in write_deck(read(text))] == [
        [
            "herisson",
            *["Hérisson"] * 2,
            "mammal",
            0.35,
            "1 red crown",
            "desert woodland",
            "meat insects",
            "scorpion-eater",
        ],
        ["rhino", "Rhino", "Rhino", "mammal", 1200, "3 green crowns", "savanna forest", "plants", ""],
    ]


def weighing(*weights):
    return HEAD + "".join(LION.replace("lion", f"c{n}").replace("160", weight) for n, weight in enumerate(weights))


@pytest.mark.parametrize(
    ("written", "weights"),
    [
        (("1,200", "0,5"), [1.2, 0.5]),
        (("1,200", "0.5"), [1200, 0.5]),
        (("1.200", "0,002"), [1200, 0.002]),
        (("1.200,5", "2E-03"), [1200.5, 0.002]),
        (("350 g", "4 Kg", ".5", "1'400"), [0.35, 4, 0.5, 1400]),
    ],
)
def test_weights_follow_the_decimal_mark_of_their_column(read, written, weights):
    assert [card.weight_kg for card in read(weighing(*written))] == weights


@pytest.mark.parametrize("others", [("7",), ("0.5", "0,5")])
def test_an_ambiguous_weight_is_not_guessed(read, others):
    assert "row 2, column weight_kg: “1,200” cannot be used. It could mean 1.2 or 1200" in refusal(
        read, weighing("1,200", *others)
    )


@pytest.mark.parametrize(
    ("column", "value"),
    [
        ("id", "../lion"),
        ("id", "x" * 33),
        ("id", "locust"),
        ("name_fr", "y" * 41),
        ("name_en", "#NAME?"),
        ("role", "?"),
        ("group", "fish"),
        ("power", "4 stars"),
        ("territories", "desert moon"),
        ("diets", "meaty"),
        ("role", "king"),
        *(("weight_kg", weight) for weight in ("0", "-2", "nan", "inf", "1e999", "heavy", ".", "1.2.3", "9999999")),
    ],
)
def test_a_faulty_cell_is_named_with_its_row_column_and_value(read, column, value):
    rows = changed(**{column: value})
    assert f"row 4, column {column}: “{value[:40]}" in refusal(read, sheet(rows))
    assert f"row 3, column {column}: “{value[:40]}" in refusal(DECK.check, rows, {})


def test_a_name_loses_its_invisible_marks_and_keeps_its_emoji(read):
    bear = "\U0001f43b\u200d\u2744\ufe0f"
    assert read(sheet(changed(name_fr=f"\u200dOu\u00adrs\u202e\n{bear}")))[2].name.fr == f"Ours {bear}"


def test_an_id_is_forgiven_its_case_accents_and_spaces(read):
    assert read(sheet(changed(id=" Zèbre de  Grévy ")))[2].id == "zebre-de-grevy"


@pytest.mark.parametrize(
    ("column", "value", "nearest"),
    [
        ("group", "mamal", "mammal"),
        ("group", "Mamifère", "mammifère"),
        ("power", "4 stars", "3 stars"),
        ("power", "2 couronne rouge", "2 couronnes rouges"),
        ("territories", "desert, savana", "desert, savanna"),
        ("diets", "plnts", "plants"),
        ("role", "scorpion eatr", "scorpion-eater"),
        ("weight_kg", "300000", "200000"),
        ("weight_kg", "0", "0.000001"),
        ("weight_kg", "about 2,5", "2.5"),
        ("id", "locust", "locust-2"),
        ("id", "lion!", "lion"),
        ("id", "", "jerboa"),
        ("name_fr", "y" * 41, "y" * 40),
    ],
)
def test_a_fault_gives_the_nearest_valid_value_which_mends_it(read, column, value, nearest):
    assert refusal(read, sheet(cards(3, jerboa={column: value}))).endswith(f"The nearest valid value is “{nearest}”.")
    assert len(read(sheet(cards(3, jerboa={column: nearest})))) == 3


def test_all_faults_are_listed_at_once_in_reading_order_under_the_files_own_headings(read):
    rows = cards(6, locust={"power": "1 strar", "weight_kg": "?"}, snail={"id": "locust"}, parrot={"diets": "seeds"})
    text = "Our deck\n\n" + sheet(rows).replace("power", "Puissance").replace("group", "grop").replace("role", "notes")
    with pytest.raises(ludotheque.Error) as error:
        read(text.replace("reptile", "lizard"))
    heading, *faults = str(error.value).splitlines()
    assert heading == "There are 7 faults." and faults == [str(fault) for fault in error.value.faults]
    assert [fault.partition("”")[0] for fault in faults] == [
        "Deck: row 3 names a column “grop",
        "Deck: row 3 names the columns, but lacks role.",
        "Deck, row 4, column weight_kg: “?",
        "Deck, row 4, column Puissance: “1 strar",
        "Deck, row 5, column grop: “lizard",
        "Deck, row 7, column id: “locust",
        "Deck, row 9, column diets: “seeds",
    ]
    assert "Paquet, ligne 5" in error.value.render("fr") and "mammifère, oiseau" in error.value.render("fr")


@pytest.mark.parametrize(
    ("contents", "cause"),
    [
        ("", "no row of the file names the columns"),
        (HEAD + LION, "at least 2 cards, not 1"),
        (HEAD.replace("diets", "food"), "row 1 names the columns, but lacks diets"),
        (HEAD.replace("name_en", "Power"), "names one column twice, as “Power” and as “power”"),
        (HEAD + LION.replace("savanna", ""), "row 2, column territories: the value is missing"),
        (HEAD + LION.replace("Lion", ""), "needs a name"),
        (HEAD + LION.replace("Lion", "Li\x1b[2Jon"), "“Li?[2Jon”"),
        (HEAD + LION.replace("savanna", "savanna;desert;forest"), "row 2 has “meat” beyond its last column"),
        (HEAD + LION + '"' + LION * 2, "row 3 has a quotation mark"),
        (sheet(changed(role="crocodile")), "Row 4 already has the same"),
        (weighing(*["1"] * 121), "120 rows at most"),
        (HEAD + " " * 2_000_000, "larger than the limit of 2 MB"),
        (HEAD + "x" * 200_000, "far too long"),
        (b"PK\x03\x04", "this workbook is damaged"),
        (b"\xd0\xcf\x11\xe0", "neither CSV nor xlsx"),
        (HEAD + LION + "Made by our class", "row 3 holds only “Made by our class”"),
        (HEAD.replace("name_en", "nane_en"), "“nane_en”. The nearest valid heading is “name_en”"),
        (b"\xff\xfe\x00", "is not a text file"),
    ],
    ids=lambda value: str(len(value)),
)
def test_a_faulty_file_is_refused_with_its_cause(read, contents, cause):
    assert cause in refusal(read, contents)


def test_a_missing_file_or_a_folder_is_refused(tmp_path):
    for path in (tmp_path / "missing.csv", tmp_path):
        assert "cannot be read" in refusal(DECK.check, path, {})


@pytest.mark.parametrize("junk", [None, True, 10**400, float("nan"), [], {}, ["a"], "\ud800", b"lion"], ids=type)
def test_junk_anywhere_in_the_contents_is_an_error(junk):
    for option, rows in ((DECK, write_deck(default_deck()[:3])), (ENCOUNTERS, write_encounters(default_encounters()))):
        refusal(option.read, junk)
        refusal(option.read, [junk, *rows[1:]])
        for column in (*rows[0], "other"):
            assert "row 1" in refusal(option.read, [rows[0] | {column: junk}, *rows[1:]])


def test_a_table_in_another_order_in_french_with_a_blank_corner(read):
    rows = [{"": row.pop("power"), **dict(reversed(row.items()))} for row in write_encounters(default_encounters())]
    text = sheet(rows[::-1], ";").replace("wins", "Gagne").replace("peace", "PAIX").replace("star", "étoile")
    assert read(text, ENCOUNTERS) == default_encounters()


@pytest.mark.parametrize(
    ("row", "column", "value", "cause"),
    [
        (0, "2 stars", "wins", "row 2, column 2 stars: “wins” cannot be used. Row 3, column 1 star says “peace”"),
        (0, "1 red crown", "wins", "says “wins” of the same two powers. The nearest valid value is “loses”"),
        (1, "2 stars", "loses", "against itself"),
        (1, "3 stars", "apart", "Write one of: wins, loses, battle, peace"),
        (1, "power", "1 star", "Row 2 already has the same"),
    ],
)
def test_a_faulty_table_is_refused(read, row, column, value, cause):
    rows = write_encounters(default_encounters())
    rows[row][column] = value
    assert cause in refusal(read, sheet(rows), ENCOUNTERS)


def test_a_table_needs_every_power(read):
    rows = write_encounters(default_encounters())[:-1]
    assert "no row for the power 3 green crowns" in refusal(read, sheet(rows), ENCOUNTERS)


def test_a_record_carries_the_deck_after_its_file_has_gone(tmp_path):
    path = tmp_path / "deck.csv"
    path.write_text(weighing("1", "2", "3", "4"), encoding="utf-8")
    state = ludotheque.load("battle", deck=str(path)).start(seed=1).play("flip", 0)
    path.unlink()
    assert ludotheque.replay(json.loads(json.dumps(state.record()))) == state
