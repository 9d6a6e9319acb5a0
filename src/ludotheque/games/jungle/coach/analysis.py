"""Jungle for the coach: lines from the endgame tables where they know, and from the engine elsewhere."""

import random
from functools import reduce

from ludotheque import State, View
from ludotheque.games.jungle.coach.reasons import explain
from ludotheque.games.jungle.rules.terrain import Move
from ludotheque.kit import Budget
from ludotheque.kit.coach import Analysis, Effort, Forecast, Line, settled

BUDGETS = {
    Effort.GLANCE: Budget(seconds=0.15, work=60_000),
    Effort.CAREFUL: Budget(seconds=0.8, work=400_000),
    Effort.DEEP: Budget(seconds=1.8, work=4_000_000),
}
"""Nodes make a review the same each time, and seconds bound it on a slow machine."""
_FINISHING = Budget(work=20_000)


def lines(view: View, count: int, effort: Effort) -> list[Line]:
    from ludotheque.games.jungle.endings.lookup import move_results
    from ludotheque.games.jungle.engine.deepening import best_lines

    state, seat = view.sample(random.Random(0)), view.to_move[0]
    known = list(move_results(view).items())[:count]
    if known and all(result.certain for _, result in known):
        found = [settled([move], Forecast(result.winner, result.plies, True)) for move, result in known]
    else:
        found = []
        for result in best_lines(view, BUDGETS[effort], count):
            if plies := result.plies_to_win:
                found.append(settled(result.line, Forecast(seat if plies > 0 else 1 - seat, abs(plies), False)))
            else:
                found.append(Line(result.line, 1 - result.chance if seat else result.chance))
    return found if effort == Effort.GLANCE else [line._replace(moves=_carried_on(state, line)) for line in found]


def _carried_on(state: State, line: Line) -> tuple[Move, ...]:
    """A search stops as soon as a win is sure, so the tables or a small search take its line to the end."""
    from ludotheque.games.jungle.endings.lookup import best_line
    from ludotheque.games.jungle.engine.deepening import best_lines

    moves, end = line.moves, reduce(State.play, line.moves, state)
    while line.forecast and line.forecast.plies and len(moves) < line.forecast.plies and not end.outcome:
        view = end.view(end.to_move[0])
        more = best_line(view) or best_lines(view, _FINISHING, 1)[0].line
        moves, end = (*moves, *more), reduce(State.play, more, end)
    return moves


ANALYSIS = Analysis(lines, explain)
