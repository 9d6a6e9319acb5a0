"""The sending side of a table's WebSocket."""

import asyncio
import time

from ludotheque.table.messages import Json
from ludotheque.web.replies import dumps
from ludotheque.web.wire import Wire

HEARTBEAT_SECONDS = 10
"""A browser cannot see protocol pings, so a quiet table sends a message by which its page knows that the line lives."""


class Outbox:
    """What a table knows of one client. Sending never waits, so that a slow one holds up nobody else."""

    def __init__(self, visitor: str, wire: Wire) -> None:
        self.visitor = visitor
        self.shown: int | None = None
        self._wire = wire
        self._unanswered = 0
        self._spoke = time.monotonic()
        self._beat()

    def send(self, message: Json) -> None:
        self._unanswered += 1
        self._spoke = time.monotonic()
        self._wire.send(dumps(message))
        if message["type"] == "gone":
            self._wire.close()

    def report(self, ply: int) -> bool:
        """Notes how far the client's screen has got. False if it tells more often than it is told anything."""
        self.shown = ply
        self._unanswered -= 1
        return self._unanswered >= 0

    def close(self) -> None:
        self._timer.cancel()

    def _beat(self) -> None:
        if time.monotonic() - self._spoke > HEARTBEAT_SECONDS - 0.01:
            self.send({"type": "heartbeat"})
        wait = self._spoke + HEARTBEAT_SECONDS - time.monotonic()
        self._timer = asyncio.get_running_loop().call_later(wait, self._beat)
