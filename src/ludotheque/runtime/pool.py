"""Jobs in this machine's own processes."""

import atexit
import pickle
import queue
import threading
from collections.abc import Callable, Generator, Iterable, Sequence
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from itertools import islice
from typing import Any, NamedTuple, Self, TypeVar

from ludotheque.core.errors import Error
from ludotheque.core.sentences import Catalog
from ludotheque.runtime.process import Child, Died

say = Catalog("ludotheque.runtime")
T = TypeVar("T")
_ATTEMPTS = 3
_SECONDS_TO_TIDY = 10


class File(NamedTuple):
    """A file that a job needs on another machine."""

    contents: bytes
    executable: bool = False


class Pool:
    """A process for each thread that calls at the same time. One that dies is replaced, and its work done again."""

    def __init__(self, folder: str | None = None) -> None:
        self._folder, self._lock, self._closed = folder, threading.Lock(), False
        self._idle: list[Child] = []
        self._busy: set[Child] = set()

    def work(self, job: bytes, numbers: Sequence[int]) -> list[tuple[int, Any]]:
        for _ in range(_ATTEMPTS):
            child = self._take()
            try:
                return child.call(_work, job, numbers)
            except Died as death:
                status = death.status
            finally:
                self._give_back(child)
        raise Error(say("died", times=_ATTEMPTS, status=status))

    def _take(self) -> Child:
        with self._lock:
            if self._closed:
                raise CancelledError
            try:
                child = self._idle.pop() if self._idle else Child(self._folder)
            except OSError as error:
                raise Error(say("start", cause=str(error.strerror))) from None
            self._busy.add(child)
            return child

    def _give_back(self, child: Child) -> None:
        with self._lock:
            self._busy.remove(child)
            if child.alive and not self._closed:
                self._idle.append(child)
                return
        child.close()

    def close(self, patience: float = _SECONDS_TO_TIDY) -> None:
        """Kills the processes that are at work, and lets the others close their job."""
        with self._lock:
            self._closed = True
            busy, idle, self._idle = list(self._busy), self._idle, []
        for child in busy:
            child.kill()
        closers = [threading.Thread(target=child.close, args=(patience,)) for child in idle]
        for step in (threading.Thread.start, threading.Thread.join):
            for closer in closers:
                step(closer)


class Cores:
    """The crew of this machine."""

    def __init__(self, workers: int) -> None:
        self._workers, self._pool, self._threads = workers, Pool(), ThreadPoolExecutor(workers)

    def run(self, job: Callable[[int], T], numbers: Iterable[int]) -> Generator[tuple[int, T], None, None]:
        pickled, waiting = pickle.dumps(job), iter(numbers)
        running: set[Future[Any]] = set()
        done: queue.SimpleQueue[Future[Any]] = queue.SimpleQueue()
        try:
            while True:
                for number in islice(waiting, 2 * self._workers - len(running)):
                    running.add(future := self._threads.submit(self._pool.work, pickled, [number]))
                    future.add_done_callback(done.put)
                if not running:
                    return
                if finished := next_of(done):
                    running.remove(finished)
                    yield from finished.result()
        finally:
            for future in running:
                future.cancel()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, fault: type[BaseException] | None, *details: object) -> None:
        self._pool.close(0 if fault else _SECONDS_TO_TIDY)
        self._threads.shutdown(cancel_futures=True)


def next_of(done: "queue.SimpleQueue[T]") -> T | None:
    """Waits a second at most, since on Windows Ctrl-C does not end a wait."""
    try:
        return done.get(timeout=1)
    except queue.Empty:
        return None


_held: dict[bytes, Callable[[int], Any]] = {}
"""In a child, its present job."""


def _work(job: bytes, numbers: Sequence[int]) -> list[tuple[int, Any]]:
    if job not in _held:
        _let_go()
        _held[job] = pickle.loads(job)
    return [(number, _held[job](number)) for number in numbers]


@atexit.register
def _let_go() -> None:
    while _held:
        getattr(_held.popitem()[1], "close", lambda: None)()
