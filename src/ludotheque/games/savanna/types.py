"""The public types of Master of the Savanna."""

from ludotheque.core.typed_view import TypedView
from ludotheque.games.animals.cards import Card, cards_of
from ludotheque.games.savanna.questions import Answer
from ludotheque.games.savanna.rules import Move, Step, Suggestion

__all__ = ["Card", "Move", "SavannaView", "cards_of"]


class SavannaView(TypedView[Move]):
    """What a seat knows in Master of the Savanna."""

    game_id = "savanna"

    master: int
    """The Master's seat."""
    step: Step
    """What the game waits for."""
    answers: tuple[Answer, ...]
    """The answers about this card, in order."""
    question: str | None
    """The question that waits for its answer."""
    suggestions: tuple[Suggestion, ...]
    """The cards that seats have suggested."""
    card: str | None
    """The secret card's id, for the Master alone."""
    kept: tuple[tuple[str, ...], ...]
    """For each seat, the cards that it has kept."""
    found: tuple[str, ...]
    """The cards that were rightly named."""
    points: tuple[int, ...]
    """Each seat's points, in a game that is played for points."""
    right_names: tuple[int, ...]
    """How many cards each seat has rightly named, in such a game."""
