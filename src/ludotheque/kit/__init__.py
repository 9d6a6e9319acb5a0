"""The typed contract of a game: what the built-in games and anyone else's are made from.

The names here are public, and the modules below them are not. See `docs/guides/ninth-game.md`.
"""

from ludotheque.bots.budget import Budget
from ludotheque.core.chance import Chance
from ludotheque.core.events import Tell
from ludotheque.core.options import Choice, Component, Flag, Number, Settings
from ludotheque.core.rules import Rules
from ludotheque.core.sentences import Catalog, Player, Text
from ludotheque.files.disk import File
from ludotheque.kit.bots import Bots
from ludotheque.kit.components import ComponentFiles, ComponentFormat
from ludotheque.kit.encoding import Encoder, Plane, amounts, marks, number
from ludotheque.kit.lessons import Chapter, Step
from ludotheque.kit.presenter import Presenter
from ludotheque.kit.spec import GameSpec

__all__ = [
    "Bots",
    "Budget",
    "Catalog",
    "Chance",
    "Chapter",
    "Choice",
    "Component",
    "ComponentFiles",
    "ComponentFormat",
    "Encoder",
    "File",
    "Flag",
    "GameSpec",
    "Number",
    "Plane",
    "Player",
    "Presenter",
    "Rules",
    "Settings",
    "Step",
    "Tell",
    "Text",
    "amounts",
    "marks",
    "number",
]
