"""How long a family waits for a bot's first move and for a first hint, while nothing is compiled yet."""

import asyncio
import json
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing
from itertools import product
from pathlib import Path

from ludotheque.bench.client import Client
from ludotheque.bench.server_process import ServerProcess
from ludotheque.kit.benchmarks import Measurement
from ludotheque.kit.compiling import games_with_engines
from ludotheque.kit.registry import rules_of

TARGET_SECONDS = 2
HINT = "hint"


def measure(quick: bool) -> Iterator[Measurement]:
    """Each figure has a new server and a new cache, and is taken as soon as the server answers."""
    for game_id, wanted in product(games_with_engines(), ("hard",) if quick else ("medium", "hard", HINT)):
        with (
            tempfile.TemporaryDirectory() as folder,
            ServerProcess(Path(folder) / "data", cache=Path(folder) / "cache") as server,
        ):
            seconds = asyncio.run(_first_answer(Client(server.port), game_id, wanted))
        what = "a first hint" if wanted == HINT else f"the {wanted} bot's first move"
        name = f"{rules_of(game_id).say('title')}, empty cache: {what}"
        yield Measurement(name, seconds, "s", f"{TARGET_SECONDS} s", seconds <= TARGET_SECONDS)


async def _first_answer(client: Client, game_id: str, wanted: str) -> float:
    """From asking for a new table."""
    with closing(client):
        await client.call("GET", "/games")
        started = time.perf_counter()
        table = await client.new_table(game_id, "person" if wanted == HINT else wanted, "person")
        async with await client.listen(table) as socket:
            if wanted == HINT:
                await client.call("POST", f"/tables/{table}/hint", {"seat": 0, "moves": []})
            else:
                async for text in socket:
                    message = json.loads(text)
                    if message.get("frames") or message.get("frame", {}).get("ply"):
                        break
            return time.perf_counter() - started
