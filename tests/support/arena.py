"""Matches in processes of their own, and a Dask cluster that cannot leave loopback."""

import json
import subprocess
import sys
import time
from contextlib import suppress

import psutil

_LOOPBACK_ONLY = """
import sys
def refuse(event, arguments):
    if event in ("socket.bind", "socket.connect", "socket.sendto") and arguments[1][0] != "127.0.0.1":
        print("Refused to leave loopback:", event, arguments[1], file=sys.stderr, flush=True)
        raise RuntimeError("not on loopback")
sys.addaudithook(refuse)
"""
"""Left to itself, Dask listens everywhere, and connects a socket to a public address to learn its own."""


def until(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return found


def survivors(pids):
    """Those of the processes that still run, after a little while."""

    def runs(pid):
        with suppress(psutil.NoSuchProcess):
            return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE

    pids = list(pids)
    with suppress(AssertionError):
        until(lambda: not any(map(runs, pids)), 20)
    return list(filter(runs, pids))


def family(process):
    return [child.pid for child in psutil.Process(process.pid).children(recursive=True)]


def start(*arguments, cwd):
    """`ludotheque`, left running. It hears Ctrl-C even if the tests, started in the background, ignore that."""
    hear = "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)"
    command = [sys.executable, "-c", f"{_LOOPBACK_ONLY}\n{hear}\nfrom ludotheque.cli.main import main\nmain()"]
    return subprocess.Popen(
        [*command, *map(str, arguments)], cwd=cwd, stdout=subprocess.PIPE, stderr=subprocess.PIPE, encoding="utf-8"
    )


def journalled(folder):
    """The games on the whole lines of a journal, without their timings."""
    path = folder / "journal.jsonl"
    lines = path.read_text().split("\n")[1:-1] if path.exists() else []
    return sorted(({**json.loads(line), "seconds": None} for line in lines), key=lambda game: game["number"])


def records(folder):
    return {path.name: path.read_text(encoding="utf-8") for path in (folder / "records").iterdir()}


class Cluster:
    """The commands `dask scheduler` and `dask worker`, in a folder that holds none of the user's files."""

    def __init__(self, folder):
        self.folder, self.log, self.processes = folder, folder / "log", []
        self.scheduler = self._start("scheduler", "--port", "0", "--scheduler-file", "scheduler.json")
        self.address = until(self._address)

    def add_worker(self, script=""):
        before = self.log.read_text().count("Registered to")
        options = "--nthreads", "1", "--no-nanny", "--local-directory", "."
        worker = self._start("worker", self.address, *options, script=script)
        until(lambda: self.log.read_text().count("Registered to") > before)
        return worker

    def close(self):
        for process in self.processes:
            process.kill()
            process.wait()
        assert "Refused to leave" not in self.log.read_text()

    def _address(self):
        with suppress(OSError, ValueError):
            return json.loads((self.folder / "scheduler.json").read_text())["address"]

    def _start(self, *arguments, script=""):
        command = [sys.executable, "-c", f"{_LOOPBACK_ONLY}\n{script}\nfrom dask.__main__ import main\nmain()"]
        local = "--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"
        with self.log.open("a") as log:
            self.processes.append(subprocess.Popen([*command, *arguments, *local], cwd=self.folder, stderr=log))
        return self.processes[-1]
