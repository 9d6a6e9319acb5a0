"""The Python side of the table's web worker. The untyped objects are JavaScript's, from `workers/table.js`."""

import json
from collections.abc import Mapping
from functools import cache, partial
from pathlib import Path
from typing import Any

from starlette.types import ASGIApp

from ludotheque.pocket import client
from ludotheque.pocket.app import LIMITS, application
from ludotheque.pocket.backend import WebWorkerBackend
from ludotheque.pocket.storage import BrowserStorage
from ludotheque.table.manager import TableManager


class JsStore:
    def __init__(self, store: Any) -> None:
        self._store = store

    async def write(self, pages: Mapping[int, bytes], count: int) -> str:
        return str(await self._store.write(list(pages.items()), count))

    def keep_spare_room(self) -> None:
        self._store.keepSpareRoom()

    def release_spare_room(self) -> bool:
        return bool(self._store.releaseSpareRoom())


class JsBotWorker:
    def __init__(self, worker: Any) -> None:
        self._worker = worker

    async def start(self) -> None:
        await self._worker.start()

    async def call(self, request: bytes) -> bytes | None:
        answer = await self._worker.call(request)
        return None if answer is None else bytes(answer.to_bytes())

    def stop(self) -> None:
        self._worker.stop()


class RunningApp:
    """`sockets` hears what each socket is sent, and of its closing."""

    def __init__(self, app: ASGIApp, sockets: Any) -> None:
        self._app, self._listener = app, sockets
        self._sockets: dict[int, client.Socket] = {}

    async def request(self, method: str, path: str, body: Any) -> tuple[int, str, bytes]:
        """The status, the headers as JSON, and the body."""
        status, headers, contents = await client.request(self._app, method, path, body.to_bytes())
        return status, json.dumps(headers), contents

    def open(self, number: int, path: str) -> None:
        socket = self._sockets[number] = client.Socket(self._app, path, partial(self._listener.message, number))
        socket.task.add_done_callback(lambda _: self._closed(number))

    def _closed(self, number: int) -> None:
        del self._sockets[number]
        self._listener.closed(number)

    def send(self, number: int, text: str) -> None:
        if socket := self._sockets.get(number):
            socket.send(text)

    def close(self, number: int) -> None:
        if socket := self._sockets.get(number):
            socket.close()


async def start(path: str, store: Any, bot_worker: Any, sockets: Any, games: str) -> RunningApp:
    """`games` is the site's answer to `/api/games`."""
    storage = await BrowserStorage.open(Path(path), JsStore(store))
    manager = TableManager(storage, LIMITS, backend=WebWorkerBackend(JsBotWorker(bot_worker)))
    manager.start()
    return RunningApp(application(manager, cache(lambda: json.loads(games)["games"])), sockets)
