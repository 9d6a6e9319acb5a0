"""Babylon as an array."""

from collections.abc import Iterator

from ludotheque.games.babylon.rules import Babylon
from ludotheque.kit import Encoder, Plane, marks


def planes(rules: Babylon) -> Iterator[Plane]:
    places = range(len(rules.tiles))
    yield marks(
        "heights",
        "Place × height of its stack, from 1",
        [places, range(1, len(places) + 1)],
        lambda view: [(place, stack.height) for place, stack in enumerate(view.seen.stacks) if stack],
    )
    yield marks(
        "tops",
        "Place × colour on top",
        [places, sorted(set(rules.tiles))],
        lambda view: [(place, stack.top) for place, stack in enumerate(view.seen.stacks) if stack],
    )


def longest(rules: Babylon) -> int:
    return len(rules.tiles) - 1


ENCODER = Encoder(planes, longest)
