"""Whether a game ten times the usual length costs more at its end than at its start, or slows other visitors down."""

import asyncio
import random
import statistics
import tempfile
import time
from collections.abc import Awaitable, Iterator
from contextlib import closing
from pathlib import Path
from typing import Any

from ludotheque.bench.client import Client, batch
from ludotheque.bench.server_process import UNLIMITED_RATES, ServerProcess
from ludotheque.bench.stored_games import upload
from ludotheque.core.game import Game
from ludotheque.core.state import State
from ludotheque.kit.benchmarks import Measurement, benchmarks_of
from ludotheque.kit.registry import game_ids, load, replay

MOST_RATIO, PAGE, REPEATS, UPLOADS = 2, 100, 25, 6


def measure(quick: bool) -> Iterator[Measurement]:
    lengthened = {game: options for game in game_ids() if (options := benchmarks_of(game).ten_times_longer)}
    records = [_random_game(load(game, **options), 300 if quick else 40_000) for game, options in lengthened.items()]
    with tempfile.TemporaryDirectory() as folder, ServerProcess(Path(folder) / "data", *UNLIMITED_RATES) as server:
        for record in records:
            yield from asyncio.run(_compare_ends(server.port, record, 1 if quick else REPEATS))
        yield asyncio.run(_beside_uploads(server.port, max(records, key=lambda record: len(record["moves"]))))


def _random_game(game: Game, most_moves: int) -> dict[str, Any]:
    """The record of a game, stopped short of its end."""
    rng, state = random.Random(0), game.start(0)
    for _ in range(most_moves):
        if not (after := state.play(rng.choice(state.moves(state.to_move[0])), state.to_move[0])).to_move:
            break
        state = after
    return state.record()


async def _timed(request: Awaitable[object]) -> float:
    start = time.perf_counter()
    await request
    return 1000 * (time.perf_counter() - start)


async def _compare_ends(port: int, record: dict[str, Any], repeats: int) -> list[Measurement]:
    """The first and the last hundred moves take turns, so that a busy machine slows them alike."""
    plies = len(record["moves"])
    times: dict[str, tuple[list[float], list[float]]] = {}
    with closing(Client(port)) as client:
        watched = await upload(client, record | {"table": {"seats": [{"who": "person"}] * 2, "resigned": 0}})
        for _ in range(repeats):
            for end, first in enumerate((0, plies - PAGE)):
                page = client.fetch("GET", f"/api/tables/{watched}/frames?start={first}")
                times.setdefault("a page of frames", ([], []))[end].append(await _timed(page))
        for end, first in enumerate((0, plies - PAGE)):
            table = await upload(client, record | {"moves": record["moves"][:first]})
            state: State = replay(record | {"moves": record["moves"][:first]})
            for seat, move in record["moves"][first : first + min(PAGE, 4 * repeats)]:
                for name, delay in await _play(client, table, seat, move, back=_can_take_back(state, seat, move)):
                    times.setdefault(name, ([], []))[end].append(delay)
                state = state.play(move, seat)
    medians = {name: [statistics.median(end) for end in ends] for name, ends in times.items() if all(ends)}
    return [
        Measurement(
            f"{record['game']}, {plies:,} moves: {name} at the end",
            late / early,
            "× the start",
            f"{MOST_RATIO} at most",
            late <= MOST_RATIO * early,
            f"{early:.1f} ms, then {late:.1f} ms",
        )
        for name, (early, late) in medians.items()
    ]


def _can_take_back(state: State, seat: int, move: str) -> bool:
    return len(state.moves(seat)) > 1 and not any(event.reveals for event in state.play(move, seat).events)


async def _play(client: Client, table: str, seat: int, move: str, *, back: bool) -> list[tuple[str, float]]:
    """Times a move. With `back`, also its takeback, which the other seat grants, before it is played again."""
    path = f"/tables/{table}"
    frame = (await client.call("GET", path))["frame"]
    times = [("a move", await _timed(client.call("POST", f"{path}/moves", batch(frame, seat, move))))]
    if back:
        await client.call("POST", f"{path}/takeback", {"seat": seat})
        consent = client.call("POST", f"{path}/consent", {"seat": 1 - seat, "agree": True})
        times += [("a takeback", await _timed(consent)), *await _play(client, table, seat, move, back=False)]
    return times


async def _beside_uploads(port: int, record: dict[str, Any]) -> Measurement:
    async def send() -> None:
        with closing(Client(port)) as uploader:
            await upload(uploader, record)

    delays, uploads = [], asyncio.gather(*(send() for _ in range(UPLOADS)))
    with closing(Client(port)) as other:
        while not uploads.done():
            delays.append(await _timed(other.new_table(record["game"], "person", "person")))
            await asyncio.sleep(0.05)
    await uploads
    name = f"A new table during {UPLOADS} uploads of {len(record['moves']):,} moves, at worst"
    return Measurement(name, max(delays), "ms", note=f"median {statistics.median(delays):.1f} ms")
