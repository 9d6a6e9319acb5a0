"""Noah's Ark as an array."""

from collections.abc import Iterator

from ludotheque import View
from ludotheque.games.ark.grid import PLACES
from ludotheque.games.ark.rules import Ark
from ludotheque.kit import Encoder, Plane, marks, number


def planes(rules: Ark) -> Iterator[Plane]:
    cards = [card.id for card in rules.deck]
    yield marks("grid", "Place, row by row × card", [PLACES, cards], lambda view: enumerate(view.seen.grid))
    yield marks(
        "conflicts",
        "Place × in conflict with the card on its right, or below",
        [PLACES, ["right", "below"]],
        _conflicts,
    )
    yield number("swaps", "Swaps so far", rules.most_swaps, lambda view: view.seen.swaps)


def longest(rules: Ark) -> int:
    return rules.most_swaps


def _conflicts(view: View) -> list[tuple[int, str]]:
    places = dict(zip(view.seen.grid, PLACES, strict=True))
    return [
        (places[one], "right" if places[other] == places[one] + 1 else "below") for one, other in view.seen.conflicts
    ]


ENCODER = Encoder(planes, longest)
