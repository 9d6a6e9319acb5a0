"""A real server in a process of its own, on loopback, for benchmarks and tests."""

import os
import re
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Self

UNLIMITED_RATES = ("--limit", "visitor_rate=1000000", "--limit", "address_rate=1000000")


class ServerProcess:
    """`ludotheque serve` on a data folder. It keeps its port when it is started again."""

    def __init__(
        self,
        data: Path,
        *flags: str,
        command: Sequence[str] = (sys.executable, "-m", "ludotheque"),
        cache: Path | None = None,
    ) -> None:
        self.data = data
        self.log = data.with_name(f"{data.name}.log")
        self.port = 0
        self._cache = {"LUDOTHEQUE_CACHE": str(cache)} if cache else {}
        self._command = [*command, "serve", "--no-browser", "--data", str(data), *flags]

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    def start(self) -> Self:
        """Returns once the server listens."""
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(
                [*self._command, "--port", str(self.port)],
                stdout=subprocess.PIPE,
                stderr=log,
                cwd=self.data.parent,
                env=os.environ | self._cache,
            )
        assert self.process.stdout
        address = re.search(rb"http://[^:]+:(\d+)", self.process.stdout.readline())
        if address is None:
            self.stop()
            raise RuntimeError(f"the server did not start: {self.log.read_text(errors='replace')[-2000:]}")
        self.port = int(address[1])
        return self

    def stop(self, *, kill: bool = False) -> int:
        """Ends the server, politely unless told to `kill` it, and returns its exit status."""
        (self.process.kill if kill else self.process.terminate)()
        status = self.process.wait(30)
        assert self.process.stdout
        self.process.stdout.close()
        return status

    def __enter__(self) -> Self:
        return self.start()

    def __exit__(self, *error: object) -> None:
        self.stop()
