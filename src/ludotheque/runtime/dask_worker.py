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

from ludotheque.runtime.pool import File, Pool

SECONDS_IDLE = 20.0
"""A run that has sent nothing for so long may have been killed. If it was not, its files are asked for again."""
_PLAYING_FOLDERS, _PLAYING_FILES = ("core", "bots", "games", "lab"), (".py", ".toml", ".csv", ".bin")


class Parcel(NamedTuple):
    """What a worker is sent only once."""

    job: bytes
    files: Mapping[str, File]


class Answer(NamedTuple):
    worker: str
    build: str
    results: list[tuple[int, Any]] | None = None
    """`None` from a worker that lacks the parcel, or has another build."""
    seconds: float = 0


@cache
def build() -> str:
    """Names all that decides how games go, since two clones may differ and have the same version number."""
    root, digest = Path(__file__).parents[1], hashlib.sha256()
    paths = (path for folder in _PLAYING_FOLDERS for path in (root / folder).rglob("*"))
    for name in sorted(path.relative_to(root).as_posix() for path in paths if path.suffix in _PLAYING_FILES):
        if "/texts/" not in name:
            digest.update(name.encode() + (root / name).read_bytes().replace(b"\r\n", b"\n"))
    return f"{digest.hexdigest()[:10]} / Python {'.'.join(platform.python_version_tuple()[:2])}"


class _Post:
    """One run's processes and files."""

    def __init__(self, files: Mapping[str, File], scratch: str) -> None:
        self.folder = tempfile.mkdtemp(prefix="ludotheque-", dir=scratch)
        for name, file in files.items():
            path = Path(self.folder, name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(file.contents)
            path.chmod(0o700 if file.executable else 0o600)
        self.pool = Pool(self.folder)
        self.jobs: dict[int, bytes] = {}
        self.users, self.used = 0, time.monotonic()


_posts: dict[str, _Post] = {}
_lock = threading.Lock()


def work(wanted: str, run: str, job: int, numbers: Sequence[int], parcel: Parcel | None) -> Answer:
    """The task. `wanted` is the client's build, and `job` counts the jobs of its run."""
    from distributed import get_worker

    worker = get_worker()
    answer = Answer(worker.address, build())
    if answer.build != wanted:
        return answer
    with _lock:
        if parcel:
            if run not in _posts:
                _posts[run] = _Post(parcel.files, worker.local_directory)
                threading.Thread(target=_expire, args=(run, _posts[run]), daemon=True).start()
            _posts[run].jobs = {job: parcel.job}
        post = _posts.get(run)
        if post is None or job not in post.jobs:
            return answer
        pickled, started = post.jobs[job], time.monotonic()
        post.users += 1
    try:
        return answer._replace(results=post.pool.work(pickled, numbers), seconds=time.monotonic() - started)
    finally:
        with _lock:
            post.users, post.used = post.users - 1, time.monotonic()


def release(run: str) -> None:
    with _lock:
        post = _posts.pop(run, None)
    if post:
        _clear(post, patience=1)


def _expire(run: str, post: _Post) -> None:
    while _posts.get(run) is post:
        time.sleep(1)
        with _lock:
            if post.users or time.monotonic() < post.used + SECONDS_IDLE or _posts.get(run) is not post:
                continue
            del _posts[run]
        _clear(post, patience=5)


def _clear(post: _Post, patience: float) -> None:
    post.pool.close(patience)
    shutil.rmtree(post.folder, ignore_errors=True)
