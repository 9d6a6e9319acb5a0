"""The option `board`, the layout of the river, read from a TOML file or a record; and `river`, its default."""

import re
from functools import cache
from itertools import islice, pairwise
from pathlib import Path
from typing import Any

from ludotheque.core.options import ComponentChoice
from ludotheque.core.sentences import quoted
from ludotheque.files.disk import shipped_file
from ludotheque.files.entries import Entry
from ludotheque.files.spelling import Vocabulary
from ludotheque.files.toml_files import MOST_BYTES, read_toml
from ludotheque.games.delta.rules.pieces import COLOURS, SIZES, say
from ludotheque.games.delta.rules.river import Board, Point, gaps
from ludotheque.kit import Component, File, Settings

MOST_ISLETS = 60
MOST_SPANS = 230
"""With the most islets and players, the action space is then just under 2,000."""
FURTHEST = 100_000
"""The bound on a length, and on a coordinate either side of zero."""

_FILES = {"usual": "river.toml", "contest": "contest.toml", "tiny": "tiny.toml"}
_TITLE = say("component.board.label")
_PARTS = Vocabulary({"planks": ["planches"], "villages": [], "islets": ["îlots"]})


def read_board(contents: object) -> Board:
    """A board from the tables of a board file, or from what `write_board` made."""
    return _board(Entry.top(_TITLE, contents))


def board_in(file: File) -> Board:
    return _board(Entry.top(_TITLE, *read_toml(file)))


def read_board_file(path: Path) -> Board:
    return board_in(File.at(path, MOST_BYTES))


def write_board(board: Board) -> dict[str, Any]:
    """Places are `[name, x, y]` rows, because the villages' order counts and a JSON object may lose it."""
    return {
        "planks": list(board.planks),
        "villages": [[name, *point] for name, point in board.villages],
        "islets": [[name, *point] for name, point in board.islets],
    }


@cache
def shipped_board(river: str) -> Board:
    return board_in(shipped_file(Path(__file__).with_name("data") / _FILES[river]))


def _default_board(settings: Settings) -> Board:
    return shipped_board("tiny" if settings.get("scale") == "tiny" else settings.get(RIVER.name, RIVER.default))


def _board(top: Entry) -> Board:
    parts = top.table(_PARTS)
    planks = _planks(parts["planks"])
    colours = Vocabulary({colour: [say(f"colour.{colour}").render("fr")] for colour in COLOURS})
    taken: dict[Point, str] = {}
    villages = _places(_as_table(parts["villages"]).table(colours), taken)
    islets = _places(_islets(_as_table(parts["islets"])), taken)
    board = Board(planks, villages, tuple(sorted(islets, key=lambda islet: int(islet[0]))))
    if planks and any(islice(gaps(board), MOST_SPANS, None)):
        top.fault(say("chart.spans", most=MOST_SPANS))
    top.finish()
    return board


def _planks(entry: Entry) -> tuple[float, ...]:
    """Six lengths, or none."""
    items = entry.items(range(len(SIZES), len(SIZES) + 1))
    known = [(item, length) for item in items if (length := item.number(0, FURTHEST)) is not None]
    for (_, shorter), (item, length) in pairwise([(entry, 0), *known]):
        if length <= shorter:
            item.refuse(say("chart.planks", shorter=str(shorter)), str(shorter + 1))
    return tuple(length for _, length in known) if len(known) == len(SIZES) else ()


def _islets(table: Entry) -> dict[str, Entry]:
    entries = table.pairs(range(1, MOST_ISLETS + 1))
    names = {entry.name for entry in entries}
    free = (str(number) for number in range(1, 1000) if str(number) not in names)
    islets: dict[str, Entry] = {}
    for entry in entries:
        number = re.fullmatch(r"\s*0*([1-9][0-9]{0,2})\s*", entry.name)
        if not number or islets.setdefault(number[1], entry) is not entry:
            entry.refuse_name(say("chart.islet"), next(free))
            _point(entry)
    return islets


def _places(entries: dict[str, Entry], taken: dict[Point, str]) -> tuple[tuple[str, Point], ...]:
    points = {name: point for name, entry in entries.items() if (point := _point(entry))}
    for name, point in points.items():
        if taken.setdefault(point, name) != name:
            other = taken[point]
            entries[name].refuse(say("chart.same_place", other=say(f"colour.{other}") if other in COLOURS else other))
    return tuple(points.items())


def _point(entry: Entry) -> Point | None:
    if not isinstance(entry.value, list | tuple) or len(entry.value) != 2:
        entry.refuse(say("chart.point"))
        return None
    x, y = (item.number(-FURTHEST, FURTHEST) for item in entry.items(range(2, 3)))
    return None if x is None or y is None else (x, y)


def _as_table(entry: Entry) -> Entry:
    """A record's `[name, x, y]` rows as a file has them."""
    rows = entry.value
    if not isinstance(rows, list | tuple) or not all(isinstance(row, list | tuple) and row for row in rows):
        return entry
    table = {quoted(row[0]): row[1:] for row in rows}
    if len(table) < len(rows):
        entry.fault(say("chart.twice"))
    return entry._replace(value=table)


RIVER = ComponentChoice("river", "usual", ("usual", "contest"), "board", omit_default=True)
BOARD = Component("board", _default_board, read_board, write_board, read_board_file, required=True)
