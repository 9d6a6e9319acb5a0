"""The routes of a room: coming and going, and the host's evening."""

import asyncio
from collections.abc import Callable
from dataclasses import replace

from fastapi import APIRouter, Request, Response
from pydantic import create_model

from ludotheque.table.errors import NotFound, say
from ludotheque.table.protocol import Links
from ludotheque.table.rooms import evening, joining
from ludotheque.table.rooms.open_room import OpenRoom
from ludotheque.table.rooms.protocol import ListedRoom, RoomStatus
from ludotheque.table.rooms.room import Room
from ludotheque.web.context import manager_of
from ludotheque.web.replies import Empty, Revision, TableId, reply
from ludotheque.web.rooms.bodies import ForDevice, ForTable, NewRoomGame, RoomCode, RoomLock, RoomPlayer
from ludotheque.web.rooms.context import Hosted, Joined, rooms_of
from ludotheque.web.routes.invitations import links
from ludotheque.web.visitors import visitor_of

router = APIRouter(prefix="/api/rooms", tags=["rooms"])
RoomId = create_model("RoomId", id=str)


async def changed(request: Request, room: OpenRoom, change: Callable[[Room], Room]) -> Response:
    await rooms_of(request).change(room, change)
    return reply({"revision": room.revision})


@router.get("", response_model=create_model("RoomList", rooms=list[ListedRoom]))
async def list_rooms(request: Request) -> Response:
    """The rooms that the visitor is in, the latest first."""
    return reply({"rooms": await rooms_of(request).listing(visitor_of(request))})


@router.post("", status_code=201, response_model=RoomId)
async def open_room(request: Request) -> Response:
    """A new room, whose host is the visitor."""
    return reply({"id": await rooms_of(request).create(visitor_of(request))}, 201)


@router.post("/join", response_model=RoomId)
async def join_room(request: Request, body: RoomCode) -> Response:
    """Brings this device into a room, by its typed code or the longer one of its link."""
    rooms, visitor = rooms_of(request), visitor_of(request)
    room_id = await rooms.with_invitation(body.code)
    if room_id is None:
        room_id = await rooms.with_code(body.code)
        request.app.state.guesses.count(visitor, request.client.host if request.client else "", right=bool(room_id))
    if room_id is None:
        raise NotFound(say("room.code").showing("shell/no"))
    await rooms.join(room_id, visitor, screen=body.screen)
    return reply({"id": room_id})


@router.get("/{room_id}", response_model=RoomStatus)
async def read_room(request: Request, room: Joined) -> Response:
    """The same message that the room's WebSocket sends."""
    await rooms_of(request).change(room)
    return reply(room.status(visitor_of(request)))


@router.get("/{room_id}/invitation", response_model=Links)
async def room_invitation(request: Request, room: Joined) -> Response:
    """The links that lead into the room, with their QR codes."""
    return reply(await asyncio.to_thread(links, request, "/join", room.value.invitation))


@router.post("/{room_id}/people", response_model=Revision)
async def bring_player(request: Request, room: Joined, body: RoomPlayer) -> Response:
    """One of the visitor's players comes in, or shows a new name or face."""
    manager, visitor = manager_of(request), visitor_of(request)
    player = await manager.storage.run(manager.storage.players.find, visitor, body.player)
    return await changed(request, room, lambda value: joining.with_player(value, visitor, player, manager.limits))


@router.delete("/{room_id}/people/{number}", response_model=Revision)
async def remove_person(request: Request, room: Joined, number: int) -> Response:
    """One of this device's people leaves. The host may put anyone out."""
    return await changed(request, room, lambda value: joining.without_person(value, visitor_of(request), number))


@router.delete("/{room_id}/devices/{number}", response_model=Revision)
async def remove_device(request: Request, room: Joined, number: int) -> Response:
    """This device leaves with its people. The host may put any other out."""
    return await changed(request, room, lambda value: joining.without_device(value, visitor_of(request), number))


@router.delete("/{room_id}", response_model=Empty)
async def close_room(request: Request, room_id: str) -> Response:
    """The host closes the room for good. Its tables stay with their players."""
    await rooms_of(request).close(room_id, visitor_of(request))
    return reply({})


@router.post("/{room_id}/lock", response_model=Revision)
async def lock_room(request: Request, room: Hosted, body: RoomLock) -> Response:
    """While a room is locked, nobody new comes in."""
    return await changed(request, room, lambda value: replace(value, locked=body.locked))


@router.post("/{room_id}/host", response_model=Revision)
async def pass_host(request: Request, room: Hosted, body: ForDevice) -> Response:
    """Another device becomes the host of the room, and of the games that are being played."""
    return await changed(request, room, lambda value: joining.with_host(value, body.device))


@router.post("/{room_id}/readmit", response_model=Revision)
async def readmit(request: Request, room: Hosted) -> Response:
    """All who were put out may join again."""
    return await changed(request, room, lambda value: replace(value, removed=()))


@router.post("/{room_id}/tables", status_code=201, response_model=TableId)
async def start_game(request: Request, room: Hosted, body: NewRoomGame) -> Response:
    """The next game. Every device is told to go to its table."""
    await rooms_of(request).change(room, lambda value: evening.start(value, body.setup(), body.people, room.recent))
    return reply({"id": room.value.games[-1].table}, 201)


@router.post("/{room_id}/rematch", status_code=201, response_model=TableId)
async def play_again(request: Request, room: Hosted) -> Response:
    """The last game again, for the first of the queue who are here."""
    await rooms_of(request).change(room, lambda value: evening.again(value, room.recent))
    return reply({"id": room.value.games[-1].table}, 201)


@router.post("/{room_id}/abandon", response_model=Revision)
async def abandon_game(request: Request, room: Hosted, body: ForTable) -> Response:
    """Ends one of the room's games with no result."""
    await rooms_of(request).abandon(room, body.table)
    return reply({"revision": room.revision})


@router.post("/{room_id}/lobby", response_model=Revision)
async def back_to_lobby(request: Request, room: Hosted) -> Response:
    """After a game, calls every device back from its end screen."""
    return await changed(request, room, evening.to_lobby)


@router.delete("/{room_id}/score", response_model=Revision)
async def clear_score(request: Request, room: Hosted) -> Response:
    """A new evening, in which nobody has a trophy yet."""
    return await changed(request, room, evening.with_new_score)
