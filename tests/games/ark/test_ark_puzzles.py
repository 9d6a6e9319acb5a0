"""The Ark's puzzles and its small sizes. Pars are proven on the rules alone."""

import random

import pytest

import ludotheque
from ludotheque.core.events import silently
from ludotheque.games.ark.grid import LAYOUTS
from ludotheque.games.ark.puzzles import PUZZLES, hint
from ludotheque.games.ark.puzzles.making import STAGES, puzzles_of_stage
from ludotheque.kit.puzzles import Attempt, puzzles_of
from ludotheque.kit.registry import presenter_of
from tests.support.ark import MODES

STORED = list(puzzles_of("ark").values())


def peace_within(state, swaps):
    rules, layer = state.game.rules, [state.facts]
    for _ in range(swaps):
        following = (rules.apply(facts, 0, swap, silently) for facts in layer for swap in rules.moves(facts, 0))
        layer = list({facts.grid: facts for facts in following}.values())
        if not all(facts.conflicts for facts in layer):
            return True
    return False


def scene(state):
    return presenter_of(state.game).scene(state.view(0))


def test_the_set_runs_from_3_by_3_to_the_whole_ark():
    assert len(STORED) == sum(stage.puzzles for stage in STAGES) >= 60
    assert {puzzle.options["size"] for puzzle in STORED} == LAYOUTS.keys()
    assert list(dict.fromkeys(puzzle.theme for puzzle in STORED)) == list(PUZZLES.themes)
    assert all(puzzle.proven for puzzle in STORED if len(puzzle.position.split()) <= 20)


def test_every_solution_brings_peace_at_par():
    for puzzle in STORED:
        outcome = puzzle.state_after("ark", puzzle.solution).outcome
        assert (outcome.reason, outcome.scores) == ("peace", (puzzle.par,))


def test_no_proven_par_can_be_beaten():
    for puzzle in (puzzle for puzzle in STORED if puzzle.proven):
        start = puzzle.state_after("ark")
        assert start.conflicts and not peace_within(start, puzzle.par - 1), puzzle
        assert puzzle.level > 3 or peace_within(start, puzzle.par)


def test_an_exception_comes_only_once_it_is_taught():
    for puzzle in STORED:
        kinds = {link["kind"] for link in scene(puzzle.state_after("ark", puzzle.solution))["links"]}
        if puzzle.theme in ("crocodile", "scorpion"):
            assert {"crocodile": "meal", "scorpion": "truce"}[puzzle.theme] in kinds
        assert puzzle.level >= 4 or not {"crocodile", "scorpion"} & set(puzzle.position.split())


def test_hints_bring_peace_after_a_stray_swap():
    rng = random.Random(1)
    for puzzle in (puzzle for puzzle in STORED if puzzle.level in (4, 5)):
        played = [str(rng.choice(puzzle.state_after("ark").moves()))]
        while not (state := puzzle.state_after("ark", played)).outcome:
            played.append(hint(Attempt(puzzle, tuple(played), state)))
            assert len(played) <= puzzle.par + 2


def test_the_generator_makes_the_stored_puzzles_again():
    made = [puzzle for stage in STAGES if stage.level <= 6 for puzzle in puzzles_of_stage(stage)]
    made.append(next(puzzles_of_stage(STAGES[-3])))
    assert made == [puzzles_of("ark")[puzzle.id] for puzzle in made]


@pytest.mark.parametrize("size", list(LAYOUTS)[:-1])
@pytest.mark.parametrize("mode", MODES)
def test_a_small_ark_can_be_solved(mode, size):
    game, (columns, rows) = ludotheque.load("ark", mode=mode, size=size), map(int, size.split("x"))
    for seed in range(3):
        state = game.start(seed)
        animals = sorted(state.position().split())
        assert len(set(animals)) == columns * rows and state.conflicts and game.position(state.position()) == state
        while not state.outcome:
            state = state.play(ludotheque.bot("hard", 0, work=4).choose(state.view(0)))
        assert state.outcome.scores[0] < len(animals) and sorted(state.position().split()) == animals


def test_a_small_ark_is_counted_and_named_on_its_own_grid():
    game = ludotheque.load("ark", mode="both", size="3x3")
    state = game.position("okapi parrot zebra / lion gorilla oryx / hare snail peafowl")
    assert state.conflicts == (("lion", "hare"),) and len(state.moves()) == 36
    shown = scene(state)
    assert (shown["columns"], shown["links"][0]["first"], shown["links"][0]["second"]) == (3, 3, 6)
    assert state.play("a3-c3").outcome.winners == (0,)
    with pytest.raises(ludotheque.IllegalMove, match="too small to have a place d1"):
        state.play("a1-d1")
    with pytest.raises(ludotheque.Error, match=r"9 ids, row by row\. This one has 2"):
        game.position("okapi lion")
