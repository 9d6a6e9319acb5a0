"""Each rule and ruling of Dragon Delta. Unless a test says otherwise, white is seat 0 and the oya, and black seat 1."""

import pytest

import ludotheque
from tests.support.delta import ROAD, STONES, kinds, laid, position, targets
from tests.support.games import notations, play

EVERY_STONE = "stones " + " ".join(map(str, range(1, 28)))
ALL_BUT_ONE = EVERY_STONE.removesuffix(" 27")
FULL_STONE = "stones 7 9 12 13 15 18; planks 12-13:black2 13-15:black3 13-18:black4"


def refused(state, move, seat=None):
    with pytest.raises(ludotheque.IllegalMove) as refusal:
        state.play(move, seat)
    return refusal.value.text.key.removeprefix("refusal.")


def reserve(state, seat):
    return " ".join(map(str, state.view(None).reserves[seat]))


def pawns(state):
    return state.view(None).pawns


def to_the_next_round(state):
    number = state.view(None).round
    while not state.outcome and state.view(None).round == number:
        state = state.play(state.moves()[0])
    return state


@pytest.mark.parametrize(
    "colours",
    [
        "white black",
        "white red blue",
        "yellow red blue green",
        "white yellow red blue green",
        "white yellow red black blue green",
    ],
)
def test_set_up(colours):
    colours = colours.split()
    state = ludotheque.load("delta", players=len(colours)).start()
    view = state.view(None)
    assert list(view.pawns) == colours and not view.stones and not view.planks
    for seat, colour in enumerate(colours):
        assert reserve(state, seat) == " ".join(f"{colour}{size}" for size in range(1, 7))
        cards = {"stone1", "stone2", "plank1", "plank2", "remove", "move1", "move2", "jump"}
        cards |= {f"dragon-{other}" for other in colours if other != colour}
        assert notations(state, seat) == {f"card {card}" for card in cards}


def test_everyone_plans_at_once_and_nobody_changes_anothers_moves():
    state = position(players=3)
    before = state.moves(1)
    for card in ("jump", "dragon-red", "move1", "move2", "remove"):
        assert state.to_move == (0, 1, 2)
        state = state.play(f"card {card}", 0)
        assert state.moves(1) == before and not any(event.reveals for event in state.events)
    assert state.to_move == (1, 2)
    assert refused(state, "card stone1", 0) == "final"


def test_a_programme_has_each_card_once_and_one_dragon_at_most():
    state = position(players=3).play("card dragon-red", 0).play("card jump", 0)
    assert refused(state, "card jump", 0) == "card_laid"
    assert refused(state, "card dragon-blue", 0) == "one_dragon"
    assert refused(state, "card dragon-red", 1) == refused(state, "card dragon-green", 1) == "no_such_dragon"
    assert refused(state, "stone 1", 1) == "plan_first"


def test_cards_are_turned_up_together_and_carried_out_clockwise_from_the_oya():
    state = laid(position(players=3, first=1), "stone1 stone2", "stone1 stone2", "stone1 stone2")
    assert state.events[-1].reveals and state.events[-1].data == {"slot": 1, "cards": ["stone1"] * 3}
    assert state.view(None).programmes == (("stone1", None, None, None, None),) * 3
    order = []
    for islet in range(1, 10):
        order += state.to_move
        state = state.play(f"stone {islet}")
    assert order == [1, 2, 0, 1, 1, 2, 2, 0, 0]
    assert refused(state, "stone 20") == "other_card"


def test_cards_come_back_and_the_oya_passes_clockwise():
    state = start = position(players=3, first=2)
    for oya in (2, 0, 1, 2):
        assert state.view(None).oya == oya and state.moves(0) == start.moves(0)
        state = to_the_next_round(laid(state))


@pytest.mark.parametrize("first", [0, 1])
def test_a_dragon_cancels_its_colour_whatever_the_order_and_nobody_falls(first):
    state = laid(position(f"{ROAD}; pawns white 12-13", first=first), "dragon-black", "jump")
    assert kinds(state) == [("cancel", 1)] and pawns(state) == ("white", "12-13") and state.view(0).slot == 2


def test_a_dragon_cancels_only_its_colour_and_only_in_its_slot():
    state = laid(position(players=3), "dragon-red jump", "stone2 stone1", "stone1")
    assert kinds(state) == [("cancel", 1)] and state.to_move == (2,)
    assert state.play("stone 1").to_move == (1,)


def test_a_dragon_never_cancels_a_dragon():
    state = laid(position(players=3), "dragon-red", "dragon-blue", "stone2")
    assert kinds(state) == [("stand_off", 0), ("cancel", 2)]


def test_two_dragons_act_as_one():
    state = laid(position(players=3), "stone2 stone1", "dragon-white", "dragon-white")
    assert kinds(state) == [("cancel", 0)] and state.events[-2].data["by"] == [1, 2]
    assert state.to_move == (0,) and state.view(0).slot == 2


def test_a_stone_goes_on_an_empty_islet():
    state = laid(position(STONES), "stone1")
    assert targets(state) == {str(islet) for islet in range(1, 28)} - {"12", "13", "14", "15"}
    assert refused(state, "stone 12") == "stone_there" and refused(state, "stone white") == "no_islet"
    assert "7" in state.play("stone 7").view(None).stones


def test_the_first_of_two_stones_stands_when_the_second_makes_the_pawn_fall():
    state = laid(position(f"{ALL_BUT_ONE}; planks white-15:white5; pawns white-15 black"), "stone2", "remove")
    assert kinds(state) == [("stone", 0), ("fall", 0)]
    assert len(state.view(None).stones) == 27 and pawns(state)[0] == "white"


def test_the_first_of_two_planks_stands_when_the_second_makes_the_pawn_fall():
    state = laid(position(f"{STONES}; planks 13-15:white2; pawns 13-15 black; reserves white6 -"), "plank2")
    state = state.play("plank 6 12-13")
    assert kinds(state) == [("plank", 0), ("fall", 0)] and "12-13" in dict(state.view(None).planks)


def test_an_impossible_double_card_makes_the_pawn_fall_once():
    assert kinds(laid(position(), "plank2")) == [("fall", 0)]


def test_a_plank_rests_on_two_stones_or_on_a_stone_and_any_village():
    state = laid(position("stones 13 14 15"), "plank1")
    spans = ("white-15", "black-14", "13-15")
    assert notations(state) == {f"plank {size} {span}" for size in range(1, 7) for span in spans}
    assert refused(state, "plank 2 12-13") == "needs_stones"
    assert refused(state, "plank 6 14-15") == "too_far"
    assert refused(state, "plank 6 white-green") == "two_villages"
    after = state.play("plank 5 14-black")
    assert after.view(None).planks == {("black-14", (5, "white"))} and after.events[0].reveals
    assert reserve(after, 0) == "white1 white2 white3 white4 white6"


def test_a_short_plank_sinks_for_good_and_the_pawn_stays_dry():
    state = laid(position(f"{STONES}; planks 13-15:white2; pawns 13-15 black"), "plank2").play("plank 4 white-15")
    assert kinds(state) == [("sink", 0)] and state.events[0].reveals
    assert len(state.view(None).planks) == 1 and pawns(state)[0] == "13-15"
    assert refused(state, "plank 4 12-13") == "not_in_reserve"
    assert "white-15" in targets(state)


def test_a_span_is_closed_by_a_plank_on_it_or_across_it():
    state = laid(position("stones 9 11 13 15 17; planks 11-17:black3"), "plank1")
    assert refused(state, "plank 3 11-17") == "plank_there"
    assert refused(state, "plank 5 white-15") == "crossing"
    assert {"11-15", "15-17", "white-11"} <= targets(state)


def test_a_stone_carries_three_planks_and_a_village_any_number():
    state = laid(position(FULL_STONE), "plank1")
    assert refused(state, "plank 6 7-13") == "stone_full" and "12-18" in targets(state)
    board = ludotheque.load("delta").components["board"]
    board["islets"].append(["28", 900, -280])
    planks = "stones 11 15 17 28; planks white-11:black1 white-17:black2 white-28:black3"
    assert "white-15" in targets(laid(position(planks, board=board), "plank1"))


@pytest.mark.parametrize("text", ["stones 12", f"{STONES}; reserves - black1"])
def test_a_plank_is_impossible_with_no_open_span_or_an_empty_reserve(text):
    assert kinds(laid(position(text), "plank1")) == [("fall", 0)]


def test_a_card_must_be_carried_out_even_to_ones_harm():
    state = laid(position("stones 15; reserves white1 -"), "plank1")
    assert kinds(state) == [("sink", 0)] and reserve(state, 0) == ""


def test_remove_takes_a_bare_stone_or_a_free_plank_from_anywhere():
    state = laid(position(f"{ROAD.replace('stones', 'stones 1')}; pawns white 12-13"), "remove")
    assert targets(state) == {"1", "white-15", "13-15", "12-14", "black-14"}
    assert refused(state, "remove 12") == "stone_in_use"
    assert refused(state, "remove 12-13") == "pawn_on_it"
    assert refused(state, "remove 2") == refused(state, "remove 13-18") == "nothing_there"
    assert "1" not in state.play("remove 1").view(None).stones
    after = state.play("remove black-14")
    assert reserve(after, 0) == "white1 white4 black5 white6" and len(after.view(None).planks) == 4


def test_a_reserve_holds_no_two_planks_of_a_length_and_two_colours_at_most():
    river = "stones 1 2 12 13 14 15; planks 12-13:red3 12-14:blue2 13-15:red4"
    state = laid(position(f"{river}; reserves white3,red6 - -", players=3), "remove")
    assert refused(state, "remove 12-13") == "same_length"
    assert refused(state, "remove 12-14") == "third_colour"
    assert "13-15" in targets(state)
    # Only what it holds now counts: the owner's colour takes up no place once it has gone.
    assert "12-14" in targets(laid(position(f"{river}; reserves red6 - -", players=3), "remove"))


def test_remove_is_impossible_on_an_empty_river():
    assert kinds(laid(position(), "remove")) == [("fall", 0)]


@pytest.mark.parametrize(
    ("start", "card", "ends"),
    [
        ("13-15 black", "move1", {"white-15", "12-13"}),
        ("white-15 black", "move1", {"white", "13-15"}),
        ("13-15 black", "move2", {"white", "12-14"}),
        ("12-13 black", "move2", {"white-15", "black-14"}),
    ],
)
def test_a_pawn_moves_exactly_so_many_steps_any_way_over_anyones_planks(start, card, ends):
    state = laid(position(f"{ROAD}; pawns {start}"), card)
    assert targets(state) == ends
    assert refused(state, f"go {start.split()[0]}") == "stay"
    assert refused(state, "go 13-18") == "water" and refused(state, "go green") == card


def test_each_step_is_to_a_free_space():
    state = laid(position(f"{FULL_STONE} white-15:white5 12-18:white2; pawns 13-15 12-13"), "move1")
    assert targets(state) == {"white-15", "13-18"} and refused(state, "go 12-13") == "one_pawn"
    assert pawns(laid(position(f"{ROAD}; pawns 13-15 12-13"), "move2"))[0] == "white"


def test_two_planks_on_one_village_are_two_steps_apart():
    river = "stones 11 17; planks white-11:white1 white-17:white2; pawns white-11 black"
    assert pawns(laid(position(river), "move1"))[0] == "white"
    state = laid(position(river), "move2")
    assert pawns(state)[0] == "white-17" and state.events[-1].data["over"] == "white"


def test_a_village_holds_any_number_of_pawns():
    state = position("stones 11; planks white-11:white1; pawns white white-11 white", players=3, first=1)
    assert pawns(laid(state, "", "move1")) == ("white",) * 3


def test_two_steps_may_not_end_where_they_began_and_later_cards_still_count():
    state = laid(position("stones 15; planks white-15:white5; pawns white-15 black"), "move2 move1")
    assert kinds(state) == [("fall", 0)] and pawns(state)[0] == "white"
    assert pawns(state.play("stone 1"))[0] == "white-15"


def test_a_first_step_into_the_goal_wins_at_once():
    river = ROAD.replace("stones", "stones 10") + " black-10:white1"
    state = laid(position(f"{river}; pawns black-14 white-15"), "move2", "move1")
    assert targets(state) == {"black", "12-13"}
    end = state.play("go black")
    assert end.outcome == ludotheque.Outcome((0,), "crossed") and pawns(end) == ("black", "white-15")


def test_only_the_opposite_village_wins():
    state = laid(position("stones 22; planks yellow-22:white5; pawns yellow-22 black"), "move1")
    assert pawns(state)[0] == "yellow" and state.outcome is None


def test_a_jump_lands_at_the_other_end_of_the_pawns_plank():
    river = "stones 6 12 13 14 15 18; planks 13-15:white2 12-13:white3 12-14:black2 6-12:black3 13-18:black4"
    state = laid(position(f"{river}; pawns 13-15 12-13"), "jump")
    assert targets(state) == {"12-14", "6-12"} and refused(state, "go 13-18") == "jump"
    assert state.play("go 6-12").events[0].data == {"seat": 0, "origin": "13-15", "over": "12-13", "target": "6-12"}


def test_a_jump_may_leave_a_village_or_enter_the_goal():
    assert pawns(laid(position(f"{ROAD}; pawns white white-15"), "jump"))[0] == "13-15"
    assert laid(position(f"{ROAD}; pawns 12-14 black-14"), "jump").outcome.winners == (0,)


@pytest.mark.parametrize("start", ["13-15 12-14 blue", "13-15 12-13 12-14", "white-15 white blue"])
def test_a_jump_needs_a_pawn_on_an_adjacent_plank_and_a_free_landing(start):
    state = laid(position(f"{ROAD}; pawns {start}".replace(":black", ":red"), players=3), "jump")
    assert kinds(state) == [("fall", 0)] and pawns(state)[0] == "white"


@pytest.mark.parametrize("card", ["stone1", "stone2", "plank1", "plank2", "remove", "move1", "move2", "jump"])
@pytest.mark.parametrize("falls", ["any", "moves"])
def test_the_option_falls(card, falls):
    river = EVERY_STONE if "stone" in card else "round 1"
    state = laid(position(f"{river}; pawns green black", falls=falls), card, "remove" if "stone" in card else "")
    wet = falls == "any" or card in ("move1", "move2", "jump")
    assert kinds(state)[0] == ("fall" if wet else "pass", 0) and pawns(state)[0] == ("white" if wet else "green")


def test_the_round_limit_is_a_draw():
    assert to_the_next_round(laid(position("round 39"))).outcome is None
    draw = ludotheque.Outcome((), "rounds", truncated=True)
    assert to_the_next_round(laid(position("round 40"))).outcome == draw
    assert to_the_next_round(laid(position(rounds=1))).outcome == draw


def test_a_win_with_the_last_card_of_the_last_round_is_no_draw():
    state = position(f"{ROAD}; pawns white white-15", rounds=1)
    state = laid(state, "stone1 stone2 remove jump plank1", "stone1 stone2 remove dragon-white move1")
    state = play(state, *(f"stone {islet}" for islet in range(1, 7)), "remove 1", "remove 2", "plank 4 6-12")
    assert state.play("go white").outcome == ludotheque.Outcome((1,), "crossed")


@pytest.mark.parametrize("options", [{"first": 2}, {"players": 7}, {"players": 1}, {"rounds": 0}, {"falls": "none"}])
def test_bad_options(options):
    with pytest.raises(ludotheque.Error, match=next(iter(options))):
        ludotheque.load("delta", **options)
