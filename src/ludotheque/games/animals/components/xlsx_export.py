"""Writing an xlsx workbook. Loaded only when one is asked for, since openpyxl is slow to import."""

import io
from collections.abc import Mapping, Sequence

from openpyxl import Workbook
from openpyxl.styles import Alignment, Font
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.datavalidation import DataValidation

from ludotheque.games.animals.components.grids import defused

_WIDEST = 36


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
