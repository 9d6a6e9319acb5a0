"""The option `board`: a chart of the river, read from a TOML file or from a record."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from itertools import islice, pairwise
from pathlib import Path
from typing import Any

from ludotheque.core.errors import Error
from ludotheque.core.files import read_toml
from ludotheque.core.options import Component
from ludotheque.core.words import Value, quoted
from ludotheque.games.delta.pieces import COLOURS, SIZES, say
from ludotheque.games.delta.river import Chart, Point, gaps

MOST_BYTES = 65_536
MOST_ISLETS = 60
MOST_SPANS = 230
"""With the most islets and players, the action space is then just under 2,000."""
FURTHEST = 100_000
"""The bound on a length, and on a coordinate either side of zero."""
PARTS = ("planks", "villages", "islets")


def read_chart(contents: object) -> Chart:
    """A chart from the tables of a board file, or from what `write_chart` made."""
    if not isinstance(contents, Mapping):
        raise _fault("shape", value=quoted(contents))
    for part in contents:
        if part not in PARTS:
            raise _fault("unknown", value=quoted(part))
    for part in PARTS:
        if part not in contents:
            raise _fault("missing", part=part)
    chart = Chart(_planks(contents["planks"]), _villages(contents["villages"]), _islets(contents["islets"]))
    taken: dict[Point, str] = {}
    for name, point in (*chart.villages, *chart.islets):
        if taken.setdefault(point, name) != name:
            raise _fault("same_place", one=taken[point], other=name)
    if any(islice(gaps(chart), MOST_SPANS, None)):
        raise _fault("spans", most=MOST_SPANS)
    return chart


def write_chart(chart: Chart) -> dict[str, Any]:
    """Places are `[name, x, y]` rows, because the villages' order counts and a JSON object may lose it."""
    return {
        "planks": list(chart.planks),
        "villages": [[name, *point] for name, point in chart.villages],
        "islets": [[name, *point] for name, point in chart.islets],
    }


def read_chart_file(path: Path) -> Chart:
    return read_chart(read_toml(path, MOST_BYTES))


@cache
def stand_in() -> Chart:
    return read_chart_file(Path(__file__).with_name("data") / "river.toml")


def _planks(given: object) -> tuple[float, ...]:
    lengths = _numbers(given, len(SIZES))
    if lengths is None or any(shorter >= longer for shorter, longer in pairwise((0, *lengths))):
        raise _fault("planks", value=quoted(given), most=FURTHEST)
    return lengths


def _villages(given: object) -> tuple[tuple[str, Point], ...]:
    villages = _places("villages", given, len(COLOURS))
    for name in villages:
        if name not in COLOURS:
            raise _fault("colour", value=quoted(name), colours=", ".join(COLOURS))
    for colour in COLOURS:
        if colour not in villages:
            raise _fault("no_village", colour=colour)
    return tuple(villages.items())


def _islets(given: object) -> tuple[tuple[str, Point], ...]:
    islets = _places("islets", given, MOST_ISLETS)
    for name in islets:
        if not re.fullmatch(r"[1-9][0-9]{0,2}", name):
            raise _fault("islet", value=quoted(name))
    return tuple(sorted(islets.items(), key=lambda islet: int(islet[0])))


def _places(part: str, given: object, most: int) -> dict[str, Point]:
    places: dict[str, Point] = {}
    for label, place in _rows(part, given):
        name, point = (label if isinstance(label, str) else quoted(label)).strip().lower(), _numbers(place, 2)
        if point is None:
            raise _fault("point", name=quoted(name), value=quoted(place), most=FURTHEST)
        if name in places:
            raise _fault("twice", name=quoted(name))
        if len(places) == most:
            raise _fault("too_many", part=part, most=most)
        places[name] = point[0], point[1]
    return places


def _rows(part: str, given: object) -> Iterator[tuple[object, object]]:
    if isinstance(given, Mapping):
        return iter(given.items())
    if isinstance(given, list | tuple) and all(isinstance(row, list | tuple) and row for row in given):
        return ((row[0], row[1:]) for row in given)
    raise _fault("places", part=part, value=quoted(given))


def _numbers(given: object, count: int) -> tuple[float, ...] | None:
    if not isinstance(given, list | tuple) or len(given) != count:
        return None
    if not all(type(number) in (int, float) and -FURTHEST <= number <= FURTHEST for number in given):
        return None
    return tuple(int(number) if number == int(number) else number for number in given)


def _fault(rule: str, **values: Value) -> Error:
    return Error(say(f"chart.{rule}", **values))


BOARD = Component("board", lambda _: stand_in(), read_chart, write_chart, read_chart_file)
