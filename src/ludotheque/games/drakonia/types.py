"""The public types of the Road to Drakonia."""

from ludotheque.core.typed_view import TypedView
from ludotheque.games.drakonia.components.contents import Card, cards_of
from ludotheque.games.drakonia.rules.facts import Back, Held, Move, Play, Step
from ludotheque.games.drakonia.rules.road import Hero

__all__ = ["Card", "DrakoniaView", "Move", "cards_of"]


class DrakoniaView(TypedView[Move]):
    """What a seat knows in the Road to Drakonia."""

    game_id = "drakonia"

    road: tuple[Hero | None, ...]
    """The hero at each place of each troop, seat after seat."""
    reserves: tuple[tuple[int, ...], ...]
    """For each seat, its heroes in reserve by class: warrior, mage, thief, priest."""
    scores: tuple[float, ...]
    """Each seat's running score."""
    hand: tuple[str, ...]
    """The ids of this seat's cards."""
    backs: tuple[tuple[Back, ...], ...]
    """For each seat, what everyone knows of each of its cards."""
    pile_sizes: tuple[int, ...]
    """The size of each class's pile."""
    discards: tuple[tuple[str, ...], ...]
    """The ids of each class's discards."""
    shuffles: tuple[int, ...]
    """How often each class's pile has been remade."""
    unseen: tuple[Held, ...]
    """The cards of the piles and of the other hands, all mixed and sorted."""
    turn: int
    """The awaited seat."""
    round: int
    """The round, from 1."""
    step: Step
    """How far the turn has gone."""
    play: Play | None
    """The card whose targets this seat is choosing."""
    owed: int
    """The cards that an exchange has still to draw."""
    changed: frozenset[int]
    """The places of the mages that have changed their spell this turn."""
