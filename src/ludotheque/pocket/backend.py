"""Bots, hints and the coach in a second web worker, so that a thinking bot never holds up a move."""

import asyncio
import logging
import pickle
import traceback
from collections.abc import Callable
from typing import Any, Protocol, TypeVar

from ludotheque.core.errors import Error
from ludotheque.table.errors import say
from ludotheque.table.workers import WorkerFailed

NATIVE_LIBRARIES = ("PIL", "defusedxml", "openpyxl", "python_calamine")
"""What photographs and workbooks need, and the site lacks."""
T = TypeVar("T")


class BotWorker(Protocol):
    """The second worker, in `workers/bot-worker.js`."""

    async def start(self) -> None:
        """Returns once it runs or has failed to."""

    async def call(self, request: bytes) -> bytes | None:
        """What `answer` gives there, or `None` if the worker died."""

    def stop(self) -> None: ...


class WebWorkerBackend:
    size, compiles = 1, False

    def __init__(self, worker: BotWorker) -> None:
        self._worker = worker
        self._turn = asyncio.Lock()

    async def call(self, function: Callable[..., T], arguments: tuple[Any, ...], seconds: float) -> T:
        async with self._turn:
            await self._worker.start()
            answered = None
            try:
                async with asyncio.timeout(seconds):
                    answered = await self._worker.call(pickle.dumps((function, arguments)))
            except TimeoutError:
                raise WorkerFailed(f"no answer within {seconds} s") from None
            finally:
                if answered is None:
                    self._worker.stop()
        if answered is None:
            raise WorkerFailed("the worker died")
        result: T
        failure, result = pickle.loads(answered)
        if failure:
            raise failure
        return result

    def balance(self) -> None:
        """The browser shares out the cores."""

    async def aclose(self) -> None:
        self._worker.stop()


def prepare_worker() -> None:
    """In the second worker, where the lack of Numba is no news."""
    logging.getLogger("ludotheque.kit.levels").setLevel(logging.ERROR)


def answer(request: bytes) -> bytes:
    """In the second worker: what the call must raise, or else its result."""
    try:
        function, arguments = pickle.loads(request)
        return pickle.dumps((None, function(*arguments)))
    except Exception as error:
        if isinstance(error, ModuleNotFoundError) and error.name in NATIVE_LIBRARIES:
            return pickle.dumps((Error(say("full_edition")), None))
        # The error's message is left out, since it may quote a hand.
        place = "".join([*traceback.format_tb(error.__traceback__), type(error).__name__])
        return pickle.dumps((WorkerFailed(place), None))
