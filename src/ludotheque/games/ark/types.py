"""The public types of Noah's Ark."""

from ludotheque.core.typed_view import TypedView
from ludotheque.games.animals.cards import Card, cards_of
from ludotheque.games.ark.grid import Swap as Move

__all__ = ["ArkView", "Card", "Move", "cards_of"]


class ArkView(TypedView[Move]):
    """What a seat knows in Noah's Ark."""

    game_id = "ark"

    grid: tuple[str, ...]
    """The ids of the cards, row by row."""
    swaps: int
    """The number of swaps played."""
    conflicts: tuple[tuple[str, str], ...]
    """The pairs of ids in conflict after the exceptions, in reading order."""
