"""The WebSocket on which a table's moves come and go."""

import asyncio
import re
from collections import Counter
from collections.abc import Callable

from fastapi import APIRouter, WebSocket
from pydantic import ValidationError

from ludotheque.core.errors import Error
from ludotheque.table.errors import OverLimit
from ludotheque.table.messages import Json
from ludotheque.table.table import Table
from ludotheque.web.bodies import Batch
from ludotheque.web.context import at_table, manager_of
from ludotheque.web.outbox import Outbox
from ludotheque.web.replies import describe, dumps, misshapen, say
from ludotheque.web.wire import Wire, wire_of

_PLY = re.compile(r"[0-9]{1,9}")

router = APIRouter()


@router.websocket("/api/tables/{table_id}/live")
async def live(socket: WebSocket, table_id: str) -> None:
    """Sends a snapshot, then every change, and plays the moves that come."""
    await socket.accept()
    sockets: Counter[str] = socket.app.state.sockets
    limits, wire = manager_of(socket).limits, wire_of(socket)
    try:
        table, visitor = await at_table(socket, table_id)
        if sockets[visitor] >= limits.visitor_sockets or sockets.total() >= limits.sockets:
            raise OverLimit(say("refusal.sockets"))
    except Error as error:
        wire.send(dumps({"type": "refused", "error": describe(error)[1]}))
        return
    outbox = Outbox(visitor, wire)
    sockets[visitor] += 1
    try:
        table.listen(outbox)
        # In a task of its own, a move does not wake every middleware on its way.
        await asyncio.create_task(_follow(wire, table, outbox, socket.state.pay))
    finally:
        outbox.close()
        table.forget(outbox)
        sockets[visitor] -= 1
        if not sockets[visitor]:
            del sockets[visitor]


async def _follow(wire: Wire, table: Table, outbox: Outbox, pay: Callable[[int], None]) -> None:
    """Hears a client's moves and plies, until it leaves, says anything else, or says too much."""
    while text := await wire.receive():
        if text.startswith("{"):
            try:
                pay(1)
            except OverLimit as error:
                outbox.send(_refusal(None, error))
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
