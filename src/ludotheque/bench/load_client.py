"""A page at a table, light enough that a thousand of them leave the machine to the server."""

import asyncio
import time
from typing import Any, Self, cast

import orjson
from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.uri import parse_uri

from ludotheque.bench.client import Client, Refused


class LoadClient(asyncio.Protocol):
    """Follows a table and plays over a WebSocket. It reads every message, and notes when the latest frame came."""

    def __init__(self, client: Client, table_id: str) -> None:
        self.frame: dict[str, Any] = {"ply": -1}
        self.arrival = 0.0
        self._protocol = ClientProtocol(parse_uri(client.live_url(table_id)))
        handshake = self._protocol.connect()
        handshake.headers.update(client.credentials)
        self._protocol.send_request(handshake)
        self._fault: Exception | None = None
        self._change: asyncio.Future[None] | None = None

    @classmethod
    async def open(cls, client: Client, table_id: str) -> Self:
        loop = asyncio.get_running_loop()
        return (await loop.create_connection(lambda: cls(client, table_id), "127.0.0.1", client.port))[1]

    def send(self, message: object) -> None:
        self._protocol.send_text(orjson.dumps(message))
        self._flush()

    async def reach(self, ply: int) -> None:
        """Waits for a frame. A refusal or a lost connection raises."""
        while self.frame["ply"] < ply:
            if self._fault:
                raise self._fault
            self._change = asyncio.get_running_loop().create_future()
            await self._change

    def close(self) -> None:
        if not self._transport.is_closing():
            self._protocol.send_close()
            self._flush()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._flush()

    def connection_lost(self, error: Exception | None) -> None:
        self._fault = self._fault or ConnectionError("the server closed a WebSocket")
        self._wake()

    def data_received(self, data: bytes) -> None:
        arrival = time.perf_counter()
        self._protocol.receive_data(data)
        for event in self._protocol.events_received():
            if isinstance(event, Frame) and event.opcode is Opcode.TEXT:
                message = orjson.loads(event.data)
                if frames := [message["frame"]] if message["type"] == "snapshot" else message.get("frames"):
                    self.frame, self.arrival = frames[-1], arrival
                    self._wake()
                elif "error" in message:
                    self._fault = Refused(message["error"])
                    self._wake()
        self._flush()

    def _flush(self) -> None:
        if data := b"".join(self._protocol.data_to_send()):
            self._transport.write(data)

    def _wake(self) -> None:
        if self._change and not self._change.done():
            self._change.set_result(None)
