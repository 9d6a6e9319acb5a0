"""The stand-in board's counts, board files, and written moves and positions."""

import json
from collections import Counter
from importlib.resources import files

import pytest

import ludotheque
from ludotheque import components
from ludotheque.files.toml_files import MOST_BYTES
from ludotheque.games.delta.rules.river import Board, River
from tests.support.delta import ROAD, laid, position

STAND_IN = (files("ludotheque.games.delta.components") / "data" / "river.toml").read_text(encoding="utf-8")
RIVER = ludotheque.load("delta").rules.river


@pytest.fixture
def load(tmp_path):
    def from_file(contents, **options):
        path = tmp_path / "river.toml"
        path.write_bytes(contents.encode() if isinstance(contents, str) else contents)
        return ludotheque.load("delta", board=path, **options)

    return from_file


def routes(path, goal, planks):
    if planks == 0:
        return [path] if path[-1] == goal else []
    return [route for far in RIVER.spans_at[path[-1]].values() for route in routes([*path, far], goal, planks - 1)]


def test_the_stand_ins_counts():
    assert (len(RIVER.islets), len(RIVER.villages), len(RIVER.ends)) == (27, 6, 87)
    assert Counter(RIVER.shortest.values()) == {1: 36, 2: 24, 3: 9, 4: 3, 5: 9, 6: 6}
    assert sum(map(len, RIVER.crossing.values())) == 2 * 12


@pytest.mark.parametrize("village", RIVER.villages)
def test_each_village_has_one_five_plank_route_through_the_middle(village):
    goal = RIVER.opposite[village]
    (route,) = routes([village], goal, 5)
    assert RIVER.hops_to(goal)[village] == 5 and len({"12", "13", "18"} & set(route)) == 2


def test_an_exact_fit_holds_and_spans_that_touch_or_overlap_cross():
    places = {"1": (0, 0), "2": (3, 4), "3": (6, 8), "4": (9, 12), "5": (3, 0)}
    river = River(Board((4, 5, 6, 7, 8, 10), (), tuple(places.items())))
    assert (river.shortest["1-2"], river.shortest["1-3"], river.span("1", "4")) == (2, 6, None)
    assert set(river.crossing["1-3"]) == {"2-4", "2-5"} and "3-4" not in river.crossing["1-2"]


def test_seats_and_goals_follow_the_files_order_and_a_record_keeps_it(load):
    white = "white = [900, 0]\n"
    game = load(STAND_IN.replace(white, "").replace("\n[islets]", white + "[islets]"), players=3)
    assert game.start().view(None).pawns == ("red", "blue", "white")
    assert game.rules.actions.goals == ("green", "yellow", "black")
    state = laid(game.start())
    assert ludotheque.replay(json.loads(json.dumps(state.record(), sort_keys=True))) == state


def test_a_board_changes_what_fits(load):
    state = laid(load(STAND_IN.replace("425, 455", "430.5, 455")).position("stones 15"), "plank1")
    assert state.play("plank 4 white-15").events[0].kind == "plank"


@pytest.mark.parametrize(
    "contents",
    [
        STAND_IN.encode("utf-8-sig"),
        STAND_IN.encode("utf-16"),
        ("# Mékong\n" + STAND_IN).encode("cp1252"),
        STAND_IN.replace("\n", "\r\n"),
        STAND_IN.replace("\n", "\r"),
        STAND_IN.replace("white =", "White =").replace("285", "285.0"),
        STAND_IN.replace("white", "Blanc").replace("[islets]", '["Îlots"]').replace("planks =", "PLANCHES ="),
        STAND_IN.replace("[-", "[\u2212").replace("\n1 =", "\n“01” ="),
    ],
    ids=range(8),
)
def test_a_file_reads_the_same_however_it_was_saved(load, contents):
    assert load(contents) == ludotheque.load("delta")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("[islets]", "[islets", "not valid TOML at line 15, column 8: “.islets”"),
        ("[islets]", "[islands]", "^Board, line 15, islands: “islands” .* nearest valid value is “islets”.$"),
        ("planks = ", "# ", "“planks” is missing"),
        ("285, ", "", "line 4, planks: the number of entries must be 6, not 5"),
        ("285", "335", r"planks\[2\]: “335” .* longer than 335.* “336”"),
        ("285", "0", r"planks\[1\]: “0” .* longer than 0"),
        ("490", "inf", r"planks\[6\]: “inf” .* “100000”"),
        ("white =", "pink =", "line 8, villages.pink: “pink” .* nearest valid value is “white”"),
        ("white =", "#", "line 7, villages: “white” is missing"),
        ("white =", "Red =", "line 10, villages.red: “red” .* repeats “Red”"),
        ("white =", "pink = [1, 1]\nwhite =", "“pink” cannot be used. The names here are: white, yellow"),
        ("[900, 0]", "[900]", "line 8, villages.white: .* two numbers"),
        ("[900, 0]", "[900, nan]", r"white\[2\]: “nan”"),
        ("[900, 0]", "[900, true]", r"white\[2\]: “True”"),
        ("[900, 0]", '["900,5", 0]', "without quotation marks. The nearest valid value is “900.5”"),
        ("[900, 0]", "[9000, 0]", "join the white village to the black village"),
        ("27 =", "last =", "line 42, islets.last: .* nearest valid value is “27”"),
        ("27 =", "26 =", "line 42: “26 = .189, 705.” gives a name that is already used"),
        ("27 =", "026 =", "line 42, islets.026: .* that no other has"),
        ("[189, 705]", "[0, 520]", "islets.27: .* The place 23 is already there"),
        ("490", "4900", "230 spans at most"),
        ("27 =", "".join(f"{n} = [{n}, 1]\n" for n in range(28, 62)) + "27 =", "from 1 to 60, not 61"),
        ("# Clockwise", "#" * MOST_BYTES, "limit of 64 KB"),
        ("285", "[" * 5000, "nested too deeply"),
        ("285", "9" * 5000, "not valid TOML"),
    ],
    ids=range(25),
)
def test_each_fault_of_a_file_is_named(load, old, new, cause):
    with pytest.raises(ludotheque.Error, match=cause) as error:
        load(STAND_IN.replace(old, new))
    assert error.value.text.render("fr")


def test_all_faults_are_listed_at_once_in_the_files_order(load):
    with pytest.raises(ludotheque.Error) as error:
        load(STAND_IN.replace("[189, 705]", "[189]").replace("385", "300").replace("green = [450", "gren = [1e9"))
    assert [str(fault).partition(":")[0] for fault in error.value.faults] == [
        "Board, line 4, planks[3]",
        "Board, line 13, villages.gren",
        "Board, line 13, villages.gren[1]",
        "Board, line 42, islets.27",
    ]


def test_the_report_tells_the_routes_and_what_looks_like_a_slip(load, tmp_path):
    routes = {"white-black": 5, "yellow-blue": 5, "red-green": 5}
    usual = components.check(board=ludotheque.load("delta").components["board"])
    assert usual.games["delta"] == {"players": [2, 3, 4, 5, 6], "routes": routes, "lonely": []}
    assert "not listed in order" not in str(usual)
    load(STAND_IN.replace("[450, 779]", "[4500, -7790]") + "28 = [5000, 5000]")
    report = components.check(board=tmp_path / "river.toml")
    assert report.games["delta"] == {"players": [2], "routes": routes | {"yellow-blue": None}, "lonely": ["28"]}
    assert "No plank reaches islet 28" in str(report) and "not listed in order" in str(report)


@pytest.mark.parametrize("part", ["planks", "villages", "islets"])
@pytest.mark.parametrize("value", [None, 3, "text", [], [[]], [[None]], [[[], 1, 2]], {1: 2}, [10**400] * 6])
def test_damaged_contents_are_refused(part, value):
    record = ludotheque.load("delta").start().record()
    record["components"]["board"][part] = value
    with pytest.raises(ludotheque.Error, match=r"(?i)board"):
        ludotheque.replay(record)


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(ludotheque.Error, match="cannot be read"):
        ludotheque.load("delta", board=tmp_path / "none.toml")


def test_moves_may_be_typed_loosely():
    assert position().play(" JUMP ", 0) == position().play("card jump", 0)
    state = laid(position("stones 12 13"), "plank1")
    assert state.play("Plank 3  13-12") == state.play("plank 3 12-13")
    for nonsense in ("plank 7 12-13", "plank 3 12", "plank 3 12-12", "stone 28", "go", "card dragon"):
        with pytest.raises(ludotheque.MalformedMove):
            state.play(nonsense)


def test_a_position_is_written_as_it_is_read():
    state = position(f"{ROAD}; pawns 12-13 black; round 4; reserves white1,black6 -")
    assert position(state.position()) == state and state.view(None).oya == 1
    with pytest.raises(ludotheque.Error, match="start of a round"):
        state.play("jump", 0).position()


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("", "field"),
        ("stones 1; stones 2", "field"),
        ("round 41", "round"),
        ("stones 1 1", "stone"),
        ("planks 12-13:white3", "span"),
        ("stones 12 13; planks 12-13", "plank"),
        ("stones 12 13; planks 12-13:red3", "plank"),
        ("stones 12 13; planks 12-13:white1", "short"),
        ("reserves white1 white1", "plank_twice"),
        ("reserves white1,black1 -", "reserve"),
        ("pawns white", "seats"),
        ("pawns black black", "pawn"),
        ("pawns 12-13 black", "pawn"),
        (f"{ROAD}; pawns 12-13 13-12", "pawn"),
    ],
)
def test_impossible_positions_are_refused(text, fault):
    with pytest.raises(ludotheque.Error) as error:
        position(text)
    assert error.value.text.key == f"position.{fault}" and str(error.value) and error.value.text.render("fr")
