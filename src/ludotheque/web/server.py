"""Running the server: its data folder, its socket, and a clean stop."""

import asyncio
import errno
import gc
import logging
import signal
import socket
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import uvicorn

from ludotheque.core.errors import Error
from ludotheque.core.system import allow_many_sockets
from ludotheque.table import database
from ludotheque.table.hall import Hall
from ludotheque.table.limits import Limits
from ludotheque.table.storage import Storage
from ludotheque.web.address import Address
from ludotheque.web.app import application
from ludotheque.web.replies import say

LOOPBACK, EVERYWHERE = "127.0.0.1", "0.0.0.0"


class _Server(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """Uvicorn raises the signal again once it has stopped, which would skip closing workers and database."""
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, self.handle_exit)
        yield

    async def listen_everywhere(self, port: int) -> None:
        """Swaps the loopback socket for one on every interface. Open connections stay as they are."""
        for listener in self.servers:
            listener.close()
        try:
            await self.startup([_bound(EVERYWHERE, port)])
        except Error:
            await self.startup([_bound(LOOPBACK, port)])
            raise


def serve(
    folder: Path, port: int, limits: Limits, public_url: str | None, *, lan: bool, ready: Callable[[Address], None]
) -> None:
    """Serves until SIGTERM or Ctrl-C. `ready` is called once the port is open."""
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
    allow_many_sockets()
    with (
        database.sole_use(folder),
        _bound(EVERYWHERE if lan else LOOPBACK, port) as listening,
        closing(Storage(database.connect(folder, migrate=True))) as storage,
    ):
        asyncio.run(_run(Hall(storage, limits), listening, public_url, lan=lan, ready=ready))


async def _run(
    hall: Hall, listening: socket.socket, public_url: str | None, *, lan: bool, ready: Callable[[Address], None]
) -> None:
    port = listening.getsockname()[1]
    address = Address(port, public_url, lambda: server.listen_everywhere(port), lan=lan)
    config = uvicorn.Config(
        application(hall, address),
        lifespan="off",
        log_config=None,
        access_log=False,
        server_header=False,
        ws="websockets-sansio",
        ws_max_size=1024,
        # Compression costs each connection about 300 KB, for messages of a few.
        ws_per_message_deflate=False,
        timeout_keep_alive=60,
        timeout_graceful_shutdown=3,
    )
    server: _Server = _Server(config)
    hall.start()
    # What is loaded by now stays for good. Sparing the collector from it keeps its pauses short.
    gc.freeze()
    asyncio.get_running_loop().call_soon(ready, address)
    try:
        await server.serve([listening])
    finally:
        await hall.close()


def _bound(host: str, port: int) -> socket.socket:
    try:
        listening = socket.create_server((host, port), backlog=2048)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise Error(say("serve.busy", port=port)) from None
        raise Error(say("serve.port", port=port, cause=error.strerror or "")) from None
    # Accepted sockets inherit this. Without it, a small reply can wait 40 ms for the client's acknowledgement.
    listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listening
