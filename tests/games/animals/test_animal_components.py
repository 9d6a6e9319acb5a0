"""An owner's deck and encounter table, from files as spreadsheets save them and from records."""

import csv
import io
import json
import random

import pytest

import ludotheque
from ludotheque.games.animals.components import (
    DECK,
    ENCOUNTERS,
    default_deck,
    default_encounters,
    write_deck,
    write_encounters,
)

HEAD = "id;name_fr;name_en;group;weight_kg;power;territories;diets;role\n"
LION = "lion;Lion;Lion;mammal;160;3 red crowns;savanna;meat;\n"


@pytest.fixture
def read(tmp_path):
    def read(contents, option=DECK):
        path = tmp_path / "sheet.csv"
        path.write_bytes(contents if isinstance(contents, bytes) else contents.encode())
        return option.check(path, {})

    return read


def sheet(rows, separator=",", ending="\n"):
    text = io.StringIO()
    writer = csv.DictWriter(text, list(rows[0]), delimiter=separator, lineterminator=ending)
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue()


def changed(**cells):
    rows = write_deck(default_deck())
    rows[2] |= cells
    return rows


def refusal(read, *arguments):
    with pytest.raises(ludotheque.Error) as error:
        read(*arguments)
    assert error.value.text.render("fr")
    return str(error.value)


def test_contents_survive_json():
    for option, value in ((DECK, default_deck()), (ENCOUNTERS, default_encounters())):
        assert option.check(json.loads(json.dumps(option.to_json(value))), {}) == value


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252", "mac-roman"])
@pytest.mark.parametrize(("separator", "ending"), [(",", "\n"), (";", "\r\n"), ("\t", "\r")])
def test_encodings_separators_and_line_endings(read, encoding, separator, ending):
    assert read(sheet(write_deck(default_deck()), separator, ending).encode(encoding)) == default_deck()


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
        ("id", "fruit bat"),
        ("id", "../lion"),
        ("id", "x" * 33),
        ("id", "locust"),
        ("name_fr", "y" * 41),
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


@pytest.mark.parametrize(
    ("contents", "cause"),
    [
        ("", "no row of the file names the columns"),
        (HEAD + LION, "at least 2 cards, not 1"),
        (HEAD.replace("diets", "food"), "row 1 names the columns, but lacks diets"),
        (HEAD.replace("name_en", "Power"), "names the column power twice"),
        (HEAD + LION.replace("savanna", ""), "row 2, column territories: the cell is empty"),
        (HEAD + LION.replace("Lion", ""), "needs a name"),
        (HEAD + LION.replace("Lion", "Li\x1b[2Jon"), "“Li?[2Jon”"),
        (HEAD + LION.replace("savanna", "savanna;desert;forest"), "row 2 has “meat” beyond its last column"),
        (HEAD + LION + '"' + LION, "row 3 has a quotation mark"),
        (sheet(changed(role="crocodile")), "Row 4 already has the same"),
        (weighing(*["1"] * 121), "120 rows at most"),
        (HEAD + " " * 1_000_000, "larger than 1 MB"),
        (HEAD + "x" * 200_000, "far too long"),
        (b"PK\x03\x04", "is a workbook"),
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


def test_damaged_files_are_read_or_refused_and_never_crash(read):
    rng, whole, refused = random.Random(0), sheet(write_deck(default_deck()[:4])).encode(), 0
    for _ in range(300):
        data = bytearray(whole)
        for _ in range(rng.randint(1, 3)):
            data[rng.randrange(len(data))] = rng.choice(b'\0\n\r",;. e\xe9\x81\xff')
        try:
            deck = read(bytes(data))
        except ludotheque.Error:
            refused += 1
        else:
            assert DECK.read(write_deck(deck)) == deck
    assert 0 < refused < 300


def test_a_table_in_another_order_in_french_with_a_blank_corner(read):
    rows = [{"": row.pop("power"), **dict(reversed(row.items()))} for row in write_encounters(default_encounters())]
    text = sheet(rows[::-1], ";").replace("wins", "Gagne").replace("peace", "PAIX").replace("star", "étoile")
    assert read(text, ENCOUNTERS) == default_encounters()


@pytest.mark.parametrize(
    ("row", "column", "value", "cause"),
    [
        (0, "2 stars", "wins", "row 2, column 2 stars: “wins” cannot be used. Row 3, column 1 star says “peace”"),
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
    assert "no row for the power “3 green crowns”" in refusal(read, sheet(rows), ENCOUNTERS)


def test_a_record_carries_the_deck_after_its_file_has_gone(tmp_path):
    path = tmp_path / "deck.csv"
    path.write_text(weighing("1", "2", "3", "4"), encoding="utf-8")
    state = ludotheque.load("battle", deck=str(path)).start(seed=1).play("flip", 0)
    path.unlink()
    assert ludotheque.replay(json.loads(json.dumps(state.record()))) == state
