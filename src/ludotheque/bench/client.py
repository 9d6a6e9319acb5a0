"""A small client of the table's protocol."""

import asyncio
import json
import secrets
from typing import Any

from websockets.asyncio.client import ClientConnection, connect


class Refused(Exception):
    def __init__(self, error: dict[str, Any]) -> None:
        super().__init__(error["message"])
        self.code = error["code"]


class Client:
    """One visitor on one kept-alive loopback connection. A lost server raises `OSError`."""

    def __init__(self, port: int) -> None:
        self.port = port
        self._bearer = f"Bearer {secrets.token_urlsafe(32)}"
        self.credentials = {"authorization": self._bearer}
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def fetch(self, method: str, path: str, content: bytes = b"") -> bytes:
        if self._streams is None or self._streams[0].at_eof():
            self.close()
            self._streams = await asyncio.open_connection("127.0.0.1", self.port)
        reader, writer = self._streams
        head = (
            f"{method} {path} HTTP/1.1\r\nhost: 127.0.0.1\r\nauthorization: {self._bearer}\r\n"
            f"content-type: application/json\r\ncontent-length: {len(content)}\r\n\r\n"
        )
        try:
            writer.write(head.encode() + content)
            headers = (await reader.readuntil(b"\r\n\r\n")).lower()
            body = await reader.readexactly(int(headers.partition(b"content-length:")[2].split()[0]))
        except (asyncio.IncompleteReadError, OSError) as error:
            self.close()
            raise ConnectionError from error
        if int(headers.split()[1]) >= 400:
            raise Refused(json.loads(body)["error"])
        return body

    async def call(self, method: str, path: str, body: object = None) -> Any:
        """An API request, made again after a pause if it comes too fast."""
        while True:
            try:
                return json.loads(await self.fetch(method, f"/api{path}", json.dumps(body).encode() if body else b""))
            except Refused as refusal:
                if refusal.code != "over_limit":
                    raise
                await asyncio.sleep(0.2)

    async def new_table(self, game: str, *who: str) -> str:
        return str((await self.call("POST", "/tables", {"game": game, "seats": [{"who": w} for w in who]}))["id"])

    async def listen(self, table_id: str) -> ClientConnection:
        return await self.connect(f"/tables/{table_id}/live")

    async def connect(self, path: str) -> ClientConnection:
        url, headers = f"ws://127.0.0.1:{self.port}/api{path}", self.credentials
        return await connect(url, additional_headers=headers, proxy=None, compression=None, ping_interval=None)

    def close(self) -> None:
        if self._streams:
            self._streams[1].close()
        self._streams = None


def batch(frame: dict[str, Any], seat: int, move: str) -> dict[str, Any]:
    """The request that plays a move in answer to a frame."""
    return {"seat": seat, "counter": frame["views"][str(seat)]["counter"], "id": secrets.token_hex(8), "moves": [move]}
