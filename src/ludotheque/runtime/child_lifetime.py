"""Child processes that never outlive this one."""

import os
import signal
import subprocess
import sys
import threading
from contextlib import suppress
from typing import Any

import psutil


class TiedProcess:
    """A process with a pipe each way, deaf to Ctrl-C, in a group with all those that it starts.

    A shell leads the group, and kills it when this process ends, even by `kill -9`. A thread in the child could not:
    a loop in C never lets it run. On Windows, an orphan ends only when it reads the end of its input.
    """

    def __init__(self, command: str | list[str], **settings: Any) -> None:
        self._ending = threading.Lock()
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
            self._end_group()
            raise

    def end(self, patience: float = 0) -> None:
        """Gives the process so many seconds to end, then kills what is left of it and of those that it started."""
        try:
            with suppress(subprocess.TimeoutExpired):
                self.process.wait(patience)
        finally:
            with self._ending:
                descendants = []
                if self.process.poll() is None:
                    with suppress(psutil.Error):
                        descendants = psutil.Process(self.process.pid).children(recursive=True)
                    self.process.kill()
                for descendant in descendants:
                    with suppress(psutil.Error):
                        descendant.kill()
                self._end_group()
                self.process.wait()

    def _end_group(self) -> None:
        guard, self._guard = self._guard, None
        if guard and sys.platform != "win32":
            with guard, suppress(OSError):
                os.killpg(guard.pid, signal.SIGKILL)
