"""The coach: who is ahead, the best lines, and what was wrong with a move.

A game has a coach if its spec names an `Analysis`. The game must be for two players who move one at a time, with no
secrets and no chance. It imports compiled code only when it is called: what `Bots.prepare` compiles for hard.
"""

from collections.abc import Callable, Sequence
from enum import IntEnum
from typing import Any, Literal, NamedTuple

from ludotheque.core.sentences import Catalog, Text
from ludotheque.core.state import State, View
from ludotheque.kit.levels import numba_loads
from ludotheque.kit.registry import rules_of, spec_of
from ludotheque.kit.spec import load_part

MISTAKE = 0.06
"""A move that gives up less than this share of the points is as good as the best."""


class Effort(IntEnum):
    """A glance takes some hundredths of a second, and the deepest look two seconds at most."""

    GLANCE = 0
    CAREFUL = 1
    DEEP = 2


class Forecast(NamedTuple):
    """How the game ends with best play. No `winner` is a draw."""

    winner: int | None
    plies: int | None
    """How long a win takes, if that is known."""
    exact: bool
    """True from a solver, a table or the rules; false from a search, which may miss a quicker way."""


class Line(NamedTuple):
    """Best play from a position."""

    moves: tuple[Any, ...]
    chance: float
    """The share of the points that the first seat can expect."""
    forecast: Forecast | None = None

    def share(self, seat: int) -> float:
        return 1 - self.chance if seat else self.chance

    def won_by(self, seat: int) -> bool:
        return self.forecast is not None and self.forecast.winner == seat


class Reason(NamedTuple):
    """What happens in a line, for a child, and how many of its moves it takes to see it."""

    text: Text
    plies: int


class NeedsEngine(Exception):
    """A game's fallback cannot answer for this position."""


class Analysis(NamedTuple):
    lines: Callable[[View, int, Effort], list[Line]]
    """Up to that many lines with different first moves, from the best down. The view's seat is to move."""
    explain: Callable[[State, Line, Line], tuple[Reason, Reason]]
    """What is wrong with the line played from this state, and what is right with the better one."""
    check: Callable[[State], None] = lambda state: None
    """Raises an `Error` for a position that the rules read, but that an editor should refuse."""
    fallback: Callable[[View, int, Effort], list[Line]] | None = None
    """`lines` in plain Python, for when the game's `Bots.fallbacks` play. It may raise `NeedsEngine`."""


class MoveReview(NamedTuple):
    """The coach's opinion of one move. Only a `mistake` has a better line, and reasons for both."""

    grade: Literal["best", "good", "hopeless", "mistake"]
    played: Line
    better: Line | None = None
    reasons: tuple[Reason, Reason] | None = None


def analysis_of(game_id: str) -> Analysis | None:
    """A game with secrets never has one, since lines are made from whole states."""
    spec = spec_of(game_id)
    return None if rules_of(game_id).secrets else load_part(spec, spec.analysis, Analysis)


def settled(moves: Sequence[Any], forecast: Forecast) -> Line:
    """A line whose end is known."""
    return Line(tuple(moves), 0.5 if forecast.winner is None else 1.0 - forecast.winner, forecast)


def best_lines(state: State, count: int, effort: Effort, fallback: bool = False) -> list[Line]:
    """A finished game has one line, without moves."""
    if state.outcome:
        return [settled((), Forecast(next(iter(state.outcome.winners), None), 0, True))]
    analysis = _analysis(state)
    fallback = fallback or (analysis.fallback is not None and not numba_loads())
    if (lines := analysis.fallback if fallback else analysis.lines) is None:
        raise NeedsEngine
    return lines(state.view(state.to_move[0]), count, effort)


def chances(state: State, moves: Sequence[str], fallback: bool = False) -> list[float]:
    """The first seat's chance in a state, and after each of some moves."""
    found = [best_lines(state, 1, Effort.GLANCE, fallback)[0].chance]
    for move in moves:
        state = state.play(move)
        found.append(best_lines(state, 1, Effort.GLANCE, fallback)[0].chance)
    return found


def review_move(state: State, notation: str, fallback: bool = False) -> MoveReview:
    """Judges a legal move."""
    seat, move = state.to_move[0], state.game.rules.parse(notation)
    best = best_lines(state, 1, Effort.CAREFUL, fallback)[0]
    if best.won_by(1 - seat):
        return MoveReview("hopeless", best._replace(moves=(move,)))
    if best.moves[0] == move:
        return MoveReview("best", best)
    reply, chance, forecast = best_lines(state.play(move), 1, Effort.CAREFUL, fallback)[0]
    if forecast and forecast.plies is not None:
        forecast = forecast._replace(plies=forecast.plies + 1)
    played = Line((move, *reply), chance, forecast)
    at_once = state.play(best.moves[0]).outcome is not None and bool(reply)
    missed = best.won_by(seat) and (at_once or not played.won_by(seat))
    if missed or played.won_by(1 - seat) or best.share(seat) - played.share(seat) >= MISTAKE:
        return MoveReview("mistake", played, best, _analysis(state).explain(state, played, best))
    return MoveReview("good", played)


def kind_of(fault: Reason) -> str:
    """The kind of a mistake is the last word of its sentence's key."""
    return fault.text.key.rpartition(".")[2]


def kind_label(game_id: str, kind: str) -> Text:
    """What to call it in a summary: the game's sentence `coach.kind.<kind>`, if it has one."""
    say, key = Catalog(spec_of(game_id).package), f"coach.kind.{kind}"
    return say(key) if key in say.sentences("en") else Catalog("ludotheque.kit")("other_mistake")


def _analysis(state: State) -> Analysis:
    analysis = analysis_of(state.game.id)
    assert analysis
    return analysis
