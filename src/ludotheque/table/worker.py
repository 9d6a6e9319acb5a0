"""One bot worker: its process, and the pipe to it."""

import asyncio
import copyreg
import io
import multiprocessing
import os
import pickle
import signal
import threading
import traceback
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import lru_cache
from typing import Any, TypeVar

from ludotheque.core.game import Game
from ludotheque.table.cores import give_way

T = TypeVar("T")


class WorkerFailed(Exception):
    """The worker raised, hung or died."""


class Worker:
    """One process, which runs one function at a time."""

    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self.process = context.Process(target=_work, args=(theirs,), daemon=True)
        self.process.start()
        theirs.close()
        self._thread = ThreadPoolExecutor(1, "worker")

    def call(self, function: Callable[..., T], arguments: tuple[Any, ...], seconds: float) -> "asyncio.Future[T]":
        return asyncio.wrap_future(self._thread.submit(self._exchange, function, arguments, seconds))

    def _exchange(self, function: Callable[..., T], arguments: tuple[Any, ...], seconds: float) -> T:
        try:
            self._pipe.send_bytes(_packed((function, arguments)))
            if not self._pipe.poll(seconds):
                raise WorkerFailed(f"no answer in {seconds} s")
            result: T
            fault, result = self._pipe.recv()
        except (EOFError, OSError):
            raise WorkerFailed("the process died") from None
        if fault:
            raise WorkerFailed(fault)
        return result

    def end(self) -> None:
        self.process.kill()
        self.process.join()
        self._thread.shutdown(wait=False)


def _packed(request: object) -> bytes:
    """Pickles each game once only: with its deck, it weighs far more than a view."""
    pickler = pickle.Pickler(packed := io.BytesIO())
    pickler.dispatch_table = {**copyreg.dispatch_table, Game: lambda game: (_unpacked_game, (_packed_game(game),))}
    pickler.dump(request)
    return packed.getvalue()


@lru_cache(maxsize=128)
def _packed_game(game: Game) -> bytes:
    return pickle.dumps(game)


@lru_cache(maxsize=128)
def _unpacked_game(packed: bytes) -> Any:
    return pickle.loads(packed)


def _work(pipe: Any) -> None:
    """A worker's life: at low priority, deaf to Ctrl-C, and no longer than the server's."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    give_way()
    threading.Thread(target=_follow_the_server, daemon=True).start()
    with suppress(EOFError, OSError):
        while True:
            function, arguments = pipe.recv()
            try:
                answer = "", function(*arguments)
            except Exception as error:
                # The message is left out, since it may quote a hand.
                answer = "".join([*traceback.format_tb(error.__traceback__), type(error).__name__]), None
            pipe.send(answer)


def _follow_the_server() -> None:
    server = multiprocessing.parent_process()
    assert server
    server.join()
    os._exit(0)
