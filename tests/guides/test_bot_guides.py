"""The guides to writing a bot and to training an agent do what they say."""

import importlib.util
import json
import re

import gymnasium
import numpy as np
import pytest

from ludotheque.lab.encoding import payoffs
from ludotheque.lab.gymnasium import env
from tests.support.commands import run
from tests.support.guides import arguments, copy_files, guide, python


def match_of(name, folder, *flags):
    result = json.loads(run("arena", *arguments(name, "ludotheque arena"), *flags, "--workers=1", "--json", cwd=folder))
    assert result["forfeits"] == 0
    return result


def test_the_guides_bot_beats_the_random_one(tmp_path):
    copy_files("write-a-bot", tmp_path)
    assert match_of("write-a-bot", tmp_path)["scores"][0] > 0.7


def test_the_guides_agent_trains_and_plays(tmp_path):
    """For one round: learning to win takes minutes. PyTorch is too large for the tests' requirements."""
    if not importlib.util.find_spec("sb3_contrib"):
        pytest.skip("sb3-contrib is not installed")
    copy_files("train-an-agent", tmp_path)
    script = tmp_path / "train.py"
    script.write_text(re.sub(r"STEPS = \w+", "STEPS = 1", script.read_text()))
    python(*arguments("train-an-agent", "python"), cwd=tmp_path)
    match_of("train-an-agent", tmp_path, "--games=2")


def test_the_guides_rewards_add_up_to_the_result_and_the_lead():
    code = re.search(r"^STEPS = .*?(?=^model = )", guide("train-an-agent"), re.DOTALL | re.MULTILINE)[0]
    exec(code, names := {"gymnasium": gymnasium, "np": np})
    table, rewards = names["Material"](env("jungle", seat=1)), []
    _, info = table.reset(seed=1)
    while "reason" not in info:
        _, reward, *_, info = table.step(table.get_wrapper_attr("action_masks")().argmax())
        rewards.append(reward)
    state = table.unwrapped.game_state
    left = state.view(1).board.count
    lead = names["VALUES"] @ [left(animal) - left(animal.upper()) for animal in "rcdwptle"]
    assert lead and sum(rewards) == pytest.approx(payoffs(state.outcome, 2)[1] + lead)
