"""The pocket edition's site, and browser profiles that have visited it once."""

import shutil
import socket
from contextlib import contextmanager

from ludotheque.bench.file_server import FileServer
from ludotheque.pocket.site.page import write_version
from tests.support.player import PATIENCE_MS, Player

_SEED_7 = "python.runPython('import secrets; secrets.randbits = lambda bits: 7');"
_FOR_TESTS = (
    ("pocket/python.js", "  return python;", f"{_SEED_7} return python;"),
    # The bots' Python takes a second, so it starts only in the tests that call it.
    ("pocket/worker.js", "BOTS_DELAY_MS = 500", "BOTS_DELAY_MS = 1e9"),
    # Firefox's driver cannot import the page's own modules.
    ("shell/pocket/main.js", "useTransport(pocketTransport)", "useTransport(window.transport = pocketTransport)"),
)
READY = "html[data-offline=ready][data-app=ready]"


def edit(site, *changes):
    """Makes another version of a site. A change is a file's name, a text in it, and its replacement."""
    for name, old, new in changes:
        text = (site / name).read_text(encoding="utf-8")
        assert text.count(old) == 1
        (site / name).write_text(text.replace(old, new), encoding="utf-8")
    write_version(site)


class Device:
    """Stands for Playwright's browser, and keeps what a real one would in a profile."""

    def __init__(self, launch, profile):
        self._launch, self.profile = launch, profile

    def new_context(self, **settings):
        return self._launch(self.profile, **settings)


class PocketSite:
    """Every table gets the seed 7, as on the tests' server."""

    def __init__(self, built, folder):
        self.folder = shutil.copytree(built, folder / "site")
        self._profile = folder / "profile"
        self._server, self._port = FileServer(self.folder), socket.socket()
        self.url = None
        edit(self.folder, *_FOR_TESTS)

    def device(self, launch, profile):
        """One that visited the site once. The file server has stopped since, and nothing answers at its address."""
        if self.url is None:
            with self.served(self.folder) as server:
                first = Player(Device(launch, self._profile), server.url)
                first.page.goto(server.url)
                first.page.wait_for_selector("html[data-offline=ready]", timeout=PATIENCE_MS)
                first.context.close()
            assert first.faults == []
            self.url = server.url
        return Device(launch, shutil.copytree(self._profile, profile, symlinks=True))

    @contextmanager
    def served(self, folder):
        """Serves a folder at the address that the devices know. Afterwards its port is held, so that it stays dead."""
        self._port.close()
        self._server.folder = folder
        try:
            with self._server:
                yield self._server
        finally:
            self._port = socket.socket()
            self._port.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            self._port.bind(("127.0.0.1", self._server.port))

    def close(self):
        self._port.close()
