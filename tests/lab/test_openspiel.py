"""Every game through OpenSpiel."""

import copy
import os
import pickle
import re
import sys
from pathlib import Path

import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms import ismcts, mcts

import ludotheque
from ludotheque import components
from ludotheque.lab import openspiel
from ludotheque.lab.encoding import encoding_of
from tests.support.adapters import OTHER_PRESETS, SHORT, dealt
from tests.support.games import GAMES, random_game
from tests.support.guides import python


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
        (openspiel.load("babylon", tiles=[5]), "babylon", {"tiles": [5]}),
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


@pytest.mark.parametrize(
    ("game_id", "options"),
    [
        ("babylon", {"imperfect_information": True}),
        ("delta", {"rounds": 1}),
        ("drakonia", {"preset": "short", "rounds": 2}),
        ("rummy", {"preset": "tiny", "deals": 3}),
        ("savanna", {"cards": 1, "players": 3}),
    ],
)
def test_information_set_mcts_plays_by_information_states(game_id, options):
    game, rng = openspiel.load(game_id, **options), np.random.RandomState(0)
    bot = ismcts.ISMCTSBot(game, mcts.RandomRolloutEvaluator(1, rng), 2, 6, random_state=rng)
    state = dealt(game, 1)
    while not state.is_terminal():
        state.apply_action(bot.step(state))
    assert ludotheque.replay(state.game_state.record()).outcome
    assert pyspiel.load_game(str(game)).get_type().information == game.get_type().information


@pytest.mark.parametrize("game_id", GAMES)
def test_a_resampled_state_has_the_same_past_for_its_player(game_id):
    state, rng = dealt(openspiel.load(game_id, **SHORT.get(game_id, {})), 1), np.random.RandomState(0)
    for _ in range(6):
        state.apply_action(rng.choice(state.legal_actions()))
    seat = state.current_player()
    other = state.resample_from_infostate(seat, rng.uniform).resample_from_infostate(seat, rng.uniform)
    assert not other.is_initial_state() and other.move_number() == state.move_number()
    assert (other.current_player(), other.legal_actions()) == (seat, state.legal_actions())
    past = state.information_state_string(seat)
    assert other.information_state_string(seat) == past
    other.apply_action(other.legal_actions()[0])
    assert past != (later := other.information_state_string(seat)) and later.startswith(past)
    assert state.information_state_string(seat) == past


def test_a_resampled_rival_recalls_none_of_the_true_rivals_secrets():
    game, found = openspiel.load("delta"), set()
    for card in ("card jump", "card remove"):
        state = game.new_initial_state()
        state.apply_action(state.string_to_action(card))
        assert card in state.information_state_string(0)
        found.add(state.resample_from_infostate(1, lambda: 0.5).information_state_string(0))
    assert len(found) == 1


@pytest.mark.parametrize("game_id", GAMES)
def test_an_information_state_tensor_is_refused(game_id):
    game = pyspiel.load_game(f"ludotheque_{game_id}")
    assert game.get_type().provides_information_state_string and not game.get_type().provides_information_state_tensor
    for asked in (game.information_state_tensor_size, lambda: dealt(game, 1).information_state_tensor(0)):
        with pytest.raises(ludotheque.Error, match="no information state tensor"):
            asked()


def copies_of(state):
    text = pyspiel.serialize_game_and_state(state.get_game(), state)
    return copy.deepcopy(state), pickle.loads(pickle.dumps(state)), pyspiel.deserialize_game_and_state(text)[1]


def parts_of(state):
    return state.game_state, state.history(), state.information_state_string(0), str(state.get_game())


NAMES = ["lions, tigers.csv", "deck (1.csv", "a=b;c).csv", "100%25 é.csv"]
NAMES += ["two\n#lines.csv", "quoted:a.csv", os.fsdecode(b"\xe9.csv")] if sys.platform == "linux" else []


@pytest.mark.parametrize("name", NAMES, ids=ascii)
def test_a_state_is_copied_whatever_the_path_of_its_deck(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    components.export("deck", "deck.csv")
    Path(name).write_bytes(b"".join(Path("deck.csv").read_bytes().splitlines(keepends=True)[:40]))
    state = dealt(openspiel.load("rummy", deck=name), 1)
    state.apply_action(state.legal_actions()[0])
    assert len(state.game_state.game.components["deck"]) == 39
    assert [parts_of(other) for other in copies_of(state)] == [parts_of(state)] * 3


def test_a_copy_needs_no_file_and_another_process_reads_the_same(tmp_path):
    components.export("deck", path := tmp_path / "lions, tigers.csv")
    state = dealt(pyspiel.load_game("ludotheque_rummy", {"deck": str(path)}), 1)
    assert parts_of(copies_of(state)[2]) == parts_of(state)
    path.unlink()
    assert parts_of(copy.deepcopy(state)) == parts_of(state)
    delta = openspiel.load("delta", rounds=1).new_initial_state()
    while not delta.is_terminal():
        delta.apply_action(delta.legal_actions()[0])
    (tmp_path / "states").write_bytes(pickle.dumps([state, delta]))
    script = (
        "import pickle, sys; print([it.information_state_string(1) for it in pickle.load(open(sys.argv[1], 'rb'))])"
    )
    printed = python("-c", script, tmp_path / "states")
    assert printed.strip() == str([it.information_state_string(1) for it in (state, delta)])


def test_the_manuals_examples_run():
    manual = (Path(__file__).parents[2] / "docs" / "adapters.md").read_text(encoding="utf-8")
    examples = re.findall(r"```python\n(.*?)```", manual, re.DOTALL)
    assert len(examples) == 6
    for example in examples:
        exec(example, {})
