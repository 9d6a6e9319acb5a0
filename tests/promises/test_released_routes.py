"""The routes, request fields, answers, messages and sentence keys of release 0.1 keep working."""

import base64
import re

import pytest

from tests.support.decks import picture
from tests.support.release import assert_kept, serving, shape, stored
from tests.support.visitor import Visitor, answer_to, receive

LIMITS = "body_bytes record_moves tables visitor_tables sockets visitor_sockets watchers"


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    limits = [f"--limit={name}=2000000" for name in LIMITS.split()]
    with serving(tmp_path_factory.mktemp("server") / "data", *limits, "--limit=workers=2") as address:
        yield address


def answered(*visitors):
    """The status and shape of every answer that the visitors got."""
    found = set()
    for response in (response for visitor in visitors for response in visitor.responses):
        path = re.sub(r"(?<=/tables/)\w+", "{id}", response.url.path)
        place, kind = f"{response.request.method} {path} {response.status_code} ", response.headers["content-type"]
        found |= shape(response.json(), place) if "json" in kind else {place + kind}
    return found


def fields(schema, models):
    """What a request may hold, with the names of its models left out."""
    if "$ref" in schema:
        return fields(models[schema["$ref"].rpartition("/")[2]], models)
    found = {"type": schema.get("type"), "words": dict.fromkeys(schema.get("enum", ()))}
    if "properties" in schema:
        found["required"] = sorted(schema.get("required", ()))
        found["fields"] = {name: fields(field, models) for name, field in schema["properties"].items()}
    return found | ({"items": fields(schema["items"], models)} if "items" in schema else {})


def test_every_route_takes_the_same_request(url):
    schema, found = Visitor(url).http.get("/openapi.json").json(), {}
    models = schema["components"]["schemas"]
    for path, methods in schema["paths"].items():
        for method, route in methods.items():
            query = [parameter for parameter in route.get("parameters", ()) if parameter["in"] == "query"]
            request = found[f"{method} {re.sub(r'{.*?}', '{}', path)}"] = {
                "query": {parameter["name"]: fields(parameter["schema"], models) for parameter in query},
                "required": [parameter["name"] for parameter in query if parameter["required"]],
            }
            if body := route.get("requestBody", {}).get("content", {}).get("application/json"):
                request["body"] = fields(body["schema"], models)
    assert_kept("routes/requests", found)


@pytest.mark.parametrize("language", ["en", "fr"])
def test_every_sentence_has_its_key(url, language):
    assert_kept("routes/sentences", set(Visitor(url).http.get(f"/api/texts/{language}").json()))


def test_every_game_offers_its_options_and_presets(url):
    games = Visitor(url).http.get("/api/games").json()["games"]
    for game in games:
        game["options"] = {count: {it["name"]: it for it in forms} for count, forms in game["options"].items()}
    assert_kept("routes/games", {game["id"]: game for game in games})


def test_the_pages_lessons_and_printouts_answer(url):
    visitor = Visitor(url)
    paths = ["/", "/table/any", "/game/jungle/lesson", "/health", "/shell/kit.js", "/games/jungle/board/board.js"]
    paths += [f"/api/games/{game}/reference" for game in ("jungle", "delta", "drakonia", "rummy")]
    paths += ["/api/games/battle/printouts", "/api/games/babylon/rules.pdf?paper=letter&language=fr"]
    for path in [*paths, "/api/lessons", "/api/lessons/jungle", "/api/lessons/jungle/steps/1"]:
        visitor.http.get(path).raise_for_status()
    visitor.http.get("/api/games/jungle/cards.pdf")
    for move in visitor.http.get("/api/lessons/jungle/steps/1").json()["frame"]["views"]["0"]["moves"]:
        for action in ("try", "moves"):
            visitor.http.post(f"/api/lessons/jungle/steps/1/{action}", json={"moves": [move]})
    assert_kept("routes/pages", answered(visitor))


def test_the_coach_answers(url):
    visitor, game = Visitor(url), {"options": {"tiles": [2, 2, 1]}}
    questions = {"position": {}, "study": {"moves": ["1-2"]}, "chances": {"following": ["1-2"]}}
    for route, more in {**questions, "lines": {"deep": False}, "lesson": {"move": "1-2"}}.items():
        visitor.http.post(f"/api/games/babylon/{route}", json=game | more).raise_for_status()
    visitor.http.post("/api/games/rummy/study", json={})
    assert_kept("routes/coach", answered(visitor))


def test_the_routes_of_components_answer(url):
    visitor = Visitor(url)

    def post(action, **body):
        return visitor.http.post(f"/api/games/battle/components/{action}", json=body).json()

    file = post("deck/export", format="csv", language="fr")["file"]
    own = {"deck": post("deck/upload", name="deck.csv", file=file)["contents"][:4]}
    post("deck/upload", name="deck.csv", file=base64.b64encode(base64.b64decode(file).replace(b"rept", b"x")).decode())
    post("deck/illustrate", components=own, pictures={"locust.png": base64.b64encode(picture()).decode()})
    post("forms", components=own)
    post("check", components=own)
    visitor.http.post("/api/games/battle/components/shrink", content=picture())
    visitor.http.post("/api/games/battle/cards.pdf", json={"options": own})
    assert_kept("routes/components", answered(visitor))


def test_a_table_answers_and_tells_the_same(url):
    host, guest = Visitor(url), Visitor(url)
    table = host.create("babylon", "person", "guest")
    host.invite(table, guest, 1, "Ada")
    with host.listen(table) as socket:
        told = [receive(socket), answer_to(socket, host.batch(table, 0, "1-2"))]
        told.append(answer_to(socket, host.batch(table, 0, "3-4")))
        guest.post(table, "try", seat=1, moves=["4-5"])
        guest.post(table, "hint", seat=1, moves=[])
        guest.play(table, 1, "4-5")
        told.append(receive(socket, lambda message: message.get("frames")))
        guest.post(table, "takeback", seat=1)
        host.standing(table)
        host.post(table, "consent", seat=0, agree=True)
        host.post(table, "handover", seat=0)
        guest.post(table, "resign", seat=1)
        for path in ("", "/frames?start=0&count=2", "/record"):
            host.get(table, path)
        host.upload(host.get(table, "/record").json())
        host.post(host.post(table, "rematch").json()["id"], "give", seat=0, who="guest")
        host.post(host.create("ark", "person"), "aid", name="foes", on=False)
        host.http.get("/api/tables")
        host.http.delete(f"/api/tables/{table}")
        told.append(receive(socket, lambda message: message["type"] == "gone"))
    with host.listen(table) as socket:
        told.append(receive(socket))
    assert_kept("routes/table", answered(host, guest).union(*(shape(message, message["type"]) for message in told)))


def test_a_refusal_has_the_same_status_code_and_sentence_key(url):
    host, watcher = Visitor(url), Visitor(url)
    table = host.create("jungle", "person", "person")
    host.invite(table, watcher)
    record, seats = stored("../records/jungle.json"), [{"who": "person"}] * 2
    refusals = [
        host.http.get("/api/tables", headers={"authorization": ""}),
        host.http.get("/api/nothing"),
        host.get("0"),
        host.get(table, "/record"),
        host.get(table, "/pictures/0"),
        host.play(table, 0, "a3a5"),
        host.play(table, 0, "hello"),
        host.play(table, 1, "a7a6"),
        host.post(table, "moves", **host.batch(table, 0, "a3a4") | {"counter": 9}),
        host.post(table, "moves", seat="first"),
        host.post(table, "takeback", seat=0),
        host.post(table, "aid", name="nothing", on=True),
        watcher.post(table, "resign", seat=0),
        Visitor(url).post(table, "join", code="wrong"),
        host.http.post("/api/tables", json={"game": "chess", "seats": seats}),
        host.http.post("/api/tables", json={"game": "jungle", "seats": seats, "options": {"capture": "never"}}),
        host.http.post("/api/tables", json={"game": "jungle", "seats": [{"who": "clever"}] * 2}),
        host.http.post("/api/tables", json={"game": "battle", "seats": seats, "options": {"deck": [{"id": "a"}]}}),
        host.http.post("/api/games/delta/components/board/upload", json={"name": "a.toml", "file": "PQ=="}),
        host.http.post("/api/games/battle/components/shrink", content=b"no picture"),
        host.http.post("/api/records", content=b"{"),
        host.upload(record | {"version": 99}),
        host.upload(record | {"options": {"players": 2}}),
        host.upload(record | {"moves": [[0, "a1a9"]]}),
    ]
    assert all(response.is_error for response in refusals)
    found = [shape(it.json(), f"{number} {it.status_code} ") for number, it in enumerate(refusals)]
    assert_kept("routes/refusals", set().union(*found))
