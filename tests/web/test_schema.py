"""The OpenAPI schema describes what the server really sends, and the page's types are those of the schema."""

import base64
import json
import re

import pytest
from jsonschema import Draft202012Validator, ValidationError

from ludotheque.kit.lessons import lesson_of
from ludotheque.kit.puzzles import puzzles_of
from ludotheque.kit.registry import rules_of
from scripts import page_types
from tests.support.decks import picture
from tests.support.games import GAMES
from tests.support.rooms import Device
from tests.support.tournaments import Organiser, sit_down
from tests.support.visitor import Visitor, receive


class Schema:
    """The server's schema, made strict: a field that it does not name is a fault."""

    def __init__(self, openapi):
        self.openapi = openapi
        models = openapi["components"]["schemas"]
        closed = {name: it | {"additionalProperties": False} for name, it in models.items() if "properties" in it}
        self.components = {"schemas": models | closed}

    def check(self, value, schema):
        Draft202012Validator({**schema, "components": self.components}).validate(value)

    def check_message(self, message):
        self.check(message, {"$ref": "#/components/schemas/Message"})

    def check_answer(self, response):
        """Returns the route that answered: the first that matches."""
        method = response.request.method.lower()
        path, *_ = [
            path
            for path, methods in self.openapi["paths"].items()
            if method in methods and re.fullmatch(re.sub(r"{.*?}", "[^/]+", path), response.url.path)
        ]
        answers = self.openapi["paths"][path][method]["responses"]
        answer = answers["default" if response.is_error else str(response.status_code)]
        self.check(response.json(), answer["content"]["application/json"]["schema"])
        return method, path


@pytest.fixture(scope="module")
def schema(server):
    return Schema(Visitor(server.url).http.get("/openapi.json").json())


def play_at_a_table(host, guest, game):
    """Returns the messages of the host's socket."""
    players = rules_of(game).player_counts[0]
    table = host.create(game, *["person"] * players)
    host.invite(table, guest)
    with host.listen(table, max_queue=None) as socket:
        messages = [json.loads(socket.recv(120))]
        for _ in range(12):
            frame = host.frame(table)
            for seat in frame["to_move"][:1]:
                move = frame["views"][str(seat)]["moves"][0]
                host.post(table, "try", seat=seat, moves=[move]).raise_for_status()
                host.play(table, seat, move).raise_for_status()
        socket.send("{}")
        while messages[-1]["type"] != "answer":
            messages.append(json.loads(socket.recv(120)))
        host.post(table, "resign", seat=0)
        for visitor, path in ((guest, ""), (host, ""), (host, "/frames"), (host, "/record")):
            visitor.get(table, path).raise_for_status()
        host.http.get("/api/tables").raise_for_status()
        host.http.delete(f"/api/tables/{table}").raise_for_status()
        while messages[-1]["type"] != "gone":
            messages.append(json.loads(socket.recv(120)))
    with host.listen(table) as socket:
        return [*messages, json.loads(socket.recv(120))]


def use_a_room(schema, url):
    """Returns the responses of its routes."""
    host = Device(url).open_room()
    guest = host.guest("fox", "dog")
    with guest.listen_to_room() as socket:
        host.ask("abandon", table=host.start("babylon", 2))
        guest.post(host.ask("rematch").json()["id"], "resign", seat=0)
        for action, body in {"lobby": {}, "lock": {"locked": True}, "readmit": {}, "host": {"device": 1}}.items():
            host.ask(action, **body)
        for path in ("", f"/{host.room}/invitation"):
            host.http.get(f"/api/rooms{path}")
        for path in ("/score", "/people/0", "/devices/2", ""):
            host.remove(path)
        for message in socket:
            schema.check(json.loads(message), {"$ref": "#/components/schemas/RoomMessage"})
    return [*host.responses, *guest.responses]


def run_a_tournament(url):
    """Returns the responses of its routes."""
    host = Organiser(url).organise("babylon", ["Léa", "Tom", "Zoé"])
    host.do("devices", device=1, used=True)
    host.do("rounds", round=1)
    host.do("move", round=1, board=1, device=1)
    sit_down(host)
    host.do("result", round=1, board=1, result="draw")
    host.remove("/tournament/entrants/0").raise_for_status()
    host.do("finish")
    host.do("mistakes")
    for path in ("", "/mistakes"):
        host.read(path)
    host.remove("/tournament").raise_for_status()
    return host.responses


def take_the_lesson(visitor, game):
    visitor.http.get(f"/api/lessons/{game}").raise_for_status()
    for number, taught in enumerate(lesson_of(game), 1):
        visitor.http.get(f"/api/lessons/{game}/steps/{number}").raise_for_status()
        for action in ("try", "moves") if taught.step.moves else ():
            body = {"moves": list(taught.step.moves)}
            visitor.http.post(f"/api/lessons/{game}/steps/{number}/{action}", json=body).raise_for_status()


@pytest.mark.parametrize("game", GAMES)
def test_a_games_answers_and_messages_match_the_schema(schema, host, guest, game):
    messages = play_at_a_table(host, guest, game)
    take_the_lesson(host, game)
    host.http.get(f"/api/games/{game}/reference").raise_for_status()
    host.http.post(f"/api/games/{game}/study", json={})
    host.http.post(f"/api/games/{game}/components/forms", json={})
    assert {message["type"] for message in messages} >= {"snapshot", "update", "answer", "gone", "refused"}
    for message in messages:
        schema.check_message(message)
    for response in (*host.responses, *guest.responses):
        schema.check_answer(response)


def test_every_json_route_answers_as_the_schema_says(schema, host, guest):
    play_at_a_table(host, guest, "babylon")
    take_the_lesson(host, "babylon")
    table = host.create("babylon", "person", "guest", manners={"clock_seconds": 3600})
    host.invite(table, guest, 1)
    with host.listen(table) as socket:
        socket.recv(120)
        guest.post(table, "react", seat=1, name="nudge")
        schema.check_message(receive(socket, lambda message: message["type"] == "reaction"))
    for paused in (True, False):
        host.post(table, "pause", paused=paused)
    host.post(table, "hint", seat=0)
    host.play(table, 0, "1-2")
    host.post(table, "takeback", seat=0)
    assert host.standing(table)["takeback"]
    guest.post(table, "consent", seat=1, agree=True)
    host.post(table, "handover", seat=0)
    host.post(table, "host", seat=0)
    guest.post(table, "resign", seat=1)
    host.upload(host.get(table, "/record").json())
    host.post(host.post(table, "rematch").json()["id"], "give", seat=1, who="guest")
    host.post(ark := host.create("ark", "person"), "aid", name="foes", on=False)
    host.play(ark, 0, "a1-b1")
    host.post(ark, "resign", seat=0)
    host.post(ark, "moments", seat=0)
    host.http.post("/api/visitors")
    player = host.new_player("fox")
    host.post(host.create("babylon", {"who": "person", "player": player}, "easy"), "resign", seat=0)
    host.http.get("/api/tables")
    host.http.post(f"/api/players/{player}", json={"settings": {"sound": False}})
    guest.http.post("/api/players/join", json={"code": host.http.post(f"/api/players/{player}/code").json()["code"]})
    guest.http.post("/api/players/import", content=host.http.get(f"/api/players/{player}/export").content)
    guest.http.post("/api/collection", content=host.http.get("/api/collection").content)
    assert guest.players() and host.progress(player)
    host.http.delete(f"/api/players/{player}")
    for path in ("features", "games", "games/babylon/reference", "games/battle/printouts", "lessons", "texts/fr"):
        host.http.get(f"/api/{path}")
    host.http.get("/health")
    for route, more in {"position": {}, "study": {}, "chances": {}, "lines": {}, "lesson": {"move": "1-2"}}.items():
        host.http.post(f"/api/games/babylon/{route}", json={"options": {"tiles": [2, 2, 1]}, **more})

    puzzle = next(iter(puzzles_of("babylon").values()))
    host.http.get("/api/puzzles/babylon")
    for route, more in {"start": {}, "hint": {}, "try": {"moves": []}, "verdict": {"move": puzzle.solution[0]}}.items():
        host.http.post(f"/api/puzzles/babylon/{route}", json={"puzzle": puzzle.id, **more})

    def components(action, **body):
        return host.http.post(f"/api/games/battle/components/{action}", json=body).json()

    file = components("deck/export", format="csv")["file"]
    own = {"deck": components("deck/upload", name="deck.csv", file=file)["contents"][:4]}
    assert components("deck/upload", name="deck.csv", file="PQ==")["error"]["faults"]
    components("deck/illustrate", components=own, pictures={"locust.png": base64.b64encode(picture()).decode()})
    components("forms", components=own)
    components("check", components=own)
    components("reference", components=own)
    host.http.post("/api/games/battle/components/shrink", content=picture())

    responses = (*host.responses, *guest.responses, *use_a_room(schema, str(host.http.base_url)))
    responses += tuple(run_a_tournament(str(host.http.base_url)))
    checked = [(schema.check_answer(it), it.is_success) for it in responses]
    routes = {
        (method, path)
        for path, methods in schema.openapi["paths"].items()
        for method, route in methods.items()
        if any("application/json" in it.get("content", ()) for code, it in route["responses"].items() if code < "3")
    }
    # That one would open the test's server to the network.
    assert routes - {route for route, succeeded in checked if succeeded} == {("post", "/api/network")}


def test_every_json_route_declares_its_answer(schema):
    for path, methods in schema.openapi["paths"].items():
        for answer in (answer for route in methods.values() for answer in route["responses"].values()):
            assert {} not in [content["schema"] for content in answer.get("content", {}).values()], path


@pytest.mark.parametrize(
    "drift",
    [lambda frame: frame.pop("ply"), lambda frame: frame.update(ply="0"), lambda frame: frame.update(clock=1)],
)
def test_a_message_that_drifts_is_found(schema, host, drift):
    snapshot = host.get(host.create("babylon", "person", "person")).json()
    drift(snapshot["frame"])
    with pytest.raises(ValidationError):
        schema.check_message(snapshot)


def test_the_pages_types_are_those_of_the_schema(schema):
    written = page_types.TARGET.read_text(encoding="utf-8")
    assert written == page_types.declarations(schema.openapi), "run: python scripts/page_types.py"
