"""The boards of a room's current tables, for a big screen or an organiser. They are only ever a spectator's."""

import asyncio
from contextlib import suppress

from ludotheque.table.errors import Damaged, NotFound, OverLimit, say
from ludotheque.table.limits import ROOM_BOARD_FEEDS
from ludotheque.table.manager import TableManager
from ludotheque.table.protocol import Message
from ludotheque.table.rooms.open_room import OpenRoom, RoomListener
from ludotheque.table.rooms.protocol import RoomMessage
from ludotheque.table.table import Table

NOBODY = ""
"""The visitor for whom the boards are built. It holds no seat, whatever the page's own visitor holds."""


class _Spectator:
    visitor = NOBODY
    shown: int | None = None

    def __init__(self, table: Table, page: RoomListener) -> None:
        self.table, self._page = table, page

    def send(self, message: Message) -> None:
        self._page.send({"type": "board", "table": self.table.id, "message": message})


class BoardFeed:
    """Listens to a room in a page's place, and also sends it what a spectator is told at each current table."""

    def __init__(self, tables: TableManager, room: OpenRoom, page: RoomListener) -> None:
        if sum(isinstance(listener, BoardFeed) for listener in room.listeners) >= ROOM_BOARD_FEEDS:
            raise OverLimit(say("room.full_screens", most=ROOM_BOARD_FEEDS))
        self.visitor = page.visitor
        self._tables, self._room, self._page = tables, room, page
        self._spectators: dict[str, _Spectator] = {}
        self._changed = asyncio.Event()

    def send(self, message: RoomMessage) -> None:
        self._page.send(message)
        self._changed.set()

    async def run(self) -> None:
        """Follows the room's tables until it is cancelled."""
        try:
            while await self._changed.wait():
                self._changed.clear()
                current = self._room.value.current if self in self._room.listeners else ()
                self._leave(set(self._spectators).difference(current))
                for table_id in current:
                    await self._watch(table_id)
        finally:
            self._leave(set(self._spectators))

    async def _watch(self, table_id: str) -> None:
        if table_id not in self._spectators:
            with suppress(NotFound, Damaged):
                spectator = self._spectators[table_id] = _Spectator(await self._tables.open(table_id), self._page)
                spectator.table.listen(spectator)

    def _leave(self, table_ids: set[str]) -> None:
        for spectator in map(self._spectators.pop, table_ids):
            spectator.table.forget(spectator)
