"""A full disk, the migration path, and the pace of transactions."""

import asyncio
import json
import sqlite3
from contextlib import closing

import pytest

import ludotheque
from ludotheque.table import database
from ludotheque.table.errors import NotStored
from ludotheque.table.limits import Limits
from ludotheque.table.manager import TableManager
from ludotheque.table.storage import Storage


class Ear:
    visitor = "host"

    def __init__(self):
        self.plies = []

    def send(self, message):
        self.plies += [frame["ply"] for frame in message.get("frames", ())]


def test_a_full_disk_refuses_the_move_says_so_and_shows_it_to_nobody(tmp_path):
    async def scenario(storage):
        manager, ear = TableManager(storage, Limits()), Ear()
        record = ludotheque.load("battle", players=4).start(seed=1).record()
        table = await manager.load_record("host", json.dumps(record).encode())
        table.listen(ear)

        async def flip():
            seat = table.history.state.to_move[0]
            await table.play("host", seat, table.info.counters[seat], f"move-{table.revision}", ["flip"])

        # SQLite raises the same error at this cap as when the disk has no room.
        storage.connection.execute("PRAGMA max_page_count = 1")
        with pytest.raises(NotStored, match="disk is full"):
            while True:
                await flip()
        stored = len(storage.call(storage.read, table.id)[2])
        assert stored == len(table.history.played) == ear.plies[-1]
        storage.connection.execute("PRAGMA max_page_count = 100000")
        await flip()
        assert ear.plies[-1] == stored + 1
        await manager.close()

    with closing(Storage(database.connect(tmp_path, migrate=True))) as storage:
        asyncio.run(scenario(storage))


def version_and_columns(path):
    with closing(sqlite3.connect(path)) as connection:
        columns = [column[1] for column in connection.execute("PRAGMA table_info(tables)")]
        return connection.execute("PRAGMA user_version").fetchone()[0], columns[-1]


def test_a_migration_runs_once_keeps_a_copy_and_is_all_or_nothing(tmp_path, monkeypatch):
    released, file = database.MIGRATIONS, tmp_path / database.FILE_NAME
    database.connect(tmp_path, migrate=True).close()
    before = version_and_columns(file)

    monkeypatch.setattr(database, "MIGRATIONS", (*released, "ALTER TABLE tables ADD colour TEXT; NONSENSE"))
    with pytest.raises(ludotheque.Error, match="syntax error"):
        database.connect(tmp_path, migrate=True)
    assert version_and_columns(file) == before

    monkeypatch.setattr(database, "MIGRATIONS", (*released, "ALTER TABLE tables ADD colour TEXT"))
    with pytest.raises(ludotheque.Error, match="Start the server once"):
        database.connect(tmp_path, migrate=False)
    for _ in range(2):
        database.connect(tmp_path, migrate=True).close()
    assert version_and_columns(file) == (len(released) + 1, "colour")
    assert version_and_columns(tmp_path / f"before-version-{len(released) + 1}.sqlite3") == before


def test_only_calls_that_overlap_make_the_next_transaction_wait(tmp_path, monkeypatch):
    monkeypatch.setattr("ludotheque.table.storage.BATCH_SECONDS", 3600)

    async def scenario(storage):
        async with asyncio.timeout(60):
            assert [await storage.run(storage.count) for _ in range(3)] == [0, 0, 0]
            assert await asyncio.gather(storage.run(storage.count), storage.run(storage.count)) == [0, 0]
        with pytest.raises(TimeoutError):
            await asyncio.wait_for(storage.run(storage.count), 0.05)

    with closing(Storage(database.connect(tmp_path, migrate=True))) as storage:
        asyncio.run(scenario(storage))
