"""Running numbered pieces of work in parallel, on this machine's cores or on a Dask cluster.

A job is a callable that takes a number. It is pickled, and each process that gets it keeps it until the next job, so
it may hold costly things between numbers; its `close` method, if it has one, is called then. A number may be run
again when its process is lost, but its result is given once.
"""

import os
import pickle
import queue
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import AbstractContextManager, closing
from itertools import islice
from typing import Any, Protocol, Self, TypeVar

from ludotheque.core.errors import Error
from ludotheque.runtime.pool import JobFile, Pool, poll, run_batch, say

T = TypeVar("T")
_SECONDS_TO_CLOSE = 10


class JobRunner(Protocol):
    def run(self, job: Callable[[int], T], numbers: Iterable[int]) -> Generator[tuple[int, T], None, None]:
        """Each number with its result, as they come. `numbers` is read a little ahead, and may be endless."""


def job_runner(
    workers: int | None, scheduler: str | None, files: Mapping[str, JobFile] | None = None
) -> AbstractContextManager[JobRunner]:
    """Runs `workers` numbers at once, or else one on each core. On a cluster, the current folder holds `files`."""
    if scheduler is None:
        return LocalRunner(workers or usable_cores())
    try:
        from ludotheque.runtime.dask_cluster import DaskRunner
    except ModuleNotFoundError as error:
        raise Error(say("extra", module=str(error.name))) from None
    return closing(DaskRunner(scheduler, workers, files or {}))


class LocalRunner:
    """Runs jobs in this machine's worker processes."""

    def __init__(self, workers: int) -> None:
        self._workers, self._pool, self._threads = workers, Pool(), ThreadPoolExecutor(workers)

    def run(self, job: Callable[[int], T], numbers: Iterable[int]) -> Generator[tuple[int, T], None, None]:
        pickled, waiting = pickle.dumps(job), iter(numbers)
        running: set[Future[Any]] = set()
        done: queue.SimpleQueue[Future[Any]] = queue.SimpleQueue()
        try:
            while True:
                for number in islice(waiting, 2 * self._workers - len(running)):
                    running.add(future := self._threads.submit(run_batch, self._pool, pickled, [number]))
                    future.add_done_callback(done.put)
                if not running:
                    return
                if finished := poll(done):
                    running.remove(finished)
                    yield from finished.result()
        finally:
            for future in running:
                future.cancel()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, error: type[BaseException] | None, *details: object) -> None:
        self._pool.close(0 if error else _SECONDS_TO_CLOSE)
        self._threads.shutdown(cancel_futures=True)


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
