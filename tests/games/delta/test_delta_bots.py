"""What Dragon Delta's bots can be relied on to do. Their strength is measured in the benchmarks."""

from collections import Counter

import pytest

import ludotheque
from ludotheque.bots.budget import Budget
from ludotheque.bots.playing import play_out, turns
from ludotheque.games.delta.bench import BENCHMARKS
from ludotheque.kit.hints import hint
from tests.support.delta import ROAD, laid, position

LEVELS = ("easy", "medium", "hard")


def choice(level, state, seed=0):
    return str(ludotheque.bot(level, seed, work=40).choose(state.view(0)))


def programme(level, state, seed):
    """Each card comes from a new bot, as at the table."""
    for card in range(5):
        state = state.play(choice(level, state, 5 * seed + card), 0)
    return state.view(0).programmes[0]


@pytest.mark.parametrize("players", range(2, 7))
@pytest.mark.parametrize("level", LEVELS)
def test_bots_cross_and_only_easy_ones_drown_a_plank_that_they_could_have_laid(level, players):
    before = ludotheque.load("delta", players=players).start()
    shortest = before.game.rules.river.shortest
    for seat, move, state in turns(before, [ludotheque.bot(level, seed=players, work=14)] * players):
        if level != "easy" and move.verb == "plank" and move.size < shortest[move.target]:
            assert all(other.size < shortest[other.target] for other in before.moves(seat))
        before = state
    assert before.outcome.reason == "crossed"


@pytest.mark.parametrize(("level", "least"), [("medium", 20), ("hard", 17)])
def test_a_programme_laid_without_memory_hangs_together(level, least):
    """Hard now and then counts on its rival's stones, or spends the round in hindering it."""
    sound = 0
    for seed in range(20):
        cards = programme(level, position(), seed)
        first = {
            kind: min((cards.index(card) for card in cards if kind in card), default=9)
            for kind in ("stone", "plank", "move")
        }
        sound += first["stone"] < first["plank"] < first["move"] and "jump" not in cards
    assert sound >= least


@pytest.mark.parametrize("level", LEVELS)
def test_bots_walk_on_other_players_planks_and_take_a_win(level):
    state = position(f"{ROAD}; pawns 12-13 green; reserves - -")
    assert choice(level, laid(state, "move1")) == "go 12-14"
    assert choice(level, laid(position(f"{ROAD}; pawns 12-14 green"), "move2")) == "go black"


def test_a_dragon_goes_to_the_leader_in_the_slot_that_would_win():
    state = position("stones 7; planks green-7:red5; pawns white green-7 blue", players=3)
    assert Counter(programme("medium", state, seed)[0] for seed in range(10))["dragon-red"] >= 7


def test_a_bot_takes_back_the_plank_that_it_lacks_and_spares_its_own_road():
    river = "stones 1 12 13 14 15; planks white-15:white5 13-15:white2 12-13:white3 12-14:black2"
    assert (
        choice("medium", laid(position(f"{river}; pawns 12-14 black; reserves - -"), "remove plank1"))
        == "remove white-15"
    )


def test_easy_bots_misjudge_close_fits_only():
    close = laid(position("stones 15"), "plank1")
    tried = Counter(choice("easy", close, seed) for seed in range(60))
    assert 10 < tried["plank 4 white-15"] < 40 and tried["plank 5 white-15"] > 20
    assert not tried["plank 1 white-15"] + tried["plank 2 white-15"]
    assert choice("medium", close) == choice("hard", close) == "plank 5 white-15"


@pytest.mark.parametrize("cards", [(), ("jump", "dragon-blue"), ("plank2", "move2", "remove", "jump")])
def test_a_hint_finishes_any_programme(cards):
    state = position(players=3)
    for card in cards:
        state = state.play(card, 0)
    for move in hint(state.view(0), Budget(work=20)).moves:
        state = state.play(move, 0)
    assert state.to_move == (1, 2)


def test_bots_play_on_another_river():
    board = ludotheque.load("delta").components["board"]
    board["islets"] = [islet for islet in board["islets"] if islet[0] not in ("12", "13")]
    start = ludotheque.load("delta", board=board).start()
    assert (
        play_out(start, [ludotheque.bot("medium", 1), ludotheque.bot("hard", 1, work=14)]).outcome.reason == "crossed"
    )


def test_the_benchmark_of_whole_games_runs():
    assert [measurement.met for measurement in BENCHMARKS.benchmarks["games"].run(True) if measurement.target] == [
        True
    ] * 5
