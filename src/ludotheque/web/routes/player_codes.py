"""The routes that bring a player to another device of the same server."""

from fastapi import APIRouter, Request, Response
from pydantic import create_model

from ludotheque.table.limits import CODE_MINUTES
from ludotheque.table.protocol import Player
from ludotheque.web.bodies import Code
from ludotheque.web.context import manager_of
from ludotheque.web.replies import reply
from ludotheque.web.visitors import visitor_of

router = APIRouter(prefix="/api/players", tags=["players"])


@router.post("/join", response_model=Player)
async def join_player(request: Request, body: Code) -> Response:
    """Uses a player's code, after which both devices have that player."""
    visitor = visitor_of(request)
    request.state.charge_code()
    return reply(await manager_of(request).join_player(visitor, body.code))


@router.post("/{player_id}/code", response_model=create_model("PlayerCode", code=str, minutes=int))
async def player_code(request: Request, player_id: str) -> Response:
    """A code that brings the player to one other device, within so many `minutes`."""
    storage = manager_of(request).storage
    code = await storage.run(storage.players.new_code, visitor_of(request), player_id)
    return reply({"code": code, "minutes": CODE_MINUTES})
