"""Rows of cells, from a CSV file as spreadsheets save it, or from a record."""

import csv
import io
import re
import unicodedata
from collections.abc import Collection, Iterator, Mapping
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from ludotheque.core.errors import Error
from ludotheque.core.files import decoded
from ludotheque.core.words import Value, quoted
from ludotheque.games.animals.cards import say

MOST_BYTES = 1_000_000
_SEPARATORS = ",;\t|"
_MOST_TITLE_ROWS = 20
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


class Row(NamedTuple):
    """A row's cells by column. `number` is the one that a spreadsheet shows beside it."""

    option: str
    number: int
    cells: Mapping[str, object]

    def text(self, column: str) -> str:
        cell = self.cells.get(column, "")
        if not isinstance(cell, str):
            raise self.fault(column, "text")
        return tidied(cell)

    def fault(self, column: str, rule: str, **values: Value) -> Error:
        value = quoted(self.cells.get(column, ""))
        where = "sheet.cell" if value.strip() else "sheet.empty_cell"
        why = say(f"fault.{rule}", **values)
        return Error(say(where, option=self.option, row=self.number, column=column, value=value, why=why))


class Layout(NamedTuple):
    """The columns of one option's sheet. `headings` gives the column that each `folded` heading names."""

    option: str
    headings: Mapping[str, str]
    needed: Collection[str]
    corner: str | None = None
    """The first column of a table with two entries, whose heading may be anything, or blank."""

    def fault(self, rule: str, **values: Value) -> Error:
        return Error(say("sheet.whole", option=self.option, why=say(f"fault.{rule}", **values)))


def tidied(text: str) -> str:
    """A cell without stray spaces, line breaks or invisible marks."""
    visible = "".join(letter for letter in text if unicodedata.category(letter) != "Cf")
    return unicodedata.normalize("NFC", " ".join(visible.split()))


def folded(text: str) -> str:
    """The words of a cell, whatever their case, accents and punctuation."""
    letters = (letter for letter in unicodedata.normalize("NFKD", text) if not unicodedata.combining(letter))
    return " ".join(re.findall(r"[^\W_]+", "".join(letters).casefold()))


def rows_of_contents(contents: object, layout: Layout, most: int) -> list[Row]:
    """The rows that a record carries: a list of mappings, numbered from 1."""
    if not isinstance(contents, list | tuple):
        raise layout.fault("not_rows", value=quoted(contents))
    if len(contents) > most:
        raise layout.fault("many_rows", most=most, found=len(contents))
    columns = list(dict.fromkeys(layout.headings.values()))
    for number, cells in enumerate(contents, 1):
        if not isinstance(cells, Mapping):
            raise layout.fault("not_row", row=number, value=quoted(cells))
        for column in cells:
            if column not in columns:
                raise layout.fault("unknown_column", row=number, value=quoted(column), columns=", ".join(columns))
    return [Row(layout.option, number, cells) for number, cells in enumerate(contents, 1)]


def rows_of_file(path: Path, layout: Layout, most: int) -> list[Row]:
    """The rows under the headings. Titles above them, empty rows and other columns are passed over."""
    with path.open("rb") as file:
        text = _text_of(file.read(MOST_BYTES + 1), layout)
    separator, start, columns = _headings(text, layout)
    rows = []
    for number, cells in _records(text, separator, layout):
        if number <= start or not any(map(tidied, cells)):
            continue
        if extra := next(filter(tidied, cells[len(columns) :]), None):
            raise layout.fault("long_row", row=number, value=quoted(extra), separator=quoted(separator))
        named = {column: cell for column, cell in zip(columns, cells, strict=False) if column}
        if any(map(tidied, named.values())):
            rows.append(Row(layout.option, number, named))
        if len(rows) > most:
            raise layout.fault("last_row", most=most, row=number)
    return rows


def _text_of(data: bytes, layout: Layout) -> str:
    if data.startswith(_WORKBOOKS):
        raise layout.fault("workbook")
    if len(data) > MOST_BYTES:
        raise layout.fault("size", megabytes=MOST_BYTES // 1_000_000)
    return decoded(data)


def _records(text: str, separator: str, layout: Layout, *, strict: bool = True) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=True, strict=strict)
    number = 0
    try:
        for number, cells in enumerate(reader, 1):
            yield number, cells
    except csv.Error:
        raise layout.fault("quotes", row=number + 1) from None


def _headings(text: str, layout: Layout) -> tuple[str, int, list[str | None]]:
    """The separator and the row that name most columns, and the column under each of that row's cells."""
    candidates = [
        (separator, number, [layout.headings.get(folded(cell)) for cell in cells])
        for separator in _SEPARATORS
        for number, cells in islice(_records(text, separator, layout, strict=False), _MOST_TITLE_ROWS)
    ]
    separator, number, columns = max(candidates, key=lambda row: len(set(row[2]) - {None}), default=(",", 0, []))
    if any(columns) and columns[0] is None and layout.corner not in columns:
        columns[0] = layout.corner
    if missing := [column for column in layout.needed if column not in columns]:
        rule = "missing_columns" if any(columns) else "no_headings"
        raise layout.fault(rule, row=number, columns=", ".join(missing), count=len(missing))
    if twice := next((column for column in columns if column and columns.count(column) > 1), None):
        raise layout.fault("column_twice", row=number, column=twice)
    return separator, number, columns
