"""The second worker's calls, with a stand-in for its JavaScript."""

import asyncio

import pytest

import ludotheque
from ludotheque.pocket import backend
from ludotheque.table import workers
from ludotheque.table.workers import WorkerFailed, Workers

pytestmark = pytest.mark.quick


class Worker:
    """Each of its first calls does what `faults` says."""

    def __init__(self, *faults):
        self.faults, self.stops = list(faults), 0

    async def start(self):
        pass

    async def call(self, request):
        fault = self.faults.pop(0) if self.faults else None
        if fault == "hangs":
            await asyncio.Event().wait()
        return None if fault == "dies" else backend.answer(request)

    def stop(self):
        self.stops += 1


@pytest.mark.parametrize("fault", ["hangs", "dies"])
def test_a_worker_that_hangs_or_dies_is_replaced(fault):
    async def scenario():
        worker = Worker(fault)
        calls = backend.WebWorkerBackend(worker)
        with pytest.raises(WorkerFailed):
            await calls.call(abs, (-3,), 0.01)
        assert (await calls.call(abs, (-3,), 60), worker.stops) == (3, 1)

    asyncio.run(scenario())


def test_a_failure_names_its_place_and_quotes_no_secret():
    with pytest.raises(WorkerFailed, match="ValueError") as failure:
        asyncio.run(backend.WebWorkerBackend(Worker()).call(int, ("a hand",), 60))
    assert "a hand" not in str(failure.value)


@pytest.mark.parametrize(
    ("tiles", "level", "status"), [(3, "hard", None), (4, "medium", None), (4, "hard", workers.WEAKER)]
)
def test_a_table_is_warned_only_of_a_bot_that_is_weaker_here(tiles, level, status):
    view, told = ludotheque.load("babylon", tiles=[tiles] * 4).start(0).view(0), []
    asyncio.run(Workers(backend.WebWorkerBackend(Worker())).choose(view, level, 0, told.append))
    assert told == [status]
