"""The WebSocket itself: fragments, pings, closing codes, and clients that are slow, silent or send too much."""

import json
import socket
from contextlib import suppress

import pytest
from websockets.client import ClientProtocol
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.uri import parse_uri

from ludotheque.bench.server_process import UNLIMITED_RATES, ServerProcess
from tests.support.commands import SEEDED, patched
from tests.support.visitor import Visitor, answer_to, receive

SMALL_BUFFERS = """
import socket
from ludotheque.web import outbox, server
server.PING_SECONDS, create = 10**6, socket.create_server
def create_small(*args, **kwargs):
    listening = create(*args, **kwargs)
    listening.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
    return listening
socket.create_server = create_small
"""
"""The server drops nobody for a missed ping, and the system buffers little for a slow reader."""


def closing_code(live):
    """The code with which the server closes."""
    with pytest.raises(ConnectionClosed) as closed:
        receive(live, lambda _: False)
    return closed.value.rcvd.code


def raw_client(server, visitor, table):
    """A client that has sent its handshake, and neither reads nor answers unless the test does."""
    protocol = ClientProtocol(parse_uri(f"ws://127.0.0.1:{server.port}/api/tables/{table}/live"))
    handshake = protocol.connect()
    handshake.headers["authorization"] = f"Bearer {visitor.token}"
    raw = socket.socket()
    raw.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    raw.settimeout(60)
    raw.connect(("127.0.0.1", server.port))
    raw.sendall(handshake.serialize())
    return raw


def masked(first_byte, payload=b""):
    return bytes([first_byte, 0x80 | len(payload), 0, 0, 0, 0]) + payload


def seat_is(connected):
    return lambda message: "table" in message and message["table"]["seats"][1]["connected"] == connected


def shared_table(server):
    host, guest = Visitor(server.url), Visitor(server.url)
    table = host.create("jungle", "person", "guest")
    return host, host.invite(table, guest, 1), table


def test_a_move_may_come_in_fragments_and_a_ping_is_answered(host):
    table = host.create("jungle", "person", "person")
    move = json.dumps(host.batch(table, 0, "a3a4") | {"id": "é"}, ensure_ascii=False)
    with host.listen(table) as live:
        assert live.ping().wait(60)
        live.send(iter(move))
        assert receive(live, lambda message: message["type"] == "answer") == {
            "type": "answer",
            "id": "é",
            "revision": 1,
        }


def test_moves_sent_without_waiting_are_all_answered_in_order(host):
    table = host.create("jungle", "person", "person")
    move = host.batch(table, 0, "a3a4")
    with host.listen(table, max_queue=None) as live:
        for number in range(300):
            live.send(json.dumps(move | {"id": str(number)}))
        answers = [receive(live, lambda message: message["type"] == "answer") for _ in range(300)]
    assert [answer["id"] for answer in answers] == list(map(str, range(300)))
    assert ["error" in answer for answer in answers] == [False] + [True] * 299


@pytest.mark.parametrize(
    ("message", "text", "code"),
    [
        ("hello", True, 1000),
        (b"{}", False, 1003),
        (b"\xff", True, 1007),
        ("{" * 20_000, True, 1009),
        (["{" * 9000] * 2, True, 1009),
    ],
    ids=["no move", "binary", "not UTF-8", "too long", "too long in fragments"],
)
def test_what_is_no_move_no_text_or_too_long_closes_with_its_code(host, message, text, code):
    with host.listen(host.create("jungle", "person", "person")) as live:
        with suppress(ConnectionClosed):
            live.send(message, text=text)
        assert closing_code(live) == code


def test_a_malformed_frame_closes_with_its_code(host):
    with host.listen(host.create("jungle", "person", "person")) as live:
        receive(live)
        live.socket.sendall(masked(0x83))
        assert closing_code(live) == 1002


@pytest.mark.parametrize(
    "frames",
    [masked(0x8A) * 2000 + masked(0x01), masked(0x01) + masked(0x00) * 2000],
    ids=["pongs", "parts"],
)
def test_the_table_plays_on_through_a_flood_of_empty_frames(server, frames):
    host, guest, table = shared_table(server)
    with host.listen(table) as live, raw_client(server, guest, table) as raw:
        receive(live, seat_is(True))
        raw.sendall(frames)
        assert "revision" in answer_to(live, host.batch(table, 0, "a3a4"))
        raw.sendall(masked(0x80, b"hello"))
        receive(live, seat_is(False))


def test_a_malformed_handshake_or_an_unknown_path_is_refused(host):
    table = host.create("jungle", "person", "person")
    keyless = host.http.get(f"/api/tables/{table}/live", headers={"connection": "upgrade", "upgrade": "websocket"})
    assert keyless.status_code == 400 and "Sec-WebSocket-Key" in keyless.text
    with pytest.raises(InvalidStatus, match="403"):
        host.listen(f"{table}/nowhere")


def test_a_client_that_leaves_during_its_handshake_is_no_error(server):
    host, guest, table = shared_table(server)
    for last_words in (b"", masked(0x88), b"nonsense"):
        with raw_client(server, guest, table) as raw:
            raw.sendall(last_words)
    host.play(table, 0, "a3a4").raise_for_status()
    assert server.log.read_text() == ""


def test_a_client_that_ignores_pings_is_dropped_and_one_that_answers_stays(tmp_path):
    command = patched("from ludotheque.web import server; server.PING_SECONDS = 0.4")
    with ServerProcess(tmp_path / "data", command=command) as server:
        host, guest, table = shared_table(server)
        with host.listen(table) as live:
            for _ in range(2):
                with raw_client(server, guest, table):
                    receive(live, seat_is(True))
                    receive(live, seat_is(False))
            assert "revision" in answer_to(live, host.batch(table, 0, "a3a4"))
    assert server.log.read_text() == ""


@pytest.mark.parametrize("limit", ["BACKLOG_BYTES = 10_000", "SEND_SECONDS = 0.05"])
def test_a_client_that_reads_nothing_is_dropped_and_holds_up_nobody(tmp_path, limit):
    command = patched(f"{SMALL_BUFFERS}outbox.{limit}")
    with ServerProcess(tmp_path / "data", *UNLIMITED_RATES, command=command) as server:
        host, guest, table = shared_table(server)

        def rename(number):
            host.post(table, "claim", seat=0, name=str(number)).raise_for_status()
            return host.standing(table)["seats"][1]["connected"]

        with raw_client(server, guest, table) as raw:
            assert raw.recv(12) == b"HTTP/1.1 101"
            assert rename(0) and not all(map(rename, range(1, 500)))
    assert server.log.read_text() == ""


def test_a_fault_in_the_server_closes_with_its_code_and_is_logged(tmp_path):
    command = patched("from ludotheque.table.table import Table; Table.play = lambda *_: 1 / 0")
    with ServerProcess(tmp_path / "data", command=command) as server:
        host = Visitor(server.url)
        table = host.create("jungle", "person", "person")
        with host.listen(table) as live:
            live.send(json.dumps(host.batch(table, 0, "a3a4")))
            assert closing_code(live) == 1011
    assert "ZeroDivisionError" in server.log.read_text()


def test_a_server_that_stops_says_that_it_will_be_back(tmp_path):
    with ServerProcess(tmp_path / "data", command=SEEDED) as server:
        host = Visitor(server.url)
        with host.listen(host.create("jungle", "person", "person")) as live:
            receive(live)
            server.process.terminate()
            assert closing_code(live) == 1012
