"""A room of 64 devices in a tournament: how soon a new round reaches them, and their moves the organiser."""

import asyncio
import gc
import random
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import AsyncExitStack, closing, suppress
from pathlib import Path
from typing import Any

import orjson
from websockets.asyncio.client import ClientConnection

from ludotheque.bench.client import Client, batch
from ludotheque.bench.load_client import LoadClient
from ludotheque.bench.server_process import ServerProcess
from ludotheque.kit.benchmarks import Measurement
from ludotheque.kit.coach import analysis_of
from ludotheque.kit.registry import game_ids
from ludotheque.runtime.system import fast_event_loop

DEVICES, ROUNDS, ROUND_SECONDS = 64, 2, 15
ROUND_TARGET_MS, MOVE_TARGET_MS = 1000, 100
SITTING_SECONDS = 2
"""The children say that they are there within so long of being called."""


class RoomPage:
    """Decodes all that a room's socket sends, and notes when each move of its boards came."""

    def __init__(self, socket: ClientConnection) -> None:
        self.status: dict[str, Any] = {}
        self.arrivals: dict[tuple[str, int], float] = {}
        self._socket, self._news = socket, asyncio.Event()

    async def read(self) -> None:
        while True:
            message = orjson.loads(await self._socket.recv(decode=False))
            if message["type"] == "room":
                self.status = message
                self._news.set()
            elif message["type"] == "board":
                for frame in message["message"].get("frames", ()):
                    self.arrivals[message["table"], frame["ply"]] = time.perf_counter()

    async def until(self, wanted: Callable[[dict[str, Any]], object]) -> float:
        while not (self.status and wanted(self.status)):
            self._news.clear()
            await self._news.wait()
        return time.perf_counter()


class FullRoom:
    def __init__(self, port: int, stack: AsyncExitStack) -> None:
        self.port, self.stack, self.rng = port, stack, random.Random(0)
        self.path = ""
        self.readers: list[asyncio.Task[None]] = []
        self.sent: dict[tuple[str, int], float] = {}
        self.round_delays: list[float] = []

    async def enter(self, code: str | None, query: str = "") -> tuple[Client, RoomPage]:
        """A device with one player, or without a code the host's."""
        client = self.stack.enter_context(closing(Client(self.port)))
        if code is None:
            self.path = f"/rooms/{(await client.call('POST', '/rooms'))['id']}"
        else:
            await client.call("POST", "/rooms/join", {"code": code})
            player = await client.call("POST", "/players", {"face": "fox", "name": f"Child {len(self.readers)}"})
            await client.call("POST", f"{self.path}/people", {"player": player["id"]})
        page = RoomPage(await self.stack.enter_async_context(await client.connect(f"{self.path}/live{query}")))
        self.readers.append(asyncio.create_task(page.read()))
        self.stack.callback(self.readers[-1].cancel)
        await page.until(bool)
        return client, page

    async def play_round(
        self, host: Client, organiser: RoomPage, devices: list[tuple[Client, RoomPage]], number: int, seconds: float
    ) -> None:
        start = time.perf_counter()
        await host.call("POST", f"{self.path}/tournament/rounds", {"round": number})
        called = await asyncio.gather(*(page.until(lambda status: status["call"]) for _, page in devices))
        self.round_delays.append(max(called) - start)
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds), asyncio.TaskGroup() as games:
                for client, page in devices:
                    games.create_task(self._play(client, page, number))
        await asyncio.sleep(1)
        for pairing in organiser.status["tournament"]["pairings"]:
            if not pairing["result"]:
                result = {"round": number, "board": pairing["board"], "result": "draw"}
                await host.call("POST", f"{self.path}/tournament/result", result)

    async def _play(self, client: Client, page: RoomPage, number: int) -> None:
        """Sits down, then moves about a second after the other seat."""
        await asyncio.sleep(self.rng.uniform(0, SITTING_SECONDS))
        call = page.status["call"]
        await client.call("POST", f"{self.path}/tournament/ready", {"round": number, "board": call["board"]})
        await page.until(lambda status: status["table"])
        table, seat = page.status["table"], call["devices"].index(page.status["device"])
        async with await client.listen(table) as socket:
            board = LoadClient(socket)
            await board.reach(0)
            while not (frame := board.frame)["outcome"]:
                if seat in frame["to_move"]:
                    await asyncio.sleep(self.rng.uniform(0.5, 1.5))
                    move = batch(frame, seat, self.rng.choice(frame["views"][str(seat)]["moves"]))
                    self.sent[table, frame["ply"] + 1] = time.perf_counter()
                    await socket.send(orjson.dumps(move), text=True)
                await board.reach(frame["ply"] + 1)


async def _measure(port: int, count: int, rounds: int, seconds: float) -> list[Measurement]:
    """A tournament of each game that has a coach, in the same room."""
    async with AsyncExitStack() as stack:
        room = FullRoom(port, stack)
        host, organiser = await room.enter(None, "?boards")
        devices = [await room.enter(organiser.status["code"]) for _ in range(count)]
        for game in filter(analysis_of, game_ids()):
            await host.call("POST", f"{room.path}/tournament", {"game": game})
            await host.call("POST", f"{room.path}/tournament/entrants", {"people": list(range(count))})
            for number in range(1, rounds + 1):
                await room.play_round(host, organiser, devices, number, seconds)
            await host.call("DELETE", f"{room.path}/tournament")
        end = time.perf_counter()
    delays = [1000 * (organiser.arrivals.get(move, end) - sent) for move, sent in room.sent.items()]
    slow, slowest_round = statistics.quantiles(delays, n=100, method="inclusive")[-1], 1000 * max(room.round_delays)
    return [
        Measurement(
            f"{count} devices: from starting a round to the last one's call",
            *(slowest_round, "ms", f"{ROUND_TARGET_MS} ms", slowest_round <= ROUND_TARGET_MS),
            f"the slowest of {len(room.round_delays)} rounds",
        ),
        Measurement(
            f"{count} devices: from a move to the organiser's socket, 99th percentile",
            *(slow, "ms", f"{MOVE_TARGET_MS} ms", slow <= MOVE_TARGET_MS),
            f"median {statistics.median(delays):.1f} ms over {len(delays)} moves",
        ),
    ]


def measure(quick: bool) -> Iterator[Measurement]:
    with (
        tempfile.TemporaryDirectory() as folder,
        ServerProcess(Path(folder) / "data") as server,
        asyncio.Runner(loop_factory=fast_event_loop) as runner,
    ):
        # The pauses of this process's own collector would count as the server's.
        gc.disable()
        try:
            figures = runner.run(_measure(server.port, *((4, 1, 4) if quick else (DEVICES, ROUNDS, ROUND_SECONDS))))
        finally:
            gc.enable()
    yield from figures
