"""One WebSocket connection: the protocol of `websockets`, joined to a socket that uvicorn hands over.

The handshake goes through the app like any request. Messages then skip it: through ASGI, each would cost a queue, a
task's turn and every middleware.
"""

import asyncio
import logging
from collections import deque
from typing import Any, cast
from urllib.parse import unquote

import uvicorn
from starlette.requests import HTTPConnection
from starlette.types import Message
from uvicorn.server import ServerState
from websockets.frames import DATA_OPCODES, CloseCode, Frame, Opcode
from websockets.http11 import Request, Response
from websockets.protocol import OPEN
from websockets.server import ServerProtocol

from ludotheque.table.limits import MESSAGE_BYTES

BACKLOG_BYTES = 8_000_000
"""A client that falls so far behind is dropped. It gets a fresh snapshot when it comes back."""
PING_SECONDS = 15
"""A client that is silent for so long is pinged, and taken to be gone if it stays silent for as long again."""
CLOSING_SECONDS = 5
CHATTER_FRAMES = 1000
"""The most frames, between two pings, that bring the table no message: pings, fragments, and texts still unread."""
_UNREAD = 8
_SLICE_BYTES = 4096
log = logging.getLogger(__name__)


def wire_of(connection: HTTPConnection) -> "Wire":
    wire: Wire = connection.scope["extensions"]["ludotheque.wire"]
    return wire


class Wire(asyncio.Protocol):
    """It offers no compression, which would cost each connection about 300 KB, for messages of a few."""

    def __init__(self, config: uvicorn.Config, server_state: ServerState, **_: object) -> None:
        self._app = config.loaded_app
        self._server: Any = server_state
        self._loop = asyncio.get_running_loop()
        self._protocol = ServerProtocol(max_size=MESSAGE_BYTES)
        self._text = bytearray()
        self._unread: deque[str] = deque()
        self._reader: asyncio.Future[None] | None = None
        self._silences = self._chatter = 0
        self._flushing = self._paused = self._ended = False

    def send(self, text: bytes) -> None:
        """Never waits. What is sent in one turn of the loop leaves in one write."""
        if self._protocol.state is OPEN:
            self._protocol.send_text(text)
            if not self._flushing:
                self._flushing = True
                self._loop.call_soon(self._flush)

    async def receive(self) -> str | None:
        """The next text, or `None` once the connection ends."""
        while not self._unread and not self._ended:
            self._pause(False)
            self._reader = self._loop.create_future()
            await self._reader
        self._chatter -= 1
        return self._unread.popleft() if self._unread else None

    def close(self, code: CloseCode = CloseCode.NORMAL_CLOSURE) -> None:
        """Takes leave, after all that was sent. The socket reads on, since closing it unread could lose the end."""
        if self._protocol.state is OPEN:
            self._protocol.send_close(code)
        self._unread.clear()
        self._end()
        self._flush()

    def shutdown(self) -> None:
        """Called by uvicorn as the server stops."""
        self._drop(CloseCode.SERVICE_RESTART)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._server.connections.add(self)
        self._timer = self._loop.call_later(PING_SECONDS, self._ping)

    def connection_lost(self, error: Exception | None) -> None:
        self._server.connections.discard(self)
        self._end()
        self._timer.cancel()

    def data_received(self, data: bytes) -> None:
        self._silences = 0
        for start in range(0, len(data), _SLICE_BYTES):
            self._protocol.receive_data(data[start : start + _SLICE_BYTES])
            for event in self._protocol.events_received():
                self._chatter += 1
                if isinstance(event, Request):
                    task = self._loop.create_task(self._serve(event))
                    self._server.tasks.add(task)
                    task.add_done_callback(self._server.tasks.discard)
                elif isinstance(event, Frame) and event.opcode in DATA_OPCODES and not self._ended:
                    self._gather(event)
            if self._chatter > CHATTER_FRAMES:
                self._drop(CloseCode.POLICY_VIOLATION)
                return
        self._flush()

    def _gather(self, frame: Frame) -> None:
        if frame.opcode is Opcode.BINARY:
            self.close(CloseCode.UNSUPPORTED_DATA)
            return
        self._text += frame.data
        if frame.fin:
            try:
                self._unread.append(self._text.decode())
            except UnicodeDecodeError:
                self.close(CloseCode.INVALID_DATA)
            self._text.clear()
            self._pause(len(self._unread) > _UNREAD)
            self._wake()

    async def _serve(self, request: Request) -> None:
        """Lets the app accept or refuse a handshake that is well formed."""
        response = self._protocol.accept(request)

        async def connect() -> Message:
            return {"type": "websocket.connect"}

        async def decide(message: Message) -> None:
            self._respond(response if message["type"] == "websocket.accept" else self._protocol.reject(403, ""))

        try:
            if response.status_code == 101:
                await self._app(self._scope(request), connect, decide)
            else:
                self._respond(response)
        except Exception:
            log.exception("A WebSocket failed")
            self.close(CloseCode.INTERNAL_ERROR)
        finally:
            self.close()

    def _respond(self, response: Response) -> None:
        if not self._ended:
            self._protocol.send_response(response)
            self._flush()

    def _scope(self, request: Request) -> dict[str, Any]:
        path, _, query = request.path.partition("?")
        headers = request.headers.raw_items()
        return {
            "type": "websocket",
            "scheme": "ws",
            "client": self._transport.get_extra_info("peername"),
            "path": unquote(path),
            "query_string": query.encode(),
            "headers": [(name.lower().encode(), value.encode("latin-1", "replace")) for name, value in headers],
            "extensions": {"ludotheque.wire": self},
        }

    def _flush(self) -> None:
        self._flushing = False
        if (chunks := self._protocol.data_to_send()) and not self._transport.is_closing():
            self._transport.write(b"".join(chunks))
            if self._transport.get_write_buffer_size() > BACKLOG_BYTES:
                self._transport.abort()
            elif not chunks[-1]:
                self._transport.close()
                self._end()

    def _ping(self) -> None:
        if self._silences > 1 or self._protocol.state is not OPEN:
            self._transport.abort()
            return
        self._timer = self._loop.call_later(PING_SECONDS, self._ping)
        if self._silences:
            self._protocol.send_ping(b"")
            self._flush()
        self._silences += 1
        self._chatter = len(self._unread)

    def _drop(self, code: CloseCode) -> None:
        self.close(code)
        self._transport.abort()

    def _pause(self, paused: bool) -> None:
        if paused != self._paused and not self._transport.is_closing():
            self._paused = paused
            (self._transport.pause_reading if paused else self._transport.resume_reading)()

    def _end(self) -> None:
        if not self._ended:
            self._ended = True
            self._timer.cancel()
            self._timer = self._loop.call_later(CLOSING_SECONDS, self._transport.abort)
            self._pause(False)
            self._wake()

    def _wake(self) -> None:
        if self._reader and not self._reader.done():
            self._reader.set_result(None)
