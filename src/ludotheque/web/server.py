"""Running the server: its data folder, its socket, and a clean stop."""

import asyncio
import errno
import gc
import itertools
import logging
import signal
import socket
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

import uvicorn

from ludotheque.core.errors import Error
from ludotheque.runtime.system import allow_many_sockets, quick_loop
from ludotheque.table import database
from ludotheque.table.limits import Limits
from ludotheque.table.manager import TableManager
from ludotheque.table.storage import Storage
from ludotheque.web.address import Address
from ludotheque.web.app import application
from ludotheque.web.replies import say
from ludotheque.web.wire import Wire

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
    allow_many_sockets()
    with (
        database.sole_use(folder),
        _bound(EVERYWHERE if lan else LOOPBACK, port) as listening,
        closing(Storage(database.connect(folder, migrate=True))) as storage,
        asyncio.Runner(loop_factory=quick_loop) as runner,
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
    address = Address(port, public_url, lambda: server.listen_everywhere(port), lan=lan)
    config = uvicorn.Config(
        application(manager, address),
        lifespan="off",
        log_config=None,
        access_log=False,
        server_header=False,
        ws=Wire,
        timeout_keep_alive=60,
        timeout_graceful_shutdown=3,
    )
    server: _Server = _Server(config)
    manager.start()
    collector = asyncio.create_task(_collect_little_and_often())
    # While a thread replays a long record, the loop would otherwise wait 5 ms for the interpreter after each write.
    sys.setswitchinterval(0.001)
    asyncio.get_running_loop().call_soon(ready, address)
    try:
        await server.serve([listening])
    finally:
        collector.cancel()
        await manager.close()


async def _collect_little_and_often() -> None:
    """Python collects when objects have grown in number, which a busy server that frees as it goes delays for seconds.

    The pause is then 30 to 100 ms. On a timer it is a few, with a full collection every ten minutes.
    """
    gc.freeze()
    gc.disable()
    for tick in itertools.count(1):
        await asyncio.sleep(0.1)
        gc.collect(1 if tick % 6000 else 2)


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
