"""The WebSocket route: a table's changes go out on it, and moves come in."""

import asyncio
import logging
import re
from collections import Counter

from fastapi import APIRouter, WebSocket, status
from pydantic import ValidationError

from ludotheque.core.errors import Error
from ludotheque.table.errors import OverLimit
from ludotheque.table.limits import MESSAGE_BYTES
from ludotheque.table.protocol import Message
from ludotheque.table.table import Table
from ludotheque.web.bodies import Batch
from ludotheque.web.context import at_table, manager_of
from ludotheque.web.outbox import Outbox
from ludotheque.web.replies import describe, misshapen, say

_PLY = re.compile(r"[0-9]{1,9}")

log = logging.getLogger(__name__)
router = APIRouter()


@router.websocket("/api/tables/{table_id}/live")
async def live(socket: WebSocket, table_id: str) -> None:
    """Sends a snapshot, then every change, and plays the moves that come."""
    await socket.accept()
    async with asyncio.TaskGroup() as tasks:
        outbox = Outbox(socket, tasks)
        receiver = tasks.create_task(_serve(socket, table_id, outbox))
        outbox.sender.add_done_callback(lambda _: receiver.cancel())


async def _serve(socket: WebSocket, table_id: str, outbox: Outbox) -> None:
    try:
        table, outbox.visitor = await at_table(socket, table_id, stay=True)
        await _subscribe(socket, table, outbox)
    except Error as error:
        outbox.send({"type": "refused", "error": describe(error)[1]})
        outbox.close()
    except Exception:
        log.exception("A WebSocket failed")
        outbox.close(status.WS_1011_INTERNAL_ERROR)


async def _subscribe(socket: WebSocket, table: Table, outbox: Outbox) -> None:
    """Keeps the client among the table's listeners, and counted against the limits, until its socket is to close."""
    sockets: Counter[str] = socket.app.state.sockets
    limits, visitor = manager_of(socket).limits, outbox.visitor
    if sockets[visitor] >= limits.visitor_sockets or sockets.total() >= limits.sockets:
        raise OverLimit(say("refusal.sockets"))
    sockets[visitor] += 1
    try:
        table.listen(outbox)
        outbox.close(await _receive(socket, table, outbox))
    finally:
        sockets[visitor] -= 1
        if not sockets[visitor]:
            del sockets[visitor]
        table.forget(outbox)


async def _receive(socket: WebSocket, table: Table, outbox: Outbox) -> int:
    """Reads moves and plies until the client leaves, sends anything else, or sends too much. Returns a closing code."""
    while (message := await socket.receive())["type"] == "websocket.receive":
        if (text := message.get("text")) is None:
            return status.WS_1003_UNSUPPORTED_DATA
        if len(text.encode()) > MESSAGE_BYTES:
            return status.WS_1009_MESSAGE_TOO_BIG
        if text.startswith("{"):
            try:
                socket.state.charge(1)
            except OverLimit as error:
                outbox.send(_refusal(None, error))
                break
            # A move that is being stored must also be applied, even if the socket is lost meanwhile.
            outbox.send(await asyncio.shield(_answer(table, outbox.visitor, text)))
        elif not (_PLY.fullmatch(text) and outbox.report(int(text))):
            break
    return status.WS_1000_NORMAL_CLOSURE


async def _answer(table: Table, visitor: str, text: str) -> Message:
    try:
        batch = Batch.model_validate_json(text)
        await table.play(visitor, batch.seat, batch.counter, batch.id, batch.moves)
        return {"type": "answer", "id": batch.id, "revision": table.revision}
    except ValidationError as error:
        fault = error.errors()[0]
        return _refusal(None, misshapen(fault) if fault["loc"] else Error(say("refusal.json")))
    except Error as error:
        return _refusal(batch.id, error)


def _refusal(move_id: str | None, error: Error) -> Message:
    return {"type": "answer", "id": move_id, "error": describe(error)[1]}
