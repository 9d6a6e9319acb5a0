"""Analysis never takes the workers from the tables."""

import asyncio
import time

import pytest

import ludotheque
from ludotheque.table.coach import VISITOR_QUESTIONS, Coach
from ludotheque.table.errors import OverLimit
from ludotheque.table.processes import ProcessBackend
from ludotheque.table.workers import Workers


def test_a_bot_moves_while_analysis_waits_and_a_visitor_cannot_pile_questions_up():
    async def scene():
        workers, start = Workers(ProcessBackend(2)), ludotheque.load("babylon").start(0)
        coach = Coach(workers)
        await workers.prepare("babylon", "hard", wait=True)
        waiting = [asyncio.create_task(workers.analyse(time.sleep, 25)) for _ in range(2)]
        waiting += [asyncio.create_task(coach.chances("Léa", start, [])) for _ in range(VISITOR_QUESTIONS)]
        try:
            await asyncio.sleep(0.1)
            with pytest.raises(OverLimit):
                await coach.chances("Léa", start, [])
            start.play(await workers.choose(start.view(0), "easy"))
            assert not any(task.done() for task in waiting)
        finally:
            for task in waiting:
                task.cancel()
            await asyncio.gather(*waiting, return_exceptions=True)
            await workers.close()

    asyncio.run(scene())
