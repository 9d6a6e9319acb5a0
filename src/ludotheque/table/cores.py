"""How bot workers share the machine with the server."""

import os
import sys
import time
from contextlib import suppress

import psutil

from ludotheque.runtime.system import confine, own_cores

BUSY, CALM = 0.1, 0.05
"""The shares of a core above which the server counts as busy, and below which it stops doing so."""


def give_way() -> None:
    """Puts this process behind all others."""
    with suppress(psutil.Error):
        psutil.Process().nice(getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", 19))
    if sys.platform == "linux":
        # Unlike a nice process, an idle one leaves its core looking free, so the server is woken there at once.
        with suppress(OSError):
            os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))


class Cores:
    """The cores on which workers may run: all of them, but for one while the server is busy.

    A low priority is not enough. The host of a virtual machine knows no priorities, and may pause one that fills all
    its cores for 100 ms at a time, server included.
    """

    def __init__(self) -> None:
        self._all = own_cores()
        self._busy = False
        self._clocks = time.monotonic(), time.process_time()

    def review(self) -> None:
        """Judges the server's load since the last call."""
        (then, spent), self._clocks = self._clocks, (time.monotonic(), time.process_time())
        self._busy = self._clocks[1] - spent > (CALM if self._busy else BUSY) * (self._clocks[0] - then)

    def assign(self, pid: int | None) -> None:
        confine(pid, self._all[1:] if self._busy else self._all)
