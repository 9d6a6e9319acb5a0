"""Reading the cells of an xlsx, ods or xls workbook, with python-calamine."""

import io
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial

from python_calamine import CalamineWorkbook, CellError, PasswordError, SheetTypeEnum, SheetVisibleEnum

from ludotheque import Error
from ludotheque.games.animals.cards import say
from ludotheque.games.animals.components.grids import MOST_COLUMNS, ZIP, Area, CellGrid, Lines, Numeral, ungarbled
from ludotheque.games.animals.components.workbook_xml import MOST_UNPACKED, SheetDetails, inspected
from ludotheque.kit import File

MOST_SHEETS = 20


def grids(file: File) -> list[CellGrid]:
    """The sheets that are not hidden."""
    zipped = file.contents.startswith(ZIP)
    with _guarded("fault.damaged" if zipped else "fault.foreign"):
        contents, details = inspected(file.contents) if zipped else (file.within(MOST_UNPACKED).contents, {})
        book = CalamineWorkbook.from_filelike(io.BytesIO(contents))
        sheets = [sheet for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
        if len(sheets) > MOST_SHEETS:
            raise Error(say("fault.sheets", most=MOST_SHEETS))
        return [
            _grid(book, sheet.name, details[sheet.name] if zipped else SheetDetails())
            for sheet in sheets
            if sheet.visible == SheetVisibleEnum.Visible
        ]


@contextmanager
def _guarded(fault: str) -> Iterator[None]:
    try:
        yield
    except (Error, KeyboardInterrupt):
        raise
    except PasswordError:
        raise Error(say("fault.foreign")) from None
    except BaseException:  # A damaged file may cause any error, or a Rust panic, which is no `Exception`.
        raise Error(say(fault)) from None


def _grid(book: CalamineWorkbook, name: str, details: SheetDetails) -> CellGrid:
    """Keeps the filled rows alone, so that one sheet at a time is in memory whole."""
    sheet = book.get_sheet_by_name(name, load_merged_cells=details.merged is None)
    (top, left), rows = sheet.start or (0, 0), {}
    cells: Sequence[Sequence[object]] = sheet.to_python(preserve_errors=True)
    for number, values in enumerate(cells, top + 1):
        if values.count("") < len(values):
            rows[number] = [*[""] * left, *values][:MOST_COLUMNS]
    if (merged := details.merged) is None:
        ranges = sheet.merged_cell_ranges
        merged = [Area(range(first[0] + 1, last[0] + 2), range(first[1], last[1] + 1)) for first, last in ranges]
    return CellGrid(partial(_lines, rows, details), name, "", details.pictures, merged)


def _lines(rows: Mapping[int, Sequence[object]], details: SheetDetails) -> Lines:
    for number in sorted({*rows, *(row for row, _ in details.cells)}):
        values = [*rows.get(number, ()), *[""] * MOST_COLUMNS][:MOST_COLUMNS]
        yield number, [details.cells.get((number, column)) or _text(value) for column, value in enumerate(values)]


def _text(value: object) -> str:
    if isinstance(value, CellError):
        return value.value
    if isinstance(value, int | float) and not isinstance(value, bool):
        return Numeral(str(value).removesuffix(".0"))
    return ungarbled(str(value)) if value != "" else ""
