"""Every game through Gymnasium, for one agent."""

import copy
import pickle

import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import ludotheque
from ludotheque.lab.encoding import encoding_of, payoffs
from ludotheque.lab.gymnasium import env, perspective_of
from tests.support.adapters import OTHER_PRESETS, SHORT
from tests.support.games import GAMES, TABLES, play, random_game, spread

ILLEGAL = "An action that the mask forbids"


class First:
    def choose(self, view):
        return view.moves()[0]


class Diarist(First):
    """Its copies all write in `diaries`, each on a page of its own."""

    diaries = {}  # noqa: RUF012

    def __init__(self):
        self.told = []

    def observe(self, event):
        self.told.append(event)

    def choose(self, view):
        self.diaries[view.seat] = self.told
        return super().choose(view)


def played_out(table, seed):
    """Every step of a game of random legal actions."""
    rng, steps = np.random.default_rng(seed), []
    table.reset(seed=seed)
    while not steps or not any(steps[-1][2:4]):
        steps.append(table.step(rng.choice(table.action_masks().nonzero()[0])))
    return steps


@pytest.mark.filterwarnings("error", f"ignore:{ILLEGAL}", "ignore:.*not having a spec")
@pytest.mark.parametrize(("game_id", "preset"), [*((game_id, None) for game_id in GAMES), *OTHER_PRESETS])
def test_gymnasiums_own_check(game_id, preset):
    check_env(env(game_id, "random", preset=preset) if preset else env(game_id, render_mode="ansi"))


@pytest.mark.parametrize("game_id", GAMES)
def test_a_game_is_played_to_its_reward(game_id):
    table = env(game_id, "random", **SHORT.get(game_id, {}))
    *earlier, (observation, reward, terminated, truncated, info) = played_out(table, 3)
    outcome = table.game_state.outcome
    assert {step[1] for step in earlier} <= {0} and observation in table.observation_space
    assert reward == payoffs(outcome, table.game.players)[info["seat"]]
    assert (terminated, truncated, info["reason"]) == (not outcome.truncated, outcome.truncated, outcome.reason)
    assert table.action_masks().all()
    assert ludotheque.replay(table.game_state.record()) == table.game_state


@pytest.mark.parametrize(("game_id", "players"), TABLES)
def test_turning_loses_no_move_and_no_number(game_id, players):
    states = random_game(game_id, players, 1)
    encoding = encoding_of(states[0].game)
    assert perspective_of(states[0].game, 0).moves == encoding.moves
    for state in spread(states[:-1], 8):
        view = state.view(state.to_move[-1])
        turned = perspective_of(state.game, view.seat)
        assert len(set(turned.moves)) == len(encoding.moves)
        assert {turned.move(action) for action in turned.mask(view).nonzero()[0]} == set(view.moves())
        if len(turned.shape) == 1:
            assert sorted(turned.observation(view)) == sorted(encoding.encode(view))
            assert encoding.split(turned.observation(view))["to_move"][0] == 1


def test_black_sees_jungle_as_white_would():
    game = ludotheque.load("jungle")
    white, black = (perspective_of(game, seat) for seat in (0, 1))
    for state in spread(random_game("jungle", 2, 2)[1:-1:2], 10):
        rows, turn = state.position().split()
        one, other = game.position(state.position()).view(1), game.position(f"{rows[::-1].swapcase()} w").view(0)
        assert turn == "b" and (black.observation(one) == white.observation(other)).all()
        assert (black.mask(one) == white.mask(other)).all()


def test_boards_are_planes():
    board = perspective_of(ludotheque.load("jungle"), 1).observation(
        play(ludotheque.load("jungle").start(), "a3a4", "a7a6", "a4a3", "a6a7").view(1)
    )
    assert board.shape == (23, 9, 7) and board[19, 0, 3] == board[20, 8, 3] == 1
    assert np.allclose(board[21], 4 / 200) and (board[22] == 0.5).all()
    table = env("ark", size="3x4")
    grid, cards = table.reset(seed=1)[0], [card.id for card in table.game.rules.deck]
    assert grid.shape == (len(cards) + 3, 4, 3)
    assert tuple(cards[card] for card in grid[:-3].argmax(0).ravel()) == table.game_state.view(0).grid


def test_seats_count_from_the_viewers():
    state = ludotheque.load("rummy", players=3).start(seed=1).play("take")
    split = encoding_of(state.game).split
    seen = [split(perspective_of(state.game, seat).observation(state.view(seat))) for seat in range(3)]
    assert [planes["known"].sum(1).argmax() for planes in seen] == [0, 2, 1]
    assert [planes["seat"].argmax() for planes in seen] == [0, 1, 2]


@pytest.mark.parametrize(
    ("game_id", "meanings"),
    [
        ("delta", ["card dragon-red", "card dragon-blue", "card dragon-white"]),
        ("drakonia", ["wound b2", "wound c2", "wound a2"]),
        ("drakonia", ["hide a1 by a2", "hide b1 by b2", "hide c1 by c2"]),
    ],
)
def test_an_action_that_names_a_seat_counts_from_the_viewers(game_id, meanings):
    game = ludotheque.load(game_id, players=3)
    action = [*map(str, encoding_of(game).moves)].index(meanings[0])
    assert [str(perspective_of(game, seat).move(action)) for seat in range(3)] == meanings


def test_a_seed_fixes_the_games_and_the_seat_is_drawn_unless_given():
    def games(seed, **settings):
        table = env("rummy", players=3, **settings)
        return [(table.reset(seed=given)[1]["seat"], table.game_state) for given in (seed, *[None] * 11)]

    assert games(5) == games(np.int64(5)) != games(6)
    assert {seat for seat, _ in games(5)} == {0, 1, 2} and {seat for seat, _ in games(5, seat=2)} == {2}


@pytest.mark.parametrize("opponent", [Diarist(), Diarist, lambda: Diarist(), f"{__name__}:Diarist"])
def test_each_opponent_is_told_the_events_of_its_seat_and_game(opponent):
    table = env("rummy", opponent, seat=1, players=3, deals=1)
    for seed in (1, 2):
        played_out(table, seed)
        assert Diarist.diaries == {seat: list(table.game_state.history(seat)) for seat in (0, 2)}
    assert Diarist.diaries[0] != Diarist.diaries[2]


def test_a_forbidden_action_loses_with_a_warning():
    table = env("jungle")
    table.reset(seed=1)
    with pytest.warns(UserWarning, match=ILLEGAL):
        _, *told, info = table.step(table.action_masks().argmin())
    assert (*told, info["reason"]) == (-1, True, False, "illegal")
    with pytest.raises(ludotheque.Error, match="reset"):
        table.step(0)


def test_bad_input_is_refused_and_changes_nothing():
    table = env("jungle")
    for early in (table.render, lambda: table.step(0)):
        with pytest.raises(ludotheque.Error, match="reset"):
            early()
    table.reset(seed=0)
    before = table.game_state
    for action in (-1, 240, None, 1.5, True, np.array([1, 2])):
        with pytest.raises(ludotheque.MalformedMove, match="is no action"):
            table.step(action)
    with pytest.raises(ludotheque.Error, match="seed"):
        table.reset(seed=-1)
    assert table.game_state is before
    for name, value in [("opponent", 3), ("seat", 2), ("render_mode", "rgb_array"), ("players", 3)]:
        with pytest.raises(ludotheque.Error, match=name):
            env("jungle", **{name: value})
    with pytest.raises(ludotheque.Error, match="eazy"):
        env("jungle", "eazy")
    with pytest.raises(ludotheque.Error, match="before seat 1 has a move"):
        env("babylon", tiles=[1, 1], seat=1).reset()


def test_an_opponents_illegal_move_is_not_the_agents_loss():
    class Cheat:
        def choose(self, view):
            return "a1a9"

    table = env("jungle", Cheat, seat=0)
    table.reset()
    with pytest.raises(ludotheque.IllegalMove):
        table.step(table.action_masks().argmax())
    with pytest.raises(ludotheque.Error, match="reset"):
        table.step(0)


def test_it_renders_and_can_be_copied(capsys):
    table = env("jungle", render_mode="ansi")
    table.reset(seed=1)
    env("jungle", render_mode="human").reset(seed=1)
    assert capsys.readouterr().out == table.render() + "\n"
    tables = [table, copy.deepcopy(table), pickle.loads(pickle.dumps(table))]
    assert len({it.step(it.action_masks().argmax())[0].tobytes() for it in tables}) == 1
