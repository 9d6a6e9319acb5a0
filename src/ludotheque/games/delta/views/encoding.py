"""Dragon Delta as an array."""

from collections.abc import Iterator

from ludotheque.games.delta.rules.game import Delta
from ludotheque.games.delta.rules.pieces import ACTIONS, COLOURS, SIZES
from ludotheque.kit import Encoder, Plane, marks, number


def planes(rules: Delta) -> Iterator[Plane]:
    seats, river, spans = range(rules.players), rules.river, [*rules.river.ends]
    yield marks("stones", "Islet with a stone", [river.islets], lambda view: view.seen.stones)
    yield marks(
        "plank_sizes",
        "Span × size of its plank",
        [spans, SIZES],
        lambda view: [(span, plank.size) for span, plank in view.seen.planks],
    )
    yield marks(
        "plank_colours",
        "Span × colour of its plank",
        [spans, COLOURS],
        lambda view: [(span, plank.colour) for span, plank in view.seen.planks],
    )
    yield marks(
        "pawns", "Seat × span or village", [seats, [*spans, *river.villages]], lambda view: enumerate(view.seen.pawns)
    )
    yield marks(
        "reserves",
        "Seat × size × colour",
        [seats, SIZES, COLOURS],
        lambda view: [(seat, *plank) for seat, reserve in enumerate(view.seen.reserves) for plank in reserve],
    )
    yield marks(
        "programmes",
        "Seat × slot × card: the actions, the dragon against each seat, then face down",
        [seats, range(rules.slots), [*ACTIONS, *rules.dragon_against, None]],
        lambda view: [(seat, *laid) for seat, cards in enumerate(view.seen.programmes) for laid in enumerate(cards)],
    )
    yield marks(
        "slot", "Cards turned up in each programme, from 0", [range(rules.slots + 1)], lambda view: [view.seen.slot]
    )
    yield number("second_half", "A double card is half done", 1, lambda view: view.seen.second_half)
    yield marks("oya", "Seat of the oya", [seats], lambda view: [view.seen.oya])
    yield number("rounds", "Rounds finished", rules.rounds, lambda view: view.seen.round - 1)


def longest(rules: Delta) -> int:
    """Each card is laid, then asks for two choices at most."""
    return rules.rounds * rules.players * rules.slots * 3


ENCODER = Encoder(planes, longest)
