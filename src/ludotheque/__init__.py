"""French tabletop games as a library: load a game, play its states, seat a bot."""

from ludotheque.core.display import Displayed as _Displayed
from ludotheque.core.errors import Error, IllegalMove, MalformedMove
from ludotheque.core.events import Event, Outcome
from ludotheque.core.game import Game
from ludotheque.core.state import State, View
from ludotheque.games import display as _display
from ludotheque.games.discovery import game_ids, load, replay
from ludotheque.games.levels import bot

_Displayed._display = _display

__all__ = [
    "Error",
    "Event",
    "Game",
    "IllegalMove",
    "MalformedMove",
    "Outcome",
    "State",
    "View",
    "bot",
    "game_ids",
    "load",
    "replay",
]
