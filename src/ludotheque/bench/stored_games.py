"""How quickly a server with many stored games shows the home page, and resumes a long game."""

import asyncio
import json
import random
import sqlite3
import statistics
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Any, get_args

from ludotheque.bench.client import Client
from ludotheque.bench.server_process import UNLIMITED_RATES, ServerProcess
from ludotheque.kit.benchmarks import Measurement
from ludotheque.kit.levels import LADDER
from ludotheque.kit.registry import game_ids, load, rules_of
from ludotheque.table.player_files import contents_of
from ludotheque.table.players import FACES, new_player
from ludotheque.table.results import Opponent, Result, Verdict

TARGET_MS = 100
HOME = ("/", "/api/players", "/api/texts/en", "/api/games", "/api/lessons", "/api/tables?finished=false&count=24")
PLAYERS_HOME = (*HOME, "/api/players/{player}/progress", "/api/tables?finished=false&count=4&player={player}")
REPEATS = 5


def measure(quick: bool) -> Iterator[Measurement]:
    with tempfile.TemporaryDirectory() as folder, ServerProcess(Path(folder) / "data", *UNLIMITED_RATES) as server:
        yield from asyncio.run(_measure(server, *((50, 20) if quick else (10_000, 1_000))))


async def _measure(server: ServerProcess, stored: int, moves: int) -> list[Measurement]:
    with closing(Client(server.port)) as client:
        records = {game: _random_record(game, moves) for game in game_ids()}
        long = {game: record for game, record in records.items() if len(record["moves"]) == moves}
        tables = {game: [await upload(client, record) for _ in range(REPEATS)] for game, record in long.items()}
        short = [await upload(client, _random_record(game, 60)) for game in game_ids()]
        player = await _import_player(client, stored)
        server.stop()
        _copy_tables(server.data, short, stored - len(short) - REPEATS * len(long))
        _seat_everywhere(server.data, player)
        server.start()
        client.close()
        home = statistics.median([await milliseconds(client, *HOME) for _ in range(REPEATS)])
        paths = [path.format(player=player) for path in PLAYERS_HOME]
        players_home = statistics.median([await milliseconds(client, *paths) for _ in range(REPEATS)])
        resumed = {
            game: statistics.median([await milliseconds(client, f"/api/tables/{table}") for table in ids])
            for game, ids in tables.items()
        }
    slowest, target = max(resumed.values()), f"{TARGET_MS} ms"
    each = "the slowest of: " + ", ".join(f"{game} {delay:.0f}" for game, delay in resumed.items())
    return [
        Measurement(
            f"Home page with {stored:,} stored games", home, "ms", target, home < TARGET_MS, "all one visitor's"
        ),
        Measurement(
            f"A player's home page with {stored:,} stored games",
            players_home,
            "ms",
            target,
            players_home < TARGET_MS,
            "all that player's, with as many results",
        ),
        Measurement(
            f"Resuming a game of {moves:,} moves from the disk", slowest, "ms", target, slowest < TARGET_MS, each
        ),
    ]


def _random_record(game_id: str, moves: int) -> dict[str, Any]:
    rng = random.Random(0)
    state = load(game_id, players=rules_of(game_id).player_counts[-1]).start(0)
    for _ in range(moves):
        if state.to_move:
            state = state.play(rng.choice(state.moves(state.to_move[0])), state.to_move[0])
    return state.record()


async def upload(client: Client, record: dict[str, Any]) -> str:
    return str(json.loads(await client.fetch("POST", "/api/records", json.dumps(record).encode()))["id"])


async def _import_player(client: Client, games: int) -> str:
    rng, results = random.Random(0), []
    for _ in range(games):
        verdict, level = rng.choice(get_args(Verdict)), rng.choice(LADDER)
        results.append(Result(rng.choice(game_ids()), verdict, 1, (Opponent(level, verdict),)))
    file = json.dumps(contents_of(new_player("", FACES[0], {}), results)).encode()
    return str(json.loads(await client.fetch("POST", "/api/players/import", file))["id"])


def _seat_everywhere(data: Path, player: str) -> None:
    with closing(sqlite3.connect(next(data.glob("*.sqlite3")))) as connection, connection:
        connection.execute("INSERT INTO player_tables SELECT id, ? FROM tables", (player,))


def _copy_tables(data: Path, originals: list[str], copies: int) -> None:
    """Stores the same games again under new ids, which is far quicker than playing them."""
    with closing(sqlite3.connect(next(data.glob("*.sqlite3")))) as connection, connection:
        for name in ("tables", "openings", "moves", "members"):
            key, *others = (column[1] for column in connection.execute(f"PRAGMA table_info({name})"))
            connection.executemany(
                f"INSERT INTO {name} SELECT ?, {', '.join(others)} FROM {name} WHERE {key} = ?",
                [(f"{number:016x}", originals[number % len(originals)]) for number in range(copies)],
            )


async def milliseconds(client: Client, *paths: str) -> float:
    start = time.perf_counter()
    for path in paths:
        await client.fetch("GET", path)
    return 1000 * (time.perf_counter() - start)
