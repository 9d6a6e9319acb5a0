"""A room's games as ordinary tables: making them, and taking someone out of them."""

import asyncio
from collections.abc import Sequence

from ludotheque.core.errors import Error
from ludotheque.core.game import Game
from ludotheque.table import game_list, seating
from ludotheque.table.errors import say
from ludotheque.table.info import Seat, TableInfo, new_seat
from ludotheque.table.manager import TableManager
from ludotheque.table.rooms.room import Place, Room, RoomGame, Setup
from ludotheque.table.table import Table


def checked_game(setup: Setup) -> Game:
    """Refuses a game, options, aids or manners that no table could have."""
    game = game_list.game_for_table(setup.game, {"players": setup.players, **setup.options})
    if game.players != setup.players:
        raise Error(say("seats.count", players=game.players, found=setup.players))
    game_list.settled_aids(game.id, setup.aids)
    setup.manners.check(game)
    return game


async def deal(manager: TableManager, room_id: str, room: Room, games: Sequence[RoomGame]) -> list[Table]:
    """A table for each game, not yet stored. The room's host is the host of all."""
    if not games:
        return []
    setup = room.setup
    assert setup
    game = await asyncio.to_thread(checked_game, setup)
    bot, aids = new_seat(manager.offered(setup.level), "", room.host), game_list.settled_aids(game.id, setup.aids)
    tables = []
    for planned in games:
        seats = tuple(bot if place.person is None else _seat(room, place) for place in planned.places)
        guests = tuple(dict.fromkeys(seat.holder for seat in seats if seat.holder))
        info = TableInfo.new(room.host, seats, open_hands=setup.open_hands, aids=aids)
        info = info._replace(guests=guests, manners=setup.manners)
        tables.append(manager.deal(planned.table, game, info))
        tables[-1].room = room_id
    return tables


def _seat(room: Room, place: Place) -> Seat:
    assert place.person is not None and place.device is not None
    person = room.people[place.person]
    return Seat(person.name, holder=room.device(place.device).visitor, player=person.player, face=person.face)


def in_step(info: TableInfo, host: str, left: Sequence[int], level: str, progress: seating.Progress) -> TableInfo:
    """With the room's host, and bots in the seats of those who have `left`."""
    return with_bots(info if host == info.host else seating.with_host(info, host), left, level, progress)


def with_bots(info: TableInfo, seats: Sequence[int], level: str, progress: seating.Progress) -> TableInfo:
    """Bots play on for people who have left the room, with no way back for them."""
    for number in seats:
        if not progress.finished and (holder := info.seats[number].holder):
            info = seating.give(info, holder, number, level, (), progress)
    former = tuple(it._replace(right=None) if it.seat in seats else it for it in info.former)
    return info._replace(former=former)


def without(info: TableInfo, visitor: str, level: str, progress: seating.Progress) -> TableInfo:
    """The table is no longer one of the visitor's."""
    if visitor == info.host and not info.shared:
        return info
    return seating.leave(with_bots(info, info.held_by(visitor), level, progress), visitor, progress)
