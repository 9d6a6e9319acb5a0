import pytest
from playwright.sync_api import expect

import ludotheque
from tests.support.babylon_page import best_move, tap
from tests.support.player import DESKTOP, PHONE


@pytest.mark.quick
def test_a_whole_game_with_a_refusal_a_hint_a_takeback_a_reload_and_a_restart(visit, server, edition):
    player = visit(size=DESKTOP if edition == "full" else PHONE, pace="fast").start("babylon", ["hard", "person"])
    page = player.page
    player.next_turn()
    stacks = player.snapshot()["frame"]["scene"]["stacks"]
    tall = next(place for place, tiles in enumerate(stacks, 1) if len(tiles) == 2)
    unlike = next(place for place, tiles in enumerate(stacks, 1) if len(tiles) == 1 and tiles != stacks[tall - 1][-1])
    tap(player, f"{unlike}-{tall}")
    player.expect_news("the same height or the same top colour")

    player.press("hint")
    expect(page.locator(".hinted")).to_have_count(2, timeout=90_000)
    player.check_page("babylon-desktop-en-hint")
    origin, target = best_move(player).split("-")
    page.drag_and_drop(f"[data-place='{origin}']", f"[data-place='{target}']")
    expect(page.locator("main")).to_have_attribute("data-ply", "3")
    player.press("undo")
    expect(page.locator("[data-place]")).to_have_count(11)

    player.next_turn()
    tap(player, best_move(player))
    expect(page.locator("main")).to_have_attribute("data-ply", "3")
    if edition == "full":
        server.stop(kill=True)
        server.start()
    player.reload()
    expect(page.locator("[data-place]")).to_have_count(9)
    while player.next_turn():
        tap(player, best_move(player))
    player.expect_ending("Player 2 wins!")
    player.expect_ending("Merlin cannot move any stack.")
    player.check_page("babylon-desktop-en-end")


def test_the_largest_table_fits_a_phone(visit):
    state = ludotheque.load("babylon", tiles=[3] * 8).start().play("1-4").play("7-10").play("4-10").play("24-21")
    player = visit(size=PHONE, language="fr", dark=True).load(state)
    player.page.click("[data-place='21']")
    expect(player.page.locator(".target")).to_have_count(2)
    player.check_page("babylon-phone-fr-dark-24")
    assert min(place.bounding_box()["width"] for place in player.page.locator("[data-place]").all()) >= 44


def test_a_whole_game_by_keyboard_alone(visit):
    player = visit(size=PHONE)
    page, keys = player.page, player.page.keyboard

    def tab_to(selector):
        for _ in range(40):
            if page.evaluate("(selector) => document.activeElement.matches(selector)", selector):
                return
            keys.press("Tab")
        raise AssertionError(f"Tab never reaches {selector}")

    def arrow_to(place):
        """Walks the arrow keys towards a stack, trying the other axis when one leads round in a circle."""
        goal, tried = page.locator(f"[data-place='{place}']").bounding_box(), {}
        while (here := page.locator(":focus").get_attribute("data-place")) != place:
            box = page.locator(":focus").bounding_box()
            dx, dy = goal["x"] - box["x"], goal["y"] - box["y"]
            pulls = {"ArrowRight": dx, "ArrowLeft": -dx, "ArrowDown": dy, "ArrowUp": -dy}
            tried[here] = tried.get(here, -1) + 1
            assert tried[here] < 12, f"the arrows never reach {place}"
            keys.press(sorted(pulls, key=pulls.get, reverse=True)[tried[here] % 4])

    page.goto(player.url)
    page.wait_for_selector(".box")
    tab_to("[data-game=babylon]")
    keys.press("Enter")
    expect(page.locator("[data-do=start]")).to_be_focused()
    keys.press("Enter")
    while player.next_turn():
        tab_to("[data-place]")
        for place, key in zip(best_move(player).split("-"), ("Enter", "Space"), strict=True):
            arrow_to(place)
            keys.press(key)
    player.expect_ending("wins!")
    keys.press("Enter")
    expect(page.locator("dialog")).to_have_count(0)
    expect(page.locator("main")).to_have_attribute("data-ply", "1")
