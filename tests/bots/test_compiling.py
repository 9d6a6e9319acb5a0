"""Compiling an engine ahead of its use, and the marker that says so."""

import os
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from ludotheque.kit import compiling


@pytest.fixture
def compiled(tmp_path, monkeypatch):
    """The games that were compiled, in a cache of the test's own."""
    games = []

    def load(game_id, level):
        games.append(game_id)
        time.sleep(0.1)

    monkeypatch.setattr(compiling, "cache_folder", lambda: tmp_path / "cache")
    monkeypatch.setattr(compiling, "load_engine", load)
    monkeypatch.setattr(compiling, "_marker", compiling._marker.__wrapped__)
    return games


def test_of_several_that_ask_at_once_only_one_compiles(compiled):
    with ThreadPoolExecutor(3) as threads:
        assert list(threads.map(compiling.compile_engine, ["babylon"] * 3)) == [None] * 3
    assert compiled == ["babylon"] and compiling.is_compiled("babylon") and not compiling.is_compiled("jungle")


def test_a_marker_lapses_with_age_and_with_an_edit(compiled, tmp_path, monkeypatch):
    monkeypatch.setattr(compiling, "folder_path", lambda game_id: tmp_path)
    (tmp_path / "engine.py").write_text("DEPTH = 1")
    compiling.compile_engine("toy")
    os.utime(compiling._marker("toy"), (0, 0))
    assert not compiling.is_compiled("toy")
    compiling.compile_engine("toy")
    assert compiling.is_compiled("toy")
    (tmp_path / "engine.py").write_text("DEPTH = 2")
    assert not compiling.is_compiled("toy")


def test_a_cache_that_cannot_be_written_is_named_as_the_cause(compiled, tmp_path):
    (tmp_path / "cache").write_text("a file, where the folder should be")
    assert "LUDOTHEQUE_CACHE" in str(compiling.compile_engine("babylon"))
