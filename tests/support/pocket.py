"""The pocket edition's site, and browser profiles that have visited it once."""

import shutil
import socket

from ludotheque.bench.file_server import FileServer
from ludotheque.pocket.page import seal
from ludotheque.pocket.site.build import build_site
from tests.support.player import PATIENCE_MS, Player

_SEED_7 = "python.runPython('import secrets; secrets.randbits = lambda bits: 7');"
READY = "html[data-offline=ready][data-app=ready]"


def edit(site, name, old, new):
    """Makes another version of a site."""
    text = (site / name).read_text(encoding="utf-8")
    assert text.count(old) == 1
    (site / name).write_text(text.replace(old, new), encoding="utf-8")
    seal(site)


class Device:
    """Stands for Playwright's browser, and keeps what a real one would in a profile."""

    def __init__(self, launch, profile):
        self._launch, self.profile = launch, profile

    def new_context(self, **settings):
        return self._launch(self.profile, **settings)


class PocketSite:
    """Every table gets the seed 7, as on the tests' server."""

    def __init__(self, folder):
        self.folder = folder / "site"
        self._profile = folder / "profile"
        self._port = socket.socket()
        self.url = None
        build_site(self.folder, pdfs=False)
        edit(self.folder, "pocket/python.js", "  return python;", f"{_SEED_7} return python;")

    def device(self, launch, profile):
        """One that visited the site once. The file server has stopped since, and nothing answers at its address."""
        if self.url is None:
            with FileServer(self.folder) as server:
                first = Player(Device(launch, self._profile), server.url)
                first.page.goto(server.url)
                first.page.wait_for_selector("html[data-offline=ready]", timeout=PATIENCE_MS)
                first.context.close()
            assert first.faults == []
            self._port.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            self._port.bind(("127.0.0.1", server.port))
            self.url = server.url
        return Device(launch, shutil.copytree(self._profile, profile, symlinks=True))

    def close(self):
        self._port.close()
