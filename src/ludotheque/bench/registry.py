"""The list of benchmarks: the project's own, then each game's."""

from collections.abc import Sequence

from ludotheque.bench import (
    arena_workers,
    cfr,
    crash_test,
    empty_cache,
    full_room,
    load_test,
    long_games,
    openspiel_peers,
    peer_engines,
    pettingzoo_steps,
    pocket,
    random_play,
    sprt_errors,
    start_up,
    stored_games,
    suggestions,
    vector_steps,
)
from ludotheque.core.errors import Error
from ludotheque.core.sentences import quoted
from ludotheque.kit.benchmarks import Benchmark, benchmarks_of
from ludotheque.kit.registry import folders, game_ids
from ludotheque.lab import say


def benchmarks() -> dict[str, Benchmark]:
    found = {
        "library.random_play": Benchmark(random_play.measure),
        "library.pettingzoo": Benchmark(pettingzoo_steps.measure),
        "library.openspiel": Benchmark(openspiel_peers.measure),
        "library.vector_env": Benchmark(vector_steps.measure),
        "library.cfr": Benchmark(cfr.measure, long=True),
        "arena.workers": Benchmark(arena_workers.measure, long=True),
        "arena.sprt": Benchmark(sprt_errors.measure, long=True),
        "server.start": Benchmark(start_up.measure),
        "server.empty_cache": Benchmark(empty_cache.measure),
        "server.stored_games": Benchmark(stored_games.measure),
        "server.suggestions": Benchmark(suggestions.measure),
        "server.long_games": Benchmark(long_games.measure),
        "server.crowd": Benchmark(load_test.measure, long=True),
        "server.room": Benchmark(full_room.measure, long=True),
        "server.crashes": Benchmark(crash_test.measure, long=True),
        "pocket.start": Benchmark(pocket.start, long=True),
        "pocket.play": Benchmark(pocket.play, long=True),
    }
    for game_id in dict.fromkeys([*game_ids(), *folders()]):
        own = {
            **benchmarks_of(game_id).benchmarks,
            **peer_engines.benchmarks(game_id),
            **suggestions.benchmarks(game_id),
        }
        found |= {f"{game_id}.{name}": benchmark for name, benchmark in own.items()}
    return found


def chosen(names: Sequence[str], *, long: bool) -> dict[str, Benchmark]:
    """The benchmarks with these names, or in these groups, or all of them. A long one needs its name, or `long`."""
    every = benchmarks()
    groups = dict.fromkeys(key.partition(".")[0] for key in every)
    for name in names:
        if name not in every and name not in groups:
            raise Error(say("bench.unknown", value=quoted(name), names=", ".join(groups)))
    return {
        key: benchmark
        for key, benchmark in every.items()
        if key in names or ((long or not benchmark.long) and (not names or key.partition(".")[0] in names))
    }
