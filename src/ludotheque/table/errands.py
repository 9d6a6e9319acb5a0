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

    def close(self) -> None:
        """Returns once every errand is done."""
        self._queue.put(None)
        self._thread.join()

    def _work(self) -> None:
        for errand, answer in iter(self._queue.get, None):
            try:
                result = errand()
            except Exception as error:
                result = error
            # The loop may have closed meanwhile.
            with suppress(RuntimeError):
                answer.get_loop().call_soon_threadsafe(settle, answer, result)


def settle(answer: "asyncio.Future[Any]", result: object) -> None:
    """Gives a result or an exception to whoever still waits for it."""
    if not answer.cancelled():
        if isinstance(result, Exception):
            answer.set_exception(result)
        else:
            answer.set_result(result)
