"""A plain file server on loopback, which serves a folder under a sub-path, for benchmarks and tests."""

from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from typing import Any, Self

SUB_PATH = "/family/games/"


class _Handler(SimpleHTTPRequestHandler):
    def __init__(self, *arguments: Any, files: "FileServer") -> None:
        self._files = files
        with suppress(ConnectionError):
            super().__init__(*arguments, directory=files.folder)

    def do_GET(self) -> None:
        name = self.path.removeprefix(SUB_PATH)
        if name == self.path or name in self._files.withheld:
            self.send_error(404)
            return
        self._files.served.append(name)
        self.path = f"/{name}"
        super().do_GET()

    def log_message(self, format: str, *arguments: object) -> None:
        pass


class FileServer:
    """It keeps its port when it is started again."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.port = 0
        self.served: list[str] = []
        self.withheld: set[str] = set()

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}{SUB_PATH}"

    def __enter__(self) -> Self:
        self._server = ThreadingHTTPServer(("127.0.0.1", self.port), partial(_Handler, files=self), False)
        # A browser asks for many files at once.
        self._server.request_queue_size = 128
        self._server.server_bind()
        self._server.server_activate()
        self.port = self._server.server_port
        Thread(target=self._server.serve_forever, args=[0.05], daemon=True).start()
        return self

    def __exit__(self, *error: object) -> None:
        self._server.shutdown()
        self._server.server_close()
