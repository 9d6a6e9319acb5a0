"""A page that cannot start says why, in both languages."""

import pytest
from playwright.sync_api import expect


def test_a_browser_without_nested_rules_is_told_that_it_is_too_old(visit):
    player = visit()
    page = player.page
    page.add_init_script("CSS.supports = (it) => !it.includes('&'); window.CSSStyleRule = class {}")
    page.goto(player.url)
    expect(page.get_by_role("alert")).to_contain_text("needs iOS 16.5 or later")
    expect(page.get_by_role("alert")).to_contain_text("trop ancien")
    assert page.locator("script[type=module]").count() == 0
    player.check_page("start-too-old")


@pytest.mark.parametrize(
    ("address", "body"),
    [("shell/render.js", None), ("shell/render.js", "not a script"), ("api/games", None), ("**/board.js", None)],
)
def test_a_failure_at_the_start_is_told(visit, address, body):
    player = visit()
    page = player.page
    page.route(
        f"{player.url}/{address}",
        lambda route: route.fulfill(body=body, content_type="text/javascript") if body else route.abort(),
    )
    page.goto(f"{player.url}/game/jungle/rules")
    expect(page.get_by_role("alert")).to_contain_text("could not start")
    expect(page.get_by_role("alert")).to_contain_text("n’a pas pu démarrer")
    player.faults.clear()


def test_the_theme_follows_the_device_until_one_is_chosen(visit):
    player = visit(dark=True)
    page = player.page
    page.goto(player.url)
    player.press("settings")
    expect(page.locator("dialog")).to_have_css("background-color", "rgb(34, 49, 46)")
    page.emulate_media(color_scheme="light")
    expect(page.locator("dialog")).to_have_css("background-color", "rgb(255, 250, 240)")
    page.check("[name=theme][value=dark]")
    expect(page.locator("dialog")).to_have_css("background-color", "rgb(34, 49, 46)")
