"""Bots get every core of a calm server, and all but one of a busy one."""

import asyncio
from types import SimpleNamespace

import pytest

from ludotheque.runtime.system import own_cores
from ludotheque.table import processes
from ludotheque.table.processes import ProcessBackend
from ludotheque.table.workers import Workers

ALL = own_cores()


@pytest.mark.skipif(len(ALL) < 2, reason="this system has one core, or lets no process choose")
def test_workers_leave_a_core_while_the_server_is_busy(monkeypatch):
    now = {"wall": 0.0, "cpu": 0.0}
    monkeypatch.setattr(
        processes, "time", SimpleNamespace(monotonic=lambda: now["wall"], process_time=lambda: now["cpu"])
    )

    async def scenario(pool):
        async def cores_after(load, workers=1):
            now.update(wall=now["wall"] + 1, cpu=now["cpu"] + load)
            pool.backend.balance()
            return await asyncio.gather(*(pool._call(own_cores, (), 60) for _ in range(workers)))

        try:
            assert await cores_after(0.07) == [ALL]
            assert await cores_after(0.5, workers=2) == [ALL[1:]] * 2
            assert await cores_after(0.07) == [ALL[1:]]
            assert await cores_after(0.01, workers=2) == [ALL] * 2
        finally:
            await pool.close()

    asyncio.run(scenario(Workers(ProcessBackend(2))))
    assert own_cores() == ALL
