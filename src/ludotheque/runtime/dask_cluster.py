"""Jobs on a Dask cluster. This module needs the extra `dask`."""

import logging
import pickle
import queue
import secrets
import sys
import time
import warnings
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping
from concurrent.futures import CancelledError
from contextlib import contextmanager, suppress
from itertools import count, islice
from typing import Any, TypeVar
from urllib.parse import urlsplit

from distributed import Client, KilledWorker

from ludotheque.core.errors import Error
from ludotheque.core.sentences import quoted
from ludotheque.runtime import dask_worker
from ludotheque.runtime.dask_worker import build
from ludotheque.runtime.pool import JobFile, poll, say

T = TypeVar("T")
SECONDS_TO_CONNECT = 5.0
_SECONDS_A_TASK, _MOST_IN_A_TASK = 0.3, 200
"""Dask spends milliseconds on a task, so quick numbers travel together."""
_SECONDS_BETWEEN_COUNTS = 1.0
_MOST_LOSSES = 3
"""Dask itself gives a task up after a few workers have died with it, even if it was only in their queue."""


class DaskRunner:
    """Runs jobs through a Dask scheduler. Workers may come and go during a run."""

    def __init__(self, address: str, most: int | None, files: Mapping[str, JobFile]) -> None:
        self._address, self._most, self._files = address, most, dict(files)
        self._name, self._jobs = secrets.token_hex(8), count()
        self._threads, self._counted = -1, -_SECONDS_BETWEEN_COUNTS
        # What goes wrong is told in one short message.
        for name in list(logging.root.manager.loggerDict):
            if name.partition(".")[0] in ("distributed", "tornado"):
                logging.getLogger(name).setLevel(logging.CRITICAL + 1)
        try:
            _check_address(address)
            self._client = Client(address, timeout=SECONDS_TO_CONNECT, set_as_default=False, direct_to_workers=False)
        except Exception:
            raise Error(say("unreachable", value=quoted(address))) from None
        try:
            self._check_builds()
        except BaseException:
            self._client.close()
            raise

    def _check_builds(self) -> None:
        with self._connected():
            try:
                self._client.run_on_scheduler(dask_worker.build)
            except OSError:
                raise
            except Exception:
                raise Error(say("absent", machine=self._address)) from None
            for worker, theirs in self._client.run(dask_worker.build, on_error="return").items():
                if isinstance(theirs, str):
                    _check(worker, theirs)
                elif not isinstance(theirs, OSError):
                    raise Error(say("absent", machine=worker))

    def run(self, job: Callable[[int], T], numbers: Iterable[int]) -> Generator[tuple[int, T], None, None]:
        client, job_number, waiting, size = self._client, next(self._jobs), iter(numbers), 1
        running: dict[Any, tuple[list[int], int]] = {}
        done: queue.SimpleQueue[Any] = queue.SimpleQueue()

        def submit(batch: list[int], losses: int = 0, asker: str | None = None) -> None:
            """Only a worker that asked is sent the payload, or else Dask would keep the tasks near its first copy."""
            arguments = build(), self._name, job_number, batch, asker and payload
            place = {"workers": [asker], "allow_other_workers": True} if asker else {}
            future = client.submit(dask_worker.run_task, *arguments, pure=False, **place)
            running[future] = batch, losses
            future.add_done_callback(done.put)

        try:
            with self._connected(), warnings.catch_warnings(action="ignore"):
                # A task and not scattered data, so that it is made again if its worker dies.
                payload = client.submit(
                    pickle.loads, pickle.dumps(dask_worker.Payload(pickle.dumps(job), self._files)), pure=False
                )
            while True:
                with self._connected():
                    while len(running) < self._capacity() and (batch := list(islice(waiting, size))):
                        submit(batch)
                    if not running:
                        return
                    if not (finished := poll(done)):
                        continue
                    batch, losses = running.pop(finished)
                    try:
                        reply: dask_worker.TaskResult = finished.result()
                    except ImportError:
                        raise Error(say("absent", machine=say("newcomer"))) from None
                    except KilledWorker:
                        if losses == _MOST_LOSSES:
                            raise Error(say("dying")) from None
                        submit(batch, losses + 1)
                        continue
                    _check(reply.worker, reply.build)
                    if reply.results is None:
                        submit(batch, losses, reply.worker)
                        continue
                fitting = int(_SECONDS_A_TASK * len(batch) / max(reply.seconds, 1e-3))
                size = max(1, min(fitting, 2 * size, _MOST_IN_A_TASK))
                yield from reply.results
        finally:
            if running and client.status == "running":
                with suppress(OSError):
                    client.cancel(list(running))

    def _capacity(self) -> int:
        """How many tasks may be on their way: one at work and one in reserve for each thread."""
        if time.monotonic() > self._counted + _SECONDS_BETWEEN_COUNTS:
            if self._client.status != "running":
                raise ConnectionError
            before, self._threads = self._threads, sum(self._client.nthreads().values())
            self._counted = time.monotonic()
            if before and not self._threads:
                print(say("waiting", value=self._address), file=sys.stderr)
        return min(2 * self._threads or 1, self._most or sys.maxsize)

    @contextmanager
    def _connected(self) -> Iterator[None]:
        try:
            yield
        except Error:
            raise
        except Exception as error:
            if isinstance(error, OSError | CancelledError) or self._client.status != "running":
                raise Error(say("lost", value=self._address)) from None
            raise

    def close(self) -> None:
        try:
            if self._client.status == "running":
                with suppress(OSError):
                    self._client.run(dask_worker.release, self._name, on_error="ignore")
        finally:
            with suppress(OSError):
                self._client.close()


def _check_address(address: str) -> None:
    """Given anything but a host and a port, a client is slow to fail, or starts a cluster of its own."""
    parts = urlsplit(address if "://" in address else f"tcp://{address}")
    if parts.scheme not in ("tcp", "tls", "ws", "wss") or not parts.hostname or not parts.port:
        raise ValueError(address)


def _check(worker: str, theirs: str) -> None:
    if theirs != build():
        raise Error(say("build", machine=worker, theirs=theirs, ours=build()))
