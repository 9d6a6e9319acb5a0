"""The WebSocket on which a table's changes arrive."""

import asyncio
import re
import time
from collections import Counter
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from ludotheque.core.errors import Error
from ludotheque.table.refusals import OverLimit
from ludotheque.table.reports import Json
from ludotheque.web.context import at_table, hall_of
from ludotheque.web.replies import describe, dumps, say

BACKLOG = 500
"""A client that falls so many messages behind is dropped. It gets a fresh snapshot when it comes back."""
HEARTBEAT_SECONDS = 10
"""A browser cannot see protocol pings, so a quiet table sends a message by which its page knows that the line lives."""

router = APIRouter()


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

    async def follow(self, socket: WebSocket) -> None:
        """Notes how far the client's screen has got, until it leaves or says anything else, or says it too often."""
        while re.fullmatch(r"[0-9]{1,9}", text := (await socket.receive()).get("text") or "") and self._unanswered:
            self.shown = int(text)
            self._unanswered -= 1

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


@router.websocket("/api/tables/{table_id}/live")
async def live(socket: WebSocket, table_id: str) -> None:
    """Sends a snapshot, then every change."""
    await socket.accept()
    sockets: Counter[str] = socket.app.state.sockets
    limits = hall_of(socket).limits
    try:
        table, visitor = await at_table(socket, table_id)
        if sockets[visitor] >= limits.visitor_sockets or sockets.total() >= limits.sockets:
            raise OverLimit(say("refusal.sockets"))
    except Error as error:
        with suppress(WebSocketDisconnect, RuntimeError):
            await socket.send_text(dumps({"type": "refused", "error": describe(error)[1]}))
            await socket.close()
        return
    outbox = Outbox(visitor)
    tasks = asyncio.create_task(outbox.deliver(socket)), asyncio.create_task(outbox.beat())
    sockets[visitor] += 1
    try:
        table.listen(outbox)
        await outbox.follow(socket)
    finally:
        for task in tasks:
            task.cancel()
        table.forget(outbox)
        sockets[visitor] -= 1
        if not sockets[visitor]:
            del sockets[visitor]
