"""What Windows and macOS do differently, simulated on any system."""

import socket
import sqlite3
import struct
import sys
from contextlib import ExitStack, closing
from pathlib import PurePosixPath, PureWindowsPath

import httpx
import pytest
from websockets.sync.client import connect

from ludotheque.bench.server_process import ServerProcess
from ludotheque.table import database
from ludotheque.web import home_network
from tests.support.commands import patched
from tests.support.visitor import receive

LINUX = """Iface\tDestination\tGateway \tFlags\tRefCnt\tUse\tMetric\tMask
tun0\t00000000\t0100080A\t0003\t0\t0\t50\t00000000
wlp2s0\t00000000\t0100000A\t0003\t0\t0\t600\t00000000
enp0s8\t0038A8C0\t00000000\t0001\t0\t0\t0\t00FFFFFF
"""
MAC = """Destination        Gateway            Flags               Netif Expire
default            link#22            UCSg                utun4
default            10.0.0.1           UGScIg                en0
default            link#20            UCSIg           bridge100      !
192.168.56         link#20            UC              bridge100      !
"""
WINDOWS = """IPv4 Table de routage
Destination réseau    Masque réseau  Adr. passerelle   Adr. interface Métrique
          0.0.0.0          0.0.0.0         10.0.0.1         10.0.0.5     35
     192.168.56.0    255.255.255.0         On-link      192.168.56.1    281
"""


@pytest.mark.parametrize(
    ("table", "home", "others"),
    [
        (LINUX, "wlp2s0", ["enp0s8", "tun0"]),
        (MAC, "en0", ["bridge100", "utun4"]),
        (WINDOWS, "Wi-Fi", ["Ethernet 2", "VMware Network Adapter VMnet8"]),
        (WINDOWS, "vEthernet (External)", ["Ethernet 2", "vEthernet (WSL)"]),
        ("", "Wi-Fi", ["VirtualBox Host-Only Network", "bridge100"]),
    ],
    ids=["Linux", "macOS", "Windows", "Hyper-V", "no table"],
)
def test_an_invitation_starts_with_the_address_that_leads_to_the_router(monkeypatch, table, home, others):
    interfaces = {"192.168.56.1": others[0], "192.168.9.1": others[1], "10.0.0.5": home}
    monkeypatch.setattr(home_network, "interfaces", lambda: interfaces)
    monkeypatch.setattr(home_network, "routing_table", lambda: table)
    assert home_network.home_addresses() == ["10.0.0.5", "192.168.56.1", "192.168.9.1"]


def test_this_systems_routing_table_can_be_read():
    assert any(word in home_network.routing_table() for word in ("Gateway", "IPv4"))


def test_a_commit_reaches_the_drive_on_a_mac(tmp_path):
    with closing(database.connect(tmp_path, migrate=True)) as connection:
        assert connection.execute("PRAGMA fullfsync").fetchone() == (1,)


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        (PureWindowsPath(r"\\nas\Jeux\a b.db"), "file:////nas/Jeux/a%20b.db?mode=ro"),
        (PureWindowsPath(r"C:\Ludothèque\#1.db"), "file:///C:/Ludoth%C3%A8que/%231.db?mode=ro"),
        (PurePosixPath("/a?/100%.db"), "file:///a%3F/100%25.db?mode=ro"),
    ],
)
def test_a_databases_uri_names_no_host(path, uri):
    assert database.read_only_uri(path) == uri


@pytest.mark.skipif(sys.platform == "win32", reason="only elsewhere is //folder/file a local path")
def test_sqlite_opens_a_path_shaped_as_a_network_folders(tmp_path):
    database.connect(tmp_path, migrate=True).close()
    path = PureWindowsPath(f"/{tmp_path / database.FILE_NAME}")
    with pytest.raises(sqlite3.OperationalError, match="authority"):
        sqlite3.connect(f"file:{path.as_posix()}", uri=True)
    with closing(sqlite3.connect(database.read_only_uri(path), uri=True)) as connection:
        assert connection.execute("PRAGMA user_version").fetchone() == (len(database.MIGRATIONS),)


def test_a_socket_opens_beside_other_apps_cookies(server, host):
    others = "; ".join(f'app{number}={{"name":"Zoé"}}{"x" * 4000}' for number in range(25))
    url = f"{server.url.replace('http', 'ws', 1)}/api/tables/{host.create('babylon', 'person', 'person')}/live"
    with connect(url, additional_headers={"cookie": f"{others}; ludotheque={host.token}"}, proxy=None) as live:
        assert receive(live)["type"] == "snapshot"


AS_WINDOWS = """
import types
from ludotheque.runtime import system
from ludotheque.web import server
system.sys = server.sys = types.SimpleNamespace(platform="win32")
server.WINDOWS_CONNECTIONS = 5
"""


def answers(connection):
    try:
        connection.sendall(b"GET /health HTTP/1.1\r\nhost: localhost\r\n\r\n")
        return connection.recv(12) == b"HTTP/1.1 200"
    except ConnectionError:
        return False


def test_the_windows_event_loop_outlives_too_many_connections_and_dropped_ones(tmp_path):
    with ServerProcess(tmp_path / "data", command=patched(AS_WINDOWS)) as server:
        with ExitStack() as stack:
            kept = [stack.enter_context(socket.create_connection(("127.0.0.1", server.port), 30)) for _ in range(8)]
            assert [answers(connection) for connection in kept] == [True] * 5 + [False] * 3
        for _ in range(3):
            with socket.create_connection(("127.0.0.1", server.port)) as dropped:
                linger = struct.pack("hh" if sys.platform == "win32" else "ii", 1, 0)
                dropped.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, linger)
        with httpx.Client(trust_env=False, verify=False) as client:
            assert any(is_healthy(client, server.url) for _ in range(200))


def is_healthy(client, url):
    try:
        return client.get(f"{url}/health").is_success
    except httpx.TransportError:
        return False
