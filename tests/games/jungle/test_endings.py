"""The endgame tables against the known counts and the plain rules; their results; their command."""

import random

import pytest

import ludotheque
from ludotheque.games.jungle.endings.bench import ENDING_BENCHMARKS, KNOWN_COUNTS
from ludotheque.games.jungle.endings.lookup import TableResult, best_line, move_results, position_result
from ludotheque.games.jungle.endings.material import GROUND, Ending, endings_of
from ludotheque.games.jungle.endings.probe import DRAW, NO_TABLES, UNKNOWN, look_up
from ludotheque.games.jungle.endings.tables import tables_of
from ludotheque.games.jungle.engine.board import encode
from ludotheque.games.jungle.rules.notation import write_position
from ludotheque.games.jungle.rules.terrain import EMPTY, FILES, SQUARES
from tests.support.engines import command, command_json
from tests.support.games import play
from tests.support.jungle import RULE_SETS, at, quiet_for, rule_set_id

SMALL = [*endings_of(2), *endings_of(3)]
COUNTS = ("positions", "wins", "losses", "draws", "longest")


def placed(game, ending, rng):
    """The animals of an ending, with either side to move, and most often close enough to meet."""
    board, centre, reach = [EMPTY] * len(SQUARES), rng.randrange(len(SQUARES)), rng.choice((2, 3, 14))

    def near(square):
        return abs(square // FILES - centre // FILES) + abs(square % FILES - centre % FILES) <= reach

    for animal, rank in zip(str(ending), (*ending.mine, *ending.theirs), strict=True):
        board[rng.choice([square for square in GROUND[rank] if board[square] == EMPTY and near(square)])] = animal
    return game.position(write_position("".join(board), rng.randrange(2)))


def one_move_ahead(state):
    """The result that follows from the plain rules, and from the tables after each move."""
    mover = state.facts.turn
    if state.outcome:
        return TableResult(1 - mover, 0)
    replies = [position_result(state.play(move).view(None)) for move in state.moves()]
    if wins := [reply.plies for reply in replies if reply.winner == mover]:
        return TableResult(mover, min(wins) + 1)
    if any(reply.winner is None for reply in replies):
        return TableResult(None, None)
    return TableResult(1 - mover, max(reply.plies for reply in replies) + 1)


def check_samples(game, endings):
    rng, results, hungry = random.Random(0), set(), 0
    for ending in endings:
        state = placed(game, ending, rng)
        found = position_result(state.view(None))
        assert found == one_move_ahead(state), state.position()
        results.add(None if found.winner is None else found.winner == state.facts.turn)
        hungry += any(state.facts.board[move.target] != EMPTY for move in state.facts.moves)
    assert results == {True, False, None} and hungry > 50


@pytest.mark.parametrize("animals", KNOWN_COUNTS)
def test_the_known_counts(animals):
    found = command_json("endings", "jungle", "--animals", animals, "--set", "capture=free")
    assert tuple(found[key] for key in COUNTS) == KNOWN_COUNTS[animals]


@pytest.mark.parametrize("options", RULE_SETS, ids=rule_set_id)
def test_entries_of_every_ending_agree_with_the_plain_rules_one_move_ahead(options):
    # The options are all about rats.
    with_rats = [ending for ending in SMALL if {"R", "r"} <= set(str(ending)) or {"E", "r"} <= set(str(ending))]
    check_samples(ludotheque.load("jungle", **options), SMALL + 8 * with_rats)


@pytest.mark.parametrize(("name", "options"), [("RLre", {}), ("CTct", {"preset": "classic"})])
def test_an_ending_of_four_is_known_once_it_is_asked_for(name, options):
    game = ludotheque.load("jungle", **options)
    found = command_json("endings", "jungle", "--ending", name, *(f"--set={key}={options[key]}" for key in options))
    assert found["positions"] == {"RLre": 49 * 48 * 59 * 58, "CTct": 49 * 48 * 47 * 46}[name]
    assert (found["wins"] == found["black_to_move"]["wins"]) == (name == "CTct")
    check_samples(game, [Ending.named(name), Ending.named(name).turned] * 400)


def test_what_the_tables_do_not_hold():
    start = ludotheque.load("jungle").start()
    assert (position_result(start.view(0)), move_results(start.view(0)), best_line(start.view(0))) == (None, {}, [])
    tables = tables_of(start.game.rules)
    for animals in ("Ra1 Ca2 Da3 eg9", "Cd9 eg9", "Ca1 ed1", "Ca1", "eg9"):
        assert look_up(tables, *encode(at(animals).facts.board, 0)) == UNKNOWN
    assert look_up(tables, *encode(at("Ca1 eg9").facts.board, 0)) >= DRAW
    assert look_up(NO_TABLES, *encode(at("Ca1 eg9").facts.board, 0)) == UNKNOWN


def test_the_best_line_ends_the_game_as_the_result_says():
    game, rng, longest = ludotheque.load("jungle"), random.Random(1), 0
    for ending in rng.sample(SMALL, 60):
        state = placed(game, ending, rng)
        found, line = position_result(state.view(None)), best_line(state.view(None))
        if found.winner is None:
            assert len(line) == 1 and position_result(state.play(line[0]).view(None)) == found
        else:
            assert (play(state, *line).outcome.winners, len(line)) == ((found.winner,), found.plies)
            longest = max(longest, len(line))
    assert longest > 15


def test_a_last_animal_that_starves_loses_at_once():
    results = {str(move): found for move, found in move_results(at("La2 ca3").view(0)).items()}
    assert results == {"a2a3": TableResult(0, 1), "a2b2": TableResult(1, 1), "a2a1": TableResult(1, 1)}
    assert next(iter(results)) == "a2a3"


def test_a_win_is_certain_only_if_it_comes_within_the_200_quiet_plies():
    state = at("Cd6 ca9")
    assert position_result(quiet_for(state, 195).view(0)) == TableResult(0, 5, certain=True)
    assert play(quiet_for(state, 195), *best_line(state.view(0))).outcome.winners == (0,)
    assert position_result(quiet_for(state, 196).view(0)) == TableResult(0, 5, certain=False)
    assert play(quiet_for(state, 196), *best_line(state.view(0))[:4]).outcome.reason == "quiet"


def test_a_win_is_not_certain_if_it_may_pass_through_a_third_repetition():
    once = play(at("Cd7 ca9", "b"), "a9a8", "d7d6", "a8a9")
    twice = play(once, "d6d7", "a9a8", "d7d6", "a8a9")
    assert position_result(once.view(0)) == TableResult(0, 5, certain=True)
    assert position_result(twice.view(0)) == TableResult(0, 5, certain=False)
    assert {str(move): found for move, found in move_results(twice.view(0)).items()}["d6d7"] == TableResult(None, None)


def test_the_command_tells_a_person():
    assert "160,068 positions: 82,852 wins" in command("endings", "jungle", "--animals=2", "--set=capture=free").stdout
    assert "Black to move, in 2,940 positions" in command("endings", "jungle", "--ending", "Er").stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--animals=1", "from 2 to 4, not 1"),
        ("--animals=0", "from 2 to 4, not 0"),
        ("--animals=5", "from 2 to 4, not 5"),
        ("--animals=4", "--ending RTle"),
        ("--animals=3 --ending=RTle", "has 4 animals"),
        ("--ending=RTLle", "too many"),
        *((f"--ending={name}", "names no ending") for name in ("", "RT", "le", "RRe", "RXe", "R-e")),
    ],
)
def test_the_command_names_what_is_wrong(arguments, cause):
    with pytest.raises(ludotheque.Error, match=cause):
        command("endings", "jungle", *arguments.split())


def test_the_benchmark_runs():
    *_, counts = ENDING_BENCHMARKS["endings"].run(True)
    assert (counts.value, counts.met) == (5, True)
