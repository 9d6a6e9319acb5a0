"""After a game gains an option, what was stored without it opens, and takes the option's older value."""

import json
import shutil

import pytest

import ludotheque
from tests.support.commands import complaint, run
from tests.support.guides import python
from tests.support.release import STORED, add_option, finding, install_ninth_game, losses, returning, serving, stored
from tests.support.visitor import Visitor

KEPT, ANSWERS = stored("tables.json"), stored("answers.json.gz")["routes"]["host"]
RECORDS = {record["game"]: record for path, record in ANSWERS.items() if path.endswith("/record")}
ADDING = """
import ludotheque
from ludotheque.kit import Component, Flag, Number

for game in ludotheque.game_ids():
    type(ludotheque.load(game).rules).options += (
        Flag("plain", True),
        Number("changed", 9, 1, 9, older=lambda settings: settings["players"]),
        Component("dice", (1, 2), tuple, list, None),
    )
"""
REPLAYING = (
    "import json, sys, ludotheque; print(json.dumps([ludotheque.replay(it).record() for it in json.load(sys.stdin)]))"
)


@pytest.fixture
def later(tmp_path):
    """The environment of a later release, in which every game has three more options."""
    (tmp_path / "sitecustomize.py").write_text(ADDING)
    return finding(tmp_path)


def with_added(options):
    return {**options, "plain": True, "changed": options["players"]}


def test_an_older_record_replays(later):
    replayed = json.loads(python("-c", REPLAYING, input=json.dumps(list(RECORDS.values())), env=later))
    assert len(replayed) == 8
    for old, new in zip(RECORDS.values(), replayed, strict=True):
        assert (new["options"], new["moves"]) == (with_added(old["options"]), old["moves"])
        assert new["components"] == {**old["components"], "dice": [1, 2]}


@pytest.mark.parametrize("record", RECORDS.values(), ids=RECORDS)
def test_a_record_that_lacks_one_of_the_releases_options_is_refused(record):
    for group in ("options", "components"):
        for name in record[group]:
            with pytest.raises(ludotheque.Error, match=f"lacks “{name}”"):
                ludotheque.replay(record | {group: {key: it for key, it in record[group].items() if key != name}})


def test_older_tables_are_listed_opened_played_on_and_played_again(later, tmp_path):
    with serving(shutil.copytree(STORED / "data", tmp_path / "data"), env=later) as url:
        host = returning(url, KEPT["visitors"]["host"])
        assert losses(ANSWERS, {path: host.http.get(path).json() for path in ANSWERS}) == []
        expected = {table["id"]: with_added(table["options"]) for table in ANSWERS["/api/tables"]["tables"]}
        assert {table["id"]: table["options"] for table in host.http.get("/api/tables").json()["tables"]} == expected
        assert {table: host.standing(table)["options"] for table in expected} == expected

        table = KEPT["tables"]["jungle against a bot, with a hint"]
        host.post(table, "takeback", seat=0).raise_for_status()
        host.play(table, 0, host.frame(table)["views"]["0"]["moves"][0]).raise_for_status()
        host.post(table, "resign", seat=0).raise_for_status()
        rematch, uploaded = host.post(table, "rematch").json()["id"], host.upload(RECORDS["jungle"]).json()["id"]
        fresh = host.create("jungle", "person", "person")
        assert [host.standing(it)["options"]["changed"] for it in (table, rematch, uploaded, fresh)] == [2, 2, 2, 9]


def test_an_older_journal_resumes_with_the_older_value_alone(later, tmp_path):
    match = stored("arena/battle/report.json")
    shutil.copy(STORED / "arena" / "battle" / "journal.jsonl", tmp_path)
    command = *match["command"], "--out", tmp_path, "--json"
    assert "its setting changed is “2”, not “9”" in complaint(*command, env=later)
    assert "its setting plain is" in complaint(*command, "--set", "changed=2", "--set", "plain=false", env=later)
    assert losses(match["report"], json.loads(run(*command, "--set", "changed=2", env=later))) == []


def test_a_move_that_a_new_default_forbids_still_replays(tmp_path):
    package = install_ninth_game(tmp_path)
    add_option(package)
    old = stored("ninth-game/guide.json.gz")["record"]
    with serving(tmp_path / "data", env=finding(tmp_path)) as url:
        visitor = Visitor(url)
        assert visitor.frame(visitor.upload(old).raise_for_status().json()["id"])["outcome"]["winners"] == [1]
        assert visitor.frame(visitor.create("sticks", "person", "person"))["views"]["0"]["moves"] == ["1", "2"]


def test_the_tables_of_a_game_that_is_no_longer_installed_are_still_listed(tmp_path):
    install_ninth_game(tmp_path)
    with serving(tmp_path / "data", env=finding(tmp_path)) as url:
        Visitor(url).create("sticks", "person", "person")
    (listed,) = json.loads(run("tables", "list", "--json", "--data", tmp_path / "data"))["tables"]
    assert listed["options"] == {"players": 2, "sticks": 15}
