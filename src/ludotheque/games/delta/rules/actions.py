"""What lies on the river, and what each card can do to it."""

from functools import lru_cache
from typing import NamedTuple, TypeAlias

from ludotheque.core.events import silently
from ludotheque.games.delta.rules.pieces import PLANK_CARDS, SEATED, SIZES, STONE_CARDS, Card, Move, Plank
from ludotheque.games.delta.rules.river import End, River, Space, Span
from ludotheque.kit import Tell

MOST_PLANKS_ON_A_STONE = 3
MOST_COLOURS_IN_A_RESERVE = 2

Reserve: TypeAlias = tuple[Plank, ...]
Laid: TypeAlias = frozenset[tuple[Span, Plank]]


class Layout(NamedTuple):
    """All that is in plain sight. Pawns and reserves are by seat, and a reserve is sorted."""

    stones: frozenset[End]
    planks: Laid
    pawns: tuple[Space, ...]
    reserves: tuple[Reserve, ...]


class Bridges(NamedTuple):
    """The laid planks, arranged for looking up."""

    plank_on: dict[Span, Plank]
    resting_on: dict[End, list[Span]]
    closed: set[Span]
    """The spans that hold a plank, cross one, or end on a stone that carries all it can."""


@lru_cache(maxsize=2048)
def bridges_of(river: River, planks: Laid) -> Bridges:
    plank_on = dict(sorted(planks))
    resting_on: dict[End, list[Span]] = {}
    closed = set(plank_on)
    for span in plank_on:
        closed.update(river.crossing[span])
        for end in river.ends[span]:
            resting_on.setdefault(end, []).append(span)
    for end, spans in resting_on.items():
        if len(spans) >= MOST_PLANKS_ON_A_STONE and end not in river.villages:
            closed.update(river.spans_at[end])
    return Bridges(plank_on, resting_on, closed)


def reserve_limit(reserve: Reserve, plank: Plank) -> str | None:
    """The limit that a reserve would break by taking a plank, if any."""
    colours = {plank.colour}
    for size, colour in reserve:
        if size == plank.size:
            return "same_length"
        colours.add(colour)
    return "third_colour" if len(colours) > MOST_COLOURS_IN_A_RESERVE else None


class Actions:
    """The eight action cards, on one river and for one number of players."""

    def __init__(self, river: River, players: int) -> None:
        self.river = river
        self.homes = tuple(colour for colour in river.villages if colour in SEATED[players])
        self.goals = tuple(river.opposite[home] for home in self.homes)
        self._villages = frozenset(river.villages)
        self._stone = {islet: Move("stone", islet) for islet in river.islets}
        self._plank = {size: {span: Move("plank", span, size) for span in river.ends} for size in SIZES}
        self._remove = {place: Move("remove", place) for place in (*river.islets, *river.ends)}
        self._go = {space: Move("go", space) for space in (*river.ends, *river.villages)}
        self._spans = [(span, *ends) for span, ends in river.ends.items()]

    def first_layout(self) -> Layout:
        reserves = tuple(tuple(Plank(size, colour) for size in SIZES) for colour in self.homes)
        return Layout(frozenset(), frozenset(), self.homes, reserves)

    def face_to_face(self) -> Layout:
        """The start of the tiny game: each pawn is on its shortest plank, between its village and the only islet."""
        reserves = self.first_layout().reserves
        spans = tuple(span for home in self.homes for span in self.river.spans_at[home])
        planks = frozenset((span, reserve[0]) for span, reserve in zip(spans, reserves, strict=True))
        return Layout(frozenset(self.river.islets), planks, spans, tuple(reserve[1:] for reserve in reserves))

    def all_moves(self) -> list[Move]:
        return [
            move for moves in (self._stone, *self._plank.values(), self._remove, self._go) for move in moves.values()
        ]

    def choices(self, layout: Layout, seat: int, card: Card) -> tuple[Move, ...]:
        """The ways to carry out a card, or one half of a double card. With none, it is impossible."""
        if card in STONE_CARDS:
            stones = layout.stones
            return tuple([move for islet, move in self._stone.items() if islet not in stones])
        if card in PLANK_CARDS:
            reserve = layout.reserves[seat]
            spans = self.open_spans(layout) if reserve else ()
            return tuple([self._plank[size][span] for size, _ in reserve for span in spans])
        if card == "remove":
            return tuple([self._remove[place] for place in self.removable(layout, seat)])
        return tuple([self._go[space] for space in self.ways(layout, seat, card)])

    def open_spans(self, layout: Layout) -> list[Span]:
        """Where a plank may be tried, long enough or not."""
        firm, closed = layout.stones | self._villages, bridges_of(self.river, layout.planks).closed
        return [span for span, one, other in self._spans if other in firm and one in firm and span not in closed]

    def removable(self, layout: Layout, seat: int) -> list[End | Span]:
        """Stones that carry no plank, and planks that carry no pawn and that the seat's reserve may hold."""
        plank_on, resting_on, _ = bridges_of(self.river, layout.planks)
        stones, reserve = layout.stones, layout.reserves[seat]
        return [islet for islet in self.river.islets if islet in stones and islet not in resting_on] + [
            span for span, plank in plank_on.items() if span not in layout.pawns and not reserve_limit(reserve, plank)
        ]

    def ways(self, layout: Layout, seat: int, card: Card) -> dict[Space, Space | None]:
        """Where a pawn card can take the pawn, each with the space that it passes through or over."""
        bridges, start = bridges_of(self.river, layout.planks), layout.pawns[seat]
        taken = [space for space in layout.pawns if space not in self._villages]
        nearby = self.adjacent(bridges, start)
        if card == "move1":
            return {space: None for space in nearby if space not in taken}
        if card == "jump":
            return {
                landing: over
                for over, end in nearby.items()
                if over in taken
                for landing in self._spaces_at(bridges, self.river.spans_at[end][over])
                if landing not in taken
            }
        goal = self.goals[seat]
        ways: dict[Space, Space | None] = {
            second: first
            for first in nearby
            if first not in taken and first != goal
            for second in self.adjacent(bridges, first)
            if second not in taken and second != start
        }
        if goal in nearby:
            ways[goal] = None
        return ways

    def adjacent(self, bridges: Bridges, space: Space) -> dict[Space, End]:
        """The spaces one step away, each with the stone or village at which they meet."""
        if space in self._villages:
            return dict.fromkeys(bridges.resting_on.get(space, ()), space)
        return {
            other: end for end in self.river.ends[space] for other in self._spaces_at(bridges, end) if other != space
        }

    def _spaces_at(self, bridges: Bridges, end: End) -> list[Space]:
        """Two planks on one village are not adjacent: the village lies between them."""
        return [end] if end in self._villages else bridges.resting_on[end]

    def carry_out(self, layout: Layout, seat: int, card: Card, move: Move, tell: Tell) -> Layout:
        """The layout after one of `choices`."""
        stones, planks, pawns, reserves = layout
        verb, target, size = move
        if verb == "stone":
            tell("stone", seat=seat, islet=target)
            return Layout(stones | {target}, planks, pawns, reserves)
        if verb == "go":
            over = None if card == "move1" or tell is silently else self.ways(layout, seat, card)[target]
            tell("jump" if card == "jump" else "walk", seat=seat, origin=pawns[seat], over=over, target=target)
            return Layout(stones, planks, (*pawns[:seat], target, *pawns[seat + 1 :]), reserves)
        if target in stones:
            tell("remove_stone", seat=seat, islet=target)
            return Layout(stones - {target}, planks, pawns, reserves)
        if verb == "remove":
            plank = bridges_of(self.river, planks).plank_on[target]
            tell("remove_plank", seat=seat, span=target, size=plank.size, colour=plank.colour)
            planks, reserve = planks - {(target, plank)}, sorted([*reserves[seat], plank])
        else:
            reserve = list(reserves[seat])
            plank = reserve.pop([held.size for held in reserve].index(size))
            fits = size >= self.river.shortest[target]
            tell("plank" if fits else "sink", reveals=True, seat=seat, span=target, size=size, colour=plank.colour)
            planks = planks | {(target, plank)} if fits else planks
        return Layout(stones, planks, pawns, (*reserves[:seat], tuple(reserve), *reserves[seat + 1 :]))

    def sent_home(self, layout: Layout, seat: int) -> Layout:
        stones, planks, pawns, reserves = layout
        return Layout(stones, planks, (*pawns[:seat], self.homes[seat], *pawns[seat + 1 :]), reserves)
