"""Crashes, signals, a dead worker, damage, backups and the operator's commands, with a real server."""

import asyncio
import json
import os
import shutil
import signal
import socket
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import psutil
import pytest

from ludotheque.bench.crash_test import crash
from ludotheque.bench.server_process import UNLIMITED_RATES, ServerProcess
from tests.support.commands import SEEDED, complaint, run
from tests.support.visitor import Visitor, reaches, receive, refused

FIXTURES = Path(__file__).parents[1] / "fixtures"
posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and limits")


@pytest.fixture
def server(tmp_path):
    with ServerProcess(tmp_path / "data", *UNLIMITED_RATES, command=SEEDED) as running:
        yield running


def edit(data, script):
    with closing(sqlite3.connect(data / "ludotheque.sqlite3")) as database:
        database.executescript(script)


def with_a_bot(host):
    table = host.create("jungle", "easy", "person")
    with host.listen(table) as live:
        receive(live, reaches(1))
    return table


def workers(server):
    return [
        child for child in psutil.Process(server.process.pid).children() if "runtime.process" in str(child.cmdline())
    ]


def all_end(processes):
    for _ in range(300):
        if not any(process.is_running() and process.status() != psutil.STATUS_ZOMBIE for process in processes):
            return True
        time.sleep(0.1)
    return False


def test_no_acknowledged_move_is_lost_when_the_server_is_killed(server):
    counts = asyncio.run(crash(server, 4))
    assert counts.acknowledged >= 4 and (counts.lost, counts.doubled) == (0, 0)


def test_the_crash_test_notices_a_lost_move(server, monkeypatch):
    def forgetful_start():
        edit(server.data, "DELETE FROM moves; UPDATE tables SET summary = json_set(summary, '$.plies', 0)")
        return ServerProcess.start(server)

    monkeypatch.setattr(server, "start", forgetful_start)
    monkeypatch.setattr(
        "ludotheque.bench.crash_test.CrashClient.unanswered", property(lambda _: None, lambda *_: None), raising=False
    )
    assert asyncio.run(crash(server, 1)).lost > 0


@posix
@pytest.mark.parametrize("name", ["SIGTERM", "SIGINT", "SIGKILL"])
def test_the_workers_end_with_the_server(server, host, name):
    table = with_a_bot(host)
    children = psutil.Process(server.process.pid).children(recursive=True)
    assert workers(server)
    with host.listen(table):
        # Ctrl-C reaches every process of the terminal's group.
        for process in [server.process, *(workers(server) if name == "SIGINT" else ())]:
            process.send_signal(getattr(signal, name))
        status = server.process.wait(30)
    assert all_end(children)
    if name != "SIGKILL":
        assert status == 0 and server.log.read_text() == ""
        assert not (server.data / "ludotheque.sqlite3-wal").exists()


def test_a_worker_killed_while_it_thinks_is_replaced(server, host):
    table = with_a_bot(host)
    host.post(table, "hint", seat=1).raise_for_status()
    victims = workers(server)
    for worker in victims:
        worker.suspend()
    with host.listen(table) as live:
        host.play(table, 1, "a7a6").raise_for_status()
        host.frame(table)
        for worker in victims:
            worker.kill()
        receive(live, reaches(3))
    assert "replaced" in server.log.read_text() and not set(victims) & set(workers(server))


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE moves SET move = 'a1g9' WHERE table_id = '{}'",
        "DELETE FROM moves WHERE table_id = '{}'",
        "UPDATE openings SET record = 'rubbish' WHERE table_id = '{}'",
        "UPDATE tables SET sheet = '[' WHERE id = '{}'",
        "INSERT INTO notices VALUES ('{}', '[7]')",
    ],
)
def test_one_damaged_game_leaves_the_others_whole(server, host, damage):
    damaged, sound = (host.create("jungle", "person", "person") for _ in range(2))
    guest = host.invite(damaged, Visitor(server.url))
    for table in (damaged, sound):
        host.play(table, 0, "a3a4")
    server.stop()
    edit(server.data, damage.format(damaged))
    server.start()
    assert {table["id"] for table in host.http.get("/api/tables").json()["tables"]} == {damaged, sound}
    assert refused(host.get(damaged)) == (500, "damaged")
    host.play(sound, 1, "a7a6").raise_for_status()
    host.delete(damaged)
    assert (refused(host.get(damaged)), refused(guest.get(damaged))) == ((404, "not_found"), (500, "damaged"))
    guest.delete(damaged)
    assert damaged not in run("tables", "list", "--data", server.data)


@pytest.mark.skipif(not hasattr(psutil.Process, "rlimit"), reason="needs to limit the file sizes of a running process")
def test_a_disk_that_takes_no_more_refuses_the_move_until_it_does(server, host):
    table, process = host.create("jungle", "person", "person"), psutil.Process(server.process.pid)
    process.rlimit(psutil.RLIMIT_FSIZE, (1000, psutil.RLIM_INFINITY))
    assert refused(host.play(table, 0, "a3a4")) == (507, "not_stored")
    assert host.frame(table)["ply"] == 0
    process.rlimit(psutil.RLIMIT_FSIZE, (psutil.RLIM_INFINITY, psutil.RLIM_INFINITY))
    host.play(table, 0, "g3g4").raise_for_status()
    server.stop(kill=True)
    server.start()
    assert host.frame(table)["events"][0]["data"]["target"] == "g4"


def test_a_second_server_a_busy_port_and_a_bad_folder_are_refused(server, tmp_path):
    serve = ("serve", "--no-browser", "--port")
    assert "already running" in complaint(*serve, 0, "--data", server.data)
    with socket.create_server(("127.0.0.1", 0)) as busy:
        assert "already in use" in complaint(*serve, busy.getsockname()[1], "--data", tmp_path / "other")
    (tmp_path / "file").write_text("mine")
    assert "cannot be written" in complaint(*serve, 0, "--data", tmp_path / "file" / "data")
    assert "no option “speed”" in complaint(*serve, 0, "--limit", "speed=1")
    assert "--public-url" in complaint(*serve, 0, "--public-url", "games.example.org/club")


def test_a_newer_or_foreign_database_is_refused_untouched(server):
    server.stop()
    file = server.data / "ludotheque.sqlite3"
    for spoil, cause in (
        (lambda: edit(server.data, "PRAGMA user_version = 99"), "newer Ludothèque"),
        (lambda: edit(server.data, "PRAGMA application_id = 1"), "not a Ludothèque database"),
        (lambda: file.write_bytes(b"a shopping list" * 100), "cannot be read"),
    ):
        spoil()
        before = file.read_bytes()
        assert cause in complaint("serve", "--no-browser", "--port", 0, "--data", server.data)
        assert file.read_bytes() == before


def test_a_running_server_is_backed_up_and_later_restored(server, host, tmp_path):
    table, copy, data = host.create("jungle", "person", "person"), tmp_path / "copy.db", ("--data", server.data)
    host.play(table, 0, "a3a4")
    run("backup", copy, *data)
    host.play(table, 1, "a7a6")
    assert "already exists" in complaint("backup", copy, *data)
    assert "already running" in complaint("restore", copy, *data)
    server.stop(kill=True)
    (tmp_path / "cut.db").write_bytes(copy.read_bytes()[:5000])
    assert "cannot be read" in complaint("restore", tmp_path / "cut.db", *data)
    run("restore", copy, *data)
    server.start()
    assert host.frame(table)["ply"] == 1
    server.stop()
    run("restore", next(server.data.glob("before-restore-*.sqlite3")), *data)
    server.start()
    assert host.frame(table)["ply"] == 2


def test_the_operator_lists_and_deletes_tables_of_a_running_server(server, host):
    kept, doomed, data = host.create("babylon", "person", "guest"), with_a_bot(host), ("--data", server.data)
    assert [line.split()[0] for line in run("tables", "list", *data).splitlines()] == [doomed, kept]
    assert "no table “nope”" in complaint("tables", "delete", kept, "nope", *data)
    with host.listen(doomed) as live:
        run("tables", "delete", doomed, *data)
        receive(live, lambda message: message["type"] == "gone")
    listing = run("tables", "list", "--json", *data)
    assert [table["id"] for table in json.loads(listing)["tables"]] == [kept] and host.token not in listing


@pytest.mark.parametrize("stored", sorted(FIXTURES.glob("databases/*.sqlite3")), ids=lambda path: path.stem)
def test_a_stored_database_of_each_version_opens_whole(tmp_path, stored):
    known = json.loads(stored.with_suffix(".json").read_text(encoding="utf-8"))
    (tmp_path / "data").mkdir()
    shutil.copy(stored, tmp_path / "data" / "ludotheque.sqlite3")
    with ServerProcess(tmp_path / "data", *UNLIMITED_RATES, command=SEEDED) as server:
        owner = Visitor(server.url)
        owner.http.headers["authorization"] = f"Bearer {known['token']}"
        assert len(owner.http.get("/api/tables").json()["tables"]) == len(known["tables"]) > 0
        for table, expected in known["tables"].items():
            snapshot = owner.get(table).raise_for_status().json()
            table_status, frame = snapshot["table"], snapshot["frame"]
            found = {
                "game": snapshot["game"],
                "ply": frame["ply"],
                "names": [seat["name"] for seat in table_status["seats"]],
            }
            if any(faces := [seat["face"] for seat in table_status["seats"]]):
                found |= {"faces": faces, "tally": table_status["tally"]}
            if notices := owner.notices(table):
                found |= {"notices": notices, "can_return": table_status["can_return"]}
            assert found | {"reason": table_status["ending"] and table_status["ending"]["reason"]} == expected
        assert owner.players() == known.get("players", [])
        for player, games in known.get("results", {}).items():
            progress = owner.progress(player)
            assert {game: [progress[game][it] for it in ("won", "drawn", "lost")] for game in games} == games
        player = owner.new_player("cat")
        owner.post(owner.create("babylon", {"who": "person", "player": player}, "easy"), "resign", seat=0)
        assert owner.progress(player)["babylon"]["lost"] == 1


def test_the_operator_lists_an_older_database_without_starting_a_server(tmp_path):
    shutil.copy(FIXTURES / "databases" / "version-1.sqlite3", tmp_path / "ludotheque.sqlite3")
    assert len(run("tables", "list", "--data", tmp_path).splitlines()) == 10
    assert (tmp_path / "before-version-2.sqlite3").exists()
