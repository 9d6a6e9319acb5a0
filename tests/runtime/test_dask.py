"""Matches and self-play on a real Dask scheduler and its workers, on loopback."""

import json
import socket
import sys
from pathlib import Path

import pytest

import ludotheque
from ludotheque.runtime import dask_cluster as client
from tests.support.arena import Cluster, family, journalled, records, start, survivors, until
from tests.support.engines import command, command_json

BOT = """
import os, pathlib, random, time

HERE = pathlib.Path({folder!r})

class Bot:
    def choose(self, view):
        from kit.taste import FAVOURITE
        if view.seat and (HERE / "gate").exists() and len(list(HERE.glob("spread/records/*"))) > 3:
            (HERE / f"waiting-{{os.getpid()}}").touch()
            while (HERE / "gate").exists():
                time.sleep(0.05)
        luck = random.random()
        if luck < 0.02:
            os._exit(9)
        if luck < 0.06:
            raise ValueError("unlucky")
        return view.moves()[FAVOURITE] if luck < 0.5 else random.choice(view.moves())

class Sleeper:
    def choose(self, view):
        print("good night")
        time.sleep(600)
"""


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    cluster = Cluster(tmp_path_factory.mktemp("cluster"))
    try:
        cluster.first = cluster.add_worker()
        yield cluster
    finally:
        cluster.close()


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("mine.py").write_text(BOT.format(folder=str(tmp_path)))
    Path("kit").mkdir()
    Path("kit/taste.py").write_text("FAVOURITE = int(open('favourite.txt').read())")
    Path("favourite.txt").write_text("-1")


def test_a_worker_dies_during_a_match_and_the_results_are_those_of_a_local_run(cluster):
    doomed = cluster.add_worker()
    match = "arena", "babylon", "mine:Bot", "easy", "medium", "--games", 24, "--work", 1, "--send", "favourite.txt"
    match += "--timeout", 300
    Path("gate").touch()
    with start(*match, "--scheduler", cluster.address, "--out", "spread", "--json", cwd=".") as process:
        try:
            until(lambda: any(Path(f"waiting-{pid}").exists() for pid in family(doomed)))
            orphans = family(doomed)
            doomed.kill()
            assert 0 < len(journalled(Path("spread"))) < 24 and not survivors(orphans)
            Path("gate").unlink()
            printed, complaints = process.communicate(timeout=200)
        finally:
            process.kill()
    assert process.returncode == 0 and {line.split()[0] for line in complaints.splitlines()} == {"Games"}
    found = json.loads(printed)
    assert found == command_json(*match, "--workers", 1, "--out", "local")
    assert journalled(Path("spread")) == journalled(Path("local")) and records(Path("spread")) == records(Path("local"))
    assert {forfeit["fault"] for forfeit in found["forfeited"]} == {"raised", "ended"} and found["forfeits"] < 8
    assert not survivors(family(cluster.first))


def test_a_bot_that_hangs_forfeits_there_too(cluster):
    match = "arena", "babylon", "mine:Sleeper", "easy", "--games", 1, "--timeout", 0.2
    found = command_json(*match, "--scheduler", cluster.address)
    assert [forfeit["fault"] for forfeit in found["forfeited"]] == ["hung"]
    assert not survivors(family(cluster.first))
    with pytest.raises(ludotheque.Error, match="No module named 'nowhere'"):
        command("arena", "babylon", "nowhere:Bot", "easy", "--scheduler", cluster.address)


def test_self_play_trains_the_same_network_there(cluster):
    sizes = "--rounds", 2, "--positions", 500, "--nodes", 30
    command("train", "jungle", "spread.bin", *sizes, "--scheduler", cluster.address)
    command("train", "jungle", "local.bin", *sizes, "--workers", 1)
    assert Path("spread.bin").read_bytes() == Path("local.bin").read_bytes() != b""


def test_a_worker_with_another_version_is_refused(cluster, monkeypatch):
    monkeypatch.setattr(client, "build", lambda: "another")
    with pytest.raises(ludotheque.Error, match=r"worker tcp://127.0.0.1:\d+ has another version"):
        command("arena", "babylon", "easy", "easy", "--scheduler", cluster.address)


def test_a_worker_without_the_package_is_named(cluster):
    bare = cluster.add_worker("sys.modules['ludotheque'] = None")
    with pytest.raises(ludotheque.Error, match=r"missing on tcp://127.0.0.1:\d+"):
        command("arena", "babylon", "easy", "easy", "--scheduler", cluster.address)
    bare.kill()


def test_an_unreachable_scheduler_gets_a_short_message(monkeypatch):
    monkeypatch.setattr(client, "SECONDS_TO_CONNECT", 0.2)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        for address in (f"127.0.0.1:{deaf.getsockname()[1]}", "127.0.0.1:port", "mail://127.0.0.1:1"):
            with pytest.raises(ludotheque.Error, match="No Dask scheduler answers"):
                command("arena", "babylon", "easy", "easy", "--scheduler", address)


def test_a_missing_extra_says_how_to_install_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    monkeypatch.delitem(sys.modules, client.__name__)
    with pytest.raises(ludotheque.Error, match=r'pip install "\.\[dask\]"'):
        command("train", "jungle", "a.bin", "--scheduler", "")
