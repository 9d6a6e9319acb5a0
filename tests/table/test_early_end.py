"""A table ends outside the rules for any stated reason."""

import asyncio
import json
from contextlib import asynccontextmanager

import pytest

import ludotheque
from ludotheque.cli.replay import replay
from ludotheque.files.records import encode
from ludotheque.table import archive, database
from ludotheque.table.early_end import EarlyEnd
from ludotheque.table.errors import Conflict
from ludotheque.table.limits import Limits
from ludotheque.table.manager import TableManager
from ludotheque.table.storage import Storage


@asynccontextmanager
async def running(folder):
    manager = TableManager(Storage(database.connect(folder, migrate=True)), Limits())
    try:
        yield manager
    finally:
        await manager.close()
        manager.storage.close()


@pytest.mark.parametrize(
    ("players", "end", "winners", "fields", "why"),
    [
        (2, EarlyEnd("resigned", 0), [1], {"resigned": 0}, "Player 1 resigned."),
        (2, EarlyEnd("time", 1), [0], {"resigned": None, "ended": {"reason": "time", "loser": 1}}, "2 ran out"),
        (2, EarlyEnd("time", None), [], {"resigned": None, "ended": {"reason": "time", "loser": None}}, "Both"),
        (3, EarlyEnd("time", 0), [1, 2], {"resigned": None, "ended": {"reason": "time", "loser": 0}}, "1 ran out"),
    ],
)
def test_an_early_end_survives_a_restart_a_download_and_an_upload(tmp_path, capsys, players, end, winners, fields, why):
    async def scenario():
        async with running(tmp_path) as manager:
            game, seats = ludotheque.load("battle", players=players), [("person", "")] * players
            table = await manager.create("host", game, seats, open_hands=False, aids={})
            async with table.lock:
                await table.end(end)
            ending = table.snapshot("host")["table"]["ending"]
        assert (ending["reason"], ending["winners"]) == (end.reason, winners)
        assert ending["why"]["key"] == f"table.{end.reason}" + "_both" * (end.loser is None)
        async with running(tmp_path) as manager:
            [listed] = await manager.listing("host", None, True, 0, 9)
            assert (listed["outcome"]["reason"], listed["outcome"]["winners"]) == (end.reason, winners)
            stored = await manager.find(table.id, "host")
            file = encode(archive.record_of(stored.history.state, stored.info))
            for again in (stored, await manager.load_record("host", file.encode())):
                snapshot = again.snapshot("host")
                assert snapshot["table"]["ending"] == ending and "moves" not in snapshot["frame"]["views"]["0"]
                for action in (again.play("host", 0, 0, "late", ["flip"]), again.resign("host", 0), again.end(end)):
                    with pytest.raises(Conflict):
                        await action
        return file

    path = tmp_path / "record.json"
    path.write_text(asyncio.run(scenario()), encoding="utf-8")
    assert json.loads(path.read_bytes())["table"].keys() == {"seats", "hints", *fields}
    replay(path, as_json=True)
    assert json.loads(capsys.readouterr().out) == {"game": "battle", "moves": 0, "outcome": None, **fields}
    replay(path)
    assert why in capsys.readouterr().out


@pytest.mark.parametrize(
    ("players", "fields"),
    [
        (2, {"ended": "time"}),
        (2, {"ended": {"reason": "time"}}),
        (2, {"ended": {"reason": "unfinished", "loser": 0}}),
        (2, {"ended": {"reason": ["time"], "loser": 0}}),
        (2, {"ended": {"reason": "time", "loser": 2}}),
        (2, {"ended": {"reason": "time", "loser": True}}),
        (2, {"ended": {"reason": "resigned", "loser": None}}),
        (2, {"ended": {"reason": "time", "loser": 0}, "resigned": 0}),
        (2, {"resigned": -1}),
        (3, {"resigned": 0}),
    ],
)
def test_a_record_with_an_impossible_end_is_refused(players, fields):
    state = ludotheque.load("battle", players=players).start(0)
    with pytest.raises(ludotheque.Error, match="table"):
        archive.early_end_of({**state.record(), "table": fields}, state)
