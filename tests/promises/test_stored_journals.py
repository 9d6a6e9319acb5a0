"""A match that release 0.1 left half played resumes."""

import json
import shutil

import pytest

from tests.support.commands import run
from tests.support.release import STORED, losses, stored


@pytest.mark.parametrize("game", ["babylon", "battle"])
def test_a_match_resumes_and_ends_as_it_did_in_the_release(game, tmp_path):
    match, journal = stored(f"arena/{game}/report.json"), STORED / "arena" / game / "journal.jsonl"
    shutil.copy(journal, tmp_path)
    assert losses(match["report"], json.loads(run(*match["command"], "--out", tmp_path, "--json"))) == []
    before, after = journal.read_text().splitlines(), (tmp_path / journal.name).read_text().splitlines()
    assert after[1:3] == before[1:] and [json.loads(line)["number"] for line in after[1:]] == [1, 2, 3, 4]
