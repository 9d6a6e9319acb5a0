import pytest
from playwright.sync_api import sync_playwright

from ludotheque.bench.server_process import UNLIMITED_RATES, ServerProcess
from ludotheque.kit.compiling import compile_engines
from tests.support import chromium
from tests.support.commands import SEED_7
from tests.support.player import Player

QUIET = ["--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"]
MAPPED_NAME = "table.test"


@pytest.fixture(scope="module")
def browser():
    # Not for the whole session: while Playwright runs, no other test of this process could start an event loop.
    with sync_playwright() as playwright:
        path = chromium.find(playwright) or pytest.fail(chromium.ADVICE)
        mapping = f"--host-resolver-rules=MAP {MAPPED_NAME} 127.0.0.1"
        yield playwright.chromium.launch(
            executable_path=path, args=[*QUIET, mapping, "--disable-gpu", "--no-proxy-server"]
        )


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    compile_engines()
    with ServerProcess(tmp_path_factory.mktemp("server") / "data", *UNLIMITED_RATES, command=SEED_7) as running:
        yield running
    assert "Traceback" not in running.log.read_text()


@pytest.fixture
def visit(browser, server):
    """Makes players, each with a browser of their own. An error in any of their pages fails the test."""
    players = []

    def new_player(url=None, **looks):
        players.append(Player(browser, url or server.url, **looks))
        return players[-1]

    yield new_player
    for player in players:
        player.context.close()
    assert [fault for player in players for fault in player.faults] == []
