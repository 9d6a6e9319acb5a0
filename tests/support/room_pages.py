"""Opening a room, joining it and starting its games, by tapping."""

import socket
from contextlib import contextmanager

from ludotheque.bench.server_process import UNLIMITED_RATES, ServerProcess
from tests.support.commands import SEED_7
from tests.support.player import PHONE


@contextmanager
def home_server(data):
    """Guests reach it by plain HTTP under a name that is not localhost, as phones on a home network do."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    running = ServerProcess(data, *UNLIMITED_RATES, f"--public-url=http://table.test:{port}", command=SEED_7)
    running.port = port
    with running:
        yield running
    assert "Traceback" not in running.log.read_text()


def open_room(host):
    """Returns the link of its QR code, and its short code."""
    host.page.goto(host.url)
    host.page.click("[data-do=rooms]")
    host.press("open-room")
    host.page.click("[data-do=share]")
    link = host.page.input_value("dialog [name=link]")
    close_dialog(host)
    return link, host.page.get_attribute("[data-code]", "data-code")


def close_dialog(player):
    player.press("close")
    player.page.wait_for_selector("dialog", state="detached")


def scan(visit, link, face, name="", size=PHONE, **looks):
    """A new device, whose owner taps a face."""
    guest = visit(url=link.partition("/join")[0], size=size, **looks)
    guest.page.goto(link)
    return tap_face(guest, face, name)


def tap_face(guest, face, name=""):
    guest.page.fill("dialog [name=name]", name)
    guest.page.click(f"dialog [data-face={face}]")
    guest.page.wait_for_selector("dialog.new-player", state="detached")
    guest.page.wait_for_selector("main.room-lobby, main.table")
    return guest


def pick_game(host, game):
    """Up to its set-up, from the lobby or an end screen."""
    host.press("pick-game")
    host.page.click(f"dialog [data-game={game}]")
    host.page.wait_for_selector("dialog.setup")


def all_reach(game, *players):
    for player in players:
        player.page.wait_for_selector(f"main.table[data-game={game}]:not([data-phase=over])")
