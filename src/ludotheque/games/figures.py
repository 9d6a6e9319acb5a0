"""What a benchmark reports.

A game's `bench` module has `RANDOM_PLAY`, the share of the peer's speed that its random play should reach (or `None`),
and `BENCHMARKS`, which maps a name to a `Benchmark`. `ludotheque bench <id>.<name>` runs one.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple, TypeAlias


class Figure(NamedTuple):
    """One measurement. `met` says whether it reaches its `target`, if it has one."""

    name: str
    value: float
    unit: str
    target: str = ""
    met: bool | None = None
    note: str = ""


class Benchmark(NamedTuple):
    """`run(quick)` yields figures. A quick run does the same on a small scale, to show that the benchmark works.

    A `long` benchmark takes minutes, and runs only when it is named or with `--all`.
    """

    run: "Run"
    long: bool = False


Run: TypeAlias = Callable[[bool], Iterator[Figure]]
