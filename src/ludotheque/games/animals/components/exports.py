"""A deck and an encounter table as files for a spreadsheet, in either language."""

from collections.abc import Mapping, Sequence
from typing import Any

from ludotheque.games.animals.cards import POWERS, Deck, Encounters, say
from ludotheque.games.animals.components import csv_files
from ludotheque.games.animals.components.options import write_deck
from ludotheque.games.animals.components.spellings import HEADINGS, written_as

FORMATS = ("xlsx", "csv")
_WORDS, _LISTS = ("group", "power", "role"), ("territories", "diets")


def deck_file(deck: Deck, kind: str, language: str) -> bytes:
    rows = [[_cell(card.get(column, ""), column, language) for column in HEADINGS] for card in write_deck(deck)]
    choices = {list(HEADINGS).index(column): list(written_as(column, language).values()) for column in _WORDS}
    return _file("deck", [[_heading(column, language) for column in HEADINGS], *rows], choices, kind, language)


def encounters_file(encounters: Encounters, kind: str, language: str) -> bytes:
    powers, meetings = written_as("power", language), written_as("meeting", language)
    rows = [[powers[power], *(meetings[cell] for cell in row)] for power, row in zip(POWERS, encounters, strict=True)]
    choices = dict.fromkeys(range(1, len(POWERS) + 1), tuple(meetings.values()))
    return _file("encounters", [[_heading("power", language), *powers.values()], *rows], choices, kind, language)


def _heading(column: str, language: str) -> str:
    return HEADINGS[column][0] if language == "fr" else column


def _cell(value: Any, column: str, language: str) -> Any:
    if language == "en" or column not in (*_WORDS, *_LISTS):
        return value
    words = written_as(column, language)
    return words.get(value, "") if column in _WORDS else ", ".join(words[word] for word in value.split())


def _file(
    option: str, rows: Sequence[Sequence[str | float]], choices: Mapping[int, Sequence[str]], kind: str, language: str
) -> bytes:
    if kind == "csv":
        return csv_files.written(rows, language)
    from ludotheque.games.animals.components import xlsx_export

    return xlsx_export.written(say(f"component.{option}.label").render(language), rows, choices)
