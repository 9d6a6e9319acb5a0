"""Puzzles: positions with a goal, and the judging of a player's moves in them. See docs/puzzles.md.

A game has puzzles if its spec names a `Puzzles`. The game must have no secrets and no chance, and one seat must move at
a time. Only `make` may use compiled code.
"""

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import MISSING, dataclass, field, fields
from functools import cache, reduce
from hashlib import sha256
from pathlib import Path
from typing import Any, Literal, NamedTuple

from ludotheque.core.errors import Error
from ludotheque.core.sentences import quoted, say
from ludotheque.core.state import State
from ludotheque.kit.registry import game_ids, load_untrusted, spec_of
from ludotheque.kit.spec import load_part

STARS = 3
SHEET_PUZZLES = 12


@dataclass(frozen=True, slots=True)
class Puzzle:
    """The solver is the seat that is to move in `position`."""

    id: str
    """Players' progress refers to it, so it never names another position."""
    level: int
    """From 1, the easiest."""
    options: Mapping[str, Any]
    position: str
    goal: Literal["win", "gain"]
    """Whether the solution ends the game, or only leaves the solver well ahead."""
    solution: tuple[str, ...]
    """The moves of both sides, in order."""
    theme: str
    """The game's sentences `puzzle.<theme>.title` and `.goal` tell it."""
    par: int | None = None
    """In a game for one, the moves that earn every star."""
    proven: bool | None = None
    """Whether `par` is the fewest possible, and not only the best found."""
    notes: Mapping[str, Any] = field(default_factory=dict)
    """Any JSON that the game's own `judge` needs."""

    def state_after(self, game_id: str, moves: Iterable[str] = ()) -> State:
        return reduce(State.play, moves, load_untrusted(game_id, self.options).position(self.position))

    def next_move(self, played: Sequence[str]) -> str | None:
        """The solution's move after these, if they are its first ones."""
        count = len(played)
        return self.solution[count] if count < len(self.solution) and tuple(played) == self.solution[:count] else None

    def to_json(self) -> dict[str, Any]:
        """Without the optional fields that are empty."""
        values = ((part, getattr(self, part.name)) for part in fields(self))
        return {
            part.name: value
            for part, value in values
            if (part.default is MISSING and part.default_factory is MISSING) or value not in (None, {})
        }


class Attempt(NamedTuple):
    """A puzzle in play, with the solver to move."""

    puzzle: Puzzle
    played: tuple[str, ...]
    """The moves of both sides so far, all judged right."""
    state: State


class Verdict(NamedTuple):
    right: bool
    line: tuple[str, ...] = ()
    """What follows the move. If it is right: the reply, or nothing when the puzzle is solved or is for one player. If
    it is wrong: its refutation, from the opponent's answer to where the harm is plain."""


class Puzzles(NamedTuple):
    file: Path
    """The stored set, as `write_puzzles` writes it."""
    make: Callable[[Callable[[int, int], None]], Sequence[Puzzle]]
    """Makes the set again. It reports the work that is done, and the work in all, to the function that it is given."""
    themes: Mapping[str, str]
    """The pictures of each theme: names as in `Text.showing`, with spaces between them."""
    judge: Callable[[Attempt, str], Verdict] = lambda attempt, move: Verdict(True)
    """Judges a legal move, in plain Python and within about a second. A game with pars accepts every move."""
    hint: Callable[[Attempt], str] | None = None
    """A right move after the solver has left the stored solution, if `judge` lets that happen."""


def puzzle_id(options: Mapping[str, Any], position: str) -> str:
    """A short id that stays with a position when a set is made again."""
    return sha256(json.dumps([options, position], sort_keys=True).encode()).hexdigest()[:6]


def puzzles_part(game_id: str) -> Puzzles:
    spec = spec_of(game_id)
    if (part := load_part(spec, spec.puzzles, Puzzles)) is None:
        raise Error(say("puzzles.none", value=quoted(game_id), games=", ".join(games_with_puzzles())))
    return part


def games_with_puzzles() -> list[str]:
    return [game_id for game_id in game_ids() if spec_of(game_id).puzzles]


@cache
def puzzles_of(game_id: str) -> Mapping[str, Puzzle]:
    """A game's stored set, by id, from the easiest."""
    return {puzzle.id: puzzle for puzzle in read_puzzles(puzzles_part(game_id).file)}


def puzzles_at(game_id: str, level: int | None) -> list[Puzzle]:
    """Those of one level, or all."""
    puzzles = list(puzzles_of(game_id).values())
    if not (chosen := [puzzle for puzzle in puzzles if level in (None, puzzle.level)]):
        raise Error(say("puzzles.level", value=quoted(level), last=puzzles[-1].level))
    return chosen


def sheet_puzzles(game_id: str, level: int | None, count: int = SHEET_PUZZLES) -> list[Puzzle]:
    """Some puzzles to print, spread evenly over a level or over the whole set."""
    puzzles = puzzles_at(game_id, level)
    count = min(count, len(puzzles))
    return [puzzles[place * len(puzzles) // count] for place in range(count)]


def most_moves(puzzle: Puzzle) -> int | None:
    """After so many, a try at a puzzle with a par has failed."""
    return None if puzzle.par is None else 2 * puzzle.par + 2


def stars_for(puzzle: Puzzle, moves: int) -> int:
    """What a solution of that length earns. Half as many moves again as the par cost one star, and more cost two."""
    if puzzle.par is None:
        return STARS
    return STARS - (moves > puzzle.par) - (moves > puzzle.par + (puzzle.par + 1) // 2)


def read_puzzles(file: Path) -> list[Puzzle]:
    rows = map(json.loads, file.read_text(encoding="utf-8").splitlines())
    return [Puzzle(**row | {"solution": tuple(row["solution"])}) for row in rows]


def write_puzzles(file: Path, puzzles: Iterable[Puzzle]) -> None:
    """One JSON object to a line, by level. Within a level they keep their order, which is the order of play."""
    ordered = sorted(puzzles, key=lambda puzzle: puzzle.level)
    lines = (json.dumps(puzzle.to_json(), separators=(",", ":")) + "\n" for puzzle in ordered)
    file.write_text("".join(lines), encoding="utf-8", newline="\n")
