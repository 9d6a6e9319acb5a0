"""What another package builds a game from. See `docs/guides/ninth-game.md`."""

from ludotheque.core.chance import Chance
from ludotheque.core.options import Choice, Flag, Number
from ludotheque.core.rules import Rules
from ludotheque.core.words import Catalog, Player
from ludotheque.games.presenter import Presenter

__all__ = ["Catalog", "Chance", "Choice", "Flag", "Number", "Player", "Presenter", "Rules"]
