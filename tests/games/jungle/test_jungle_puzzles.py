"""Jungle's puzzles, held to the plain rules. Only the test of the generator uses the engine."""

from collections import Counter
from functools import reduce
from itertools import combinations
from statistics import mean

import pytest

from ludotheque import State, load
from ludotheque.core.events import silently
from ludotheque.games.jungle.engine.evaluation import VALUES
from ludotheque.games.jungle.puzzles import PUZZLES, judge, make
from ludotheque.games.jungle.rules.notation import read_move
from ludotheque.games.jungle.rules.terrain import DENS, EMPTY, SQUARES, TRAPS, WATER, rank_of
from ludotheque.kit.puzzles import Attempt, Verdict, puzzles_of

STORED = list(puzzles_of("jungle").values())
WINS = [puzzle for puzzle in STORED if puzzle.goal == "win"]


@pytest.fixture(scope="module")
def states():
    """Each puzzle's states, from its position to the end of its solution."""
    games = {bool(options): load("jungle", **options) for options in ({}, {"preset": "classic"})}
    found = {}
    for puzzle in STORED:
        game = games[bool(puzzle.options)]
        assert puzzle.options.items() <= game.options.items()
        found[puzzle.id] = line = [game.position(puzzle.position)]
        for move in puzzle.solution:
            line.append(line[-1].play(move))
    return found


def lead(state):
    return sum(VALUES[rank_of(it)] * (1 if it.isupper() else -1) for it in state.facts.board if it != EMPTY)


def forces(rules, facts, side, plies):
    """Whether a side wins within so many plies against every defence, by trying all moves."""
    if facts.outcome or not plies:
        return bool(facts.outcome) and facts.outcome.winners == (side,)
    if any(move.target in DENS for move in facts.moves):
        return facts.turn == side
    results = (forces(rules, rules.apply(facts, facts.turn, move, silently), side, plies - 1) for move in facts.moves)
    return any(results) if facts.turn == side else all(results)


def test_the_set_is_large_and_varied():
    assert len(STORED) == len(PUZZLES.file.read_text().splitlines()) >= 300
    themes = Counter(puzzle.theme for puzzle in STORED)
    assert themes.keys() == PUZZLES.themes.keys() and min(themes.values()) >= 15
    assert min(Counter((puzzle.goal, bool(puzzle.options)) for puzzle in STORED).values()) >= 40


def test_levels_rise_from_single_moves():
    """Two levels at a time, since length is only a part of difficulty."""
    lengths = [mean(len(it.solution) for it in STORED if it.level in (level, level + 1)) for level in (1, 3, 5, 7)]
    assert lengths == sorted(lengths) and lengths[-1] > 4
    assert {len(puzzle.solution) for puzzle in STORED if puzzle.level == 1} == {1}


def test_no_two_positions_are_nearly_the_same(states):
    placed = [{pair for pair in enumerate(line[0].facts.board) if pair[1] != EMPTY} for line in states.values()]
    assert min(len(one ^ other) for one, other in combinations(placed, 2)) >= 6


def test_every_solution_reaches_its_goal(states):
    for puzzle in STORED:
        start, *_, end = states[puzzle.id]
        assert start.to_move == (0,)
        if puzzle.goal == "win":
            assert end.outcome.winners == (0,), puzzle
        else:
            assert not end.outcome and lead(end) - lead(start) >= 200, puzzle
            assert all(end.facts.board[move.target] == EMPTY for move in end.moves()), puzzle


def test_wins_in_three_moves_or_fewer_are_forced_and_unique(states):
    short = [puzzle for puzzle in WINS if len(puzzle.solution) <= 5]
    assert len(short) >= 100
    for puzzle in short:
        for ply in range(0, len(puzzle.solution), 2):
            state, left = states[puzzle.id][ply], len(puzzle.solution) - ply - 1
            winning = [str(move) for move in state.moves() if forces(state.game.rules, state.play(move).facts, 0, left)]
            assert winning == [puzzle.solution[ply]], puzzle


def test_themes_tell_what_happens(states):
    shows = {
        "den": lambda kind, it: it.get("target") == "d9",
        "race": lambda kind, it: it.get("target") == "d9",
        "capture": lambda kind, it: kind == "capture" and it["seat"] == 0,
        "chase": lambda kind, it: kind == "capture" and it["seat"] == 0,
        "bait": lambda kind, it: kind == "capture" and it["seat"] == 1,
        "starve": lambda kind, it: kind == "starve" and it["seat"] == 1,
        "trap": lambda kind, it: kind == "capture" and it["seat"] == 0 and SQUARES[it["target"]] in TRAPS[0],
        "jump": lambda kind, it: it["animal"] in "LT" and abs(SQUARES[it["origin"]] - SQUARES[it["target"]]) in (3, 28),
        "rat": lambda kind, it: (
            it["animal"] == "R" and (it.get("prey") == "e" or WATER & {SQUARES[it["origin"]], SQUARES[it["target"]]})
        ),
    }
    for puzzle in STORED:
        events = [event for state in states[puzzle.id][1:] for event in state.events]
        assert any(shows[puzzle.theme](event.kind, event.data) for event in events), puzzle


def test_the_solution_is_right_and_every_other_move_is_refuted(states):
    for puzzle in STORED:
        for ply in range(0, len(puzzle.solution), 2):
            state = states[puzzle.id][ply]
            verdicts = {str(it): judge(Attempt(puzzle, puzzle.solution[:ply], state), str(it)) for it in state.moves()}
            assert verdicts.pop(puzzle.solution[ply]) == Verdict(True, puzzle.solution[ply + 1 : ply + 2])
            assert verdicts
            for move, (right, line) in verdicts.items():
                end = reduce(State.play, (move, *line), state)
                assert not right and len(line) <= 5 and (line or end.outcome), (puzzle, move)
                assert not end.outcome or end.outcome.winners == (1,), (puzzle, move)


def test_a_refutation_that_wins_within_two_moves_is_forced(states):
    checked = 0
    for puzzle in WINS:
        state = states[puzzle.id][0]
        for move in set(state.moves()) - {read_move(puzzle.solution[0])}:
            line = judge(Attempt(puzzle, (), state), str(move)).line
            if len(line) == 3 and reduce(State.play, (move, *line), state).outcome:
                assert forces(state.game.rules, state.play(move).play(line[0]).facts, 1, 2), (puzzle, move)
                checked += 1
    assert checked > 100


def test_the_generator_finds_the_same_sound_puzzles_each_time():
    made, again = (make(lambda done, total: None, count=3) for _ in range(2))
    assert len(made) == 3 and made == again
    for puzzle in made:
        start = load("jungle", **puzzle.options).position(puzzle.position)
        end = reduce(State.play, puzzle.solution, start)
        assert end.outcome.winners == (0,) if puzzle.goal == "win" else lead(end) - lead(start) >= 200
        right = [move for move in map(str, start.moves()) if judge(Attempt(puzzle, (), start), move).right]
        assert right == [puzzle.solution[0]]
