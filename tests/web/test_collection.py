"""Players and games go to one file and back."""

import json
from pathlib import Path

import pytest

from ludotheque.bench.server_process import UNLIMITED_RATES, ServerProcess
from tests.support.decks import cards
from tests.support.visitor import Visitor, refused

STORED = Path(__file__).parents[1] / "fixtures" / "collection-1.json"


def tables(visitor):
    return visitor.http.get("/api/tables").json()["tables"]


def saved(visitor):
    return visitor.http.get("/api/collection").raise_for_status().json()


def load(visitor, file):
    """The counts that are not zero."""
    answer = visitor.http.post("/api/collection", json=file).raise_for_status().json()
    return {name: answer[name] for name in ("players", "games", "known", "refused") if answer[name]}


def play_on(visitor, table, plies=1):
    for _ in range(plies):
        frame = visitor.frame(table)
        seat = frame["to_move"][0]
        visitor.play(table, seat, frame["views"][str(seat)]["moves"][0]).raise_for_status()


def as_player(player):
    return {"who": "person", "player": player}


def fill(visitor):
    """Two players, a game that one won from the other, a rated loss, and an unfinished game with an own deck."""
    zoe, ann = visitor.new_player("fox", "Zoé"), visitor.new_player("cat", "Ann")
    visitor.http.post(f"/api/players/{zoe}", json={"settings": {"lesson.ark": "done"}})
    visitor.post(visitor.create("babylon", as_player(zoe), as_player(ann)), "resign", seat=1)
    visitor.post(visitor.create("babylon", as_player(zoe), "easy"), "resign", seat=0)
    playing = visitor.create("savanna", as_player(ann), "person", options={"deck": cards(12)})
    play_on(visitor, playing, 2)
    return playing


def test_all_comes_over_and_back_and_nothing_comes_twice(host, guest):
    playing = fill(host)
    file = saved(host)
    assert load(guest, file) == {"players": 2, "games": 3}
    assert saved(guest) == file
    assert [guest.progress(it["id"]) for it in guest.players()] == [host.progress(it["id"]) for it in host.players()]
    copy = tables(guest)[0]["id"]
    assert guest.frame(copy)["views"]["1"]["scene"] == host.frame(playing)["views"]["1"]["scene"]
    assert guest.standing(copy)["seats"][0]["player"] == guest.players()[1]["id"]
    assert load(guest, file) == load(host, saved(guest)) == {"known": 3}
    assert saved(guest) == file and len(tables(host)) == 3


def test_a_game_played_on_elsewhere_is_brought_up_to_date_with_its_result(host, guest):
    zoe, ann = host.new_player("fox"), host.new_player("cat")
    host.post(host.create("babylon", as_player(zoe), as_player(ann)), "resign", seat=1)
    play_on(host, original := host.create("babylon", as_player(zoe), as_player(ann)))
    older = saved(host)
    load(guest, older)
    play_on(guest, copy := tables(guest)[0]["id"])
    guest.post(copy, "resign", seat=1)
    assert guest.standing(copy)["tally"] == [2, 0]
    assert load(host, saved(guest)) == {"games": 1, "known": 1}
    assert [(it["plies"], it["finished"]) for it in tables(host)] == [(2, True), (0, True)]
    assert refused(host.get(original)) == (404, "not_found")
    assert load(host, older) == load(host, saved(guest)) == {"known": 2}
    assert host.progress(zoe)["babylon"]["won"] == 2


def test_a_game_that_went_two_ways_is_kept_both_ways(host, guest):
    table = host.create("babylon", "person", "person")
    load(guest, saved(host))
    first, second, *_ = host.frame(table)["views"]["0"]["moves"]
    host.play(table, 0, first)
    guest.play(tables(guest)[0]["id"], 0, second)
    assert load(host, saved(guest)) == {"games": 1}
    assert load(guest, saved(host)) == {"games": 1, "known": 1}
    assert len(tables(host)) == len(tables(guest)) == 2


def test_the_log_comes_over_with_its_takebacks_and_who_sat_where(host, guest):
    table = host.create("babylon", {"who": "person", "name": "Zoé"}, "person")
    play_on(host, table, 3)
    host.post(table, "takeback", seat=0).raise_for_status()
    host.post(table, "give", seat=0, who="easy").raise_for_status()
    host.post(table, "resign", seat=1)
    file = saved(host)
    file["games"][0]["notices"].append({**file["games"][0]["notices"][0], "kind": "of_a_later_release"})
    load(guest, file)
    original, copy = host.get(table).json(), guest.get(tables(guest)[0]["id"]).json()
    assert len(copy["notices"]) == 3 and "Zoé" in json.dumps(copy["log"], ensure_ascii=False)
    assert (copy["notices"], copy["log"]) == (original["notices"], original["log"])
    file["games"][0]["notices"][0]["player"]["seat"] = 2
    assert load(guest, file) == {"refused": 1}


def test_a_known_player_keeps_its_settings_and_gains_the_others(host, guest):
    zoe = host.new_player("fox")
    load(guest, saved(host))
    host.http.post(f"/api/players/{zoe}", json={"settings": {"theme": "dark"}})
    guest.http.post(f"/api/players/{guest.players()[0]['id']}", json={"settings": {"theme": "light", "voice": True}})
    load(host, saved(guest))
    assert host.players()[0]["settings"] == {"theme": "dark", "voice": True}


def test_a_game_being_played_with_others_stays_out_until_it_ends(host, guest):
    table, ann = host.create("savanna", "person", "guest"), guest.new_player("cat")
    assert (saved(host)["games"], saved(host)["left_out"]) == ([], 1)
    host.invite(table, guest)
    guest.post(table, "claim", seat=1, player=ann).raise_for_status()
    assert saved(host)["games"] == saved(guest)["games"] == []
    code = host.get(table, "/invitation").json()["code"]
    host.post(table, "resign", seat=0)
    file = saved(host)
    assert (len(file["games"]), file["left_out"]) == (1, 0)
    assert ann not in json.dumps(file) and code not in json.dumps(file)


def test_a_later_guest_is_told_that_a_file_holds_the_secrets(server, host, guest):
    other = Visitor(server.url)
    host.create("savanna", "person", "person")
    load(other, saved(host))
    for owner in (host, other):
        table = tables(owner)[0]["id"]
        owner.post(table, "give", seat=1, who="guest").raise_for_status()
        assert "loaded" in owner.invite(table, guest, 1).notices(table)


def test_the_stored_file_opens_whole(host):
    assert load(host, json.loads(STORED.read_bytes())) == {"players": 2, "games": 3}
    zoe, ann = host.players()
    assert (zoe["name"], zoe["settings"], ann["face"]) == ("Zoé", {"lesson.ark": "done"}, "cat")
    assert [host.progress(zoe["id"])["babylon"][verdict] for verdict in ("won", "lost")] == [1, 1]
    playing, lost, won = tables(host)
    assert (playing["plies"], playing["custom"], lost["seats"][1]["level"]) == (2, True, "easy")
    assert host.standing(won["id"])["tally"] == [1, 0]
    play_on(host, playing["id"])


@pytest.mark.parametrize("name", ["李明", "محمد", "Nguyễn Đức", "Léa 🐱"])
def test_a_name_in_any_script_comes_over_unchanged(host, name):
    host.http.post("/api/collection", content=STORED.read_text(encoding="utf-8").replace("Ann", name).encode())
    assert host.players()[1]["name"] == name


def test_a_game_that_does_not_replay_is_named_and_the_others_come_in(host):
    file = json.loads(STORED.read_bytes())
    file["games"][1]["record"]["moves"] = [[0, "nonsense"]]
    answer = host.http.post("/api/collection", json=file).json()
    assert (answer["games"], answer["refused"], answer["reason"]["key"]) == (2, 1, "core.record.move")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"games"', '"games', "JSON"),
        ("ludotheque-collection", "ludotheque-player", "format"),
        ('"version": 1', '"version": 2', "newer"),
        ('"version": 1', '"version": "1"', "“version”"),
        ('"components": 0', '"components": 7', "games.0.components"),
        ('"players"', '"browser": {"components": {"animals.deck": []}}, "players"', "browser.components"),
        ('"fox"', '"wolf"', "wolf"),
        ('"won"', '"triumphed"', "verdict"),
    ],
)
def test_a_wrong_file_is_refused_and_changes_nothing(host, old, new, cause):
    response = host.http.post("/api/collection", content=STORED.read_text(encoding="utf-8").replace(old, new, 1))
    assert refused(response) == (400, "bad_input") and cause in response.json()["error"]["message"]
    assert host.players() == tables(host) == []


def test_a_file_stays_within_what_can_be_loaded_and_keeps_the_latest_games(tmp_path):
    limits = ("--limit", "file_bytes=3000", "--limit", "body_bytes=1000")
    with ServerProcess(tmp_path, *UNLIMITED_RATES, *limits) as server:
        host, guest = Visitor(server.url), Visitor(server.url)
        made = [host.create("babylon", "person", "person") for _ in range(9)]
        response = host.http.get("/api/collection")
        kept = [game["id"] for game in response.json()["games"]]
        assert 1000 < len(response.content) <= 3000 and response.json()["left_out"] == 9 - len(kept) > 0
        assert kept == made[::-1][: len(kept)]
        assert load(guest, response.json()) == {"games": len(kept)}
        assert refused(guest.http.post("/api/collection", content=b" " * 6000)) == (413, "too_large")
