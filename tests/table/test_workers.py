"""A busy, hung, failing or compiling bot holds up nobody else."""

import asyncio
import os
import sys
import time
from types import SimpleNamespace

import pytest

import ludotheque
from ludotheque.kit import compiling
from ludotheque.table import workers
from ludotheque.table.processes import ProcessBackend
from ludotheque.table.workers import WorkerFailed, Workers


def hang(*arguments):
    time.sleep(600)


def view_of(game):
    return ludotheque.load(game).start().view(0)


def with_workers(scenario):
    async def run():
        pool = Workers(ProcessBackend(2))
        try:
            await scenario(pool)
        finally:
            await pool.close()

    asyncio.run(run())


def test_many_busy_bots_stall_no_quick_one():
    async def scenario(pool):
        busy = asyncio.gather(*(pool._think("delta", "hard", [].append, hang) for _ in range(10)))
        await asyncio.sleep(0.05)
        assert await pool.choose(view_of("babylon"), "easy") in map(str, view_of("babylon").moves())
        assert not busy.done()
        busy.cancel()

    with_workers(scenario)


def test_tables_that_wait_for_a_bot_without_a_fallback_are_told_and_stall_no_other(monkeypatch):
    monkeypatch.setattr(workers, "SHORT_WAIT_SECONDS", 0)
    monkeypatch.setattr(workers.levels, "has_fallback", lambda *_: False)
    monkeypatch.setattr(workers.levels, "compiles", lambda game, level: level != "easy")
    monkeypatch.setattr(workers.levels, "prepare", hang)

    async def scenario(pool):
        told, view = [], view_of("jungle")
        waiting = [asyncio.create_task(pool.choose(view, level, 0, told.append)) for level in ["medium", "hard"] * 5]
        await asyncio.sleep(0.05)
        assert await pool.choose(view, "easy") in map(str, view.moves())
        assert not any(task.done() for task in waiting) and told == [workers.PREPARING] * 10

    with_workers(scenario)


class SlowCompiler:
    """A backend of one worker, in this process, whose compiler ends when it is told to."""

    size, compiles = 1, True

    def __init__(self, monkeypatch):
        self.calls, self.finish, self.compiled = [], asyncio.Event(), set()
        monkeypatch.setattr(compiling, "is_compiled", self.compiled.__contains__)

    async def call(self, function, arguments, seconds):
        self.calls.append((function.__name__, arguments[-1]))
        if function is compiling.compile_engine:
            await self.finish.wait()
            self.compiled.add(*arguments)

    async def aclose(self):
        pass


def test_a_fallback_plays_from_the_start_until_the_engine_is_compiled_and_again_if_the_cache_goes(monkeypatch):
    async def scenario():
        backend, told = SlowCompiler(monkeypatch), []
        pool = Workers(backend)
        pool.start()
        await asyncio.sleep(0)
        assert backend.calls == [("compile_engine", "babylon")]
        await pool.advise(view_of("jungle"), told.append)
        assert (backend.calls[-1], told) == (("hint", True), [workers.COMPILING])
        backend.finish.set()
        assert await pool.prepare("jungle", "hard", wait=True) is None
        assert told == [workers.COMPILING, None]
        await pool.choose(view_of("jungle"), "medium", 0, told.append)
        assert (backend.calls[-1], told[-1]) == (("_choose", False), None)
        backend.compiled.clear()
        assert await pool.prepare("jungle", "hard") is workers.COMPILING
        await pool.close()

    asyncio.run(scenario())


def test_a_server_whose_cache_is_full_starts_no_worker(monkeypatch):
    async def scenario():
        backend = SlowCompiler(monkeypatch)
        backend.compiled.update(compiling.games_with_engines())
        Workers(backend).start()
        await asyncio.sleep(0)
        assert backend.calls == []

    asyncio.run(scenario())


def test_a_bot_that_fails_twice_moves_at_random_and_the_table_is_told():
    async def fail(*arguments):
        raise WorkerFailed

    pool, view, told = Workers(SimpleNamespace(size=1, compiles=True, call=fail)), view_of("jungle"), []
    assert asyncio.run(pool.choose(view, "easy", 0, told.append)) in map(str, view.moves())
    assert told[-1] is workers.BOT_FAILED


@pytest.mark.skipif(not hasattr(os, "nice"), reason="Windows has priority classes instead")
def test_a_worker_runs_at_an_ordinary_low_priority():
    async def scenario(pool):
        assert await pool._call(os.nice, (0,), 60) == min(os.nice(0) + 10, 19)
        if sys.platform == "linux":
            assert await pool._call(os.sched_getscheduler, (0,), 60) == os.SCHED_OTHER

    with_workers(scenario)


def test_an_error_that_a_worker_returns_is_a_result_like_any_other():
    async def scenario(pool):
        assert (await pool._call(ValueError, ("returned",), 60)).args == ("returned",)

    with_workers(scenario)


@pytest.mark.parametrize(("function", "arguments"), [(time.sleep, (600,)), (os._exit, (1,)), (int, ("a secret hand",))])
def test_a_worker_that_hangs_dies_or_raises_is_replaced(function, arguments, caplog):
    async def scenario(pool):
        with pytest.raises(WorkerFailed):
            await pool._call(function, arguments, 0.5 if function is time.sleep else 60)
        assert await pool._call(abs, (-3,), 60) == 3

    with_workers(scenario)
    assert "replaced" in caplog.text and "secret" not in caplog.text
