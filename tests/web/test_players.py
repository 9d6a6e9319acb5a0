"""Players: their routes, their seats, their results and their files."""

import json
import sqlite3
from contextlib import closing

import pytest

from ludotheque.bench.server_process import UNLIMITED_RATES, ServerProcess
from tests.support.release import returning
from tests.support.visitor import Visitor, receive, refused

JSON = {"content-type": "application/json"}
ONE_MOVE = {"tiles": [1, 1]}
"""A game of Babylon that the first seat wins with its first move."""


def seat(player, **more):
    return {"who": "person", "player": player, **more}


def win(visitor, table):
    visitor.play(table, 0, visitor.frame(table)["views"]["0"]["moves"][0]).raise_for_status()
    return table


def won_game(visitor, *seats):
    return win(visitor, visitor.create("babylon", *seats, options=ONE_MOVE))


def counts(visitor, player):
    progress = visitor.progress(player)["babylon"]
    return progress["won"], progress["drawn"], progress["lost"]


def seats(visitor, table):
    return [(it["name"], it["face"], it.get("player")) for it in visitor.standing(table)["seats"]]


def change(visitor, player, **body):
    return visitor.http.post(f"/api/players/{player}", content=json.dumps(body), headers=JSON)


def code_of(visitor, player):
    return visitor.http.post(f"/api/players/{player}/code").json()["code"]


def join(visitor, code):
    return visitor.http.post("/api/players/join", json={"code": code})


def listed(visitor, player):
    return [table["id"] for table in visitor.http.get("/api/tables", params={"player": player}).json()["tables"]]


def test_players_are_made_listed_and_changed(host):
    fox, pig = host.new_player("fox", " Zoé\n"), host.new_player("pig")
    change(host, fox, settings={"voice": True, "stars": [1, 2]})
    changed = change(host, fox, face="cat", settings={"voice": None, "pace": "slow"}).json()
    assert changed == {"id": fox, "name": "Zoé", "face": "cat", "settings": {"stars": [1, 2], "pace": "slow"}}
    assert host.players() == [changed, {"id": pig, "name": "", "face": "pig", "settings": {}}]


@pytest.mark.parametrize(
    ("body", "status"),
    [
        ({"face": "dragon"}, 400),
        ({"face": ""}, 400),
        ({"name": "x" * 25}, 400),
        ({"settings": []}, 400),
        ({"settings": {"a": 2**70}}, 400),
        ({"settings": {"a": "\ud800"}}, 400),
        ({"settings": {"a": json.loads("[" * 40 + "]" * 40)}}, 400),
        ({"name": "Other", "settings": {"a": "x" * 32_000}}, 429),
    ],
)
def test_a_bad_change_changes_nothing(host, body, status):
    player = host.new_player("fox", "Zoé")
    before = host.players()
    assert refused(change(host, player, **body))[0] == status and host.players() == before


def test_another_visitors_player_is_as_good_as_missing(host, guest):
    player, table = host.new_player("fox"), guest.create("babylon", "person", "guest")

    def attempts(player):
        path = f"/api/players/{player}"
        return [
            change(guest, player, name="Mine"),
            guest.http.delete(path),
            guest.http.post(f"{path}/code"),
            guest.http.get(f"{path}/export"),
            guest.http.get(f"{path}/progress"),
            guest.http.get("/api/tables", params={"player": player}),
            guest.http.post("/api/tables", json={"game": "babylon", "seats": [seat(player), {"who": "easy"}]}),
            guest.post(table, "claim", seat=1, player=player),
        ]

    assert {refused(it) for it in attempts(player)} == {(404, "not_found")}
    assert [it.json() for it in attempts(player)] == [it.json() for it in attempts("0" * 16)]
    assert guest.players() == [] and [it["name"] for it in host.players()] == [""]


def test_a_code_works_once_and_the_last_device_erases_the_player(server, host, guest):
    player = host.new_player("fox", "Zoé")
    won_game(host, seat(player), "easy")
    replaced, code = code_of(host, player), code_of(host, player)
    assert refused(join(guest, replaced)) == (404, "not_found")
    assert join(guest, f" {code[:4].lower()}-{code[4:]} ").json() == host.players()[0] == guest.players()[0]
    assert refused(join(Visitor(server.url), code)) == (404, "not_found")
    host.http.delete(f"/api/players/{player}").raise_for_status()
    assert host.players() == [] and counts(guest, player) == (1, 0, 0)
    guest.http.delete(f"/api/players/{player}").raise_for_status()
    with closing(sqlite3.connect(server.data / "ludotheque.sqlite3")) as database:
        for name, key in {"players": "id", "results": "player_id", "player_tables": "player_id"}.items():
            assert database.execute(f"SELECT * FROM {name} WHERE {key} = ?", [player]).fetchall() == []


def test_a_players_games_follow_them_to_another_device_and_back(server, host, guest):
    player, other = host.new_player("fox"), host.new_player("pig")
    over, begun = won_game(host, seat(player), "easy"), host.create("jungle", seat(player), "easy")
    others = host.create("jungle", seat(other), "easy")
    join(guest, code_of(host, player))
    tables = guest.http.get("/api/tables", params={"player": player}).json()["tables"]
    assert [(it["id"], it["elsewhere"]) for it in tables] == [(begun, True), (over, True)]
    assert guest.get(over, "/record").json() == host.get(over, "/record").json()
    assert guest.standing(begun)["can_return"] == [0] and not host.standing(begun)["shared"]
    assert refused(guest.get(others)) == refused(Visitor(server.url).get(begun)) == (404, "not_found")
    assert refused(guest.post(begun, "resign", seat=0)) == (403, "forbidden")
    for here, there in ((guest, host), (host, guest)):
        here.post(begun, "claim", seat=0).raise_for_status()
        assert here.standing(begun)["host"] and here.frame(begun)["views"]["0"]["moves"]
        assert there.frame(begun)["views"] == {} and there.standing(begun)["can_return"] == [0]
    assert host.notices(begun) == ["moved", "host"] * 2
    guest.http.delete(f"/api/players/{player}")
    assert refused(guest.get(over)) == (404, "not_found")
    assert refused(guest.post(begun, "claim", seat=0)) == (409, "conflict")


def test_having_a_rivals_player_does_not_show_their_hand(host, guest):
    player = host.new_player("fox")
    table = host.create("rummy", seat(player), "guest")
    join(host.invite(table, guest, seat=1), code_of(host, player))
    assert guest.standing(table)["can_return"] == []
    assert refused(guest.post(table, "claim", seat=0)) == (409, "conflict")


def test_a_seat_that_was_handed_over_is_not_taken_back_by_its_player(host, guest):
    table = host.create("jungle", seat(host.new_player("fox")), "easy")
    guest.post(table, "join", code=host.post(table, "handover", seat=0).json()["code"])
    assert refused(host.post(table, "claim", seat=0)) == (409, "conflict")


def test_the_limits_hold_and_all_is_there_after_a_crash(tmp_path):
    limits = "--limit=visitor_players=2", "--limit=players=3", "--limit=code_rate=3"
    with ServerProcess(tmp_path / "data", *UNLIMITED_RATES, *limits) as server:
        host, guest = Visitor(server.url), Visitor(server.url)
        fox, _, pig = host.new_player("fox"), host.new_player("cat"), guest.new_player("pig")
        assert "server holds 3" in guest.http.post("/api/players", json={"face": "dog"}).text
        code = code_of(guest, pig)
        assert "device has 2" in join(host, code).text
        assert [join(Visitor(server.url), "WRONG").status_code for _ in range(3)] == [404, 404, 429]
        change(host, fox, settings={"voice": True})
        table = won_game(host, seat(fox), "easy")
        before = host.players(), host.progress(fox), host.standing(table), listed(host, fox)
        server.stop(kill=True)
        server.start()
        host = returning(server.url, host.token)
        assert (host.players(), host.progress(fox), host.standing(table), listed(host, fox)) == before
        assert join(Visitor(server.url), code).json()["id"] == pig


def test_a_seat_shows_its_face_to_all_and_its_player_to_their_own_devices(host, guest):
    fox, pig = host.new_player("fox", "Zoé"), guest.new_player("pig", "Noé")
    table = host.create("babylon", seat(fox), "guest")
    host.invite(table, guest).post(table, "claim", seat=1, player=pig, name="Nono").raise_for_status()
    assert seats(host, table) == [("Zoé", "fox", fox), ("Nono", "pig", None)]
    assert seats(guest, table) == [("Zoé", "fox", None), ("Nono", "pig", pig)]
    [notice] = host.get(table).json()["notices"]
    assert notice["line"]["values"]["player"] == {"seat": 1, "name": "Nono", "level": None, "face": "pig"}
    guest.post(table, "give", seat=1, who="guest")
    assert seats(guest, table)[1] == ("", None, None) and listed(guest, pig) == []
    guest.post(table, "claim", seat=1)
    guest.post(table, "claim", seat=1, name="Noé")
    assert seats(guest, table)[1] == ("Noé", "pig", pig) and listed(guest, pig) == [table]


def test_only_a_person_has_a_player(host):
    body = {"game": "babylon", "seats": [{"who": "person"}, {"who": "easy", "player": host.new_player("fox")}]}
    assert refused(host.http.post("/api/tables", json=body)) == (400, "bad_input")


def test_a_seat_keeps_its_player_through_a_handover_and_a_rematch(host, guest):
    fox, pig = host.new_player("fox"), host.new_player("pig")
    table = host.create("babylon", seat(fox), seat(pig), options=ONE_MOVE)
    guest.post(table, "join", code=host.post(table, "handover", seat=0).json()["code"]).raise_for_status()
    assert seats(guest, table) == [("", "fox", None), ("", "pig", None)]
    win(guest, table)
    assert (counts(host, fox), counts(host, pig)) == ((1, 0, 0), (0, 0, 1))
    join(guest, code_of(host, fox))
    assert seats(guest, table)[0] == ("", "fox", fox)
    rematch = guest.post(table, "rematch").json()["id"]
    assert seats(guest, rematch) == [("", "pig", None), ("", "fox", fox)]
    assert set(listed(guest, fox)) == {table, rematch}


def test_the_tally_runs_between_the_same_players_and_bots(host):
    fox, pig = host.new_player("fox"), host.new_player("pig")
    table = host.create("babylon", seat(fox), seat(pig), options=ONE_MOVE)
    assert host.standing(table)["tally"] is None
    with host.listen(table) as socket:
        win(host, table)
        assert receive(socket, lambda message: message.get("frames"))["table"]["tally"] == [1, 0]
    assert host.standing(won_game(host, seat(fox), "easy"))["tally"] == [1, 0]
    assert host.standing(won_game(host, seat(fox), "person"))["tally"] is None
    assert host.standing(win(host, host.post(table, "rematch").json()["id"]))["tally"] == [1, 1]
    resigned = host.create("jungle", seat(fox), seat(pig))
    host.post(resigned, "resign", seat=0)
    assert host.standing(resigned)["tally"] == [1, 2]


def test_a_game_ends_well_after_its_player_was_deleted(host):
    fox, pig = host.new_player("fox"), host.new_player("pig")
    table = host.create("babylon", seat(fox), seat(pig), options=ONE_MOVE)
    host.http.delete(f"/api/players/{fox}")
    assert host.standing(win(host, table))["tally"] is None and counts(host, pig) == (0, 0, 1)
    assert seats(host, table)[0] == ("", "fox", None)


def test_a_result_follows_a_takeback_of_the_end_and_outlives_its_table(host):
    player = host.new_player("fox")
    fresh = host.progress(player)
    assert fresh["battle"] == {"played": 0, "won": 0, "drawn": 0, "lost": 0, "beaten": [], "next": None}
    table = won_game(host, seat(player), "medium")
    after = host.progress(player)["babylon"]
    assert (after["played"], after["beaten"]) == (1, ["medium"]) and after["next"] != fresh["babylon"]["next"]
    host.post(table, "takeback", seat=0).raise_for_status()
    assert host.progress(player) == fresh and host.standing(table)["tally"] is None
    assert host.standing(win(host, table))["tally"] == [1, 0]
    host.delete(table)
    assert counts(host, player) == (1, 0, 0) and host.progress(player)["babylon"]["beaten"] == []


def test_an_uploaded_game_never_counts(host):
    player, record = host.new_player("fox"), host.get(won_game(host, "person", "hard"), "/record").json()
    table = host.upload(record | {"moves": []}).json()["id"]
    host.post(table, "claim", seat=0, player=player).raise_for_status()
    assert host.standing(win(host, table))["ending"] and counts(host, player) == (0, 0, 0)


def test_a_game_whose_bot_came_late_is_not_rated(host):
    player = host.new_player("fox")
    table = host.create("babylon", seat(player), "person", options={"tiles": [2, 1, 1]})
    for mover in (0, 1):
        host.play(table, mover, host.frame(table)["views"][str(mover)]["moves"][0]).raise_for_status()
    host.post(table, "give", seat=1, who="hard").raise_for_status()
    host.post(table, "resign", seat=0).raise_for_status()
    [result] = host.http.get(f"/api/players/{player}/export").json()["results"]
    assert result == {"game": "babylon", "verdict": "lost", "weight": 0, "opponents": []}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_exported_player_is_imported_whole(host, guest, encoding):
    player = host.new_player("fox", "Zoé")
    change(host, player, settings={"stars": {"jungle": 3}})
    won_game(host, seat(player), "medium")
    won_game(host, seat(player), "person")
    file = host.http.get(f"/api/players/{player}/export")
    assert "attachment" in file.headers["content-disposition"] and player not in file.text
    copy = guest.http.post("/api/players/import", content=file.text.encode(encoding)).raise_for_status().json()
    assert copy["id"] != player and copy | {"id": player} == host.players()[0]
    assert guest.progress(copy["id"]) == host.progress(player)
    assert guest.http.get(f"/api/players/{copy['id']}/export").json() == file.json()


RESULT = {"game": "babylon", "verdict": "won", "weight": 1, "opponents": [["easy", "won"]]}
FILE = {"format": "ludotheque-player", "version": 1, "name": "Zoé", "face": "fox", "settings": {}, "results": [RESULT]}


def test_a_file_of_version_1_opens_even_with_a_game_that_is_not_installed(host):
    file = FILE | {"results": [RESULT, RESULT | {"game": "sticks"}]}
    assert counts(host, host.http.post("/api/players/import", json=file).json()["id"]) == (1, 0, 0)


@pytest.mark.parametrize(
    ("contents", "cause"),
    [
        ("", "cannot be read as JSON"),
        (json.dumps(FILE)[:-9], "cut short"),
        pytest.param("[" * 100_000, "cannot be read as JSON", id="deep"),
        ("[]", "“format” is “ludotheque-player”"),
        (FILE | {"format": "ludotheque-record"}, "“format” is “ludotheque-player”"),
        (FILE | {"version": 2}, "version 2, from a newer"),
        (FILE | {"face": "dragon"}, "dragon"),
        (FILE | {"name": "x" * 25}, "24 characters"),
        (FILE | {"settings": 3}, "“settings”"),
        (FILE | {"results": [RESULT | {"verdict": "best"}]}, "“results.0.verdict”"),
        (FILE | {"results": [RESULT | {"weight": float("nan")}]}, "“results.0.weight”"),
        (FILE | {"results": [RESULT | {"opponents": []}]}, "“results.0”"),
        (FILE | {"results": [RESULT | {"opponents": [["clever", "won"]]}]}, "“results.0”"),
        (FILE | {"results": [RESULT] * 10_001}, "“results”"),
    ],
)
def test_a_bad_file_gets_its_cause(host, contents, cause):
    response = host.http.post(
        "/api/players/import", content=contents if isinstance(contents, str) else json.dumps(contents)
    )
    assert refused(response) == (400, "bad_input") and cause in response.json()["error"]["message"]
    assert host.players() == []
