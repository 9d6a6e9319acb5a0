"""Babylon's puzzles: won positions, from three stacks to twelve. Any winning move is right."""

from collections.abc import Callable
from itertools import islice
from pathlib import Path

from ludotheque.games.babylon.puzzles.best_play import best_play, wins
from ludotheque.games.babylon.puzzles.making import STAGES, puzzles_of_stage
from ludotheque.kit.puzzles import Attempt, Puzzle, Puzzles, Verdict

THEMES = {
    "last": "babylon/tile-a shell/arrow shell/trophy",
    "height": "babylon/same-height",
    "colour": "babylon/same-colour",
    "top": "babylon/tile-a shell/arrow babylon/tile-b",
    "full": "babylon/cover",
}
_LONGEST_REFUTATION = 5


def judge(attempt: Attempt, move: str) -> Verdict:
    after = attempt.state.play(move)
    right = not wins(after)
    return Verdict(right, tuple(islice(best_play(after), 1 if right else _LONGEST_REFUTATION)))


def hint(attempt: Attempt) -> str:
    return next(best_play(attempt.state))


def make(progress: Callable[[int, int], None]) -> list[Puzzle]:
    puzzles = [puzzle for stage in STAGES for puzzle in puzzles_of_stage(stage)]
    progress(len(puzzles), len(puzzles))
    return puzzles


PUZZLES = Puzzles(Path(__file__).with_name("puzzles.jsonl"), make, THEMES, judge, hint)
