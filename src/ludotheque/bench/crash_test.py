"""Killing the server at random moments under load, and checking that no acknowledged move is lost."""

import asyncio
import json
import random
import tempfile
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, NamedTuple

from websockets.asyncio.client import ClientConnection
from websockets.exceptions import ConnectionClosed, InvalidMessage

from ludotheque.bench.client import Client, Refused, batch
from ludotheque.bench.server_process import UNLIMITED_RATES, ServerProcess
from ludotheque.kit.benchmarks import Measurement
from ludotheque.kit.registry import game_ids, rules_of

MOVES_A_TABLE = 150
"""A table is left after so many moves, so that reopening stays quick."""


class CrashCounts(NamedTuple):
    acknowledged: int
    lost: int
    doubled: int
    """Moves played twice, although the second sending had the same id."""
    in_flight: int
    """Moves that the kill caught unanswered."""


class CrashClient:
    """Plays every seat of one table as fast as the server answers, and remembers which moves were acknowledged.

    Like a page, it moves on the socket, and sends a move again by a request if that breaks.
    """

    def __init__(self, port: int, game: str, rng: random.Random) -> None:
        self.http, self.game, self.rng = Client(port), game, rng
        self.table = ""
        self.expected_ply = 0
        self.unanswered: dict[str, Any] | None = None
        self.acknowledged = self.lost = self.doubled = self.in_flight = 0

    async def check(self) -> None:
        """After a restart: all that was acknowledged is there, and a move sent again is played exactly once."""
        if not self.table:
            return
        self.lost += max(0, self.expected_ply - (await self._frame())["ply"])
        if self.unanswered:
            self.in_flight += 1
            await self.http.call("POST", f"/tables/{self.table}/moves", self.unanswered)
            self._acknowledge()
        plies = (await self._frame())["ply"]
        self.doubled += max(0, plies - self.expected_ply)
        self.expected_ply = plies

    async def play(self) -> None:
        with closing(self.http), suppress(OSError, ConnectionClosed, InvalidMessage):
            while True:
                if not self.table:
                    people = ["person"] * rules_of(self.game).default_players
                    self.table, self.expected_ply = await self.http.new_table(self.game, *people), 0
                async with await self.http.listen(self.table) as socket:
                    await self._play_table(socket)
                    self.table = ""

    async def _play_table(self, socket: ClientConnection) -> None:
        frame = json.loads(await socket.recv())["frame"]
        while not frame["outcome"] and frame["ply"] < MOVES_A_TABLE:
            seat = frame["to_move"][0]
            move = self.unanswered = batch(frame, seat, self.rng.choice(frame["views"][str(seat)]["moves"]))
            await socket.send(json.dumps(move))
            while (message := json.loads(await socket.recv()))["type"] != "answer":
                frame = (message.get("frames") or [frame])[-1]
            if "error" in message:
                raise Refused(message["error"])
            self._acknowledge()

    def _acknowledge(self) -> None:
        self.unanswered = None
        self.expected_ply += 1
        self.acknowledged += 1

    async def _frame(self) -> Any:
        return (await self.http.call("GET", f"/tables/{self.table}"))["frame"]


async def crash(server: ServerProcess, rounds: int) -> CrashCounts:
    """The server runs before and after."""
    rng = random.Random(0)
    clients = [CrashClient(server.port, game, rng) for game in game_ids()]
    for _ in range(rounds):
        before = sum(client.acknowledged for client in clients)
        playing = asyncio.gather(*(client.play() for client in clients))
        while sum(client.acknowledged for client in clients) == before and not playing.done():
            await asyncio.sleep(0.005)
        await asyncio.sleep(rng.uniform(0, 0.1))
        server.stop(kill=True)
        await playing
        server.start()
        await asyncio.gather(*(client.check() for client in clients))
    for client in clients:
        client.http.close()
    return CrashCounts(*(sum(getattr(client, field) for client in clients) for field in CrashCounts._fields))


def measure(quick: bool) -> Iterator[Measurement]:
    rounds = 2 if quick else 1000
    with tempfile.TemporaryDirectory() as folder, ServerProcess(Path(folder) / "data", *UNLIMITED_RATES) as server:
        counts = asyncio.run(crash(server, rounds))
    note = f"{counts.acknowledged:,} acknowledged; {counts.in_flight:,} caught in flight and sent again"
    yield Measurement(f"Acknowledged moves lost in {rounds:,} kills", counts.lost, "", "0", counts.lost == 0, note)
    yield Measurement("Moves played twice", counts.doubled, "", "0", counts.doubled == 0)
