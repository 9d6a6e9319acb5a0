"""A moment of a round: whole, and as one seat sees it."""

from typing import NamedTuple, TypeAlias

from ludotheque import Outcome
from ludotheque.games.delta.rules.actions import Laid, Layout, Reserve
from ludotheque.games.delta.rules.pieces import Card, Move
from ludotheque.games.delta.rules.river import End, Space

Programmes: TypeAlias = tuple[tuple[Card, ...], ...]


class Facts(NamedTuple):
    layout: Layout
    round: int
    programmes: Programmes
    slot: int = 0
    """How many cards of each programme are face up: none while the players plan."""
    actor: int | None = None
    """Whose card is being carried out."""
    second_half: bool = False
    moves: tuple[Move, ...] = ()
    """The actor's choices."""
    outcome: Outcome | None = None


class Seen(NamedTuple):
    stones: frozenset[End]
    planks: Laid
    pawns: tuple[Space, ...]
    reserves: tuple[Reserve, ...]
    round: int
    oya: int
    programmes: tuple[tuple[Card | None, ...], ...]
    """`None` is a card that lies face down before another player."""
    slot: int
    actor: int | None
    second_half: bool

    @property
    def layout(self) -> Layout:
        return Layout(self.stones, self.planks, self.pawns, self.reserves)

    def known(self, seat: int) -> tuple[Card, ...]:
        """The cards of a programme that can be read, which are its first ones."""
        return tuple(card for card in self.programmes[seat] if card)

    def card_in_play(self) -> Card | None:
        return None if self.actor is None else self.programmes[self.actor][self.slot - 1]
