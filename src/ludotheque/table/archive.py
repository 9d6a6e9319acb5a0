"""A table as a record file. Its key `table` adds who played and any early end, which the rules know nothing of."""

from typing import Any

from ludotheque.core.errors import Error
from ludotheque.core.sentences import quoted
from ludotheque.core.sentences import say as core
from ludotheque.core.state import State
from ludotheque.table.early_end import EarlyEnd, from_fields, to_fields
from ludotheque.table.info import Seat, TableInfo, new_seat


def record_of(state: State, info: TableInfo) -> dict[str, Any]:
    return {**state.record(), "table": table_of(info)}


def table_of(info: TableInfo) -> dict[str, Any]:
    seats = [{"who": seat.level or "person", "name": seat.name} for seat in info.seats]
    return {"seats": seats, **to_fields(info.early_end), "hints": info.hints}


def info_from(record: dict[str, Any], state: State, fresh: TableInfo) -> TableInfo:
    """`fresh`, with what the record says of its table. Every person sits at the host's screen."""
    table = _table(record)
    if not table:
        return fresh
    seats, hints = table.get("seats"), table.get("hints", 0)
    if not isinstance(seats, list) or len(seats) != state.game.players:
        raise _bad(table)
    if type(hints) is not int or not 0 <= hints < 10**9:
        raise _bad(table)
    seated = tuple(_seat(seat, fresh.host) for seat in seats)
    return fresh._replace(seats=seated, early_end=early_end_of(record, state), hints=hints)


def early_end_of(record: dict[str, Any], state: State) -> EarlyEnd | None:
    try:
        end = from_fields(_table(record), state.game.players)
    except (TypeError, ValueError):
        raise _bad(record["table"]) from None
    if end and state.outcome:
        raise _bad(record["table"])
    return end


def _table(record: dict[str, Any]) -> dict[str, Any]:
    table = record.get("table", {})
    if not isinstance(table, dict):
        raise _bad(table)
    return table


def _seat(seat: object, host: str) -> Seat:
    if not isinstance(seat, dict):
        raise _bad(seat)
    return new_seat(seat.get("who"), seat.get("name", ""), host)


def _bad(value: object) -> Error:
    return Error(core("record.field", name="table", value=quoted(value)))
