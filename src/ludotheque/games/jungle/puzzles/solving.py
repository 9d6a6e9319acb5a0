"""Finding a position's solution with the engine, and checking it by longer searches."""

from collections.abc import Sequence
from functools import reduce
from itertools import pairwise
from typing import Literal, TypeAlias

from ludotheque import State
from ludotheque.games.jungle.engine.deepening import best_lines
from ludotheque.games.jungle.engine.scores import DECIDED, SURE, SearchResult
from ludotheque.games.jungle.puzzles.themes import gain_of, plies_of, theme_of
from ludotheque.games.jungle.rules.terrain import DENS, EMPTY, FILES, Move
from ludotheque.kit import Budget

GLANCE, SKETCHING, CHECKING = Budget(work=1_500), Budget(work=6_000), Budget(work=30_000)
DEEP, EVERY_MOVE = Budget(work=400_000), Budget(work=150_000)
"""The nodes for the best two moves, and for all the moves together."""
MARGIN = 250
"""By how much the move that gains outscores every other. An even game scores 0, and this is a 65% chance."""
LEAST_GAIN = 200
LOSING, EVEN = -100, 150
"""The most that another move may score when the goal is to win, and at the first turn of a gain."""
MOST_MOVES = 4
_REPLIES_TRIED = 6
_LONGEST_LOSS, _LONGEST_CAPTURE = 6, 4
"""The plies of a refutation, with the wrong move, that ends the game or that costs an animal."""
_ALL = 32

Goal: TypeAlias = Literal["win", "gain"]
Line: TypeAlias = tuple[Move, ...]
Refutations: TypeAlias = dict[Move, Line]
"""What follows each wrong move."""


def _lines(state: State, budget: Budget, count: int) -> list[SearchResult]:
    return best_lines(state.view(state.facts.turn), budget, count, endings=False)


def _stands_out(lines: Sequence[SearchResult], goal: Goal, first_turn: bool) -> bool:
    """Whether the best move succeeds and no other does."""
    if len(lines) < 2:
        return False
    best, second = lines[0].score, lines[1].score
    if goal == "win":
        return best > DECIDED and second <= LOSING
    return 0 <= best < SURE and best - second >= MARGIN and (second <= EVEN or not first_turn)


def sketch(state: State) -> tuple[Goal, Line] | None:
    """A goal and its solution, by quick searches."""
    lines = _lines(state, GLANCE, 2)
    if len(lines) < 2 or lines[0].score - lines[1].score < MARGIN * 2 // 3 or lines[1].score > EVEN + MARGIN:
        return None
    lines = _lines(state, SKETCHING, 2)
    goal: Goal = "win" if lines[0].score > DECIDED else "gain"
    solution = _continued(state, (), lines, goal)
    return (goal, solution) if solution else None


def _continued(start: State, played: Line, lines: Sequence[SearchResult], goal: Goal) -> Line | None:
    """The solution that goes on from the solver's turn. Among Black's best replies, it picks one that leaves a test."""
    left = 2 * MOST_MOVES - len(played)
    if not _stands_out(lines, goal, not played) or (lines[0].plies_to_win or 0) > left:
        return None
    line = (*played, lines[0].line[0])
    state = reduce(State.play, line, start)
    if state.outcome or (goal == "gain" and _has_gained(start, played, lines[0])):
        return line if bool(state.outcome) == (goal == "win") else None
    if left <= 2:
        return None
    replies = _lines(state, SKETCHING, _ALL if goal == "win" else 2)
    if goal == "gain" and (starvations := _starvations(start, line, replies)):
        return (*line, starvations[0])
    best = _fighting_first(state, [reply.line[0] for reply in replies if reply.score == replies[0].score])
    for reply in best[:_REPLIES_TRIED]:
        after = state.play(reply)
        if not after.outcome and (found := _continued(start, (*line, reply), _lines(after, SKETCHING, 2), goal)):
            return found
    return None


def _fighting_first(state: State, replies: Sequence[Move]) -> list[Move]:
    """Replies that score alike, those first that fight on: a capture, or else a step towards either den."""
    return sorted(replies, key=lambda move: (state.facts.board[move.target] == EMPTY, _steps_to_a_den(move)))


def _steps_to_a_den(move: Move) -> int:
    rank, file = divmod(move.target, FILES)
    return min(abs(rank - den // FILES) + abs(file - den % FILES) for den in DENS)


def _has_gained(start: State, played: Line, best: SearchResult) -> bool:
    """Whether the move wins material, leaves nothing to capture, and keeps the gain in the engine's line."""
    line = (*played, best.line[0])
    end = reduce(State.play, line, start).facts
    if end.outcome or any(end.board[move.target] != EMPTY for move in end.moves):
        return False
    return all(gain_of(plies_of(start, (*played, *best.line[:plies]))) >= LEAST_GAIN for plies in (1, 5))


def verified(start: State, goal: Goal, solution: Line) -> tuple[Refutations, ...] | None:
    """The refutations at each of the solver's turns, if three longer searches agree with all of the solution."""
    turns = [(ply, reduce(State.play, solution[:ply], start)) for ply in range(0, len(solution), 2)]
    for budget, count in ((CHECKING, 2), (DEEP, 2), (EVERY_MOVE, _ALL)):
        found = []
        for ply, state in turns:
            lines = _lines(state, budget, count)
            if lines[0].line[0] != solution[ply] or not _stands_out(lines, goal, not ply):
                return None
            if goal == "win" and lines[0].plies_to_win != len(solution) - ply:
                return None
            found.append((state, lines))
        if goal == "gain" and not _gain_holds(start, solution, [lines[0] for _, lines in found], budget):
            return None
    return tuple({it.line[0]: _refutation(state, it) for it in lines[1:]} for state, lines in found)


def _gain_holds(start: State, solution: Line, best: Sequence[SearchResult], budget: Budget) -> bool:
    """Whether no reply of Black's was a gift, and the gain is there at the end. `best` is White's line at each turn."""
    if any(after.score - before.score > MARGIN for before, after in pairwise(best)):
        return False
    if len(solution) % 2:
        return _has_gained(start, solution[:-1], best[-1])
    replies = _lines(reduce(State.play, solution[:-1], start), budget, 2)
    return solution[-1] in _starvations(start, solution[:-1], replies)


def _starvations(start: State, played: Line, replies: Sequence[SearchResult]) -> list[Move]:
    """Black's good replies that let an animal starve rather than eat the one that White has just moved."""
    state = reduce(State.play, played, start)
    if not any(move.target == played[-1].target for move in state.facts.moves):
        return []
    return [
        reply.line[0]
        for reply in replies
        if reply.score >= replies[0].score - MARGIN
        and plies_of(state, reply.line[:1])[0].starved
        and _has_gained(start, played, reply)
    ]


def declined(start: State, solution: Line) -> Line | None:
    """Where Black loses material by eating a bait, the other way that it can go: the hungry animal starves."""
    plies = plies_of(start, solution)
    if len(plies) != 3 or plies[0].prey or theme_of(plies, "gain") != "bait":
        return None
    state = start.play(solution[0])
    for reply in _lines(state, CHECKING, 3):
        if plies_of(state, reply.line[:1])[0].starved == plies[1].animal and _has_gained(start, solution[:1], reply):
            return solution[0], reply.line[0]
    return None


def _refutation(state: State, wrong: SearchResult) -> Line:
    """What follows a wrong move: up to Black's win or White's lost animal if that is near, or else one reply."""
    line = wrong.line
    lost_in = -(wrong.plies_to_win or 0)
    plies = lost_in if 0 < lost_in <= _LONGEST_LOSS else 2
    while len(line) < plies and not (end := reduce(State.play, line, state)).outcome:
        line += _lines(end, SKETCHING, 1)[0].line
    if plies == 2:
        played = plies_of(state, line)
        costs = [length for length in (2, _LONGEST_CAPTURE) if gain_of(played[:length]) < 0]
        plies = costs[0] if costs and gain_of(played) < 0 else 2
    return line[1:plies]


def depth_that_finds(state: State, move: Move) -> int:
    """The least depth, up to 8, at which the engine chooses the move."""
    view = state.view(0)
    chosen = (best_lines(view, EVERY_MOVE, 1, depth=depth, endings=False)[0].line[0] for depth in range(1, 8))
    return next((depth for depth, found in enumerate(chosen, 1) if found == move), 8)
