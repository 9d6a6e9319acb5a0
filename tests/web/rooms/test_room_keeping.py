"""A room through a crash, damage and old age, and as an earlier version stored it."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from ludotheque.bench.server_process import UNLIMITED_RATES, ServerProcess
from tests.support.rooms import Device
from tests.support.visitor import receive, refused

STORED = Path(__file__).parents[2] / "fixtures" / "databases" / "version-4.sqlite3"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with ServerProcess(tmp_path_factory.mktemp("server") / "data", *UNLIMITED_RATES) as running:
        yield running
    assert "Traceback" not in running.log.read_text()


def sql(server, query, *values):
    with closing(sqlite3.connect(server.data / "ludotheque.sqlite3")) as database, database:
        return database.execute(query, values).fetchall()


def crash(server, *edits):
    server.stop(kill=True)
    for edit in edits:
        sql(server, *edit)
    server.start()


def lasting(status):
    """Without who is connected."""
    lists = {name: [it | {"connected": None} for it in status[name]] for name in ("people", "devices")}
    return status | lists | {"queue": None}


def test_an_evening_goes_on_after_a_kill_even_between_two_writes(server, host):
    fox, dog = host.guest("fox"), host.guest("dog")
    first = host.start("babylon", 2, [0, 1], options={"tiles": [2, 2]}, level="random")
    ((unended,),) = sql(server, "SELECT room FROM rooms WHERE id = ?", host.room)
    host.post(first, "resign", seat=0).raise_for_status()
    for device in (host, fox):
        device.delete(first)
    # As if the room had not yet heard of the end.
    crash(server, ("UPDATE rooms SET room = ? WHERE id = ?", unended, host.room))
    with dog.listen_to_room() as socket, fox.listen_to_room() as other:
        assert receive(socket)["people"][1]["trophies"] == ["babylon"]
        receive(other)
        second = host.ask("rematch").raise_for_status().json()["id"]
    dog.play(second, 0, "1-2").raise_for_status()
    host.ask("lock", locked=True)
    before = fox.status()
    crash(server)
    assert before["table"] == second and before["locked"]
    assert lasting(fox.status()) == lasting(before)
    assert (fox.frame(second)["ply"], host.standing(second)["options"]["tiles"]) == (1, [2, 2])

    # As if the room had put the fox out, and the table had not yet been told.
    stored = json.loads(sql(server, "SELECT room FROM rooms WHERE id = ?", host.room)[0][0])
    stored["removed"] = [stored["devices"].pop(1)["visitor"]]
    stored["people"][1] |= {"device": None, "left": True}
    crash(
        server,
        ("UPDATE rooms SET room = ? WHERE id = ?", json.dumps(stored), host.room),
        ("DELETE FROM room_members WHERE visitor = ?", *stored["removed"]),
    )
    assert host.status()["removed"] and refused(fox.get(second)) == (404, "not_found")
    assert host.standing(second)["seats"][1]["level"] == "random"


def test_damage_stops_neither_other_rooms_nor_the_evening(server, host):
    other = Device(server.url).open_room()
    table = host.start("babylon", 2, [0])
    crash(
        server,
        ("UPDATE rooms SET room = '[' WHERE id = ?", other.room),
        ("UPDATE openings SET record = '' WHERE table_id = ?", table),
    )
    assert refused(other.http.get(f"/api/rooms/{other.room}")) == refused(host.get(table)) == (500, "damaged")
    assert other.http.get("/api/rooms").json() == {"rooms": []}
    other.remove().raise_for_status()
    host.ask("abandon", table=table).raise_for_status()
    table = host.start("babylon", 2, [0])
    sql(server, "DELETE FROM tables WHERE id = ?", table)
    assert host.status()["tables"][0]["abandoned"]
    host.start("babylon", 2, [0])


def test_a_game_is_stored_with_its_room_or_not_at_all(server, host):
    sql(server, "CREATE TRIGGER refuse BEFORE INSERT ON room_tables BEGIN SELECT RAISE(ABORT, 'no'); END")
    before, answer = host.status(), host.ask("tables", game="babylon", players=2, people=[0])
    sql(server, "DROP TRIGGER refuse")
    assert refused(answer) == (507, "not_stored")
    assert host.status() == before and host.http.get("/api/tables").json()["tables"] == []


def test_the_short_code_of_a_forgotten_room_works_once_someone_is_in_it_again(server, host):
    code, guest = host.status()["code"], Device(server.url)
    sql(server, "UPDATE rooms SET updated = updated - 13 * 3600 WHERE id = ?", host.room)
    assert refused(guest.join(code)) == (404, "not_found")
    with host.listen_to_room() as socket:
        receive(socket)
        guest.join(code).raise_for_status()


def test_a_stored_evening_opens_whole_and_goes_on(tmp_path):
    known = json.loads(STORED.with_suffix(".json").read_text(encoding="utf-8"))
    (tmp_path / "data").mkdir()
    shutil.copy(STORED, tmp_path / "data" / "ludotheque.sqlite3")
    with ServerProcess(tmp_path / "data", *UNLIMITED_RATES) as server:
        host = Device(server.url)
        host.token, host.room = known["token"], known["room"]["id"]
        host.http.headers["authorization"] = f"Bearer {host.token}"
        status = host.status()
        status["people"] = [[it["name"], it["left"], it["trophies"]] for it in status["people"]]
        assert {name: status[name] for name in known["room"]} == known["room"]
        host.ask("abandon", table=status["table"]).raise_for_status()
        with host.listen_to_room() as socket:
            receive(socket)
            again = host.standing(host.ask("rematch").json()["id"])
        assert (again["seats"][1]["level"], again["manners"]["hints"], again["open_hands"]) == ("random", False, True)
