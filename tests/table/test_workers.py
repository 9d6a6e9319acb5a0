"""A busy, hung, failing or compiling bot holds up nobody else."""

import asyncio
import os
import time

import pytest

import ludotheque
from ludotheque.table import workers
from ludotheque.table.processes import ProcessBackend
from ludotheque.table.workers import WorkerFailed, Workers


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
        busy = asyncio.gather(*(pool._think("delta", "hard", time.sleep, 600) for _ in range(10)))
        await asyncio.sleep(0.05)
        assert await pool.choose(view_of("babylon"), "easy") in map(str, view_of("babylon").moves())
        assert not busy.done()
        busy.cancel()

    with_workers(scenario)


def test_tables_that_wait_for_an_engine_to_compile_stall_no_other():
    async def scenario(pool):
        call = pool._call
        pool._call = lambda function, *rest: call(
            *((time.sleep, (600,), 600) if function is workers.levels.prepare else (function, *rest))
        )
        waiting = [asyncio.create_task(pool.choose(view_of("jungle"), level)) for level in ["medium", "hard"] * 5]
        await asyncio.sleep(0.05)
        assert await pool.choose(view_of("jungle"), "easy") in map(str, view_of("jungle").moves())
        assert not any(task.done() for task in waiting)

    with_workers(scenario)


@pytest.mark.skipif(not hasattr(os, "nice"), reason="Windows has priority classes instead")
def test_a_worker_runs_at_the_lowest_priority():
    async def scenario(pool):
        assert await pool._call(os.nice, (0,), 60) == 19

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
