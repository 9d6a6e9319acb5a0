"""What runs on a Dask worker. It only hands jobs to processes of its own, as on one machine.

So a job cannot hang or end the worker, the worker's threads do not share one interpreter, and each run has its own
copy of the user's files.
"""

import hashlib
import platform
import shutil
import tempfile
import threading
import time
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from ludotheque.runtime.pool import JobFile, Pool, run_batch

SECONDS_IDLE = 20.0
"""A run that has sent nothing for so long may have been killed. If it was not, its files are asked for again."""
_PLAYING_FOLDERS = ("core", "runtime", "bots", "kit", "games", "lab")
_PLAYING_FILES = (".py", ".toml", ".csv", ".bin")


class Payload(NamedTuple):
    """What a worker is sent only once."""

    job: bytes
    files: Mapping[str, JobFile]


class TaskResult(NamedTuple):
    worker: str
    build: str
    results: list[tuple[int, Any]] | None = None
    """`None` from a worker that lacks the payload, or has another build."""
    seconds: float = 0


@cache
def build() -> str:
    """A hash of the files that decide how games go, since two clones may differ and have the same version number."""
    root, digest = Path(__file__).parents[1], hashlib.sha256()
    paths = (path for folder in _PLAYING_FOLDERS for path in (root / folder).rglob("*"))
    for name in sorted(path.relative_to(root).as_posix() for path in paths if path.suffix in _PLAYING_FILES):
        if "/texts/" not in name:
            digest.update(name.encode() + (root / name).read_bytes().replace(b"\r\n", b"\n"))
    return f"{digest.hexdigest()[:10]} / Python {'.'.join(platform.python_version_tuple()[:2])}"


class _Workspace:
    """One run's processes and files."""

    def __init__(self, files: Mapping[str, JobFile], scratch: str) -> None:
        self.folder = tempfile.mkdtemp(prefix="ludotheque-", dir=scratch)
        for name, file in files.items():
            path = Path(self.folder, name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(file.contents)
            path.chmod(0o700 if file.executable else 0o600)
        self.pool = Pool(self.folder)
        self.jobs: dict[int, bytes] = {}
        self.users, self.used = 0, time.monotonic()


_workspaces: dict[str, _Workspace] = {}
_lock = threading.Lock()


def run_task(wanted: str, run: str, job: int, numbers: Sequence[int], payload: Payload | None) -> TaskResult:
    """The Dask task. `wanted` is the client's build, and `job` counts the jobs of its run."""
    from distributed import get_worker

    worker = get_worker()
    reply = TaskResult(worker.address, build())
    if reply.build != wanted:
        return reply
    with _lock:
        if payload:
            if run not in _workspaces:
                _workspaces[run] = _Workspace(payload.files, worker.local_directory)
                threading.Thread(target=_expire, args=(run, _workspaces[run]), daemon=True).start()
            _workspaces[run].jobs = {job: payload.job}
        workspace = _workspaces.get(run)
        if workspace is None or job not in workspace.jobs:
            return reply
        pickled, started = workspace.jobs[job], time.monotonic()
        workspace.users += 1
    try:
        return reply._replace(results=run_batch(workspace.pool, pickled, numbers), seconds=time.monotonic() - started)
    finally:
        with _lock:
            workspace.users, workspace.used = workspace.users - 1, time.monotonic()


def release(run: str) -> None:
    with _lock:
        workspace = _workspaces.pop(run, None)
    if workspace:
        _clear(workspace, grace=1)


def _expire(run: str, workspace: _Workspace) -> None:
    while _workspaces.get(run) is workspace:
        time.sleep(1)
        with _lock:
            if (
                workspace.users
                or time.monotonic() < workspace.used + SECONDS_IDLE
                or _workspaces.get(run) is not workspace
            ):
                continue
            del _workspaces[run]
        _clear(workspace, grace=5)


def _clear(workspace: _Workspace, grace: float) -> None:
    workspace.pool.close(grace)
    shutil.rmtree(workspace.folder, ignore_errors=True)
