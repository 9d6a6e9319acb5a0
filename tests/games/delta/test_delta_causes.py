"""What a player is told when a card is impossible. White is seat 0 and the oya."""

import pytest

from ludotheque.games.delta.rules.pieces import say
from ludotheque.kit.registry import presenter_of
from tests.support.delta import ROAD, laid, position

EVERY_STONE = "stones " + " ".join(map(str, range(1, 28)))
ONE_PLANK = "stones 15; planks white-15:white5"
CROSSED = "stones 11 15 17; planks white-15:white5 white-11:white1 white-17:black1 11-15:white2 15-17:black2"
CASES = [
    ("stone1", EVERY_STONE, "no_islet", "cannot put a stone: no islet is empty"),
    ("plank1", "stones 15; reserves - -", "empty_reserve", "cannot lay a plank: the reserve is empty"),
    ("plank2", "round 1", "no_stones", "cannot lay a plank: there are not enough stones"),
    ("plank1", ONE_PLANK, "no_stones", "cannot lay a plank: there are not enough stones"),
    ("plank1", CROSSED, "gaps_closed", "cannot lay a plank: planks block every gap"),
    ("remove", "round 1", "empty_river", "cannot remove anything: the river is empty"),
    ("remove", f"{ONE_PLANK}; pawns white-15 black", "all_in_use", "every stone and plank is in use"),
    ("remove", "stones 15; planks white-15:black5", "reserve_limit", "no free plank suits the reserve"),
    ("move1", "round 1", "no_plank", "cannot take one step: no plank leaves the village"),
    ("move2", f"{ONE_PLANK}; pawns white white-15", "pawns_in_the_way", "cannot take two steps: a pawn is in the way"),
    ("move2", ONE_PLANK, "no_second_step", "cannot take two steps: only one step is possible"),
    ("move2", f"{ROAD}; pawns white 13-15", "no_second_step", "cannot take two steps: only one step is possible"),
    ("jump", ROAD, "no_pawn", "cannot jump: there is no pawn to jump over"),
    ("jump", f"{ONE_PLANK}; pawns white-15 green", "no_pawn", "cannot jump: there is no pawn to jump over"),
    ("jump", f"{ONE_PLANK}; pawns white white-15", "no_landing", "cannot jump: there is nowhere to land"),
]


def failure(card, river, **options):
    state = laid(position(river, **options), card)
    event = next(event for event in state.events if event.kind in ("fall", "pass"))
    assert (event.data["seat"], event.data["card"]) == (0, card)
    return event, presenter_of(state.game).narrate(event)


@pytest.mark.parametrize(("card", "river", "cause", "words"), CASES)
def test_a_fall_names_its_cause(card, river, cause, words):
    event, line = failure(card, river)
    assert (event.kind, event.data["cause"]) == ("fall", cause)
    assert words in line.render("en") and say(f"cause.{cause}").render("fr") in line.render("fr")


def test_every_cause_has_its_case():
    assert {key for key in say.sentences("en") if key.startswith("cause.")} == {f"cause.{case[2]}" for case in CASES}


def test_a_pass_names_its_cause():
    _, line = failure("plank1", "round 1", falls="moves")
    assert line.render("en") == "Player 1 cannot lay a plank and passes: there are not enough stones."


def test_a_reserve_of_planks_that_are_too_short_is_no_cause():
    state = laid(position("stones 15; reserves white1,white2 -"), "plank1")
    assert state.to_move == (0,) and [str(move) for move in state.moves()] == ["plank 1 white-15", "plank 2 white-15"]
