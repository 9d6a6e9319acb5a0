"""Babylon's benchmarks: the solver's speed, the hard bot's slowest move, and the strength of the bots."""

import time
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise

from ludotheque import bot, load
from ludotheque.bots.duels import duel
from ludotheque.bots.playing import turns
from ludotheque.games.babylon.presenter import PAINTED
from ludotheque.games.babylon.rules import Babylon
from ludotheque.games.babylon.solver.peer import VARIABLE, ask_peer
from ludotheque.games.babylon.solver.starts import apart, splits
from ludotheque.kit.benchmarks import Benchmark, Benchmarks, Measurement
from ludotheque.kit.levels import LEVELS, prepare
from ludotheque.kit.strength import steps

_PEERS_COLOURS = 4
"""The peer's default, and the boxed game's."""


def _written(split: Sequence[int]) -> str:
    return ",".join(map(str, split))


def against_peer(colours: int | None, quick: bool) -> Iterator[Measurement]:
    """Every split into at most so many colours, on one table. The peer, if there is one, is asked the same."""
    from ludotheque.games.babylon.solver.families import families
    from ludotheque.games.babylon.solver.solving import Solver

    tiles = 14 if quick else 24
    name = f"Babylon, all splits of {tiles} tiles, {f'up to {colours}' if colours else 'any number of'} colours"
    families.cache_clear()
    started = time.perf_counter()
    solver = Solver(tiles)
    wins = {split: solver.wins(apart(split)) for split in splits(tiles) if len(split) <= (colours or tiles)}
    seconds = time.perf_counter() - started

    peer = ask_peer(colours or tiles, tiles)
    note = f"the first player wins {sum(wins.values()):,} of {len(wins):,}; {solver.positions:,} positions"
    yield Measurement(name, seconds, "s", note=note if peer else f"{note}; no peer: set {VARIABLE}")
    if peer:
        agreed, share = len(wins.items() & peer.first_wins.items()), seconds / peer.seconds
        yield Measurement(
            f"{name}: the peer", peer.seconds, "s", note="it solves every position, and not only the starts"
        )
        yield Measurement(f"{name}: same winner", agreed, "splits", f"all {len(wins):,}", wins == peer.first_wins)
        yield Measurement(f"{name}: our time", 100 * share, "% of the peer's", "10 or less", share <= 0.1)


def large(quick: bool) -> Iterator[Measurement]:
    from ludotheque.games.babylon.solver.solving import Solver

    split, started = (4 if quick else 8,) * 4, time.perf_counter()
    solver = Solver(sum(split))
    winner = "first" if solver.wins(apart(split)) else "second"
    seconds = time.perf_counter() - started
    note = f"the {winner} player wins; {solver.positions:,} positions"
    yield Measurement(f"Babylon {_written(split)}", seconds, "s", "120 or less", seconds <= 120, note)
    megabytes = solver.peak_bytes / 1e6
    yield Measurement(
        f"Babylon {_written(split)}: tables at their peak", megabytes, "MB", "under 4,000", megabytes < 4000
    )


def slowest_move(quick: bool) -> Iterator[Measurement]:
    """The first move of each side, in a game between hard bots, for every split of the table's most tiles."""
    prepare(Babylon.id, "hard")
    times = []
    for split in splits(8 if quick else 24):
        if len(split) <= len(PAINTED):
            game = turns(load(Babylon.id, tiles=split).start(0), [bot("hard", 0)] * 2)
            for _ in range(2):
                started = time.perf_counter()
                next(game, None)
                times.append((time.perf_counter() - started, split))
    seconds, split = max(times)
    note = f"with {_written(split)}, of {len(times) // 2} splits"
    yield Measurement("Babylon, hard bot's slowest move", seconds, "s", "3 or less", seconds <= 3, note)


def bots(quick: bool) -> Iterator[Measurement]:
    start = load(Babylon.id).start(0)
    for weaker, stronger in pairwise(LEVELS):
        result = duel(start, partial(bot, stronger), partial(bot, weaker), 4 if quick else 1000)
        title = f"Babylon: {stronger} against {weaker}"
        yield Measurement(title, result.share, "%", "above 50", result.share - result.margin > 50, str(result))


BENCHMARKS = Benchmarks(
    {
        "splits": Benchmark(partial(against_peer, _PEERS_COLOURS)),
        "all_splits": Benchmark(partial(against_peer, None)),
        "large": Benchmark(large),
        "slowest_move": Benchmark(slowest_move, long=True),
        "bots": Benchmark(bots, long=True),
        "steps": Benchmark(partial(steps, Babylon.id, 300, 100_000), long=True),
    },
    random_play=1.0,
    rung_work=100_000,
    taps=lambda move: [f"[data-place='{place}']" for place in move.split("-")],
)
