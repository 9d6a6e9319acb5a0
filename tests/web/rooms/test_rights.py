"""Only a room's host can do a host's work. The routes come from the schema, so that a new one cannot be forgotten."""

import re

import pytest

from tests.support.rooms import Device
from tests.support.visitor import receive, refused

FOR_EVERY_DEVICE = {
    ("get", ""),
    ("get", "/invitation"),
    ("post", "/people"),
    ("get", "/tournament"),
    ("post", "/tournament/ready"),
}


def routes(device):
    paths, prefix = device.http.get("/openapi.json").json()["paths"], "/api/rooms/{room_id}"
    return {(method, path.removeprefix(prefix)) for path in paths if path.startswith(prefix) for method in paths[path]}


def ask(device, room, method, path):
    """Person 1 and device 1 are the host's."""
    return device.http.request(method, f"/api/rooms/{room}{re.sub('{.*?}', '1', path)}", json={})


def test_every_route_is_the_hosts_or_is_listed_as_everyones(server, host):
    host.bring("dog")
    guest, stranger = host.guest("fox"), Device(server.url).open_room()
    screen = Device(server.url)
    screen.join(host.status()["code"], screen=True).raise_for_status()
    host.start("babylon", 2, [0, 2])
    before, found = host.status(), routes(host)
    assert {("delete", ""), ("post", "/tables"), ("delete", "/people/{number}")} < found
    for route in found:
        assert refused(ask(stranger, host.room, *route)) == (404, "not_found"), route
    for route in found - FOR_EVERY_DEVICE:
        for device in (guest, screen):
            assert refused(ask(device, host.room, *route)) == (403, "forbidden"), route
    assert host.status() == before
    with stranger.listen_to_room() as own:
        assert receive(own)["type"] == "room"
    stranger.room = host.room
    with stranger.listen_to_room() as socket:
        assert receive(socket)["error"]["code"] == "not_found"
    assert refused(stranger.get(before["table"])) == (404, "not_found")


@pytest.mark.parametrize(
    ("action", "body"),
    [
        ("rematch", {}),
        ("handover", {"seat": 0}),
        ("host", {"seat": 1}),
        ("give", {"seat": 0, "who": "guest"}),
        ("give", {"seat": 1, "who": "person"}),
    ],
)
def test_a_rooms_table_opens_no_way_round_the_room(host, action, body):
    host.guest("fox")
    table = host.start("babylon", 2, [0, 1])
    if action == "rematch":
        host.post(table, "resign", seat=0)
    for answer in (host.post(table, action, **body), host.get(table, "/invitation")):
        assert answer.json()["error"]["text"]["key"] == "table.room.table"


def test_a_host_cannot_abandon_another_rooms_game(server, host):
    table, other = host.start("babylon", 2, [0]), Device(server.url).open_room()
    assert refused(other.ask("abandon", table=table)) == (404, "not_found")
    assert host.standing(table)["ending"] is None


def test_the_hosts_rights_pass_on_with_the_game_under_way(host):
    fox, dog = host.guest("fox"), host.guest("dog")
    table = host.start("babylon", 2, [0, 2])
    assert refused(dog.post(table, "give", seat=0, who="easy")) == (403, "forbidden")
    host.ask("host", device=2).raise_for_status()
    assert refused(host.ask("lock", locked=True)) == refused(host.remove()) == (403, "forbidden")
    assert refused(host.post(table, "give", seat=1, who="easy")) == (403, "forbidden")
    fox.post(table, "give", seat=1, who="easy").raise_for_status()
    fox.remove().raise_for_status()
