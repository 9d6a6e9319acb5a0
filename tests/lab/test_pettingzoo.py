"""Every game through PettingZoo."""

import copy
import pickle
import random

import numpy as np
import pytest
from pettingzoo.test import api_test, parallel_api_test, seed_test
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

import ludotheque
from ludotheque.bench.registry import benchmarks
from ludotheque.lab.encoding import encoding_of
from ludotheque.lab.pettingzoo import env, parallel_env
from tests.support.adapters import OTHER_PRESETS, SHORT
from tests.support.games import GAMES


def endings(table):
    """What each agent is last told, when all play their first legal action."""
    table.reset(seed=1)
    told = {}
    for agent in table.agent_iter():
        observation, *told[agent] = table.last()
        table.step(None if any(told[agent][1:3]) else observation["action_mask"].argmax())
    return told


# The test warns of a finished game's empty mask, and of a mask for one action.
@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros", "ignore:Action mask is a single number")
@pytest.mark.parametrize("game_id", GAMES)
def test_pettingzoos_own_tests(game_id):
    api_test(env(game_id, **SHORT.get(game_id, {})), num_cycles=300)
    seed_test(lambda: env(game_id), num_cycles=30)


@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")
@pytest.mark.parametrize(("game_id", "preset"), OTHER_PRESETS)
def test_pettingzoos_own_test_under_a_preset(game_id, preset):
    api_test(env(game_id, preset=preset), num_cycles=60)


def test_a_seed_deals_as_the_library_does_and_fixes_the_next_deals():
    def deals(seed):
        table = env("rummy", players=3)
        for given in (seed, None, None):
            table.reset(seed=given)
            yield table.unwrapped.game_state

    first = list(deals(np.int64(7)))
    assert first[0] == ludotheque.load("rummy", players=3).start(seed=7)
    assert first == list(deals(7)) and len({*first, *deals(8), *deals(None)}) == 9


def test_the_rules_terminate_and_a_limit_truncates():
    told = endings(env("babylon", tiles=[1, 1]))
    assert {agent: last[:3] for agent, last in told.items()} == {
        "player_0": [1, True, False],
        "player_1": [-1, True, False],
    }
    reward, terminated, truncated, info = endings(env("ark", swaps=2))["player_0"]
    assert (reward, terminated, truncated, info["outcome"]["reason"]) == (0, False, True, "swaps")


def test_only_the_selected_agent_has_legal_actions_and_a_mask_is_its_own():
    table = env("delta")
    table.reset()
    table.observe("player_0")["action_mask"].fill(0)
    assert [table.observe(agent)["action_mask"].sum() for agent in table.agents] == [9, 0]


def test_bad_input_is_refused_and_changes_nothing():
    table = env("jungle")
    table.reset(seed=0)
    before = table.unwrapped.game_state
    for action in (-1, len(encoding_of(before.game).moves), None, 1.5, True, np.array([1, 2])):
        with pytest.raises(ludotheque.MalformedMove, match="is no action"):
            table.step(action)
    with pytest.raises(ludotheque.IllegalMove):
        table.step(table.last()[0]["action_mask"].argmin())
    with pytest.raises(ludotheque.Error, match="seed"):
        table.reset(seed=-1)
    assert table.unwrapped.game_state is before
    for options in ({"render_mode": "rgb_array"}, {"players": 3}):
        with pytest.raises(ludotheque.Error, match=next(iter(options))):
            env("jungle", **options)
    with pytest.raises(ludotheque.Error, match="no move at all"):
        env("babylon", tiles=[1])


def test_it_renders_and_can_be_copied(capsys):
    table = env("rummy", render_mode="ansi")
    table.reset(seed=1)
    env("rummy", render_mode="human").reset(seed=1)
    assert capsys.readouterr().out == table.render() + "\n"
    assert copy.deepcopy(table).render() == pickle.loads(pickle.dumps(table)).render() == table.render()


def test_it_refuses_to_be_used_before_reset():
    table = env("jungle")
    assert isinstance(table, OrderEnforcingWrapper) and str(table) == "ludotheque_jungle"
    for early in (table.last, lambda: table.agents, lambda: table.agent_selection):
        with pytest.raises(AttributeError, match="before reset"):
            early()
    with pytest.raises(ludotheque.Error, match="reset"):
        parallel_env("delta").step({})


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("game_id", GAMES)
def test_pettingzoos_own_parallel_test(game_id):
    parallel_api_test(parallel_env(game_id, **SHORT.get(game_id, {})), num_cycles=100)


def test_a_parallel_game_of_delta_is_the_librarys():
    table, rng, acting = parallel_env("delta", **SHORT["delta"]), random.Random(0), set()
    seen, state, encoding = table.reset(seed=1)[0], table.game.start(1), encoding_of(table.game)
    while table.agents:
        for seat, own in enumerate(seen.values()):
            assert (own["observation"] == encoding.encode(state.view(seat))).all()
            assert (own["action_mask"] == encoding.mask(state.moves(seat))).all()
        acting.add(len(state.to_move))
        actions = dict.fromkeys(table.agents, 0)
        for seat, move in [(seat, rng.choice(state.moves(seat))) for seat in state.to_move]:
            state, actions[f"player_{seat}"] = state.play(move, seat), encoding.actions[move]
        seen, *told = table.step(actions)
    assert acting == {1, 3} and table.game_state.record() == state.record()
    assert [it["player_2"] for it in told] == [0, False, True, {"outcome": state.outcome.to_json()}]


def test_a_parallel_game_rewards_its_winner():
    table = parallel_env("babylon", tiles=[1, 1])
    table.reset()
    assert table.step({"player_0": 0})[1:3] == ({"player_0": 1, "player_1": -1}, {"player_0": True, "player_1": True})


def test_a_parallel_step_is_played_whole_or_not_at_all():
    table = parallel_env("delta")
    mask, before = table.reset()[0]["player_1"]["action_mask"], table.game_state
    for actions, cause in [
        ({"player_0": 0}, "from each of: player_0, player_1"),
        ([0, 0], "from each of"),
        ({"player_0": 0, "player_1": -1}, "is no action"),
        ({"player_0": 0, "player_1": mask.argmin()}, "dragon"),
    ]:
        with pytest.raises(ludotheque.IllegalMove, match=cause):
            table.step(actions)
    assert table.game_state is before


def test_the_benchmark_steps_every_game():
    figures = benchmarks()["library.pettingzoo"].run(True)
    assert {f"{game_id}, PettingZoo" for game_id in GAMES} <= {figure.name for figure in figures if figure.value}


@pytest.mark.parametrize(("name", "figures"), [("library.openspiel", 6), ("library.vector_env", 4)])
def test_the_benchmarks_beside_peers_run(name, figures):
    assert sum(figure.value > 0 for figure in benchmarks()[name].run(True)) >= figures
