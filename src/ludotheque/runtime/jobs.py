"""Spreading numbered pieces of work over this machine's cores, or over a Dask cluster.

A job is a callable that takes a number. It is pickled, and each process that gets it keeps it until the next job, so
it may hold costly things between numbers; its `close` method, if it has one, is called then. A number may be run
again when its process is lost, but its result is given once.
"""

import os
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping
from contextlib import closing, contextmanager, nullcontext
from typing import Protocol, TypeVar

from ludotheque.core.errors import Error
from ludotheque.runtime.pool import Cores, File, say

T = TypeVar("T")


class Crew(Protocol):
    def run(self, job: Callable[[int], T], numbers: Iterable[int]) -> Generator[tuple[int, T], None, None]:
        """Each number with its result, as they come. `numbers` is read a little ahead, and may be endless."""


class _Alone:
    def run(self, job: Callable[[int], T], numbers: Iterable[int]) -> Generator[tuple[int, T], None, None]:
        return ((number, job(number)) for number in numbers)


@contextmanager
def crew(
    workers: int | None, scheduler: str | None, files: Mapping[str, File] | None = None, *, plain: bool = False
) -> Iterator[Crew]:
    """Runs `workers` numbers at once, or else one on each core. No process of its own outlives it.

    On a cluster, the jobs' current folder holds `files`. `plain` jobs need no process of their own and no closing, so
    a single worker is this process.
    """
    if scheduler is None:
        workers = workers or usable_cores()
        with nullcontext(_Alone()) if plain and workers == 1 else Cores(workers) as cores:
            yield cores
        return
    try:
        from ludotheque.runtime.dask_cluster import Cluster
    except ModuleNotFoundError as error:
        raise Error(say("extra", module=str(error.name))) from None
    with closing(Cluster(scheduler, workers, files or {})) as cluster:
        yield cluster


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def in_order(results: Iterable[tuple[int, T]]) -> Iterator[T]:
    """The results of the numbers 0, 1, 2 and so on, whichever came first."""
    early: dict[int, T] = {}
    awaited = 0
    for number, result in results:
        early[number] = result
        while awaited in early:
            yield early.pop(awaited)
            awaited += 1
