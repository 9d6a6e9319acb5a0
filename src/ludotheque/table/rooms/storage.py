"""Reading and writing rooms. Each method runs through `Storage.run`."""

import sqlite3
import time
from contextlib import suppress
from dataclasses import replace

from pydantic import TypeAdapter

from ludotheque.table import json_text
from ludotheque.table.early_end import ABANDONED
from ludotheque.table.errors import Damaged, NotFound, OverLimit, say
from ludotheque.table.limits import Limits
from ludotheque.table.players import typed_code
from ludotheque.table.rooms.room import Ending, Room, Setup

_ROOM, _SETUP = TypeAdapter(Room), TypeAdapter(Setup)


class RoomStorage:
    """A room's set-up is kept apart, since it may hold an owner's pictures and seldom changes."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._execute = connection.execute
        self._execute_many = connection.executemany

    def create(self, room_id: str, room: Room, limits: Limits) -> bool:
        """False if another room has its code."""
        rooms, own = self._execute("SELECT count(*), total(host = ?) FROM rooms", (room.host,)).fetchone()
        if own >= limits.visitor_rooms:
            raise OverLimit(say("room.most_own", most=limits.visitor_rooms))
        if rooms >= limits.rooms:
            raise OverLimit(say("room.most", most=limits.rooms))
        row = (room_id, room.host, room.code, room.invitation, time.time(), _dumps(room))
        if not self._execute("INSERT OR IGNORE INTO rooms VALUES (?, ?, ?, ?, 0, ?, ?)", row).rowcount:
            return False
        self._write_members(room_id, room)
        return True

    def change(self, room_id: str, revision: int, before: Room, room: Room) -> None:
        """Only if the room is at the revision before."""
        changed = self._execute(
            "UPDATE rooms SET host = ?, revision = ?, updated = ?, room = ? WHERE id = ? AND revision = ?",
            (room.host, revision, time.time(), _dumps(room), room_id, revision - 1),
        )
        if changed.rowcount != 1:
            raise NotFound(say("room.missing"))
        if room.setup and room.setup is not before.setup:
            self._execute("REPLACE INTO room_setups VALUES (?, ?)", (room_id, _SETUP.dump_json(room.setup).decode()))
        if room.devices != before.devices:
            self._write_members(room_id, room)
        new = [(game.table, room_id) for game in room.games[len(before.games) :]]
        self._execute_many("INSERT INTO room_tables VALUES (?, ?, NULL)", new)

    def _write_members(self, room_id: str, room: Room) -> None:
        self._execute("DELETE FROM room_members WHERE room_id = ?", (room_id,))
        self._execute_many("INSERT INTO room_members VALUES (?, ?)", [(room_id, it.visitor) for it in room.devices])

    def read(self, room_id: str) -> tuple[int, Room]:
        query = "SELECT revision, room, setup FROM rooms LEFT JOIN room_setups ON room_id = id WHERE id = ?"
        if (found := self._execute(query, (room_id,)).fetchone()) is None:
            raise NotFound(say("room.missing"))
        revision, room, setup = found
        try:
            return revision, replace(_ROOM.validate_json(room), setup=setup and _SETUP.validate_json(setup))
        except ValueError:
            raise Damaged(say("room.damaged")) from None

    def endings(self, room_id: str) -> dict[str, Ending]:
        """By table, as each wrote its own. One that was deleted before its end was abandoned."""
        query = (
            "SELECT table_id, ending FROM room_tables WHERE room_id = ?"
            " AND (ending IS NOT NULL OR NOT EXISTS (SELECT 1 FROM tables WHERE id = table_id))"
        )
        return {table: _ending(text) for table, text in self._execute(query, (room_id,))}

    def tables_kept_by(self, room_id: str, visitor: str) -> list[str]:
        query = "SELECT table_id FROM room_tables JOIN members USING (table_id) WHERE room_id = ? AND visitor = ?"
        return [row[0] for row in self._execute(query, (room_id, visitor))]

    def with_code(self, code: str) -> tuple[str, float] | None:
        """A room's id, and the time of its last change."""
        found = self._execute("SELECT id, updated FROM rooms WHERE code = ?", (typed_code(code),)).fetchone()
        return (found[0], found[1]) if found else None

    def with_invitation(self, invitation: str) -> str | None:
        return self._one("SELECT id FROM rooms WHERE invitation = ?", invitation.encode(errors="replace").decode())

    def require_member(self, room_id: str, visitor: str) -> None:
        if not self._one("SELECT room_id FROM room_members WHERE room_id = ? AND visitor = ?", room_id, visitor):
            raise NotFound(say("room.missing"))

    def _one(self, query: str, *values: str) -> str | None:
        found = self._execute(query, values).fetchone()
        return str(found[0]) if found else None

    def listing(self, visitor: str, most: int) -> list[tuple[str, Room, float]]:
        """The latest first, each with the time of its last change. A damaged one is left out."""
        query = (
            "SELECT id, room, updated FROM room_members JOIN rooms ON id = room_id"
            " WHERE visitor = ? ORDER BY updated DESC LIMIT ?"
        )
        found = []
        for room_id, text, updated in self._execute(query, (visitor, most)):
            with suppress(ValueError):
                found.append((room_id, _ROOM.validate_json(text), updated))
        return found

    def delete(self, room_id: str) -> None:
        self._execute("DELETE FROM rooms WHERE id = ?", (room_id,))

    def host(self, room_id: str) -> str | None:
        """Found without reading the room, so that a damaged one can be closed."""
        return self._one("SELECT host FROM rooms WHERE id = ?", room_id)


def _dumps(room: Room) -> str:
    return _ROOM.dump_json(room, exclude={"setup"}).decode()


def _ending(text: str | None) -> Ending:
    if text is None:
        return Ending(ABANDONED)
    outcome, seats = json_text.loads(text)
    bots = tuple(number for number, seat in enumerate(seats) if seat["level"])
    return Ending(outcome["reason"], tuple(outcome["winners"]), bots)
