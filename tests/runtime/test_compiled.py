"""Compiled code is compiled once, found again, and never trusted when it is stale or damaged."""

import json
import os
import subprocess
import sys

import numpy as np
import pytest

from ludotheque.runtime.compiled import (
    highest_bit,
    in_threads,
    lowest_bit,
    njit,
    popcount,
    prefetch,
    shift_right,
    stop_after,
    stopped,
)

ENGINE = """
import numpy as np
from ludotheque.runtime.compiled import njit
from toy.tables import STEP

@njit(signature="int64(int64, boolean)", allocates=False)
def climb(height, first):
    return 0 if height == 0 else STEP[0] + first + climb(height - 1, np.bool_(False))
"""
CARELESS = """
from ludotheque.runtime.compiled import njit

@njit
def climb(height, first):
    if height == 0:
        return 0
    return 2 + first + climb(height - 1, False)
"""
REPORT = "from toy.engine import climb; print([climb(3, True), len(climb.stats.cache_hits)])"


@pytest.fixture
def toy(tmp_path):
    folder = tmp_path / "toy"
    folder.mkdir()
    (folder / "__init__.py").touch()
    (folder / "engine.py").write_text(ENGINE)
    (folder / "tables.py").write_text("import numpy as np\nSTEP = np.array([2])\n")
    return folder


def start(toy):
    home = toy.parent
    environment = os.environ | {"LUDOTHEQUE_CACHE": str(home / "cache"), "TMPDIR": str(home)}
    command = [sys.executable, "-B", "-c", REPORT]
    return subprocess.Popen(command, cwd=home, env=environment, stdout=subprocess.PIPE, text=True)


def answer(process):
    """The toy's result, and how many times its code came from the cache."""
    output, _ = process.communicate()
    assert process.returncode == 0
    return json.loads(output)


def test_one_of_two_processes_compiles_and_stale_or_damaged_code_is_replaced(toy):
    assert sorted(map(answer, [start(toy), start(toy)])) == [[7, 0], [7, 1]]
    (file,) = toy.parent.glob("cache/compiled/toy.engine-*/*.nbc")
    code = bytearray(file.read_bytes())
    code[len(code) // 2] ^= 1
    file.write_bytes(code)
    assert answer(start(toy)) == [7, 0]
    assert file.read_bytes() != code
    (toy / "tables.py").write_text("import numpy as np\nSTEP = np.array([5])\n")
    assert answer(start(toy)) == [16, 0]


def test_a_damaged_index_is_replaced(toy):
    assert answer(start(toy)) == [7, 0]
    (index,) = toy.parent.glob("cache/compiled/toy.engine-*/*.nbi")
    index.write_bytes(index.read_bytes()[:40])
    assert [answer(start(toy)), answer(start(toy))] == [[7, 0], [7, 1]]


def test_a_users_own_functions_are_cached_where_the_user_says(toy, monkeypatch):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(toy.parent / "theirs"))
    (toy / "engine.py").write_text(f"{ENGINE}\nimport numba\n@numba.njit('int64()', cache=True)\ndef own(): return 1")
    assert answer(start(toy)) == [7, 0]
    assert [file.name.partition("-")[0] for file in toy.parent.glob("theirs/*/*.nbc")] == ["engine.own"]


def test_an_unwritable_cache_gives_way_to_a_temporary_one(toy):
    (toy.parent / "cache").write_text("a file, where the folder should be")
    assert [answer(start(toy)), answer(start(toy))] == [[7, 0], [7, 1]]


def test_code_that_would_crash_the_next_process_is_not_kept(toy):
    (toy / "engine.py").write_text(CARELESS)
    assert [answer(start(toy)), answer(start(toy))] == [[7, 0], [7, 0]]


@njit
def describe(words, index):
    prefetch(words, index)
    return popcount(words[index]), lowest_bit(words[index]), highest_bit(words[index]), shift_right(words[index], 3)


@njit
def spin(flag):
    while not stopped(flag):
        pass
    return True


def test_bit_operations():
    words = np.array([0, 0b101000, -1, -(2**63)])
    expected = [(0, 64, -1, 0), (2, 3, 5, 5), (64, 0, 63, 2**61 - 1), (1, 63, 63, 2**60)]
    assert [describe(words, index) for index in range(4)] == expected


def test_the_timer_stops_a_tight_loop():
    spin(np.ones(1, np.uint8))
    with stop_after(0.02) as flag:
        assert spin(flag)
    with stop_after(1e300) as flag:
        assert not flag[0]


def test_a_failure_stops_the_other_threads():
    with stop_after(None) as flag, pytest.raises(ZeroDivisionError):
        in_threads([lambda: spin(flag), lambda: 1 / 0], flag)
    with stop_after(None) as flag:
        assert in_threads([lambda: spin(flag), lambda: 2], flag, lambda: flag.fill(1)) == [True, 2]
