"""The sending side of a WebSocket."""

import asyncio
from contextlib import suppress
from typing import TYPE_CHECKING

from starlette.status import WS_1000_NORMAL_CLOSURE
from starlette.websockets import WebSocket, WebSocketDisconnect

from ludotheque.table.protocol import Message
from ludotheque.web.replies import dumps

if TYPE_CHECKING:
    from ludotheque.table.rooms.protocol import RoomMessage

HEARTBEAT_SECONDS = 10
"""A browser cannot see protocol pings, so a quiet table sends a message that tells its page the socket is open."""
BACKLOG_BYTES = 8_000_000
SEND_SECONDS = 30
"""A client that falls so far behind, or blocks one send for so long, is dropped. It reconnects for a new snapshot."""


class Outbox:
    """Queue of the messages for one client. Sending never waits, so that a slow client holds up nobody else."""

    def __init__(self, socket: WebSocket, tasks: asyncio.TaskGroup) -> None:
        self.visitor = ""
        self.shown: int | None = None
        self._queue: asyncio.Queue[bytes | int] = asyncio.Queue()
        """Messages, then the closing code."""
        self._backlog = self._reports_allowed = 0
        self.sender = tasks.create_task(self._send_queued(socket))
        """Ends when the socket is closed or lost, or the client is dropped."""

    def send(self, message: "Message | RoomMessage") -> None:
        if self._backlog > BACKLOG_BYTES:
            self.sender.cancel()
            return
        text = dumps(message)
        self._queue.put_nowait(text)
        self._backlog += len(text)
        self._reports_allowed += 1
        if message["type"] == "gone":
            self.close()

    def close(self, code: int = WS_1000_NORMAL_CLOSURE) -> None:
        """Closes the socket after the messages already queued."""
        self._queue.put_nowait(code)

    def report(self, ply: int) -> bool:
        """Notes the ply that the client shows. False if it has sent more reports than it was sent messages."""
        self.shown = ply
        self._reports_allowed -= 1
        return self._reports_allowed >= 0

    async def _send_queued(self, socket: WebSocket) -> None:
        # An ASGI server that has itself closed the socket, for a bad frame or a missed ping, raises RuntimeError.
        with suppress(WebSocketDisconnect, RuntimeError, TimeoutError):
            item = await self._queue.get()
            while isinstance(item, bytes):
                self._backlog -= len(item)
                async with asyncio.timeout(SEND_SECONDS):
                    await socket.send_text(item.decode())
                item = await self._next_or_heartbeat()
            async with asyncio.timeout(SEND_SECONDS):
                await socket.close(item)

    async def _next_or_heartbeat(self) -> bytes | int:
        with suppress(TimeoutError):
            async with asyncio.timeout(HEARTBEAT_SECONDS):
                return await self._queue.get()
        self.send({"type": "heartbeat"})
        return await self._queue.get()
