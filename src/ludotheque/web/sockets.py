"""What the WebSockets of tables and of rooms share: their life, their refusals, and the limits on their number."""

import asyncio
import logging
from collections import Counter
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager

from fastapi import WebSocket, status

from ludotheque.core.errors import Error
from ludotheque.table.errors import OverLimit
from ludotheque.web.context import manager_of
from ludotheque.web.outbox import Outbox
from ludotheque.web.replies import describe, say

log = logging.getLogger(__name__)


async def serve(socket: WebSocket, work: Callable[[Outbox], Awaitable[int]]) -> None:
    """Runs `work`, which returns a closing code, until it ends or the client is lost."""

    async def guarded(outbox: Outbox) -> None:
        try:
            outbox.close(await work(outbox))
        except Error as error:
            outbox.send({"type": "refused", "error": describe(error)[1]})
            outbox.close()
        except Exception:
            log.exception("A WebSocket failed")
            outbox.close(status.WS_1011_INTERNAL_ERROR)

    await socket.accept()
    async with asyncio.TaskGroup() as tasks:
        outbox = Outbox(socket, tasks)
        receiver = tasks.create_task(guarded(outbox))
        outbox.sender.add_done_callback(lambda _: receiver.cancel())


@contextmanager
def counted(socket: WebSocket, visitor: str) -> Iterator[None]:
    sockets: Counter[str] = socket.app.state.sockets
    limits = manager_of(socket).limits
    if sockets[visitor] >= limits.visitor_sockets or sockets.total() >= limits.sockets:
        raise OverLimit(say("refusal.sockets"))
    sockets[visitor] += 1
    try:
        yield
    finally:
        sockets[visitor] -= 1
        if not sockets[visitor]:
            del sockets[visitor]
