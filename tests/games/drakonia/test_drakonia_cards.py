"""The four classes of card, and invisibility."""

from itertools import product

import pytest

from tests.games.drakonia.staging import at, card, heroes, kinds, refused, verbs
from tests.support.games import notations, play


def test_a_warrior_advances_two_and_wounds_one():
    state = card(at("a1 warrior 2; a2 mage 2; b1 thief 2; hand a w1"), "w1 a1 a1 a2 b1")
    assert heroes(state) == {"a1": "warrior 3", "a2": "mage 3", "b1": "thief 2 wounded"}
    assert kinds(state) == ["card", "advance", "advance", "wound"]
    assert (state.view(0).hand, state.view(1).discards[0]) == ((), ("w1",))


def test_a_thief_advances_two_and_pushes_one():
    state = card(at("a1 thief 2; b1 warrior 2; b2 mage 2 wounded; hand a t1"), "t1 a1 a1 b1 b2")
    assert heroes(state) == {"a1": "thief 3", "b1": "warrior 3", "b2": "mage 1 wounded"}


def test_a_hero_pushed_from_the_town_returns_to_its_reserve_healed():
    state = card(at("a1 thief 0; a2 warrior 0; b1 mage 0 wounded; hand a t1"), "t1 a1 a1 a2 b1")
    assert "b1" not in heroes(state) and state.view(0).reserves[1] == (5, 2, 2, 3)
    assert heroes(play(state, "draw mage", "enter mage"))["b1"] == "mage 0"


def test_a_priest_advances_one_and_must_heal_even_a_rival():
    state = play(at("a1 priest 2; b1 mage 2 wounded; a2 mage 1 wounded; hand a p5"), "play p5", "with a1", "advance a1")
    assert notations(state) == {"heal b1"} and "to heal" in refused(state, "confirm")
    assert heroes(play(state, "heal b1", "confirm")) == {"a1": "priest 3", "a2": "mage 1 wounded", "b1": "mage 2"}


@pytest.mark.parametrize("others", ["", "b1 mage 2 hides b2; b2 thief 2 wounded"])
def test_a_priest_with_nobody_to_heal_only_advances(others):
    assert kinds(card(at(f"a1 priest 2; {others}; hand a p4"), "p4 a1 a1")) == ["card", "advance"]


def test_a_mage_swaps_across_its_own_space_and_the_two_beside_it():
    start = at("a1 mage 2; b1 warrior 0; b2 warrior 1; b3 warrior 2; b4 warrior 3; b5 warrior 4; hand a m5")
    state = play(start, "play m5", "with a1")
    pairs = {(first.what, second.what) for first in state.moves() for second in state.play(first).moves()}
    assert pairs == {("b2", "a1"), ("b2", "b3"), ("b2", "b4"), ("a1", "b4"), ("b3", "b4")}
    after = heroes(card(start, "m5 a1 b2 b4"))
    assert (after["b2"], after["b4"], after["a1"]) == ("warrior 3", "warrior 1", "mage 2")


def test_forward_is_the_class_of_the_hero_that_moves_ahead_and_the_wounded_can_be_swapped():
    state = at("a1 mage 2; a2 thief 2 wounded; b1 warrior 3 wounded; hand a m1 m3")
    assert refused(state, "play m1") == "A target is missing near your mage: a warrior to send ahead."
    after = heroes(card(state, "m3 a1 a2 b1"))
    assert (after["a2"], after["b1"]) == ("thief 3 wounded", "warrior 2 wounded")


def test_a_mage_never_swaps_with_a_reserve():
    assert "any hero to send back" in refused(at("a1 mage 0; b1 thief 0; hand a m5"), "play m5")


@pytest.mark.parametrize(
    ("road", "reason"),
    [
        ("a1 thief 1; b1 warrior 1", "You need a warrior on the road"),
        ("a1 warrior 1 wounded", "neither wounded nor invisible"),
        ("a1 warrior 1; a2 mage 1 hides a1; b1 warrior 1; b2 thief 1", "neither wounded nor invisible"),
        ("a1 warrior 1; a2 mage 2; b1 thief 1; b2 thief 1", "a mage to advance"),
        ("a1 warrior 1; a2 mage 1 wounded; b1 thief 1; b2 thief 1", "a mage to advance"),
        ("a1 warrior 1; a2 mage 1", "any hero to wound"),
        ("a1 warrior 1; a2 mage 1; b1 thief 1 wounded", "any hero to wound"),
        ("a1 warrior 1; b1 mage 1 hides b2; b2 thief 1", "any hero to wound"),
        ("a1 warrior 0; a2 warrior 3; a3 mage 3", "any hero to wound"),
    ],
)
def test_a_card_that_cannot_be_played_says_what_is_missing(road, reason):
    assert reason in refused(at(f"{road}; hand a w1"), "play w1")


def test_every_effect_is_applied_to_ones_own_heroes_if_there_are_no_others():
    state = play(at("a1 warrior 1; a2 mage 1; a3 thief 1; hand a w1"), "play w1", "with a1", "advance a1", "advance a2")
    assert notations(state) == {"wound a3"}


def test_the_acting_hero_may_be_any_target_or_none():
    state = at("a1 warrior 1; b1 warrior 1; b2 mage 1; b3 thief 1; hand a w1")
    assert heroes(card(state, "w1 a1 b1 b2 a1"))["a1"] == "warrior 1 wounded"
    assert heroes(card(state, "w1 a1 b1 b2 b3"))["a1"] == "warrior 1"


def test_targets_are_different_and_listed_only_if_the_card_can_be_finished():
    road = "a1 warrior 1; a2 mage 1; b1 thief 1; b2 thief 2; b3 priest 1 wounded; a3 warrior 4; hand a w4"
    state = at(road).play("play w4")
    assert notations(state) == {"with a1"} and "any hero to advance" in refused(state, "with a3")
    assert "Choose a warrior" in refused(state, "with a2") and "Finish playing" in refused(state, "draw mage")
    state = state.play("with a1")
    assert "a warrior to advance" in refused(state, "advance b1")
    state = state.play("advance a1")
    assert notations(state) == {"advance b1"}
    assert "would then be missing a target: a mage to wound" in refused(state, "advance a2")
    assert "different heroes" in refused(state, "advance a1")
    assert "same space" in refused(state, "advance b2")
    assert "wounded hero cannot advance" in refused(state, "advance b3")


def test_all_targets_are_fixed_before_any_effect():
    start = at("a1 thief 1; a2 mage 1 hides a3; a3 priest 1; b1 thief 1; hand a t2")
    state = play(start, "play t2", "with a1", "advance a1", "advance a2")
    assert heroes(state) == heroes(start) and notations(state) == {"push b1"}
    assert "invisible" in refused(state, "push a3")


def test_a_hero_acts_and_is_a_target_on_several_cards():
    state = at("a1 warrior 1; a2 mage 1; b1 thief 1; b2 thief 2; hand a w1 w1")
    state = card(card(state, "w1 a1 a1 a2 b1"), "w1 a1 a1 a2 b2")
    assert heroes(state) == {"a1": "warrior 3", "a2": "mage 3", "b1": "thief 1 wounded", "b2": "thief 2 wounded"}


@pytest.mark.parametrize("klass", ["warrior", "thief"])
def test_each_face_needs_exactly_the_classes_that_it_shows(klass):
    """Against a count by brute force, on every trio that includes the card's hero."""
    classes = ("warrior", "mage", "thief", "priest")
    for number, face in enumerate(at("").game.components["components"]["cards"][klass], 1):
        shown = (*face["advance"], face.get("wound") or face["push"])
        for trio in product([klass], classes, classes):
            state = at(f"a1 {trio[0]} 1; b1 {trio[1]} 1; b2 {trio[2]} 1; hand a {klass[0]}{number}")
            possible = any(
                len(set(order)) == 3 and all(want in ("any", trio[n]) for want, n in zip(shown, order, strict=True))
                for order in product(range(3), repeat=3)
            )
            assert ("play" in verbs(state)) == possible


def spells(state):
    return {move for move in notations(state) if "hide" in move}


def test_a_mage_hides_one_other_hero_of_its_troop_on_its_space():
    start = at("a1 mage 2; a2 thief 2 wounded; a3 priest 2; a4 thief 3; b1 thief 2")
    assert spells(start) == set() and "First bring in" in refused(start, "hide a2 by a1")
    state = start.play("enter warrior")
    assert spells(state) == {"hide a2 by a1", "hide a3 by a1"}
    assert "its own space" in refused(state, "hide a4 by a1") and "Only a mage" in refused(state, "hide a2 by a3")
    state = state.play("hide a2 by a1")
    assert heroes(state)["a2"] == "thief 2 wounded hidden by a1" and state.view(None).road == state.facts.road


def test_spells_come_after_cards_and_retreats():
    state = at("a1 mage 2; a2 thief 2; a3 priest 3; hand a p4")
    assert "before spells" in refused(play(state, "enter thief", "hide a2 by a1"), "play p4")
    assert "before any spell" in refused(play(state, "retreat a3", "hide a2 by a1"), "retreat a3")


def test_each_mage_starts_ends_or_moves_its_spell_once_a_turn():
    state = at("a1 mage 2 hides a2; a2 thief 2; a3 priest 2").play("enter thief")
    assert spells(state) == {"unhide a2", "hide a3 by a1"}
    moved, ended = state.play("hide a3 by a1"), state.play("unhide a2")
    assert (heroes(moved)["a2"], heroes(moved)["a3"]) == ("thief 2", "priest 2 hidden by a1")
    assert kinds(moved) == ["unhide", "hide"] and "hidden" not in str(heroes(ended))
    assert "once a turn" in refused(moved, "unhide a3") and "once a turn" in refused(ended, "hide a3 by a1")
    assert "unhide a3" in spells(play(moved, "draw mage", "draw mage", "enter thief"))


def test_who_cannot_hide_and_who_cannot_be_hidden():
    state = at("a1 mage 2 hides a2; a2 mage 2; a3 mage 2; a4 mage 2 wounded", peoples="green,blue").play("enter thief")
    assert spells(state) == {"unhide a2", "hide a3 by a1", "hide a4 by a1", "hide a4 by a3"}
    assert "is hiding somebody" in refused(state, "hide a1 by a3")
    assert "already invisible" in refused(state, "hide a2 by a3")
    assert "hide a1 by a2" in spells(state.play("unhide a2"))


@pytest.mark.parametrize(
    "words", ["w7 a1 a1 a2 b1", "w7 a1 a1 b1 a2", "t7 a2 a2 a1 b1", "m5 a3 b1 a4", "m5 a3 a5 b1", "p5 a6 b1"]
)
def test_a_spell_ends_when_a_card_wounds_or_moves_the_mage(words):
    road = "a1 warrior 2; a2 thief 2; a3 mage 2; a4 thief 3; a5 thief 1; a6 priest 2; b1 mage 2 hides b2; b2 thief 2"
    state = card(at(f"{road}; hand a w7 t7 m5 p5"), words)
    assert heroes(state)["b2"] == "thief 2" and kinds(state)[-1] == "unhide"


def test_a_mage_that_plays_a_card_without_moving_keeps_its_spell():
    state = card(at("a1 mage 2 hides a2; a2 thief 2; b1 thief 1; b2 thief 3; hand a m5"), "m5 a1 b1 b2")
    assert heroes(state)["a2"] == "thief 2 hidden by a1"


@pytest.mark.parametrize("hero", ["a1", "a2"])
def test_a_spell_ends_when_either_hero_retreats(hero):
    state = at("a1 mage 2 hides a2; a2 thief 2").play(f"retreat {hero}")
    assert "hidden" not in str(heroes(state)) and kinds(state) == ["retreat", "unhide"]


def test_a_spell_ends_when_the_hidden_hero_is_retired():
    state = play(at("a1 mage 0 hides a2; a2 thief 0 wounded"), "retire a2", "enter priest")
    assert heroes(state) == {"a1": "mage 0", "a2": "priest 0"} and spells(state) == {"hide a2 by a1"}
