"""Babylon's puzzles, against a minimax that knows only the rules."""

from functools import cache, reduce
from itertools import permutations

import pytest

from ludotheque import State
from ludotheque.games.babylon.lookahead import shape
from ludotheque.games.babylon.puzzles import PUZZLES, hint, judge, make
from ludotheque.games.babylon.solver.plain import PlainSolver
from ludotheque.kit import Budget
from ludotheque.kit.puzzles import Attempt, puzzles_of

STORED = list(puzzles_of("babylon").values())


@cache
def mover_wins(stacks):
    """Stacks are sorted pairs of a height and a top colour."""
    for moved, below in set(permutations(stacks, 2)):
        if moved[0] == below[0] or moved[1] == below[1]:
            rest = list(stacks)
            rest.remove(moved)
            rest.remove(below)
            if not mover_wins(tuple(sorted([*rest, (moved[0] + below[0], moved[1])]))):
                return True
    return False


def stacks_of(state):
    return tuple(sorted((stack.height, stack.top) for stack in state.facts.stacks if stack))


def test_the_set_runs_from_three_stacks_to_twelve():
    starts = [puzzle.state_after("babylon") for puzzle in STORED]
    sizes = [len(stacks_of(start)) for start in starts]
    assert len({shape(start.facts) for start in starts}) == len(STORED) >= 40
    assert sizes == sorted(sizes) and set(sizes) == set(range(3, 13))
    assert {puzzle.theme for puzzle in STORED} == PUZZLES.themes.keys()


@pytest.mark.parametrize("level", range(1, 9))
def test_exactly_the_winning_moves_are_accepted(level):
    for puzzle in (puzzle for puzzle in STORED if puzzle.level == level):
        start = puzzle.state_after("babylon")
        solver = PlainSolver(start.game.rules, Budget())
        assert puzzle.state_after("babylon", puzzle.solution).outcome.winners == start.to_move
        for ply in range(1, len(puzzle.solution) + 1, 2):
            assert not solver.wins(puzzle.state_after("babylon", puzzle.solution[:ply]).facts.stacks)
        verdicts = {move: judge(Attempt(puzzle, (), start), str(move)) for move in start.moves()}
        assert {verdict.right for verdict in verdicts.values()} == {True, False}
        for move, (right, line) in verdicts.items():
            after = start.play(move)
            assert right != mover_wins(stacks_of(after)), (puzzle, move)
            if right:
                assert len(line) == (not after.outcome)
            else:
                assert not mover_wins(stacks_of(after.play(line[0])))
                assert len(line) == 5 or reduce(State.play, line, after).outcome.winners == after.to_move


def test_the_reply_leaves_the_smallest_share_of_winning_moves():
    def winning_share(state):
        return sum(not mover_wins(stacks_of(state.play(move))) for move in state.moves()) / len(state.moves())

    for puzzle in (puzzle for puzzle in STORED if puzzle.level in (4, 5) and len(puzzle.solution) > 1):
        after = puzzle.state_after("babylon", puzzle.solution[:1])
        (reply,) = judge(Attempt(puzzle, (), puzzle.state_after("babylon")), puzzle.solution[0]).line
        assert winning_share(after.play(reply)) == min(winning_share(after.play(move)) for move in after.moves())


def test_hints_win_after_leaving_the_solution():
    puzzle = STORED[-1]
    start = puzzle.state_after("babylon")
    moves = [str(move) for move in start.moves() if not mover_wins(stacks_of(start.play(move)))]
    played, state, move = (), start, next(move for move in moves if move != puzzle.solution[0])
    while (verdict := judge(Attempt(puzzle, played, state), move)).line:
        assert verdict.right
        played += (move, *verdict.line)
        state = puzzle.state_after("babylon", played)
        move = hint(Attempt(puzzle, played, state))
    assert state.play(move).outcome.winners == start.to_move


def test_the_generator_makes_the_stored_set():
    assert make(lambda done, total: None) == STORED
