"""The routes by which people change seats."""

from fastapi import APIRouter, Request, Response

from ludotheque.table import seating
from ludotheque.web.bodies import Claim, ForSeat, SeatTransfer
from ludotheque.web.context import at_table, manager_of
from ludotheque.web.replies import Revision, reply

router = APIRouter(prefix="/api", tags=["joining"])


@router.post("/tables/{table_id}/claim", response_model=Revision)
async def claim(request: Request, table_id: str, body: Claim) -> Response:
    """Takes an open seat, takes one's own back, or renames it."""
    table, visitor = await at_table(request, table_id, stay=True)
    player = await manager_of(request).own_player(visitor, body.player)
    await table.claim(visitor, body.seat, body.name, player)
    return reply({"revision": table.revision})


@router.post("/tables/{table_id}/give", response_model=Revision)
async def give(request: Request, table_id: str, body: SeatTransfer) -> Response:
    """Gives a seat to a bot, or opens it to a guest: one's own seat, or as host any whose holder is away."""
    table, visitor = await at_table(request, table_id)
    who = manager_of(request).offered(body.who)
    if who in ("guest", "person"):
        table.require_no_room()
    await table.amend(lambda info: seating.give(info, visitor, body.seat, who, table.present, table.progress))
    return reply({"revision": table.revision})


@router.post("/tables/{table_id}/host", response_model=Revision)
async def make_host(request: Request, table_id: str, body: ForSeat) -> Response:
    """Passes the host's rights to whoever holds a seat."""
    table, visitor = await at_table(request, table_id)
    table.require_no_room()
    await table.amend(lambda info: seating.make_host(info, visitor, body.seat))
    return reply({"revision": table.revision})
