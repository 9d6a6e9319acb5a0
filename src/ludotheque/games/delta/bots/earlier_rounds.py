"""The earlier rounds of a game, worked out by undoing the events that a bot was told."""

from collections.abc import Iterator, Sequence

from ludotheque import Event
from ludotheque.games.delta.rules.actions import Layout
from ludotheque.games.delta.rules.facts import Programmes, Seen
from ludotheque.games.delta.rules.game import Delta
from ludotheque.games.delta.rules.pieces import Plank


def earlier_rounds(rules: Delta, seen: Seen, events: Sequence[Event]) -> Iterator[tuple[int, Layout, Programmes]]:
    """While the players plan: each round's number, first layout and programmes, from the last round back.

    It stops at a round that was not told whole and once, and at what a bot was told of another game.
    """
    layout, backwards = seen.layout, (event for event in reversed(events) if event.kind != "lay")
    for number, ending in zip(range(seen.round, 1, -1), backwards, strict=False):
        if (ending.kind, ending.data.get("round")) != ("round", number):
            return
        slots = []
        for event in backwards:
            layout = _before(layout, event)
            if event.kind == "turn_up":
                slots.append(event.data["cards"])
                if event.data["slot"] == 1:
                    break
        if len(slots) != rules.slots:
            return
        yield number - 1, layout, tuple(zip(*reversed(slots), strict=True))


def _before(layout: Layout, event: Event) -> Layout:
    kind, data, (stones, planks, pawns, reserves) = event.kind, event.data, layout
    if kind in ("stone", "remove_stone"):
        return layout._replace(stones=stones ^ {data["islet"]})
    if kind in ("walk", "jump", "fall"):
        return layout._replace(pawns=(*pawns[: data["seat"]], data["origin"], *pawns[data["seat"] + 1 :]))
    if kind in ("plank", "sink", "remove_plank"):
        seat, plank = data["seat"], Plank(data["size"], data["colour"])
        reserve = tuple(sorted({*reserves[seat]} ^ {plank}))
        planks = planks if kind == "sink" else planks ^ {(data["span"], plank)}
        return Layout(stones, planks, pawns, (*reserves[:seat], reserve, *reserves[seat + 1 :]))
    return layout
