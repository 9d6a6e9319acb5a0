"""A worker keeps its state, runs none of its parent's script, and ends quietly with its parent."""

import os
import pickle
import subprocess
import sys
import time
from contextlib import closing

import pytest

from ludotheque.runtime.pool import Pool
from ludotheque.runtime.process import Worker, WorkerDied, WorkerTimeout


def run_script(folder, text):
    """Returns once every process that holds the script's standard error has ended."""
    (folder / "script.py").write_text(f"import os\nfrom ludotheque.runtime.process import Worker\n{text}")
    return subprocess.run([sys.executable, folder / "script.py"], capture_output=True, text=True, timeout=60)


def test_a_script_needs_no_main_guard(tmp_path):
    script = run_script(tmp_path, "print('started')\nprint(Worker().call(abs, -3))")
    assert (script.stdout, script.stderr) == ("started\n3\n", "")


def test_a_worker_is_silent_when_its_parent_is_killed_while_it_starts(tmp_path):
    script = run_script(tmp_path, "worker = Worker()\nos.kill(os.getpid(), 9)")
    assert script.returncode != 0 and script.stderr == ""


@pytest.mark.parametrize("length", [5, None])
def test_a_worker_is_silent_when_its_pipes_close_during_a_request(length, capfd):
    with closing(Worker()) as worker:
        worker.process.stdout.close()
        with worker.process.stdin as pipe:
            pipe.write(pickle.dumps((abs, (-3,)))[:length])
        assert worker.process.wait(60) == 0
    assert capfd.readouterr().err == ""


def test_a_pool_keeps_a_worker_until_it_hangs_or_dies():
    def call(*arguments, **settings):
        with pool.worker() as worker:
            return worker.call(*arguments, **settings)

    with closing(Pool()) as pool:
        first = call(os.getpid)
        with pytest.raises(RuntimeError, match="ValueError"):
            call(int, "x")
        assert call(os.getpid) == first
        with pytest.raises(WorkerTimeout):
            call(time.sleep, 600, seconds=0.05)
        with pytest.raises(WorkerDied, match="7"):
            call(os._exit, 7)
        assert call(os.getpid) != first
