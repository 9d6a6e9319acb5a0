"""Mining puzzles from the engine's games. Seeds and counts of nodes make it find the same ones each time."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

import ludotheque
from ludotheque import State
from ludotheque.games.jungle.puzzles.games import candidates
from ludotheque.games.jungle.puzzles.solving import (
    Goal,
    Line,
    Refutations,
    declined,
    depth_that_finds,
    sketch,
    verified,
)
from ludotheque.games.jungle.puzzles.themes import animal_count, plies_of, theme_of
from ludotheque.games.jungle.rules.game import Jungle
from ludotheque.games.jungle.rules.terrain import FILES, Board

RULE_SETS: Mapping[str, Mapping[str, Any]] = {"printed": {}, "classic": Jungle.presets["classic"]}
MOST_GAMES = 2_000
FIRST_ROUND = 360
"""After so many games, the search seeks out the rare themes, and longer puzzles get half as much room again."""
QUOTAS = {
    "den": (16,),
    "capture": (14,),
    "trap": (16, 7, 5, 3),
    "jump": (16, 8, 6, 4),
    "rat": (16, 8, 6, 3),
    "race": (0, 15, 13, 7),
    "bait": (0, 16, 8, 4),
    "chase": (0, 12, 6, 3),
    "starve": (16, 14, 8, 4),
}
"""The most puzzles of a theme under each rule set, by the number of the solver's moves."""
_ROOM = {
    (rules, theme, moves): most
    for rules in RULE_SETS
    for theme, quotas in QUOTAS.items()
    for moves, most in enumerate(quotas, 1)
}
_MOST_ANIMALS_FOR_ONE_MOVE = 12
_FEWEST_DIFFERENCES = 6
_PLIES_APART = 10


class Find(NamedTuple):
    rules: str
    state: State
    goal: Goal
    solution: Line
    depth: int
    """The least at which the engine chooses the first move."""
    refutations: tuple[Refutations, ...]
    """For each of the solver's turns."""


def mine() -> Iterator[Find]:
    collection = Collection()
    for seed in range(MOST_GAMES):
        yield from collection.finds_in_game(seed)


class Collection:
    """Takes the puzzles that there is room for and that are unlike those before."""

    def __init__(self) -> None:
        self.room = Counter(_ROOM)
        self._boards: list[Board] = []
        self._ideas: set[object] = set()

    def finds_in_game(self, seed: int) -> Iterator[Find]:
        if seed == FIRST_ROUND:
            self.room.update({kind: most // 2 for kind, most in _ROOM.items() if kind[2] > 1 or kind[1] == "starve"})
        rules, seeking, next_ply = list(RULE_SETS)[seed % 2], seed >= FIRST_ROUND, 0
        for ply, state in candidates(ludotheque.load(Jungle.id, **RULE_SETS[rules]), seed, seeking):
            if ply < next_ply or not (found := sketch(state)):
                continue
            goal, solution = found
            told = declined(state, solution) if seeking and goal == "gain" and self.room[rules, "starve", 1] else None
            find = Find(rules, state, goal, told or solution, 0, ())
            if self._wants(find) and (refutations := verified(state, goal, solution)):
                self.add(find)
                next_ply, turns = ply + _PLIES_APART, len(find.solution[::2])
                yield find._replace(depth=depth_that_finds(state, solution[0]), refutations=refutations[:turns])

    def add(self, find: Find) -> None:
        self.room[_kind(find)] -= 1
        self._boards.append(find.state.facts.board)
        self._ideas.add(_idea(find))

    def _wants(self, find: Find) -> bool:
        crowded = len(find.solution) == 1 and animal_count(find.state) > _MOST_ANIMALS_FOR_ONE_MOVE
        if not self.room[_kind(find)] or crowded or _idea(find) in self._ideas:
            return False
        return not any(_alike(find.state.facts.board, board) for board in self._boards)


def _kind(find: Find) -> tuple[str, str, int]:
    return find.rules, theme_of(plies_of(find.state, find.solution), find.goal), len(find.solution[::2])


def _idea(find: Find) -> object:
    return *plies_of(find.state, find.solution)[::2], animal_count(find.state)


def _alike(board: Board, other: Board) -> bool:
    """Whether two boards, or one and the other's mirror image, differ on only a few squares."""
    mirrored = "".join(other[start : start + FILES][::-1] for start in range(0, len(other), FILES))
    return any(sum(map(str.__ne__, board, it)) < _FEWEST_DIFFERENCES for it in (other, mirrored))
