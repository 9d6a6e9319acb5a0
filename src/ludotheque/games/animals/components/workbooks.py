"""xlsx workbooks, read and written. Loaded only when there is one, since openpyxl is slow to import."""

import io
import warnings
import zipfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any

from openpyxl import Workbook, load_workbook
from openpyxl.packaging.relationship import get_dependents
from openpyxl.styles import Alignment, Font
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.xml.functions import fromstring

from ludotheque import Error
from ludotheque.files.disk import size_text
from ludotheque.games.animals.cards import say
from ludotheque.games.animals.components.grids import MOST_COLUMNS, CellGrid, Lines, Numeral, defused, ungarbled
from ludotheque.kit import File

MOST_PARTS, MOST_SHEETS, MOST_TAGS = 1000, 20, 100_000
MOST_UNPACKED, MOST_UNPACKED_PICTURES = 5_000_000, 60_000_000
_LAST_ROW = 1_048_576
_PICTURES = "xl/media/"
_WIDEST = 36


def grids(file: File) -> list[CellGrid]:
    """The sheets that are not hidden."""
    with _guarded():
        cells, pictures = _unpacked(file.contents)
        sheets = load_workbook(cells, read_only=True, data_only=True, keep_links=False).worksheets
        if len(sheets) > MOST_SHEETS:
            raise Error(say("fault.sheets", most=MOST_SHEETS))
        return [
            CellGrid(partial(_lines, sheet), sheet.title, pictures=partial(_laid_on, sheet, cells, pictures))
            for sheet in sheets
            if sheet.sheet_state == "visible"
        ]


def written(title: str, rows: Sequence[Sequence[str | float]], choices: Mapping[int, Sequence[str]]) -> bytes:
    """One sheet, headed by the first row. `choices` gives some columns, counted from 0, a list to pick from."""
    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = title, "B2"
    for number, row in enumerate(rows, 1):
        for column, value in enumerate(row, 1):
            cell = sheet.cell(number, column, defused(value) or None if isinstance(value, str) else value)
            if isinstance(value, str):
                cell.data_type, cell.number_format = "s", "@"
                if len(value) > 2 * _WIDEST:
                    cell.alignment = Alignment(horizontal="fill")
            if number == 1:
                cell.font = Font(name="Calibri", size=11, bold=True)
    for column, values in enumerate(zip(*rows, strict=True)):
        letter = get_column_letter(column + 1)
        sheet.column_dimensions[letter].width = min(_WIDEST, max(len(str(value)) for value in values) + 3)
        if column in choices:
            words = DataValidation("list", f'"{",".join(choices[column])}"', allow_blank=True)
            words.add(f"{letter}2:{letter}200")
            sheet.add_data_validation(words)
    contents = io.BytesIO()
    book.save(contents)
    return contents.getvalue()


@contextmanager
def _guarded() -> Iterator[None]:
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except Error:
        raise
    except Exception:  # openpyxl lets through whatever a damaged file causes.
        raise Error(say("fault.damaged")) from None


def _unpacked(contents: bytes) -> tuple[io.BytesIO, dict[str, bytes]]:
    """The workbook without its pictures, and those by name. No part is unpacked past the size that it declares."""
    if contents.count(b"PK\x01\x02") > MOST_PARTS:
        raise Error(say("fault.parts", most=MOST_PARTS))
    cells, pictures, tags = io.BytesIO(), {}, 0
    with zipfile.ZipFile(io.BytesIO(contents)) as packed, zipfile.ZipFile(cells, "w") as plain:
        if "xl/workbook.xml" not in packed.namelist():
            raise Error(say("fault.foreign"))
        parts = packed.infolist()
        for is_picture, most in ((False, MOST_UNPACKED), (True, MOST_UNPACKED_PICTURES)):
            if sum(part.file_size for part in parts if part.filename.startswith(_PICTURES) == is_picture) > most:
                raise Error(say("fault.unpacked", most=size_text(most)))
        for part in parts:
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise Error(say("fault.damaged"))
            with packed.open(part) as stream:
                unpacked = stream.read(part.file_size)
            if part.filename.startswith(_PICTURES):
                pictures[part.filename] = unpacked
            else:
                plain.writestr(part.filename, unpacked)
                tags += unpacked.count(b"<") - unpacked.count(b"</")
    if tags > MOST_TAGS:
        raise Error(say("fault.tags", most=MOST_TAGS))
    return cells, pictures


def _lines(sheet: Any) -> Lines:
    rows = enumerate(sheet.iter_rows(1, _LAST_ROW, 1, MOST_COLUMNS, values_only=True), 1)
    while True:
        with _guarded():
            number, row = next((line for line in rows if line[1].count(None) < MOST_COLUMNS), (0, ()))
        if not number:
            return
        yield number, [_text(value) for value in row]


def _text(value: object) -> str:
    if isinstance(value, int | float) and not isinstance(value, bool):
        return Numeral(str(value).removesuffix(".0"))
    return "" if value is None else ungarbled(str(value))


def _laid_on(sheet: Any, cells: io.BytesIO, pictures: Mapping[str, bytes]) -> dict[int, list[bytes]]:
    """The pictures on each row of a sheet."""
    laid: dict[int, list[bytes]] = {}
    with _guarded(), zipfile.ZipFile(cells) as archive:
        for drawing in _linked(archive, sheet._worksheet_path, "drawing").values():
            files = _linked(archive, drawing, "image")
            for anchor in fromstring(archive.read(drawing)):
                for blip in anchor.iterfind(".//{*}blip"):
                    names = [files.get(link) for key, link in blip.items() if key.endswith("}embed")]
                    if names and names[0] in pictures and anchor.find("{*}from") is not None:
                        laid.setdefault(_row_under(anchor), []).append(pictures[str(names[0])])
    return laid


def _linked(archive: zipfile.ZipFile, part: str, kind: str) -> dict[str, str]:
    folder, _, name = part.rpartition("/")
    links = f"{folder}/_rels/{name}.rels"
    found = get_dependents(archive, links) if links in archive.namelist() else []
    return {str(link.Id): link.Target for link in found if link.Type.endswith(f"/{kind}")}


def _row_under(anchor: Any) -> int:
    """The row under a picture's middle: one that is placed by eye often starts on the row above."""
    top = int(anchor.findtext("{*}from/{*}row"))
    bottom = int(anchor.findtext("{*}to/{*}row") or top)
    size = anchor.find(".//{*}xfrm/{*}ext")
    mostly_below = size is not None and 2 * int(anchor.findtext("{*}to/{*}rowOff") or 0) > int(size.get("cy")) > 0
    return 1 + (bottom if mostly_below else (top + bottom) // 2)
