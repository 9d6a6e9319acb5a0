"""Foreign, malformed, oversized and too frequent requests are refused, and other tables play on."""

import json

import httpx
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

import ludotheque
from ludotheque.bench.server_process import ServerProcess
from tests.support.commands import SEEDED
from tests.support.games import GAMES
from tests.support.visitor import Visitor, answer_to, receive, refused

JSON = {"content-type": "application/json"}
TWO = [{"who": "person"}, {"who": "easy"}]
RECORD = ludotheque.load("jungle").start(seed=1).play("a3a4").record()


@pytest.fixture(autouse=True)
def another_table_plays_on(guest):
    table = guest.create("jungle", "person", "person")
    yield
    guest.play(table, 0, "a3a4").raise_for_status()


@pytest.mark.parametrize(
    "name", ["evil.example", "localhost.evil.example", "127.0.0.1@evil.example", "[", "a@localhost"]
)
def test_a_foreign_host_is_refused(host, name):
    assert refused(host.http.get("/", headers={"host": name})) == (403, "forbidden")


@pytest.mark.parametrize("origin", ["http://evil.example", "null", "http://127.0.0.1:1"])
def test_a_foreign_origin_is_refused(host, origin):
    table = host.create("jungle", "person", "easy")
    assert refused(host.http.delete(f"/api/tables/{table}", headers={"origin": origin})) == (403, "forbidden")
    with pytest.raises(InvalidStatus, match="403"):
        host.listen(table, origin=origin)


def test_the_page_has_a_strict_policy_and_a_cookie_that_scripts_cannot_read(server):
    page = httpx.get(server.url, trust_env=False)
    policy = page.headers["content-security-policy"]
    assert "default-src 'none'" in policy and "unsafe" not in policy and "*" not in policy
    assert "httponly" in page.headers["set-cookie"].lower()
    assert refused(httpx.get(f"{server.url}/api/tables", trust_env=False)) == (401, "no_token")


def test_only_the_schema_the_health_route_and_the_pages_files_are_served(host):
    assert "/api/tables/{table_id}/moves" in host.http.get("/openapi.json").json()["paths"]
    assert host.http.get("/health").json() == {"status": "ok"}
    for path in ("/docs", "/games/jungle/rules.py", "/games/jungle/board/%2e%2e/rules.py", "/shell/%2e%2e/app.py"):
        assert refused(host.http.get(path)) == (404, "not_found")


@pytest.mark.parametrize("path", ["/api/tables", "/api/records"])
@pytest.mark.parametrize(
    "content",
    [b"", b"{", b"[]", b"\xff\xfe\x00", b"[" * 500_000, b'{"a":' * 200_000, b"9" * 100_000, b'{"game": "\\ud800"}'],
    ids=lambda content: repr(content[:12]),
)
def test_malformed_and_deeply_nested_bodies_are_refused(host, path, content):
    assert refused(host.http.post(path, content=content, headers=JSON)) == (400, "bad_input")


def test_an_oversized_body_is_refused_whether_or_not_it_says_its_size(host):
    for content in (b" " * 2_000_001, iter([b" " * 100_000] * 21)):
        assert refused(host.http.post("/api/records", content=content, headers=JSON)) == (413, "too_large")


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"game": "chess", "seats": TWO}, "no game called “chess”"),
        ({"game": "jungle", "seats": TWO * 2}, "players can only be 2"),
        ({"game": "rummy", "seats": TWO, "options": {"players": 3}}, "3 players, but 2 seats"),
        ({"game": "jungle", "seats": TWO, "options": {"capture": "maybe"}}, "hungry, forced, free"),
        ({"game": "jungle", "seats": TWO, "options": {"seed": 1}}, "no option “seed”"),
        ({"game": "babylon", "seats": TWO, "options": {"tiles": [8, 8, 8, 8]}}, "24 at most"),
        ({"game": "rummy", "seats": TWO, "options": {"deck": "deck.csv"}}, "not the name of a file"),
        ({"game": "jungle", "seats": [{"who": "cat"}] * 2}, "cannot be “cat”"),
        ({"game": "jungle", "seats": [{"who": "person", "name": "x" * 25}] * 2}, "24 characters"),
        ({"game": "jungle", "seats": TWO, "aids": {"radar": True}}, "no aid called “radar”"),
        ({"game": "jungle", "seats": TWO, "open_hands": True}, "open hands"),
        ({"game": "jungle"}, "body.seats"),
    ],
)
def test_a_bad_table_is_refused_with_its_cause(host, body, cause):
    response = host.http.post("/api/tables", json=body)
    assert refused(response) == (400, "bad_input") and cause in response.json()["error"]["message"]
    assert host.http.get("/api/tables").json() == {"tables": []}


@pytest.mark.parametrize("game", GAMES)
def test_no_option_can_be_made_to_cost_too_much(host, game):
    loaded = ludotheque.load(game)
    nested = json.loads("[" * 150 + "]" * 150)
    for name in loaded.rules.settings:
        for value in (10**9, [10**9], nested, [{}] * 50_000, "x" * 500_000):
            body = {"game": game, "seats": [{"who": "person"}] * loaded.players, "options": {name: value}}
            assert host.http.post("/api/tables", json=body).status_code == 400


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"version": 99}, "newer Ludothèque"),
        ({"moves": [[0, "a3a4"], [1, "a7a5"]]}, "Move 2 of the record"),
        ({"moves": [[0, "a3a4"]] * 50_001}, "50000 moves at most"),
        ({"game": "babylon", "options": {"players": 2, "tiles": [11] * 4}, "moves": []}, "24 at most"),
        ({"game": "rummy", "options": {}, "components": {"deck": "deck.csv"}}, "not the name of a file"),
        ({"table": {"seats": "all"}}, "“table”"),
        ({"table": {"seats": TWO, "hints": 10**30}}, "“table”"),
        ({"moves": [[10**30, "a3a4"]]}, "no seat"),
        ({"table": {"seats": TWO, "resigned": 5}}, "“table”"),
        ({"table": {"seats": [{"who": "person", "name": 5}] * 2}}, "A name is text"),
    ],
)
def test_a_bad_record_is_refused_with_its_cause(host, change, cause):
    response = host.upload(RECORD | change)
    assert refused(response) == (400, "bad_input") and cause in response.json()["error"]["message"]


@pytest.mark.parametrize("action", ["try", "hint", "takeback", "resign", "handover", "claim"])
@pytest.mark.parametrize("seat", [-1, 2, "0", True, None])
def test_a_seat_that_does_not_exist_is_refused(host, action, seat):
    assert refused(host.post(host.create("jungle", "person", "easy"), action, seat=seat)) == (400, "bad_input")


@pytest.mark.parametrize("message", ["hello", "{" * 100_000, "0", b"{}"], ids=len)
def test_a_socket_that_talks_nonsense_or_too_much_is_closed(host, message):
    with host.listen(host.create("jungle", "person", "easy")) as socket, pytest.raises(ConnectionClosed):
        for _ in range(5):
            socket.send(message)
        receive(socket, lambda _: False)


@pytest.mark.parametrize(
    ("message", "cause"),
    [
        ("{", "not JSON"),
        ('{"seat":' + "[" * 5000, "not JSON"),
        ("{}", "seat: Field required"),
        ('{"seat": 0, "counter": 0, "id": "x", "moves": []}', "moves: List should have at least 1"),
        ('{"seat": 0, "counter": 0, "id": "\\ud800", "moves": ["a3a4"]}', "not JSON"),
    ],
    ids=range(5),
)
def test_a_malformed_move_on_the_socket_is_refused_with_its_cause_and_play_goes_on(host, message, cause):
    table = host.create("jungle", "person", "person")
    with host.listen(table) as socket:
        answer = answer_to(socket, message)
        assert (answer["id"], answer["error"]["code"]) == (None, "bad_input") and cause in answer["error"]["message"]
        assert answer_to(socket, host.batch(table, 0, "a3a4"))["revision"] == 1


def test_moves_on_the_socket_count_against_the_visitors_rate(tmp_path):
    with ServerProcess(tmp_path / "data", "--limit=visitor_rate=10", command=SEEDED) as server:
        greedy, calm = Visitor(server.url), Visitor(server.url)
        table, own = (visitor.create("jungle", "person", "person") for visitor in (greedy, calm))
        move = greedy.batch(table, 0, "a3a4")
        with greedy.listen(table) as socket:
            flood = (answer_to(socket, move) for _ in range(500))
            assert next(answer for answer in flood if "error" in answer)["error"]["code"] == "over_limit"
            with pytest.raises(ConnectionClosed):
                receive(socket)
        calm.play(own, 0, "a3a4").raise_for_status()


def test_the_operators_limits_hold_for_one_visitor_and_spare_the_others(tmp_path):
    limits = ["visitor_rate=20", "visitor_tables=2", "visitor_sockets=1", "watchers=1", "tables=3"]
    with ServerProcess(tmp_path / "data", *(f"--limit={limit}" for limit in limits), command=SEEDED) as server:
        greedy, calm, third = (Visitor(server.url) for _ in range(3))
        table, new = greedy.create("jungle", "person", "person"), {"game": "jungle", "seats": TWO}
        greedy.create("jungle", "person", "person")
        assert "You have 2 tables" in greedy.http.post("/api/tables", json=new).text
        own = calm.create("jungle", "person", "person")
        assert "holds 3 tables" in calm.http.post("/api/tables", json=new).text
        greedy.invite(table, calm)
        assert refused(third.post(table, "join", code=greedy.get(table, "/invitation").json()["code"]))[0] == 429
        with greedy.listen(table) as first:
            receive(first)
            with greedy.listen(table) as second:
                assert receive(second)["error"]["code"] == "over_limit"
        flood = (greedy.get(table, "/frames") for _ in range(300))
        assert refused(next(response for response in flood if response.status_code != 409)) == (429, "over_limit")
        calm.play(own, 0, "a3a4").raise_for_status()
