"""The public types of Dragon Delta."""

from ludotheque.core.typed_view import TypedView
from ludotheque.games.delta.rules.pieces import Move, Plank

__all__ = ["DeltaView", "Move"]


class DeltaView(TypedView[Move]):
    """What a seat knows in Dragon Delta."""

    game_id = "delta"

    stones: frozenset[str]
    """The islets that have a stone."""
    planks: frozenset[tuple[str, Plank]]
    """Each laid plank, after its span."""
    pawns: tuple[str, ...]
    """For each seat, the span or the village where its pawn stands."""
    reserves: tuple[tuple[Plank, ...], ...]
    """For each seat, the planks that it may lay."""
    round: int
    """The round, from 1."""
    oya: int
    """The seat that acts first in this round."""
    programmes: tuple[tuple[str | None, ...], ...]
    """For each seat, the cards laid. Another's face-down card is `None`."""
    slot: int
    """How many slots are face up: 0 while planning."""
    actor: int | None
    """The seat whose card waits for a target."""
    second_half: bool
    """Whether that target is the card's second."""
