import random

import pytest
from playwright.sync_api import expect

from tests.support.boards.delta import lay, take_turn
from tests.support.busy.delta import RIVER
from tests.support.delta import ROAD, laid, position
from tests.support.fit import check_fit
from tests.support.player import DESKTOP, PHONE
from tests.support.touch import centre, double_tap, pause, quick_taps

PLANK_TO_LAY = "stones 9 11 12 13 15 17; planks 12-13:black2"

NOTING_EFFECTS = """() => {
  window.effects = new Set();
  const note = () => document.querySelectorAll("[data-effect]").forEach((it) => effects.add(it.dataset.effect));
  new MutationObserver(note).observe(document.body, { subtree: true, childList: true, attributes: true });
}"""
"""An effect may come and go between two looks from outside."""

NOTING_TIMES = """() => {
  window.times = {};
  const animate = Element.prototype.animate;
  Element.prototype.animate = function (keyframes, timing) {
    const line = document.querySelector(".banner .news").textContent.trim();
    // Animations that start together run side by side.
    const start = document.timeline.currentTime;
    (times[line] ??= {})[start] = Math.max(times[line][start] ?? 0, timing.duration);
    return animate.call(this, keyframes, timing);
  };
}"""
"""The durations that the board asks for while each line is in the banner."""
FAST = 0.4


def play_to_the_end(player, name):
    rng, checked = random.Random(1), set()
    while player.next_turn():
        moment = "planning" if player.page.locator(".planner").count() else "aiming"
        if moment not in checked and player.page.locator("[data-plank]").count() > 3:
            checked.add(moment)
            player.check_page(f"{name}-{moment}")
        take_turn(player, rng)
    player.expect_ending()
    assert player.snapshot()["table"]["ending"]["reason"] == "crossed"
    player.check_page(f"{name}-end")


def pinch(player, *reaches):
    touch = player.context.new_cdp_session(player.page)
    for kind, reach in zip(("touchStart", "touchMove"), reaches, strict=True):
        fingers = [{"x": 180 - reach, "y": 400, "id": 0}, {"x": 180 + reach, "y": 400, "id": 1}]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def programme(player):
    slots = player.page.locator(".programme .slot")
    return lambda *cards: expect(slots).to_contain_text([card or str(slot) for slot, card in enumerate(cards, 1)])


def test_a_whole_game_against_five_bots(visit):
    player = visit(size=DESKTOP).start("delta", ["person", *["easy"] * 3, "medium", "medium"])
    player.next_turn()
    assert player.snapshot()["table"]["aids"] == {"tape": False}
    player.check_page("delta-desktop-start")
    play_to_the_end(player, "delta-desktop")


@pytest.mark.quick
def test_a_whole_game_on_a_phone(visit, edition):
    player = visit(size=PHONE, language="fr").start("delta").reload_on_the_way(20)
    player.next_turn()
    assert player.snapshot()["table"]["aids"] == {"tape": True}
    player.check_page("delta-phone-start")
    play_to_the_end(player, "delta-phone")


def test_a_whole_game_behind_the_curtain(visit):
    player = visit(size=PHONE, dark=True).start("delta", ["person", "person"], falls="moves")
    page = player.page
    player.next_turn()
    lay(player, ["stone2", "plank2", "dragon-black", "move1", "stone1"])
    player.wait_for("curtain")
    faces = page.locator("#board .delta-card:not(.back)")
    expect(faces).to_have_count(0)
    player.next_turn()
    expect(page.locator(".programme .delta-card, .players .delta-card:not(.back)")).to_have_count(0)
    lay(player, ["stone2", "plank2", "move2", "stone1", "plank1"])
    # The cards are played out in front of everyone: only the first slot shows, unless the player to act asks.
    page.wait_for_selector("main[data-phase=turn] .turned")
    expect(page.locator(".curtain")).to_have_count(0)
    expect(page.locator(".players .delta-card:not(.back)")).to_have_count(2)
    player.press("peek")
    expect(faces.and_(page.locator(".players *"))).to_have_count(2)
    player.press("lift")
    expect(page.locator("[data-player='0'] .delta-card:not(.back)")).to_have_count(5)
    expect(page.locator("[data-player='1'] .delta-card:not(.back)")).to_have_count(1)
    play_to_the_end(player, "delta-curtain")


def test_cards_are_rearranged_until_they_are_confirmed(visit):
    player = visit(dark=True, language="fr").load(position(players=3))
    page, expect_cards = player.page, programme(player)
    player.next_turn()
    for card in ("jump", "dragon-red", "dragon-blue"):
        page.click(f"[data-card={card}]")
    player.expect_news("qu’un dragon par manche")
    for card in ("stone1", "move1", "move2", "remove"):
        page.click(f"[data-card={card}]")
    player.expect_news("déjà cinq cartes")
    page.click("[data-slot='2']")
    expect_cards("sauter", None, "une pierre", "un pas", "deux pas")
    page.drag_and_drop("[data-slot='1']", "[data-slot='3']")
    page.drag_and_drop("[data-card=plank1]", "[data-slot='2']")
    expect_cards("une pierre", "une planche", "sauter", "un pas", "deux pas")
    player.press("hint")
    expect(page.locator(".hand .hinted")).to_have_count(5)
    player.check_page("delta-desktop-dark-hint")
    assert player.ply == 0
    player.press("confirm")
    player.wait_for("curtain")
    cards = player.snapshot()["frame"]["views"]["0"]["scene"]["programmes"][0]
    assert cards == ["stone1", "plank1", "jump", "move1", "move2"]


def test_without_the_tape_nothing_tells_whether_a_plank_fits(visit):
    player = visit(size=DESKTOP).load(laid(position(PLANK_TO_LAY), "plank2"))
    page = player.page
    player.next_turn()
    marks = []
    for size in (1, 6):
        page.click(f"[data-size='{size}']")
        marks.append(page.locator(".frame").inner_html())
    assert marks[0] == marks[1]
    player.press("hint")
    expect(page.locator(".mark.hinted")).to_have_count(1)
    expect(page.locator(".woodpile .hinted")).to_have_count(0)
    player.check_page("delta-desktop-plank")
    page.click("[data-size='6']")
    page.click("[data-place='white-15']")
    expect(page.locator("[data-size='4']")).to_have_accessible_name("white plank 4")
    page.click("[data-size='4']")
    player.expect_news("Too short!")
    player.next_turn()
    page.drag_and_drop("[data-size='5']", "[data-place='white-15']")
    expect(page.locator("[data-plank='white-15']")).to_be_visible()


def test_the_tape_measures_and_the_river_zooms_with_its_planks(visit):
    player = visit(size=PHONE, language="fr").start("delta", ["person", "person"])
    page = player.page
    for _ in range(2):
        player.next_turn()
        lay(player, ["stone2", "plank2", "stone1", "move1", "move2"])
        page.wait_for_selector(".planner", state="detached")
    for islet in (15, 13, 12, 18):
        page.click(f"[data-place='{islet}']")
        page.wait_for_selector(f"[data-stone='{islet}']")
    page.click("[data-size='3']")
    page.click("[data-place='12-13']")
    page.wait_for_selector("[data-plank]")
    page.click("[data-size='2']")
    expect(page.locator(".mark.fits [data-place='13-15'], .mark.short [data-place='white-15']")).to_have_count(2)
    widths = []
    for zooms in (0, 2):
        if zooms:
            player.press("zoom-in")
            pinch(player, 40, 60)
        in_hand = page.locator("[data-size='2'] .timber").bounding_box()["height"]
        on_river = page.locator("[data-plank]").bounding_box()["width"]
        assert in_hand / on_river == pytest.approx(335 / 385, rel=0.03)
        widths.append(in_hand)
        player.check_page(f"delta-phone-tape-{zooms}")
    assert widths[1] == pytest.approx(2.25 * widths[0], rel=0.01)
    page.click("[data-place='white-15']")
    expect(page.locator("dialog")).to_contain_text("trop courte")
    player.press("no")
    page.click("[data-place='13-15']")
    player.expect_news("pose la planche 2")


def test_a_tap_on_the_wrong_place_gets_the_rule(visit):
    player = visit(size=PHONE).load(laid(position(f"{ROAD}; pawns 13-15 black"), "move1"))
    player.next_turn()
    player.page.click("[data-plank='12-14']", force=True)
    player.expect_news("Take exactly one step")
    player.check_page("delta-phone-refusal")


def test_playing_by_keyboard(visit):
    player = visit().load(position("stones 15"), ["person", "easy"])
    page, press = player.page, player.page.keyboard.press
    player.next_turn()
    page.focus("[data-card=plank1]")
    for key in (
        "Enter",
        "ArrowLeft",
        "Enter",
        "ArrowLeft",
        "Enter",
        *["ArrowRight"] * 4,
        "Enter",
        "ArrowRight",
        "Enter",
    ):
        press(key)
    programme(player)("one plank", "two stones", "one stone", "remove", "one step")
    press("Tab")
    press("Enter")
    page.wait_for_selector("main[data-phase=turn] [data-place]")
    press("Tab")
    expect(page.locator(":focus")).to_have_accessible_name("wide gap between the white village and stone 15")
    for key in ("Tab", "Tab", "Tab", *["ArrowRight"] * 4, "Enter"):
        press(key)
    expect(page.locator(".log")).to_contain_text("Player 1 lays plank 5")


def test_a_slot_is_acted_out_with_a_dragon_a_sinking_plank_and_a_fall(visit):
    start = position("stones 15 21; planks red-21:red5; pawns white red-21 blue; reserves white1,white2 - -", players=3)
    player = visit(pace="fast").load(laid(start, "plank1", "dragon-blue jump", "stone2 dragon-white"))
    page = player.page
    player.next_turn()
    page.evaluate(NOTING_EFFECTS)
    page.evaluate(NOTING_TIMES)
    page.click("[data-size='1']")
    page.wait_for_function("() => effects.has('splash') && effects.has('dragon')")
    expect(page.locator("[data-plank]")).to_have_count(1)
    expect(page.locator("[data-player='2'] .cancelled")).to_have_count(1)
    player.next_turn()
    assert "Player 2 cannot jump: there is no pawn to jump over" in page.text_content("#drawer")
    times = {line: sum(parts.values()) / FAST for line, parts in page.evaluate("times").items()}
    assert all(any(word in line for line in times) for word in ("Too short", "dragon", "Splash"))
    assert max(times.values()) <= 1000


def test_the_rules_are_illustrated(visit):
    player = visit(size=PHONE, language="fr").load(position())
    player.next_turn()
    player.press("rules")
    expect(player.page.locator(".rules .figure")).to_have_count(11)
    player.check_page("delta-rules")


def test_a_draft_waits_for_its_owner_when_the_device_is_passed_or_reloaded(visit):
    player = visit().load(position())
    page, expect_cards = player.page, programme(player)
    player.next_turn()
    for card in ("jump", "dragon-black"):
        page.click(f"[data-card={card}]")
    expect_cards("jump", "black dragon", None, None, None)
    page.click("[data-seat='1'] [data-do=pass]")
    player.wait_for("curtain")
    expect(page.locator("#board .delta-card:not(.back)")).to_have_count(0)
    player.next_turn()
    expect(page.locator(".programme .delta-card, .hand [aria-pressed=true], .hand .barred")).to_have_count(0)
    page.click("[data-card=stone1]")
    expect_cards("one stone", None, None, None, None)
    page.reload()
    player.wait_for("curtain")
    expect(page.locator("#board .delta-card:not(.back)")).to_have_count(0)
    player.next_turn()
    expect_cards("jump", "black dragon", None, None, None)
    lay(player, ["move1", "move2", "remove"])
    player.wait_for("curtain")
    player.next_turn()
    expect_cards("one stone", None, None, None, None)
    assert "dragon-black" not in page.evaluate("localStorage['ludotheque.delta.drafts']")


def test_the_focus_has_the_same_ring_on_a_card_and_on_the_river(visit):
    player = visit(size=PHONE).load(position("stones 13 15"), ["person", "easy"])
    page, white = player.page, "rgb(255, 255, 255)"
    player.next_turn()
    page.keyboard.press("Tab")
    for control in ("[data-card=jump]", "[data-slot='1']"):
        page.focus(control)
        expect(page.locator(control)).to_have_css("outline", f"{white} solid 3px")
    lay(player, ["plank1", "stone1", "stone2", "move1", "move2"])
    page.wait_for_selector("main[data-phase=turn] [data-place]")
    expect(page.locator(".focus:visible")).to_have_count(0)
    page.keyboard.press("Tab")
    page.focus("[data-place='13-15']")
    expect(page.locator(".focus:visible")).to_have_count(1)
    ring = page.locator("[data-place='13-15'] .focus")
    for name, value in {"stroke": white, "stroke-width": "3px", "vector-effect": "non-scaling-stroke"}.items():
        expect(ring).to_have_css(name, value)
    assert ring.bounding_box()["width"] >= 20


def test_the_first_oya_is_counted_from_one_and_go_first_is_obeyed(visit):
    player = visit().start("delta", ["person", "easy", "easy"], first=3)
    page = player.page
    assert player.snapshot()["table"]["options"]["first"] == 2
    expect(page.locator("[data-player='2'] [alt=oya]")).to_be_visible()
    page.goto(player.url)
    page.click(".box[data-game=delta]")
    expect(page.locator(".seat-choices > li:nth-child(3) .first")).to_be_visible()
    player.go_first(0)
    expect(page.locator("input[name=first]")).to_have_value("1")
    player.press("start")
    player.next_turn()
    assert player.snapshot()["frame"]["scene"]["oya"] == 0


def test_a_double_tap_lays_one_card_one_stone_or_one_plank(visit):
    player = visit(size=PHONE).load(position("stones 12 13 15"), ["person", "easy"])
    page = player.page
    player.next_turn()
    double_tap(page, "[data-card=stone2]")
    pause(page)
    programme(player)("two stones", None, None, None, None)

    player.load(laid(position(), "stone2")).next_turn()
    # Between two islets, where the second tap would go to the other one.
    (x, y), (u, v) = centre(page, "[data-place='7']"), centre(page, "[data-place='3']")
    points = [(x + (u - x) * along, y + (v - y) * along) for along in (0.45, 0.6)]
    quick_taps(page, *points, between=lambda: page.wait_for_selector("main[data-phase=turn] [data-stone='7']"))
    pause(page)
    assert player.snapshot()["frame"]["scene"]["stones"] == ["7"]

    # The only gap needs no tap, and the next plank slides under the finger.
    player.load(laid(position("stones 15"), "plank2")).next_turn()
    double_tap(
        page, "[data-size='1']", lambda: page.wait_for_selector("main[data-phase=turn] [data-size='2']:first-child")
    )
    pause(page)
    assert len(player.snapshot()["frame"]["scene"]["reserves"][0]) == 5


@pytest.mark.parametrize(
    ("players", "river", "card"),
    [
        (2, "round 1", None),
        (3, "stones 9 11 12 13 15 17", "plank2"),
        (4, "stones 13 15", "remove"),
        (6, RIVER, "stone2"),
    ],
    ids=["planning", "plank", "remove", "stone"],
)
def test_each_step_of_a_round_fits_every_screen(visit, players, river, card):
    start = position(river, players=players)
    player = visit(size=PHONE, language="fr").load(laid(start, card) if card else start)
    player.next_turn()
    check_fit(player, f"delta-{players}-{card}")


def test_a_spectators_river_fits_and_a_tap_enlarges_the_players(visit):
    player = visit(size=PHONE, language="fr").start("delta", ["guest"] * 5)
    player.page.wait_for_selector(".delta:not([data-viewer])")
    if player.page.locator("dialog[open]").count():
        player.press("close")
    check_fit(player, "delta-spectator")
    player.page.click("[data-player='2'] button")
    expect(player.page.locator("dialog .delta-rack text:visible")).to_have_count(30)
    player.check_page("delta-players")
