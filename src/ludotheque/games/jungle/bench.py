"""Jungle's benchmarks: perft, the speed and punctuality of the search, and the strength of the bots."""

import random
import time
from collections.abc import Iterator, Mapping
from functools import partial

from ludotheque import View, bot, load
from ludotheque.bots.duels import duel
from ludotheque.bots.playing import turns
from ludotheque.games.jungle.bots.plain_search import plain_lines
from ludotheque.games.jungle.endings.bench import ENDING_BENCHMARKS
from ludotheque.games.jungle.rules.game import Jungle
from ludotheque.kit import Budget
from ludotheque.kit.benchmarks import Benchmark, Benchmarks, Measurement
from ludotheque.kit.levels import Bot
from ludotheque.kit.strength import ladder, steps

KNOWN_COUNTS: Mapping[str, tuple[Mapping[str, object], tuple[int, ...]]] = {
    "default": ({}, (24, 576, 12_240, 260_100, 5_111_725, 100_457_405)),
    "free": ({"capture": "free"}, (24, 576, 12_240, 260_100, 5_111_725, 100_459_989, 1_908_483_421)),
    "forced": ({"capture": "forced"}, (24, 576, 12_240, 260_055, 5_108_033, 100_274_709, 1_901_492_532)),
    "classic": ({"preset": "classic"}, (24, 576, 12_240, 260_099, 5_111_620, 100_453_636, 1_908_199_299)),
}
"""The options of a rule set, and its perft from the start, from depth 1."""
_LADDER_NODES = 50_000


def perft_counts(quick: bool) -> Iterator[Measurement]:
    from ludotheque.games.jungle.engine.perft import perft

    leaves, seconds = 0, 0.0
    for name, (options, counts) in KNOWN_COUNTS.items():
        depth = 5 if quick else len(counts)
        start, started = load(Jungle.id, **options).start(0), time.perf_counter()
        found, known = perft(start, depth), counts[depth - 1]
        leaves, seconds = leaves + found, seconds + time.perf_counter() - started
        yield Measurement(f"Jungle perft {depth}, {name}", found, "leaves", f"{known:,}", found == known)
    speed = leaves / seconds / 1e6
    note = "one thread, no hash table; the last ply is counted without being made, where peers make every move"
    yield Measurement("Jungle perft speed", speed, "million leaves a second", "300 or more", speed >= 300, note)


def _positions(count: int) -> list[View]:
    """Every fourth position from the start of a game between medium bots."""
    start = load(Jungle.id).start(0)
    states = [start, *(state for _, _, state in turns(start, [bot("medium", seed) for seed in range(2)]))]
    return [state.view(state.to_move[0]) for state in states[:-1:4][:count]]


def search(quick: bool) -> Iterator[Measurement]:
    from ludotheque.games.jungle.engine.deepening import think

    views, seconds = _positions(2 if quick else 8), 0.02 if quick else 0.5
    for threads in (1, 2):
        results, times = [], []
        for view in views:
            started = time.perf_counter()
            results.append(think(view, Budget(seconds), random.Random(0), threads=threads))
            times.append(time.perf_counter() - started)
        speed = sum(result.nodes for result in results) / sum(times) / 1e6
        depth = sum(result.depth for result in results) / len(results)
        name = f"Jungle search, {threads} thread{'s' * (threads > 1)}"
        yield Measurement(name, speed, "million nodes a second", note=f"mean depth {depth:.1f} in {seconds} s")
        yield Measurement(f"{name}: longest move", max(times), "s", f"{seconds} or less", max(times) <= seconds)


def levels(games: int, rule_set: str, quick: bool) -> Iterator[Measurement]:
    """Hard gets a fixed number of nodes, far fewer than at the table."""
    return ladder(load(Jungle.id, **KNOWN_COUNTS[rule_set][0]), 2 if quick else games, 500 if quick else _LADDER_NODES)


def plain_against_medium(seconds: float, games: int, quick: bool) -> Iterator[Measurement]:
    """The plain search gets the nodes that fit in so much processor time, so that a loaded machine changes little."""
    views, started = _positions(2 if quick else 12), time.process_time()
    nodes = sum(plain_lines(view, Budget(work=3_000), random.Random(0))[0].nodes for view in views)
    work = 100 if quick else round(seconds * nodes / (time.process_time() - started))
    plain = partial(Bot, "hard", budget=Budget(work=work), fallback=True)
    result = duel(load(Jungle.id).start(0), plain, partial(bot, "medium"), 2 if quick else games)
    note = f"{result}; {work:,} nodes at most, and {result.milliseconds[0]:.0f} ms of processor time a move"
    name = f"Jungle: the plain search at {seconds:g} s a move, against compiled medium"
    yield Measurement(name, result.share, "%", "35 or more", result.share >= 35, note)


BENCHMARKS = Benchmarks(
    {
        "perft": Benchmark(perft_counts),
        "search": Benchmark(search),
        "ladder": Benchmark(partial(levels, 400, "default"), long=True),
        "classic": Benchmark(partial(levels, 40, "classic"), long=True),
        "plain": Benchmark(partial(plain_against_medium, 1, 20), long=True),
        "plain_fast": Benchmark(partial(plain_against_medium, 0.05, 60), long=True),
        "steps": Benchmark(partial(steps, Jungle.id, 400, 100_000), long=True),
        **ENDING_BENCHMARKS,
    },
    random_play=1.0,
    rung_work=100_000,
    taps=lambda move: [f"[data-square={square}]" for square in (move[:2], move[2:])],
    openspiel_peer="chess",
    pgx_peer="connect_four",
)
