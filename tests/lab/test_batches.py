"""Each compiled batch plays exactly as the plain rules do, under every option."""

import random
import subprocess
import sys
from itertools import cycle, product

import numpy as np
import pytest

import ludotheque
from ludotheque.games.jungle.rules.game import HANDICAPS
from ludotheque.games.jungle.rules.terrain import DENS, EMPTY
from ludotheque.kit.batch import IN_PLAY, NO_ACTION
from ludotheque.kit.registry import spec_of
from ludotheque.kit.spec import resolve
from ludotheque.lab.gymnasium import perspective_of

JUNGLES = [
    {"capture": capture, "elephant_takes_rat": elephant, "bank_captures": bank, "handicap": handicap}
    for (capture, elephant, bank), handicap in zip(
        product(("hungry", "forced", "free"), (True, False), (True, False)), cycle(HANDICAPS)
    )
]
TILES = [[3, 3, 3, 3], [1, 1], [2], [5, 1, 2], [1] * 16, [11] * 4]


def anything(state, rng):
    return rng.choice(state.moves())


def preferring(score):
    return lambda state, rng: max(state.moves(), key=lambda move: (score(state, move), rng.random()))


def hunting(state, move):
    return move.target not in DENS, state.facts.board[move.target] != EMPTY


def wandering(state, move):
    return move.target not in DENS and state.facts.board[move.target] == EMPTY


def repeating(state, move):
    board = state.facts.board
    return board[move.origin] in "Cc" and {*move} <= {1, 8, 5, 12, 50, 57, 54, 61}


def compare(game, policies, seed=0):
    """Plays a game by each policy, in a batch and by the plain rules. Gives their outcomes."""
    spec, rng, size = spec_of(game.id), random.Random(seed), len(policies)
    batch, seats = resolve(spec.package, spec.batch)(game.rules, size), [perspective_of(game, seat) for seat in (0, 1)]
    batch.restart(np.ones(size, bool))
    states, seen = [game.start(0)] * size, np.empty((size, np.prod(seats[0].shape)), np.float32)
    for again in cycle([False, True, True, True, True]):
        viewer = rng.randrange(2)
        if not again:
            seen.fill(np.nan)
        batch.observe(np.full(size, viewer), seen, again)
        actions = np.full(size, NO_ACTION)
        for place, state in enumerate(states):
            ending, turn = batch.endings[place], batch.turns[place]
            assert (None if ending == IN_PLAY else batch.outcomes[ending]) == state.outcome, state.record()
            assert seen[place].tobytes() == seats[viewer].observation(state.view(viewer)).tobytes(), state.record()
            legal = batch.legal[place, : batch.counts[place]].tolist()
            moves = [seats[turn].moves[action] for action in legal]
            assert sorted(moves) == sorted(state.moves()), state.record()
            if moves and rng.random() < 0.9:
                move = policies[place](state, rng)
                actions[place], states[place] = legal[moves.index(move)], state.play(move, turn)
        if not batch.counts.any():
            break
        batch.play(actions)
    return [state.outcome for state in states]


def test_jungle_under_every_rule_set_and_handicap():
    policies = [anything, *map(preferring, (hunting, wandering, repeating))]
    outcomes = [it for options in JUNGLES for it in compare(ludotheque.load("jungle", **options), policies)]
    assert {outcome.reason for outcome in outcomes} >= {"den", "no_animal", "repetition", "quiet"}
    assert {outcome.winners for outcome in outcomes} == {(), (0,), (1,)}


@pytest.mark.parametrize(
    ("position", "move", "winners", "reason"),
    [
        ("r1L4/T6/7/7/7/7/7/7/7 w", "c9b9", (0,), "no_move"),
        ("7/7/7/7/7/7/7/r6/C6 w", "a1b1", (1,), "no_animal"),
    ],
)
def test_jungles_rare_endings(position, move, winners, reason, monkeypatch):
    """Black is walled in, or White's last animal starves."""
    game = ludotheque.load("jungle", capture="hungry" if reason == "no_animal" else "free")
    start = game.position(position).facts
    monkeypatch.setattr(game.rules, "setup", lambda chance: start)
    assert compare(game, [lambda state, rng: game.rules.parse(move)]) == [ludotheque.Outcome(winners, reason)]


@pytest.mark.parametrize("tiles", TILES)
def test_babylon(tiles):
    assert all(compare(ludotheque.load("babylon", tiles=tiles), [anything] * 8))


def test_only_a_vector_env_loads_a_batch_and_a_second_process_runs_it_from_the_cache():
    script = """
import sys
from ludotheque.lab.gymnasium import env, vector_env
env("jungle").reset(), vector_env("babylon", 1, "easy").reset()
assert "numba" not in sys.modules
for game_id in ("jungle", "babylon"):
    envs = vector_env(game_id, 2)
    envs.reset(seed=1)
    print(envs.step(envs.action_masks().argmax(1))[0].nonzero())
"""
    run = [subprocess.run([sys.executable, "-Werror", "-c", script], capture_output=True, text=True) for _ in range(2)]
    assert [it.stderr for it in run] == ["", ""] and run[0].stdout == run[1].stdout != ""
