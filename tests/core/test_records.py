import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import ludotheque
from ludotheque.files.records import decode, encode
from tests.support.games import GAMES

STATE = ludotheque.load("jungle", capture="free").start(seed=2**100).play("A3-A4")
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner, max_size=3),
    max_leaves=6,
)


def test_a_record_spells_everything_out():
    assert STATE.record() == {
        "format": "ludotheque-record",
        "version": 1,
        "game": "jungle",
        "options": {"players": 2, "capture": "free", "elephant_takes_rat": True, "bank_captures": True},
        "components": {},
        "position": None,
        "seed": "1267650600228229401496703205376",
        "moves": [[0, "a3a4"]],
    }


def test_a_record_keeps_its_starting_position():
    state = ludotheque.load("jungle").position("6c/7/7/7/3T3/7/7/7/7 w").play("d5a5")
    assert ludotheque.replay(state.record()).position() == "6c/7/7/7/T6/7/7/7/7 b"


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": "pgn"}, "not a game record"),
        ({"version": 2}, "newer Ludothèque"),
        ({"version": "1"}, "“version” cannot be"),
        ({"game": "chess"}, "no game called “chess”"),
        ({"options": {"players": 2}}, "lacks “capture”"),
        ({"seed": "seven"}, "not “seven”"),
        ({"position": "7/7 w"}, "9 ranks"),
        ({"moves": [["a3a4"]]}, "Move 1 of the record is not"),
        ({"moves": [[0, "a3a4"], [0, "a4a5"]]}, "Move 2 .* not your turn"),
        ({"moves": [[2, "a3a4"]]}, "no seat 2"),
    ],
)
def test_a_bad_record_names_its_fault(change, cause):
    with pytest.raises(ludotheque.Error, match=cause):
        ludotheque.replay(STATE.record() | change)


@pytest.mark.parametrize("game", GAMES)
@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(data=st.data(), value=JSON)
def test_a_spoilt_record_replays_or_raises_our_error(game, data, value):
    record = place = ludotheque.load(game).start(seed=1).record()
    key = data.draw(st.sampled_from(list(record)))
    while isinstance(place[key], dict | list) and place[key] and data.draw(st.integers(0, 4)):
        place = place[key]
        key = data.draw(st.sampled_from(list(place) if isinstance(place, dict) else range(len(place))))
    place[key] = value
    with suppress(ludotheque.Error):
        state = ludotheque.replay(record)
        assert ludotheque.replay(state.record()) == state


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252", "mac-roman"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_record_file_is_read_however_it_was_saved(encoding, line_end):
    record = STATE.record() | {"table": {"seats": [{"name": "Zoé"}]}}
    assert decode(encode(record).replace("\n", line_end).encode(encoding)) == record


def test_broken_json_gives_its_place():
    with pytest.raises(ludotheque.Error, match="line 4, column"):
        decode(json.dumps(STATE.record(), indent=1).replace('"jungle"', "jungle").encode())
