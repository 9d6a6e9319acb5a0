"""The WebSocket on which a table's moves come and go."""

import asyncio
import re
from collections import Counter
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import ValidationError

from ludotheque.core.errors import Error
from ludotheque.table.refusals import OverLimit
from ludotheque.table.reports import Json
from ludotheque.table.table import Table
from ludotheque.web.bodies import Batch
from ludotheque.web.context import at_table, hall_of
from ludotheque.web.outbox import Outbox
from ludotheque.web.replies import describe, dumps, misshapen, say

_PLY = re.compile(r"[0-9]{1,9}")

router = APIRouter()


@router.websocket("/api/tables/{table_id}/live")
async def live(socket: WebSocket, table_id: str) -> None:
    """Sends a snapshot, then every change, and plays the moves that come."""
    await socket.accept()
    sockets: Counter[str] = socket.app.state.sockets
    limits = hall_of(socket).limits
    try:
        table, visitor = await at_table(socket, table_id)
        if sockets[visitor] >= limits.visitor_sockets or sockets.total() >= limits.sockets:
            raise OverLimit(say("refusal.sockets"))
    except Error as error:
        await _part(socket, {"type": "refused", "error": describe(error)[1]})
        return
    outbox = Outbox(visitor)
    tasks = asyncio.create_task(outbox.deliver(socket)), asyncio.create_task(outbox.beat())
    sockets[visitor] += 1
    try:
        table.listen(outbox)
        await _follow(socket, table, outbox)
    finally:
        for task in tasks:
            task.cancel()
        table.forget(outbox)
        sockets[visitor] -= 1
        if not sockets[visitor]:
            del sockets[visitor]


async def _follow(socket: WebSocket, table: Table, outbox: Outbox) -> None:
    """Hears a client's moves and plies, until it leaves, says anything else, or says too much."""
    pay = socket.state.pay
    while text := (await socket.receive()).get("text"):
        if text.startswith("{"):
            try:
                pay(1)
            except OverLimit as error:
                await _part(socket, _refusal(None, error))
                return
            outbox.send(await _answer(table, outbox.visitor, text))
        elif not (_PLY.fullmatch(text) and outbox.report(int(text))):
            return


async def _answer(table: Table, visitor: str, text: str) -> Json:
    try:
        batch = Batch.model_validate_json(text)
        await table.play(visitor, batch.seat, batch.counter, batch.id, batch.moves)
        return {"type": "answer", "id": batch.id, "revision": table.revision}
    except ValidationError as error:
        fault = error.errors()[0]
        refusal = _refusal(None, misshapen(fault) if fault["loc"] else Error(say("refusal.json")))
    except Error as error:
        refusal = _refusal(batch.id, error)
    # A refusal waits for no disk, so a row of them would otherwise keep the other tables waiting.
    await asyncio.sleep(0)
    return refusal


def _refusal(move_id: str | None, error: Error) -> Json:
    return {"type": "answer", "id": move_id, "error": describe(error)[1]}


async def _part(socket: WebSocket, last_word: Json) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):
        await socket.send_text(dumps(last_word))
        await socket.close()
