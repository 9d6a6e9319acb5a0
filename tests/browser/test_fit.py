"""Every game fits every screen, in French, whose sentences are the longer."""

import re
from importlib import import_module

import pytest

from tests.support.fit import SCREENS, check_fit, each_screen, misfits
from tests.support.games import OURS
from tests.support.player import PHONE

ROOM = """() => {
  const [board, probe] = [document.querySelector("#board"), document.createElement("div")];
  probe.style.cssText = "width: 100cqw; height: var(--board-height)";
  board.append(probe);
  const { width, height } = probe.getBoundingClientRect();
  probe.remove();
  return [width, height];
}"""
PLANTED = {
    "main": ("height: 700px", "<html > .* scrolls by 0 × 60"),
    ".babylon": ("height: 600px", "<div board> .* scrolls"),
    "[data-place='3']": ("width: 20px", "is a target of 20 ×"),
    ".felt": ("margin-bottom: -40px", "Conseil.* is covered"),
    ".seats": ("position: fixed; inset: 0; z-index: 9", "<div prompt yours> .* is covered"),
    "[data-do=undo]": ("position: fixed; left: -30px", "Reprendre.* is off the screen"),
    ".height": ("scale: 0.8", "is in type of 9"),
    ".prompt p": ("overflow: hidden; white-space: nowrap; width: 60px", "À toi.* is cut off"),
}


def at_busy_moment(visit, game):
    player = visit(size=PHONE, language="fr")
    import_module(f"tests.support.busy.{game}").open_busy(player)
    return player


@pytest.mark.parametrize("game", OURS)
def test_a_busy_moment_fits_every_screen(visit, game):
    player = at_busy_moment(visit, game)
    assert player.phase == "turn"
    check_fit(player, game)


def test_the_frame_leaves_a_board_the_room_that_the_manual_promises(visit):
    page = at_busy_moment(visit, "babylon").page
    for screen in each_screen(page):
        room = page.evaluate(ROOM)
        assert all(got >= least for got, least in zip(room, SCREENS[screen], strict=True)), (screen, room)


def test_each_kind_of_planted_fault_is_found(visit):
    page = at_busy_moment(visit, "babylon").page
    for selector, (style, fault) in PLANTED.items():
        element = page.locator(selector).first
        before = element.evaluate("(it) => it.style.cssText")
        assert misfits(page) == []
        element.evaluate("(it, style) => { it.style.cssText += style; }", style)
        assert re.search(fault, "\n".join(misfits(page)))
        element.evaluate("(it, style) => { it.style.cssText = style; }", before)
