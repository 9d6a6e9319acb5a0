"""The bots have a purpose, and the presenter spares needless taps."""

import pytest

import ludotheque
from ludotheque.bots.budget import Budget
from ludotheque.bots.playing import turns
from ludotheque.kit.hints import hint
from ludotheque.kit.registry import presenter_of
from tests.games.drakonia.staging import at, heroes
from tests.support.games import play

PLANNERS = ["medium", "hard"]


def after_turn(state, level, seed=0):
    bot, seat = ludotheque.bot(level, seed), state.to_move[0]
    while state.to_move == (seat,):
        state = state.play(bot.choose(state.view(seat)))
    return state


@pytest.mark.parametrize("level", PLANNERS)
def test_a_bot_combines_cards_to_win(level):
    state = after_turn(at("a1 warrior 4; a2 priest 4; b1 mage 4; b2 thief 5; hand a p1 w7"), level)
    assert state.outcome.winners == (0,)


@pytest.mark.parametrize("level", ["easy", *PLANNERS])
def test_a_bot_does_not_arrive_to_lose(level):
    state = at("a1 priest 5; b1 mage 4; b2 thief 4; hand a p4 p5")
    assert [after_turn(state, level, seed).outcome for seed in range(10)] == [None] * 10


@pytest.mark.parametrize("level", PLANNERS)
def test_a_bot_retreats_to_join_its_troop(level):
    road = "a1 thief 2; a2 warrior 2; a3 mage 3; a4 priest 0; retired a warrior warrior warrior mage thief thief"
    state = after_turn(at(f"{road} priest priest"), level)
    assert heroes(state)["a3"].startswith("mage 2")


@pytest.mark.parametrize("level", PLANNERS)
def test_a_bot_advances_its_own_and_wounds_a_rival(level):
    state = after_turn(at("a1 warrior 3; a2 thief 3; a3 mage 3; b1 priest 3; b2 mage 3; hand a w7 m4 m4 m4"), level)
    assert state.view(0).scores == (11, 4.5)


def test_the_hard_bot_hides_a_hero_from_a_rivals_mage():
    road = "a1 mage 4; a2 thief 4 wounded; b1 thief 4; b2 warrior 4; b3 mage 3; b4 thief 3; hand b m3 m5"
    assert "hidden" in heroes(after_turn(at(road), "hard"))["a2"]


def test_in_the_last_round_only_points_count():
    state = at("a1 thief 3; b1 priest 2; hand b p4; turn b; round 9", rounds=9)
    assert after_turn(state, "medium").outcome.scores == (3, 3)


@pytest.mark.parametrize("level", ["easy", *PLANNERS])
def test_a_bot_finishes_a_card_that_somebody_else_began(level):
    road = "a1 warrior 1; a2 thief 1; b1 warrior 1; b2 mage 1; b3 thief 1; hand a w7"
    assert after_turn(play(at(road), "play w7", "with a1", "advance b1"), level).view(0).scores[1] > 3


@pytest.mark.parametrize("level", ["easy", *PLANNERS])
def test_a_bot_asked_out_of_turn_gives_up_its_hindmost(level):
    view = at("b1 thief 3 wounded; b2 thief 1 wounded").view(1)
    assert str(ludotheque.bot(level).choose(view)) == "retire b2"


@pytest.mark.parametrize(("level", "players"), [("easy", 3), *(("medium", n) for n in range(2, 7)), ("hard", 2)])
def test_bots_finish_and_whoever_arrives_wins(level, players):
    start = ludotheque.load("drakonia", players=players).start(seed=players)
    *_, (seat, _, end) = turns(start, [ludotheque.bot(level, seed=1, work=4)] * players)
    assert end.outcome.reason == "arrival" and seat in end.outcome.winners


def test_a_hint_carries_a_card_to_its_end():
    view = at("a1 priest 5; hand a p4").play("play p4").view(0)
    assert [str(move) for move in hint(view, Budget(work=5)).moves] == ["with a1", "advance a1", "confirm"]


def scene(state):
    return presenter_of(state.game).scene(state.view(0))


@pytest.mark.parametrize(
    ("road", "moves", "obvious"),
    [
        ("a1 warrior 1; a2 warrior 1; b1 mage 1", [], None),
        ("a1 warrior 1; a2 warrior 1; b1 mage 1", ["play w4"], "with a1"),
        ("a1 warrior 1; a2 warrior 1; b1 mage 1", ["play w4", "with a1"], "advance a1"),
        ("a1 warrior 1; a2 warrior 1; a3 thief 1; b1 mage 1", ["play w4", "with a1"], None),
        ("a1 warrior 1; a2 thief 1; b1 mage 1; a3 warrior 2; a4 thief 2; b2 mage 2", ["play w4"], None),
        ("a1 warrior 1; a2 thief 1; b1 mage 1", ["play w4", "with a1", "advance a1", "advance a2", "wound b1"], None),
        ("a1 thief 1; hand a t1 t2 t3", ["enter mage"], "end"),
        ("a1 thief 1 wounded; hand a t1 t2 t3", ["enter mage"], None),
    ],
)
def test_a_step_with_no_real_choice_is_obvious(road, moves, obvious):
    assert scene(play(at(f"{road}; hand a w4"), *moves))["obvious"] == obvious


def test_the_scene_shows_what_a_card_lacks_and_what_it_would_do():
    state = at("a1 priest 5; a2 warrior 1; b1 thief 4; b2 thief 4; hand a p4 w1 t1")
    assert {held["card"]: held["lacks"] for held in scene(state)["hand"]} == {"p4": None, "t1": "hero", "w1": 1}
    result = scene(play(state, "play p4", "with a1", "advance a1"))["play"]["result"]
    assert (result["heroes"][0]["space"], result["scores"], result["winners"]) == (6, (7, 8), (1,))


@pytest.mark.parametrize(
    ("position", "first", "reason"),
    [
        ("a1 priest 5; hand a p4", "play p4", "wins"),
        ("a1 warrior 4; a2 priest 4; b1 mage 4; b2 thief 5; hand a p1 w7", "play", "wins_soon"),
    ],
)
def test_a_hint_says_that_it_wins(position, first, reason):
    state = at(position)
    while (found := hint(state.view(0), Budget())).moves[0].startswith("enter"):
        state = play(state, *found.moves)
    assert found.moves[0].startswith(first) and found.reason.key == f"hint.{reason}"


def test_a_hint_is_hard_s_move_and_its_reason_names_what_the_card_does():
    state, told = ludotheque.load("drakonia").start(3), set()
    for _ in range(60):
        view = state.view(state.to_move[0])
        moves, reason = hint(view, Budget())
        assert moves[0] == str(ludotheque.bot("hard", work=12).choose(view))
        state = play(state, *moves)
        if (effect := reason.key.removeprefix("hint.")) in ("advance", "heal", "wound", "push"):
            told.add(effect)
            heroes = [event.data["hero"] for event in state.events if event.kind == effect]
            helped = effect in ("advance", "heal")
            assert reason.pictures[0] in [
                f"drakonia/{it['class']}" for it in heroes if (it["seat"] == view.seat) == helped
            ]
    assert len(told) > 1
