"""Analysis never takes the workers from the tables."""

import asyncio
import time
from types import SimpleNamespace

import pytest

import ludotheque
from ludotheque.games.babylon import analysis
from ludotheque.kit import Budget
from ludotheque.table.coach import VISITOR_QUESTIONS, Coach
from ludotheque.table.errors import OverLimit
from ludotheque.table.processes import ProcessBackend
from ludotheque.table.workers import COMPILING, Workers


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


def test_a_position_that_is_too_large_for_the_fallback_waits_for_the_engine(monkeypatch):
    monkeypatch.setattr(analysis, "FALLBACK_BUDGET", Budget(work=1))
    waits = []

    async def prepare(game_id, level, *, wait):
        waits.append(wait)
        return None if wait else COMPILING

    async def analyse(function, *arguments):
        return function(*arguments)

    coach = Coach(SimpleNamespace(prepare=prepare, analyse=analyse))
    answer = asyncio.run(coach.chances("Léa", ludotheque.load("babylon", tiles="7,7").start(0), []))
    assert waits == [False, True] and answer in ({"chances": [0]}, {"chances": [1]})
