"""A built site's Python, in Node's Pyodide, which has only what the site carries."""

import base64
import inspect
import json
from contextlib import closing
from pathlib import Path

import pytest

from ludotheque.files import photos
from ludotheque.kit.levels import ladder_of
from ludotheque.kit.puzzles import games_with_puzzles
from ludotheque.kit.registry import rules_of
from ludotheque.table.components import export
from tests.pocket.pyodide_visitor import PyodideVisitor
from tests.support.decks import cards, picture
from tests.support.games import GAMES
from tests.support.puzzles import idle_move, with_a_reply, wrong_move
from tests.support.visitor import Visitor, refused

COLLECTION = Path(__file__).parents[1] / "fixtures" / "collection-1.json"


@pytest.fixture(scope="module")
def pocket(built_site):
    with closing(PyodideVisitor(built_site)) as visitor:
        yield visitor


def seeded_game(game_id):
    import json

    import ludotheque

    state, bot = ludotheque.load(game_id).start(seed=5), ludotheque.bot("easy", 5, work=20)
    for _ in range(60):
        for seat in state.to_move[:1]:
            state = state.play(bot.choose(state.view(seat)), seat)
    return json.dumps([state.record(), str(state.outcome), state.to_move])


@pytest.mark.parametrize("game", GAMES)
def test_a_seeded_game_is_the_same_as_in_cpython(pocket, game):
    assert pocket.python(f"{inspect.getsource(seeded_game)}\nseeded_game({game!r})") == seeded_game(game)


@pytest.mark.parametrize("game", GAMES)
def test_a_game_has_its_bots_its_hints_and_its_lesson(pocket, game):
    entry = next(it for it in pocket.http.get("/api/games").json()["games"] if it["id"] == game)
    bots = (entry["ladder"] or ["easy"])[-1:] * (rules_of(game).player_counts[0] - 1)
    table = pocket.create(game, "person", *bots)
    socket, moved = pocket.send(type="open", path=f"/api/tables/{table}/live"), set()
    while len(moved) <= len(bots):
        if 0 in (frame := pocket.frame(table))["to_move"]:
            moves = frame["views"]["0"]["moves"][:1]
            if entry["choices"] and 0 not in moved:
                moves = pocket.post(table, "hint", seat=0).raise_for_status().json()["moves"]
            assert pocket.play(table, 0, *moves).status_code in (200, 409)
        message = json.loads(pocket.next_for(socket)["text"])
        assert "bot_status" not in message
        moved |= {frame["seat"] for frame in message.get("frames", ())}
    pocket.send(type="send", id=socket, text="{}")
    while json.loads(pocket.next_for(socket)["text"])["type"] != "answer":
        pass
    pocket.delete(table)
    while pocket.next_for(socket)["type"] != "closed":
        pass
    pocket.http.get(f"/api/lessons/{game}/steps/1").raise_for_status()


@pytest.mark.parametrize("game", ["jungle", "babylon"])
def test_the_coach_answers_without_a_warning(pocket, game):
    answer = pocket.http.post(f"/api/games/{game}/lines", json={}).raise_for_status().json()
    assert answer["lines"] and "bot_status" not in answer


@pytest.mark.parametrize("game", games_with_puzzles())
def test_a_puzzle_is_judged_off_its_solution(pocket, game):
    puzzle = with_a_reply(game)
    move = idle_move(game, puzzle) if puzzle.par else wrong_move(game, puzzle)

    def ask(action, **body):
        return pocket.http.post(f"/api/puzzles/{game}/{action}", json={"puzzle": puzzle.id, **body}).raise_for_status()

    assert ask("start").json()["par"] == puzzle.par
    assert ask("verdict", move=move).json()["result"] == ("right" if puzzle.par else "wrong")
    assert ask("hint", played=[move] if puzzle.par else []).json()["move"]


def test_the_ladder_ends_where_the_plain_search_falls_behind(pocket):
    ladders = {it["id"]: it["ladder"] for it in pocket.http.get("/api/games").json()["games"]}
    assert ladders["jungle"][-1] == "medium+2" and ladders["babylon"] == ladder_of("babylon")[1:]


def test_what_needs_a_server_is_absent(pocket):
    table = pocket.create("babylon", "person", "person")
    assert pocket.http.get("/api/features").json() == {"features": []}
    assert refused(pocket.get(table, "/invitation")) == refused(pocket.http.get("/api/rooms")) == (404, "not_found")
    answer = pocket.http.post("/api/games/battle/components/deck/export", json={"format": "xlsx"})
    assert refused(answer) == (400, "bad_input") and "full edition" in answer.text
    pocket.delete(table)


def test_a_timed_table_keeps_its_manners_and_a_bot_plays_for_whoever_is_late(pocket):
    table = pocket.create("babylon", "person", "person", manners={"turn_seconds": 3600, "hints": False})
    assert refused(pocket.post(table, "hint", seat=0)) == (409, "conflict")
    file = pocket.http.get("/api/collection").json()
    pocket.delete(table)
    file["games"][0]["clock"] = {"left": [0.01, 3600], "bot_ply": 0}
    pocket.http.post("/api/collection", json=file)
    table = pocket.http.get("/api/tables").json()["tables"][0]["id"]
    socket = pocket.send(type="open", path=f"/api/tables/{table}/live")
    while not json.loads(pocket.next_for(socket)["text"]).get("frames"):
        pass
    assert pocket.notices(table) == ["play.late"] and pocket.frame(table)["to_move"] == [1]
    pocket.delete(table)


def test_every_route_runs_without_a_thread(pocket):
    code = """
import inspect, sys
from fastapi import APIRouter
modules = [module for name, module in sys.modules.items() if name.startswith("ludotheque.")]
routes = [route for module in modules for it in vars(module).values() if type(it) is APIRouter for route in it.routes]
assert routes
str([route.path for route in routes if not inspect.iscoroutinefunction(route.endpoint)])"""
    assert pocket.python(code) == "[]"


def test_an_own_deck_comes_over_from_the_full_edition_with_its_pictures(pocket):
    kept = photos.shrunk(picture())
    deck = cards(12, locust={"picture": photos.address_of(kept)})
    file = base64.b64encode(export("battle", "deck", {"deck": deck}, "csv", "fr")).decode()
    path = "/api/games/battle/components"
    contents = pocket.http.post(f"{path}/deck/upload", json={"name": "deck.csv", "file": file}).json()["contents"]
    assert contents == deck
    table = pocket.create("battle", "person", "person", options={"deck": contents})
    assert pocket.get(table, f"/pictures/{photos.digest(kept)}").content == kept
    pocket.delete(table)


@pytest.mark.parametrize("game", ["battle", "delta", "drakonia"])
def test_components_are_checked(pocket, game):
    assert pocket.http.post(f"/api/games/{game}/components/check", json={}).raise_for_status().json()["verdicts"]


def test_players_and_games_go_between_the_editions(pocket, server):
    full = Visitor(server.url)
    full.http.post("/api/collection", content=COLLECTION.read_bytes())
    file = full.http.get("/api/collection").json()
    assert pocket.http.post("/api/collection", json=file).json()["games"] == 3
    assert pocket.http.get("/api/collection").json() == file
    zoe = pocket.players()[0]["id"]
    pocket.post(pocket.create("babylon", {"who": "person", "player": zoe}, "easy"), "resign", seat=0)
    answer = full.http.post("/api/collection", json=pocket.http.get("/api/collection").json()).json()
    assert (answer["players"], answer["games"], answer["known"]) == (0, 1, 3)
    assert full.progress(full.players()[0]["id"])["babylon"] == pocket.progress(zoe)["babylon"]
    assert pocket.progress(zoe)["babylon"]["lost"] == 2
