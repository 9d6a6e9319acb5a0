"""A finger on a shared screen: the curtain, the eye, and skipping narration. Whole games are in tests/page/secrets."""

import pytest
from playwright.sync_api import expect

import ludotheque
from tests.support.delta import laid, position
from tests.support.player import PHONE
from tests.support.touch import centre, double_tap, pause, quick_taps

HANDS = "hare zebra viper jackal lion giraffe / okapi oryx owl snail; discards elephant"
ENDLESS_PACE = "import('/shell/motion.js').then(({PACES}) => { PACES.normal = 1000; })"


def test_a_double_tap_on_the_eye_or_the_curtain_shows_no_other_programme(visit):
    player = visit(size=PHONE).load(laid(position(), "stone1 stone2", "stone1 stone2"))
    page = player.page
    faces = [page.locator(f"[data-player='{seat}'] .delta-card:not(.back)") for seat in (0, 1)]
    player.wait_for("turn")
    double_tap(page, "[data-do=peek]", between=lambda: player.wait_for("curtain"))
    assert (player.phase, [face.count() for face in faces]) == ("curtain", [1, 1])
    pause(page)
    double_tap(page, "[data-do=lift]", between=lambda: player.wait_for("turn"))
    assert (player.ply, [face.count() for face in faces]) == (10, [5, 1])
    pause(page)
    page.locator("[data-place]").first.tap()
    page.wait_for_selector("main[data-phase=turn] .delta[data-viewer='1']")
    pause(page)
    page.tap("[data-do=peek]")
    assert (player.phase, [face.count() for face in faces]) == ("curtain", [1, 1])


@pytest.mark.parametrize("by", ["finger", "key"])
def test_narration_is_skipped_without_playing_a_move(visit, by):
    start = ludotheque.load("rummy").position(HANDS).play("draw")
    player = visit(size=PHONE, pace="normal").load(start, ["person", "easy"])
    page = player.page
    player.wait_for("turn")
    stock = centre(page, ".stock")
    page.evaluate(ENDLESS_PACE)
    page.tap("[data-pick=hare]")
    player.press("discard")
    player.wait_for("acting")
    while (frame := player.snapshot()["frame"])["to_move"] != [0]:
        page.wait_for_timeout(100)
    pause(page)
    if by == "finger":
        quick_taps(page, stock, stock, between=lambda: player.wait_for("turn"))
    else:
        page.focus(".stock")
        page.keyboard.down("Space")
        player.wait_for("turn")
        page.keyboard.down("Space")
        page.keyboard.up("Space")
    pause(page)
    assert (player.phase, player.ply, player.snapshot()["frame"]["ply"]) == ("turn", frame["ply"], frame["ply"])
    expect(page.locator(".banner")).not_to_contain_text("not your turn")
    page.tap(".stock")
    player.wait_for("acting")
