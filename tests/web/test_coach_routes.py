"""The coach's routes."""

import json

import pytest

import ludotheque
from ludotheque.bench.server_process import ServerProcess
from tests.support.commands import SEEDED
from tests.support.visitor import Visitor, reaches, receive, refused

ENDING = "7/7/7/3L3/c6/7/7/7/7 w"


def ask(visitor, game, question, **body):
    return visitor.http.post(f"/api/games/{game}/{question}", json=body)


def test_only_games_without_secrets_have_a_coach(host):
    games = host.http.get("/api/games").json()["games"]
    assert [game["id"] for game in games if game["coach"]] == ["babylon", "jungle"]
    for game in (game["id"] for game in games if not game["coach"]):
        assert refused(ask(host, game, "study")) == refused(ask(host, game, "lines")) == (404, "not_found")


def test_a_study_gives_the_moves_and_a_record_that_opens_as_a_table(host):
    moment = ask(host, "jungle", "study", position=ENDING, moves=["d6d7"]).json()
    assert moment["position"] == "7/7/3L3/7/c6/7/7/7/7 b"
    assert sorted(moment["frame"]["views"]["1"]["moves"]) == ["a5a4", "a5a6"]
    assert host.frame(host.upload(moment["record"]).json()["id"])["scene"] == moment["frame"]["scene"]


def test_lines_chances_and_a_lesson_agree_on_a_known_ending(host):
    lines = ask(host, "jungle", "lines", position=ENDING).json()["lines"]
    assert len(lines) == 3 and lines[0]["verdict"] == {"winner": 0, "plies": 5, "exact": True}
    assert lines[0]["moves"][::2] == ["d6d7", "d7d8", "d8d9"] and lines[0]["frames"][-1]["outcome"]["reason"] == "den"
    assert ask(host, "jungle", "chances", position=ENDING, following=["d6d7"]).json() == {"chances": [1, 1]}
    lesson = ask(host, "jungle", "lesson", position=ENDING, move="d6d7").json()
    assert (lesson["grade"], lesson["better"]) == ("best", None)


@pytest.mark.parametrize(
    ("game", "question", "body", "status", "cause"),
    [
        ("chess", "study", {}, 400, "chess"),
        ("jungle", "position", {"position": "7/7/7/7/1L5/7/7/7/r6 w"}, 400, "only a rat"),
        ("babylon", "position", {"options": {"tiles": [1, 1, 1]}, "position": "abc"}, 400, "No game can build"),
        ("babylon", "lines", {"options": {"tiles": [11, 11, 11, 11]}}, 400, "24 at most"),
        ("jungle", "study", {"options": {"capture": "never"}}, 400, "never"),
        ("jungle", "study", {"moves": ["c3c4"]}, 422, "cannot swim"),
        ("jungle", "study", {"moves": ["c3c4", "a7a6"]}, 400, "Move 1"),
        ("jungle", "study", {"moves": ["a3a4"] * 4001}, 400, "moves"),
        ("jungle", "chances", {"following": ["a3a4"] * 8}, 400, "following"),
        ("jungle", "chances", {"following": ["a3a4"] * 2}, 422, "no animal"),
        ("jungle", "lesson", {"move": "what"}, 422, "what"),
        ("jungle", "lesson", {"position": "3L3/7/7/7/7/7/7/7/r6 b", "move": "a1a2"}, 422, "over"),
        ("jungle", "lines", {"seconds": 100}, 400, "seconds"),
    ],
)
def test_a_bad_question_is_refused_with_its_cause(host, game, question, body, status, cause):
    response = ask(host, game, question, **body)
    assert refused(response)[0] == status and cause in response.json()["error"]["message"]


def test_a_step_of_strength_plays_at_a_table_and_is_kept_in_its_record(host):
    table = host.create("babylon", "medium+1", "easy+1")
    with host.listen(table) as socket:
        receive(socket, lambda message: message.get("table", {}).get("ending"))
    record = json.loads(host.get(table, "/record").text)
    assert [seat["who"] for seat in record["table"]["seats"]] == ["medium+1", "easy+1"]
    assert ludotheque.replay(record).outcome


def test_questions_are_costly_and_leave_other_visitors_playing(tmp_path):
    with ServerProcess(tmp_path / "data", "--limit", "visitor_rate=5", command=SEEDED) as server:
        asker, other = Visitor(server.url), Visitor(server.url)
        # One that is refused for its shape is answered at once, and has still been paid for.
        assert refused(ask(asker, "jungle", "lines", deep="very")) == (400, "bad_input")
        assert refused(ask(asker, "jungle", "lines")) == (429, "over_limit")
        with other.listen(other.create("jungle", "easy", "person")) as socket:
            assert receive(socket, reaches(1))
