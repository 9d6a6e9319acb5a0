"""Looking ahead with the plain rules, through one of each group of moves that come to the same."""

from collections.abc import Callable, Iterator
from typing import NamedTuple, TypeAlias

from ludotheque import Error
from ludotheque.core.events import silently
from ludotheque.games.babylon.rules import Babylon, Facts, Move
from ludotheque.kit import Catalog

say = Catalog("ludotheque.games.babylon.solver")

Shape: TypeAlias = tuple[tuple[int, ...], ...]
WIN, UNKNOWN, LOSS = 1, 0, -1
MOST_SHAPES = 50_000
"""In one ply of a perft."""


class Branch(NamedTuple):
    """Moves that lead to positions of one shape, and the position after the first."""

    moves: list[Move]
    after: Facts


def shape(facts: Facts) -> Shape:
    """The heights of each colour's stacks: a position, whatever its colours are called and wherever it stands."""
    heights: dict[str, list[int]] = {}
    for stack in filter(None, facts.stacks):
        heights.setdefault(stack.top, []).append(stack.height)
    return tuple(sorted(tuple(sorted(family)) for family in heights.values()))


def branches(rules: Babylon, facts: Facts) -> list[Branch]:
    alike: dict[object, list[Move]] = {}
    for move in facts.moves:
        alike.setdefault((facts.stacks[move.origin], facts.stacks[move.target]), []).append(move)
    found: dict[Shape, Branch] = {}
    for moves in alike.values():
        after = rules.apply(facts, facts.turn, moves[0], silently)
        found.setdefault(shape(after), Branch([], after)).moves.extend(moves)
    return list(found.values())


def forced_result(rules: Babylon, facts: Facts, plies: int, known: dict[Shape, int]) -> int:
    """Whether the player to move can force the end within so many plies, or cannot escape it.

    A shape always comes at the same ply, so `known` serves for all the branches of one position.
    """
    if not facts.moves:
        return LOSS
    if plies == 0:
        return UNKNOWN
    key = shape(facts)
    if key not in known:
        best = LOSS
        for branch in branches(rules, facts):
            best = max(best, -forced_result(rules, branch.after, plies - 1, known))
            if best == WIN:
                break
        known[key] = best
    return known[key]


def layers(rules: Babylon, facts: Facts) -> Iterator[list[tuple[Facts, int]]]:
    """Ply by ply from 0: a position of each shape, and the number of move sequences that lead to that shape."""
    layer = [(facts, 1)]
    while layer:
        yield layer
        following: dict[Shape, tuple[Facts, int]] = {}
        for position, ways in layer:
            for moves, after in branches(rules, position):
                key = shape(after)
                following[key] = after, ways * len(moves) + following.get(key, (after, 0))[1]
        layer = list(following.values())


def perft(rules: Babylon, facts: Facts, depth: int, advance: Callable[[], object] = lambda: None) -> int:
    """The number of move sequences of exactly that length. Calls `advance` after each ply."""
    if depth == 0:
        return 1
    for ply, layer in enumerate(layers(rules, facts), 1):
        if ply == depth:
            return sum(ways * len(position.moves) for position, ways in layer)
        if len(layer) > MOST_SHAPES:
            raise Error(say("perft", ply=ply, most=MOST_SHAPES))
        advance()
    return 0
