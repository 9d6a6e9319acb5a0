"""The database in a browser's store, here a dictionary: what is acknowledged is there, and what is refused is not."""

import asyncio
import random
import sqlite3
from contextlib import closing
from itertools import count

import pytest

from ludotheque import Error
from ludotheque.pocket.storage import FULL, PAGE_BYTES, BrowserStorage
from ludotheque.table import database
from ludotheque.table.errors import NotStored
from ludotheque.table.limits import Limits
from ludotheque.table.storage import Played, Row

pytestmark = pytest.mark.quick


class Store:
    def __init__(self, folder):
        self.pages, self.fault, self.written = {}, "", 0
        self._paths = (folder / f"{number}.sqlite3" for number in count())

    async def write(self, pages, count):
        await asyncio.sleep(0)
        if not self.fault:
            self.pages = {number: page for number, page in (self.pages | pages).items() if number <= count}
            self.written = len(pages)
        return self.fault

    async def open(self):
        """As a new tab would."""
        path = next(self._paths)
        path.write_bytes(b"".join(self.pages[number + 1] for number in range(len(self.pages))))
        return await BrowserStorage.open(path, self)

    async def contents(self):
        with closing(await self.open()) as storage:
            assert storage.connection.execute("PRAGMA integrity_check").fetchone() == ("ok",)
            return list(storage.connection.iterdump())


def create(storage, name, opening=""):
    storage.create(Row(name, "game", 0, False, "{}", "{}"), opening, [], {"me": True}, "me", Limits())


def move(storage, name):
    row, _, played = storage.read(name)
    storage.change(row._replace(revision=row.revision + 1), len(played), [Played(0, "move", True)], None, None, None)


def test_the_store_holds_exactly_what_was_acknowledged(tmp_path):
    async def scenario():
        rng, store, names = random.Random(1), Store(tmp_path), []
        storage = await store.open()
        # So that large changes spill into the log before their commit.
        storage.connection.execute("PRAGMA cache_size = 5")
        for step in range(80):
            before, store.fault = list(storage.connection.iterdump()), rng.choice(["", "", FULL, "UnknownError"])
            change = rng.choice(["create", "move", "move", "delete"]) if names else "create"
            name = str(step) if change == "create" else rng.choice(names)
            try:
                if change == "create":
                    await storage.run(create, storage, name, "x" * rng.randrange(60_000))
                    names.append(name)
                elif change == "move":
                    await storage.run(move, storage, name)
                else:
                    await storage.run(storage.delete, name)
                    names.remove(name)
            except NotStored as error:
                assert ("device is full" if store.fault == FULL else "(UnknownError)") in str(error)
            now = list(storage.connection.iterdump())
            assert (now == before) == bool(store.fault) and await store.contents() == now
        storage.close()

    asyncio.run(scenario())


def test_work_that_fails_after_spilling_into_the_log_is_never_stored(tmp_path):
    def fail(storage):
        create(storage, "lost", "x" * 500_000)
        raise KeyError

    async def scenario():
        store = Store(tmp_path)
        with closing(await store.open()) as storage:
            storage.connection.execute("PRAGMA cache_size = 5")
            with pytest.raises(KeyError):
                await storage.run(fail, storage)
            await storage.run(create, storage, "kept")
            assert storage.count() == 1 and await store.contents() == list(storage.connection.iterdump())

    asyncio.run(scenario())


def test_a_move_writes_no_more_among_many_games_and_deleting_gives_room_back(tmp_path):
    async def scenario():
        store, names = Store(tmp_path), list(map(str, range(2000)))
        with closing(await store.open()) as storage:
            await storage.run(create, storage, "mine")
            await storage.run(move, storage, "mine")
            alone, small = store.written, len(store.pages)
            await storage.run(lambda: [create(storage, name, "x" * PAGE_BYTES) for name in names])
            await storage.run(move, storage, "mine")
            assert len(store.pages) > 2000 and store.written <= alone + 1 < 6
            await storage.run(storage.delete, *names)
            assert len(store.pages) == small

    asyncio.run(scenario())


def test_an_update_migrates_the_store_whole_or_not_at_all_and_an_older_site_leaves_it_alone(tmp_path, monkeypatch):
    async def scenario():
        store, known = Store(tmp_path), database.MIGRATIONS
        with closing(await store.open()) as storage:
            await storage.run(create, storage, "mine")
        before = store.pages
        monkeypatch.setattr(database, "MIGRATIONS", (*known, "CREATE TABLE more (name)", "NONSENSE"))
        with pytest.raises(sqlite3.Error):
            await store.open()
        assert store.pages == before
        monkeypatch.setattr(database, "MIGRATIONS", (*known, "CREATE TABLE more (name)"))
        (await store.open()).close()
        assert any("'mine'" in line for line in await store.contents()) and store.pages != before
        monkeypatch.setattr(database, "MIGRATIONS", known)
        with pytest.raises(Error, match="newer"):
            await store.open()

    asyncio.run(scenario())
