"""A pool of worker processes on this machine, and how a job runs in it."""

import atexit
import pickle
import queue
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import CancelledError, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from typing import Any, NamedTuple, TypeVar

from ludotheque.core.errors import Error
from ludotheque.core.sentences import Catalog
from ludotheque.runtime.process import Worker, WorkerDied

say = Catalog("ludotheque.runtime")
T = TypeVar("T")
_ATTEMPTS = 3


class JobFile(NamedTuple):
    """A file that a job needs on another machine."""

    contents: bytes
    executable: bool = False


class Pool:
    """Starts a worker for each caller that finds none idle, and drops those that have died."""

    def __init__(self, folder: str | None = None) -> None:
        self._folder, self._lock, self._closed = folder, threading.Lock(), False
        self._idle: list[Worker] = []
        self.busy: set[Worker] = set()

    @contextmanager
    def worker(self) -> Iterator[Worker]:
        """Reserves a worker. Raises `OSError` if none can start."""
        with self._lock:
            if self._closed:
                raise CancelledError
            while self._idle and not self._idle[-1].alive:
                self._idle.pop().close()
            worker = self._idle.pop() if self._idle else Worker(self._folder)
            self.busy.add(worker)
        try:
            yield worker
        finally:
            with self._lock:
                self.busy.remove(worker)
                if worker.alive and not self._closed:
                    self._idle.append(worker)
                else:
                    worker.close()

    def close(self, grace: float = 0) -> None:
        """Kills the busy workers, and gives the idle ones `grace` seconds to exit."""
        with self._lock:
            self._closed = True
            busy, idle, self._idle = list(self.busy), self._idle, []
        for worker in busy:
            worker.kill()
        with ThreadPoolExecutor(len(idle) or 1) as threads:
            for worker in idle:
                threads.submit(worker.close, grace)


def run_batch(pool: Pool, job: bytes, numbers: Sequence[int]) -> list[tuple[int, Any]]:
    """Runs some numbers of a pickled job in one worker, and again in another if that one dies."""
    for _ in range(_ATTEMPTS):
        try:
            with pool.worker() as worker:
                return worker.call(_run_in_worker, job, numbers)
        except WorkerDied as death:
            (status,) = death.args
        except OSError as error:
            raise Error(say("start", cause=str(error.strerror))) from None
    raise Error(say("died", times=_ATTEMPTS, status=status))


def poll(done: "queue.SimpleQueue[T]") -> T | None:
    """The next item, if it comes within a second. On Windows, Ctrl-C would not end a longer wait."""
    with suppress(queue.Empty):
        return done.get(timeout=1)
    return None


_current_job: dict[bytes, Callable[[int], Any]] = {}
"""In a worker: the job that it last ran, by its pickle."""


def _run_in_worker(job: bytes, numbers: Sequence[int]) -> list[tuple[int, Any]]:
    if job not in _current_job:
        _close_job()
        _current_job[job] = pickle.loads(job)
    return [(number, _current_job[job](number)) for number in numbers]


@atexit.register
def _close_job() -> None:
    while _current_job:
        getattr(_current_job.popitem()[1], "close", lambda: None)()
