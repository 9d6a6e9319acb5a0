"""Bots leave time for a move out of turn."""

import asyncio
import json
from contextlib import closing

from ludotheque.table import database
from ludotheque.table.limits import Limits
from ludotheque.table.manager import TableManager
from ludotheque.table.storage import Storage
from tests.support.games import random_game


class Screen:
    visitor = "host"

    def __init__(self):
        self.shown = 0
        self.heard = asyncio.Event()

    def send(self, message):
        if message.get("frames"):
            self.heard.set()


def test_a_bot_waits_for_the_screen_of_someone_who_could_retire_a_hero(tmp_path):
    states = (state for seed in range(20) for state in random_game("drakonia", 2, seed))
    state = next(state for state in states if state.to_move == (0,) and state.moves(1))
    record = state.record() | {"table": {"seats": [{"who": "random"}, {"who": "person"}]}}

    async def scenario(manager):
        table, screen = await manager.load_record("host", json.dumps(record).encode()), Screen()
        table.listen(screen)
        await manager.find(table.id, "host")
        await asyncio.sleep(0.2)
        assert table.history.state == state
        screen.shown = len(record["moves"])
        await asyncio.wait_for(screen.heard.wait(), 5)
        assert table.history.played[screen.shown].seat == 0
        await manager.close()

    with closing(Storage(database.connect(tmp_path, migrate=True))) as storage:
        asyncio.run(scenario(TableManager(storage, Limits())))
