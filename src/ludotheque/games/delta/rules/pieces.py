"""The cards, planks and colours, and the moves that are made with them."""

from typing import NamedTuple, TypeAlias

from ludotheque.kit import Catalog, Text

say = Catalog("ludotheque.games.delta")

Colour: TypeAlias = str
Card: TypeAlias = str

COLOURS = ("white", "yellow", "red", "black", "blue", "green")
SEATED = {
    2: ("white", "black"),
    3: ("white", "red", "blue"),
    4: ("yellow", "red", "blue", "green"),
    5: ("white", "yellow", "red", "blue", "green"),
    6: COLOURS,
}
SIZES = range(1, 7)
SLOTS, TINY_SLOTS = 5, 2

ACTIONS = ("stone1", "stone2", "plank1", "plank2", "remove", "move1", "move2", "jump")
STONE_CARDS = ("stone1", "stone2")
PLANK_CARDS = ("plank1", "plank2")
PAWN_CARDS = ("move1", "move2", "jump")
DOUBLE_CARDS = ("stone2", "plank2")
DRAGON_OF = {colour: f"dragon-{colour}" for colour in COLOURS}
DRAGONS = frozenset(DRAGON_OF.values())


class Plank(NamedTuple):
    size: int
    colour: Colour

    def __str__(self) -> str:
        return f"{self.colour}{self.size}"


class Move(NamedTuple):
    """`card move2`, `stone 12`, `plank 3 12-13`, `remove 12-13` or `go white`.

    The `verb` comes first, and the `target` last. Only a plank has a `size`.
    """

    verb: str
    target: str
    size: int = 0

    def __str__(self) -> str:
        return f"{self.verb} {self.size} {self.target}" if self.size else f"{self.verb} {self.target}"


def card_name(card: Card) -> Text:
    return say(f"card.{card}")


def card_picture(card: Card) -> str:
    return "delta/dragon" if card in DRAGONS else f"delta/{card}"
