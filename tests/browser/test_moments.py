"""A hint's reason and the coach's moments, by tapping on a phone."""

from playwright.sync_api import expect

import ludotheque
from ludotheque.kit import Budget
from ludotheque.kit.hints import hint
from tests.support.fit import check_fit
from tests.support.player import PHONE


def glowing(page):
    expect(page.locator(".cell.hinted")).to_have_count(2)
    return "-".join(cell.get_attribute("data-place") for cell in page.locator(".cell.hinted").all())


def test_a_hint_says_why_and_the_coach_shows_the_swap_that_was_missed(visit):
    state = ludotheque.load("ark").start(1)
    while not (after := state.play(hint(state.view(0), Budget(work=2)).moves[0])).outcome:
        state = after
    idle = next(str(swap) for swap in state.moves() if state.play(swap).conflicts == state.conflicts)
    player = visit(size=PHONE, language="fr").load(state.play(idle).play(idle))
    page = player.page
    player.next_turn()
    player.press("hint")
    player.expect_news("toute l’Arche est en paix")
    check_fit(player, "hint-reason")
    for place in glowing(page).split("-"):
        page.click(f"[data-place={place}]")
    player.expect_ending()
    player.press("coach")
    player.wait_for("reviewed")

    assert (player.ply, glowing(page)) == (len(state.record()["moves"]), idle)
    expect(page.locator("[data-do=played]")).to_contain_text("a laissé autant de conflits")
    player.check_page("moment-played")
    player.press("next")
    expect(page.locator("[data-do=better]")).to_have_attribute("aria-pressed", "true")
    assert state.play(glowing(page)).outcome
    check_fit(player, "moment-better")
