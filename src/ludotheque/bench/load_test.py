"""The load test: hundreds of tables of every game, each with a move a second, and bots thinking at some."""

import asyncio
import gc
import random
import statistics
import tempfile
import time
from collections.abc import Iterator
from contextlib import AsyncExitStack, closing
from itertools import cycle
from pathlib import Path

import orjson
import psutil

from ludotheque.bench.client import Client, batch
from ludotheque.bench.load_client import LoadClient
from ludotheque.bench.server_process import ServerProcess
from ludotheque.kit.benchmarks import Measurement
from ludotheque.kit.compiling import compile_engines
from ludotheque.kit.registry import game_ids, rules_of
from ludotheque.runtime.system import allow_many_sockets, confine, fast_event_loop, own_cores

TABLES, SECONDS = 300, 60
TARGET_MS, TARGET_MB = 50, 400
BOT_LEVELS = ("easy", "medium", "hard")
TABLES_A_BOT = 10
"""Besides the tables between people, there is one against a bot for every ten."""
ARRIVALS_A_SECOND = 40
"""All tables come from one address, whose default rate lets about so many open while the others play."""


class LoadTest:
    def __init__(self, port: int) -> None:
        self.port = port
        self.rng = random.Random(0)
        self.delays: list[float] = []
        self.under_way: dict[LoadClient, float] = {}
        """When each move that has yet to arrive was sent."""
        self.bot_moves = 0
        self.seated = 0

    async def keep_playing(self, game: str, opponent: str, within: float) -> None:
        """One table, with a new game whenever one ends."""
        await asyncio.sleep(self.rng.uniform(0, within))
        with closing(Client(self.port)) as host, closing(Client(self.port)) as guest:
            while True:
                table = await host.new_table(game, "person", opponent)
                clients = [host]
                if opponent == "guest":
                    code = (await host.call("GET", f"/tables/{table}/invitation"))["code"]
                    await guest.call("POST", f"/tables/{table}/join", {"code": code})
                    await guest.call("POST", f"/tables/{table}/claim", {"seat": 1})
                    clients.append(guest)
                async with AsyncExitStack() as sockets:
                    seats = [LoadClient(await sockets.enter_async_context(await it.listen(table))) for it in clients]
                    self.seated += 1
                    await self._play(seats)
                    self.seated -= 1

    async def _play(self, seats: list[LoadClient]) -> None:
        await asyncio.gather(*(seat.reach(0) for seat in seats))
        due = time.perf_counter()
        while not (frame := seats[0].frame)["outcome"]:
            if frame["to_move"][-1] >= len(seats):
                await seats[0].reach(frame["ply"] + 1)
                self.bot_moves += seats[0].frame["ply"] - frame["ply"]
                continue
            due = max(due + 1, time.perf_counter())
            await asyncio.sleep(due - time.perf_counter())
            number = frame["to_move"][0]
            mover = seats[number]
            move = batch(mover.frame, number, self.rng.choice(mover.frame["views"][str(number)]["moves"]))
            start = self.under_way[mover] = time.perf_counter()
            await mover.socket.send(orjson.dumps(move), text=True)
            arrivals = [await seat.reach(frame["ply"] + 1) for seat in seats if seat is not mover]
            self.delays += [arrival - start for arrival in arrivals]
            del self.under_way[mover]
            await mover.reach(frame["ply"] + 1)


async def _measure(server: ServerProcess, games: list[str], tables: int, seconds: float) -> list[Measurement]:
    opponents = ["guest"] * tables + [BOT_LEVELS[n % len(BOT_LEVELS)] for n in range(tables // TABLES_A_BOT)]
    test, process, memory = LoadTest(server.port), psutil.Process(server.process.pid), 0
    async with asyncio.TaskGroup() as group:
        tasks = [
            group.create_task(test.keep_playing(game, who, len(opponents) / ARRIVALS_A_SECOND))
            for game, who in zip(cycle(games), opponents)
        ]
        async with asyncio.timeout(120):
            while test.seated < 0.98 * len(tasks):
                await asyncio.sleep(0.2)
        # The pauses of this process's own collector would count as the server's.
        gc.disable()
        test.delays, test.bot_moves, start = [], 0, time.perf_counter()
        while (elapsed := time.perf_counter() - start) < seconds:
            await asyncio.sleep(0.5)
            memory = max(memory, process.memory_info().rss)
        gc.enable()
        unfinished = [time.perf_counter() - sent for sent in test.under_way.values()]
        delays = [1000 * delay for delay in (*test.delays, *unfinished)]
        for task in tasks:
            task.cancel()
    slow, megabytes = statistics.quantiles(delays, n=100)[-1], memory / 1e6
    note = (
        f"median {statistics.median(delays):.1f} ms, {len(delays) / elapsed:.0f} moves a second for {elapsed:.0f} s; "
        f"{len(opponents) - tables} more tables with {test.bot_moves:,} moves by bots"
    )
    name = f"{tables} tables: from a move to the other seat's update, 99th percentile"
    return [
        Measurement(name, slow, "ms", f"{TARGET_MS} ms", slow <= TARGET_MS, note),
        Measurement(
            "Server memory under that load, workers apart", megabytes, "MB", f"{TARGET_MB} MB", megabytes < TARGET_MB
        ),
    ]


def measure(quick: bool) -> Iterator[Measurement]:
    allow_many_sockets()
    games, cores = [game for game in game_ids() if 2 in rules_of(game).player_counts], own_cores()
    # On a new machine, the bots would otherwise compile during the test rather than think.
    if not quick:
        compile_engines()
    with (
        tempfile.TemporaryDirectory() as folder,
        ServerProcess(Path(folder) / "data") as server,
        asyncio.Runner(loop_factory=fast_event_loop) as runner,
    ):
        # Real clients have machines of their own. These at least keep off the core that the workers leave free.
        confine(None, cores[1:])
        try:
            figures = runner.run(_measure(server, games, *((10, 2) if quick else (TABLES, SECONDS))))
        finally:
            confine(None, cores)
    yield from figures
