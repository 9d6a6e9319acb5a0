"""A room's WebSocket. It only sends."""

import asyncio

from fastapi import APIRouter, WebSocket, status

from ludotheque.table.rooms.board_feed import BoardFeed
from ludotheque.web import sockets
from ludotheque.web.context import manager_of
from ludotheque.web.outbox import Outbox
from ludotheque.web.rooms.context import joined_room, rooms_of
from ludotheque.web.visitors import visitor_of

router = APIRouter()


@router.websocket("/api/rooms/{room_id}/live")
async def live(socket: WebSocket, room_id: str) -> None:
    """Sends the room now, and after every change. With `?boards`, it also sends the boards of its current tables.

    A big screen asks for `?boards&screen`, and every device is told that one is there.
    """

    async def listen(outbox: Outbox) -> int:
        room, outbox.visitor = await joined_room(socket, room_id), visitor_of(socket)
        feed = BoardFeed(manager_of(socket), room, outbox) if "boards" in socket.query_params else None
        with sockets.counted(socket, outbox.visitor):
            try:
                room.listen(feed or outbox, screen=bool(feed) and "screen" in socket.query_params)
                await rooms_of(socket).offer_device(room)
                async with asyncio.TaskGroup() as tasks:
                    following = feed and tasks.create_task(feed.run())
                    await socket.receive()
                    if following:
                        following.cancel()
            finally:
                room.forget(feed or outbox)
        return status.WS_1000_NORMAL_CLOSURE

    await sockets.serve(socket, listen)
