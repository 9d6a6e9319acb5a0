import random
import re

import pytest
from playwright.sync_api import expect

import ludotheque
from tests.support.boards.savanna import QUICK, click_a_move, send, take_turn
from tests.support.fit import check_fit
from tests.support.games import play
from tests.support.player import DESKTOP, PHONE
from tests.support.touch import double_tap, pause

WATCH_THE_MASTERS_CARD = """() => {
  window.seen = [];
  new MutationObserver(() => {
    const card = document.querySelector(".sv-held [data-card]")?.dataset.card;
    const now = card ?? (document.querySelector(".curtain") ? "curtain" : "");
    if (seen.at(-1) !== now) seen.push(now);
  }).observe(document.body, { subtree: true, childList: true, attributes: true });
}"""
SIX = ["hard", "easy", "medium", "hard", "easy", "medium"]


def position(cards, /, **options):
    return ludotheque.load("savanna", **options).position(cards)


def field(player):
    return player.page.locator(".sv-animal")


def to_move_among_bots(visit, state):
    seats = ["person" if seat in state.to_move else bot for seat, bot in enumerate(SIX)]
    player = visit(size=PHONE, language="fr").load(state, seats)
    player.next_turn()
    return player


def play_to_the_end(player):
    rng = random.Random(0)
    while player.next_turn():
        take_turn(player, rng)


@pytest.mark.parametrize(
    ("size", "language", "seats"), [(PHONE, "fr", ["person", "easy"]), (DESKTOP, "en", ["hard", "person", "medium"])]
)
def test_a_whole_game_as_master_and_as_tracker(visit, size, language, seats):
    player = visit(size=size, language=language, dark=size == DESKTOP).start("savanna", seats, **QUICK)
    player.next_turn()
    play_to_the_end(player)
    player.expect_ending()
    player.press("close")
    expect(player.page.locator(".sv-won [data-card]")).to_have_count(2)
    player.check_page(f"savanna-{size[0]}-over")


def test_animals_fall_away_and_a_question_can_be_put_back(visit):
    player = visit(size=PHONE, language="fr").load(position("lion", early=True), ["easy", "person"])
    page = player.page
    player.next_turn()
    expect(field(player)).to_have_count(60)
    page.click("[data-question=meat]")
    expect(page.locator(".sv-animal:not(.faded)")).to_have_count(26)
    player.check_page("savanna-360-picked")
    player.press("cancel")
    expect(page.locator(".faded")).to_have_count(0)
    assert player.ply == 0

    for question, left in (("meat", 26), ("desert", 16), ("over-10kg", 11), ("forest", 3)):
        send(player, f"[data-question={question}]")
        expect(field(player)).to_have_count(left)
        player.next_turn()
    page.click("[data-question=meat]", force=True)
    player.expect_news("déjà été posée")
    page.click("[data-animal=hyena]")
    expect(page.locator("dialog")).to_contain_text("66 kg")
    player.press("close")

    send(player, "[data-do=stop]")
    player.next_turn()
    page.click("[data-animal=hyena]")
    player.check_page("savanna-360-naming")
    click_a_move(player, "[data-do=send]")
    expect(page.locator("[data-seat='0'] .sv-score")).to_have_text("1")
    player.press("shown")
    expect(page.locator(".sv-won button")).to_have_accessible_name("Lion")


def test_without_the_aid_every_animal_stays_and_a_question_tells_nothing(visit):
    player = visit(size=PHONE).start("savanna", ["easy", "person", "hard"], preset="short", herd=False)
    player.next_turn()
    send(player, "[data-question=meat]")
    player.next_turn()
    player.page.locator(".sv-question:not(.asked)").first.click()
    expect(field(player)).to_have_count(60)
    expect(player.page.locator(".faded, .sv-animal .sv-mark")).to_have_count(0)
    player.press("cancel")
    send(player, "[data-do=stop]")
    player.next_turn()
    expect(player.page.locator(".sv-suggestions li")).to_have_count(1)
    player.page.click("[data-animal=elephant]")
    expect(player.page.locator(".sv-bar [data-card=elephant]")).to_be_visible()
    player.check_page("savanna-360-no-aid")


@pytest.mark.parametrize("size", [PHONE, DESKTOP])
def test_two_people_share_a_screen_and_the_masters_card_stays_behind_the_curtain(visit, size):
    player = visit(size=size, pace="fast" if size == PHONE else "instant")
    page = player.load(position("lion zebra", cards=2, early=True)).page
    assert player.wait_for("turn", "curtain") == "turn"
    page.evaluate(WATCH_THE_MASTERS_CARD)

    send(player, "[data-question=meat]")
    assert player.wait_for("turn", "curtain") == "curtain"
    expect(page.locator("#board [data-card]:not(.sv-animal *)")).to_have_count(0)
    player.press("lift")
    page.click("[data-reply=no]")
    player.expect_news("Look at your card again")
    expect(page.locator(".sv-held .lit")).to_have_count(1)
    player.check_page(f"savanna-{size[0]}-slip")
    click_a_move(player, "[data-reply=yes]")

    assert player.wait_for("turn", "curtain") == "turn"
    send(player, "[data-do=stop]")
    player.next_turn()
    send(player, "[data-animal=lion]")
    assert player.wait_for("turn", "curtain") == "turn"
    expect(page.locator("[data-seat='1'] [alt=Master]")).to_be_visible()
    send(player, "[data-question=meat]")
    player.next_turn()
    click_a_move(player, "[data-reply=no]")
    player.next_turn()
    expect(page.locator(".log")).not_to_contain_text("zebra")
    send(player, "[data-do=stop]")
    player.next_turn()
    send(player, "[data-animal=okapi]")
    player.expect_ending("Player 2 wins")
    assert page.evaluate("seen") == ["", "curtain", "lion", "", "curtain", "zebra", ""]


def test_the_showing_puts_the_name_beside_the_card(visit):
    asked = play(position("lion", early=True), "ask meat", "yes", "ask 3-red-crowns", "yes", "stop")
    player = visit(size=PHONE, language="fr", pace="normal").load(asked, ["easy", "person"])
    player.next_turn()
    player.page.click("[data-animal=cheetah]")
    player.press("send")
    expect(player.page.locator(".sv-showing .secret [data-card=lion]")).to_be_visible()
    expect(player.page.locator(".sv-showing .named [data-card=cheetah]")).to_be_visible()
    player.expect_news("C’était le lion")
    player.check_page("savanna-360-showing")


@pytest.mark.quick
def test_following_hints_by_keyboard_names_the_card(visit, edition):
    player = visit(size=PHONE).load(position("okapi", cards=1), ["easy", "person"]).reload_on_the_way()
    page = player.page
    player.next_turn()
    page.focus("[data-question=desert]")
    for key in ("ArrowRight", "Enter", "Enter"):
        page.keyboard.press(key)
    expect(page.locator(".log")).to_contain_text("Does it live in the savanna?")
    expect(page.locator("main")).to_have_attribute("data-ply", "2")
    while player.next_turn():
        ply = player.ply
        page.press("[data-do=hint]", "Enter")
        expect(page.locator("#board .hinted")).to_have_attribute("aria-pressed", "true")
        page.press("#board .hinted", "Enter")
        expect(page.locator("main")).not_to_have_attribute("data-ply", str(ply))
    player.expect_ending("found every animal")


def test_the_rules_and_the_book(visit):
    player = visit(language="fr")
    player.page.goto(f"{player.url}/game/savanna/rules")
    expect(player.page.locator(".sv-figure")).to_have_count(5)
    player.check_page("savanna-rules")
    player.page.goto(f"{player.url}/game/savanna/book")
    expect(player.page.locator("main [data-card=okapi]")).to_be_visible()


def test_the_master_s_card_and_question_fit(visit):
    asked = position("barbary-sheep", players=6).play("ask 2-red-crowns")
    check_fit(to_move_among_bots(visit, asked), "savanna-master")


def test_naming_among_sixty_animals_and_four_suggestions_fits(visit):
    ideas = [f"suggest {card}" for card in ("zebra", "hyena", "owl", "okapi")]
    player = to_move_among_bots(visit, play(position("lion", players=6, early=True), "stop", *ideas))
    check_fit(player, "savanna-ideas")
    player.page.click("[data-animal=barbary-sheep]")
    check_fit(player, "savanna-naming")


def test_the_eighteen_cards_of_six_players_fit_at_the_end(visit):
    state, rng = ludotheque.load("savanna", players=6, master="passes").start(1), random.Random(1)
    while not (after := state.play(rng.choice(state.moves()))).outcome:
        state = after
    player = to_move_among_bots(visit, state)
    send(player, ".sv-animal")
    player.expect_ending()
    player.press("close")
    expect(player.page.locator(".sv-won button")).to_have_count(18)
    check_fit(player, "savanna-over")


def test_two_taps_on_a_question_on_stop_or_on_an_animal_only_pick_it(visit):
    player = visit(size=PHONE).load(position("lion", early=True), ["easy", "person"])
    page = player.page
    for ply, selector in ((0, "[data-question=meat]"), (2, "[data-do=stop]"), (3, "[data-animal=lion]")):
        expect(page.locator("main[data-phase=turn]")).to_have_attribute("data-ply", str(ply))
        pause(page)
        double_tap(page, selector)
        pause(page)
        page.tap(selector)
        pause(page)
        expect(page.locator(selector)).to_have_attribute("aria-pressed", "true")
        assert player.snapshot()["frame"]["ply"] == ply
        page.tap("[data-do=send]")


def test_a_double_tap_on_yes_does_not_answer_the_next_question(visit):
    player = visit(size=PHONE).load(position("lion").play("ask meat"), ["person", "hard"])
    page = player.page
    player.next_turn()
    double_tap(page, "[data-reply=yes]", lambda: page.wait_for_selector("main[data-phase=turn][data-ply='3']"))
    pause(page)
    assert player.snapshot()["frame"]["ply"] == 3
    expect(page.locator(".banner")).not_to_contain_text("Look at your card again")


def test_in_the_contest_a_wrong_name_costs_a_point_and_a_right_one_scores(visit):
    player = visit(size=PHONE, language="fr", pace="fast")
    page = player.load(position("lion zebra", preset="contest", cards=2)).page
    coin = page.locator(".sv-stop .sv-coin")
    player.next_turn()
    expect(coin).to_have_text("7")
    send(player, "[data-question=meat]")
    expect(coin).to_have_text("6")
    for name in ("leopard", "lion"):
        player.next_turn()
        check_fit(player, "savanna-contest")
        send(player, "[data-do=stop]")
        player.next_turn()
        send(player, f"[data-animal={name}]")
        if name == "leopard":
            expect(page.locator("[data-place='1'] [role=img]").first).to_have_accessible_name(
                re.compile("léopard.*Non")
            )
            player.check_page("savanna-360-contest")
    expect(page.locator("[data-seat='1'] .sv-score")).to_have_accessible_name("5 points")
