"""The ninth game of the guides, made from public names alone."""

import re

import pytest

import ludotheque.kit
from tests.support.guides import ROOT, arguments, copy_files, guide, python, with_path

GUIDES = ("ninth-game", "game-parts")
EVERY_PART = """
import ludotheque, ludotheque.components, ludotheque.lab.pettingzoo
from ludotheque.games.lessons import lesson_of

assert ludotheque.bot("hard").choose(ludotheque.load("sticks").start().view(0)) == 2
assert lesson_of("sticks")[-1].start.state.outcome.winners == (0,)
env = ludotheque.lab.pettingzoo.env("sticks")
env.reset()
env.step(2)
assert abs(env.last()[0]["observation"][-1] - 12 / 15) < 1e-6
ludotheque.components.export("most", "two.txt", {"most": 2})
assert "Limit: Take 2" in str(ludotheque.components.check(most="two.txt"))
state = ludotheque.replay(ludotheque.load("sticks", most="two.txt").start().record())
print(state.moves())
"""


def installed(folder, *guides):
    for name in guides:
        copy_files(name, folder)
    (folder / "sticks-1.dist-info").mkdir()
    (folder / "sticks-1.dist-info/METADATA").write_text("Name: sticks\nVersion: 1")
    (folder / "sticks-1.dist-info/entry_points.txt").write_text("[ludotheque.games]\nsticks = sticks")
    return with_path(folder)


@pytest.mark.parametrize("guides", [GUIDES[:1], GUIDES], ids=GUIDES)
def test_the_ninth_game_passes_the_conformance_suite(tmp_path, guides):
    report = python("-m", "pytest", *arguments("ninth-game", "./run test"), cwd=ROOT, env=installed(tmp_path, *guides))
    assert int(re.search(r"(\d+) passed", report)[1]) > 20


def test_its_bots_lesson_encoding_and_components_work(tmp_path):
    assert python("-c", EVERY_PART, cwd=tmp_path, env=installed(tmp_path, *GUIDES)) == "(1, 2)\n"


def test_the_guides_name_all_of_the_kit_and_import_nothing_private():
    text = "".join(map(guide, GUIDES))
    assert [name for name in ludotheque.kit.__all__ if f"`{name}`" not in text] == []
    assert set(re.findall(r"^from (ludotheque\S*) import", text, re.MULTILINE)) == {"ludotheque", "ludotheque.kit"}
