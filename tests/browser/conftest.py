from functools import partial

import pytest
from playwright.sync_api import sync_playwright

from ludotheque.bench.chromium import FLAGS, find
from ludotheque.bench.server_process import UNLIMITED_RATES, ServerProcess
from ludotheque.kit.compiling import compile_engines
from tests.support.chromium import ADVICE
from tests.support.commands import SEED_7
from tests.support.player import Player

MAPPED_NAME = "table.test"


@pytest.fixture(scope="module")
def playwright():
    # Not for the whole session: while Playwright runs, no other test of this process could start an event loop.
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="module")
def program(playwright):
    path = find(playwright) or pytest.fail(ADVICE)
    return {"executable_path": path, "args": [*FLAGS, f"--host-resolver-rules=MAP {MAPPED_NAME} 127.0.0.1"]}


@pytest.fixture(scope="module")
def browser(playwright, program):
    return playwright.chromium.launch(**program)


@pytest.fixture(scope="module")
def launch(playwright, program):
    """Starts a browser on a profile's folder."""
    return partial(playwright.chromium.launch_persistent_context, **program)


@pytest.fixture(params=["full", "pocket"])
def edition(request):
    """A test that takes it runs in both editions. In the pocket, each player's device is offline after one visit."""
    return request.param


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    compile_engines()
    with ServerProcess(tmp_path_factory.mktemp("server") / "data", *UNLIMITED_RATES, command=SEED_7) as running:
        yield running
    assert "Traceback" not in running.log.read_text()


@pytest.fixture
def visitors():
    """An error in any of their pages fails the test."""
    made = []
    yield made
    for player in made:
        player.context.close()
    assert [fault for player in made for fault in player.faults] == []


@pytest.fixture
def visit_pocket(pocket_site, launch, visitors, tmp_path):
    """Each name is a device, whose browser starts anew with what it has stored."""
    devices = {}

    def new_player(name=None, **looks):
        name = name or f"device-{len(visitors)}"
        device = devices[name] = devices.get(name) or pocket_site.device(launch, tmp_path / name)
        visitors.append(Player(device, f"{pocket_site.url}#", **looks))
        return visitors[-1]

    return new_player


@pytest.fixture
def visit(request, browser, server, visitors):
    """Makes players, each with a browser of their own."""
    if "edition" in request.fixturenames and request.getfixturevalue("edition") == "pocket":
        # Axe-core sees the same pages in the full edition.
        return partial(request.getfixturevalue("visit_pocket"), axe=False)

    def new_player(url=None, **looks):
        visitors.append(Player(browser, url or server.url, **looks))
        return visitors[-1]

    return new_player
