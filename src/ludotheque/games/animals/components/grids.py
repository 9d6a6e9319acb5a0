"""What a CSV file and a workbook have in common: numbered rows of cells, and text that must not become a formula."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple, TypeAlias

MOST_COLUMNS = 100
ZIP, OLE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
"""How an xlsx or ods file starts, and how an xls file does."""

Lines: TypeAlias = Iterator[tuple[int, Sequence[str]]]
"""Rows, each with the number that a spreadsheet shows beside it."""

# A spreadsheet that expects the other separator starts a cell after a comma or a semicolon too.
_CELL_START, _FORMULA = r"(^|[,;])", r"(?=['\" ]*[-=+@－＝＋＠])"  # noqa: RUF001


class Numeral(str):
    """The text of a cell that a workbook holds as a number, so that its point is known to be a decimal one."""


class UnsavedFormula(str):
    """A formula whose result is not in the file, because no spreadsheet program has worked it out."""


class Area(NamedTuple):
    """A block of merged cells. Rows count from 1, and columns from 0."""

    rows: range
    columns: range


class CellGrid(NamedTuple):
    """One way to read a file: a sheet of a workbook, or a CSV file split at one separator."""

    lines: Callable[[], Lines]
    sheet: str = ""
    separator: str = ""
    pictures: Mapping[int, Sequence[bytes]] = {}
    """The pictures that lie on each row."""
    merged: Sequence[Area] = ()


def ungarbled(text: str) -> str:
    """Gives back the accents of UTF-8 that a spreadsheet once took for Windows-1252, where é became Ã©."""
    from ftfy import fix_encoding

    # Only a text that is garbled as a whole is mended, and no lost letter is guessed.
    return fix_encoding(
        text,
        decode_inconsistent_utf8=False,
        restore_byte_a0=False,
        replace_lossy_sequences=False,
        fix_c1_controls=False,
    )


def defused(text: str) -> str:
    """Text with an apostrophe wherever a spreadsheet could see a formula start."""
    return re.sub(_CELL_START + _FORMULA, r"\1'", text)


def restored(text: str) -> str:
    """The text that `defused` was given."""
    return re.sub(f"{_CELL_START}'{_FORMULA}", r"\1", text)
