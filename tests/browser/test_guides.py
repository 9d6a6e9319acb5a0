"""The guides' bot and ninth game, at the table."""

import pytest
from playwright.sync_api import expect

from ludotheque.bench.server_process import UNLIMITED_RATES, ServerProcess
from tests.support.commands import patched
from tests.support.guides import arguments, copy_files, python
from tests.support.player import PHONE


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    source, target = tmp_path_factory.mktemp("source"), tmp_path_factory.mktemp("installed")
    copy_files("ninth-game", source)
    copy_files("game-parts", source)
    python("-m", "pip", "install", "--quiet", "--target", target, source)
    return target


@pytest.fixture(scope="module")
def server(tmp_path_factory, installed):
    folder, flags = tmp_path_factory.mktemp("server"), arguments("write-a-bot", "ludotheque serve")
    copy_files("write-a-bot", folder)
    command = patched(f"import sys; sys.path.append({str(installed)!r})")
    with ServerProcess(folder / "data", *UNLIMITED_RATES, *flags, command=command) as running:
        yield running
    assert running.log.read_text() == ""


@pytest.mark.parametrize(("opponent", "name"), [("hard", "Merlin"), ("mybots:Dreamer", "Dreamer")])
def test_the_ninth_game_is_played_to_its_end(visit, opponent, name):
    player = visit(size=PHONE, language="fr").start("sticks", ["person", opponent], sticks=9)
    expect(player.page.locator("main.table")).to_contain_text(name)
    player.check_page(f"sticks-{name}")
    while player.next_turn():
        ply = player.ply
        player.page.get_by_role("button", name="En prendre 1").click()
        expect(player.page.locator("main.table")).not_to_have_attribute("data-ply", str(ply))
    player.expect_ending("a pris le dernier bâtonnet")


def test_the_ninth_games_own_component_is_previewed(visit):
    page = (player := visit()).page
    player.open_setup("sticks").unfold()
    page.get_by_role("button", name="Your own limit").click()
    page.set_input_files("dialog[open] input[type=file]", {"name": "two.txt", "mimeType": "text/plain", "buffer": b"2"})
    expect(page.locator("dialog[open]").last).to_contain_text("Take 2")
