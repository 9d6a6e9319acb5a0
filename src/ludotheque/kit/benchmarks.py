"""`Benchmarks`: what a game measures. `ludotheque bench <id>.<name>` runs one."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from ludotheque.kit.registry import folder_spec
from ludotheque.kit.spec import load_part


class Measurement(NamedTuple):
    """One figure. `met` says whether it reaches its `target`, if it has one."""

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

    run: Callable[[bool], Iterator[Measurement]]
    long: bool = False


class Benchmarks(NamedTuple):
    benchmarks: Mapping[str, Benchmark] = {}
    random_play: float | None = None
    """The share of the peer's speed that the game's random play should reach."""
    ten_times_longer: Mapping[str, object] = {}
    """Options under which a game for two lasts ten times as long as usual."""
    rung_work: int | None = None
    """The `work` for a move with which the rungs play when the table's suggestions are measured."""
    taps: Callable[[str], Sequence[str]] | None = None
    """For a move, the CSS selectors of what to tap on the board, when the pocket edition's taps are measured."""
    openspiel_peer: str | None = None
    """The game of OpenSpiel's, in C++, with which its PettingZoo environment should be level."""
    pgx_peer: str | None = None
    """The game of Pgx's that its batched `vector_env` should outrun."""


def benchmarks_of(folder: str) -> Benchmarks:
    spec = folder_spec(folder)
    return load_part(spec, spec.benchmarks, Benchmarks) or Benchmarks()
