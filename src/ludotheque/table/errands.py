"""A thread that waits in the loop's place. A `ThreadPoolExecutor` does the same, at several times the cost a call."""

import asyncio
import threading
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from typing import Any, TypeVar

T = TypeVar("T")


class Errands:
    """Runs functions one at a time, in the order given."""

    def __init__(self, name: str) -> None:
        self._queue: SimpleQueue[tuple[Callable[[], Any], asyncio.Future[Any]] | None] = SimpleQueue()
        self._thread = threading.Thread(target=self._work, name=name, daemon=True)
        self._thread.start()

    def run(self, errand: Callable[[], T]) -> "asyncio.Future[T]":
        answer: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._queue.put((errand, answer))
        return answer

    def close(self, *, wait: bool) -> None:
        """Ends the thread once every errand is done."""
        self._queue.put(None)
        if wait:
            self._thread.join()

    def _work(self) -> None:
        outcome: tuple[object, Exception | None]
        for errand, answer in iter(self._queue.get, None):
            try:
                outcome = errand(), None
            except Exception as error:
                outcome = None, error
            # The loop may have closed meanwhile.
            with suppress(RuntimeError):
                answer.get_loop().call_soon_threadsafe(_settle, answer, *outcome)


def _settle(answer: "asyncio.Future[Any]", result: object, error: Exception | None) -> None:
    if answer.cancelled():
        return
    if error is None:
        answer.set_result(result)
    else:
        answer.set_exception(error)
