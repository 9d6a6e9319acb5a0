"""The routes that open, list, read and delete tables."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from pydantic import create_model

from ludotheque.files.records import encode
from ludotheque.table import archive, game_list
from ludotheque.table.errors import Conflict, say
from ludotheque.table.protocol import Frames, Json, ListedTable, ListEntry, Snapshot
from ludotheque.table.table import Table
from ludotheque.web.bodies import NewTable
from ludotheque.web.context import at_table, manager_of
from ludotheque.web.replies import Empty, TableId, reply
from ludotheque.web.visitors import visitor_of

router = APIRouter(prefix="/api", tags=["tables"])
Start = Annotated[int, Query(ge=0, le=10**9)]


@router.get("/tables", response_model=create_model("TableList", tables=list[ListedTable | ListEntry]))
async def list_tables(
    request: Request,
    game: Annotated[str | None, Query(max_length=200)] = None,
    finished: bool | None = None,
    player: Annotated[str | None, Query(max_length=200)] = None,
    start: Start = 0,
    count: Annotated[int, Query(ge=1, le=200)] = 50,
) -> Response:
    """The visitor's own tables, the latest first."""
    tables = await manager_of(request).listing(visitor_of(request), game, finished, start, count, player)
    return reply({"tables": tables})


@router.post("/tables", status_code=201, response_model=TableId)
async def create_table(request: Request, body: NewTable) -> Response:
    """A new table, whose host is the visitor."""
    visitor, seats = visitor_of(request), [(seat.who, seat.name) for seat in body.seats]
    game = await asyncio.to_thread(game_list.game_for_table, body.game, {"players": len(seats), **body.options})
    manager = manager_of(request)
    players = [await manager.own_player(visitor, seat.player) for seat in body.seats]
    table = await manager.create(
        visitor,
        game,
        seats,
        open_hands=body.open_hands,
        aids=body.aids,
        winning_seat=body.winning_seat,
        players=players,
        manners=body.manners.value(),
    )
    return reply({"id": table.id}, 201)


@router.post("/records", status_code=201, response_model=TableId)
async def load_record(request: Request) -> Response:
    """A new table from the record file that is the request's body."""
    table = await manager_of(request).load_record(visitor_of(request), await request.body())
    return reply({"id": table.id}, 201)


@router.get("/tables/{table_id}", response_model=Snapshot)
async def read_table(request: Request, table_id: str) -> Response:
    """The same snapshot that opens the WebSocket."""
    table, visitor = await at_table(request, table_id)
    return reply(table.snapshot(visitor))


@router.delete("/tables/{table_id}", response_model=Empty)
async def delete_table(request: Request, table_id: str) -> Response:
    """Leaves the table, which is erased once nobody keeps it."""
    await manager_of(request).delete(table_id, visitor_of(request))
    return reply({})


@router.get("/tables/{table_id}/frames", response_model=Frames)
async def read_frames(
    request: Request, table_id: str, start: Start = 0, count: Annotated[int, Query(ge=1, le=100)] = 100
) -> Response:
    """A finished game, move by move. Frame 0 is the start."""
    table, visitor = await _finished(request, table_id)
    return reply(Frames(frames=await asyncio.to_thread(table.past_frames, visitor, start, count)))


@router.get("/tables/{table_id}/record", response_model=Json)
async def download_record(request: Request, table_id: str) -> Response:
    """A finished game's record. It holds the seed, and so every secret."""
    table, _ = await _finished(request, table_id)
    name = f"{table.history.opening.game}-{table.id[:8]}.json"
    headers = {"content-disposition": f'attachment; filename="{name}"', "cache-control": "no-store"}
    return Response(encode(archive.record_of(table.history.state, table.info)), 200, headers, "application/json")


async def _finished(request: Request, table_id: str) -> tuple[Table, str]:
    table, visitor = await at_table(request, table_id)
    if not table.finished:
        raise Conflict(say("unfinished"))
    return table, visitor
