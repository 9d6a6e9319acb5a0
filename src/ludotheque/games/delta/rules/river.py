"""The river: where villages and islets lie, which of them a plank can join, and which spans cross."""

import math
from collections import deque
from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple, TypeAlias

from ludotheque.games.delta.rules.pieces import SIZES, Colour

Point: TypeAlias = tuple[float, float]
End: TypeAlias = str
"""What a plank rests on: an islet, named by its number, or a village, named by its colour."""
Span: TypeAlias = str
"""Two ends, such as `12-13` or `white-15`."""
Space: TypeAlias = str
"""Where a pawn stands: a span that holds a plank, or a village."""


class Board(NamedTuple):
    """The contents of a board file. Villages are in clockwise order, and islets in the order of their numbers."""

    planks: tuple[float, ...]
    villages: tuple[tuple[Colour, Point], ...]
    islets: tuple[tuple[End, Point], ...]


def gaps(board: Board) -> Iterator[tuple[End, End, int]]:
    """The ends of each span, and the shortest plank that fits it."""
    for place, (one, (x, y)) in enumerate((*board.villages, *board.islets)):
        for other, (u, v) in board.islets[max(0, place + 1 - len(board.villages)) :]:
            # Squares are exact for whole numbers, so a plank that only just fits does so on every machine.
            square = (x - u) * (x - u) + (y - v) * (y - v)
            fitting = [size for size, length in zip(SIZES, board.planks, strict=True) if length * length >= square]
            if fitting:
                yield one, other, fitting[0]


class River:
    """What follows from a board. Every mapping and tuple is in a fixed order."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.points = dict((*board.villages, *board.islets))
        self.villages = tuple(colour for colour, _ in board.villages)
        self.islets = tuple(islet for islet, _ in board.islets)
        self.opposite = {colour: self.villages[place - 3] for place, colour in enumerate(self.villages)}
        self.ends: dict[Span, tuple[End, End]] = {}
        self.shortest: dict[Span, int] = {}
        self.spans_at: dict[End, dict[Span, End]] = {end: {} for end in self.points}
        """The spans that leave each end, and where they lead."""
        for one, other, size in gaps(board):
            span = f"{one}-{other}"
            self.ends[span], self.shortest[span] = (one, other), size
            self.spans_at[one][span], self.spans_at[other][span] = other, one
        self.crossing: dict[Span, list[Span]] = {span: [] for span in self.ends}
        for span, rival in combinations(self.ends, 2):
            if self._cross(self.ends[span], self.ends[rival]):
                self.crossing[span].append(rival)
                self.crossing[rival].append(span)

    def span(self, one: End, other: End) -> Span | None:
        return next((span for span, far in self.spans_at.get(one, {}).items() if far == other), None)

    def width(self, span: Span) -> float:
        one, other = self.ends[span]
        return math.dist(self.points[one], self.points[other])

    def hops_to(self, goal: End) -> dict[End, int]:
        """The fewest planks that join each end to a goal, for the ends that can be joined to it."""
        hops, queue = {goal: 0}, deque([goal])
        while queue:
            near = queue.popleft()
            for far in self.spans_at[near].values():
                if far not in hops:
                    hops[far] = hops[near] + 1
                    queue.append(far)
        return hops

    def _cross(self, first: tuple[End, End], second: tuple[End, End]) -> bool:
        """Whether two spans have a point in common. Sharing an end is not crossing."""
        if first[0] in second or first[1] in second:
            return False
        a, b, c, d = (self.points[end] for end in (*first, *second))
        if _side(a, b, c) == _side(a, b, d) == 0:
            return max(min(a, b), min(c, d)) <= min(max(a, b), max(c, d))
        return _side(a, b, c) * _side(a, b, d) <= 0 and _side(c, d, a) * _side(c, d, b) <= 0


def _side(start: Point, end: Point, point: Point) -> float:
    """Positive on one side of a line, negative on the other, and zero on it."""
    return (end[0] - start[0]) * (point[1] - start[1]) - (end[1] - start[1]) * (point[0] - start[0])


@lru_cache(maxsize=16)
def river_of(board: Board) -> River:
    return River(board)
