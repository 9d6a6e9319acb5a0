"""Invitations, claims, handovers, presence, and who may do what."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.visitor import Visitor, receive, refused


def listed(visitor):
    return [table["id"] for table in visitor.http.get("/api/tables").json()["tables"]]


def test_a_visitor_sees_only_their_own_tables(host, guest):
    table = host.create("jungle", "person", "guest")
    assert (listed(host), listed(guest)) == ([table], [])
    for response in (
        guest.get(table),
        guest.get(table, "/invitation"),
        guest.post(table, "claim", seat=1),
        guest.post(table, "join", code="a-wrong-code-é"),
        guest.http.delete(f"/api/tables/{table}"),
    ):
        assert refused(response) == (404, "not_found")
    with guest.listen(table) as socket:
        assert receive(socket)["error"]["code"] == "not_found"
    host.invite(table, guest)
    assert listed(guest) == [table]


def test_a_watcher_changes_nothing_and_can_only_leave(host, guest):
    table = host.create("jungle", "person", "easy")
    host.invite(table, guest)
    for response in (
        guest.post(table, "moves", seat=0, counter=0, id="x", moves=["a3a4"]),
        *(guest.post(table, action, seat=0) for action in ("try", "hint", "takeback", "resign", "handover")),
        guest.post(table, "give", seat=1, who="guest"),
        guest.post(table, "rematch"),
        guest.get(table, "/invitation"),
    ):
        assert refused(response) == (403, "forbidden")
    assert refused(guest.post(table, "claim", seat=1)) == (409, "conflict")
    guest.http.delete(f"/api/tables/{table}").raise_for_status()
    assert (listed(host), listed(guest)) == ([table], [])


def test_a_player_deletes_the_table_for_everyone(host, guest):
    table = host.create("jungle", "person", "guest")
    host.invite(table, guest, 1)
    with host.listen(table) as socket:
        guest.http.delete(f"/api/tables/{table}").raise_for_status()
        receive(socket, lambda message: message["type"] == "gone")
    assert listed(host) == [] and refused(host.get(table)) == (404, "not_found")


@pytest.mark.parametrize("attempt", range(5))
def test_two_guests_racing_for_one_seat_get_one_winner(host, server, attempt):
    table = host.create("jungle", "person", "guest")
    guests = [host.invite(table, Visitor(server.url)) for _ in range(2)]
    with ThreadPoolExecutor(2) as threads:
        statuses = list(threads.map(lambda guest: guest.post(table, "claim", seat=1).status_code, guests))
    assert sorted(statuses) == [200, 409]
    assert [guest.standing(table)["seats"][1]["mine"] for guest in guests] == [status == 200 for status in statuses]


def test_a_seat_moves_to_another_device_once(host, guest, server):
    table = host.create("rummy", "person", "person")
    code = host.post(table, "handover", seat=0).json()["code"]
    with host.listen(table) as socket:
        assert list(receive(socket)["frame"]["views"]) == ["0", "1"]
        guest.post(table, "join", code=code).raise_for_status()
        assert list(receive(socket)["frame"]["views"]) == ["1"]
    assert list(guest.frame(table)["views"]) == ["0"]
    assert refused(host.post(table, "try", seat=0)) == (403, "forbidden")
    assert refused(Visitor(server.url).post(table, "join", code=code)) == (404, "not_found")


def test_the_host_gives_away_a_seat_only_once_it_is_abandoned(host, guest, server):
    table = host.create("jungle", "person", "guest")
    host.invite(table, guest, 1)
    with host.listen(table) as socket:
        with guest.listen(table):
            receive(socket, lambda message: message["table"]["seats"][1]["connected"])
            assert refused(host.post(table, "give", seat=1, who="easy")) == (409, "conflict")
            assert refused(guest.post(table, "give", seat=0, who="easy")) == (403, "forbidden")
        receive(socket, lambda message: not message["table"]["seats"][1]["connected"])
        host.post(table, "give", seat=1, who="guest").raise_for_status()
        host.invite(table, Visitor(server.url), 1, "Noé")
        assert guest.frame(table)["views"] == {}
        host.play(table, 0, "a3a4")
        host.post(table, "give", seat=1, who="easy").raise_for_status()
        assert receive(socket, lambda message: message.get("frames") and message["frames"][0]["seat"] == 1)


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("<img src=x onerror=1>", "<img src=x onerror=1>"),
        ("'); DROP TABLE moves;--", "'); DROP TABLE moves;--"),
        (" Zoé \x1b[2J\n\u202e 👩\u200d🚀", "Zoé [2J 👩\u200d🚀"),
    ],
)
def test_names_stay_text(host, guest, typed, kept):
    table = host.create("jungle", "person", "guest")
    host.invite(table, guest, 1, typed)
    assert host.standing(table)["seats"][1]["name"] == kept
