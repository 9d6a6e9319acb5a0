"""A child's double tap, as touch events: it confirms nothing and repeats nothing, and quick play stays quick."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

import ludotheque
from ludotheque.bots.playing import play_out
from tests.support.player import PHONE
from tests.support.touch import centre, double_tap, pause, quick_taps

HUNGRY = "6l/7/7/7/7/7/1cW4/7/6T w"


def with_tables(player, count):
    page = player.page
    page.goto(player.url)
    for _ in range(count):
        table = {"game": "babylon", "seats": [{"who": "person"}] * 2}
        assert page.request.post(f"{player.url}/api/tables", data=table).ok
    page.goto(f"{player.url}/grown-ups")
    page.wait_for_selector("main.corner")
    return page


def table_count(player):
    return len(player.page.request.get(f"{player.url}/api/tables").json()["tables"])


def yes_comes_up_at(page, point):
    """Waits for a question, and puts its Yes under the finger: on some screen or other, that is where it is."""

    def wait():
        x, y = centre(page, "dialog [data-do=yes]")
        page.locator("dialog[open]").evaluate(f"it => it.style.translate = '{point[0] - x}px {point[1] - y}px'")
        assert page.evaluate("([x, y]) => document.elementFromPoint(x, y).closest('button').dataset.do", point) == "yes"

    return wait


@contextmanager
def slow_link(page, pattern):
    """Holds the requests that match until the block ends, and gives their list."""
    held = []
    page.route(pattern, lambda route: held.append(route))
    yield held
    for route in list(held):
        route.continue_()
    page.unroute(pattern)


def tap_again_and_again(page, selector):
    """A double tap, a later tap and a key press."""
    point = centre(page, selector)
    double_tap(page, selector)
    pause(page)
    quick_taps(page, point)
    page.press(selector, "Enter")
    expect(page.locator(selector)).to_have_attribute("aria-busy", "true")


def test_a_double_tap_does_not_delete_a_game(visit):
    player = visit(size=PHONE)
    page = with_tables(player, 1)
    point = centre(page, "[data-do=delete]")
    double_tap(page, "[data-do=delete]", between=yes_comes_up_at(page, point))
    pause(page)
    expect(page.locator("dialog.question")).to_be_visible()
    assert table_count(player) == 1
    quick_taps(page, point)
    expect(page.locator(".tables li")).to_have_count(0)


def test_a_double_tap_does_not_give_up_a_hungry_animal(visit):
    player = visit(size=PHONE).load(ludotheque.load("jungle").position(HUNGRY))
    page = player.page
    player.next_turn()
    page.tap("[data-square=c3]")
    pause(page)
    point = centre(page, "[data-square=d3]")
    double_tap(page, "[data-square=d3]", between=yes_comes_up_at(page, point))
    pause(page)
    expect(page.locator("dialog.question")).to_contain_text("The wolf is hungry")
    assert player.snapshot()["frame"]["ply"] == 0


@pytest.mark.parametrize("pointer", ["finger", "mouse"])
def test_the_second_tap_does_not_reach_what_a_closed_dialog_covered(visit, pointer):
    player = visit(size=PHONE)
    page = player.page
    page.goto(player.url)
    page.click("[data-do=settings]")
    point = centre(page, "[data-do=close]")
    box = page.locator(".box[data-game=jungle]").bounding_box()
    page.evaluate("(by) => scrollBy(0, by)", box["y"] + box["height"] / 2 - point[1])
    if pointer == "mouse":
        page.dblclick("[data-do=close]", delay=50)
    else:
        double_tap(page, "[data-do=close]")
    pause(page)
    assert page.evaluate("([x, y]) => Boolean(document.elementFromPoint(x, y).closest('.box'))", point)
    expect(page.locator("dialog")).to_have_count(0)


def test_see_more_is_not_repeated_on_a_slow_link(visit):
    page = with_tables(visit(size=PHONE), 5)
    with slow_link(page, "**/api/tables?*") as held:
        tap_again_and_again(page, "[data-do=more]")
        assert len(held) == 1
    expect(page.locator(".tables li")).to_have_count(5)


@pytest.mark.parametrize(
    ("button", "creation"), [("retry", "**/api/records"), ("rematch", "**/rematch"), ("start", "**/api/tables")]
)
def test_one_table_is_opened_on_a_slow_link(visit, button, creation):
    end = play_out(ludotheque.load("babylon", tiles=[2, 1]).start(0), [ludotheque.bot("random", 1)] * 2)
    player = visit(size=PHONE).load(end)
    page = player.page
    player.expect_ending()
    if button == "retry":
        player.press("coach")
        player.wait_for("reviewed")
        page.press(".graph input", "Home")
    elif button == "start":
        page.goto(player.url)
        page.click(".box[data-game=babylon]")
    with slow_link(page, creation) as held:
        tap_again_and_again(page, f"{'' if button == 'retry' else 'dialog '}[data-do={button}]")
        assert len(held) == 1
    player.wait_for("turn")
    assert table_count(player) == 2


def test_take_back_is_asked_once_on_a_slow_link(visit):
    player = visit(size=PHONE).load(ludotheque.load("jungle").start(0).play("a3a4").play("a7a6"))
    page = player.page
    player.next_turn()
    with slow_link(page, "**/takeback") as held:
        tap_again_and_again(page, "[data-do=undo]")
        assert len(held) == 1


def test_two_squares_side_by_side_are_tapped_at_speed(visit):
    player = visit(size=PHONE).load(ludotheque.load("jungle").start(0))
    page = player.page
    player.next_turn()
    (x, low), (_, high) = centre(page, "[data-square=a3]"), centre(page, "[data-square=a4]")
    border = (low + high) / 2
    quick_taps(page, (x, border + 12), (x, border - 12))
    expect(page.locator("main")).to_have_attribute("data-ply", "1")


def test_a_stepper_counts_every_tap(visit):
    page = visit(size=PHONE).open_setup("babylon").page
    page.click("summary")
    quick_taps(page, *[centre(page, "[name=tiles-0] + button")] * 3)
    expect(page.locator("[name=tiles-0]")).to_have_value("6")


def test_battle_flips_a_card_at_every_tap(visit):
    player = visit(size=PHONE).load(ludotheque.load("battle").start(1), ["person", "easy"])
    page = player.page
    player.next_turn()
    before = player.ply

    def answered():
        page.wait_for_selector(f"main[data-phase=turn]:not([data-ply='{before}'])")

    double_tap(page, "[data-pile='0']", between=answered)
    expect(page.locator("main")).to_have_attribute("data-ply", str(before + 4))
