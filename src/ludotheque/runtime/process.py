"""Another Python process, which runs one function at a time and can be killed whatever it does."""

import math
import os
import pickle
import sys
import threading
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

from ludotheque.core.errors import Error
from ludotheque.runtime.child_lifetime import TiedProcess

T = TypeVar("T")
_START = f"import sys; sys.path[:] = sys.argv[1:]; del sys.argv[1:]; from {__name__} import serve; serve()"
_ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")
"""There is already a process for each core."""
_SECONDS_BETWEEN_LOOKS = 0.1


class Hung(Exception):
    """The function did not return in time, and its process was killed."""


class Died(Exception):
    """The process ended. A negative `status` is the signal that killed it."""

    def __init__(self, status: int) -> None:
        super().__init__(status)
        self.status = status


class Child:
    """What it prints goes to standard error. Sets of strings have the same order in every child."""

    def __init__(self, folder: str | None = None) -> None:
        """`folder` becomes its current folder, and the first place where it looks for modules."""
        path = [folder, *sys.path] if folder else sys.path
        environment = {**_ONE_THREAD, **os.environ, "PYTHONHASHSEED": "0"}
        self._tethered = TiedProcess([sys.executable, "-P", "-c", _START, *path], cwd=folder, env=environment)
        self._process = self._tethered.process
        self._deadline, self._hung = math.inf, False
        threading.Thread(target=self._watch, daemon=True).start()

    def call(self, function: Callable[..., T], *arguments: object, seconds: float = math.inf) -> T:
        """An `Error` is raised here as it was there. After `Hung` or `Died`, the child is of no more use."""
        assert self._process.stdin and self._process.stdout
        request = pickle.dumps((function, arguments))
        self._deadline = time.monotonic() + seconds
        try:
            self._process.stdin.write(request)
            self._process.stdin.flush()
            result: T
            fault, result = pickle.load(self._process.stdout)
        except (EOFError, OSError, ValueError, pickle.UnpicklingError):
            self.close(patience=1)
            raise Hung if self._hung else Died(self._process.returncode) from None
        finally:
            self._deadline = math.inf
        if fault:
            raise fault
        return result

    @property
    def alive(self) -> bool:
        return self._process.poll() is None

    def kill(self) -> None:
        """For any thread, even during a call."""
        self._tethered.end()

    def close(self, patience: float = 0) -> None:
        """Gives it so many seconds to tidy up."""
        assert self._process.stdin and self._process.stdout
        with suppress(OSError):
            self._process.stdin.close()
        self._tethered.end(patience)
        self._process.stdout.close()

    def _watch(self) -> None:
        """Ending the whole group ends the call, even if a fork of the child holds its pipes."""
        while self.alive and not self._hung:
            time.sleep(_SECONDS_BETWEEN_LOOKS)
            self._hung = time.monotonic() > self._deadline
        self.kill()


def serve() -> None:
    """The child's life. It moves its pipes away, so that neither `print` nor `input` nor C code can reach them."""
    requests, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    with suppress(EOFError, BrokenPipeError):
        while True:
            function, arguments = pickle.load(requests)
            answers.write(_answer(function, arguments))
            answers.flush()


def _answer(function: Callable[..., Any], arguments: tuple[Any, ...]) -> bytes:
    try:
        return pickle.dumps((None, function(*arguments)))
    except Error as error:
        return pickle.dumps((error, None))
    except Exception:
        return pickle.dumps((RuntimeError(traceback.format_exc()), None))
