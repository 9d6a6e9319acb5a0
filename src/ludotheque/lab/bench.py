"""The list of benchmarks: the project's own, then each game's."""

from collections.abc import Sequence

from ludotheque.core.errors import Error
from ludotheque.core.words import quoted
from ludotheque.games.discovery import folders, game_ids, part
from ludotheque.games.figures import Benchmark
from ludotheque.lab import crashes, crowd, peers, random_play, start_up, stepping, stored_games
from ludotheque.lab.arena import say, speed


def benchmarks() -> dict[str, Benchmark]:
    found = {
        "library.random_play": Benchmark(random_play.measure),
        "library.pettingzoo": Benchmark(stepping.measure),
        "arena.workers": Benchmark(speed.measure, long=True),
        "server.start": Benchmark(start_up.measure),
        "server.stored_games": Benchmark(stored_games.measure),
        "server.crowd": Benchmark(crowd.measure, long=True),
        "server.crashes": Benchmark(crashes.measure, long=True),
    }
    for game_id in dict.fromkeys([*game_ids(), *folders()]):
        own = getattr(part(game_id, "bench"), "BENCHMARKS", {}) | peers.benchmarks(game_id)
        found |= {f"{game_id}.{name}": benchmark for name, benchmark in own.items()}
    return found


def chosen(names: Sequence[str], *, long: bool) -> dict[str, Benchmark]:
    """The benchmarks with these names, or in these groups, or all of them. A long one needs its name, or `long`."""
    every = benchmarks()
    for name in names:
        if not any(name in (key, key.partition(".")[0]) for key in every):
            raise Error(say("bench.unknown", value=quoted(name), names=", ".join(every)))
    return {
        key: benchmark
        for key, benchmark in every.items()
        if key in names or ((long or not benchmark.long) and (not names or key.partition(".")[0] in names))
    }
