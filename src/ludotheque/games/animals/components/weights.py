"""A column of weights, written with a decimal point or a decimal comma."""

import math
import re
from collections.abc import Sequence

from ludotheque.core.sentences import quoted
from ludotheque.files.spelling import tidied
from ludotheque.games.animals.cards import say
from ludotheque.games.animals.components.grids import Numeral
from ludotheque.games.animals.components.sheets import SheetRow

COLUMN = "weight_kg"
LIGHTEST, HEAVIEST = 1e-6, 200_000
_LONGEST = 400
_UNIT = re.compile(r"(.*?) ?(kg|g)?", re.IGNORECASE)
_WRITTEN = {
    mark: re.compile(
        rf"\+?(?:[0-9]*|[1-9][0-9]{{0,2}}(?:[ '’{thousands}][0-9]{{3}})+)(?:[{mark}][0-9]*)?(?:[eE][-+]?[0-9]{{1,3}})?"
    )
    for mark, thousands in (".,", ",.")
}


def read_weights(rows: Sequence[SheetRow]) -> list[float]:
    """Each row's weight in kilograms. `1,200` is read with the decimal mark that the rest of the column uses."""
    readings = [_readings(row) for row in rows]
    marks = {mark for reading in readings if len(reading) == 1 for mark in reading}
    weights = []
    for row, reading in zip(rows, readings, strict=True):
        values = set(reading.values())
        if len(values) > 1 and len(marks) == 1:
            values = {reading[mark] for mark in marks}
        if len(values) > 1:
            small, large = sorted(values)
            row.refuse(COLUMN, say("fault.ambiguous", small=small, large=large))
        elif not values or not LIGHTEST <= min(values) <= HEAVIEST:
            row.refuse(COLUMN, say("fault.weight", most=HEAVIEST), _nearest(row, values))
        weights.append(float(min(HEAVIEST, *values)) if values else 0)
    return weights


def _nearest(row: SheetRow, values: set[float]) -> float | str:
    """The bound that a number is past, or else the only number in the cell."""
    digits = re.fullmatch(r"\D*([0-9]+(?:[.,][0-9]+)?)\W*", quoted(row.cells.get(COLUMN, "")))
    number = min(values) if values else float(digits[1].replace(",", ".")) if digits else None
    if number is None or math.isnan(min(number, HEAVIEST)):
        return ""
    return float(min(number, HEAVIEST)) if number > LIGHTEST else "0.000001"


def _readings(row: SheetRow) -> dict[str, float]:
    """What the cell means under each decimal mark that makes sense of it."""
    cell = row.cells.get(COLUMN, "")
    if isinstance(cell, Numeral):
        cell = float(cell)
    if not isinstance(cell, str):
        return dict.fromkeys(_WRITTEN, cell) if isinstance(cell, int | float) and not isinstance(cell, bool) else {}
    if len(cell) > _LONGEST:
        return {}
    written = _UNIT.fullmatch(tidied(cell))
    assert written, "any one line fits"
    digits, unit = written[1], (written[2] or "kg").lower()
    return {
        mark: float(re.sub(rf"[^-+0-9eE{mark}]", "", digits).replace(",", ".")) / (1000 if unit == "g" else 1)
        for mark, pattern in _WRITTEN.items()
        if pattern.fullmatch(digits) and re.match(r"\+?[.,]?[0-9]", digits)
    }
