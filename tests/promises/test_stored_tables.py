"""The data folder that release 0.1 left when it was killed, and its backup, open whole and play on."""

import base64
import json
import shutil

import pytest

import ludotheque
from tests.support.arena import until
from tests.support.commands import run
from tests.support.release import STORED, losses, returning, serving, stored
from tests.support.visitor import Visitor

KEPT, ANSWERS = stored("tables.json"), stored("answers.json.gz")
TABLES = KEPT["tables"]
FINISHED = [name for name, table in TABLES.items() if f"/api/tables/{table}/record" in ANSWERS["routes"]["host"]]


def visitors(url):
    return {name: returning(url, token) for name, token in KEPT["visitors"].items()}


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    """Each test that changes a table has that table to itself."""
    with serving(shutil.copytree(STORED / "data", tmp_path_factory.mktemp("release") / "data")) as address:
        yield address


@pytest.mark.parametrize("source", ["data folder", "backup"])
def test_every_visitor_is_told_what_the_release_told_them(source, tmp_path):
    data = tmp_path / "data"
    if source == "backup":
        run("restore", shutil.copy(STORED / "backup.sqlite3", tmp_path), "--data", data)
    else:
        shutil.copytree(STORED / "data", data)
    with serving(data) as url:
        people = visitors(url)
        for name, answers in ANSWERS["routes"].items():
            assert losses(answers, {path: people[name].http.get(path).json() for path in answers}, name) == []
        picture = ANSWERS["picture"]
        assert people["guest"].http.get(picture["path"]).content == base64.b64decode(picture["base64"])
        assert Visitor(url).get(TABLES["rummy unfinished"]).status_code == 404
        assert losses(ANSWERS["tables list"], json.loads(run("tables", "list", "--json", "--data", data))) == []


@pytest.mark.parametrize("name", [name for name in TABLES if "unfinished" in name or name.startswith("battle with")])
def test_an_unfinished_table_plays_on(url, name):
    table, people = TABLES[name], visitors(url)
    frame = people["host"].frame(table)
    seat = frame["to_move"][0]
    player = people["host" if str(seat) in frame["views"] else "guest"]
    player.play(table, seat, player.frame(table)["views"][str(seat)]["moves"][0]).raise_for_status()
    assert player.frame(table)["ply"] > frame["ply"]


def test_a_bot_plays_on(url):
    table, host = TABLES["jungle against a bot, with a hint"], visitors(url)["host"]
    frame = host.frame(table)
    host.play(table, 0, frame["views"]["0"]["moves"][0]).raise_for_status()
    until(lambda: host.frame(table)["ply"] == frame["ply"] + 2)
    assert host.standing(table)["hints"] == 1


def test_the_last_move_sent_again_is_not_played_twice(url):
    table, host = TABLES["jungle unfinished"], visitors(url)["host"]
    before = host.frame(table)
    host.post(table, "moves", **KEPT["last_move"]).raise_for_status()
    assert host.frame(table) == before


def test_a_takeback_that_was_asked_is_granted(url):
    table, guest = TABLES["jungle with a takeback asked"], visitors(url)["guest"]
    guest.post(table, "consent", seat=1, agree=True).raise_for_status()
    assert (guest.frame(table)["ply"], guest.standing(table)["takeback"]) == (2, None)


def test_an_invitation_and_a_handover_still_let_people_in(url):
    table, phone, friend = TABLES["babylon with an open seat and a handover"], Visitor(url), Visitor(url)
    phone.post(table, "join", code=KEPT["codes"]["handover"]).raise_for_status()
    friend.post(table, "join", code=KEPT["codes"]["invitation"]).raise_for_status()
    friend.post(table, "claim", seat=1, name="Ada").raise_for_status()
    assert [list(visitor.frame(table)["views"]) for visitor in (phone, friend)] == [["0"], ["1"]]


@pytest.mark.parametrize("name", FINISHED)
def test_a_finished_table_has_a_rematch_and_its_record_opens(url, name):
    host, answers, path = visitors(url)["host"], ANSWERS["routes"]["host"], f"/api/tables/{TABLES[name]}"
    record, before = answers[f"{path}/record"], answers[path]["table"]
    assert (ludotheque.replay(record).outcome is None) == ("resigned" in name)
    assert losses(before["ending"], host.standing(host.upload(record).json()["id"])["ending"]) == []
    rematch = host.post(TABLES[name], "rematch").raise_for_status().json()["id"]
    assert losses(before["options"], host.standing(rematch)["options"]) == []


def test_the_browsers_cookie_still_names_its_visitor(url):
    browser = Visitor(url)
    del browser.http.headers["authorization"]
    browser.http.cookies["ludotheque"] = KEPT["visitors"]["watcher"]
    assert browser.frame(TABLES["rummy with open hands and a watcher"])["views"] == {}
