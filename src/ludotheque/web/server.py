"""Running the app under uvicorn: its data folder, its listening socket, and a clean stop."""

import asyncio
import errno
import gc
import logging
import os
import signal
import socket
import sys
from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any, ClassVar
from weakref import WeakSet

import uvicorn

from ludotheque.core.errors import Error
from ludotheque.runtime.system import allow_many_sockets, fast_event_loop
from ludotheque.table import database
from ludotheque.table.data_folder import sole_use
from ludotheque.table.limits import MESSAGE_BYTES, Limits
from ludotheque.table.manager import TableManager
from ludotheque.table.storage import Storage
from ludotheque.web.address import Address
from ludotheque.web.app import application
from ludotheque.web.replies import say

LOOPBACK, EVERYWHERE = "127.0.0.1", "0.0.0.0"
PING_SECONDS = 15
"""Each WebSocket is pinged so often, and closed if it takes as long again to answer."""
HEADER_BYTES = 256 * 1024
"""The longest header of a WebSocket request. A browser sends the cookies of every app on this host, on any port."""
WINDOWS_CONNECTIONS = 480
"""On Windows the event loop can watch 512 sockets, and fails beyond that."""


def serve(
    folder: Path,
    port: int,
    limits: Limits,
    public_url: str | None,
    own_bots: Sequence[str],
    *,
    lan: bool,
    ready: Callable[[Address], None],
) -> None:
    """Serves until SIGTERM or Ctrl-C. `ready` is called once the port is open."""
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
    # Uvicorn would log a traceback whenever a client sends a text that is not UTF-8.
    logging.getLogger("uvicorn.error").addFilter(lambda record: "Invalid UTF-8" not in str(record.msg))
    allow_many_sockets()
    os.environ.setdefault("WEBSOCKETS_MAX_LINE_LENGTH", str(HEADER_BYTES))
    # With 300 tables a full garbage collection stops the server for 0.1 to 0.2 s, by default several times a minute.
    gc.set_threshold(*gc.get_threshold()[:2], 1000)
    with (
        sole_use(folder),
        _listen(EVERYWHERE if lan else LOOPBACK, port) as listening,
        closing(Storage(database.connect(folder, migrate=True))) as storage,
        asyncio.Runner(loop_factory=fast_event_loop) as runner,
    ):
        runner.run(_run(TableManager(storage, limits, own_bots), listening, public_url, lan=lan, ready=ready))


async def _run(
    manager: TableManager,
    listening: socket.socket,
    public_url: str | None,
    *,
    lan: bool,
    ready: Callable[[Address], None],
) -> None:
    port = listening.getsockname()[1]
    address = Address(port, public_url, lambda: _listen_everywhere(server, port), lan=lan)
    config = uvicorn.Config(
        application(manager, address),
        lifespan="off",
        log_config=None,
        access_log=False,
        server_header=False,
        ws_max_size=MESSAGE_BYTES,
        ws_ping_interval=PING_SECONDS,
        ws_ping_timeout=PING_SECONDS,
        ws_per_message_deflate=False,  # Compression costs each connection more memory than its small messages do.
        timeout_keep_alive=60,
        timeout_graceful_shutdown=3,
    )
    server: uvicorn.Server = uvicorn.Server(config)
    # Uvicorn raises the signal again once it has stopped. The default handlers would skip closing workers and database.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, server.handle_exit)
    manager.start()
    asyncio.get_running_loop().call_soon(ready, address)
    try:
        await server.serve([listening])
    finally:
        await manager.close()


async def _listen_everywhere(server: uvicorn.Server, port: int) -> None:
    """Swaps the loopback socket for one on every interface. Open connections stay as they are."""
    for listener in server.servers:
        listener.close()
    try:
        await server.startup([_listen(EVERYWHERE, port)])
    except Error:
        await server.startup([_listen(LOOPBACK, port)])
        raise


def _listen(host: str, port: int) -> socket.socket:
    try:
        listening = socket.create_server((host, port), backlog=2048)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise Error(say("serve.busy", port=port)) from None
        raise Error(say("serve.port", port=port, cause=error.strerror or "")) from None
    # Accepted sockets inherit this. Without it, a small reply can wait 40 ms for the client's acknowledgement.
    listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return LimitedListener(fileno=listening.detach()) if sys.platform == "win32" else listening


class LimitedListener(socket.socket):
    """Listening socket that closes new connections while `WINDOWS_CONNECTIONS` are open."""

    accepted: ClassVar[WeakSet[socket.socket]] = WeakSet()

    def accept(self) -> tuple[socket.socket, Any]:
        connection, client = super().accept()
        if sum(other.fileno() >= 0 for other in self.accepted) >= WINDOWS_CONNECTIONS:
            connection.close()
            raise ConnectionAbortedError
        self.accepted.add(connection)
        return connection, client
