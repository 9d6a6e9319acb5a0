"""Looking a position up in the endgame tables: who wins a position, how soon, and by which moves."""

import random
from collections import Counter
from typing import NamedTuple, cast

from ludotheque import View
from ludotheque.core.events import silently
from ludotheque.games.jungle.endings.material import MOST, Ending
from ludotheque.games.jungle.endings.probe import DRAW, NO_TABLES, UNKNOWN, Tables, look_up, mover_wins
from ludotheque.games.jungle.endings.tables import tables_for
from ludotheque.games.jungle.engine.board import encode
from ludotheque.games.jungle.rules.game import QUIET_PLIES, Facts, Jungle
from ludotheque.games.jungle.rules.terrain import Board, Move, Side


class TableResult(NamedTuple):
    """How a game ends when both sides play perfectly."""

    winner: Side | None
    plies: int | None
    """How long it lasts, if the winner hurries and the loser holds out. `None` for a draw."""
    certain: bool = True
    """False for a win that a draw rule might cut short, given the moves already played."""


def position_result(view: View, *, wait: bool = True) -> TableResult | None:
    """`None` if no table holds the position. `wait` is as in `tables_for`."""
    _, tables, facts = _opened(view, wait)
    return _result(tables, facts)


def move_results(view: View, *, wait: bool = True) -> dict[Move, TableResult]:
    """The result of each legal move, whose plies count that move, best first. Empty if `position_result` has none."""
    return _moves(*_opened(view, wait))


def best_line(view: View, *, wait: bool = True) -> list[Move]:
    """Best moves to the end of a won or lost game; one best move in a drawn game."""
    rules, tables, facts = _opened(view, wait)
    line = []
    while moves := _moves(rules, tables, facts):
        line.append(next(iter(moves)))
        if moves[line[-1]].winner is None:
            break
        facts = rules.apply(facts, facts.turn, line[-1], silently)
    return line


def _opened(view: View, wait: bool) -> tuple[Jungle, Tables, Facts]:
    rules = cast(Jungle, view.game.rules)
    facts = rules.sample(view.seen, None, random.Random(0))
    few = Ending.on(facts.board, 0).animals <= MOST
    return rules, tables_for(rules, facts.board, wait=wait) if few else NO_TABLES, facts


def _moves(rules: Jungle, tables: Tables, facts: Facts) -> dict[Move, TableResult]:
    def merit(move: Move) -> tuple[int, bool, int]:
        winner, plies, certain = found[move]
        if plies is None:
            return 0, True, 0
        return (1, certain, -plies) if winner == facts.turn else (-1, not certain, plies)

    found = {}
    for move in facts.moves if _result(tables, facts) else ():
        after = cast(TableResult, _result(tables, rules.apply(facts, facts.turn, move, silently)))
        found[move] = after if after.plies is None else after._replace(plies=after.plies + 1)
    return {move: found[move] for move in sorted(found, key=merit, reverse=True)}


def _result(tables: Tables, facts: Facts) -> TableResult | None:
    if facts.outcome:
        return TableResult(facts.outcome.winners[0], 0) if facts.outcome.winners else TableResult(None, None)
    found = _read(tables, facts.board, facts.turn)
    if found is None or found.plies is None:
        return found
    # Each ply of a quickest win shortens it, so it can only run into a shorter win that has already been seen twice.
    twice = (seen for seen, times in Counter(facts.history).items() if times > 1)
    hazards = (_read(tables, seen[:-1], "wb".index(seen[-1])) for seen in twice)
    repeats = any(other and other.winner == found.winner and (other.plies or 0) < found.plies for other in hazards)
    return found._replace(certain=not repeats and len(facts.history) - 1 + found.plies <= QUIET_PLIES)


def _read(tables: Tables, board: Board, side: Side) -> TableResult | None:
    entry = look_up(tables, *encode(board, side))
    if entry == UNKNOWN:
        return None
    return TableResult(None, None) if entry == DRAW else TableResult(side if mover_wins(entry) else 1 - side, entry - 1)
