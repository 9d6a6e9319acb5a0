"""The handicap: one side starts with fewer animals, and nothing else changes."""

import pytest

import ludotheque
from ludotheque.kit import Budget
from ludotheque.kit.levels import Bot
from ludotheque.lab.encoding import encoding_of
from ludotheque.table.coach import state_after

EVEN = ludotheque.load("jungle")
STARTS = {
    "white1": "l5t/1d3c1/r1p1w1e/7/7/7/E1W1P1R/1C3D1/6L w",
    "white2": "l5t/1d3c1/r1p1w1e/7/7/7/E1W1P1R/1C3D1/7 w",
    "white3": "l5t/1d3c1/r1p1w1e/7/7/7/2W1P1R/1C3D1/7 w",
    "black1": "l6/1d3c1/r1p1w1e/7/7/7/E1W1P1R/1C3D1/T5L w",
    "black2": "7/1d3c1/r1p1w1e/7/7/7/E1W1P1R/1C3D1/T5L w",
    "black3": "7/1d3c1/r1p1w2/7/7/7/E1W1P1R/1C3D1/T5L w",
}


@pytest.mark.parametrize(("handicap", "position"), STARTS.items())
def test_a_side_starts_without_its_strongest_animals_and_the_record_says_so(handicap, position):
    start = ludotheque.load("jungle", handicap=handicap).start()
    assert start.position() == state_after("jungle", {"handicap": handicap}, None, []).position() == position
    state = start.play("g3g4")
    assert state.record()["options"]["handicap"] == handicap and ludotheque.replay(state.record()) == state


def test_an_even_game_is_written_without_it():
    game = ludotheque.load("jungle", handicap="none")
    assert game == EVEN and "handicap" not in game.options and "handicap" not in game.start().record()["options"]


def test_a_written_position_and_the_arrays_ignore_it():
    game, position = ludotheque.load("jungle", handicap="white3"), EVEN.start().position()
    assert game.position(position).position() == position
    one, other = (encoding_of(it).encode(it.position(position).view(0)).tobytes() for it in (game, EVEN))
    assert one == other


@pytest.mark.parametrize("fallback", [False, True])
@pytest.mark.parametrize("handicap", ["white3", "black1"])
def test_both_searches_play_it_as_they_play_the_same_written_position(handicap, fallback):
    states = ludotheque.load("jungle", handicap=handicap).start(), EVEN.position(STARTS[handicap])
    one, other = (Bot("medium+1", 1, Budget(work=300), fallback=fallback).choose(it.view(0)) for it in states)
    assert one == other
