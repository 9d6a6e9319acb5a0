"""A tournament's standings and games as a workbook. Loaded only when asked for, since openpyxl is slow to import."""

import io
from collections.abc import Sequence

from openpyxl import Workbook
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter

from ludotheque.core.sentences import Catalog, Value
from ludotheque.table.rooms.room import Room
from ludotheque.table.tournaments.messages import all_rounds
from ludotheque.table.tournaments.standings import TIE_BREAKS
from ludotheque.web.replies import say as web

say = Catalog("ludotheque.web.tournaments")
Rows = list[list[str | float]]


def file_name(language: str) -> str:
    return f"{say('standings').render(language).lower()}.xlsx"


def workbook(room: Room, language: str) -> bytes:
    def words(key: str, **values: Value) -> str:
        return say(key, **values).render(language)

    def name(number: int) -> str:
        person = room.people[number]
        return person.name or web(f"players.face.{person.face}").render(language)

    tournament = room.require_tournament()
    found, tie_breaks = all_rounds(tournament), TIE_BREAKS[tournament.system]
    titles = [words(f"column.{key}") for key in ("line", "rank", "name", "points", *tie_breaks)]
    rounds = [words("round", round=number) for number in range(1, len(tournament.rounds) + 1)]
    standings: Rows = [[*titles, *rounds, words("withdrawn")]]
    for line, (row, cells) in enumerate(zip(found["standings"], found["crosstable"], strict=True), 1):
        left = "×" if row["withdrawn"] else ""
        standings.append([line, row["rank"], name(row["person"]), row["points"], *row["tie_breaks"], *cells, left])
    games: Rows = [[words(f"column.{key}") for key in ("round", "board", "first", "second", "result")]]
    for number, one in enumerate(tournament.rounds, 1):
        for board, pairing in enumerate(one.pairings, 1):
            result = words(f"score.{pairing.result}") if pairing.result else ""
            games.append([number, board, *map(name, pairing.people), result])
        if one.bye is not None:
            games.append([number, "", name(one.bye), "", words("bye")])
    notes = [words(f"scoring.{key}") for key in ("points", tournament.system, *tie_breaks, "unplayed", "crosstable")]
    book = Workbook()
    book.remove(book.worksheets[0])
    _add_sheet(book, words("standings"), standings)
    _add_sheet(book, words("games"), games)
    _add_sheet(book, words("scoring.title"), [[note] for note in (words("scoring.title"), *notes)])
    contents = io.BytesIO()
    book.save(contents)
    return contents.getvalue()


def _add_sheet(book: Workbook, title: str, rows: Sequence[Sequence[str | float]]) -> None:
    """Text is stored and formatted as text, so that no name becomes a formula, a number or a date."""
    sheet = book.create_sheet(title)
    sheet.freeze_panes = "A2"
    for number, row in enumerate(rows, 1):
        for column, value in enumerate(row, 1):
            cell = sheet.cell(number, column, None if value == "" else value)
            if value and isinstance(value, str):
                cell.data_type, cell.number_format, cell.quotePrefix = "s", "@", True
            if number == 1:
                cell.font = Font(name="Calibri", size=11, bold=True)
    for column, values in enumerate(zip(*rows, strict=True), 1):
        sheet.column_dimensions[get_column_letter(column)].width = max(len(str(value)) for value in values) + 3
