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


@pytest.mark.parametrize("first", ["guest", "host"])
def test_a_table_is_erased_only_by_the_last_who_keeps_it(host, guest, first):
    table = host.create("jungle", "person", "guest")
    code = host.invite(table, guest, 1).get(table, "/invitation").json()["code"]
    leaver, keeper = (guest, host) if first == "guest" else (host, guest)
    assert keeper.http.get("/api/tables").json()["tables"][0]["shared"]
    with leaver.listen(table) as socket:
        receive(socket)
        leaver.delete(table)
        receive(socket, lambda message: message["type"] == "gone")
    assert (listed(leaver), listed(keeper)) == ([], [table]) and refused(leaver.get(table)) == (404, "not_found")
    status = keeper.standing(table)
    assert status["host"] and [seat["open"] for seat in status["seats"]] == [first == "host", first == "guest"]
    assert not keeper.http.get("/api/tables").json()["tables"][0]["shared"]
    keeper.delete(table)
    assert listed(keeper) == [] and refused(leaver.post(table, "join", code=code)) == (404, "not_found")


def test_leaving_a_finished_game_leaves_its_names_and_its_ending(host, guest):
    table = host.create("jungle", "person", "guest")
    host.invite(table, guest, 1, "Zoé")
    host.post(table, "resign", seat=0)
    record = host.get(table, "/record").json()
    guest.delete(table)
    assert host.get(table, "/record").json() == record
    seats = host.standing(host.post(table, "rematch").json()["id"])["seats"]
    assert (seats[0]["open"], seats[0]["name"]) == (True, "")


def test_the_hosts_rights_move_with_a_seat_when_asked_or_to_any_person(host, guest, server):
    table, phone = host.create("rummy", "person", "guest", "easy"), Visitor(server.url)
    host.invite(table, guest, 1)
    assert refused(guest.post(table, "handover", seat=1, host=True)) == (403, "forbidden")
    assert refused(guest.post(table, "host", seat=1)) == (403, "forbidden")
    assert refused(host.post(table, "host", seat=2)) == (409, "conflict")
    phone.post(table, "join", code=host.post(table, "handover", seat=0, host=True).json()["code"]).raise_for_status()
    assert [it.standing(table)["host"] for it in (host, phone, guest)] == [False, True, False]
    assert refused(host.post(table, "give", seat=2, who="hard")) == (403, "forbidden")
    phone.post(table, "give", seat=2, who="hard").raise_for_status()
    host.post(table, "join", code=phone.post(table, "handover", seat=0).json()["code"]).raise_for_status()
    assert phone.standing(table)["host"]
    phone.post(table, "host", seat=1).raise_for_status()
    assert [it.standing(table)["host"] for it in (host, phone, guest)] == [False, False, True]
    assert host.notices(table) == ["sat", "moved", "host", "sat", "moved", "host"]


@pytest.mark.parametrize("deleted", [False, True])
def test_an_invitation_leads_to_the_latest_rematch(host, guest, deleted):
    first = table = host.create("jungle", "person", "guest")
    code = host.get(first, "/invitation").json()["code"]
    for seat in (0, 1):
        host.post(table, "resign", seat=seat).raise_for_status()
        table = host.post(table, "rematch").json()["id"]
    if deleted:
        host.delete(first)
    assert refused(guest.post(first, "join", code="wrong")) == (404, "not_found")
    assert guest.post(first, "join", code=code).json()["id"] == table
    guest.post(table, "claim", seat=1).raise_for_status()
    assert set(listed(guest)) == {table} | (set() if deleted else {first})


def test_whoever_left_the_rematch_comes_back_to_the_same_one(host, guest):
    table = host.create("jungle", "person", "guest")
    host.invite(table, guest, 1).post(table, "resign", seat=1)
    following = host.post(table, "rematch").json()["id"]
    guest.delete(following)
    assert guest.post(table, "rematch").json()["id"] == following and guest.standing(following)["can_return"] == [0]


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
