import random

import pytest
from playwright.sync_api import expect

from tests.games.drakonia.staging import at
from tests.support.boards.drakonia import QUICK, take_turn, tap
from tests.support.busy.drakonia import CROWD
from tests.support.fit import check_fit
from tests.support.player import DESKTOP, PHONE
from tests.support.touch import double_tap, pause

SPELLS = "a1 mage 2; a2 mage 2; a3 thief 2; a4 priest 2; a5 warrior 3; a6 warrior 2 wounded; hand a w7 t1 p2 m5"
NOTING_FACES = """() => {
  window.faces = new Set();
  const note = () => document.querySelectorAll(".dk-played .dk-card").forEach((it) => faces.add(it.dataset.class));
  new MutationObserver(note).observe(document.body, { subtree: true, childList: true });
}"""
"""A card may come and go between two looks from outside."""


def hero(player, name):
    return player.page.locator(f"[data-hero={name}]")


def play_to_the_end(player):
    while player.next_turn():
        take_turn(player, random.Random(1))
    scores = player.snapshot()["table"]["ending"]["scores"]
    shown = player.page.locator("[data-score]").all()
    assert [float(score.get_attribute("data-score")) for score in shown] == scores


def test_a_whole_game_against_five_bots(visit):
    player = visit(size=DESKTOP).start("drakonia", ["person", "easy", "easy", "easy", "medium", "medium"], **QUICK)
    player.check_page("drakonia-desktop-en-start")
    play_to_the_end(player)
    player.expect_ending("A hero has reached Drakonia")
    player.check_page("drakonia-desktop-en-end")


@pytest.mark.quick
def test_a_whole_game_on_a_phone(visit, edition):
    player = visit(size=PHONE, language="fr").start("drakonia", ["medium", "person"], **QUICK).reload_on_the_way(12)
    player.next_turn()
    player.check_page("drakonia-phone-fr-start")
    play_to_the_end(player)
    player.expect_ending("la meilleure troupe vaut")
    player.check_page("drakonia-phone-fr-end")


def test_two_people_behind_the_curtain(visit):
    player = visit(size=DESKTOP, dark=True).start("drakonia", ["person", "person"], **QUICK)
    for klass in ("mage", "thief"):
        tap(player, f"enter {klass}")
        tap(player, f"draw {klass}")
        player.wait_for("curtain")
        expect(player.page.locator(".dk-card")).to_have_count(0)
        player.press("lift")
        player.wait_for("looking")
        for shown in (".dk-held", ".dk-drawn"):
            expect(player.page.locator(f"{shown} .dk-card")).to_have_attribute("data-class", klass)
        player.check_page(f"drakonia-looking-{klass}")
        player.press("hand-on")
    player.wait_for("curtain")
    expect(player.page.locator(".dk-card")).to_have_count(0)
    player.press("lift")
    expect(player.page.locator(".dk-card")).to_have_attribute("data-class", "mage")
    expect(player.page.locator("[data-opponent='1'] .dk-back")).to_have_attribute("data-class", "thief")
    play_to_the_end(player)
    player.expect_ending("the best troop is worth")


def test_open_hands_show_the_other_persons_faces(visit):
    player = visit(size=PHONE).start("drakonia", ["person", "person"], open_hands=True)
    for move in ("enter mage", "draw priest", "enter thief"):
        tap(player, move)
    expect(player.page.locator("[data-opponent='0'] .dk-card")).to_have_attribute("data-class", "priest")
    player.check_page("drakonia-phone-en-open")


def test_a_card_on_a_crowded_road_is_previewed_cancelled_and_played(visit):
    player = visit(size=PHONE, language="fr", dark=True, pace="fast")
    page, name = player.load(at(CROWD, players=6), ["person"] + ["easy"] * 5).page, "drakonia-phone-fr-dark-crowd"
    page.set_viewport_size({"width": 360, "height": 740})
    boxes = [one.bounding_box() for one in page.locator("[data-hero]").all()]
    assert len({(box["x"], box["y"]) for box in boxes}) == 24 and min(box["width"] for box in boxes) >= 36
    page.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
    player.check_page(name)
    for move in ("play w4", "advance a1"):
        tap(player, move)
    expect(hero(player, "a1").locator(".dk-effect")).to_be_visible()
    player.check_page(f"{name}-targets")
    for move in ("advance a4", "wound c1"):
        tap(player, move)
    expect(page.locator("[data-space='3'] [data-hero=a4]")).to_be_visible()
    expect(page.locator("[data-seat='0'] .dk-score")).to_have_text("10+2")
    expect(hero(player, "c2").locator(".hidden")).to_have_count(0)
    player.check_page(f"{name}-preview")
    player.press("cancel")
    expect(page.locator("[data-space='2'] [data-hero=a4]")).to_be_visible()
    assert player.snapshot()["frame"]["ply"] == 0
    for move in ("play p2", "advance a2", "confirm"):
        tap(player, move)
    expect(page.locator("[data-space='3'] [data-hero=a2]")).to_be_visible()
    expect(page.locator(".dk-held")).to_have_count(3)
    player.press("details")
    expect(page.locator(".dk-discard")).to_have_count(4)
    player.check_page(f"{name}-discards")


def test_refusals_spells_a_hint_and_a_takeback(visit):
    road = "a1 warrior 2; a2 mage 2; a3 thief 2 wounded; a4 priest 3; b1 thief 4; hand a w1 t1"
    player = visit().load(at(road), ["person", "easy"])
    page = player.page
    for selector, reason in (
        ("[data-move='play w1']", "A target is missing on your warrior’s space: any hero to wound."),
        ("[data-move='play t1']", "neither wounded nor invisible"),
        ("[data-move='draw mage']", "First bring in a hero"),
        ("[data-hero=b1]", "not yours"),
    ):
        page.click(selector)
        player.expect_news(reason)
    player.press("hint")
    expect(page.locator(".hinted")).to_have_count(1, timeout=60_000)
    for move in ("retreat a4", "hide a4 by a2"):
        tap(player, move)
    expect(hero(player, "a4")).to_have_accessible_name("The blue priest 4, space 2, hidden by mage 2")
    hero(player, "a3").click()
    player.check_page("drakonia-desktop-en-hero")
    player.press("undo")
    expect(page.locator(".dk-spell")).to_have_count(0)


def test_a_wounded_hero_is_retired_in_a_rivals_turn(visit):
    player = visit(size=PHONE).load(at("a1 thief 1; b1 mage 2 wounded; hand a w1; hand b p1"))
    player.next_turn()
    player.page.click("[data-seat='1'] [data-do=pass]")
    player.press("lift")
    tap(player, "retire b1")
    expect(hero(player, "b1")).to_have_count(0)
    assert player.snapshot()["frame"]["to_move"] == [0]


def test_a_turn_by_keyboard_with_a_warning_before_a_losing_arrival(visit):
    player = visit().load(
        at("a1 priest 5; a2 thief 5; b1 mage 5; b2 thief 5; b3 thief 5; hand a p5"), ["person", "easy"]
    )
    page, keys = player.page, player.page.keyboard
    while page.locator("[data-move='play p5']:focus").count() == 0:
        keys.press("Tab")
    keys.press("Enter")
    expect(hero(player, "a1")).to_be_focused()
    keys.press("Escape")
    expect(page.locator(".target")).to_have_count(0)
    page.focus("[data-move='play p5']")
    keys.press("Enter")
    expect(hero(player, "a1")).to_be_focused()
    keys.press("ArrowRight")
    keys.press("Space")
    expect(page.locator(".prompt")).to_contain_text("this card ends the game, and you lose!")
    expect(page.locator("[data-move=confirm]")).to_be_focused()
    keys.press("Enter")
    player.expect_ending("Pip wins!")


def test_a_bots_card_is_shown_and_acted_out(visit):
    player = visit(size=PHONE, pace="normal")
    page = player.load(at("a1 mage 4; b1 warrior 4; b2 thief 4; hand b w7 m4 m4 m4"), ["person", "medium"]).page
    for move in ("enter mage", "draw mage"):
        tap(player, move)
    expect(page.locator(".dk-played .dk-card")).to_have_attribute("data-class", "warrior")
    player.expect_news("The blue mage is wounded!")
    expect(hero(player, "a1").locator(".wounded")).to_be_visible()
    expect(page.locator("[data-space='5'] [data-hero]")).to_have_count(2)


def test_the_rules_page_has_a_picture_for_each_section(visit):
    player = visit(size=PHONE, language="fr")
    player.start("drakonia").press("rules")
    expect(player.page.locator(".rules section .dk-figure")).to_have_count(13)
    player.check_page("drakonia-phone-fr-rules")


def test_go_first_takes_a_players_people_along(visit):
    player = visit()
    page = player.page
    player.open_setup("drakonia").press("add-seat")
    page.click("summary")
    page.check("[name=peoples-0][value=green]")
    player.go_first(1)
    player.press("start")
    player.next_turn()
    table = player.snapshot()["table"]
    assert [seat["mine"] for seat in table["seats"]] == [False, False, True]
    assert table["options"]["peoples"] == ["black", "red", "green"]


def test_a_drawn_card_is_shown_and_then_marked_in_the_hand(visit):
    player = visit(size=PHONE, pace="normal").load(at("a1 mage 4; hand a w7 m4"), ["person", "easy"])
    page = player.page
    tap(player, "enter mage")
    page.evaluate(NOTING_FACES)
    tap(player, "draw thief")
    page.wait_for_function("() => faces.has('thief')")
    player.expect_news("Pip draws")
    player.next_turn()
    expect(page.locator(".dk-held:has(.dk-new) .dk-card")).to_have_attribute("data-class", "thief")
    tap(player, "enter thief")
    expect(page.locator(".dk-new")).to_have_count(0)


def test_on_one_screen_a_drawn_card_stays_until_its_owner_hands_the_device_on(visit):
    player = visit(size=PHONE, language="fr").load(at("a1 mage 4; hand a w7; hand b p1"))
    page = player.page
    player.next_turn()
    tap(player, "enter mage")
    page.wait_for_selector("[data-move='draw thief'].can")
    double_tap(page, "[data-move='draw thief']", lambda: player.wait_for("looking"))
    pause(page)
    expect(page.locator(".dk-drawn .dk-card")).to_have_attribute("data-class", "thief")
    check_fit(player, "drakonia-drawn")
    player.press("hand-on")
    player.wait_for("curtain")
    expect(page.locator(".dk-card")).to_have_count(0)
    player.next_turn()
    expect(page.locator(".dk-drawn, .dk-new")).to_have_count(0)


def test_a_double_tap_neither_draws_nor_confirms(visit):
    player = visit(size=PHONE).load(at("a1 priest 2; a2 thief 2; b1 mage 0; hand a p5 w1"), ["person", "easy"])
    page = player.page

    def twice(selector, brings, ply):
        pause(page)
        double_tap(page, selector, lambda: page.wait_for_selector(brings))
        pause(page)
        assert player.snapshot()["frame"]["ply"] == ply

    tap(player, "enter mage")
    tap(player, "play p5")
    twice("[data-do=cancel]", ".dk-pile.can", 1)
    tap(player, "play p5")
    twice("[data-hero=a2].target", "[data-move=confirm]", 1)
    twice("[data-move=confirm]", ".dk-pile.can", 5)
    player.load(at("a1 priest 2; hand a w1 w2"), ["person", "easy"]).next_turn()
    twice("[data-do=exchange]", "[data-move=exchange]", 0)
    twice("[data-move=exchange]", ".dk-pile.can", 1)
    twice("[data-move='draw mage']", ".dk-held", 2)


def test_each_step_of_a_turn_fits_every_screen(visit):
    player = visit(size=PHONE, language="fr").load(at(CROWD, players=6), ["person", *["easy"] * 5])
    for move in ("play w4", "advance a1", "advance a4", "wound c1"):
        tap(player, move)
    player.page.wait_for_selector("[data-move=confirm]")
    check_fit(player, "drakonia-preview")
    player.load(at(SPELLS), ["person", "easy"]).next_turn()
    player.press("exchange")
    check_fit(player, "drakonia-exchange")
    tap(player, "retreat a5")
    player.page.click("[data-space='2']:has([data-hero=a5]) [data-hero=a1].can")
    expect(player.page.locator(".dk-choices button")).to_have_count(8)
    check_fit(player, "drakonia-spells")


def test_open_hands_and_a_spectators_road_fit_every_screen(visit):
    player = visit(size=PHONE, language="fr").start("drakonia", ["person"] * 3, open_hands=True)
    for move in ("enter mage", "draw priest", "enter thief", "draw warrior"):
        tap(player, move)
    expect(player.page.locator(".dk-opponent .dk-card")).to_have_count(2)
    check_fit(player, "drakonia-open")
    player.page.click("[data-opponent='1']")
    expect(player.page.locator("dialog .dk-card")).to_have_count(2)
    player.start("drakonia", ["guest"] * 6).page.wait_for_selector(".drakonia.watching")
    if player.page.locator("dialog[open]").count():
        player.press("close")
    check_fit(player, "drakonia-spectator")
