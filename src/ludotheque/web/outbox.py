"""The sending side of a table's WebSocket."""

import asyncio
import time
from contextlib import suppress

from fastapi import WebSocket, WebSocketDisconnect

from ludotheque.table.reports import Json
from ludotheque.web.replies import dumps

BACKLOG = 500
"""A client that falls so many messages behind is dropped. It gets a fresh snapshot when it comes back."""
HEARTBEAT_SECONDS = 10
"""A browser cannot see protocol pings, so a quiet table sends a message by which its page knows that the line lives."""


class Outbox:
    """What waits to be sent to one client, so that a slow one holds up nobody else."""

    def __init__(self, visitor: str) -> None:
        self.visitor = visitor
        self.shown: int | None = None
        self._unanswered = 0
        self._queue: asyncio.Queue[str | None] = asyncio.Queue()
        self._ended = False
        self._spoke = time.monotonic()

    def send(self, message: Json) -> None:
        if not self._ended:
            self._unanswered += 1
            self._spoke = time.monotonic()
            self._queue.put_nowait(dumps(message))
            if message["type"] == "gone" or self._queue.qsize() > BACKLOG:
                self._ended = True
                self._queue.put_nowait(None)

    def report(self, ply: int) -> bool:
        """Notes how far the client's screen has got. False if it tells more often than it is told anything."""
        self.shown = ply
        self._unanswered -= 1
        return self._unanswered >= 0

    async def deliver(self, socket: WebSocket) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):
            while (text := await self._queue.get()) is not None:
                await socket.send_text(text)
            await socket.close()

    async def beat(self) -> None:
        while not self._ended:
            if (wait := self._spoke + HEARTBEAT_SECONDS - time.monotonic()) > 0.01:
                await asyncio.sleep(wait)
            else:
                self.send({"type": "heartbeat"})
