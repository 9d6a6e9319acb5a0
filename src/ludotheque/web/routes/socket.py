"""The WebSocket route: a table's changes go out on it, and moves come in."""

import asyncio
import re

from fastapi import APIRouter, WebSocket, status
from pydantic import ValidationError

from ludotheque.core.errors import Error
from ludotheque.table.errors import OverLimit
from ludotheque.table.limits import MESSAGE_BYTES
from ludotheque.table.protocol import Message
from ludotheque.table.table import Table
from ludotheque.web import sockets
from ludotheque.web.bodies import Batch
from ludotheque.web.context import at_table
from ludotheque.web.outbox import Outbox
from ludotheque.web.replies import describe, misshapen, say

_PLY = re.compile(r"[0-9]{1,9}")

router = APIRouter()


@router.websocket("/api/tables/{table_id}/live")
async def live(socket: WebSocket, table_id: str) -> None:
    """Sends a snapshot, then every change, and plays the moves that come."""

    async def listen(outbox: Outbox) -> int:
        table, outbox.visitor = await at_table(socket, table_id, stay=True)
        with sockets.counted(socket, outbox.visitor):
            try:
                table.listen(outbox)
                return await _receive(socket, table, outbox)
            finally:
                table.forget(outbox)

    await sockets.serve(socket, listen)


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
