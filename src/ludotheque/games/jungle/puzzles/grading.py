"""Ranking mined puzzles by how hard a child will find them."""

from collections.abc import Sequence

from ludotheque.games.jungle.puzzles.mining import RULE_SETS, Find
from ludotheque.games.jungle.puzzles.refutations import write_refutations
from ludotheque.games.jungle.puzzles.themes import animal_count, plies_of, theme_of
from ludotheque.games.jungle.rules.terrain import TRAPS
from ludotheque.kit.puzzles import Puzzle, puzzle_id

LEVELS = 8
_THEME_POINTS = {"den": 0, "capture": 1, "race": 0, "chase": 1}
"""The other themes rest on a special rule or a sacrifice, and count 3."""


def difficulty(find: Find) -> int:
    """Points for each reply, a quiet first move, each animal, each ply that the engine needs, and the theme."""
    plies = plies_of(find.state, find.solution)
    first = plies[0]
    quiet = len(plies) > 1 and not first.prey and first.move.target not in TRAPS[1]
    theme = _THEME_POINTS.get(theme_of(plies, find.goal), 3)
    return 8 * (len(plies) // 2) + 4 * quiet + animal_count(find.state) + 2 * (find.depth - 1) + theme


def graded(finds: Sequence[Find]) -> list[Puzzle]:
    """From the easiest, in levels of equal size."""
    ranked = sorted(finds, key=difficulty)
    return [_puzzle(find, 1 + rank * LEVELS // len(ranked)) for rank, find in enumerate(ranked)]


def _puzzle(find: Find, level: int) -> Puzzle:
    options, position = RULE_SETS[find.rules], find.state.position()
    return Puzzle(
        puzzle_id(options, position),
        level,
        options,
        position,
        find.goal,
        tuple(map(str, find.solution)),
        theme_of(plies_of(find.state, find.solution), find.goal),
        notes={"refutations": [write_refutations(turn) for turn in find.refutations]},
    )
