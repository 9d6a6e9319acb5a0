"""The public types of Jungle."""

from ludotheque.core.typed_view import TypedView
from ludotheque.games.jungle.rules.terrain import Move

__all__ = ["JungleView", "Move"]


class JungleView(TypedView[Move]):
    """What a seat knows in Jungle."""

    game_id = "jungle"

    board: str
    """63 letters from a1 along the ranks to g9: capitals for seat 0, and `.` for an empty square."""
    turn: int
    """The seat to move."""
    history: tuple[str, ...]
    """Each position since an animal last left, this one included, as `board` then `w` or `b`. Sorted."""
