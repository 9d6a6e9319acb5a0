"""The worker process of the table, the arena and self-play.

Neither pebble nor loky would do. With both, a worker that is stuck in C outlives a parent that is killed. pebble also
imports the user's `__main__` again and spares what a hung call has started, and loky has no timeout for one call.
"""

import math
import os
import pickle
import signal
import subprocess
import sys
import threading
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

import psutil

from ludotheque.core.errors import Error

T = TypeVar("T")
_START = f"import sys; sys.path[:] = sys.argv[2:]; from {__name__} import serve; serve(int(sys.argv[1]))"
_ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")
"""There is already a process for each core."""
_POLL_SECONDS = 0.1


class WorkerTimeout(Exception):
    """The function did not return in time, and its process was killed."""


class WorkerDied(Exception):
    """The process ended. The argument is its exit status, or minus the signal that killed it."""


class ProcessGroup:
    """A subprocess with a pipe each way, which ignores Ctrl-C and is killed together with all that it starts.

    A shell leads the group, and kills it when this process ends, even by `kill -9`. A thread in the child could not:
    a loop in C never lets it run. Windows has no such shell, so there the subprocess must end by itself.
    """

    def __init__(self, command: str | list[str], **settings: Any) -> None:
        self._lock = threading.Lock()
        self._guard: subprocess.Popen[bytes] | None = None
        if sys.platform == "win32":
            settings["creationflags"] = subprocess.CREATE_NEW_PROCESS_GROUP
        else:
            # A group that loses its parent while one of its members is stopped is sent a hang-up.
            script = "trap '' HUP; read line; kill -s KILL 0"
            self._guard = subprocess.Popen(
                ["/bin/sh", "-c", script], stdin=subprocess.PIPE, stdout=subprocess.DEVNULL, process_group=0
            )
            settings["process_group"] = self._guard.pid
        try:
            self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, **settings)
        except BaseException:
            self._kill_group()
            raise

    def kill(self, grace: float = 0) -> None:
        """Waits `grace` seconds for the process to end, then kills it and its descendants. Any thread may call it."""
        try:
            with suppress(subprocess.TimeoutExpired):
                self.process.wait(grace)
        finally:
            with self._lock:
                descendants = []
                if self.process.poll() is None:
                    with suppress(psutil.Error):
                        descendants = psutil.Process(self.process.pid).children(recursive=True)
                    self.process.kill()
                for descendant in descendants:
                    with suppress(psutil.Error):
                        descendant.kill()
                self._kill_group()
                self.process.wait()

    def _kill_group(self) -> None:
        guard, self._guard = self._guard, None
        if guard and sys.platform != "win32":
            with guard, suppress(OSError):
                os.killpg(guard.pid, signal.SIGKILL)


class Worker(ProcessGroup):
    """A Python subprocess that runs one function at a time, and can be killed whatever it does.

    What it prints goes to standard error. Sets of strings have the same order in every worker.
    """

    def __init__(self, folder: str | None = None) -> None:
        """`folder` becomes its current folder, and the first place where it looks for modules."""
        path = [folder, *sys.path] if folder else sys.path
        environment = {**_ONE_THREAD, **os.environ, "PYTHONHASHSEED": "0"}
        super().__init__([sys.executable, "-P", "-c", _START, str(os.getpid()), *path], cwd=folder, env=environment)
        self._deadline, self._timed_out = math.inf, False
        threading.Thread(target=self._watch, daemon=True).start()

    def call(self, function: Callable[..., T], *arguments: object, seconds: float = math.inf) -> T:
        """Runs a function in the process. Its `Error` is raised here as it is, and any other as a `RuntimeError`."""
        assert self.process.stdin and self.process.stdout
        request = pickle.dumps((function, arguments))
        self._deadline = time.monotonic() + seconds
        try:
            self.process.stdin.write(request)
            self.process.stdin.flush()
            result: T
            error, result = pickle.load(self.process.stdout)
        except (EOFError, OSError, ValueError, pickle.UnpicklingError):
            self.close(grace=1)
            raise WorkerTimeout(seconds) if self._timed_out else WorkerDied(self.process.returncode) from None
        finally:
            self._deadline = math.inf
        if error:
            raise error
        return result

    @property
    def alive(self) -> bool:
        return self.process.poll() is None

    def close(self, grace: float = 0) -> None:
        """Asks the process to exit, and kills it after `grace` seconds."""
        assert self.process.stdin and self.process.stdout
        with suppress(OSError):
            self.process.stdin.close()
        self.kill(grace)
        self.process.stdout.close()

    def _watch(self) -> None:
        """Enforces the deadline. Killing the whole group ends the call, even if a fork of the worker has its pipes."""
        while self.alive and not self._timed_out:
            time.sleep(_POLL_SECONDS)
            self._timed_out = time.monotonic() > self._deadline
        self.kill()


def serve(parent: int) -> None:
    """The worker's main loop. It moves its pipes away, so that neither `print` nor `input` nor C code reaches them."""
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    del sys.argv[1:]
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform == "win32":
        threading.Thread(target=_exit_after, args=(parent,), daemon=True).start()
    # The parent may be killed at any time, even halfway through a request.
    with suppress(EOFError, OSError, pickle.UnpicklingError), replies:
        while True:
            function, arguments = pickle.load(requests)
            replies.write(_reply(function, arguments))
            replies.flush()


def _exit_after(parent: int) -> None:
    with suppress(psutil.NoSuchProcess):
        psutil.Process(parent).wait()
    os._exit(0)


def _reply(function: Callable[..., Any], arguments: tuple[Any, ...]) -> bytes:
    try:
        return pickle.dumps((None, function(*arguments)))
    except Error as error:
        return pickle.dumps((error, None))
    except Exception:
        return pickle.dumps((RuntimeError(traceback.format_exc()), None))
