"""The routes of a visitor's own players."""

import asyncio

from fastapi import APIRouter, Request, Response
from pydantic import create_model

from ludotheque.table import player_files, players
from ludotheque.table.player_progress import progress
from ludotheque.table.protocol import Json, Player, PlayerProgress
from ludotheque.web.bodies import NewPlayer, PlayerChange
from ludotheque.web.context import edition_of, manager_of
from ludotheque.web.replies import Empty, reply
from ludotheque.web.visitors import visitor_of

router = APIRouter(prefix="/api/players", tags=["players"])


@router.get("", response_model=create_model("PlayerList", players=list[Player]))
async def list_players(request: Request) -> Response:
    """The visitor's own players, the oldest first."""
    storage = manager_of(request).storage
    return reply({"players": await storage.run(storage.players.listing, visitor_of(request))})


@router.post("", status_code=201, response_model=Player)
async def create_player(request: Request, body: NewPlayer) -> Response:
    """A new player of the visitor's."""
    visitor, player = visitor_of(request), players.new_player(body.name, body.face, {})
    await manager_of(request).add_player(visitor, player, ())
    return reply(player, 201)


@router.post("/import", status_code=201, response_model=Player)
async def import_player(request: Request) -> Response:
    """A new player from the exported file that is the request's body."""
    visitor = visitor_of(request)
    player, results = await asyncio.to_thread(player_files.read, await request.body())
    await manager_of(request).add_player(visitor, player, results)
    return reply(player, 201)


@router.post("/{player_id}", response_model=Player)
async def change_player(request: Request, player_id: str, body: PlayerChange) -> Response:
    """Changes what is given."""
    storage, visitor = manager_of(request).storage, visitor_of(request)
    return reply(await storage.run(storage.players.change, visitor, player_id, body.name, body.face, body.settings))


@router.delete("/{player_id}", response_model=Empty)
async def delete_player(request: Request, player_id: str) -> Response:
    """Takes a player off this device. It is erased, with its results, once no device has it."""
    await manager_of(request).remove_player(visitor_of(request), player_id)
    return reply({})


@router.get("/{player_id}/export", response_model=Json)
async def export_player(request: Request, player_id: str) -> Response:
    """The player as a file, with its settings and results."""
    storage = manager_of(request).storage
    player, results = await storage.run(storage.players.results, visitor_of(request), player_id)
    response = reply(player_files.contents_of(player, results))
    response.headers["content-disposition"] = f'attachment; filename="player-{player["face"]}-{player["id"][:8]}.json"'
    return response


@router.get("/{player_id}/progress", response_model=PlayerProgress)
async def player_progress(request: Request, player_id: str) -> Response:
    """The player's results and next opponent in every game."""
    manager, visitor = manager_of(request), visitor_of(request)
    games = edition_of(request).games()
    return reply(PlayerProgress(games=await progress(manager.storage, visitor, player_id, games)))
