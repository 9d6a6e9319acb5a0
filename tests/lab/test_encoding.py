"""The arrays hold what a player needs and no secret, and are as the manual lists them."""

import random
import subprocess
import sys
from functools import partial
from pathlib import Path

import numpy as np
import pytest

import ludotheque
from ludotheque.lab.arrays import array_writer
from ludotheque.lab.encoding import encoding_of, payoffs
from tests.support.games import GAMES, PRESETS, TABLES, play, random_game, spread, viewers

MANUAL = (Path(__file__).parents[2] / "docs" / "adapters.md").read_text(encoding="utf-8")
WITH_SECRETS = ["delta", "drakonia", "battle", "rummy", "savanna"]


def planes(state, seat):
    encoding = encoding_of(state.game)
    return encoding.split(encoding.encode(state.view(seat)))


def filled(state, seat, name):
    """A plane's cells by their labels."""
    axes = next(plane.axes for plane in encoding_of(state.game).planes if plane.name == name)
    block = planes(state, seat)[name]
    return {
        tuple(axis[at] for axis, at in zip(axes, cell, strict=True)): block[tuple(cell)] for cell in np.argwhere(block)
    }


@pytest.mark.parametrize(("game_id", "players", "preset"), [*((*table, None) for table in TABLES), *PRESETS])
def test_arrays_keep_their_bounds_and_tell_apart_what_matters(game_id, players, preset):
    states = random_game(game_id, players, 1, preset)
    encoding, moves_by_array = encoding_of(states[0].game), {}
    assert len(states) - 1 <= encoding.longest
    for state in spread(states, 40):
        for seat in viewers(state.game):
            view = state.view(seat)
            array = encoding.encode(view)
            assert array.min() >= 0 and array.max() <= 1
            assert moves_by_array.setdefault(array.tobytes(), view.moves()) == view.moves()
            assert {encoding.moves[action] for action in encoding.mask(view.moves()).nonzero()[0]} == set(view.moves())
        for seat in state.to_move:
            after = state.play(state.moves(seat)[0], seat)
            assert (encoding.encode(after.view(seat)) != encoding.encode(state.view(seat))).any()


@pytest.mark.parametrize("game_id", GAMES)
def test_a_remembered_plane_is_the_one_that_would_be_written_and_an_array_is_the_callers(game_id):
    states = random_game(game_id, ludotheque.load(game_id).players, 1)
    encoding = encoding_of(states[0].game)
    afresh = array_writer([plane._replace(read=partial(plane.read)) for plane in encoding.planes])
    for view in (state.view(0) for state in states[:100]):
        encoding.encode(view).fill(7)
        assert (encoding.encode(view) == afresh(view)).all()


@pytest.mark.parametrize("game_id", GAMES)
def test_no_bot_peeks(game_id):
    """Two states that differ only in secrets give the same view, the same encoding and the same choice."""
    rng, pairs = random.Random(0), []
    for state in spread(random_game(game_id, ludotheque.load(game_id).players, 1)[:-1], 20):
        seat = state.to_move[-1]
        twin = state.view(seat).sample(rng)
        if twin != state:
            pairs.append((state.view(seat), twin.view(seat)))
    assert bool(pairs) == (game_id in WITH_SECRETS)
    for view, other in pairs:
        encoding = encoding_of(view.game)
        assert view == other
        assert (encoding.encode(view) == encoding.encode(other)).all()
        assert encoding.describe(view) == encoding.describe(other)
    for view, other in sorted(pairs, key=lambda pair: -len(pair[0].moves()))[:2]:
        for level in ("random", "easy", "medium", "hard"):
            assert ludotheque.bot(level, 1, work=20).choose(view) == ludotheque.bot(level, 1, work=20).choose(other)


def test_a_secret_shows_only_in_its_owners_array():
    delta, savanna = ludotheque.load("delta").start(), ludotheque.load("savanna")
    one, other = (card.id for card in savanna.rules.settings["deck"][:2])
    for first, second in [
        (delta.play("card jump", 0), delta.play("card stone1", 0)),
        (savanna.position(one), savanna.position(other)),
    ]:
        encode = encoding_of(first.game).encode
        assert [(encode(first.view(seat)) == encode(second.view(seat))).all() for seat in (0, 1)] == [False, True]


def test_jungle_shows_the_board_and_the_move_that_draws():
    dance = ["a3a4", "a7a6", "a4a3", "a6a7"]
    state = play(ludotheque.load("jungle").start(), *dance, *dance[:3])
    assert ("RCDWPTLErcdwptle"[planes(state, 1)["animals"][:, 2, 0].argmax()]) == state.view(1).board[14] != "."
    assert {str(move): value for (move,), value in filled(state, 1, "returns").items()} == {"a6a7": 1}
    assert planes(state, 1)["repeats"] == 0.5 and planes(state, 1)["quiet"] == pytest.approx(7 / 200)
    assert state.play("a6a7").outcome.reason == "repetition"


def test_babylon_shows_heights_and_tops():
    state = ludotheque.load("babylon", tiles=[2, 1]).start().play("3-1")
    assert filled(state, 1, "heights") == {(0, 2): 1, (1, 1): 1}
    assert filled(state, 1, "tops") == {(0, "b"): 1, (1, "a"): 1}


def test_rummy_remembers_the_discard_that_a_rival_took():
    start = ludotheque.load("rummy").start(seed=1)
    assert filled(start.play("take"), 1, "known") == {(0, start.view(1).discards[-1]): 1}
    assert {card for (card,) in filled(start, 1, "hand")} == set(start.view(1).hand)


@pytest.mark.parametrize(
    ("winners", "expected"),
    [
        ((0,), [1, -1]),
        ((), [0, 0]),
        ((0, 1), [0, 0]),
        ((2,), [-0.5, -0.5, 1]),
        ((0, 1), [0.25, 0.25, -0.5]),
        ((0,), [1]),
        ((), [0]),
    ],
)
def test_rewards(winners, expected):
    assert payoffs(ludotheque.Outcome(winners, "any"), len(expected)) == expected


@pytest.mark.parametrize("game_id", GAMES)
def test_the_manual_lists_the_planes(game_id):
    encoding = encoding_of(ludotheque.load(game_id))
    rows = encoding.layout().splitlines()
    assert (
        "\n".join([f"{len(encoding.moves)} in the action space, {encoding.size} in the array.\n", *rows[:2], *rows[4:]])
        in MANUAL
    )


@pytest.mark.parametrize(
    ("extra", "module"), [("gymnasium", "gymnasium"), ("pettingzoo", "gymnasium"), ("openspiel", "pyspiel")]
)
def test_a_missing_extra_says_how_to_install_it(extra, module):
    script = f"import sys; sys.modules[{module!r}] = None; import ludotheque.lab.{extra}"
    errors = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stderr
    assert errors.splitlines()[-1].endswith(f'pip install ".[{extra}]"')
