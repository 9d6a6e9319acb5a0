"""A server plays and coaches at once while its engines compile, or if they cannot, and says so."""

import pytest

import ludotheque
from ludotheque.bench.server_process import UNLIMITED_RATES, ServerProcess
from ludotheque.kit.compiling import compile_engines
from tests.support.commands import SEEDED
from tests.support.no_numba import break_numba
from tests.support.visitor import Visitor, reaches, receive, refused

WON = "6c/7/7/3T3/7/7/7/7/7 w"


def ask_coach(visitor, game, question, **body):
    return visitor.http.post(f"/api/games/{game}/{question}", json=body)


def first_move(visitor, game, level):
    table = visitor.create(game, level, "person")
    with visitor.listen(table) as socket:
        return table, receive(socket, reaches(1))


def test_on_an_empty_cache_a_simpler_search_plays_and_the_table_says_so(tmp_path):
    with ServerProcess(tmp_path / "data", *UNLIMITED_RATES, command=SEEDED, cache=tmp_path / "cache") as server:
        visitor = Visitor(server.url)
        table, message = first_move(visitor, "jungle", "medium")
        assert (
            message["bot_status"]["key"]
            == visitor.get(table).json()["bot_status"]["key"]
            == "table.bot_status.compiling"
        )
        answer = ask_coach(visitor, "jungle", "lines", position=WON).json()
        assert (answer["lines"][0]["moves"][0], answer["bot_status"]) == ("d6d7", message["bot_status"])
        assert "bot_status" not in first_move(visitor, "babylon", "medium")[1]
    assert server.log.read_text() == ""


def test_on_a_full_cache_the_engine_plays(server):
    assert "bot_status" not in first_move(Visitor(server.url), "babylon", "hard")[1]


@pytest.mark.parametrize("cache", ["empty", "full"])
def test_without_numba_the_table_says_so_and_the_log_gives_the_cause_and_the_cure_once(cache, tmp_path, monkeypatch):
    compile_engines()
    break_numba(tmp_path, monkeypatch)
    folder = tmp_path / "cache" if cache == "empty" else None
    with ServerProcess(tmp_path / "data", *UNLIMITED_RATES, command=SEEDED, cache=folder) as server:
        visitor = Visitor(server.url)
        too_large = ask_coach(visitor, "babylon", "lines", options={"tiles": [3] * 8})
        assert refused(too_large) == (409, "conflict") and "needs its engine" in too_large.text
        assert first_move(visitor, "babylon", "hard")[1]["bot_status"]["key"] == "table.bot_status.no_engine"
        assert ask_coach(visitor, "babylon", "chances").json()["chances"] == [0]
        table = visitor.upload(ludotheque.load("jungle").position(WON).record()).json()["id"]
        assert visitor.post(table, "hint", seat=0, moves=[]).json()["moves"] == ["d6d7"]
        assert visitor.get(table).json()["bot_status"]["key"] == "table.bot_status.no_engine"
    (line,) = server.log.read_text().splitlines()
    assert "llvmlite.dll" in line and "MSVCP140.dll" in line and "Visual C++ Redistributable" in line
