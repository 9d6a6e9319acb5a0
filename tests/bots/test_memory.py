"""A built-in bot that remembers has one seed and its seat's events, in a duel, the arena and at the table."""

import asyncio
from contextlib import closing
from functools import partial

import pytest

import ludotheque
from ludotheque.bots.duels import duel
from ludotheque.bots.playing import observes
from ludotheque.kit import levels
from ludotheque.lab.arena.match_job import MatchJob
from ludotheque.lab.arena.schedule import Match
from ludotheque.table import database
from ludotheque.table.limits import Limits
from ludotheque.table.manager import TableManager
from ludotheque.table.storage import Storage

GAME = ludotheque.load("delta", rounds=2)


@pytest.fixture
def memories(monkeypatch):
    """The view, the seed and the events of each of hard's choices. It plays as easy."""
    noted, bots = [], levels.bots_of("delta")

    def remembering(view, rng, budget, memory):
        noted.append((view, memory.seed, list(memory.events)))
        return bots.easy(view, rng, budget)

    monkeypatch.setattr(levels, "bots_of", lambda _: bots._replace(remembering=remembering))
    return noted


def check(memories):
    assert len({seed for _, seed, _ in memories}) == 1 and memories[-1][0].seen.round == 2
    for view, _, events in memories:
        seen, own = view.seen, [event for event in events if event.secret]
        assert sum(event.kind == "turn_up" for event in events) == 5 * (seen.round - 1) + seen.slot
        assert [event.data["seat"] for event in own] == [view.seat] * (
            5 * (seen.round - 1) + len(seen.known(view.seat))
        )


def test_only_the_rungs_above_medium_observe():
    above = ["medium+1", "medium+2", "medium+3", "hard"]
    assert [level for level in levels.LADDER if observes(ludotheque.bot(level))] == above
    assert [level for level in levels.LADDER if levels.remembers("delta", level)] == above
    assert not levels.remembers("battle", "hard")


def test_in_a_duel(memories):
    duel(GAME.start, partial(ludotheque.bot, "hard"), partial(ludotheque.bot, "random"), 1)
    check(memories)


def test_in_the_arena(memories):
    with closing(MatchJob(Match(GAME, ("hard", "random"), seed=1))) as job:
        job(1)
    check(memories)


class InThisProcess:
    size, compiles = 1, False

    async def call(self, function, arguments, seconds):
        return function(*arguments)

    def balance(self):
        pass

    async def aclose(self):
        pass


def test_at_the_table_though_each_move_has_a_new_bot(memories, tmp_path):
    async def play():
        manager = TableManager(Storage(database.connect(tmp_path, migrate=True)), Limits(), (), InThisProcess())
        table = await manager.create("host", GAME, [("hard", ""), ("person", "")], open_hands=False, aids={})
        await manager.find(table.id, "host")
        async with asyncio.timeout(20):
            while not table.finished:
                if table.history.state.to_move == (1,):
                    counter, move = table.info.counters[1], str(table.history.state.moves(1)[0])
                    await table.play("host", 1, counter, f"move {counter}", [move])
                await asyncio.sleep(0.005)
        await manager.close()
        manager.storage.close()

    asyncio.run(play())
    check(memories)
