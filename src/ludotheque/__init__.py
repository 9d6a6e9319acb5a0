"""French tabletop games as a library: load a game, play its states, seat a bot."""

from ludotheque.core.errors import Error, IllegalMove, MalformedMove
from ludotheque.core.events import Event, Outcome
from ludotheque.core.game import Game
from ludotheque.core.state import State, View
from ludotheque.kit.levels import bot
from ludotheque.kit.registry import game_ids, load, replay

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
