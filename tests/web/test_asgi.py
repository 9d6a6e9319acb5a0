"""The app with no server: only the ASGI specification's scopes and messages."""

import asyncio
import json
from contextlib import asynccontextmanager, closing

import httpx

from ludotheque.table import database
from ludotheque.table.limits import Limits
from ludotheque.table.manager import TableManager
from ludotheque.table.storage import Storage
from ludotheque.web.address import Address
from ludotheque.web.app import application

MOVE = json.dumps({"seat": 0, "counter": 0, "id": "first", "moves": ["a3a4"]})


class Connection:
    """A WebSocket to a new table, made of two queues."""

    def __init__(self, app, http, table):
        self.http, self.path = http, f"/api/tables/{table}"
        self.incoming, self.outgoing = asyncio.Queue(), asyncio.Queue()
        headers = [(b"host", b"localhost"), (b"authorization", http.headers["authorization"].encode())]
        scope = {"type": "websocket", "path": f"{self.path}/live", "query_string": b"", "headers": headers}
        self.incoming.put_nowait({"type": "websocket.connect"})
        self.task = asyncio.create_task(app(scope, self.incoming.get, self.outgoing.put))

    def send(self, text):
        self.incoming.put_nowait({"type": "websocket.receive", "text": text})

    async def receive(self):
        return json.loads((await self.outgoing.get())["text"])


@asynccontextmanager
async def connected(folder):
    with closing(Storage(database.connect(folder, migrate=True))) as storage:
        manager = TableManager(storage, Limits(), ())
        app = application(manager, Address(80, None, None, lan=False))
        http = httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://localhost")
        async with http, asyncio.timeout(60):
            http.headers["authorization"] = f"Bearer {(await http.post('/api/visitors')).json()['token']}"
            created = await http.post("/api/tables", json={"game": "jungle", "seats": [{"who": "person"}] * 2})
            live = Connection(app, http, created.json()["id"])
            assert (await live.outgoing.get())["type"] == "websocket.accept"
            assert (await live.receive())["type"] == "snapshot"
            yield live, storage
        await manager.close()


def test_a_move_is_played_and_a_long_text_closes_the_socket(tmp_path):
    async def scenario():
        async with connected(tmp_path) as (live, _):
            live.send(MOVE)
            assert (await live.receive())["frames"][0]["ply"] == 1
            assert await live.receive() == {"type": "answer", "id": "first", "revision": 1}
            live.send("{" + "é" * 9000)
            assert (await live.outgoing.get())["code"] == 1009
            await live.task

    asyncio.run(scenario())


def test_a_move_being_stored_is_applied_even_if_its_connection_is_cancelled(tmp_path):
    async def scenario():
        async with connected(tmp_path) as (live, storage):
            change = storage.change

            def cancel_and_change(*arguments):
                live.task.cancel()
                change(*arguments)

            storage.change = cancel_and_change
            live.send(MOVE)
            await asyncio.wait([live.task])
            again = await live.http.post(f"{live.path}/moves", json=json.loads(MOVE))
            assert again.json() == {"revision": 1}

    asyncio.run(scenario())
