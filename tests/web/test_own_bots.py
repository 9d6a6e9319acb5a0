"""`serve --bot` seats a user's bot, and nothing else makes the server import a module."""

import pytest

from ludotheque.bench.server_process import UNLIMITED_RATES, ServerProcess
from tests.support.commands import SEEDED, complaint
from tests.support.visitor import reaches, receive, refused

BOTS = """
import os

class Last:
    def choose(self, view):
        return view.moves()[-1]

class Raises:
    def choose(self, view):
        return 1 / 0

class Cheats:
    def choose(self, view):
        return "the moon"

class Dies:
    def choose(self, view):
        os._exit(1)
"""
FAULTS = {"Raises": "ZeroDivisionError", "Cheats": "“the moon” is not one of view.moves()", "Dies": "the process died"}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("own")
    (folder / "mybots.py").write_text(BOTS)
    (folder / "stranger.py").write_text("open('imported', 'w').close()\n" + BOTS)
    flags = [f"--bot=mybots:{name}" for name in ("Last", *FAULTS)]
    with ServerProcess(folder / "data", *UNLIMITED_RATES, *flags, command=SEEDED) as running:
        yield running


def warning_after_a_move(host, table):
    with host.listen(table) as socket:
        receive(socket)
        host.play(table, 0, host.frame(table)["views"]["0"]["moves"][0]).raise_for_status()
        warning = receive(socket, lambda message: message["type"] == "trouble")
        receive(socket, reaches(2))
    return warning["text"]["key"]


def test_the_bot_is_offered_and_plays_its_own_moves(host):
    assert host.http.get("/api/games").json()["games"][0]["own_bots"][0] == "mybots:Last"
    mirror = host.create("jungle", "person", "person")
    table = host.create("jungle", "mybots:Last", "person")
    host.play(mirror, 0, host.frame(mirror)["views"]["0"]["moves"][-1])
    with host.listen(table) as socket:
        receive(socket, reaches(1))
    assert host.frame(table)["scene"] == host.frame(mirror)["scene"]


@pytest.mark.parametrize("name", FAULTS)
def test_a_bot_that_fails_is_reported_and_the_game_goes_on(server, host, name):
    assert warning_after_a_move(host, host.create("babylon", "person", f"mybots:{name}")) == "table.own_bot.failed"
    assert FAULTS[name] in server.log.read_text()


def test_a_request_or_a_record_imports_nothing(server, host):
    seats = [{"who": "person"}, {"who": "stranger:Last"}]
    assert refused(host.http.post("/api/tables", json={"game": "babylon", "seats": seats})) == (400, "bad_input")
    table = host.create("babylon", "person", "person")
    assert refused(host.post(table, "give", seat=1, who="stranger:Last")) == (400, "bad_input")
    host.post(table, "resign", seat=0)
    record = host.get(table, "/record").json() | {"table": {"seats": seats}}
    assert warning_after_a_move(host, host.upload(record).json()["id"]) == "table.own_bot.absent"
    assert not (server.data.parent / "imported").exists()


@pytest.mark.parametrize(
    ("name", "cause"),
    [("Last", "module:object"), ("nowhere:Bot", "No module named 'nowhere'"), ("json:JSONDecoder", "choose(view)")],
)
def test_a_bot_that_does_not_load_stops_the_start(tmp_path, name, cause):
    assert cause in complaint("serve", "--no-browser", "--port", 0, "--data", tmp_path, "--bot", name)
