"""The endgame tables' benchmarks. Each build has a process of its own, so that its memory is its alone."""

import sys
import time
from collections.abc import Iterator, Mapping
from contextlib import closing
from typing import cast

from ludotheque import load
from ludotheque.games.jungle.endings.material import ALL_UP_TO, FEWEST, MOST, Ending, endings_of
from ludotheque.games.jungle.rules.game import Jungle
from ludotheque.kit.benchmarks import Benchmark, Measurement
from ludotheque.runtime.process import Worker

KNOWN_COUNTS = {2: (160_068, 82_852, 64_501, 12_715, 34), 3: (54_355_896, 30_297_857, 23_371_032, 687_007, 67)}
"""With `capture=free`, by number of animals: positions, wins, losses, draws and the longest."""
_LARGEST = Ending.named("RLre")
"""The rats have the most squares."""


def _build(options: Mapping[str, object], animals: int) -> tuple[float, float | None, tuple[int, ...]]:
    """Builds from nothing, past the cache. Returns the seconds, the process's peak megabytes and the counts."""
    from ludotheque.games.jungle.endings.layout import alike, both_turns, build, with_room
    from ludotheque.games.jungle.endings.probe import NO_TABLES
    from ludotheque.games.jungle.endings.tables import count_results
    from ludotheque.games.jungle.engine.network_format import rule_flags

    flags, started = rule_flags(cast(Jungle, load(Jungle.id, **options).rules)), time.perf_counter()
    models = [model for fewer in range(FEWEST, min(animals, ALL_UP_TO) + 1) for model in alike(fewer)]
    models += both_turns(_LARGEST) if animals == MOST else []
    tables = with_room(NO_TABLES, models)
    build(tables, models, flags, lambda share: None)
    seconds = time.perf_counter() - started
    counts = count_results(tables, [_LARGEST] if animals == MOST else endings_of(animals))
    return seconds, _peak_megabytes(), counts


def _peak_megabytes() -> float | None:
    if sys.platform == "win32":
        return None
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6


def _build_apart(options: Mapping[str, object], animals: int) -> tuple[float, float | None, tuple[int, ...]]:
    with closing(Worker()) as worker:
        return worker.call(_build, options, animals)


def _told(counts: tuple[int, ...]) -> str:
    return "{:,} positions: {:,} wins, {:,} losses, {:,} draws; the longest lasts {} plies".format(*counts)


def small(quick: bool) -> Iterator[Measurement]:
    animals = FEWEST if quick else ALL_UP_TO
    for capture in ("free",) if quick else ("free", "hungry"):
        seconds, megabytes, counts = _build_apart({"capture": capture}, animals)
        name = f"Jungle, all endings of {animals} animals, {capture}"
        yield Measurement(name, seconds, "s", "10 or less", seconds <= 10, f"one thread; {_told(counts)}")
        if megabytes is not None:
            yield Measurement(f"{name}: memory", megabytes, "MB", "under 1,000", megabytes < 1000, "the whole process")
        if capture == "free":
            known = KNOWN_COUNTS[animals]
            matches = sum(found == count for found, count in zip(counts, known, strict=True))
            yield Measurement(f"{name}: known counts", matches, "equal", f"all {len(known)}", counts == known)


def large(quick: bool) -> Iterator[Measurement]:
    seconds, megabytes, counts = _build_apart({}, FEWEST if quick else MOST)
    name = f"Jungle, {'two animals' if quick else f'{_LARGEST} and all smaller endings'}"
    yield Measurement(name, seconds, "s", note=f"one thread; {_told(counts)}")
    if megabytes is not None:
        yield Measurement(f"{name}: memory", megabytes, "MB", note="the whole process")


ENDING_BENCHMARKS = {"endings": Benchmark(small), "ending_of_four": Benchmark(large)}
