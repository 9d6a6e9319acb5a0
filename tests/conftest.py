import re
import subprocess
import sys
from contextlib import closing

import pytest

from ludotheque.bench.server_process import UNLIMITED_RATES, ServerProcess
from ludotheque.kit.compiling import compile_engines
from tests.support.commands import SEEDED

QUICK = re.compile(r"tests/(core|files|conformance|table|web|page|promises|games|test_\w+\.py)\b")
SEARCHES = re.compile(r"tests/games/.*(bots|coach|endings|engine|network|protocol|search|solver)")
collect_ignore = ["other_browsers"]
"""They need Firefox and WebKit, so they run only when their folder is named."""


def pytest_addoption(parser):
    parser.addoption("--all", action="store_true", help="run every test, not only the quick ones")
    parser.addoption("--record", action="store_true", help="write the recorded playthroughs again")


def is_quick(item):
    """The rules, conformance and table tests, and any other that is marked `quick` and needs no pocket site."""
    if hasattr(item, "callspec") and item.callspec.params.get("edition") == "pocket":
        return False
    path = item.nodeid.partition("::")[0]
    return item.get_closest_marker("quick") or (QUICK.match(path) and not SEARCHES.match(path))


def pytest_collection_modifyitems(config, items):
    """Tests that are asked for, by path or by `-k`, always run."""
    if not (config.option.all or config.option.file_or_dir or config.option.keyword):
        config.hook.pytest_deselected(items=[item for item in items if not is_quick(item)])
        items[:] = filter(is_quick, items)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """A real server on loopback, shared by the tests of one file. Its engines play, and never their fallbacks."""
    compile_engines()
    with ServerProcess(tmp_path_factory.mktemp("server") / "data", *UNLIMITED_RATES, command=SEEDED) as running:
        yield running
    assert "Traceback" not in running.log.read_text()


@pytest.fixture(scope="session")
def built_site(tmp_path_factory):
    """The pocket edition's folder, as the command writes it. Tests that change it take a copy."""
    folder = tmp_path_factory.mktemp("built") / "site"
    # In its own process, since Playwright may already hold this one's event loop.
    subprocess.run([sys.executable, "-m", "ludotheque", "site", folder, "--no-pdfs"], check=True)
    # Node takes a .js file for a module only if told so.
    (folder.parent / "package.json").write_text('{"type": "module"}')
    return folder


@pytest.fixture(scope="session")
def pocket_site(built_site, tmp_path_factory):
    from tests.support.pocket import PocketSite

    with closing(PocketSite(built_site, tmp_path_factory.mktemp("pocket"))) as site:
        yield site
