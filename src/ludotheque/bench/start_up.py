"""How long a family waits between the command and the first page."""

import statistics
import tempfile
import time
from collections.abc import Iterator
from http.client import HTTPConnection
from pathlib import Path

from ludotheque.bench.server_process import ServerProcess
from ludotheque.kit.benchmarks import Measurement

TARGET_SECONDS = 2


def measure(quick: bool) -> Iterator[Measurement]:
    seconds = statistics.median(_one_start() for _ in range(1 if quick else 5))
    name = "From the command to the first page"
    yield Measurement(
        name, seconds, "s", f"{TARGET_SECONDS} s", seconds <= TARGET_SECONDS, "with its games and sentences"
    )


def _one_start() -> float:
    with tempfile.TemporaryDirectory() as folder:
        start = time.perf_counter()
        with ServerProcess(Path(folder) / "data") as server:
            connection = HTTPConnection("127.0.0.1", server.port, timeout=30)
            for path in ("/", "/shell/main.js", "/api/texts/en", "/api/games"):
                connection.request("GET", path)
                response = connection.getresponse()
                if response.status != 200 or not response.read():
                    raise RuntimeError(f"{path} answered {response.status}")
            connection.close()
            return time.perf_counter() - start
