import random
import re

import pytest
from playwright.sync_api import expect

import ludotheque
from tests.support.boards.rummy import QUICK, pick, take_turn
from tests.support.fit import check_fit
from tests.support.player import DESKTOP, PHONE
from tests.support.touch import double_tap, pause

HAND = "hare zebra viper jackal lion giraffe crocodile owl baboon snail"
CROWDED = (
    "python parrot / okapi / oryx eagle / cobra frog otter; drawn; discards gorilla mandrill;"
    "meld 0 power locust hare zebra viper jackal lion elephant; meld 0 diet impala ostrich fennec;"
    "meld 1 square giraffe buffalo rhinoceros scorpion; meld 1 scorpion meerkat owl baboon monitor;"
    "meld 2 power caracal crocodile dromedary; meld 2 power vervet warthog mongoose;"
    "meld 3 power snail gazelle aardvark"
)
LAST_CARD = (
    "viper / hare zebra jackal lion giraffe crocodile owl baboon snail okapi"
    "/ oryx tortoise scorpion cobra elephant python parrot eagle frog otter / gorilla mandrill jerboa hyena; drawn"
)
FOUR = ["person", "easy", "medium", "hard"]
HOLD_LONG_WAITS = """() => {
  const start = setTimeout;
  window.held = [];
  window.setTimeout = (end, milliseconds) => {
    const long = milliseconds > 2000 && new Error().stack.includes("/animation.js");
    return long ? held.push({ end, milliseconds }) : start(end, milliseconds);
  };
}"""


def position(text, **options):
    return ludotheque.load("rummy", **options).position(text)


def hand(player):
    return player.page.locator("[data-pick]").evaluate_all("(cards) => cards.map((card) => card.dataset.pick)")


def play_to_the_end(player):
    rng = random.Random(0)
    while player.next_turn():
        take_turn(player, rng)


def test_the_contest_asks_for_a_square_until_one_is_laid(visit):
    state = position("lion hyena leopard cheetah snail hare impala / okapi oryx; drawn", preset="contest")
    player = visit(size=PHONE).load(state, ["person", "medium"])
    player.next_turn()
    expect(player.page.locator(".melds .empty")).to_have_text("First a square, with no joker")
    pick(player, "snail", "hare", "impala")
    player.press("lay")
    player.expect_news("Runs come after it")
    pick(player, "lion", "hyena", "leopard", "cheetah")
    player.press("lay")
    expect(player.page.locator(".melds .meld")).to_have_count(1)
    expect(player.page.locator("[data-do=lay] img")).to_have_attribute("src", re.compile("meld.svg"))


def test_two_deals_against_a_bot_on_a_desktop(visit):
    player = visit(size=DESKTOP).load(ludotheque.load("rummy", deals=2).start(11), ["person", "medium"])
    player.next_turn()
    player.check_page("rummy-desktop-en-start")
    play_to_the_end(player)
    player.expect_ending("lowest total")
    scores = player.snapshot()["table"]["ending"]["scores"]
    expect(player.page.locator(".rummy-sheet tbody tr")).to_have_count(2)
    expect(player.page.locator(".rummy-sheet tfoot td")).to_have_text([str(score) for score in scores])
    player.check_page("rummy-desktop-en-end")


@pytest.mark.quick
def test_two_people_on_one_phone_behind_the_curtain(visit, edition):
    start = ludotheque.load("rummy", deals=1).start(7)
    player, rng = visit(size=PHONE, language="fr", dark=True).load(start), random.Random(0)
    page, curtains = player.page, 0
    while (phase := player.wait_for("turn", "curtain", "over")) != "over":
        frame = player.snapshot()["frame"]
        seat = frame["to_move"][0]
        hands = [set(frame["views"][str(number)]["scene"]["hand"]) for number in range(2)]
        drawn = set(page.locator("#board [data-id]").evaluate_all("(cards) => cards.map((card) => card.dataset.id)"))
        public = {card for known in frame["scene"]["known"] for card in known}
        assert drawn & (hands[0] | hands[1]) == (public if phase == "curtain" else public | hands[seat])
        if phase == "curtain":
            if (curtains := curtains + 1) == 2:
                player.reload()
            player.press("lift")
        else:
            take_turn(player, rng)
    assert curtains >= 3
    player.expect_ending("le plus petit total")
    player.check_page("rummy-phone-fr-dark-end")


def test_a_turn_with_refusals_a_choice_a_joker_and_dragging(visit):
    text = f"{HAND} / okapi oryx; meld 1 power tortoise scorpion cobra; discards elephant"
    player = visit(size=PHONE, pace="fast").load(position(text, deals=2), ["person", "easy"])
    page = player.page
    player.next_turn()
    pick(player, "viper", "lion")
    player.press("lay")
    player.expect_news("First draw a card")
    page.drag_and_drop(".discards", "[data-pick=lion]")
    expect(page.locator("[data-pick=elephant].fresh")).to_be_visible()

    player.next_turn()
    pick(player, "elephant")
    page.click(".discards")
    player.expect_news("You have just taken the bush elephant")
    pick(player, "viper", "lion")
    expect(page.locator("[data-pick=jackal].playable")).to_be_visible()
    player.press("lay")
    player.expect_news("you still need a card with 2 red crowns")
    player.check_page("rummy-phone-en-refusal")

    pick(player, "owl", "baboon", "lion")
    player.press("lay")
    expect(page.locator("[data-way]")).to_have_count(2)
    player.check_page("rummy-phone-en-choice")
    page.click("[data-way='power owl baboon lion']")
    expect(page.locator("main")).to_have_attribute("data-ply", "6")

    player.next_turn()
    pick(player, "snail")
    page.click("[data-drop='meld 2 high']")
    player.expect_news("That place needs a card with 3 green crowns")
    pick(player, "zebra")
    expect(page.locator(".inviting")).to_have_count(2)
    player.check_page("rummy-phone-en-places")
    page.click("[data-drop='meld 1 joker']")
    expect(page.locator("[data-pick=scorpion]")).to_be_visible()
    for card, place in (("elephant", "2 high"), ("snail", "1 low"), ("jackal", "1 high"), ("scorpion", "1 high")):
        player.next_turn()
        page.drag_and_drop(f"[data-pick={card}]", f"[data-drop='meld {place}']")
        expect(page.locator(f".meld [data-id={card}]")).to_be_visible()
    for card, place in (("giraffe", "1 high"), ("crocodile", "2 low"), ("hare", "2 low")):
        player.next_turn()
        pick(player, card)
        page.click(f"[data-drop='meld {place}']")
        expect(page.locator(f".meld [data-id={card}]")).to_be_visible()
    player.next_turn()
    page.drag_and_drop("[data-pick=viper]", ".discards")
    expect(page.locator(".count")).to_contain_text("Player 1 wins deal 1!")
    player.press("next-deal")
    expect(page.locator("[data-pick]")).to_have_count(10)
    player.press("sheet")
    expect(page.locator("dialog .rummy-sheet tfoot td")).to_have_text(["0", "2"])
    player.check_page("rummy-phone-en-sheet")


def test_a_hand_is_sorted_and_rearranged_and_stays_so(visit):
    player = visit(size=DESKTOP).load(position("lion snail baboon crocodile viper / okapi"), ["person", "easy"])
    page = player.page
    player.next_turn()
    assert hand(player) == ["snail", "viper", "baboon", "lion", "crocodile"]
    player.press("sort")
    assert hand(player) == ["viper", "lion", "snail", "baboon", "crocodile"]
    page.drag_and_drop("[data-pick=crocodile]", "[data-pick=lion]")
    page.press("[data-pick=viper]", "Shift+ArrowRight")
    page.keyboard.press("Shift+ArrowRight")
    page.reload()
    player.next_turn()
    assert hand(player) == ["crocodile", "lion", "viper", "snail", "baboon"]
    player.press("sort")
    assert hand(player) == ["viper", "lion", "snail", "baboon", "crocodile"]


def test_a_deal_by_keyboard_and_hints_from_a_meld_half_laid(visit):
    start = (
        position("jackal lion elephant viper snail / okapi oryx; drawn", deals=1).play("meld power").play("lay jackal")
    )
    player = visit(size=DESKTOP, language="fr").load(start, ["person", "easy"])
    page, keys = player.page, player.page.keyboard

    def reach(selector, key="Tab"):
        for _ in range(40):
            if page.evaluate("(selector) => document.activeElement.matches(selector)", selector):
                return
            keys.press(key)
        raise AssertionError(f"{key} never reaches {selector}")

    player.next_turn()
    reach("[data-pick]")
    for card in ("lion", "elephant"):
        reach(f"[data-pick={card}]", "ArrowRight")
        keys.press("Space")
    reach("[data-do=lay]")
    keys.press("Enter")
    expect(page.locator(".meld [data-id]")).to_have_count(3)
    for goal, key in ((".meld.hinted", "ArrowRight"), ("[data-do=discard].hinted", "Tab")):
        player.next_turn()
        reach("[data-do=hint]")
        keys.press("Enter")
        expect(page.locator(goal)).to_be_visible()
        if key != "Tab":
            player.check_page("rummy-desktop-fr-hint")
            reach(".middle button", "Shift+Tab")
        reach(goal, key)
        ply = player.ply
        keys.press("Enter")
        page.wait_for_selector(f"main:not([data-ply='{ply}'])")
    player.expect_ending("Joueur 1 gagne")


def test_open_hands_need_no_curtain(visit):
    player = visit(size=PHONE, language="fr").start("rummy", ["person", "person", "easy"], **QUICK, open_hands=True)
    assert player.wait_for("turn", "curtain") == "turn"
    expect(player.page.locator("[data-hand='1'] [data-id]")).to_have_count(10)
    expect(player.page.locator("[data-hand='2'] .back")).to_have_count(10)
    player.check_page("rummy-phone-fr-open")


def test_a_crowded_table_and_the_rules_fit(visit):
    for size, name in ((PHONE, "phone"), (DESKTOP, "desktop")):
        player = visit(size=size, language="fr", dark=size == DESKTOP)
        player.load(position(CROWDED, players=4), FOUR).next_turn()
        pick(player, "python")
        expect(player.page.locator(".meld.target")).to_have_count(1)
        player.check_page(f"rummy-{name}-fr-crowded")
    player.press("rules")
    expect(player.page.locator(".rummy-figure")).to_have_count(9)
    player.check_page("rummy-desktop-fr-rules")
    player.press("page-book")
    expect(player.page.locator("dialog[open]").last.locator("[data-card=lion]").first).to_be_attached()


def test_four_open_hands_fit_and_small_cards_open_large(visit):
    player = visit(size=PHONE, language="fr").start("rummy", ["person"] * 4, open_hands=True)
    player.next_turn()
    player.page.click(".stock")
    expect(player.page.locator("[data-pick]")).to_have_count(11)
    check_fit(player, "rummy-open")
    player.page.click(".rival:has([data-hand='2'])")
    held = player.snapshot()["frame"]["views"]["2"]["scene"]["hand"]
    large = player.page.locator("dialog [data-id]").evaluate_all("(cards) => cards.map((card) => card.dataset.id)")
    assert sorted(large) == sorted(held)
    check_fit(player, "rummy-large")


def test_the_count_fits_and_gives_way_to_the_next_deal_within_five_seconds(visit):
    player = visit(size=PHONE, language="fr", pace="normal").load(position(LAST_CARD, players=4), FOUR)
    page = player.page
    player.next_turn()
    pick(player, "viper")
    page.evaluate(HOLD_LONG_WAITS)
    player.press("discard")
    expect(page.locator(".count li")).to_contain_text(["+0", "+14", "+14", "+4"])
    check_fit(player, "rummy-count")
    assert 0 < sum(page.evaluate("held.map((wait) => wait.milliseconds)")) <= 5000
    page.evaluate("held.forEach((wait) => wait.end())")
    expect(page.locator(".count")).to_have_count(0)
    expect(page.locator("[data-pick]")).to_have_count(10)


def test_prompts_and_refusals_offer_only_what_can_be_done(visit):
    text = "hare zebra viper jackal lion giraffe owl snail / okapi oryx; discards python"
    player = visit(size=PHONE).load(position(text), ["person", "easy"])
    page, prompt = player.page, player.page.locator(".prompt")
    player.next_turn()
    player.press("discard")
    player.expect_news("First draw a card")
    page.click(".discards")
    expect(page.locator("[data-pick=python]")).to_be_visible()
    player.next_turn()
    pick(player, "hare", "zebra", "viper")
    player.press("lay")
    expect(page.locator(".meld [data-id]")).to_have_count(3)
    player.next_turn()
    player.press("lay")
    player.expect_news("You have already laid yours")
    for cards, sentence in (
        (["python"], "You have just taken the rock python: pick another card."),
        (["lion"], "Discard the lion, or pick another card."),
        (["lion", "giraffe"], "You have laid this turn"),
    ):
        pick(player, *cards)
        expect(prompt).to_contain_text(sentence)
    pick(player)
    page.click(".meld")
    expect(page.locator("dialog h2")).to_have_text("Power run")
    expect(page.locator("dialog [data-id]")).to_have_count(3)


def test_double_taps_draw_pick_and_discard_once_and_do_not_draw_for_the_next_player(visit):
    player = visit(size=PHONE).start("rummy", ["person", "person"], open_hands=True)
    page = player.page
    player.next_turn()

    def reaching(ply):
        return lambda: page.wait_for_selector(f"main[data-phase=turn][data-ply='{ply}']")

    double_tap(page, ".stock", reaching(1))
    pause(page)
    expect(page.locator(".banner")).not_to_contain_text("already drawn")
    double_tap(page, "[data-pick]")
    pause(page)
    expect(page.locator(".hand [aria-pressed=true]")).to_have_count(1)
    double_tap(page, ".discards", reaching(2))
    pause(page)
    assert player.snapshot()["frame"]["ply"] == 2
