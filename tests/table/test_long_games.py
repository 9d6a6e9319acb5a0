"""What a long game costs, counted in moves replayed and bytes sent, and deleting on a full disk."""

import asyncio
import json
import pickle
import random
import sqlite3
from contextlib import closing

import pytest

import ludotheque
from ludotheque.core.records import Record
from ludotheque.core.state import State
from ludotheque.kit.registry import presenter_of
from ludotheque.table import database, manager
from ludotheque.table.errors import NotStored
from ludotheque.table.history import CHECKPOINT_PLIES, LOG_PLIES, History
from ludotheque.table.limits import Limits
from ludotheque.table.storage import Storage
from tests.support.games import GAMES, random_game, random_turns


@pytest.fixture(scope="module")
def states():
    start = ludotheque.load("rummy", deals=40).start(1)
    return [start, *(state for _, _, state in random_turns(start, random.Random(1)))]


def history_of(state):
    return History.of(Record.from_json(state.record()))


@pytest.mark.parametrize("game_id", GAMES)
def test_any_past_moment_is_as_a_replay_from_the_start_gives_it(game_id):
    states = random_game(game_id, ludotheque.load(game_id).players, 1)[:100]
    history = pickle.loads(pickle.dumps(history_of(states[-1])))
    for plies in {min(plies, len(states) - 1) for plies in (0, 15, 16, 17, 70, 99)}:
        assert history.rewound(plies) == history_of(states[plies])
        assert history.rewound(plies).state.record() == states[plies].record()
        entries = history.entries(plies, 3)
        assert [(it.state, it.events) for it in entries] == [(it, it.events) for it in states[plies : plies + 3]]
    assert history.entries(len(states), 3) == []


def test_a_takeback_and_a_page_replay_only_their_neighbourhood(states, monkeypatch):
    history, played, play = history_of(states[-1]), [], State.play
    assert len(states) > 20 * (LOG_PLIES + CHECKPOINT_PLIES)
    monkeypatch.setattr(State, "play", lambda *given: played.append(1) or play(*given))
    plies = len(states) - 5
    history.revealed_since(plies), history.rewound(plies)
    assert 0 < len(played) <= 3 * (CHECKPOINT_PLIES + 5)
    played.clear()
    assert len(history.entries(plies - 100, 100)) == 100 and len(played) <= 100 + CHECKPOINT_PLIES


def test_a_history_is_pickled_in_proportion_to_its_length(states):
    half, whole = (len(pickle.dumps(history_of(states[ply]))) for ply in (len(states) // 2, -1))
    assert whole < 2.5 * half


def test_a_late_rummy_scene_is_no_larger_than_one_after_ten_deals(states):
    scenes = [presenter_of(state.game).scene(state.view(None)) for state in states[::20]]
    tenth, last = (next(scene for scene in scenes if scene["deal"] >= deal) for deal in (10, 39))
    assert len(last["sheet"]) == len(tenth["sheet"]) == 8 and last["earlier_deals"] == last["deal"] - 9


def test_long_replays_leave_the_servers_process_one_at_a_time(states, tmp_path, monkeypatch):
    async def scenario(storage):
        tables = manager.TableManager(storage, Limits())
        call, running, most = tables.workers.backend.call, [], []

        async def counted(*given):
            running.append(1)
            most.append(len(running))
            try:
                return await call(*given)
            finally:
                running.pop()

        monkeypatch.setattr(tables.workers.backend, "call", counted)
        monkeypatch.setattr(History, "of", None)
        monkeypatch.setattr(manager, "LONG_MOVES", 1000)
        record = states[-1].record()
        contents = json.dumps(record, indent=2).encode()
        uploaded = await asyncio.gather(*(tables.load_record("host", contents) for _ in range(2)))
        uploaded[0].closed = True
        reopened = await tables.find(uploaded[0].id, "host")
        assert reopened is not uploaded[0] and reopened.history.state.record() == record and most == [1, 1, 1]
        with pytest.raises(ludotheque.Error, match="Move 1 "):
            await tables.load_record("host", json.dumps(record | {"moves": [[0, "no"]] * 9000}).encode())
        await tables.close()

    with closing(Storage(database.connect(tmp_path, migrate=True))) as storage:
        asyncio.run(scenario(storage))


def test_on_a_full_disk_the_spare_file_makes_room_for_a_deletion_or_else_the_message_says_how(tmp_path, monkeypatch):
    spare, full = tmp_path / f"{database.FILE_NAME}.spare", sqlite3.OperationalError("database or disk is full")
    full.sqlite_errorcode = sqlite3.SQLITE_FULL

    async def scenario(storage):
        tables = manager.TableManager(storage, Limits())
        storage.keep_spare_room()
        game, seats = ludotheque.load("battle"), [("person", "")] * 2
        first, second = [await tables.create("host", game, seats, open_hands=False, aids={}) for _ in range(2)]
        delete = storage.delete

        def delete_if_there_is_room(table_id):
            if spare.exists() or table_id == second.id:
                raise full
            delete(table_id)

        monkeypatch.setattr(storage, "delete", delete_if_there_is_room)
        await tables.delete(first.id, "host")
        with pytest.raises(NotStored, match="Remove a few megabytes of any other files"):
            await tables.delete(second.id, "host")
        assert [entry["id"] for entry in await tables.listing("host", None, None, 0, 9)] == [second.id]
        await tables.close()

    with closing(Storage(database.connect(tmp_path, migrate=True))) as storage:
        asyncio.run(scenario(storage))
