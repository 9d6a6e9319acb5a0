"""The log's lines about the table rather than its game: changes of seat, takebacks, hints and time.

They also say who sat where at an earlier move. They are stored apart from `TableInfo`, which every move writes.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from ludotheque.table import json_text, seating
from ludotheque.table.info import TableInfo
from ludotheque.table.limits import PLAY_NOTICES, SEAT_NOTICES, TAKEBACK_NOTICES

_KEPT = {"seat": SEAT_NOTICES, "takeback": TAKEBACK_NOTICES, "play": PLAY_NOTICES}


class Occupant(NamedTuple):
    """Who sat in a seat at some time."""

    seat: int
    name: str
    level: str | None
    face: str | None = None


class Notice(NamedTuple):
    """`kind` is the key of a sentence under `notice`. `before` is whom `player` replaced, or was called."""

    kind: str
    player: Occupant
    before: Occupant | None = None
    others: tuple[Occupant, ...] = ()
    ply: int = 0
    number: int = 0
    """Rises by one with each notice of a table."""

    @property
    def sort(self) -> str:
        return prefix if (prefix := self.kind.partition(".")[0]) in _KEPT else "seat"


def occupant(info: TableInfo, seat: int) -> Occupant:
    return Occupant(seat, info.seats[seat].name, info.seats[seat].level, info.seats[seat].face)


def of_takeback(what: str, info: TableInfo, seat: int, others: Iterable[int] = ()) -> Notice:
    return Notice(f"takeback.{what}", occupant(info, seat), None, tuple(occupant(info, other) for other in others))


def of_play(what: str, info: TableInfo, seat: int) -> Notice:
    return Notice(f"play.{what}", occupant(info, seat))


def of_seats(before: TableInfo, after: TableInfo, *, secrets: bool) -> Iterator[Notice]:
    """Worked out from the two states, so that no way of changing a seat can go untold."""
    for number, (old, new) in enumerate(zip(before.seats, after.seats, strict=True)):
        if old._replace(handover=None) == new._replace(handover=None):
            continue
        player = occupant(after, number)
        yield Notice(_kind(before, after, number), player, None if old.open else occupant(before, number))
        if secrets and old.holder != new.holder:
            sharing = [other for other in after.held_by(new.holder or "") if other != number]
            for kind, others in (("shared", sharing), ("seen", seating.seen_by(after, number))):
                if others:
                    yield Notice(kind, player, None, tuple(occupant(after, other) for other in others))
    if secrets and (after.uploaded or after.copied) and _holders(after) - _holders(before) - {None}:
        yield Notice("loaded", occupant(after, 0))
    if before.host != after.host and (held := after.held_by(after.host)):
        yield Notice("host", occupant(after, held[0]))


def _holders(info: TableInfo) -> set[str | None]:
    return {seat.holder for seat in info.seats}


def _kind(before: TableInfo, after: TableInfo, number: int) -> str:
    old, new = before.seats[number], after.seats[number]
    if new.holder and new.holder == old.holder:
        return "renamed"
    if any((it.visitor, it.seat, it.right) == (old.holder, number, "always") for it in after.former):
        return "away.freed" if new.open else "away.to_bot" if new.level else "away.to_host"
    if new.holder and seating.returning(before, new.holder, number):
        return "returned"
    if old.holder:
        return "left" if new.open else "to_bot" if new.level else "moved"
    return "freed" if new.open else "sat"


def extended(kept: Sequence[Notice], new: Sequence[Notice], ply: int) -> tuple[Notice, ...]:
    """The latest notices of each sort, so that the others never push out a change of seat. None is after `ply`."""
    first = kept[-1].number + 1 if kept else 1
    notices = [notice._replace(ply=min(notice.ply, ply)) for notice in kept]
    notices += [notice._replace(ply=ply, number=number) for number, notice in enumerate(new, first)]
    latest = [notice for sort, most in _KEPT.items() for notice in [it for it in notices if it.sort == sort][-most:]]
    return tuple(sorted(latest, key=lambda notice: notice.number))


def replaced_since(notices: Sequence[Notice], ply: int) -> dict[int, Occupant]:
    """By seat, who sat there at a move, if that has changed since."""
    return {it.before.seat: it.before for it in reversed(notices) if it.before and it.ply >= ply}


def dumps(notices: Sequence[Notice]) -> str:
    return json_text.dumps([_fields(notice) for notice in notices]).decode()


def _fields(notice: Notice) -> dict[str, object]:
    return {
        **notice._asdict(),
        "player": notice.player._asdict(),
        "before": notice.before and notice.before._asdict(),
        "others": [other._asdict() for other in notice.others],
    }


def loads(text: str) -> tuple[Notice, ...]:
    notices = []
    for fields in json_text.loads(text):
        fields["player"] = Occupant(**fields["player"])
        fields["before"] = fields["before"] and Occupant(**fields["before"])
        fields["others"] = tuple(Occupant(**other) for other in fields["others"])
        notices.append(Notice(**fields))
    return tuple(notices)
