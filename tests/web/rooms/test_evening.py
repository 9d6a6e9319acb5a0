"""An evening in a room: following to a seat, taking turns, and the score."""

import json

import pytest

from tests.support.visitor import reaches, receive, refused


def test_every_device_follows_from_game_to_game_and_the_score_is_kept(host):
    fox, dog = host.guest("fox"), host.guest("dog")
    with host.listen_to_room(), fox.listen_to_room(), dog.listen_to_room() as socket:
        assert receive(socket)["table"] is None
        first = host.start("babylon", 2)
        assert receive(socket, lambda it: it["table"])["tables"][0]["people"] == [0, 1]
        assert [seat["mine"] for seat in fox.standing(first)["seats"]] == [False, True]
        assert dog.frame(first)["views"] == {} and dog.standing(first)["room"] == host.room
        assert refused(host.ask("tables", game="jungle", players=2)) == (409, "conflict")
        host.post(first, "resign", seat=0).raise_for_status()
        receive(socket, lambda it: it["people"][1]["trophies"] == ["babylon"])

        second = host.start("rummy", 4, level="random")
        assert receive(socket, lambda it: it["table"] == second)["tables"][0]["people"] == [2, 1, 0, None]
        assert dog.standing(second)["seats"][3]["level"] == "random"
        host.ask("abandon", table=second).raise_for_status()
        receive(socket, lambda it: it["table"] is None)
    assert host.trophies() == [[], ["babylon"], []]


def resign(table, device):
    (seat,) = map(int, device.frame(table)["views"])
    device.post(table, "resign", seat=seat).raise_for_status()


def test_a_watcher_follows_the_moves_and_keeps_no_table(host):
    fox = host.guest("fox")
    table = host.start("babylon", 2, [0, 1])
    late = host.guest("dog")
    assert late.status()["table"] == table
    with late.listen(table) as socket:
        host.play(table, 0, "1-2").raise_for_status()
        assert receive(socket, reaches(1))["frames"][0]["views"] == {}
        # A change of seats sends away those who have lost the table, and not the room's watchers.
        host.post(table, "give", seat=1, who="random").raise_for_status()
        receive(socket, reaches(2))
    assert late.http.get("/api/tables").json()["tables"] == []
    assert refused(late.post(table, "claim", seat=1)) == (409, "conflict")
    fox.post(table, "claim", seat=1).raise_for_status()


def test_a_sleeping_phone_gets_a_seat_and_one_never_seen_only_if_the_host_names_it(host):
    host.guest("fox")
    assert refused(host.ask("tables", game="babylon", players=2)) == (409, "conflict")
    with host.listen_to_room() as socket:
        receive(socket)
    with host.guest().listen_to_room() as socket:
        assert receive(socket, lambda it: not it["people"][0]["connected"])["queue"] == [0]
    host.start("babylon", 2)
    assert host.status()["tables"][0]["people"] == [0, None]
    host.ask("abandon", table=host.status()["table"])
    host.start("rummy", 3, [None, 1])
    assert host.status()["tables"][0]["people"] == [None, 1, None]


def test_results_count_for_the_players_but_an_abandoned_game_for_nobody(host):
    fox = host.guest("fox")
    resign(host.start("babylon", 2, [0, 1]), host)
    table = host.start("babylon", 2, [0, 1])
    host.ask("abandon", table=table).raise_for_status()
    progress = fox.progress(fox.players()[0]["id"])["babylon"]
    assert (progress["played"], progress["won"], host.status()["games_played"]) == (1, 1, 1)
    again = fox.upload(fox.get(table, "/record").json()).json()["id"]
    assert fox.standing(again)["ending"]["reason"] == "abandoned"


def test_a_bot_that_wins_in_someones_seat_earns_them_no_trophy(host):
    host.guest("fox")
    table = host.start("babylon", 2, [0, 1])
    host.post(table, "give", seat=1, who="random").raise_for_status()
    resign(table, host)
    assert host.trophies() == [[], []] and host.status()["tables"][0]["winners"] == [1]


def test_an_end_that_is_taken_back_takes_its_trophy_with_it(host):
    fox = host.guest("fox")
    table = host.start("babylon", 2, [0, 1], options={"tiles": [2]})
    with fox.listen_to_room() as socket:
        host.play(table, 0, "1-2").raise_for_status()
        receive(socket, lambda it: it["people"][0]["trophies"])
        host.post(table, "takeback", seat=0).raise_for_status()
        fox.post(table, "consent", seat=1, agree=True).raise_for_status()
        assert receive(socket, lambda it: not it["people"][0]["trophies"])["tables"][0]["winners"] is None


def test_the_score_outlives_its_tables_until_the_host_clears_it(host):
    fox = host.guest("fox")
    table = host.start("babylon", 2, [0, 1])
    for device in (fox, host):
        assert refused(device.http.delete(f"/api/tables/{table}")) == (409, "conflict")
    assert refused(host.ask("lobby")) == refused(host.remove("/score")) == (409, "conflict")
    resign(table, host)
    for device in (fox, host):
        device.delete(table)
    assert refused(host.get(table)) == (404, "not_found") and host.trophies() == [[], ["babylon"]]
    host.remove("/score").raise_for_status()
    assert host.trophies() == [[], []] and fox.status()["table"] is None


def test_playing_again_keeps_the_options_and_manners_and_passes_the_first_seat_on(host):
    fox = host.guest("fox")
    assert refused(host.ask("rematch")) == (409, "conflict")
    with host.listen_to_room() as one, fox.listen_to_room() as other:
        receive(one), receive(other)
        resign(host.start("babylon", 2, options={"tiles": [2, 2]}, manners={"hints": False}), host)
        table = host.ask("rematch").json()["id"]
        assert refused(host.ask("rematch")) == (409, "conflict")
    status = fox.standing(table)
    assert (status["options"]["tiles"], status["seats"][0]["name"]) == ([2, 2], "Fox")
    assert refused(fox.post(table, "hint", seat=0)) == (409, "conflict")


def test_two_at_one_device_hold_a_seat_each(host):
    pair = host.guest("fox", "dog")
    views = pair.frame(table := host.start("rummy", 3, [0, 1, 2]))["views"]
    assert {seat: view["private"] for seat, view in views.items()} == {"1": True, "2": True}
    assert list(host.frame(table)["views"]) == ["0"]


@pytest.mark.parametrize(
    "wrong",
    [
        {"game": "chess"},
        {"players": 3},
        {"options": {"players": 3}, "game": "rummy"},
        {"options": {"players": "\ud800"}},
        {"options": {"tiles": "/etc/hosts"}},
        {"level": "person"},
        {"level": "os:system"},
        {"aids": {"wings": True}},
        {"open_hands": True},
        {"manners": {"turn_seconds": 30, "clock_seconds": 60}},
        {"people": [0, 0]},
        {"people": [0, None, None]},
        {"people": [None]},
        {"people": [7]},
    ],
    ids=ascii,
)
def test_a_game_that_cannot_be_set_changes_nothing(host, wrong):
    before, body = host.status(), json.dumps({"game": "babylon", "players": 2, "people": [0]} | wrong)
    answer = host.http.post(
        f"/api/rooms/{host.room}/tables", content=body, headers={"content-type": "application/json"}
    )
    assert refused(answer)[0] in (400, 404, 409)
    assert host.status() == before and host.http.get("/api/tables").json()["tables"] == []
