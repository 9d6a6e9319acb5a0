"""The rows under a sheet's headings, from a file or from a record, and the faults that are found in them."""

from collections.abc import Collection, Mapping, Sequence
from contextlib import nullcontext, suppress
from itertools import islice, takewhile
from typing import NamedTuple

from ludotheque import Error
from ludotheque.core.errors import refuse_any
from ludotheque.core.sentences import Value, quoted
from ludotheque.files.spelling import LIKELY, Vocabulary, advice, nearest, tidied
from ludotheque.games.animals.cards import say
from ludotheque.games.animals.components import csv_files
from ludotheque.games.animals.components.grids import MOST_COLUMNS, OLE, ZIP, CellGrid, Lines, UnsavedFormula, restored
from ludotheque.kit import File, Text

MOST_BYTES = 50_000_000
"""For a workbook, which may hold photographs."""
_LAST_HEADING_ROW = 50
_OTHER_FORMATS = (b"%PDF", b"\x89PNG", b"\xff\xd8\xff")


class SheetLayout(NamedTuple):
    """The columns of one option's sheet."""

    option: str
    headings: Vocabulary
    needed: Collection[str]
    most_rows: int
    corner: str | None = None
    """The first column of a table with two entries, whose heading may be anything, or blank."""


class Sheet:
    """Faults are noted as they are found, and `finish` raises them all."""

    def __init__(self, layout: SheetLayout) -> None:
        self.layout = layout
        self.title = say(f"component.{layout.option}.label")
        self.rows: list[SheetRow] = []
        self.headings = {column: column for column in layout.headings.words}
        """The columns that the sheet has, from left to right, and how it spells each."""
        self.whole = True
        """False once a row has been left out for a fault, so that nothing is then said to be missing."""
        self._faults: list[tuple[int, int, Text]] = []

    def fault(self, why: Text, row: int = 0) -> None:
        self._faults.append((row, 0, say("sheet.whole", title=self.title, why=why)))

    def skip(self, why: Text, row: int = 0) -> None:
        self.whole = False
        self.fault(why, row)

    def cell_fault(self, row: int, column: str, fault: Text) -> None:
        """A column that is missing is told once, and not for each of its cells."""
        if column in self.headings or column not in self.layout.needed:
            place = [*self.headings, column].index(column)
            heading = self.headings.get(column) or self.layout.headings.named(column)
            self._faults.append((row, place, say("sheet.cell", title=self.title, row=row, column=heading, fault=fault)))

    def finish(self) -> None:
        refuse_any(fault[2] for fault in sorted(self._faults, key=lambda fault: fault[:2]))


class SheetRow(NamedTuple):
    """A row's cells by column. `number` is the one that a spreadsheet shows beside it."""

    sheet: Sheet
    number: int
    cells: Mapping[str, object]
    pictures: Sequence[bytes] = ()
    """Those that lie on this row of a workbook."""

    def text(self, column: str) -> str | None:
        """`None`, and a fault, for a cell that is not text."""
        cell = self.cells.get(column, "")
        if isinstance(cell, str):
            return tidied(cell)
        self.refuse(column, say("fault.text"))
        return None

    def refuse(self, column: str, why: Text, nearest: Value = "") -> None:
        cell = self.cells.get(column, "")
        found = quoted(tidied(cell) if isinstance(cell, str) else cell)
        self.sheet.cell_fault(self.number, column, advice(found, why, nearest))


class _Headings(NamedTuple):
    grid: CellGrid
    number: int
    cells: Sequence[str]
    columns: list[str | None]

    @property
    def named(self) -> int:
        return len(set(self.columns) - {None})


def sheet_of_contents(contents: object, layout: SheetLayout) -> Sheet:
    """The rows that a record carries: a list of mappings, numbered from 1."""
    sheet = Sheet(layout)
    if not isinstance(contents, list | tuple):
        sheet.skip(say("fault.not_rows", value=quoted(contents)))
    elif len(contents) > layout.most_rows:
        sheet.skip(say("fault.many_rows", most=layout.most_rows, found=len(contents)))
    else:
        for number, cells in enumerate(contents, 1):
            if not isinstance(cells, Mapping) or len(cells) > 2 * len(sheet.headings):
                sheet.skip(say("fault.not_row", row=number, value=quoted(cells)), number)
                continue
            for name in (quoted(name) for name in cells if name not in sheet.headings):
                sheet.fault(say("fault.column", row=number, value=name, meant=nearest(name, sheet.headings)), number)
            sheet.rows.append(SheetRow(sheet, number, cells))
    return sheet


def sheet_in(file: File, layout: SheetLayout) -> Sheet:
    """The rows under the headings. Titles above them, empty rows and other columns are passed over."""
    sheet = Sheet(layout)
    try:
        headings = _best_headings(_grids(file), layout)
        _check_headings(sheet, headings)
        _read_rows(sheet, headings)
    except Error as error:
        sheet.skip(error.text, sheet.rows[-1].number + 1 if sheet.rows else 0)
    return sheet


def _grids(file: File) -> list[CellGrid]:
    if file.contents.startswith(_OTHER_FORMATS):
        raise Error(say("fault.foreign"))
    if not file.contents.startswith((ZIP, OLE)):
        return csv_files.grids(file)
    from ludotheque.games.animals.components import workbooks

    return workbooks.grids(file.within(MOST_BYTES))


def _best_headings(grids: Sequence[CellGrid], layout: SheetLayout) -> _Headings:
    """The row that names most columns, under whichever separator or on whichever sheet."""
    found = sorted(filter(None, (_headings_of(grid, layout) for grid in grids)), key=lambda row: -row.named)
    if not found or 2 * found[0].named < len(layout.needed):
        raise Error(say("fault.no_headings", columns=layout.headings.listed(layout.needed)))
    rivals = [quoted(row.grid.sheet) for row in found if row.grid.sheet and set(layout.needed) <= set(row.columns)]
    if len(rivals) > 1:
        raise Error(say("fault.rival_sheets", sheets=rivals))
    return found[0]


def _headings_of(grid: CellGrid, layout: SheetLayout) -> _Headings | None:
    rows = []
    # Under the wrong separator, quotation marks are out of place.
    with suppress(Error) if grid.separator else nullcontext():
        for number, cells in takewhile(lambda line: line[0] <= _LAST_HEADING_ROW, grid.lines()):
            columns = [layout.headings.word(cell[:80]) for cell in islice(cells, MOST_COLUMNS)]
            first = next((place for place, column in enumerate(columns) if column), 0)
            if first and layout.corner and layout.corner not in columns:
                columns[first - 1] = layout.corner
            rows.append(_Headings(grid, number, cells, columns))
    return max(rows, key=lambda row: row.named, default=None)


def _check_headings(sheet: Sheet, headings: _Headings) -> None:
    """A misspelt heading is a fault, and its column is checked all the same."""
    _, row, cells, columns = headings
    spellings = sheet.layout.headings.spellings
    sheet.headings = {}
    for place, column in enumerate(columns):
        written = quoted(tidied(cells[place]))
        absent = [spelling for spelling in spellings if spellings[spelling] not in columns]
        if column is None and written and (meant := nearest(written, absent, LIKELY)):
            sheet.fault(say("fault.column", row=row, value=written, meant=meant), row)
            column = columns[place] = spellings[meant]
        if column in sheet.headings:
            sheet.fault(say("fault.column_twice", row=row, value=written, other=sheet.headings[column]), row)
            columns[place] = None
        elif column:
            sheet.headings[column] = written or column
    if missing := [column for column in sheet.layout.needed if column not in columns]:
        sheet.fault(
            say("fault.missing_columns", row=row, columns=sheet.layout.headings.listed(missing), count=len(missing)),
            row,
        )


def _lines_under(headings: _Headings) -> Lines:
    """The rows that hold something. The first cell of a merged block stands for each of its cells."""
    grid, start, titles, _ = headings
    starts = {(area.rows.start, area.columns.start): area for area in grid.merged}
    blocks: dict[int, tuple[range, str]] = {}
    for number, cells in grid.lines():
        if number > start and cells != titles and tidied("".join(cells)):
            for column, cell in enumerate(cells if starts else ()):
                if area := starts.get((number, column)):
                    blocks |= dict.fromkeys(area.columns[:MOST_COLUMNS], (area.rows, cell))
            merged = {column: cell for column, (rows, cell) in blocks.items() if number in rows}
            yield number, [merged.get(column, cell) for column, cell in enumerate(cells)] if merged else cells


def _read_rows(sheet: Sheet, headings: _Headings) -> None:
    grid, _, titles, columns = headings
    count = 0
    for number, cells in _lines_under(headings):
        named = {column: cell for column, cell in zip(columns, cells, strict=False) if column and tidied(cell)}
        if unsaved := next((column for column in named if isinstance(named[column], UnsavedFormula)), None):
            raise Error(say("fault.unsaved", row=number, column=sheet.headings[unsaved], value=quoted(named[unsaved])))
        extra = next(filter(tidied, filter(None, cells[len(titles) :])), None)
        count += bool(named or extra)
        if count > sheet.layout.most_rows:
            raise Error(say("fault.last_row", most=sheet.layout.most_rows, row=number))
        if extra:
            sheet.skip(say("fault.long_row", row=number, value=quoted(extra), separator=quoted(grid.separator)), number)
        elif len(set(named.values())) == 1:
            sheet.skip(say("fault.lone_cell", row=number, value=quoted(max(named.values()))), number)
        elif named:
            named = {column: restored(cell) if "'" in cell else cell for column, cell in named.items()}
            sheet.rows.append(SheetRow(sheet, number, named, grid.pictures.get(number, ())))
