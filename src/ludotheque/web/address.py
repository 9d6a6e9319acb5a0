"""Where the server can be reached: loopback, the home network, or a club's public address."""

import socket
import time
from collections.abc import Awaitable, Callable
from urllib.parse import urlsplit

from ludotheque.core.errors import Error
from ludotheque.core.sentences import quoted
from ludotheque.web import home_network
from ludotheque.web.replies import say

LOOPBACK_NAMES = frozenset({"localhost", "127.0.0.1", "::1"})
_FRESH_SECONDS = 5


def checked_public_url(url: str) -> str:
    try:
        parts = urlsplit(url.strip().lower())
        default_port = parts.port == {"http": 80, "https": 443}.get(parts.scheme)
    except ValueError:
        parts = None
    if not parts or parts.scheme not in ("http", "https") or not parts.hostname or parts.username or any(parts[3:]):
        raise Error(say("serve.public_url", value=quoted(url)))
    if parts.path.strip("/"):
        raise Error(say("serve.public_url", value=quoted(url)))
    return f"{parts.scheme}://{parts.netloc.rpartition(':')[0] if default_port else parts.netloc}"


class Address:
    """`widen` makes the server listen on every interface."""

    def __init__(self, port: int, public_url: str | None, widen: Callable[[], Awaitable[None]], *, lan: bool) -> None:
        self.port = port
        self.public_url = public_url
        self.lan = lan
        self._widen = widen
        self._home: tuple[float, list[str]] = (-_FRESH_SECONDS, [])

    async def open_to_home_network(self) -> None:
        if not self.lan:
            self.lan = True
            try:
                await self._widen()
            except Error:
                self.lan = False
                raise

    def for_guests(self) -> list[str]:
        """The addresses to put in an invitation: none while the server is on loopback only. It may block."""
        if self.public_url:
            return [self.public_url]
        return [f"http://{address}:{self.port}" for address in home_network.home_addresses()] if self.lan else []

    def answers_to(self, host: str) -> bool:
        """Whether a `Host` header names this server. Any other name may be a stranger's, pointed here."""
        try:
            name = urlsplit(f"//{host}").hostname
        except ValueError:
            return False
        if name in LOOPBACK_NAMES or (self.public_url and name == urlsplit(self.public_url).hostname):
            return True
        if not self.lan:
            return False
        machine = socket.gethostname().lower().partition(".")[0]
        return name in (machine, f"{machine}.local", *self._home_addresses())

    def _home_addresses(self) -> list[str]:
        """Read again now and then, since a laptop changes network."""
        if time.monotonic() - self._home[0] >= _FRESH_SECONDS:
            self._home = time.monotonic(), list(home_network.interfaces())
        return self._home[1]
