"""Set-up, the steps of a turn, retiring and the end."""

from collections import Counter

import pytest

import ludotheque
from tests.games.drakonia.staging import at, card, heroes, kinds, refused, verbs
from tests.support.games import notations, play

DRAWS = {"draw warrior", "draw mage", "draw thief", "draw priest"}


def test_the_stand_ins_counts():
    box = ludotheque.load("drakonia").components["components"]
    assert box["spaces"] == [0, 1, 2, 3, 4, 5, 6]
    assert list(box["peoples"]) == ["blue", "black", "red", "violet", "green", "yellow"]
    assert {sum(troop.values()) for troop in box["peoples"].values()} == {12}
    assert box["peoples"]["green"] == {"warrior": 2, "mage": 5, "thief": 3, "priest": 2}
    assert [sum(face["copies"] for face in pile) for pile in box["cards"].values()] == [16] * 4
    assert [len(pile) for pile in box["cards"].values()] == [7, 5, 7, 5]


def test_a_game_starts_with_empty_hands_and_an_empty_road():
    state = ludotheque.load("drakonia", players=3).start(seed=1)
    view = state.view(0)
    assert state.game.options["peoples"] == ["blue", "black", "red"]
    assert (view.reserves, view.pile_sizes) == (((4, 2, 3, 3), (5, 2, 2, 3), (3, 3, 3, 3)), (16,) * 4)
    assert (heroes(state), view.backs, state.to_move) == ({}, ((), (), ()), (0,))
    assert [{card[0] for card in pile} for pile in state.facts.piles] == [{"w"}, {"m"}, {"t"}, {"p"}]
    assert state.facts.piles != state.game.start(seed=2).facts.piles


def test_each_player_picks_a_different_people():
    assert ludotheque.load("drakonia", peoples="green,blue").start().view(0).reserves == ((2, 5, 3, 2), (4, 2, 3, 3))
    for wrong in ("green,green", "green", "green,pink"):
        with pytest.raises(ludotheque.Error, match="a different word for each of the 2 seats"):
            ludotheque.load("drakonia", peoples=wrong)


@pytest.mark.parametrize(("players", "limit"), [(2, 6), (3, 5), (4, 5), (5, 4), (6, 4)])
def test_wounded_and_hidden_heroes_count_towards_the_troop_limit(players, limit):
    troop = ["a1 mage 1 hides a2", "a2 thief 1", "a3 thief 1 wounded", "a4 priest 0", "a5 priest 0", "a6 priest 0"]
    assert "enter" in verbs(at("; ".join(troop[: limit - 1]), players=players))
    assert f"already have {limit} heroes" in refused(at("; ".join(troop[:limit]), players=players), "enter warrior")


def test_one_hero_enters_first_and_may_act_at_once():
    state = at("hand a p4 p4").play("enter priest")
    assert (heroes(state), state.view(0).reserves[0]) == ({"a1": "priest 0"}, (4, 2, 3, 2))
    assert "One hero a turn" in refused(state, "enter mage")
    assert heroes(card(card(state, "p4 a1 a1"), "p4 a1 a1")) == {"a1": "priest 2"}
    assert "One hero a turn" in refused(card(at("a1 priest 0; hand a p4"), "p4 a1 a1"), "enter mage")
    assert "no mage left" in refused(at("retired a mage mage"), "enter mage")


def test_a_player_who_neither_enters_nor_plays_must_retreat():
    state = at("a1 thief 3; a2 mage 2; a3 priest 2 wounded; b1 thief 3; hand a p5")
    assert verbs(state) == {"enter", "retreat", "exchange", "retire"}
    assert "move a hero back" in refused(state, "draw mage")
    assert "wounded hero cannot retreat" in refused(state, "retreat a3")
    assert "not yours" in refused(state, "retreat b1")
    state = play(state, "retreat a1", "retreat a1", "retreat a2")
    assert heroes(state) == {"a1": "thief 1", "a2": "mage 1", "a3": "priest 2 wounded", "b1": "thief 3"}
    assert verbs(state) == {"retreat", "hide", "draw", "retire"}


def test_a_turn_holds_a_retreat_or_an_entry_and_cards_but_not_both():
    state = at("a1 priest 2; hand a p4")
    assert "only in a turn without" in refused(state.play("enter mage"), "retreat a1")
    assert "only in a turn without" in refused(card(state, "p4 a1 a1"), "retreat a1")
    assert "after moving back" in refused(state.play("retreat a1"), "play p4")
    assert "One hero a turn" in refused(state.play("retreat a1"), "enter mage")


def test_a_hero_that_retreats_from_the_town_returns_to_the_reserve():
    state = at("a1 thief 0").play("retreat a1")
    assert (heroes(state), state.view(0).reserves[0]) == ({}, (4, 2, 3, 3))


def test_without_an_unwounded_hero_there_is_no_retreat():
    assert notations(at("a1 thief 3 wounded")) > DRAWS
    assert at("").play("draw thief").to_move == (1,)


def test_a_turn_ends_with_one_card_from_any_pile():
    state = at("").play("enter thief")
    assert notations(state) == DRAWS and "Draw a card" in refused(state, "end")
    after = state.play("draw priest")
    assert (after.view(0).hand, after.to_move) == (state.facts.piles[3][:1], (1,))
    assert after.view(1).pile_sizes == (16, 16, 16, 15)


def test_a_full_hand_does_not_draw():
    state = at("hand a w1 w2 w3 w4").play("enter thief")
    assert notations(state) == {"end"} and "hand is full" in refused(state, "draw mage")


def test_an_empty_pile_is_remade_from_its_discards():
    pile = "p1 p2 p3 p4 " * 3 + "p5 p5 p5"
    state = at(f"discard w1 {pile}; hand b p5").play("draw priest")
    assert kinds(state) == ["shuffle", "draw"] and all(event.reveals for event in state.events)
    assert Counter(state.facts.piles[3] + state.view(0).hand) == Counter(pile.split())
    assert state.facts.discards == (("w1",), (), (), ()) and list(state.facts.piles[3]) != sorted(state.facts.piles[3])


def test_a_turn_with_every_step_skipped_is_a_pass():
    box = ludotheque.load("drakonia").components["components"]
    box["cards"] = {"warrior": [], "mage": [], "thief": [], "priest": [{"advance": ["any"], "heal": "any"}]}
    box["peoples"]["blue"] = {"thief": 1}
    assert notations(at("", components=box).play("enter thief")) == {"draw priest"}
    state = at("retired a thief; hand b p1", components=box)
    assert notations(state) == {"end"} and "no card left" in refused(state, "draw priest")
    assert (kinds(state.play("end")), state.play("end").to_move) == (["pass"], (1,))


def test_an_exchange_discards_the_whole_hand_then_draws_as_many():
    state = at("a1 priest 2; hand a w1 p4").play("exchange")
    assert (state.view(0).hand, state.view(1).discards) == ((), (("w1",), (), (), ("p4",)))
    assert notations(state) == DRAWS and "2 more cards" in refused(state, "enter mage")
    state = play(state, "draw mage", "draw thief")
    assert ([card[0] for card in state.view(0).hand], state.to_move) == (["m", "t"], (1,))
    assert heroes(state) == {"a1": "priest 2"}


def test_an_exchange_may_draw_back_what_it_discarded():
    box = ludotheque.load("drakonia").components["components"]
    box["cards"]["priest"] = [{"advance": ["any"], "heal": "any"}]
    assert play(at("hand a p1", components=box), "exchange", "draw priest").view(0).hand == ("p1",)


def test_an_exchange_needs_a_card_and_a_whole_turn():
    assert "no card to exchange" in refused(at(""), "exchange")
    assert "whole turn" in refused(at("hand a w1").play("enter mage"), "exchange")


def test_spells_follow_an_exchange_but_no_card_or_draw_does():
    state = play(at("a1 mage 1; a2 priest 1; hand a w1"), "exchange", "draw priest")
    assert notations(state) == {"hide a2 by a1", "end"}
    assert "in which you exchange" in refused(state, f"play {state.view(0).hand[0]}")
    assert "already drawn" in refused(state.play("hide a2 by a1"), "draw mage")


def test_a_wounded_hero_is_retired_for_good_in_anyones_turn():
    state = at("a1 thief 1 wounded; b1 mage 2 wounded; b2 mage 2")
    assert (state.to_move, notations(state, 1)) == ((0,), {"retire b1"})
    after = state.play("retire b1", 1).play("retire a1", 0)
    assert (heroes(after), after.to_move, after.view(0).step) == ({"b2": "mage 2"}, (0,), "start")
    assert after.view(0).reserves == state.view(0).reserves
    assert "Only a wounded" in refused(state, "retire b2", 1)
    assert "not yours" in refused(state, "retire a1", 1)
    assert "not your turn" in refused(state, "retreat b2", 1)


def test_retiring_makes_room_for_an_entry():
    state = at("a1 thief 1 wounded; a2 thief 1; a3 mage 1; a4 mage 1", players=6)
    assert "enter" not in verbs(state) and "enter" in verbs(state.play("retire a1"))


def test_nobody_retires_while_targets_are_being_chosen():
    state = at("a1 priest 1; a2 mage 3 wounded; b1 mage 1 wounded; hand a p4")
    for move in ("play p4", "with a1", "advance a1", "heal b1"):
        state = state.play(move)
        assert "being chosen" in refused(state, "retire b1", 1) and "being chosen" in refused(state, "retire a2", 0)
    assert "retire a2" in notations(state.play("confirm"))


def test_the_highest_total_wins_whoever_arrived():
    state = card(at("a1 priest 5; b1 mage 5; b2 thief 3 wounded; hand a p4"), "p4 a1 a1")
    assert state.outcome == ludotheque.Outcome((1,), "arrival", (6, 6.5))


def test_the_last_card_is_finished_and_ties_are_shared():
    road = "a1 warrior 5; b1 mage 5; c1 thief 5; c2 thief 1; hand a w7"
    state = card(at(road, players=3), "w7 a1 a1 b1 c1")
    assert state.outcome == ludotheque.Outcome((0, 1), "arrival", (6, 6, 3.5))


def test_hidden_heroes_score():
    assert at("a1 mage 3 hides a2; a2 thief 3").view(None).scores == (6, 0)


def test_the_position_is_scored_after_the_last_round():
    assert ludotheque.load("drakonia").options["rounds"] == 100
    state = play(at("b1 thief 3; round 2", rounds=2), "draw mage", "retreat b1")
    assert state.outcome is None
    assert state.play("draw mage").outcome == ludotheque.Outcome((1,), "rounds", (0, 2), truncated=True)


def test_the_short_road_has_five_spaces():
    assert card(at("a1 priest 3; hand a p4", preset="short"), "p4 a1 a1").outcome.scores == (4, 0)
    assert card(at("a1 priest 3; hand a p4"), "p4 a1 a1").outcome is None
