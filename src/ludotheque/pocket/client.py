"""Calling an ASGI app in this process, over HTTP or a WebSocket, as the device's one visitor."""

import asyncio
import logging
from collections.abc import Callable
from typing import Any, NamedTuple
from urllib.parse import unquote

from starlette.types import ASGIApp, Message

_TOKEN = "pocket".ljust(43, "-")
"""Its hash is stored with every table and player, so it never changes. It is no secret, since no request leaves."""
log = logging.getLogger(__name__)


class Answer(NamedTuple):
    status: int
    headers: dict[str, str]
    body: bytes


async def request(app: ASGIApp, method: str, path: str, body: bytes = b"") -> Answer:
    """`path` may have a query. If the app fails, the status is 500."""
    scope = {**_scope("http", path), "method": method}
    scope["headers"] += [(b"content-type", b"application/json"), (b"content-length", b"%d" % len(body))]
    incoming, sent = asyncio.Queue[Message](), list[Message]()
    incoming.put_nowait({"type": "http.request", "body": body})

    async def send(message: Message) -> None:
        sent.append(message)

    try:
        await app(scope, incoming.get, send)
    except Exception:
        log.exception("A request failed")
        return Answer(500, {"content-type": "text/plain"}, b"Internal Server Error")
    start, *parts = sent
    headers = {name.decode("latin-1"): value.decode("latin-1") for name, value in start["headers"]}
    return Answer(start["status"], headers, b"".join(part.get("body", b"") for part in parts))


class Socket:
    """A WebSocket to the app. `on_text` hears what the app sends, and `task` ends when either side has closed."""

    def __init__(self, app: ASGIApp, path: str, on_text: Callable[[str], object]) -> None:
        self._on_text = on_text
        self._incoming = asyncio.Queue[Message]()
        self._incoming.put_nowait({"type": "websocket.connect"})
        self.task = asyncio.ensure_future(app(_scope("websocket", path), self._incoming.get, self._from_app))

    def send(self, text: str) -> None:
        self._incoming.put_nowait({"type": "websocket.receive", "text": text})

    def close(self) -> None:
        self._incoming.put_nowait({"type": "websocket.disconnect", "code": 1000})

    async def _from_app(self, message: Message) -> None:
        if message["type"] == "websocket.send":
            self._on_text(message["text"])
        elif message["type"] == "websocket.close":
            self.close()


def _scope(kind: str, address: str) -> dict[str, Any]:
    path, _, query = address.partition("?")
    return {
        "type": kind,
        "asgi": {"version": "3.0"},
        "path": unquote(path),
        "query_string": query.encode(),
        "headers": [(b"host", b"localhost"), (b"authorization", f"Bearer {_TOKEN}".encode())],
    }
