"""One seat's WebSocket in the load test."""

import time
from typing import Any

import orjson
from websockets.asyncio.client import ClientConnection

from ludotheque.bench.client import Refused


class LoadClient:
    """Decodes a table's messages, and keeps the latest frame."""

    def __init__(self, socket: ClientConnection) -> None:
        self.socket = socket
        self.frame: dict[str, Any] = {"ply": -1}

    async def reach(self, ply: int) -> float:
        """Reads up to a ply's frame, and returns the time then. A refusal or a lost connection raises."""
        while self.frame["ply"] < ply:
            message = orjson.loads(await self.socket.recv(decode=False))
            if "error" in message:
                raise Refused(message["error"])
            if frames := [message["frame"]] if message["type"] == "snapshot" else message.get("frames"):
                self.frame = frames[-1]
        return time.perf_counter()
