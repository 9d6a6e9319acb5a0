"""Operating-system settings for a busy server or a load test: open files, cores and the event loop."""

import asyncio
import sys
from contextlib import suppress

import psutil


def allow_many_sockets() -> None:
    """Raises the limit on open files, which often starts at 256 or 1,024."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            wanted = 10_240 if hard == resource.RLIM_INFINITY else min(hard, 65_536)
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


def own_cores() -> list[int]:
    """The cores on which this process may run. macOS names none, and offers no choice."""
    return psutil.Process().cpu_affinity() if hasattr(psutil.Process, "cpu_affinity") else []


def confine(pid: int | None, cores: list[int]) -> None:
    """Keeps a process, or this one, to some cores. Given none, or refused by the system, it changes nothing."""
    if cores:
        with suppress(psutil.Error, OSError, ValueError):
            psutil.Process(pid).cpu_affinity(cores)


def fast_event_loop() -> asyncio.AbstractEventLoop:
    """A uvloop event loop, except on Windows, which has none.

    The default loop there stops listening for good when a client hangs up as it is accepted (CPython gh-93821).
    """
    if sys.platform == "win32":
        return asyncio.SelectorEventLoop()
    import uvloop

    return uvloop.new_event_loop()
