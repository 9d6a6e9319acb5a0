import random

import pytest
from playwright.sync_api import expect

from tests.games.drakonia.staging import at
from tests.support.boards.drakonia import QUICK, take_turn, tap
from tests.support.player import DESKTOP, PHONE

CROWD = """
a1 warrior 2; a2 mage 2 hides a3; a3 thief 2; a4 priest 2; b1 warrior 2; b2 thief 2 wounded; b3 mage 2; b4 priest 0
c1 mage 2 hides c2; c2 priest 2 wounded; c3 thief 2; c4 warrior 4; d1 priest 2; d2 priest 3; d3 warrior 1; d4 thief 0
e1 mage 2; e2 mage 3 wounded; e3 thief 1; e4 warrior 0; f1 thief 2; f2 thief 3; f3 mage 5; f4 priest 0 wounded
hand a w4 t1 p2 m5; hand b w1 w2; hand c m1 t2 t3 p1; hand e p5; hand f t7 t7; discard w7 w7 p3 m2; round 9
"""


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
def test_a_whole_game_on_a_phone(visit):
    player = visit(size=PHONE, language="fr").start("drakonia", ["medium", "person"], **QUICK)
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
        expect(player.page.locator(".dk-card")).to_have_attribute("data-class", klass)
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
    boxes = [one.bounding_box() for one in page.locator("[data-hero]").all()]
    assert len({(box["x"], box["y"]) for box in boxes}) == 24 and min(box["width"] for box in boxes) >= 36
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
    player.expect_ending("Easy bot wins!")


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
