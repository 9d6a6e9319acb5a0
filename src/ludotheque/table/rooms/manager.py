"""All the rooms of one server. A change to one is stored with its new tables, then made, then told."""

import asyncio
import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from ludotheque.table import seating
from ludotheque.table.early_end import ABANDONED, EarlyEnd
from ludotheque.table.errors import Damaged, Forbidden, NotFound, NotStored, OverLimit, say
from ludotheque.table.info import TableInfo
from ludotheque.table.limits import ROOM_CODE_HOURS
from ludotheque.table.manager import IDLE_SECONDS, TableManager
from ludotheque.table.rooms import joining, messages, tables
from ludotheque.table.rooms.board_feed import NOBODY
from ludotheque.table.rooms.open_room import OpenRoom
from ludotheque.table.rooms.protocol import ListedRoom
from ludotheque.table.rooms.room import Room
from ludotheque.table.rooms.storage import RoomStorage
from ludotheque.table.table import Table
from ludotheque.table.tournaments.devices import advance
from ludotheque.table.tournaments.tables import follow_pairings

LISTED_ROOMS = 50


class RoomManager:
    def __init__(self, table_manager: TableManager) -> None:
        self.tables = table_manager
        self.limits = table_manager.limits
        self.storage = RoomStorage(table_manager.storage.connection)
        self._run = table_manager.storage.run
        self._rooms: dict[str, OpenRoom] = {}
        self._loading = asyncio.Lock()
        table_manager.observers.append(self._table_changed)

    async def create(self, visitor: str) -> str:
        room_id = secrets.token_hex(8)
        while not await self._run(self.storage.create, room_id, joining.new_room(visitor), self.limits):
            pass
        return room_id

    async def listing(self, visitor: str) -> list[ListedRoom]:
        return [messages.listed(*it, visitor) for it in await self._run(self.storage.listing, visitor, LISTED_ROOMS)]

    async def find(self, room_id: str, visitor: str) -> OpenRoom:
        """A room that the visitor is in. Any other is as good as missing."""
        if room_id not in self._rooms:
            await self._run(self.storage.require_member, room_id, visitor)
        room = await self._open(room_id)
        room.value.own_device(visitor)
        return room

    async def with_invitation(self, invitation: str) -> str | None:
        return await self._run(self.storage.with_invitation, invitation)

    async def with_code(self, code: str) -> str | None:
        """Only a room that is in use, so that the forgotten ones give a guesser no more chances."""
        room_id, updated = await self._run(self.storage.with_code, code) or ("", 0)
        room = self._rooms.get(room_id)
        return room_id if (room and room.listeners) or time.time() - updated < 3600 * ROOM_CODE_HOURS else None

    async def join(self, room_id: str, visitor: str, *, screen: bool) -> None:
        """The caller has checked a code."""
        room = await self._open(room_id)
        await self.change(room, lambda value: joining.with_device(value, visitor, self.limits, screen=screen))

    async def change(self, room: OpenRoom, change: Callable[[Room], Room] = lambda value: value) -> None:
        """The one way to change a room. `change` is given it with the latest endings of its tables."""
        # A change that is being stored must also be made, even if its request is lost meanwhile.
        await asyncio.shield(self._change(room, change))

    async def _change(self, room: OpenRoom, change: Callable[[Room], Room]) -> None:
        async with room.lock:
            before = room.value
            after = advance(change(advance(await self._with_endings(room), room.present)), room.present)
            if after == before:
                return
            if len(after.games) > max(self.limits.room_games, len(before.games)):
                raise OverLimit(say("room.full_games", most=self.limits.room_games))
            new = await tables.deal(self.tables, room.id, after, after.games[len(before.games) :])
            write = partial(self.storage.change, room.id, room.revision + 1, before, after)
            await self.tables.store(new, after.host, also=write)
            room.revision, room.value, room.used = room.revision + 1, after, time.monotonic()
            room.tell()
            # A table may have ended, or gone back, while this was being stored.
            for table in self.tables.in_room(room.id):
                self._table_changed(table)
            await follow_pairings(self.tables, after, before)
            if (after.people, after.devices, after.host) != (before.people, before.devices, before.host):
                await self._unseat(room)

    async def offer_device(self, room: OpenRoom) -> None:
        """A device has opened the room, and a tournament's pair may be waiting for one."""
        pairings = room.value.tournament.pairings if room.value.tournament else ()
        if any(not (pairing.devices or pairing.result) for pairing in pairings):
            with suppress(NotStored):
                await self.change(room)

    async def abandon(self, room: OpenRoom, table_id: str) -> None:
        """Ends a table with no result for anyone. A damaged one is deleted."""
        room.value.game_at(table_id)
        try:
            table = await self.tables.open(table_id)
            async with table.lock:
                await table.end(EarlyEnd(ABANDONED, None))
        except Damaged:
            await self._run(self.tables.storage.delete, table_id)
        except NotFound:
            pass
        await self.change(room, lambda value: replace(value, current=tuple(filter(table_id.__ne__, value.current))))

    async def close(self, room_id: str, visitor: str) -> None:
        """Its tables stay with those who played at them, as plain tables."""
        await self._run(self.storage.require_member, room_id, visitor)
        if await self._run(self.storage.host, room_id) != visitor:
            raise Forbidden(say("room.host"))
        async with self._loading:
            await self._run(self.storage.delete, room_id)
            if room := self._rooms.pop(room_id, None):
                room.close()
        for table in self.tables.in_room(room_id):
            table.leave_room()

    async def _open(self, room_id: str) -> OpenRoom:
        if (room := self._rooms.get(room_id)) is None:
            async with self._loading:
                room = self._rooms.get(room_id) or await self._load(room_id)
        room.used = time.monotonic()
        return room

    async def _load(self, room_id: str) -> OpenRoom:
        """It also finishes whatever a crash cut short, and frees idle rooms."""
        for idle in list(self._rooms.values()):
            if time.monotonic() - idle.used > IDLE_SECONDS and not idle.listeners and not idle.lock.locked():
                del self._rooms[idle.id]
        room = OpenRoom(room_id, *await self._run(self.storage.read, room_id))
        with suppress(NotStored):
            await self.change(room)
            await follow_pairings(self.tables, room.value)
            await self._unseat(room)
        self._rooms[room_id] = room
        for table in self.tables.in_room(room_id):
            self._table_changed(table)
        return room

    async def _with_endings(self, room: OpenRoom) -> Room:
        endings = await self._run(self.storage.endings, room.id)
        games = (
            game if game.ending == endings.get(game.table) else replace(game, ending=endings.get(game.table))
            for game in room.value.games
        )
        return replace(room.value, games=tuple(games))

    def _table_changed(self, table: Table) -> None:
        """A room that is not in memory reads its tables' endings when it is next opened."""
        room = self._rooms.get(table.room or "")
        if room and table.finished != (room.value.game_at(table.id).ending is not None):
            self.tables.spawn(self.change(room))

    async def _unseat(self, room: OpenRoom) -> None:
        """The tables follow who is in the room and who hosts it. A device that was put out loses them all."""
        value = room.value
        level = value.setup.level if value.setup else seating.STAND_IN
        inside = {device.visitor for device in value.devices}
        for game in value.current_games:
            left = [
                seat for seat, it in enumerate(game.places) if it.person is not None and value.people[it.person].left
            ]
            if game.ending is None:
                await self._amend(game.table, partial(tables.in_step, host=value.host, left=left, level=level))
        for visitor in set(value.removed) - inside:
            for table_id in await self._run(self.storage.tables_kept_by, room.id, visitor):
                await self._amend(table_id, partial(tables.without, visitor=visitor, level=level))
        for table in self.tables.in_room(room.id):
            table.dismiss(table.present - inside - {NOBODY, *table.info.members})

    async def _amend(self, table_id: str, change: Callable[..., TableInfo]) -> None:
        with suppress(NotFound, Damaged):
            table = await self.tables.open(table_id)
            await table.amend(lambda info: change(info, progress=table.progress))
