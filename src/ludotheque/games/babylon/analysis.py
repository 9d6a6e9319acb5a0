"""Babylon for the coach. The solver settles every game that the table allows, so each result is exact."""

import random
from functools import cache, lru_cache
from typing import cast

from ludotheque import Error, State, View
from ludotheque.games.babylon.bots import PLAIN_PERFECT_TILES
from ludotheque.games.babylon.lookahead import LOSS, Branch, branches, forced_result
from ludotheque.games.babylon.presenter import stack_name
from ludotheque.games.babylon.rules import Babylon, Facts, Stack, say
from ludotheque.games.babylon.solver import AnySolver, Halted
from ludotheque.games.babylon.solver.plain import PlainSolver
from ludotheque.kit import Budget, Player, Text
from ludotheque.kit.coach import Analysis, Effort, Forecast, Line, NeedsEngine, Reason, settled

FALLBACK_BUDGET = Budget(seconds=1.5)
"""For more tiles than the box has."""


def lines(view: View, count: int, effort: Effort) -> list[Line]:
    return _lines(view, count, effort, _solver(len(view.seen.stacks)))


def fallback_lines(view: View, count: int, effort: Effort) -> list[Line]:
    """The same lines, or none: the coach never guesses."""
    cap = Budget() if len(view.seen.stacks) <= PLAIN_PERFECT_TILES else FALLBACK_BUDGET
    try:
        return _lines(view, count, effort, PlainSolver(cast(Babylon, view.game.rules), cap))
    except Halted:
        raise NeedsEngine from None


def _lines(view: View, count: int, effort: Effort, solver: AnySolver) -> list[Line]:
    """Moves that come to the same position, but for places and the names of colours, count as one."""
    rules = cast(Babylon, view.game.rules)
    facts = rules.sample(view.seen, None, random.Random(0))
    found = []
    for branch in _ranked(rules, solver, facts, count):
        moves, after = [branch.moves[0]], branch.after
        winner = after.turn if solver.wins(after.stacks) else facts.turn
        while after.moves and effort != Effort.GLANCE:
            (move, *_), after = _ranked(rules, solver, after, 1)[0]
            moves.append(move)
        found.append(settled(moves, Forecast(winner, None, True)))
    return found


@lru_cache(maxsize=1)
def _solver(tiles: int) -> AnySolver:
    """Kept, because the positions of one game share their proofs."""
    from ludotheque.games.babylon.solver.solving import Solver

    return Solver(tiles)


def _ranked(rules: Babylon, solver: AnySolver, facts: Facts, count: int) -> list[Branch]:
    """The winning moves that leave the fewest replies, then the losing ones that leave the most."""
    winning, losing = list[Branch](), list[Branch]()
    for branch in sorted(branches(rules, facts), key=lambda branch: len(branch.after.moves)):
        (losing if solver.wins(branch.after.stacks) else winning).append(branch)
        if len(winning) == count:
            break
    return [*winning, *reversed(losing)][:count]


def explain(state: State, played: Line, better: Line) -> tuple[Reason, Reason]:
    seat, after = state.to_move[0], state.play(played.moves[0])
    merit = Reason(_winning_way(state, better, "merit"), len(better.moves))
    if played.won_by(seat):
        return Reason(say("coach.fault.slow").showing("shell/wait"), 1), merit
    return Reason(_winning_way(after, played._replace(moves=played.moves[1:]), "fault"), len(played.moves)), merit


def _winning_way(state: State, line: Line, voice: str) -> Text:
    """The first move of a won line, and how it comes to make the last move."""
    after = state.play(line.moves[0])
    moved, below = (after.events[0].data[name] for name in ("moved", "below"))
    if after.outcome:
        way = "ends"
    elif len(line.moves) == 3 and forced_result(cast(Babylon, state.game.rules), after.facts, 2, {}) == LOSS:
        way = "soon"
    else:
        way = "answers"
    text = say(
        f"coach.{voice}.{way}",
        player=Player(state.to_move[0]),
        moved=stack_name(moved, "coach.stack"),
        below=stack_name(below, "coach.stack"),
    )
    return text.showing(f"babylon/tile-{moved[-1]}", "shell/arrow", f"babylon/tile-{below[-1]}")


def check(state: State) -> None:
    """The rules ignore buried colours, but a position that is said to come from a game must have been built."""
    stacks: tuple[Stack | None, ...] = state.facts.stacks

    @cache
    def built(tiles: str) -> bool:
        halves = ((tiles[:cut], tiles[cut:]) for cut in range(1, len(tiles)))
        return len(tiles) == 1 or any(
            (len(below) == len(moved) or below[-1] == moved[-1]) and built(below) and built(moved)
            for below, moved in halves
        )

    for place, stack in enumerate(stacks, 1):
        if stack and not built(stack.tiles):
            text = say("position.unbuilt", place=place)
            raise Error(text.showing("shell/no"))


ANALYSIS = Analysis(lines, explain, check, fallback_lines)
