"""Jungle for the coach: lines from the endgame tables where they know, and from the engine elsewhere."""

import random
from collections.abc import Callable, Sequence
from functools import reduce

from ludotheque import State, View
from ludotheque.games.jungle.bots.plain_search import plain_lines
from ludotheque.games.jungle.coach.reasons import explain
from ludotheque.games.jungle.engine.scores import SearchResult
from ludotheque.games.jungle.rules.terrain import Move
from ludotheque.kit import Budget
from ludotheque.kit.coach import Analysis, Effort, Forecast, Line, settled

BUDGETS = {
    Effort.GLANCE: Budget(seconds=0.15, work=60_000),
    Effort.CAREFUL: Budget(seconds=0.8, work=400_000),
    Effort.DEEP: Budget(seconds=1.8, work=4_000_000),
}
"""Nodes make a review the same each time, and seconds bound it on a slow machine."""
FALLBACK_BUDGETS = {
    Effort.GLANCE: Budget(seconds=0.15, work=1_500),
    Effort.CAREFUL: Budget(seconds=0.8, work=12_000),
    Effort.DEEP: Budget(seconds=1.8, work=30_000),
}
_FINISHING = Budget(work=20_000)


def lines(view: View, count: int, effort: Effort) -> list[Line]:
    from ludotheque.games.jungle.endings.lookup import move_results
    from ludotheque.games.jungle.engine.deepening import best_lines

    state, seat = view.sample(random.Random(0)), view.to_move[0]
    known = list(move_results(view).items())[:count]
    if known and all(result.certain for _, result in known):
        found = [settled([move], Forecast(result.winner, result.plies, True)) for move, result in known]
    else:
        found = [line_of(result, seat) for result in best_lines(view, BUDGETS[effort], count)]
    return (
        found if effort == Effort.GLANCE else [line._replace(moves=_carried_on(state, line, _ending)) for line in found]
    )


def fallback_lines(view: View, count: int, effort: Effort) -> list[Line]:
    """The plain search sees less far, and has no tables. A win that it reports is proven all the same."""
    state, seat, rng = view.sample(random.Random(0)), view.to_move[0], random.Random(0)
    found = [line_of(result, seat) for result in plain_lines(view, FALLBACK_BUDGETS[effort], rng, count)]
    return [line._replace(moves=_carried_on(state, line, _plain_ending)) for line in found]


def line_of(result: SearchResult, seat: int) -> Line:
    if plies := result.plies_to_win:
        return settled(result.line, Forecast(seat if plies > 0 else 1 - seat, abs(plies), False))
    return Line(result.line, 1 - result.chance if seat else result.chance)


def _carried_on(state: State, line: Line, ending: Callable[[View], Sequence[Move]]) -> tuple[Move, ...]:
    """A search stops as soon as a win is sure, so the tables or a small search take its line to the end."""
    moves, end = line.moves, reduce(State.play, line.moves, state)
    while line.forecast and line.forecast.plies and len(moves) < line.forecast.plies and not end.outcome:
        more = ending(end.view(end.to_move[0]))
        moves, end = (*moves, *more), reduce(State.play, more, end)
    return moves


def _ending(view: View) -> Sequence[Move]:
    from ludotheque.games.jungle.endings.lookup import best_line
    from ludotheque.games.jungle.engine.deepening import best_lines

    return best_line(view) or best_lines(view, _FINISHING, 1)[0].line


def _plain_ending(view: View) -> Sequence[Move]:
    return plain_lines(view, FALLBACK_BUDGETS[Effort.GLANCE], random.Random(0))[0].line


ANALYSIS = Analysis(lines, explain, fallback=fallback_lines)
