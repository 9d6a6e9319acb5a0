"""Gymnasium's vector API, plain and batched."""

import copy
from collections import Counter
from functools import partial

import numpy as np
import pytest
from gymnasium.vector import AutoresetMode, SyncVectorEnv
from gymnasium.wrappers.vector import DictInfoToList, RecordEpisodeStatistics

import ludotheque
from ludotheque.kit.batch import NO_ACTION
from ludotheque.lab import gymnasium
from ludotheque.lab.gymnasium import env, perspective_of, vector_env
from tests.support.adapters import SHORT
from tests.support.games import GAMES

both_kinds = pytest.mark.parametrize("opponent", ["random", "easy"])


def random_actions(envs, rng):
    masks = envs.action_masks()
    return (rng.random(masks.shape) + masks).argmax(1)


def listed(info, game):
    """What a vector's info holds for one game."""
    held = {key: value for key, value in info.items() if not key.startswith("_") and info[f"_{key}"][game]}
    return {key: listed(it, game) if isinstance(it, dict) else it[game] for key, it in held.items()}


def assert_same(ours, theirs):
    for our, their in zip(ours[:-1], theirs[:-1], strict=True):
        np.testing.assert_array_equal(our, their, strict=True)
    assert ours[-1].keys() == theirs[-1].keys()
    for game in range(len(ours[0])):
        np.testing.assert_equal(listed(ours[-1], game), listed(theirs[-1], game))


class Echo:
    """Plays the actions that it is handed."""

    def __init__(self):
        self.actions = []

    def choose(self, view):
        return perspective_of(view.game, view.seat).move(self.actions.pop(0))


@pytest.mark.filterwarnings("ignore:An action that the mask forbids")
@pytest.mark.parametrize("mode", AutoresetMode)
@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize(("game_id", "steps"), [("jungle", 400), ("babylon", 30)])
def test_the_batched_one_answers_as_gymnasiums_own_over_the_plain_rules(game_id, steps, seat, mode, monkeypatch):
    ours, echoes = vector_env(game_id, 3, seat=seat, autoreset_mode=mode, copy=bool(seat)), [Echo() for _ in range(3)]
    theirs = SyncVectorEnv([partial(env, game_id, echo, seat=seat) for echo in echoes], autoreset_mode=mode)
    batch, play = ours._batch, ours._batch.play

    def overheard(actions):
        for game in ((actions != NO_ACTION) & (batch.turns != seat)).nonzero()[0]:
            echoes[game].actions.append(actions[game])
        play(actions)

    monkeypatch.setattr(batch, "play", overheard)
    assert (ours.observation_space, ours.action_space) == (theirs.observation_space, theirs.action_space)
    assert ours.metadata["autoreset_mode"] is mode
    assert_same(ours.reset(seed=1), theirs.reset(seed=1))
    rng, rewards = np.random.default_rng(0), set()
    for step in range(steps):
        actions = random_actions(ours, rng)
        if step % 13 == 12:
            actions[0] = ours.action_masks()[0].argmin()
        stepped = ours.step(actions)
        assert_same(stepped, theirs.step(actions))
        assert (ours.action_masks() == theirs.call("action_masks")).all()
        rewards |= {*stepped[1][1:]}
        if mode is AutoresetMode.DISABLED and stepped[2].any():
            assert_same(*(it.reset(options={"reset_mask": stepped[2]}) for it in (ours, theirs)))
    assert rewards - {0}


@pytest.mark.parametrize("game_id", GAMES)
def test_every_game_steps(game_id):
    envs, rng = vector_env(game_id, 2, **SHORT.get(game_id, {})), np.random.default_rng(0)
    assert isinstance(envs, SyncVectorEnv) == (game_id not in ("jungle", "babylon"))
    envs.reset(seed=0)
    for _ in range(15):
        observations, *_, info = envs.step(random_actions(envs, rng))
        assert observations in envs.observation_space and (info["action_mask"] == envs.action_masks()).all()


@both_kinds
def test_each_game_follows_its_own_seed(opponent):
    def games(size, seed):
        envs = vector_env("babylon", size, opponent)
        seen = [envs.reset(seed=seed)[0], *(envs.step(envs.action_masks().argmax(1))[0] for _ in range(12))]
        return [game.tobytes() for game in np.stack([*seen, envs.reset()[0]], 1)]

    three = games(3, np.int64(5))
    assert len(set(three)) == 3 and games(2, [7, 5]) == [three[2], three[0]]
    assert games(2, None) != games(2, None)


@both_kinds
@pytest.mark.parametrize("copies", [True, False])
def test_a_step_overwrites_the_last_observations_only_without_copy(opponent, copies):
    envs = vector_env("jungle", 2, opponent, copy=copies)
    first = envs.reset(seed=0)[0]
    assert (envs.step(envs.action_masks().argmax(1))[0] == first).all() != copies
    assert first.flags.writeable == (copies or opponent == "easy")


def test_the_batched_seats_and_replies_are_uniform():
    observations, info = vector_env("jungle", 9600).reset(seed=0)
    openings = Counter(board.tobytes() for board in observations[info["seat"] == 1])
    assert abs(info["seat"].mean() - 0.5) < 0.02 and len(openings) == len(ludotheque.load("jungle").start().moves())
    assert all(abs(count * len(openings) / openings.total() - 1) < 0.25 for count in openings.values())


def test_gymnasiums_wrappers_count_the_batched_games():
    envs, rng = vector_env("babylon", 4), np.random.default_rng(0)
    wrapped = DictInfoToList(RecordEpisodeStatistics(envs))
    wrapped.reset(seed=0)
    ends = [it for _ in range(20) for it in wrapped.step(random_actions(envs, rng))[-1] if "episode" in it]
    assert {it["episode"]["r"] for it in ends} == {-1, 1} and {it["reason"] for it in ends} == {"no_move"}


@both_kinds
def test_bad_input_is_refused_and_changes_nothing(opponent):
    envs = vector_env("babylon", 2, opponent, autoreset_mode="Disabled")
    for early in (lambda: envs.step([0, 0]), lambda: envs.reset(options={"reset_mask": np.array([True, False])})):
        with pytest.raises(ludotheque.Error, match=r"reset\(\)"):
            early()
    envs.reset(seed=1)
    twin, legal = copy.deepcopy(envs), envs.action_masks().argmax(1)
    for actions in (0, [0], [legal[0], 132], [legal[0], -1], [0.0, 1.0], [True, True], [[0], [0, 1]], None):
        with pytest.raises(ludotheque.MalformedMove, match="takes 2 actions"):
            envs.step(actions)
    for seed in (-1, [1], [1, -1], "12", 1.5):
        with pytest.raises(ludotheque.Error, match="seed"):
            envs.reset(seed=seed)
    for mask in ([True], [0, 1], [False, False]):
        with pytest.raises(ludotheque.Error, match="reset_mask"):
            envs.reset(options={"reset_mask": mask})
    assert_same(envs.step(legal), twin.step(legal))
    with pytest.warns(UserWarning, match="the mask forbids"):
        envs.step(envs.action_masks().argmin(1))
    with pytest.raises(ludotheque.Error, match=r"reset\(\)"):
        envs.step(legal)
    for name, value in [("num_envs", 0), ("num_envs", 1.5), ("autoreset_mode", "never"), ("seat", 2)]:
        with pytest.raises(ludotheque.Error, match=name):
            vector_env("babylon", **{"num_envs": 2, "opponent": opponent, name: value})


@both_kinds
def test_a_game_that_ends_before_the_agent_moves_is_drawn_again(opponent):
    assert not vector_env("babylon", 20, opponent, tiles=[1, 1]).reset(seed=0)[1]["seat"].any()
    with pytest.raises(ludotheque.Error, match="before seat 1 has a move"):
        vector_env("babylon", 2, opponent, tiles=[1, 1], seat=1).reset()


def test_without_numba_the_plain_rules_play(monkeypatch):
    monkeypatch.setattr(gymnasium, "numba_loads", lambda: False)
    assert isinstance(vector_env("jungle", 2), SyncVectorEnv)
