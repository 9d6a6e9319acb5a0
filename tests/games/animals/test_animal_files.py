"""Each way of saving a sheet gives the same deck. Exports come back whole, and large files are refused early."""

import csv
import io
import struct
import tracemalloc
import unicodedata
import zipfile

import openpyxl
import pytest

from ludotheque import components
from ludotheque.games.animals.components.exports import deck_file
from ludotheque.games.animals.components.options import DECK, ENCOUNTERS, default_deck, default_encounters, write_deck
from tests.support.decks import FIXTURES, as_csv, cards, grid, refusal, saved, workbook

CLEAN = grid(cards())
FRENCH = list(csv.reader(io.StringIO(deck_file(default_deck(), "csv", "fr").decode("utf-8-sig")), delimiter=";"))


def each(change, lines=CLEAN, names=False):
    """Lines with every heading and every cell changed, but for the names."""
    return [
        [cell if number and column in (1, 2) and not names else change(str(cell)) for column, cell in enumerate(line)]
        for number, line in enumerate(lines)
    ]


def in_columns(columns, old, new):
    rows = [row | {column: str(row[column]).replace(old, new) for column in columns} for row in cards()]
    return grid(rows)


LAYOUTS = {
    "clean": CLEAN,
    "decimal commas": in_columns(["weight_kg"], ".", ","),
    "a title": [["Our animals, by class 4; name, power"], ["Made in June"], [], *CLEAN],
    "empty rows": [[], [""] * 9, *(line for row in CLEAN for line in (row, [], [" "] * 9))],
    "empty columns": [["", "", *row[:3], "", *row[3:], "", ""] for row in CLEAN],
    "columns in any order": [row[::-1] for row in CLEAN],
    "another column": [["Notes" if row is CLEAN[0] else 'a "note",\non two lines', *row] for row in CLEAN],
    "headings again": [*CLEAN[:30], CLEAN[0], *CLEAN[30:]],
    "capitals": each(str.upper),
    "stray spaces": each(lambda cell: f" {cell.replace(' ', '  ')}\u00a0\u200b", names=True),
    "French": FRENCH,
    "French headings": [FRENCH[0], *CLEAN[1:]],
    "French values": [CLEAN[0], *FRENCH[1:]],
    "French capitals": each(str.upper, FRENCH),
    "no accents": each(lambda cell: unicodedata.normalize("NFD", cell).encode("ascii", "ignore").decode(), FRENCH),
    "decomposed accents": each(lambda cell: unicodedata.normalize("NFD", cell), FRENCH, names=True),
    "garbled accents": each(lambda cell: cell.encode().decode("cp1252"), FRENCH, names=True),
    "lists with commas": in_columns(["territories", "diets"], " ", ","),
    "lists with commas and spaces": in_columns(["territories", "diets"], " ", ", "),
    "French lists with spaces": each(lambda cell: cell.replace(", ", " "), FRENCH),
}


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("separator", [",", ";", "\t", "xlsx"])
def test_each_layout_gives_the_clean_deck(read, layout, separator):
    lines = LAYOUTS[layout]
    assert read(saved(workbook(lines)) if separator == "xlsx" else as_csv(lines, separator)) == default_deck()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252", "mac-roman"])
@pytest.mark.parametrize(("separator", "ending"), [(",", "\n"), (";", "\r\n"), ("\t", "\r")])
def test_encodings_and_line_endings(read, encoding, separator, ending):
    assert read(as_csv(FRENCH, separator, ending).encode(encoding)) == default_deck()


@pytest.mark.parametrize(
    ("line", "separator"), [("sep=;", ";"), ('"sep=,"', ","), ("SEP=\t", "\t"), ("sep=:", ":"), ("sep=;;;;", ";")]
)
def test_a_sep_line_is_obeyed_and_is_no_row(read, line, separator):
    text = f"\ufeff{line}\r\n{as_csv(CLEAN, separator)}"
    assert read(text) == default_deck()
    assert "row 2, column id" in refusal(read, text.replace("locust", "?", 1))


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
def test_files_that_libreoffice_saved(kind):
    """By version 7.4 with French settings. The deck has a title in merged cells, and a formula for a weight."""
    assert DECK.check(FIXTURES / f"libreoffice-deck.{kind}", {}) == default_deck()
    assert ENCOUNTERS.check(FIXTURES / f"libreoffice-encounters.{kind}", {}) == default_encounters()


def test_a_number_in_a_workbook_is_never_ambiguous(read):
    rows = cards(2, locust={"weight_kg": 1.234, "id": 7}, chameleon={"weight_kg": "0,5"})
    assert [(card.id, card.weight_kg) for card in read(saved(workbook(grid(rows))))] == [
        ("7", 1.234),
        ("chameleon", 0.5),
    ]


def test_the_sheet_with_the_headings_is_found_unless_there_are_two(read):
    book = workbook(CLEAN)
    book.create_sheet("Notes", 0).append(["name", "power"])
    assert read(saved(book)) == default_deck()
    copy = book.copy_worksheet(book["Sheet"])
    assert "the sheets Sheet and Sheet Copy all have the right headings" in refusal(read, saved(book))
    copy.sheet_state = "hidden"
    assert read(saved(book)) == default_deck()


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
@pytest.mark.parametrize("language", ["en", "fr"])
def test_an_export_is_read_back_the_same_and_holds_no_formula(tmp_path, kind, language):
    names = ["=1+1", "+2", "-3", "@SUM(A1)", "'=4", 'a;"=5', "b,=6", "\uff1d7", "l'âne", "'"]
    weights = [1.234, 1200, 1e-6, 200_000, 999.999, 12, 1000.125, 3, 4, 5]
    rows = [
        row | {"name_fr": name, "name_en": name, "weight_kg": weight}
        for row, name, weight in zip(cards(10), names, weights, strict=True)
    ]
    path = tmp_path / f"deck.{kind}"
    components.export("deck", path, rows, language=language)
    assert write_deck(DECK.check(path, {})) == rows
    if kind == "xlsx":
        assert {cell.data_type for row in openpyxl.load_workbook(path).active for cell in row} <= {
            "s",
            "n",
            "inlineStr",
        }
        return
    for separator in ",;":
        lines = csv.reader(io.StringIO(path.read_text(encoding="utf-8-sig")), delimiter=separator)
        assert [cell for line in lines for cell in line if cell.startswith((*"=+-@\uff1d",))] == []


def repacked(**parts):
    """The default deck's workbook, with other parts."""
    contents = io.BytesIO()
    with (
        zipfile.ZipFile(FIXTURES / "libreoffice-deck.xlsx") as source,
        zipfile.ZipFile(contents, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as target,
    ):
        for name, part in ({name: source.read(name) for name in source.namelist()} | parts).items():
            target.writestr(name, part)
    return contents.getvalue()


@pytest.mark.parametrize(
    ("name", "megabytes", "cause"), [("xl/sharedStrings.xml", 30, "limit of 5 MB"), ("xl/media/a.png", 61, "of 60 MB")]
)
def test_a_workbook_that_unpacks_to_too_much_is_refused_without_unpacking_it(tmp_path, name, megabytes, cause):
    honest = repacked(**{name: bytes(megabytes * 10**6)})
    lying = honest.replace(struct.pack("<I", megabytes * 10**6), struct.pack("<I", 1000))
    for contents, told in ((honest, cause), (lying, "damaged")):
        (tmp_path / "deck.xlsx").write_bytes(contents)
        tracemalloc.start()
        message = refusal(DECK.check, tmp_path / "deck.xlsx", {})
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        assert told in message and peak < 5_000_000


def test_other_workbooks_that_are_too_much_or_no_workbook(read):
    entities = '<!DOCTYPE a [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;&a;">]><sst><si><t>&b;</t></si></sst>'
    assert "damaged" in refusal(read, repacked(**{"xl/sharedStrings.xml": entities}))
    assert "more than 100000 cells" in refusal(read, repacked(**{"xl/styles.xml": "<xf/>" * 100_000}))
    assert "more than 1000 parts" in refusal(read, repacked(**{str(number): "" for number in range(1000)}))
    assert "neither CSV nor xlsx" in refusal(read, repacked().replace(b"xl/workbook.xml", b"xl/content_.xml"))


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
def test_a_deck_ten_times_the_size_is_past_the_limit_and_is_read_no_further(read, kind):
    lines = grid([row | {"id": f"c{number}", "role": ""} for number, row in enumerate(cards() * 10)])
    lines[200][3] = "a fault that is never reached"

    def saved_as(lines):
        return as_csv(lines) if kind == "csv" else saved(workbook(lines))

    assert len(read(saved_as(lines[:121]))) == 120
    assert refusal(read, saved_as(lines)) == (
        "Deck: there can be 120 rows at most under the headings, and row 122 is one too many."
    )
