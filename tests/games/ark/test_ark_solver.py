"""The solver, its command, the hints and the bots."""

import json
import random
import statistics
import subprocess
import sys

import pytest

import ludotheque
from ludotheque.bots.budget import Budget
from ludotheque.bots.playing import play_out
from ludotheque.games.ark import bench
from ludotheque.games.ark.grid import SWAPS, swapped
from ludotheque.games.ark.neighbours import Neighbours
from ludotheque.games.ark.solver import GridSolver, solver_of, way
from tests.support.ark import MODES, lookalikes
from tests.support.games import play

CHEQUERS = lookalikes(lion=30, parrot=30)
"""In mode `both`, only a chequerboard is at peace."""
NEEDS_THE_MEAL = lookalikes(lion=29, crocodile=1, zebra=1, dromedary=29)
NO_PEACE = lookalikes(lion=31, parrot=29)


def follow_hints(state, **budget):
    """The grids on the way, with a new bot and a new seed for each hint."""
    grids = [state.position()]
    while state.outcome is None:
        state = state.play(ludotheque.bot("hard", seed=len(grids), **budget).choose(state.view(0)))
        assert state.position() not in grids
        grids.append(state.position())
    assert state.outcome.reason == "peace"
    return len(grids) - 1


@pytest.mark.parametrize("mode", MODES)
def test_the_solver_s_swaps_lead_to_its_peaceful_grid(mode):
    game = ludotheque.load("ark", mode=mode)
    for seed in range(10):
        start = game.start(seed)
        solution = solver_of(game.rules.neighbours).solve(start.facts.grid, Budget(work=50_000))
        end = play(start, *solution.swaps)
        assert (end.facts.grid, end.outcome.reason, solution.conflicts) == (solution.grid, "peace", 0)


@pytest.mark.parametrize("mode", MODES)
def test_the_default_deck_can_be_solved_without_either_exception(mode):
    """With no scorpion-eater there is no truce, but the Scorpion then battles them: a conflict all the same."""
    deck = [{**row, "role": ""} for row in ludotheque.load("ark").components["deck"]]
    game = ludotheque.load("ark", mode=mode, deck=deck)
    assert game.rules.neighbours.foes == ludotheque.load("ark", mode=mode).rules.neighbours.foes
    assert not game.rules.neighbours.count(solver_of(game.rules.neighbours).target_grid)


def test_the_solver_finds_a_grid_that_needs_an_exception():
    """Thirty-one animals that all fight fit in the rows only if the Crocodile has its prey beside it."""
    neighbours = ludotheque.load("ark", deck=NEEDS_THE_MEAL).rules.neighbours
    evaluation = neighbours.evaluate(solver_of(neighbours).target_grid)
    assert evaluation.meal and not evaluation.conflicts


def test_the_way_to_an_annealed_grid_stops_at_the_first_peace(monkeypatch):
    monkeypatch.setattr("ludotheque.games.ark.solver.SOLVER_DESCENTS", 0)
    game = ludotheque.load("ark")
    for start in map(game.start, range(30)):
        solution = solver_of(game.rules.neighbours).solve(start.facts.grid, Budget(work=50_000))
        end = play(start, *solution.swaps)
        assert (end.facts.grid, end.outcome.reason) == (solution.grid, "peace")


def test_without_a_peaceful_grid_the_solver_gives_its_best():
    game = ludotheque.load("ark", deck=NO_PEACE)
    start = game.start(1)
    solution = solver_of(game.rules.neighbours).solve(start.facts.grid, Budget(work=3000))
    assert solution.conflicts == len(play(start, *solution.swaps).conflicts) == 1
    assert ludotheque.bot("hard", work=2).choose(play(start, *solution.swaps).view(0)) in SWAPS


def test_the_way_between_two_grids_has_the_fewest_swaps():
    grid = bytes(range(60))
    goal = bytes([1, 2, 0, 4, 3, *range(5, 60)])
    swaps = way(grid, goal)
    for swap in swaps:
        grid = swapped(grid, swap)
    assert (grid, len(swaps)) == (goal, 3)


@pytest.mark.parametrize(("mode", "most"), [("rows", 12), ("columns", 12), ("both", 18)])
def test_the_table_s_hints_reach_peace_in_few_swaps(mode, most):
    assert follow_hints(ludotheque.load("ark", mode=mode).start(1), seconds=1) <= most


@pytest.mark.parametrize("mode", MODES)
def test_hints_reach_peace_from_any_grid(mode):
    """A single descent often fails, so these games also go by way of the target grid."""
    game, rng = ludotheque.load("ark", mode=mode), random.Random(0)
    by_power = game.position(" ".join(card.id for card in game.rules.deck))
    stuck = [stuck_player(game.start(seed), rng) for seed in range(3)]
    for state in [by_power, *stuck, *map(game.start, range(4))]:
        assert follow_hints(state, work=1) < 100


def stuck_player(state, rng):
    """Where a player gets to who keeps only the swaps that help, short of peace."""
    for swap in rng.choices(SWAPS, k=2000):
        after = state.play(swap)
        state = after if 0 < len(after.conflicts) < len(state.conflicts) else state
    return state


@pytest.mark.parametrize(("mode", "deck"), [("both", CHEQUERS), ("rows", NEEDS_THE_MEAL)], ids=["chequers", "meal"])
def test_hints_reach_peace_with_a_deck_that_leaves_no_room(mode, deck):
    assert follow_hints(ludotheque.load("ark", mode=mode, deck=deck).start(1), work=2) < 100


@pytest.mark.parametrize(
    ("deck", "most"),
    [(lookalikes(lion=60), 20_000), (lookalikes(lion=40, parrot=20), 30_000), (NO_PEACE, 130_000)],
    ids=["all fight", "most fight", "nearly at peace"],
)
def test_a_first_hint_without_a_peaceful_grid_does_bounded_work(deck, most, monkeypatch):
    """The unit is one count of a grid's conflicts, and a second holds about 80,000. A step of a descent costs 50."""
    state, work = ludotheque.load("ark", mode="both", deck=deck).start(1), []

    def count(owner, name, cost):
        method = getattr(owner, name)
        monkeypatch.setattr(owner, name, lambda *arguments: work.append(cost) or method(*arguments))

    solver_of.cache_clear()
    count(Neighbours, "evaluate", 1)
    count(GridSolver, "_promising", 50)
    assert ludotheque.bot("hard").choose(state.view(0)) in SWAPS
    assert 15_000 < sum(work) <= most


def test_the_target_grid_alone_is_reached_within_59_swaps():
    game = ludotheque.load("ark", mode="both")
    state, solver = game.start(1), GridSolver(game.rules.neighbours)
    while state.outcome is None:
        state = state.play(solver.plan(state.facts.grid, descents=0).swap)
    assert state.outcome.reason == "peace" and state.outcome.scores[0] <= 59


def test_the_shortest_descent_is_shorter_after_each_of_its_swaps():
    game = ludotheque.load("ark", mode="both")
    solver = solver_of(game.rules.neighbours)
    for seed in range(3):
        grid = game.start(seed).facts.grid
        swaps = solver.shortest_descent(grid, 6)
        while swaps:
            grid, before = swapped(grid, swaps[0]), len(swaps)
            swaps = solver.shortest_descent(grid, 6)
            assert len(swaps) < before
        assert not game.rules.neighbours.count(grid)


def test_a_hint_never_misses_the_swap_that_brings_peace():
    game, rng = ludotheque.load("ark", mode="both"), random.Random(0)
    peace = solver_of(game.rules.neighbours).target_grid
    for swap in rng.sample(SWAPS, 25):
        state = game.position(" ".join(game.rules.ids_of(swapped(peace, swap))))
        assert follow_hints(state, work=1) <= 1


def test_each_level_needs_fewer_swaps_than_the_one_below():
    game = ludotheque.load("ark", mode="both")
    ends = {
        level: [play_out(game.start(seed), [ludotheque.bot(level, seed, work=6)]).outcome for seed in range(5)]
        for level in ("easy", "medium", "hard")
    }
    assert all(outcome.winners for outcomes in ends.values() for outcome in outcomes)
    easy, medium, hard = (statistics.mean(outcome.scores[0] for outcome in outcomes) for outcomes in ends.values())
    assert easy > medium > hard


def solve(*arguments):
    command = [sys.executable, "-m", "ludotheque", "solve", "ark", *arguments]
    return subprocess.run(command, capture_output=True, text=True, encoding="utf-8", check=False)


def test_the_command_prints_a_peaceful_grid_and_the_way_to_it():
    result = json.loads(solve("--set", "mode=both", "--seed", "5", "--json").stdout)
    game = ludotheque.load("ark", mode="both")
    assert result["solved"] and game.position(" ".join(result["grid"])).conflicts == ()
    assert result["start"] == game.start(5).position().split()
    assert play(game.start(5), *result["swaps"]).position().split() == result["grid"]


def test_the_command_computes_from_the_deck_in_use_and_says_when_it_fails(tmp_path):
    lines = [",".join(NO_PEACE[0]), *(",".join(map(str, row.values())) for row in NO_PEACE)]
    (tmp_path / "deck.csv").write_text("\n".join(lines), encoding="utf-8")
    printed = solve("--set", f"deck={tmp_path / 'deck.csv'}", "--seed", "1", "--seconds", "0.2").stdout
    assert "No peaceful grid was found in 0.2 s" in printed and "lion 30" in printed


def test_the_command_refuses_bad_input():
    refused = solve("--position", "lion")
    assert refused.returncode == 2 and "This one has 1" in refused.stderr


def test_the_quick_benchmarks_run():
    solved, _ = bench.solver(quick=True)
    [sound] = bench.cards(quick=True)
    assert (solved.value, sound.value) == (10, 3)
