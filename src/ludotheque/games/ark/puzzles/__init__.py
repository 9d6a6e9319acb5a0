"""The Ark's puzzles: grids from 3 by 3 up, each with a par."""

from collections.abc import Callable
from pathlib import Path
from typing import cast

from ludotheque.games.ark.bots import DESCENTS
from ludotheque.games.ark.rules import Ark
from ludotheque.games.ark.solver import solver_of, way
from ludotheque.kit.puzzles import Attempt, Puzzle, Puzzles

THEMES = {
    "hunter": "animals/lion ark/beats animals/zebra",
    "battle": "animals/hyena ark/clash animals/elephant",
    "apart": "animals/lion animals/sign-apart animals/okapi",
    "double": "ark/conflict ark/swap ark/conflict",
    "columns": "ark/mode-columns",
    "plan": "ark/swap ark/swap animals/sign-peace",
    "crocodile": "animals/crocodile ark/meal animals/wildebeest",
    "scorpion": "animals/scorpion ark/truce animals/meerkat",
    "both": "ark/mode-both",
    "crowd": "animals/giraffe animals/leopard animals/hare",
    "whole": "ark/cover",
}


def hint(attempt: Attempt) -> str:
    """The first swap of the shorter way to peace: to the solution's last grid, or by the solver's descents."""
    puzzle, _, state = attempt
    grid, solver = state.facts.grid, solver_of(cast(Ark, state.game.rules).neighbours)
    known = way(grid, puzzle.state_after(Ark.id, puzzle.solution).facts.grid)
    return str(min(known, solver.shortest_descent(grid, DESCENTS) or known, key=len)[0])


def make(progress: Callable[[int, int], None]) -> list[Puzzle]:
    from ludotheque.games.ark.puzzles.making import STAGES, puzzles_of_stage

    puzzles: list[Puzzle] = []
    for done, stage in enumerate(STAGES, 1):
        puzzles += puzzles_of_stage(stage)
        progress(done, len(STAGES))
    return puzzles


PUZZLES = Puzzles(Path(__file__).with_name("puzzles.jsonl"), make, THEMES, hint=hint)
