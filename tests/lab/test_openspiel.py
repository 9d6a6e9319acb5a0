"""Every game through OpenSpiel."""

import pickle
import re
from pathlib import Path

import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms import ismcts, mcts

import ludotheque
from ludotheque.lab import openspiel
from ludotheque.lab.encoding import encoding_of
from tests.support.adapters import OTHER_PRESETS, SHORT
from tests.support.games import GAMES, random_game


def dealt(game, seed):
    state = game.new_initial_state()
    for byte in seed.to_bytes(16, "little"):
        state.apply_action(byte)
    return state


@pytest.mark.parametrize("game_id", GAMES)
def test_openspiels_own_test(game_id):
    pyspiel.random_sim_test(
        openspiel.load(game_id, **SHORT.get(game_id, {})), num_sims=1, serialize=True, verbose=False
    )
    game = pyspiel.load_game(f"ludotheque_{game_id}")
    assert game.game == pyspiel.load_game(str(game)).game == ludotheque.load(game_id)


@pytest.mark.parametrize(("game_id", "preset"), OTHER_PRESETS)
def test_openspiels_own_test_under_a_preset(game_id, preset):
    game = openspiel.load(game_id, preset=preset)
    assert game.game == pyspiel.load_game(str(game)).game == ludotheque.load(game_id, preset=preset)
    pyspiel.random_sim_test(game, num_sims=1, serialize=False, verbose=False)


def test_games_declare_their_chance_and_their_secrets():
    kinds = {game_id: pyspiel.load_game(f"ludotheque_{game_id}").get_type() for game_id in GAMES}
    no_chance = {name for name, kind in kinds.items() if kind.chance_mode == kind.ChanceMode.DETERMINISTIC}
    no_secrets = {name for name, kind in kinds.items() if kind.information == kind.Information.PERFECT_INFORMATION}
    assert (no_chance, no_secrets) == ({"babylon", "jungle", "delta"}, {"babylon", "jungle", "ark"})


def test_options_pass_through_and_survive_serialising():
    for game, game_id, options in [
        (pyspiel.load_game("ludotheque_rummy(players=3)"), "rummy", {"players": 3, "deals": 3}),
        (pyspiel.load_game("ludotheque_jungle(bank_captures=false)"), "jungle", {"bank_captures": False}),
        (pyspiel.load_game("ludotheque_babylon", {"tiles": "4,4,4"}), "babylon", {"tiles": [4, 4, 4]}),
        (openspiel.load("jungle", preset="classic"), "jungle", {"preset": "classic"}),
        (openspiel.load("drakonia", peoples=["red", "blue"]), "drakonia", {"peoples": "red,blue"}),
    ]:
        copies = game, pyspiel.load_game(str(game)), pickle.loads(pickle.dumps(game))
        assert {copy.game for copy in copies} == {ludotheque.load(game_id, **options)}
    with pytest.raises(ludotheque.Error, match="players"):
        pyspiel.load_game("ludotheque_rummy(players=9)")


def test_chance_draws_the_seed_and_a_player_observes_only_its_view():
    state = dealt(pyspiel.load_game("ludotheque_rummy"), 7 << 100)
    same = ludotheque.load("rummy").start(seed=7 << 100)
    assert ludotheque.replay(state.game_state.record()) == same
    assert state.observation_tensor(1) == encoding_of(same.game).encode(same.view(1)).tolist()
    twin = state.resample_from_infostate(1, lambda: 0.5)
    assert [twin.observation_string(seat) == state.observation_string(seat) for seat in (0, 1)] == [False, True]
    with pytest.raises(ludotheque.Error, match="perfect recall"):
        state.information_state_string(0)
    with pytest.raises(ludotheque.IllegalMove):
        state.apply_action(state.legal_actions_mask().index(0))


@pytest.mark.parametrize(("game_id", "simulations"), [("babylon", 50), ("jungle", 2)])
def test_mcts_plays_to_the_end(game_id, simulations):
    game, rng = pyspiel.load_game(f"ludotheque_{game_id}"), np.random.RandomState(0)
    bot = mcts.MCTSBot(game, 2, simulations, mcts.RandomRolloutEvaluator(1, rng), random_state=rng)
    state = game.new_initial_state()
    while not state.is_terminal():
        state.apply_action(bot.step(state))
    winners = ludotheque.replay(state.game_state.record()).outcome.winners
    assert state.returns() == {(0,): [1, -1], (1,): [-1, 1], (): [0, 0]}[winners]


def test_mcts_finds_a_winning_move():
    games = (random_game("jungle", 2, seed)[-1] for seed in range(20))
    won = next(end for end in games if end.outcome.reason == "den")
    game, rng = pyspiel.load_game("ludotheque_jungle"), np.random.RandomState(0)
    state = game.new_initial_state()
    for _, move in won.record()["moves"][:-1]:
        state.apply_action(state.string_to_action(move))
    seat = state.current_player()
    assert len(state.legal_actions()) > 1
    state.apply_action(mcts.MCTSBot(game, 2, 60, mcts.RandomRolloutEvaluator(1, rng), random_state=rng).step(state))
    assert state.returns()[seat] == 1


def test_information_set_mcts_searches_a_game_with_secrets():
    game, rng = openspiel.load("savanna", cards=1), np.random.RandomState(0)
    bot = ismcts.ISMCTSBot(
        game, mcts.RandomRolloutEvaluator(1, rng), 2, 10, random_state=rng, use_observation_string=True
    )
    state = dealt(game, 1)
    while not state.is_terminal():
        state.apply_action(bot.step(state))
    assert ludotheque.replay(state.game_state.record()).outcome


def test_the_manuals_examples_run():
    manual = (Path(__file__).parents[2] / "docs" / "adapters.md").read_text(encoding="utf-8")
    examples = re.findall(r"```python\n(.*?)```", manual, re.DOTALL)
    assert len(examples) == 3
    for example in examples:
        exec(example, {})
