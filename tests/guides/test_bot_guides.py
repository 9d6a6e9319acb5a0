"""The guides to writing a bot and to training an agent do what they say."""

import json

from tests.support.commands import run
from tests.support.guides import arguments, copy_files, python


def match_of(name, folder):
    result = json.loads(run("arena", *arguments(name, "ludotheque arena"), "--workers=1", "--json", cwd=folder))
    assert result["forfeits"] == 0
    return result


def test_the_guides_bot_beats_the_random_one(tmp_path):
    copy_files("write-a-bot", tmp_path)
    assert match_of("write-a-bot", tmp_path)["scores"][0] > 0.7


def test_the_guides_agent_learns_to_beat_the_random_bot(tmp_path):
    copy_files("train-an-agent", tmp_path)
    python(*arguments("train-an-agent", "python"), cwd=tmp_path)
    assert match_of("train-an-agent", tmp_path)["scores"][0] > 0.9
