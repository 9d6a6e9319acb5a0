"""ASGI middleware that checks each request's host, origin, rate and size, and adds the security headers."""

import asyncio
import re
import time
from functools import partial
from typing import Protocol

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ludotheque.core.errors import Error
from ludotheque.core.sentences import quoted
from ludotheque.table.errors import Forbidden, OverLimit
from ludotheque.table.limits import Limits
from ludotheque.web.replies import TooLarge, refusal, say
from ludotheque.web.visitors import token_of

BURST_SECONDS = 3
BODY_SECONDS, LARGE_BODY_SECONDS = 30, 600
LARGE_BODIES = 2
"""So many uploads past `body_bytes` may be in memory at once."""
_MOST_CLIENTS = 20_000
_COSTS = {
    "tables": 10,
    "rooms": 5,
    "tournament": 5,
    "entrants": 5,
    "standings.xlsx": 50,
    "mistakes": 5,
    "invitation": 10,
    "hint": 10,
    "frames": 10,
    "takeback": 5,
    "rematch": 10,
    "records": 50,
    "import": 50,
    "collection": 100,
    "progress": 2,
    "live": 5,
    "position": 2,
    "study": 5,
    "chances": 10,
    "lines": 20,
    "lesson": 20,
    "moments": 50,
    "verdict": 5,
    "puzzles.pdf": 10,
    "rules.pdf": 10,
    "cards.pdf": 50,
    "forms": 10,
    "check": 20,
    "upload": 20,
    "illustrate": 20,
    "export": 10,
    "shrink": 3,
}
"""How many requests a costly one counts for, by the last part of its path."""
_CONTENT_SECURITY_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; font-src 'self'; "
    "manifest-src 'self'; connect-src 'self' ws://{host} wss://{host}; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)


class Hosts(Protocol):
    """The names by which the app may be asked."""

    public_url: str | None

    def answers_to(self, host: str) -> bool: ...


class RateLimiter:
    """A token bucket for each client."""

    def __init__(self, rate: float, burst_seconds: float = BURST_SECONDS) -> None:
        self._rate = rate
        self._burst_seconds = burst_seconds
        self._full_at: dict[str, float] = {}

    def take(self, client: str, cost: int) -> None:
        now = time.monotonic()
        full_at = max(self._full_at.get(client, now), now)
        if full_at - now > self._burst_seconds:
            raise OverLimit(say("refusal.rate").showing("shell/wait"))
        if len(self._full_at) >= _MOST_CLIENTS:
            owing = [(key, moment) for key, moment in self._full_at.items() if moment > now]
            self._full_at = dict(owing[-_MOST_CLIENTS // 2 :])
        self._full_at[client] = full_at + cost / self._rate


def _is_upload(connection: HTTPConnection) -> bool:
    return re.fullmatch("/api/(games/[^/]+/components/[^/]+/upload|collection)", connection.scope["path"]) is not None


class Guard:
    def __init__(self, app: ASGIApp, address: Hosts, limits: Limits) -> None:
        self._app = app
        self._address = address
        self._body_bytes, self._file_bytes = limits.body_bytes, limits.file_bytes
        self._large_bodies = 0
        self._by_visitor = RateLimiter(limits.visitor_rate)
        self._by_address = RateLimiter(limits.address_rate)
        # Tokens are free, so guesses are counted by address. The last of a minute's tries is the one that overdraws.
        self._codes = RateLimiter(limits.code_rate / 60, 60 - 60 / limits.code_rate)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        connection = HTTPConnection(scope)
        large = _is_upload(connection) and int(connection.headers.get("content-length", 0)) > self._body_bytes
        self._large_bodies += large
        try:
            await self._serve(connection, receive, send, large=large)
        finally:
            self._large_bodies -= large

    async def _serve(self, connection: HTTPConnection, receive: Receive, send: Send, *, large: bool) -> None:
        scope = connection.scope
        try:
            host = self._admit(connection)
            if scope["type"] == "http" and scope["method"] not in ("GET", "HEAD"):
                receive = await self._whole_body(connection, receive, large=large)
        except Error as error:
            if scope["type"] == "http":
                await refusal(error)(scope, receive, send)
            else:
                await send({"type": "websocket.close"})
            return

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [
                    *message["headers"],
                    (b"content-security-policy", _CONTENT_SECURITY_POLICY.format(host=host).encode()),
                    (b"x-content-type-options", b"nosniff"),
                    (b"referrer-policy", b"same-origin"),
                ]
            await send(message)

        await self._app(scope, receive, send_with_headers)

    def _admit(self, connection: HTTPConnection) -> str:
        host, origin = connection.headers.get("host", "").lower(), connection.headers.get("origin")
        if host.strip("abcdefghijklmnopqrstuvwxyz0123456789.:-_[]") or not self._address.answers_to(host):
            raise Forbidden(say("refusal.host", value=quoted(host)))
        if origin is not None and origin not in (f"http://{host}", f"https://{host}", self._address.public_url):
            raise Forbidden(say("refusal.origin", value=quoted(origin)))
        path = connection.scope["path"]
        listing = path == "/api/tables" and connection.scope.get("method") == "GET"
        cost = 2 if listing else _COSTS.get(path.rpartition("/")[2], 1)
        token = token_of(connection) if path.startswith("/api/") else None
        address = connection.client.host if connection.client else ""
        connection.state.charge = partial(self._charge, token, address)
        connection.state.charge_code = partial(self._codes.take, address, 1)
        connection.state.charge(cost)
        return host

    def _charge(self, token: str | None, address: str, cost: int) -> None:
        """Counts a request against both rate limits. A WebSocket also calls it, for each move."""
        # A visitor who is refused spends nothing of what the others at the same address share.
        if token:
            self._by_visitor.take(token, cost)
        self._by_address.take(address, cost)

    async def _whole_body(self, connection: HTTPConnection, receive: Receive, *, large: bool) -> Receive:
        # A file comes in base 64, beside its pictures.
        most = self._body_bytes + large * self._file_bytes * 4 // 3
        too_large = TooLarge(say("refusal.size", most=most))
        if int(connection.headers.get("content-length", 0)) > most:
            raise too_large
        if large and self._large_bodies > LARGE_BODIES:
            raise OverLimit(say("refusal.uploads").showing("shell/wait"))
        body, more = bytearray(), True
        try:
            async with asyncio.timeout(LARGE_BODY_SECONDS if large else BODY_SECONDS):
                while more:
                    message = await receive()
                    if message["type"] != "http.request":
                        raise TimeoutError
                    body += message.get("body", b"")
                    more = message.get("more_body", False)
                    if len(body) > most:
                        raise too_large
        except TimeoutError:
            raise Error(say("refusal.slow")) from None
        unread: list[Message] = [{"type": "http.request", "body": bytes(body)}]

        async def replay() -> Message:
            return unread.pop() if unread else await receive()

        return replay
