"""The public types of Babylon."""

from ludotheque.core.typed_view import TypedView
from ludotheque.games.babylon.rules import Move, Stack

__all__ = ["BabylonView", "Move"]


class BabylonView(TypedView[Move]):
    """What a seat knows in Babylon."""

    game_id = "babylon"

    stacks: tuple[Stack | None, ...]
    """The stack at each place, if there is one."""
    turn: int
    """The seat to move."""
