"""What the hard bot learns from a rival's earlier rounds: whether it is plain, and plans like medium."""

from collections.abc import Iterator, Sequence
from itertools import islice

from ludotheque import Event
from ludotheque.games.delta.bots.opponents import candidates
from ludotheque.games.delta.bots.plans import WIDTH
from ludotheque.games.delta.rules.actions import Layout
from ludotheque.games.delta.rules.facts import Programmes, Seen
from ludotheque.games.delta.rules.game import Delta
from ludotheque.games.delta.rules.pieces import Plank

ROUNDS = 4
"""How many rounds are remembered."""
PRIOR = 0.2
"""The odds that a rival is plain, before any round."""
IF_PLAIN, IF_NOT = 0.9, 0.15
"""The odds that a rival of each kind lays one of medium's candidates."""
MOST_SHARE = 0.8
"""Even against a rival that is surely plain, a part of the mix stays on guard."""


def plain_share(rules: Delta, seen: Seen, rival: int, events: Sequence[Event]) -> float:
    """How far to count on the rival planning like medium, by Bayes's rule, in tenths."""
    plain, other = PRIOR, 1 - PRIOR
    for layout, programmes in islice(earlier_rounds(rules, seen, events), ROUNDS):
        if any(choice.cards == programmes[rival] for choice in candidates(rules, layout, rival, (), (), WIDTH)):
            plain, other = plain * IF_PLAIN, other * IF_NOT
        else:
            plain, other = plain * (1 - IF_PLAIN), other * (1 - IF_NOT)
    return round(MOST_SHARE * plain / (plain + other), 1)


def earlier_rounds(rules: Delta, seen: Seen, events: Sequence[Event]) -> Iterator[tuple[Layout, Programmes]]:
    """While the players plan: each round's first layout and its programmes, from the last round back.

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
        yield layout, tuple(zip(*reversed(slots), strict=True))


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
