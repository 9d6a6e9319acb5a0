"""The public types of Safari Rummy."""

from ludotheque.core.typed_view import TypedView
from ludotheque.games.animals.cards import Card, cards_of
from ludotheque.games.rummy.rules.facts import Meld, Move, Score, Unseen

__all__ = ["Card", "Move", "RummyView", "cards_of"]


class RummyView(TypedView[Move]):
    """What a seat knows in Safari Rummy."""

    game_id = "rummy"

    hand: tuple[str, ...]
    """The ids of this seat's cards."""
    hand_sizes: tuple[int, ...]
    """How many cards each seat holds."""
    known: tuple[tuple[str, ...], ...]
    """For each seat, the cards that everyone saw go to its hand, and that are still there."""
    stock_size: int
    """How many cards are left to draw."""
    discards: tuple[str, ...]
    """The discard pile, whose top is last."""
    unseen: tuple[Unseen, ...]
    """For each shuffle of the deal, the cards that have not been face up since."""
    turn: int
    """The seat whose turn it is."""
    sheet: tuple[Score, ...]
    """The score of each finished deal."""
    melds: tuple[Meld, ...]
    """The melds on the table."""
    turns: int
    """The turns that are finished in this deal."""
    drawn: bool
    """Whether the player has drawn this turn."""
    taken: str | None
    """The discard that was taken this turn."""
    may_meld: bool
    """Whether a new meld is allowed."""
    draft: Meld | None
    """The meld being laid."""
