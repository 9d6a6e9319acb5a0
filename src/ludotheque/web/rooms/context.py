"""What a room's routes need to know about a request. A host's route declares `room: Hosted`, and any other `Joined`."""

from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from ludotheque.table.rooms.manager import RoomManager
from ludotheque.table.rooms.open_room import OpenRoom
from ludotheque.web.visitors import visitor_of


def rooms_of(connection: HTTPConnection) -> RoomManager:
    rooms: RoomManager = connection.app.state.rooms
    return rooms


async def joined_room(connection: HTTPConnection, room_id: str) -> OpenRoom:
    return await rooms_of(connection).find(room_id, visitor_of(connection))


async def hosted_room(connection: HTTPConnection, room_id: str) -> OpenRoom:
    room = await joined_room(connection, room_id)
    room.value.require_host(visitor_of(connection))
    return room


Joined = Annotated[OpenRoom, Depends(joined_room)]
Hosted = Annotated[OpenRoom, Depends(hosted_room)]
