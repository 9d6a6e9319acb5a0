"""The lessons, followed by clicking."""

import pytest
from playwright.sync_api import expect

from ludotheque.kit.lessons import lesson_of
from tests.support.games import GAMES
from tests.support.lessons import finish_step, open_lesson, settle, tap_pointed
from tests.support.player import DESKTOP, PHONE

SHORT_PHONE = (360, 600)
LOOKS = {
    "babylon": {"size": DESKTOP},
    "jungle": {"size": PHONE, "language": "fr", "dark": True},
    "delta": {"size": SHORT_PHONE, "language": "fr"},
    "drakonia": {"size": SHORT_PHONE, "dark": True},
    "battle": {"size": PHONE, "language": "fr", "dark": True},
    "rummy": {"size": SHORT_PHONE, "language": "fr"},
    "ark": {"size": PHONE},
    "savanna": {"size": SHORT_PHONE, "language": "fr", "dark": True},
}
LISTENING = """
window.heard = [];
speechSynthesis.speak = (utterance) => { heard.push(utterance.text); setTimeout(() => utterance.onend?.()); };
"""


def expect_step(player, number):
    expect(player.page.locator("main.lesson")).to_have_attribute("data-step", str(number))


def click(player, *selectors):
    for selector in selectors:
        player.page.click(f"#board {selector}")


@pytest.mark.parametrize("game", GAMES)
def test_a_lesson_is_completed_by_following_the_hand(visit, game):
    player, lesson = open_lesson(visit(**LOOKS[game]), game), lesson_of(game)
    checked = [number for number, taught in enumerate(lesson, 1) if taught.step.moves][2]
    for number, taught in enumerate(lesson, 1):
        assert settle(player) == (number, bool(taught.step.moves))
        assert player.page.text_content(".sentence") == taught.text.render(LOOKS[game].get("language", "en"))
        if not taught.step.moves:
            assert player.page.locator(".lesson-ring").count() == len(taught.step.points)
        if number == checked:
            player.check_page(f"lesson-{game}-{number}")
        finish_step(player)
    player.expect_ending()


def test_the_home_page_offers_a_lesson_whose_end_leads_to_a_real_game(visit):
    player = visit(size=PHONE)
    page = player.page
    page.goto(player.url)
    page.click(".box[data-game=babylon]")
    expect(page.locator("dialog.setup .lesson-offer")).to_be_in_viewport()
    expect(page.locator("dialog.setup [data-do=start]")).to_be_focused()
    expect(page.locator("dialog.setup [data-do=start]")).to_be_in_viewport(ratio=1)
    player.check_page("lesson-offer")
    player.press("lesson")
    expect_step(player, 1)
    player.press("home")
    page.click(".box[data-game=babylon]")
    expect(page.locator("dialog.setup [data-do=lesson]")).to_have_text("Learn by playing")
    finish_step(open_lesson(player, "babylon", len(lesson_of("babylon"))))
    player.check_page("lesson-end")
    player.press("play")
    player.wait_for("turn")
    assert player.snapshot()["game"] == "babylon"
    player.press("rules")
    player.press("lesson")
    expect_step(player, 1)
    player.press("home")
    expect(page.locator("[data-lesson]")).to_have_count(len(GAMES))
    expect(page.locator("[data-lesson] [src$='star.svg']")).to_have_attribute("alt", "Babylon: lesson finished")
    page.click("[data-lesson=ark]")
    expect(page.locator(".sentence")).to_contain_text("Swap the animals")


def test_a_slip_gets_the_rule_or_a_nudge_and_the_hand_finds_its_way_back(visit):
    player = open_lesson(visit(size=PHONE), "jungle")
    news = player.page.locator(".guide .news")
    click(player, "[data-square=a3]", "[data-square=a4]")
    expect(news).to_contain_text("But first, press “Next”")
    finish_step(player)
    click(player, "[data-square=e3]", "[data-square=e4]")
    expect(news).to_contain_text("The panther cannot swim")
    player.check_page("lesson-refusal")
    click(player, "[data-square=a3]", "[data-square=a4]")
    expect(news).to_contain_text("That move is allowed too")
    player.check_page("lesson-nudge")
    expect_step(player, 2)
    finish_step(player)
    finish_step(player)
    expect(news).to_contain_text("The wolf cannot swim")
    expect_step(player, 4)

    click(open_lesson(player, "rummy", 3), "[data-pick=frog]")
    finish_step(player)
    click(open_lesson(player, "drakonia", 2), "[data-hero=a1]")
    finish_step(player)
    tap_pointed(open_lesson(player, "delta", 2))
    click(player, "[data-card=jump]")
    expect(news).to_contain_text("That move is allowed too")
    expect(player.page.locator("[data-card=stone2]")).to_have_attribute("aria-pressed", "true")
    finish_step(player)
    expect_step(player, 3)


def test_a_board_that_moves_by_itself_does_not_run_ahead_of_the_lesson(visit):
    player = open_lesson(visit(size=PHONE), "battle", 2)
    player.press("automatic")
    expect(player.page.locator(".guide .news")).to_contain_text("But first, press “Next”")
    expect_step(player, 3)


def test_going_back_starting_again_reloading_and_a_lost_server(visit):
    player = open_lesson(visit(size=PHONE, pace="fast"), "babylon", 2)
    page, stacks = player.page, player.page.locator("#board [data-place]")
    finish_step(player)
    expect(stacks).to_have_count(10)
    page.reload()
    expect_step(player, 3)
    player.press("language")
    expect(page.locator(".sentence")).to_contain_text("de même couleur")
    player.press("previous")
    expect(stacks).to_have_count(12)
    player.context.set_offline(True)
    click(player, "[data-place='1']", "[data-place='4']")
    expect(page.locator(".news.refusal")).to_contain_text("serveur")
    player.context.set_offline(False)
    click(player, "[data-place='1']", "[data-place='4']")
    player.wait_for("acting", "turn")
    player.press("again")
    expect_step(player, 1)
    expect(stacks).to_have_count(12)
    for step in ("99", "1.5"):
        expect_step(open_lesson(player, "babylon", step), 1)
    page.goto(f"{player.url}/game/chess/lesson")
    expect(page.locator("main.notice")).to_contain_text("chess")


def test_a_lesson_by_keyboard_and_by_ear(visit):
    player = visit(size=PHONE)
    page = player.page
    page.add_init_script(LISTENING)
    open_lesson(player, "babylon")
    page.press("[data-do=listen]", "Enter")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator("lesson-pointer [role=status]")).to_have_text("Tap: Place 1: a red tile")
    expect(page.locator("[role=progressbar]")).to_have_attribute("aria-valuetext", "Step 2 of 12")
    page.keyboard.press("Enter")
    for step, places in enumerate([(1, 4), (2, 4), (4, 10), (10, 11)], 2):
        for place in places:
            expect(page.locator(f"[data-step='{step}'] [data-place='{place}'][data-pointed]")).to_be_focused()
            page.keyboard.press("Enter")
    expect(page.locator("[data-do=next]")).to_be_focused()
    sentences = [taught.text.render() for taught in lesson_of("babylon")[:6]]
    page.wait_for_function("(sentence) => heard.includes(sentence)", arg=sentences[-1])
    heard = page.evaluate("heard")
    assert [sentence for sentence in heard if sentence in sentences] == sentences
    assert "same height" in heard[heard.index(sentences[4]) - 1]
