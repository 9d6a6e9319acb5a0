"""CSV files, read and written."""

import csv
import io
import re
from collections.abc import Sequence
from decimal import Decimal
from functools import partial

from ludotheque import Error
from ludotheque.games.animals.cards import say
from ludotheque.games.animals.components.grids import CellGrid, Lines, defused, ungarbled
from ludotheque.kit import File

MOST_BYTES = 2_000_000
_SEPARATORS = ",;\t|"
_DECLARED = re.compile(r'"?sep ?=([^\w"\n])"?[,;\t ]*\n', re.IGNORECASE)


def grids(file: File) -> list[CellGrid]:
    """The file under each separator that it may use, first the one that its `sep=` line declares."""
    text, separators = file.text(MOST_BYTES), _SEPARATORS
    if not file.shipped:
        text = ungarbled(text)
    if declared := _DECLARED.match(text):
        text, separators = text[declared.end() :], declared[1] + separators
    return [CellGrid(partial(_lines, text, separator), separator=separator) for separator in dict.fromkeys(separators)]


def written(rows: Sequence[Sequence[str | float]], language: str) -> bytes:
    """As a spreadsheet in that language expects it. Without the byte order mark, Excel would spoil the accents."""
    separator, mark = ";," if language == "fr" else ",."
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(
        [defused(cell) if isinstance(cell, str) else _decimal(cell).replace(".", mark) for cell in row] for row in rows
    )
    return text.getvalue().encode("utf-8-sig")


def _decimal(number: float) -> str:
    digits = f"{Decimal(repr(number)).normalize():f}"
    # 1.234 could be taken for a thousand and more.
    return f"{digits}0" if re.fullmatch(r"[1-9][0-9]{0,2}\.[0-9]{3}", digits) else digits


def _lines(text: str, separator: str) -> Lines:
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=separator != " ")
    number = last_line = 0
    try:
        for number, cells in enumerate(reader, 1):
            # A quotation mark that is never closed swallows the rows below it.
            if reader.line_num > last_line + 1 and _swallows(cells, separator):
                raise Error(say("fault.quotes", row=number))
            last_line = reader.line_num
            yield number, cells
    except csv.Error:
        raise Error(say("fault.quotes", row=number + 1)) from None


def _swallows(cells: Sequence[str], separator: str) -> bool:
    """Whether a line within a cell looks like a whole row."""
    return any(line.count(separator) >= 6 for cell in cells for line in cell.split("\n")[1:])
