"""Jungle's puzzles: White has one move that succeeds at each turn, and every other has its refutation stored."""

from collections.abc import Callable
from itertools import islice
from pathlib import Path

from ludotheque.games.jungle.puzzles.refutations import refutation_of
from ludotheque.games.jungle.puzzles.themes import THEMES
from ludotheque.kit.puzzles import Attempt, Puzzle, Puzzles, Verdict

COUNT = 344


def judge(attempt: Attempt, move: str) -> Verdict:
    puzzle, ply = attempt.puzzle, len(attempt.played)
    if move == puzzle.solution[ply]:
        return Verdict(True, puzzle.solution[ply + 1 : ply + 2])
    return Verdict(False, refutation_of(move, puzzle.notes["refutations"][ply // 2]))


def make(progress: Callable[[int, int], None], count: int = COUNT) -> list[Puzzle]:
    from ludotheque.games.jungle.puzzles.grading import graded
    from ludotheque.games.jungle.puzzles.mining import mine

    finds = []
    for find in islice(mine(), count):
        finds.append(find)
        progress(len(finds), count)
    return graded(finds)


PUZZLES = Puzzles(Path(__file__).with_name("puzzles.jsonl"), make, THEMES, judge)
