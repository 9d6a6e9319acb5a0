"""Every rule, refusal and known count of Babylon, with the plain rules."""

import pytest

import ludotheque
from ludotheque.games.babylon.lookahead import perft
from tests.support.babylon import at, plain_wins, reachable
from tests.support.games import notations, play

BABYLON = ludotheque.load("babylon")


def test_twelve_tiles_start_apart():
    start = BABYLON.start()
    assert start.position() == "a a a b b b c c c d d d" and start.to_move == (0,)
    assert len(start.moves()) == 12 * 11


def test_a_stack_goes_on_one_of_the_same_height_or_top_colour():
    assert notations(at("a b ba aaab")) == {"1-2", "2-1", "1-3", "3-1", "2-4", "4-2"}
    assert notations(at("ab ab ccc")) == {"1-2", "2-1"}


def test_the_whole_stack_moves_and_keeps_its_top():
    state = at("ab cd a").play("1-2")
    assert state.position() == "- cdab a - -"
    assert [(event.kind, event.data) for event in state.events] == [
        ("stack", {"seat": 0, "origin": 0, "target": 1, "moved": "ab", "below": "cd"})
    ]


def test_whoever_cannot_move_loses():
    assert at("a a b").play("1-2").outcome == ludotheque.Outcome((0,), "no_move")
    assert play(at("a a a"), "1-2", "2-3").outcome.winners == (1,)
    assert ludotheque.load("babylon", tiles=1).start().outcome.winners == (1,)


def test_buried_colours_play_no_part():
    assert at("aba bc") == at("bba ac") and hash(at("aba bc")) == hash(at("bba ac"))
    assert at("aba bc").outcome


def test_the_known_counts():
    states = reachable(BABYLON.start())
    assert len(states) == 688
    assert sum(not plain_wins(state) for state in states) == 216
    assert sum(state.outcome is not None for state in states) == 15
    assert not plain_wins(BABYLON.start())


@pytest.mark.parametrize("tiles", ["2,2,1", "3,3", "1"])
def test_perft_counts_every_sequence(tiles):
    layer = [ludotheque.load("babylon", tiles=tiles).start()]
    start = layer[0]
    for depth in range(7):
        assert perft(start.game.rules, start.facts, depth) == len(layer)
        layer = [state.play(move) for state in layer for move in state.moves()]


@pytest.mark.parametrize(("move", "rule"), [("1-1", "itself"), ("1-4", "empty"), ("9-1", "empty"), ("1-3", "unlike")])
def test_a_refusal_names_its_rule(move, rule):
    with pytest.raises(ludotheque.IllegalMove) as refusal:
        at("a b ab").play(move)
    assert refusal.value.text.key == f"refusal.{rule}"


@pytest.mark.parametrize(
    ("text", "fault"),
    [("", "tiles"), ("a a b", "tiles"), ("a a b c", "tiles"), ("aa bb - - -", "tiles"), ("a a 2b", "word")],
)
def test_a_bad_position_names_its_fault(text, fault):
    with pytest.raises(ludotheque.Error) as error:
        ludotheque.load("babylon", tiles="2,2").position(text)
    assert error.value.text.key == f"position.{fault}"


def test_a_written_position_tells_whose_turn_it_is():
    state = play(BABYLON.start(), "1-4", "2-3", "5-6")
    assert BABYLON.position(state.position()) == state and state.to_move == (1,)


@pytest.mark.parametrize("tiles", ["", "0", "3,-1", "3,x", "45", ",".join("1" * 17)])
def test_bad_tiles_are_refused(tiles):
    with pytest.raises(ludotheque.Error, match="Option tiles"):
        ludotheque.load("babylon", tiles=tiles)
