"""A room's WebSocket. It only sends."""

from fastapi import APIRouter, WebSocket, status

from ludotheque.web import sockets
from ludotheque.web.outbox import Outbox
from ludotheque.web.rooms.context import joined_room, rooms_of
from ludotheque.web.visitors import visitor_of

router = APIRouter()


@router.websocket("/api/rooms/{room_id}/live")
async def live(socket: WebSocket, room_id: str) -> None:
    """Sends the room now, and after every change."""

    async def listen(outbox: Outbox) -> int:
        room, outbox.visitor = await joined_room(socket, room_id), visitor_of(socket)
        with sockets.counted(socket, outbox.visitor):
            try:
                room.listen(outbox)
                await rooms_of(socket).offer_device(room)
                await socket.receive()
            finally:
                room.forget(outbox)
        return status.WS_1000_NORMAL_CLOSURE

    await sockets.serve(socket, listen)
