"""Coming into a room and leaving it: codes, the lock, removal, and the limits."""

import pytest

from ludotheque.bench.server_process import ServerProcess
from tests.support.rooms import Device
from tests.support.visitor import receive, refused

FORBIDDEN, MISSING, OVER = (403, "forbidden"), (404, "not_found"), (429, "over_limit")


def invitation(host):
    return host.http.get(f"/api/rooms/{host.room}/invitation").json()["code"]


def test_a_code_is_read_however_it_is_typed_and_joining_twice_is_joining_once(server, host):
    code, guest = host.status()["code"], Device(server.url)
    for typed in (code.lower(), f" {code}\n", "-".join(code), f"{code[:2]}\u00a0{code[2:]}", invitation(host)):
        assert guest.join(typed).json() == {"id": host.room}
    player = guest.new_player("fox", "Zoé")
    for name in ("Zoé", "Zo"):
        guest.http.post(f"/api/players/{player}", json={"name": name})
        guest.ask("people", player=player).raise_for_status()
    status = host.status()
    assert ([it["name"] for it in status["people"]], len(status["devices"])) == (["Cat", "Zo"], 2)
    assert [(it["id"], it["host"]) for it in guest.http.get("/api/rooms").json()["rooms"]] == [(host.room, False)]
    assert refused(host.ask("people", player=player)) == MISSING and player not in str(status)


def test_a_device_brings_two_at_most(host):
    pair = host.guest("fox", "dog")
    assert refused(pair.ask("people", player=pair.new_player("pig"))) == OVER
    pair.remove("/people/1").raise_for_status()
    assert pair.bring("frog") == 3


def test_a_player_who_comes_back_on_another_device_is_the_same_person(host):
    old, new = host.guest("fox"), host.guest()
    host.post(host.start("babylon", 2, [0, 1]), "resign", seat=0)
    player = old.players()[0]["id"]
    new.http.post("/api/players/join", json={"code": old.http.post(f"/api/players/{player}/code").json()["code"]})
    old.remove("/devices/2").raise_for_status()
    new.ask("people", player=player).raise_for_status()
    assert new.status()["players"] == {"1": player} and host.trophies() == [[], ["babylon"]]


def test_a_locked_room_lets_nobody_new_in(server, host):
    inside, outside = host.guest("fox"), Device(server.url)
    host.ask("lock", locked=True).raise_for_status()
    for code in (host.status()["code"], invitation(host)):
        assert refused(outside.join(code)) == FORBIDDEN
        inside.join(code).raise_for_status()
    assert refused(inside.ask("people", player=inside.new_player("dog"))) == FORBIDDEN
    host.ask("lock", locked=False)
    outside.join(invitation(host)).raise_for_status()


@pytest.mark.parametrize("path", ["/people/1", "/devices/2"])
def test_someone_who_is_put_out_loses_the_rooms_tables_and_cannot_come_back(host, path):
    fox, code = host.guest("fox"), host.status()["code"]
    host.post(earlier := host.start("babylon", 2, [0, 1]), "resign", seat=0)
    table = host.start("rummy", 2, [0, 1], level="random")
    with fox.listen_to_room() as in_room, fox.listen(table) as at_table:
        receive(in_room), receive(at_table)
        host.remove(path).raise_for_status()
        for socket in (in_room, at_table):
            receive(socket, lambda it: it["type"] == "gone")
    assert host.standing(table)["seats"][1]["level"] == "random"
    assert fox.http.get("/api/tables").json()["tables"] == []
    for answer in (fox.get(earlier), fox.get(table), fox.post(table, "claim", seat=1), fox.ask("people", player="x")):
        assert refused(answer) == MISSING
    assert refused(fox.join(code)) == refused(fox.join(invitation(host))) == FORBIDDEN

    other, player = host.guest(), fox.players()[0]["id"]
    other.http.post("/api/players/join", json={"code": fox.http.post(f"/api/players/{player}/code").json()["code"]})
    assert refused(other.ask("people", player=player)) == FORBIDDEN
    host.ask("readmit").raise_for_status()
    fox.join(code).raise_for_status()
    assert refused(fox.post(table, "claim", seat=1)) == (409, "conflict")


def test_a_watcher_who_is_put_out_stops_seeing_the_game(host):
    watcher, table = host.guest(), host.start("babylon", 2, [0])
    with watcher.listen(table) as socket:
        receive(socket)
        host.remove("/devices/2").raise_for_status()
        receive(socket, lambda it: it["type"] == "gone")
    assert refused(watcher.get(table)) == MISSING


def test_one_of_two_is_put_out_and_the_other_plays_on(host):
    pair = host.guest("fox", "dog")
    table = host.start("rummy", 3, [0, 1, 2])
    host.remove("/people/1").raise_for_status()
    assert list(pair.frame(table)["views"]) == ["2"] and pair.standing(table)["can_return"] == []
    assert refused(pair.ask("people", player=pair.new_player("pig"))) == FORBIDDEN


def test_a_closed_room_leaves_its_games_to_their_players(host):
    fox, watcher, code = host.guest("fox"), host.guest(), host.status()["code"]
    table = host.start("babylon", 2, [0, 1])
    assert refused(host.remove("/devices/1")) == (409, "conflict")
    with fox.listen_to_room() as in_room, watcher.listen(table) as watching:
        receive(in_room), receive(watching)
        host.remove().raise_for_status()
        for socket in (in_room, watching):
            receive(socket, lambda it: it["type"] == "gone")
    assert refused(fox.join(code)) == refused(watcher.get(table)) == MISSING
    assert "room" not in fox.standing(table)
    fox.post(table, "resign", seat=1).raise_for_status()
    fox.post(table, "rematch").raise_for_status()


def test_a_class_joins_from_one_address_and_guessers_are_slowed_down(tmp_path):
    with ServerProcess(tmp_path / "data", "--limit", "room_code_rate=25") as server:
        host, guesser = Device(server.url).open_room(), Device(server.url)
        code, link = host.status()["code"], invitation(host)

        def guesses(device, count):
            return [refused(device.join("AAAAA")) for _ in range(count)]

        assert guesses(guesser, 10) == [MISSING] * 10 and OVER in guesses(guesser, 10)
        assert refused(guesser.join(code)) == OVER
        for _ in range(64):
            child = Device(server.url)
            child.join(code).raise_for_status()
            child.bring("fox")
        assert len(host.status()["people"]) == 64

        # New tokens are free, so the address runs out too. The QR code still works.
        assert any(OVER in guesses(Device(server.url), 10) for _ in range(6))
        guesser.join(link).raise_for_status()


def test_each_limit_refuses_with_its_reason(tmp_path):
    limits = {"rooms": 2, "visitor_rooms": 1, "room_devices": 2, "room_people": 2, "room_games": 1}
    with ServerProcess(tmp_path / "data", *(f"--limit={name}={most}" for name, most in limits.items())) as server:
        host, _, other = Device(server.url).open_room(), Device(server.url).open_room(), Device(server.url)
        guest = host.guest("fox", "dog")
        host.ask("abandon", table=host.start("babylon", 2, [0]))
        answers = {
            "most_own": host.http.post("/api/rooms"),
            "most": other.http.post("/api/rooms"),
            "full_devices": other.join(host.status()["code"]),
            "full_people": host.ask("people", player=host.new_player("cat")),
            "full_games": host.ask("tables", game="babylon", players=2, people=[0]),
        }
        for key, answer in answers.items():
            assert (refused(answer), answer.json()["error"]["text"]["key"]) == (OVER, f"table.room.{key}")
        # Only someone who has left without playing makes way.
        for number in (0, 1):
            guest.remove(f"/people/{number}").raise_for_status()
        assert host.bring("pig") == 1
