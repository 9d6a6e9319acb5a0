"""Where the endgame tables come from: memory, a sound file, or a new build."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import ludotheque
from ludotheque.games.jungle.endings import storage, tables
from ludotheque.games.jungle.endings.layout import alike, build
from ludotheque.games.jungle.endings.lookup import position_result
from ludotheque.games.jungle.endings.material import Ending
from ludotheque.games.jungle.endings.probe import NO_TABLES
from tests.support.engines import command, command_json, in_a_new_process
from tests.support.jungle import at

RULES = ludotheque.load("jungle").rules


@pytest.fixture
def builds(tmp_path, monkeypatch):
    """An empty cache, for tables of two animals only. Lists the thread of each build."""
    threads = []

    def noted(*arguments):
        threads.append(threading.current_thread())
        time.sleep(0.02)
        build(*arguments)

    tables.forget()
    monkeypatch.setattr(storage, "cache_folder", lambda: tmp_path)
    monkeypatch.setattr(tables, "small_models", lambda: list(alike(2)))
    monkeypatch.setattr(tables, "build", noted)
    yield threads
    tables.forget()


def fetched_again():
    tables.forget()
    return tables.tables_of(RULES)


def test_tables_are_built_once_for_each_rule_set(builds):
    first = tables.tables_of(RULES)
    assert tables.tables_of(RULES) is first
    assert np.array_equal(fetched_again(), first) and len(builds) == 1
    tables.prepare()
    assert len(builds) == 2


@pytest.mark.parametrize(
    "damage",
    [
        lambda stored: b"",
        lambda stored: stored[:-1],
        lambda stored: stored + b"\0",
        lambda stored: stored[:5000] + bytes([stored[5000] ^ 1]) + stored[5001:],
        lambda stored: stored.replace(b"endings 1", b"endings 0"),
        lambda stored: stored.replace(b"hungry", b"forced"),
        lambda stored: stored.replace(storage._code_version().encode(), b"0" * 16),
    ],
    ids=["empty", "short", "long", "one bit", "format", "other rules", "other code"],
)
def test_a_damaged_table_is_noticed_and_rebuilt(builds, damage):
    first, path = tables.tables_of(RULES), storage.path_of(tables.file_name(RULES))
    sound = path.read_bytes()
    path.write_bytes(damage(sound))
    assert np.array_equal(fetched_again(), first)
    assert len(builds) == 2 and path.read_bytes() == sound


@pytest.mark.parametrize("obstacle", ["no cache", "a file for the folder", "a folder for the file"])
def test_a_cache_that_cannot_be_written_still_gives_tables(builds, obstacle, tmp_path, monkeypatch):
    path = storage.path_of(tables.file_name(RULES))
    if obstacle == "no cache":
        monkeypatch.setattr(storage, "cache_folder", lambda: None)
    elif obstacle == "a file for the folder":
        path.parent.touch()
    else:
        path.mkdir(parents=True)
    assert position_result(at("Cd6 ca9").view(0)).plies == 5
    assert command_json("endings", "jungle", "--animals", 2)["file"] is None
    assert "not kept" in command("endings", "jungle", "--animals", 2).stdout
    assert len(builds) == 1 and not [file for file in tmp_path.glob("*/*") if file.suffix not in (".lock", ".table")]


def test_of_several_builders_one_builds_and_the_others_read(builds):
    with ThreadPoolExecutor(4) as pool:
        first, *others = pool.map(tables.tables_of, [RULES] * 4)
    assert len(builds) == 1 and all(np.array_equal(first, other) for other in others)


def test_a_timed_move_neither_builds_nor_waits(builds):
    board = at("Cd6 ca9").facts.board
    assert tables.tables_for(RULES, board, wait=False) is NO_TABLES
    assert np.array_equal(tables.tables_of(RULES), tables.tables_for(RULES, board, wait=True))
    assert tables.tables_for(RULES, board, wait=False) is not NO_TABLES
    tables.forget()
    assert tables.tables_for(RULES, board, wait=False) is NO_TABLES and len(builds) == 1


def test_tables_that_are_not_waited_for_are_built_by_another_thread(builds):
    assert position_result(at("Cd6 ca9").view(0), wait=False) is None
    tables.forget()
    assert len(builds) == 1 and builds[0] is not threading.current_thread()


def test_an_ending_of_four_is_never_built_unasked(builds):
    assert position_result(at("Ra1 La2 rg8 eg9").view(0)) is None and len(builds) == 1


def test_endings_that_are_the_same_game_share_a_file_and_no_others_do():
    def file(name):
        return tables.file_name(RULES, Ending.named(name))

    assert file("CDwp") == file("PEcd")
    assert len({file(name) for name in ("CDwp", "CWdp", "RCde", "RCdp", "Rcde", "CDwt", "CDw")}) == 7


def test_a_second_process_neither_compiles_nor_builds():
    tables.forget()
    tables.tables_of(RULES)
    script = """
import ludotheque
from ludotheque.games.jungle.endings import lookup, tables
tables.build = None
answer = lookup.position_result(ludotheque.load("jungle").position("c6/7/7/3C3/7/7/7/7/7 w").view(0)).plies
"""
    assert in_a_new_process(script) == (5, False)
