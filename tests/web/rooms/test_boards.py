"""The boards on a room's socket, for the big screen and the organiser."""

from contextlib import ExitStack

from ludotheque.table.limits import ROOM_BOARD_FEEDS
from tests.support.visitor import reaches, receive


def board(socket, table, wanted=lambda message: True):
    return receive(socket, lambda it: it["type"] == "board" and it["table"] == table and wanted(it["message"]))


def test_the_boards_follow_the_room_from_game_to_game(host):
    guest = host.guest("fox")
    first = host.start("jungle", 2, [0, 1])
    with guest.listen_to_room("?boards") as socket:
        assert receive(socket)["type"] == "room"
        assert board(socket, first)["message"]["type"] == "snapshot"
        host.play(first, 0, "a3a4").raise_for_status()
        assert board(socket, first, reaches(1))["message"]["frames"][0]["views"] == {}
        host.guest("pig")
        host.ask("abandon", table=first).raise_for_status()
        second = host.start("babylon", 2, [0, 1])
        assert board(socket, second)["message"]["game"] == "babylon"
        assert (host.standing(first)["watchers"], host.standing(second)["watchers"]) == (0, 1)
        host.remove(f"/devices/{guest.status()['device']}").raise_for_status()
        receive(socket, lambda message: message["type"] == "gone")


def test_a_room_has_only_so_many_screens(host):
    with ExitStack() as stack:
        sockets = (stack.enter_context(host.listen_to_room("?boards")) for _ in range(ROOM_BOARD_FEEDS + 1))
        assert [receive(socket)["type"] for socket in sockets] == ["room"] * ROOM_BOARD_FEEDS + ["refused"]


def test_devices_are_told_while_a_big_screen_is_open_even_on_the_hosts_own_browser(host):
    with host.listen_to_room() as socket, host.listen_to_room("?boards") as organiser:
        assert not receive(organiser)["screen"]
        with host.listen_to_room("?boards&screen"):
            receive(socket, lambda message: message.get("screen"))
        receive(socket, lambda message: message.get("screen") is False)


def test_a_device_with_nobody_at_it_can_become_the_screen(host):
    empty, used = host.guest(), host.guest("fox")
    for device in (host, empty, used):
        device.join(host.status()["code"], screen=True).raise_for_status()
    assert [device["screen"] for device in host.status()["devices"]] == [False, True, False]
