"""The presets `tiny`, which are for the library alone, and CFR on them."""

import pytest

import ludotheque
from ludotheque.bench.cfr import against_random, trained
from ludotheque.lab import openspiel
from ludotheque.table import game_list
from tests.support.adapters import dealt

TINY = ("delta", "rummy")


@pytest.mark.parametrize(("game_id", "iterations", "games"), [("delta", 100, 100), ("rummy", 400, 600)])
def test_mccfr_beats_random(game_id, iterations, games):
    game = openspiel.load(game_id, preset="tiny")
    share, margin = against_random(game, trained(game, iterations), games)
    assert share - margin > 50


def test_information_states_recur_whatever_the_seed():
    """Two cards of six in hand, and one of the other four turned up."""
    game = openspiel.load("rummy", preset="tiny")
    assert len({dealt(game, seed).information_state_string(0) for seed in range(600)}) == 15 * 4


@pytest.mark.parametrize("game_id", TINY)
def test_the_table_neither_offers_nor_accepts_them(game_id):
    entry = next(entry for entry in game_list.entries(()) if entry["id"] == game_id)
    assert "tiny" not in entry["presets"][2] and "contest" in entry["presets"][2]
    assert "scale" not in [form["name"] for form in entry["options"][2]]
    with pytest.raises(ludotheque.Error, match="scale"):
        game_list.game_for_table(game_id, {"preset": "tiny"})


@pytest.mark.parametrize("options", [{"players": 3}, {"river": "contest"}, ludotheque.load("delta").components])
def test_tiny_delta_is_for_two_on_its_own_board(options):
    with pytest.raises(ludotheque.Error, match="two players, on its own board"):
        ludotheque.load("delta", preset="tiny", **options)


@pytest.mark.parametrize(("dragon", "winners"), [(0, ()), (1, (0,))])
def test_in_tiny_delta_a_dragon_must_guess_the_slot_of_the_jump(dragon, winners):
    state, answer = ludotheque.load("delta", preset="tiny").start(), ["stone1"]
    answer.insert(dragon, "dragon-white")
    for seat, cards in enumerate([("jump", "stone1"), answer]):
        for card in cards:
            state = state.play(card, seat)
    assert state.outcome.winners == winners
