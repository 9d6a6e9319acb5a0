"""Builds every message about a room. None holds a visitor, a seed, or the id of another device's player."""

from collections import Counter, defaultdict
from collections.abc import Container

from ludotheque.table.rooms import evening
from ludotheque.table.rooms.protocol import ListedRoom, RoomCommon, RoomPerson, RoomStatus, RoomTable
from ludotheque.table.rooms.room import Device, Room, RoomGame
from ludotheque.table.tournaments import messages as tournaments


class RoomMessages:
    """For one moment of a room. What all its devices are told is worked out once."""

    def __init__(
        self, room_id: str, revision: int, room: Room, present: Container[int], recent: Container[int], *, screen: bool
    ) -> None:
        self.room = room
        self._current = room.current_games
        scored = evening.scored(room)
        self.common: RoomCommon = {
            "type": "room",
            "id": room_id,
            "revision": revision,
            "code": room.code,
            "locked": room.locked,
            "people": _people(room, scored, present),
            "devices": [
                {
                    "number": device.number,
                    "host": device.visitor == room.host,
                    "screen": device.screen,
                    "connected": device.number in present,
                }
                for device in room.devices
            ],
            "tables": list(map(_table, self._current)),
            "queue": [person.number for person in evening.queue(room) if person.device in recent],
            "game": room.setup.game if room.setup else None,
            "screen": screen,
            "games_played": len(scored),
            "tournament": tournaments.status(room),
        }

    def status(self, device: Device) -> RoomStatus:
        host = device.visitor == self.room.host
        call = tournaments.call_to(self.common["tournament"], device.number)
        return {
            **self.common,
            "device": device.number,
            "host": host,
            "table": None if call else self._table_for(device),
            "call": call,
            "players": {str(it.number): it.player for it in self.room.people_at(device.number) if it.player},
            "removed": host and bool(self.room.removed),
        }

    def _table_for(self, device: Device) -> str | None:
        """The latest at which it has a seat. Without one it watches, if there is only one table to watch."""
        own = [game for game in self._current if game.seats(device.number)]
        if own:
            return next((game for game in own if game.ending is None), own[-1]).table
        return self._current[0].table if len(self._current) == 1 and not self.room.tournament else None


def listed(room_id: str, room: Room, updated: float, visitor: str) -> ListedRoom:
    faces = [person.face for person in room.people if not person.left]
    return {"id": room_id, "code": room.code, "host": visitor == room.host, "updated": updated, "faces": faces}


def _people(room: Room, scored: list[RoomGame], present: Container[int]) -> list[RoomPerson]:
    played, trophies = Counter[int](), defaultdict[int, list[str]](list)
    for game in scored:
        played.update(game.people)
        for winner in evening.winners(game):
            trophies[winner].append(game.game)
    return [
        {
            "number": person.number,
            "name": person.name,
            "face": person.face,
            "device": person.device,
            "connected": person.device in present,
            "left": person.left,
            "played": played[person.number],
            "trophies": trophies[person.number],
        }
        for person in room.people
    ]


def _table(game: RoomGame) -> RoomTable:
    return {
        "id": game.table,
        "game": game.game,
        "people": [place.person for place in game.places],
        "winners": list(game.ending.winners) if game.ending else None,
        "abandoned": bool(game.ending and game.ending.abandoned),
    }
