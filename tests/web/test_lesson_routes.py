"""The routes of the lessons."""

import pytest

from ludotheque.kit.lessons import lesson_of
from tests.support.games import GAMES
from tests.support.visitor import refused


def send(visitor, game, step, *moves, action="moves"):
    return visitor.http.post(f"/api/lessons/{game}/steps/{step}/{action}", json={"moves": moves})


def key_of(response):
    return response.json()["error"]["text"]["key"]


def test_each_steps_moves_lead_to_the_start_of_the_next_and_nothing_is_stored(host):
    assert host.http.get("/api/lessons").json() == {"games": GAMES}
    for game in GAMES:
        steps = host.http.get(f"/api/lessons/{game}").json()["steps"]
        for number, (told, taught) in enumerate(zip(steps, lesson_of(game), strict=True), 1):
            assert told["plays"] == bool(taught.step.moves) and told["sentence"].keys() == {"en", "fr"}
            if told["plays"] and not taught.step.forbidden:
                frames = send(host, game, number, *taught.step.moves).json()["frames"]
                following = host.http.get(f"/api/lessons/{game}/steps/{number + 1}").json()
                assert frames[-1] == following["frame"]
                assert list(following["frame"]["views"]) == [str(following["seat"])]
    assert host.http.get("/api/tables").json()["tables"] == []


@pytest.mark.parametrize("action", ["moves", "try"])
def test_an_illegal_move_gets_the_rule_and_another_legal_one_a_nudge(host, action):
    for step, move, refusal, key in [
        (2, "a3a5", (422, "illegal_move"), "jungle.refusal.one_step"),
        (2, "a3a4", (409, "conflict"), "lessons.nudge.other"),
        (1, "a3a4", (409, "conflict"), "lessons.nudge.read"),
        (3, "e3e4", (422, "illegal_move"), "jungle.refusal.water"),
        (3, "a3a4", (409, "conflict"), "lessons.nudge.other"),
        (2, "<b>", (422, "malformed_move"), "core.move.malformed"),
        (15, "d2d3", (422, "illegal_move"), "core.move.over"),
    ]:
        response = send(host, "jungle", step, move, action=action)
        assert (refused(response), key_of(response)) == (refusal, key)
    assert send(host, "jungle", 3, "c3c4", action=action).json()["rule"]["key"] == "jungle.refusal.water"


def test_a_long_decision_is_previewed_only_on_its_way_and_played_only_whole(host):
    begun = ["card stone2", "card plank2"]
    trial = send(host, "delta", 2, *begun, action="try").json()
    assert trial["played"] == 2 and trial["scene"]["programmes"][0] == ["stone2", "plank2"]
    assert key_of(send(host, "delta", 2, *begun[::-1], action="try")) == "lessons.nudge.other"
    assert key_of(send(host, "delta", 2, *begun)) == "lessons.nudge.other"
    assert key_of(send(host, "ark", 3, "b1-c1", "a1-a2")) == "lessons.nudge.other"
    assert send(host, "ark", 3, "C1 B1").json()["frames"][0]["scene"]["conflicts"] == 3


@pytest.mark.parametrize(
    ("path", "status", "cause"),
    [
        ("chess", 404, "no lesson for “chess”"),
        ("animals/steps/1", 404, "no lesson for “animals”"),
        ("x" * 500, 404, "no lesson for “xxx"),
        ("babylon/steps/0", 404, "steps 1 to 12, and no step 0"),
        ("babylon/steps/-1", 404, "no step -1"),
        ("babylon/steps/13", 404, "no step 13"),
        ("babylon/steps/" + "9" * 500, 404, "no step 999"),
        ("babylon/steps/two", 400, "path.number"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_an_unknown_lesson_or_step_is_named(host, path, status, cause):
    response = host.http.get(f"/api/lessons/{path}")
    assert refused(response)[0] == status and cause in response.json()["error"]["message"]


def test_a_bad_body_is_refused(host):
    moves = [[], "1-4", [14], [None], ["1-4"] * 65, ["1" * 201]]
    for body in [{}, [], {"moves": ["1-4"], "seat": 1}, *({"moves": some} for some in moves)]:
        assert refused(host.http.post("/api/lessons/babylon/steps/2/moves", json=body)) == (400, "bad_input")
    assert refused(send(host, "babylon", 99, "1-4")) == refused(send(host, "chess", 1, "1-4")) == (404, "not_found")
