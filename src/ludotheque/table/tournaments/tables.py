"""Brings a round's tables into line with its pairings. It may be run at any time, so a crash loses nothing."""

from contextlib import suppress
from functools import partial

from ludotheque.table.early_end import ABANDONED, DECIDED, EarlyEnd
from ludotheque.table.errors import Damaged, NotFound
from ludotheque.table.info import TableInfo
from ludotheque.table.manager import TableManager
from ludotheque.table.rooms.room import Room, RoomGame
from ludotheque.table.table import Table
from ludotheque.table.tournaments.tournament import Pairing

NO_DEVICE = "no device"
"""The holder of a waiting game's seats. No visitor is called so, since each is known by a hash."""


async def follow_pairings(manager: TableManager, room: Room, before: Room | None = None) -> None:
    """Ends the games that were decided, and hands those that were moved to their devices."""
    unchanged = set(before.tournament.pairings) if before and before.tournament else set()
    for pairing in room.tournament.pairings if room.tournament else ():
        if pairing.table and pairing.played is None and (pairing.decided or pairing not in unchanged):
            with suppress(NotFound, Damaged):
                table = await manager.open(pairing.table)
                if pairing.decided:
                    await _end(table, pairing)
                else:
                    await table.amend(partial(_reseated, room=room, game=room.game_at(pairing.table)))


async def _end(table: Table, pairing: Pairing) -> None:
    losers = [seat for seat in (0, 1) if not pairing.points(seat)]
    async with table.lock:
        if not table.finished:
            await table.end(
                EarlyEnd(ABANDONED, None) if len(losers) == 2 else EarlyEnd(DECIDED, next(iter(losers), None))
            )


def _reseated(info: TableInfo, room: Room, game: RoomGame) -> TableInfo:
    """While a game waits for a device, nobody can see its secrets or take its seats, and its time stands still."""
    holders = [NO_DEVICE if place.device is None else room.device(place.device).visitor for place in game.places]
    if holders == [seat.holder for seat in info.seats]:
        return info
    for number, holder in enumerate(holders):
        if info.seats[number].holder:
            info = info.reseated(number, info.seats[number]._replace(holder=holder))
    clock = info.clock and info.clock._replace(paused=NO_DEVICE in holders)
    return info._replace(guests=tuple(dict.fromkeys(it for it in holders if it != NO_DEVICE)), clock=clock)
