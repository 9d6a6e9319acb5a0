"""The server's worker processes, which run at a low priority and leave it a core when it is busy."""

import asyncio
import os
import sys
import time
import traceback
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cache, partial
from typing import Any, TypeVar

import psutil

from ludotheque.runtime.pool import Pool
from ludotheque.runtime.process import WorkerDied, WorkerTimeout
from ludotheque.runtime.system import confine, own_cores
from ludotheque.table.workers import WorkerFailed

BUSY, CALM = 0.1, 0.05
"""The shares of a core above which the server counts as busy, and below which it stops doing so."""
NICENESS = 10
T = TypeVar("T")


class ProcessBackend:
    """Runs up to `size` calls at once and one that compiles, each in a worker process."""

    compiles = True

    def __init__(self, size: int) -> None:
        self.size, self._pool, self._threads = size, Pool(), ThreadPoolExecutor(size + 1)
        self._cores = self._all_cores = own_cores()
        self._clocks = time.monotonic(), time.process_time()

    async def call(self, function: Callable[..., T], arguments: tuple[Any, ...], seconds: float) -> T:
        try:
            with self._pool.worker() as worker:
                confine(worker.process.pid, self._cores)
                call = partial(worker.call, _run_in_worker, function, arguments, seconds=seconds)
                try:
                    result: T
                    failure, result = await asyncio.get_running_loop().run_in_executor(self._threads, call)
                    if failure:
                        raise WorkerFailed(failure)
                    return result
                except BaseException:
                    worker.kill()
                    raise
        except WorkerDied as error:
            raise WorkerFailed(f"the process died, with the status {error}") from None
        except (OSError, RuntimeError, WorkerTimeout) as error:
            raise WorkerFailed(f"{type(error).__name__}: {error}") from None

    def balance(self) -> None:
        """Keeps the workers off one core if the server was busy since the last call.

        A low priority is not enough. The host of a virtual machine knows no priorities, and may pause one that fills
        all its cores for 100 ms at a time, server included.
        """
        (then, spent), self._clocks = self._clocks, (time.monotonic(), time.process_time())
        limit = BUSY if self._cores == self._all_cores else CALM
        busy = self._clocks[1] - spent > limit * (self._clocks[0] - then)
        self._cores = self._all_cores[1:] if busy else self._all_cores
        for worker in self._pool.busy:
            confine(worker.process.pid, self._cores)

    async def aclose(self) -> None:
        # On a busy machine, a process of low priority is slow even to die.
        await asyncio.to_thread(self._pool.close)
        self._threads.shutdown(wait=False)


def _run_in_worker(function: Callable[..., Any], arguments: tuple[Any, ...]) -> tuple[str, Any]:
    """Where the function raised, or else its result. The error's message is left out, since it may quote a hand."""
    _lower_priority()
    try:
        return "", function(*arguments)
    except Exception as error:
        return "".join([*traceback.format_tb(error.__traceback__), type(error).__name__]), None


@cache
def _lower_priority() -> None:
    """Any lower, or in Linux's idle class, a bot or the compiler would starve beside the machine's other programs."""
    with suppress(psutil.Error, OSError):
        if sys.platform == "win32":
            psutil.Process().nice(psutil.BELOW_NORMAL_PRIORITY_CLASS)
        else:
            os.nice(NICENESS)
