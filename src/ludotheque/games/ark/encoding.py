"""Noah's Ark as an array."""

from collections.abc import Iterator, Mapping
from typing import Any

from ludotheque import View
from ludotheque.games.ark.rules import Ark
from ludotheque.kit import Encoder, Plane, marks, number
from ludotheque.kit.encoding import if_any, marked_rows


def planes(rules: Ark) -> Iterator[Plane]:
    cards, places = [card.id for card in rules.deck], range(len(rules.layout.places))
    yield marked_rows("grid", "Place, row by row × card", [places, cards], lambda seen: seen.grid, if_any)
    yield marks(
        "conflicts",
        "Place × in conflict with the card on its right, or below",
        [places, ["right", "below"]],
        _conflicts,
    )
    yield number("swaps", "Swaps so far", rules.most_swaps, lambda view: view.seen.swaps)


def longest(rules: Ark) -> int:
    return rules.most_swaps


def _conflicts(view: View) -> list[tuple[int, str]]:
    places = {card: place for place, card in enumerate(view.seen.grid)}
    return [
        (places[one], "right" if places[other] == places[one] + 1 else "below") for one, other in view.seen.conflicts
    ]


def layers(rules: Ark, planes: Mapping[str, Any]) -> list[Any]:
    by_place = [*planes["grid"].T, *planes["conflicts"].T]
    return [*(layer.reshape(rules.layout.rows, rules.layout.columns) for layer in by_place), planes["swaps"]]


ENCODER = Encoder(planes, longest, board_layers=layers)
