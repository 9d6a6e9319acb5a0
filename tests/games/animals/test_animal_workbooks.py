"""Workbooks as Excel, LibreOffice and scripts really save them."""

import io
import zipfile

import pytest

from ludotheque import components
from ludotheque.games.animals.components.options import ENCOUNTERS, default_deck, default_encounters, write_encounters
from tests.support.decks import FIXTURES, cards, colour_of, grid, refusal, saved, workbook


def fixture(name):
    return (FIXTURES / name).read_bytes()


def edited(name, part, old, new):
    contents = io.BytesIO()
    with zipfile.ZipFile(FIXTURES / name) as source, zipfile.ZipFile(contents, "w") as target:
        assert old in source.read(part)
        for entry in source.namelist():
            target.writestr(entry, source.read(entry).replace(old, new, 1) if entry == part else source.read(entry))
    return contents.getvalue()


@pytest.mark.parametrize(
    "name",
    [
        *(f"deck-{case}.xlsx" for case in ("merged-roles", "merged-power", "strict", "empty-fill")),
        *(f"deck-merged-roles.{kind}" for kind in ("ods", "xls")),
        "deck-saved-formulas.ods",
    ],
)
def test_the_default_deck_is_read_however_it_was_saved(read, name):
    assert read(fixture(name)) == default_deck()


def test_formulas_without_a_saved_result_are_a_fault(read):
    message = refusal(read, fixture("deck-unsaved-formulas.xlsx"))
    assert "formulas have no saved result" in message and "row 31, column role" in message


def test_a_formula_outside_the_table_or_with_an_empty_result_is_no_fault(read):
    book = workbook(grid(cards()))
    book.active["Z2"] = "=1+1"
    assert read(saved(book)) == default_deck()
    book.active["I2"] = '=""'
    contents = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(saved(book))) as source, zipfile.ZipFile(contents, "w") as target:
        for name in source.namelist():
            target.writestr(name, source.read(name).replace(b'<c r="I2"', b'<c r="I2" t="str"'))
    assert read(contents.getvalue()) == default_deck()


def with_error(book, error):
    column = [cell.value for cell in book.active[1]].index("role") + 1
    book.active.cell(31, column, error).data_type = "e"
    return book


def test_a_failed_formula_is_not_taken_for_an_empty_cell(read):
    assert "row 31, column role: “#REF!”" in refusal(read, saved(workbook(grid(cards(scorpion={"role": "#REF!"})))))
    assert "column role: “#SPILL!”" in refusal(read, saved(with_error(workbook(grid(cards())), "#SPILL!")))
    for kind in ("ods", "xls"):
        assert "row 31, column role: “#DIV/0!”" in refusal(read, fixture(f"deck-failed-formula.{kind}"))


def test_a_line_break_in_a_name_is_a_space(read):
    book = workbook(grid(cards(lion={"name_en": "Sea_x000D_\nlion"})))
    assert next(card.name.en for card in read(saved(book)) if card.id == "lion") == "Sea lion"


def test_cells_merged_for_their_looks_change_nothing(read):
    """A title over all the columns, a column two cells wide, and cards two rows high."""
    lines = [[first, "", *others] for first, *others in grid(cards(5))]
    book = workbook([["Name"], lines[0], *(row for line in lines[1:] for row in (line, []))])
    sheet = book.active
    sheet.merge_cells("A1:J1")
    sheet.merge_cells("A2:B2")
    for row in range(3, 13, 2):
        for columns in ("AB", *(letter * 2 for letter in "CDEFGHIJ")):
            sheet.merge_cells(f"{columns[0]}{row}:{columns[1]}{row + 1}")
    assert read(saved(book)) == default_deck()[:5]
    sheet["A14"] = "Mammals"
    sheet.merge_cells("A14:J14")
    assert refusal(read, saved(book)) == "Deck: row 14 holds only “Mammals”. Fill the row in, or delete it."


def test_cells_merged_along_a_row_share_their_value(read):
    book = workbook(grid(write_encounters(default_encounters())))
    book.active.merge_cells("B2:D2")
    assert read(saved(book), ENCOUNTERS) == default_encounters()


def test_pictures_in_an_ods_file_go_to_their_cards(read):
    colours = [
        [colour_of(card.picture) for card in read(fixture(f"libreoffice-pictures.{it}"))] for it in ("xlsx", "ods")
    ]
    assert colours[0] == colours[1] and any(colours[0])


def test_a_far_cell_is_refused_before_memory_is_taken_for_all_that_lies_before_it(read):
    book = workbook(grid(cards()))
    book.active["XFD1048576"] = "stray"
    assert "as far as row 1048576 and column 16384" in refusal(read, saved(book))
    row = b'<table:table-row table:number-rows-repeated="999999" '
    assert "past the limit of 4000000 cells" in refusal(
        read, edited("deck-merged-roles.ods", "content.xml", b"<table:table-row ", row)
    )


def test_deeply_nested_or_cut_off_workbooks_are_refused(read):
    nested = b"<a>" * 20_000 + b"</a>" * 20_000 + b"<sheetData>"
    sheet = edited("deck-merged-roles.xlsx", "xl/worksheets/sheet1.xml", b"<sheetData>", nested)
    assert "nested too deeply: the limit is 32 levels" in refusal(read, sheet)
    assert "neither CSV nor" in refusal(read, fixture("deck-merged-roles.xls")[:3000])


def test_a_check_names_the_renamed_cards_that_keep_another_animals_drawing():
    deck = cards(lion={"name_fr": "Tigre"}, zebra={"name_fr": "Zèbre de Grévy", "name_en": "Zèbre de Grévy"})
    assert "card keeps the old animal’s drawing: Tigre / Lion (drawn as “Lion”)." in str(components.check(deck=deck))
    assert "renamed" not in str(components.check(deck=cards()))
