"""The leak audit in a room: its devices, its big screen and its organiser's page, in an evening and a tournament."""

import hashlib
import json
import random
import secrets
from contextlib import ExitStack, suppress

import pytest

from ludotheque.bench.server_process import UNLIMITED_RATES, ServerProcess
from ludotheque.kit.registry import presenter_type, rules_of
from tests.support.commands import patched
from tests.support.games import GAMES
from tests.support.rooms import Device
from tests.web.test_leaks import Audit

MOVES = 16
SECRET_GAMES = [game for game in GAMES if rules_of(game).secrets and presenter_type(game).choices]
ROOM = {"type", "id", "revision", "code", "locked", "people", "devices", "tables", "queue", "game", "games_played"}
ROOM |= {"tournament", "device", "host", "table", "call", "players", "removed", "screen"}
PARTS = {
    "people": {"number", "name", "face", "device", "connected", "left", "played", "trophies"},
    "devices": {"number", "host", "screen", "connected"},
    "tables": {"id", "game", "people", "winners", "abandoned"},
}
TOURNAMENT = {"game", "system", "round", "rounds", "finished", "tie_breaks", "standings", "in_use", "tablets"}
TOURNAMENT |= {"pairings", "bye"}
PAIRING = {"board", "people", "devices", "ready", "table", "result", "corrected"}


def private_words(device):
    """Its token, the hash by which the server knows it, and all of its players that the room does not show."""
    responses, mark = list(device.responses), secrets.token_hex(6)
    device.new_player("pig", f"Home {mark}")
    players = [player["id"] for player in device.players()]
    device.http.post(f"/api/players/{players[0]}", json={"settings": {"mark": mark}}).raise_for_status()
    device.responses[:] = responses
    return [device.token, hashlib.sha256(device.token.encode()).hexdigest()[:24], mark, *players]


def start_tournament(host, guest, game):
    host.ask("tournament", game=game).raise_for_status()
    host.ask("tournament/entrants", people=[0, 1]).raise_for_status()
    host.ask("tournament/rounds", round=1).raise_for_status()
    for device in (host, guest):
        device.ask("tournament/ready", round=1, board=1).raise_for_status()
    return host.status()["table"]


def observe(server, start):
    """The host plays, and also has the organiser's boards open. Returns the table, and all that each device heard."""
    rng, host = random.Random(1), Device(server.url).open_room()
    host.bring("cat")
    guest, screen = host.guest("fox"), Device(server.url)
    screen.join(host.status()["code"], screen=True).raise_for_status()
    heard = {device: [] for device in (host, guest, screen)}
    with ExitStack() as stack:
        sockets = {device: stack.enter_context(device.listen_to_room("?boards")) for device in heard}
        table = start(host, guest)
        seated = {seat["mine"]: number for number, seat in enumerate(host.standing(table)["seats"])}
        for _ in range(MOVES):
            if awaited := screen.frame(table)["to_move"]:
                seat = rng.choice(awaited)
                mover = host if seat == seated[True] else guest
                move = rng.choice(mover.frame(table)["views"][str(seat)]["moves"])
                mover.play(table, seat, move).raise_for_status()
        for device, socket in sockets.items():
            for path in ("", "/tournament", "/tournament/mistakes", "/tournament/standings.xlsx"):
                device.http.get(f"/api/rooms/{device.room}{path}")
            device.http.get("/api/rooms")
            assert device.get(table, "/record").status_code == device.get(table, "/frames").status_code == 409
            with suppress(TimeoutError):
                while True:
                    heard[device].append(socket.recv(0.2))
    return table, heard


def check_room(message, device):
    assert set(message) == ROOM and len(message["players"]) <= len(device.players())
    for name, fields in PARTS.items():
        assert all(set(part) == fields for part in message[name])
    if tournament := message["tournament"]:
        assert set(tournament) == TOURNAMENT and all(set(pairing) == PAIRING for pairing in tournament["pairings"])


def audit(server, start):
    table, heard = observe(server, start)
    auditor, private = Audit(server, table), {device: private_words(device) for device in heard}
    assert auditor.info["host"].startswith(next(iter(private.values()))[1]), "the audit knows the visitors' hashes"
    for device, texts in heard.items():
        sent = "\n".join([*texts, *(response.text for response in device.responses[1:])])
        forbidden = [str(auditor.record.seed), f"{auditor.record.seed:x}", auditor.info["invitation"]]
        forbidden += [word for other, words in private.items() if other is not device for word in words]
        assert not [word for word in forbidden if word in sent], "a seed, a token or another device's player was sent"
        frames = auditor.frames
        for message in map(json.loads, texts):
            if message["type"] == "board":
                assert set(message) == {"type", "table", "message"}
                auditor.message(message["message"], None)
            elif message["type"] != "heartbeat":
                check_room(message, device)
        assert auditor.frames - frames > len(auditor.record.moves) > 0
    screen = list(heard)[-1]
    snapshots = [answer.json() for answer in screen.responses if answer.request.url.path.endswith(table)]
    assert snapshots
    for snapshot in snapshots:
        auditor.message(snapshot, None)


@pytest.mark.parametrize("game", SECRET_GAMES)
def test_an_evenings_screen_is_sent_a_spectators_view_even_with_open_hands(server, game):
    open_hands = presenter_type(game).open_hands
    audit(server, lambda host, _: host.start(game, 2, [0, 1], open_hands=open_hands))


def test_an_organiser_who_plays_is_sent_a_spectators_boards(server):
    audit(server, lambda host, guest: start_tournament(host, guest, "rummy"))


PLANTED = {
    "the viewer's own hand on the boards": """
from ludotheque.table.rooms.board_feed import _Spectator
_Spectator.visitor = property(lambda self: self._page.visitor)
""",
    "another device's player": """
from ludotheque.table.rooms.messages import RoomMessages
status = RoomMessages.status
RoomMessages.status = lambda self, device: status(self, device) | {"game": str(self.room.people)}
""",
}


@pytest.mark.parametrize("leak", PLANTED)
def test_a_planted_leak_is_found(tmp_path, leak):
    server = ServerProcess(tmp_path / "data", *UNLIMITED_RATES, command=patched(PLANTED[leak]))
    with server, pytest.raises(AssertionError):
        audit(server, lambda host, _: host.start("rummy", 2, [0, 1]))
