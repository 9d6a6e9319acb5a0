"""Every rule, ruling, refusal and known count of Jungle, with the plain rules."""

import random
from itertools import product

import pytest

import ludotheque
from ludotheque.games.jungle.bench import KNOWN_COUNTS
from ludotheque.games.jungle.rules.terrain import SQUARE_NAMES, WATER
from tests.support.games import notations, play
from tests.support.jungle import RULE_SETS, animals, at, crowded, plain_perft, quiet_for, rule_set_id

START = "l5t/1d3c1/r1p1w1e/7/7/7/E1W1P1R/1C3D1/T5L w"
RANKS = "RCDWPTLE"
JUNGLE = ludotheque.load("jungle")


def ending(state):
    return state.outcome and (state.outcome.winners, state.outcome.reason)


def test_the_start_and_the_options():
    assert JUNGLE.start().position() == START and JUNGLE.start().to_move == (0,)
    assert JUNGLE.options == {"players": 2, "capture": "hungry", "elephant_takes_rat": True, "bank_captures": True}
    classic = {"players": 2, "capture": "free", "elephant_takes_rat": False, "bank_captures": False}
    assert ludotheque.load("jungle", preset="classic").options == classic
    assert {SQUARE_NAMES[square] for square in WATER} == set(map("".join, product("bcef", "456")))


@pytest.mark.parametrize("options", RULE_SETS, ids=rule_set_id)
def test_the_first_three_counts_are_the_same_under_all_rules(options):
    start = ludotheque.load("jungle", **options).start()
    assert [plain_perft(start, depth) for depth in (1, 2, 3)] == [24, 576, 12_240]


@pytest.mark.parametrize(("options", "counts"), KNOWN_COUNTS.values(), ids=KNOWN_COUNTS)
def test_the_count_at_depth_four(options, counts):
    assert plain_perft(ludotheque.load("jungle", **options).start(), 4) == counts[3]


@pytest.mark.parametrize("options", RULE_SETS, ids=rule_set_id)
def test_the_cases_that_other_programs_got_wrong(options):
    position = ludotheque.load("jungle", **options).position
    assert "c2d2" in notations(position("6d/7/7/7/7/7/7/2Er3/7 w"))
    assert "c2d2" in notations(position("7/7/7/7/7/7/7/2Ce3/7 w"))
    assert "c2d2" not in notations(position("7/7/7/7/7/7/7/2cE3/7 b"))
    assert notations(position("7/7/7/7/eR5/7/7/7/7 w")) == {"b5b4", "b5b6", "b5c5"}
    assert {"d5a5", "d5g5"} <= notations(position("6c/7/7/7/3T3/7/7/7/7 w"))
    assert notations(position("7/7/7/7/1r5/7/1L5/7/7 w")) == {"b3a3", "b3b2", "b3c3"}
    assert ending(position("7/7/7/7/7/7/7/d6/Cw5 w")) == ((1,), "no_move")


@pytest.mark.parametrize("animal", RANKS)
def test_steps_swimming_and_jumps(animal):
    assert notations(at(f"{animal}b2 cg9")) == {"b2a2", "b2c2", "b2b1", "b2b3"}
    assert notations(at(f"{animal}d2 cg9")) == {"d2c2", "d2e2", "d2d3"}
    assert notations(at(f"{animal.lower()}d8 Ca1", "b")) == {"d8c8", "d8e8", "d8d7"}
    along, across = {"R": ({"b3b4"}, {"a5b5"}), "T": ({"b3b7"}, {"a5d5"}), "L": ({"b3b7"}, {"a5d5"})}.get(
        animal, (set(), set())
    )
    assert notations(at(f"{animal}b3 cg9")) == {"b3a3", "b3c3", "b3b2"} | along
    assert notations(at(f"{animal}a5 cg9")) == {"a5a4", "a5a6"} | across


@pytest.mark.parametrize("rat", "Rr")
def test_a_rat_of_either_side_blocks_only_the_jumps_over_it(rat):
    for square in WATER:
        name = SQUARE_NAMES[square]
        moves = notations(at(f"Lb3 Td5 {rat}{name} cg9"))
        assert ("b3b7" in moves) == (name[0] != "b")
        assert ("d5a5" in moves) == (name not in ("b5", "c5"))
        assert ("d5g5" in moves) == (name not in ("e5", "f5"))


def test_a_jump_may_capture_where_it_lands():
    assert animals(at("Lb3 tb7 cg9").play("b3b7")) == {"Lb7", "cg9"}
    assert "b3b7" not in notations(at("Tb3 lb7"))


@pytest.mark.parametrize("elephant_takes_rat", [True, False])
def test_who_takes_whom(elephant_takes_rat):
    for hunter, prey in product(RANKS, repeat=2):
        exceptions = {"RE": True, "ER": elephant_takes_rat}
        expected = exceptions.get(hunter + prey, RANKS.index(hunter) >= RANKS.index(prey))
        # In the open, on the hunter's trap, on the prey's own trap, and from an enemy trap.
        for origin, target, legal in (
            ("a1", "a2", expected),
            ("b1", "c1", 1),
            ("b9", "c9", expected),
            ("c9", "b9", expected),
        ):
            state = at(f"{hunter}{origin} {prey.lower()}{target}", elephant_takes_rat=elephant_takes_rat)
            assert (origin + target in notations(state)) == legal


@pytest.mark.parametrize("bank_captures", [True, False])
def test_rats_and_the_bank(bank_captures):
    assert ("b5a5" in notations(at("Rb5 ra5", bank_captures=bank_captures))) == bank_captures
    assert ("a5b5" in notations(at("Ra5 rb5", bank_captures=bank_captures))) == bank_captures
    assert "b5c5" in notations(at("Rb5 rc5", bank_captures=bank_captures))
    assert "a5b5" not in notations(at("Ea5 rb5", bank_captures=bank_captures))


def test_hungry_animals_leave_after_a_quiet_move_the_mover_included():
    state = at("La1 ca2 Tg1 dg2 Ed4 ea9")
    assert animals(state.play("d4d5")) == {"ca2", "dg2", "Ed5", "ea9"}
    fled = state.play("a1b1")
    assert animals(fled) == {"ca2", "dg2", "Ed4", "ea9"}
    assert [(event.kind, event.data.get("square")) for event in fled.events] == [
        ("move", None),
        ("starve", "b1"),
        ("starve", "g1"),
    ]


def test_one_capture_or_the_den_satisfies_them_all():
    assert animals(at("La1 ca2 Tg1 dg2").play("a1a2")) == {"La2", "Tg1", "dg2"}
    won = at("La1 ca2 Td8").play("d8d9")
    assert animals(won) == {"La1", "ca2", "Td9"} and ending(won) == ((0,), "den")


def test_hunger_is_judged_at_the_start_of_the_turn_by_legal_captures():
    assert animals(at("La1 ca3").play("a1a2")) == {"La2", "ca3"}
    assert "Lb3" in animals(at("Lb3 cb7 Rb5").play("b5c5"))
    assert "Ea1" in animals(at("Ea1 ra2 Cg1", elephant_takes_rat=False).play("g1g2"))
    assert "Ea1" not in animals(at("Ea1 ra2 Cg1").play("g1g2"))


def test_forced_and_free_captures():
    assert notations(at("La1 ca2 Td8 Eg1", capture="forced")) == {"a1a2", "d8d9"}
    assert len(notations(at("La1 ca3 Eg1", capture="forced"))) == 4
    assert animals(at("La1 ca2 Eg1", capture="free").play("g1g2")) == {"La1", "ca2", "Eg2"}


def test_the_ways_to_win():
    assert ending(at("Ca9 rd2", "b").play("d2d1")) == ((1,), "den")
    assert ending(at("La1 ca2").play("a1a2")) == ((0,), "no_animal")
    assert ending(at("La1 ca2").play("a1b1")) == ((1,), "no_animal")
    assert ending(at("Ca1 da2 wb2", "b", capture="free").play("b2b1")) == ((1,), "no_move")


def test_the_third_occurrence_draws():
    there_and_back = ("a1b1", "a9b9", "b1a1", "b9a9")
    state = play(JUNGLE.start(), *there_and_back, *there_and_back[:3])
    assert state.outcome is None
    assert ending(state.play("b9a9")) == ((), "repetition")


def quiet_walk(state, plies):
    """Moves that repeat no position, with each side on its own bank."""
    rng, ranks = random.Random(0), ("123", "789")
    for ply in range(plies):
        moves = [move for move in state.moves() if str(move)[3] in ranks[ply % 2]]
        following = (state.play(move) for move in rng.sample(moves, len(moves)))
        state = next(after for after in following if len(set(after.facts.history)) == ply + 2)
    return state


def test_two_hundred_quiet_plies_draw_unless_the_last_one_wins_or_an_animal_leaves():
    start = ludotheque.load("jungle", capture="free").start()
    last = quiet_walk(start, 199)
    assert last.outcome is None and ending(quiet_walk(start, 200)) == ((), "quiet")
    state = quiet_for(at("Td8 La1 ca2 eg9 Eg1", capture="free"), 199)
    assert ending(state.play("g1g2")) == ((), "quiet")
    assert ending(state.play("d8d9")) == ((0,), "den")
    assert state.play("a1a2").outcome is None
    starved = quiet_for(at("La1 ca2 Eg1"), 199).play("g1g2")
    assert starved.outcome is None and len(starved.facts.history) == 1
    assert ending(quiet_for(at("Ca1 da2 wb2", "b", capture="free"), 199).play("b2b1")) == ((1,), "no_move")


@pytest.mark.parametrize(
    ("position", "options", "move", "rule"),
    [
        ("La1 cg9", {}, "b1b2", "nobody"),
        ("La1 cg9", {}, "g9g8", "not_yours"),
        ("Lb3 cg9", {}, "b3b4", "water"),
        ("La1 cg9", {}, "a1b2", "one_step"),
        ("La1 cg9", {}, "a1a1", "one_step"),
        ("Eb3 cg9", {}, "b3b7", "no_jump"),
        ("Lb3 rb6", {}, "b3b7", "blocked"),
        ("Lc1 cg9", {}, "c1d1", "own_den"),
        ("La1 Ca2 cg9", {}, "a1a2", "friend"),
        ("Ca1 da2", {}, "a1a2", "stronger"),
        ("Rb5 ea5", {}, "b5a5", "wet_rat"),
        ("Ea1 ra2", {"elephant_takes_rat": False}, "a1a2", "elephant_rat"),
        ("Rb5 ra5", {"bank_captures": False}, "b5a5", "bank"),
        ("La1 ca2", {"capture": "forced"}, "a1b1", "forced"),
    ],
)
def test_a_refusal_names_its_rule(position, options, move, rule):
    with pytest.raises(ludotheque.IllegalMove) as refusal:
        at(position, **options).play(move)
    assert refusal.value.text.key == f"refusal.{rule}" and "{" not in str(refusal.value)


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("", "shape"),
        (START[:-2], "shape"),
        (START[:-1] + "x", "shape"),
        ("7/7/L5c w", "ranks"),
        (START.replace("T", "K"), "letter"),
        (START.replace("T5L", "T0L"), "letter"),
        (START.replace("T5L", "T6L"), "width"),
        (START.replace("T5L", "T4L"), "width"),
        ("7/7/7/7/7/7/7/7/7 w", "empty"),
        (START.replace("T", "L"), "twice"),
        ("c6/7/7/7/1L5/7/7/7/7 w", "water"),
        ("c6/7/7/7/7/7/7/7/3L3 w", "own_den"),
        ("3L3/7/7/7/7/7/7/7/3c3 w", "both_dens"),
    ],
)
def test_a_bad_position_names_its_fault(text, fault):
    with pytest.raises(ludotheque.Error) as error:
        JUNGLE.position(text)
    assert error.value.text.key == f"position.{fault}" and "{" not in str(error.value)


def test_positions_and_moves_are_read_as_they_are_written():
    rng = random.Random(0)
    for _ in range(50):
        state = crowded(JUNGLE, rng)
        assert JUNGLE.position(state.position()) == state
    assert {JUNGLE.start().play(move) for move in ("a3a4", "A3A4", " a3-a4 ")} == {JUNGLE.start().play("a3a4")}
    for nonsense in ("a3", "h3h4", "a0a1", "a3a4a5"):
        with pytest.raises(ludotheque.MalformedMove):
            JUNGLE.start().play(nonsense)
