"""The pages around the board: home, set-up, rules, settings, and what follows a game."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import ludotheque
from tests.support.games import GAMES, random_game
from tests.support.player import DESKTOP, PHONE

LOOKS = {"phone-fr-dark": (PHONE, "fr", True), "desktop-en-light": (DESKTOP, "en", False)}
RECORDS = Path(__file__).parents[1] / "fixtures" / "records"
STEPPING = """async (plies) => {
  (await import("/shell/motion.js")).PACES.fast = 0.001;
  const deadline = Date.now() + 240_000;
  for (let ply = 1; ply <= plies; ply++) {
    document.querySelector("[data-do=review-next]").click();
    while (!document.querySelector(`main[data-phase=review][data-ply="${ply}"]`) && Date.now() < deadline) {
      await new Promise((resolve) => setTimeout(resolve, 2));
    }
  }
}"""
LISTENING = """
window.heard = [];
speechSynthesis.speak = (utterance) => { heard.push(utterance.text); setTimeout(() => utterance.onend?.()); };
OscillatorNode.prototype.start = function () { if (this.frequency.value === 660) heard.push("chime"); };
OscillatorNode.prototype.stop = () => {};
window.durations = [];
const animate = Element.prototype.animate;
Element.prototype.animate = function (frames, timing) {
  durations.push(timing.duration);
  return animate.call(this, frames, timing);
};
"""


def stack(player, origin, target):
    player.next_turn()
    for place in (origin, target):
        player.page.click(f"[data-place='{place}']")


@pytest.mark.parametrize("look", LOOKS)
def test_the_home_page_and_each_games_set_up_and_rules(visit, look):
    size, language, dark = LOOKS[look]
    player = visit(size=size, language=language, dark=dark).start("jungle")
    page = player.page
    player.press("home")
    expect(page.locator(".box")).to_have_count(len(GAMES))
    expect(page.locator("[data-list=playing] li")).to_have_count(1)
    player.check_page(f"home-{look}")
    for game in GAMES:
        page.click(f".box[data-game={game}]")
        page.locator("dialog details").evaluate("(details) => { details.open = true; }")
        player.check_page(f"setup-{game}-{look}")
        page.click("dialog a[href$=rules]")
        expect(page.locator(".rules section").first).to_be_visible()
        assert page.locator(".rules section").count() == page.locator(".rules .figure").count()
        player.check_page(f"rules-{game}-{look}")
        player.press("home")


def test_the_language_comes_from_the_browser_and_switches_the_log_too(visit):
    player = visit(language="fr-CA").start("babylon", ["person", "person"])
    stack(player, 1, 4)
    expect(player.page.locator(".log")).to_contain_text("Joueur 1 pose une plaquette rouge sur une plaquette bleue.")
    player.press("language")
    expect(player.page.locator(".log")).to_contain_text("Player 1 puts a red tile on a blue tile.")
    player.page.reload()
    expect(player.page.locator("html")).to_have_attribute("lang", "en")


def test_choices_are_remembered_anyone_can_go_first_and_a_name_stays_text(visit):
    player = visit().start("jungle", ["person", "medium"], capture="forced")
    page, name = player.page, "<b id=x>{player}</b>"
    player.press("home")
    page.click("[data-game=jungle]")
    player.open_seat(0).locator("[name=name]").fill(name)
    page.keyboard.press("Enter")
    player.go_first(1)
    player.press("start")
    player.next_turn()
    table = player.snapshot()["table"]
    assert ([seat["level"] for seat in table["seats"]], table["options"]["capture"]) == (["medium", None], "forced")
    expect(page.locator(".seats [data-seat='1']")).to_contain_text(name)
    expect(page.locator("#x")).to_have_count(0)


def test_the_voice_the_chime_the_pace_and_reduced_motion(visit):
    player = visit(pace="normal")
    page = player.page
    page.add_init_script(LISTENING)
    player.start("babylon").press("settings")
    page.check("[name=voice]")
    page.check("[name=chime]")
    page.check("[name=pace][value=fast]")
    page.check("[name=theme][value=dark]")
    player.check_page("settings")
    player.press("close")
    page.evaluate("heard.length = 0")
    stack(player, 1, 2)
    page.wait_for_selector("main[data-ply='2'][data-phase=turn]")
    own, bots, *chime = page.evaluate("heard")
    assert own == "Player 1 puts a red tile on a red tile." and bots.startswith("Pip puts") and "chime" in chime
    assert page.evaluate("durations") == [300, 300]
    page.emulate_media(reduced_motion="reduce")
    stack(player, *player.snapshot()["frame"]["views"]["0"]["moves"][0].split("-"))
    page.wait_for_selector("main[data-ply='4']")
    assert page.evaluate("durations")[2:] == [0, 0]


def test_people_at_one_screen_agree_to_a_takeback_resign_and_play_again(visit):
    player = visit(size=PHONE).start("babylon", ["person", "person"])
    page = player.page
    stack(player, 1, 2)
    page.wait_for_selector("main[data-ply='1']")
    player.press("undo")
    expect(page.locator(".request")).to_contain_text("Player 1 would like to take a move back. Player 2, do you agree?")
    player.check_page("takeback")
    player.press("agree")
    expect(page.locator("[data-place]")).to_have_count(12)
    player.press("resign")
    player.press("yes")
    player.expect_ending("Player 1 resigned.")
    first = page.url
    player.press("rematch")
    page.wait_for_selector("main[data-phase=turn]")
    assert page.url != first


def test_a_finished_game_is_watched_again_downloaded_loaded_and_deleted(visit, tmp_path):
    states = random_game("babylon", 2, 1)
    player = visit(size=PHONE).load(states[-1])
    page, stacks = player.page, player.page.locator("[data-place]")
    player.press("review")
    expect(stacks).to_have_count(12)
    for button, count in (("next", 11), ("next", 10), ("previous", 11), ("play", 13 - len(states)), ("first", 12)):
        player.press(f"review-{button}")
        expect(stacks).to_have_count(count)
    player.check_page("review")
    player.press("review-close")
    expect(stacks).to_have_count(13 - len(states))

    player.press("home")
    player.press("corner")
    with page.expect_download() as download:
        player.press("download")
    download.value.save_as(tmp_path / "game.json")
    assert ludotheque.replay(json.loads((tmp_path / "game.json").read_text(encoding="utf-8"))) == states[-1]
    page.set_input_files("input[name=record]", {"name": "a.json", "mimeType": "text/plain", "buffer": b"milk, eggs"})
    expect(page.locator("dialog")).to_contain_text("not a game record")
    player.press("close")
    page.set_input_files("input[name=record]", tmp_path / "game.json")
    player.expect_ending("wins!")
    address = page.url
    page.click("dialog a[href='/']")
    player.press("corner")
    expect(page.locator("[data-list=finished] li")).to_have_count(2)
    player.press("delete")
    expect(page.locator("dialog")).to_contain_text(re.compile(r"Delete this game of Babylon \(.+ and .+\) for good"))
    player.press("yes")
    expect(page.locator("[data-list=finished] li")).to_have_count(1)
    page.goto(address)
    expect(page.locator("main")).to_contain_text(re.compile("does not exist"))


@pytest.mark.parametrize("game", GAMES)
def test_every_move_of_a_stored_game_is_acted_out(visit, game):
    """Most tests play at the instant pace, which skips a board's animations. An error in one fails this test."""
    record = json.loads((RECORDS / f"{game}.json").read_text(encoding="utf-8"))
    player = visit(size=PHONE, language="fr", pace="fast").load(ludotheque.replay(record))
    player.press("review")
    player.page.wait_for_selector("main[data-phase=review][data-ply='0']")
    player.page.evaluate(STEPPING, len(record["moves"]))
    assert player.ply == len(record["moves"])
