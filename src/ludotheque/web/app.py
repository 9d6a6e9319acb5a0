"""The full edition's ASGI app: the shared routes and those that need a server, behind the guard."""

from starlette.types import ASGIApp

from ludotheque.table import game_list
from ludotheque.table.manager import TableManager
from ludotheque.table.rooms.manager import RoomManager
from ludotheque.table.rooms.protocol import RoomMessage
from ludotheque.table.tournaments.mistakes import Reviewer
from ludotheque.web.address import Address
from ludotheque.web.components import routes as components
from ludotheque.web.edition import Edition
from ludotheque.web.guard import Guard
from ludotheque.web.printing import routes as printing
from ludotheque.web.rooms import routes as rooms
from ludotheque.web.rooms import socket as room_socket
from ludotheque.web.rooms.guesses import Guesses
from ludotheque.web.routes import invitations, pages, player_codes
from ludotheque.web.shared_app import shared_app
from ludotheque.web.tournaments import routes as tournaments

ROUTERS = (
    invitations.router,
    player_codes.router,
    components.picture_router,
    printing.router,
    rooms.router,
    room_socket.router,
    tournaments.router,
)
FEATURES = ("invitations", "player_codes", "workbooks", "own_pdfs", "own_pictures", "compiled_bots", "rooms")


def application(manager: TableManager, address: Address) -> ASGIApp:
    """An app for any ASGI server. The caller starts and closes the manager."""
    app = shared_app(manager, Edition(ROUTERS, FEATURES, lambda: game_list.entries(manager.own_bots)))
    app.state.address = address
    app.state.rooms, app.state.guesses = RoomManager(manager), Guesses(manager.limits)
    app.state.reviewer = Reviewer(app.state.rooms)
    app.messages = (*app.messages, RoomMessage)
    pages.mount_files(app)
    return Guard(app, address, manager.limits)
