"""The public types of the Great Battle."""

from ludotheque.core.typed_view import TypedView
from ludotheque.games.animals.cards import Card, cards_of
from ludotheque.games.battle.facts import SeenBattle, SeenHeap

__all__ = ["BattleView", "Card", "cards_of"]


class BattleView(TypedView[str]):
    """What a seat knows in the Great Battle."""

    game_id = "battle"

    pile_sizes: tuple[int, ...]
    """The number of cards in each seat's pile."""
    face_up: tuple[str | None, ...]
    """The id of each seat's card in the reveal under way."""
    battles: tuple[SeenBattle, ...]
    """The battle being fought, then the other of two."""
    gone: SeenHeap
    """The cards that left the game."""
    reveals: int
    """The reveals judged so far."""
    idle: int
    """The reveals in a row in which all cards went back."""
    stalled: bool
    """Whether the game stopped because no animals can meet."""
