"""The end screen, the faces at the table, and the sounds."""

import io
import json
import os
from itertools import combinations
from pathlib import Path

from PIL import Image, ImageChops, ImageStat
from playwright.sync_api import expect

import ludotheque
from ludotheque.bots.playing import play_out
from tests.support.fit import check_fit
from tests.support.games import OURS, random_game
from tests.support.player import PHONE

HIDE_TEXT = """() => {
  for (const element of document.querySelectorAll("*")) element.style.setProperty("color", "transparent", "important");
  return Promise.all([...document.images].map((image) => image.decode()));
}"""
RENDER_SOUNDS = """async () => {
  const { SOUNDS, synthesise } = await import("/shell/synthesis.js");
  const [rate, measured] = [48000, {}];
  for (const name of Object.keys(SOUNDS)) {
    const audio = new OfflineAudioContext(1, 3 * rate, rate);
    synthesise(audio, name);
    const levels = (await audio.startRendering()).getChannelData(0).map(Math.abs);
    const last = levels.findLastIndex((level) => level > 0);
    const peak = levels.reduce((most, level) => Math.max(most, level));
    measured[name] = { peak, seconds: last / rate, cut: Math.max(...levels.slice(last - 100, last + 1)) };
  }
  return measured;
}"""
COUNT_NOTES = """
window.notes = 0;
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (when) { notes++; start.call(this, when); };
"""


def post(player, path, body):
    answer = player.page.request.post(f"{player.url}/api{path}", data=body)
    assert answer.ok, answer.text()
    return answer.json()


def people(player, *faces):
    player.page.goto(player.url)
    return [{"who": "person", "player": post(player, "/players", {"face": face})["id"]} for face in faces]


def sit(player, game, seats, **options):
    table = post(player, "/tables", {"game": game, "seats": seats, "options": options})
    player.page.goto(f"{player.url}/table/{table['id']}")
    player.page.wait_for_selector("main.table")


def stack(player):
    player.next_turn()
    for place in (1, 2):
        player.page.click(f"#board [data-place='{place}']")


def draw_a_card(player):
    """Plays a turn of Drakonia by the routes."""
    table = player.snapshot()
    frame = table["frame"]
    seat = frame["to_move"][0]
    view = frame["views"][str(seat)]
    draw = next(move for move in view["moves"] if move.startswith("draw"))
    move = {"seat": seat, "moves": [draw], "counter": view["counter"], "id": str(frame["ply"])}
    post(player, f"/tables/{table['id']}/moves", move)


def picture_without_text(player, name):
    player.expect_ending()
    player.page.evaluate(HIDE_TEXT)
    if folder := os.environ.get("SCREENSHOTS"):
        player.page.screenshot(path=Path(folder) / f"no-text-{name.replace(' ', '-')}.png")
    stage = player.page.locator(".stage")
    assert stage.evaluate("(it) => it.getAnimations({ subtree: true }).length") == 0, "motion is reduced"
    return Image.open(io.BytesIO(stage.screenshot())).convert("RGB")


def share_changed(one, other):
    changed = ImageChops.difference(one, other.resize(one.size)).convert("L").point(lambda level: level > 16)
    return ImageStat.Stat(changed).mean[0]


def test_a_win_a_loss_a_draw_and_the_winner_are_told_apart_without_text(visit):
    player = visit(size=PHONE)
    page, pictures = player.page, {}
    page.emulate_media(reduced_motion="reduce")
    cat, frog = people(player, "cat", "frog")
    bot, anyone = {"who": "easy"}, {"who": "person"}
    for name, seats in {"win": [cat, frog], "other win": [frog, cat], "loss": [bot, cat]}.items():
        sit(player, "babylon", seats, tiles=[2])
        if name != "loss":
            stack(player)
        pictures[name] = picture_without_text(player, name)
        crowned = page.locator(".portrait:has(> [src$='crown.svg']) .seat-face img").get_attribute("src")
        assert crowned.endswith({"win": "/face-cat.svg", "other win": "/face-frog.svg", "loss": "/easy.svg"}[name])
    for name in ("no face", "other no face"):
        sit(player, "babylon", [anyone, anyone], tiles=[2])
        if name == "no face":
            player.press("resign")
            player.press("yes")
        else:
            stack(player)
        pictures[name] = picture_without_text(player, name)
    player.load(play_out(ludotheque.load("delta", players=2, rounds=1).start(0), [ludotheque.bot("random", 0)] * 2))
    pictures["draw"] = picture_without_text(player, "draw")

    for one, other in combinations(("win", "loss", "draw"), 2):
        assert share_changed(pictures[one], pictures[other]) > 0.4, (one, other)
    assert share_changed(pictures["win"], pictures["other win"]) > 0.02
    assert share_changed(pictures["no face"], pictures["other no face"]) > 0.01


def test_a_loss_shows_the_tally_and_offers_the_next_steps(visit):
    player = visit(size=PHONE, language="fr")
    page, (cat,) = player.page, people(player, "cat")
    for _ in range(2):
        sit(player, "babylon", [{"who": "medium"}, cat], tiles=[2])
        player.expect_ending("Bien essayé")
    expect(page.locator(".scores .tally")).to_have_text(["2", "0"])
    for step in ("rematch", "lesson", "coach", "next-opponent"):
        expect(page.locator(f"dialog [data-do={step}]")).to_be_visible()
    check_fit(player, "loss")
    player.check_page()
    progress = page.request.get(f"{player.url}/api/players/{cat['player']}/progress").json()
    lost = page.url
    player.press("next-opponent")
    expect(page).not_to_have_url(lost)
    seats = player.snapshot()["table"]["seats"]
    assert [seat["level"] or seat["face"] for seat in seats] == [progress["games"]["babylon"]["next"], "cat"]


def test_six_faces_show_on_the_seats_the_curtain_the_log_and_the_end_screen(visit):
    player = visit(size=PHONE, language="fr")
    page, seats = player.page, people(player, "cat", "dog", "fox", "pig", "frog", "lion")
    sit(player, "drakonia", seats, players=6, rounds=2)
    for _ in seats:
        draw_a_card(player)
    expect(page.locator(".curtain [src$='face-cat.svg']")).to_be_visible()
    expect(page.locator(".seat .seat-face:has([src*='face-']) + .badge")).to_have_count(6)
    check_fit(player, "faces")
    for _ in seats:
        draw_a_card(player)
    page.reload()
    player.expect_ending()
    expect(page.locator(".log li").last.locator(".seat-face [src$='face-cat.svg']")).to_have_count(1)
    expect(page.locator(".scores li:has(.place):has([src*='face-']):has(.tally)")).to_have_count(6)
    check_fit(player, "six-faces")


def test_every_sound_is_short_audible_and_far_from_clipping(visit):
    player = visit()
    player.page.goto(player.url)
    measured = player.page.evaluate(RENDER_SOUNDS)
    assert {"tile", "roar", "splash", "card", "win", "loss", "draw"} <= measured.keys()
    for name, sound in measured.items():
        assert 0.08 < sound["peak"] < 0.5 and 0.1 < sound["seconds"] < 1.6 and sound["cut"] < 0.01, (name, sound)


def test_every_game_has_sounds_for_events_that_it_really_has(visit):
    player = visit()
    player.page.goto(player.url)
    sounding = """async ([game, events]) => {
      const { sounds, reactions = {} } = await import(`/games/${game}/board/board.js`);
      const { SOUNDS } = await import("/shell/synthesis.js");
      const made = events.map(([kind, data]) => (sounds[kind]?.call ? sounds[kind](data) : sounds[kind]));
      const seats = events.flatMap(([kind, data]) => Object.values(reactions[kind]?.(data) ?? {}));
      return [made.filter(Boolean).map((sound) => sound in SOUNDS), seats];
    }"""
    for game in OURS:
        states = random_game(game, ludotheque.load(game).players, 0)[:300]
        events = [[event.kind, event.data] for state in states for event in state.events]
        known, seats = player.page.evaluate(sounding, [game, json.loads(json.dumps(events))])
        assert known and all(known), game
        assert set(seats) <= set(range(states[0].game.players)), game


def test_the_mute_silences_the_table_and_is_remembered(visit):
    player = visit(size=PHONE)
    page = player.page
    page.add_init_script(COUNT_NOTES)
    player.load(ludotheque.load("babylon").start(0))
    stack(player)
    page.wait_for_function("() => notes > 0")
    player.press("mute")
    player.load(ludotheque.load("babylon").start(0))
    expect(page.locator("[data-do=mute]")).to_have_attribute("aria-pressed", "true")
    stack(player)
    page.wait_for_selector("main[data-ply='1']")
    assert page.evaluate("notes") == 0


def test_a_bot_is_surprised_when_its_piece_is_taken(visit):
    start = ludotheque.load("jungle", preset="classic").position("6e/7/3w3/3L3/7/7/7/7/R6 w")
    player = visit(size=PHONE).load(start, ["person", "easy"])
    player.next_turn()
    for square in ("d6", "d7"):
        player.page.click(f"[data-square={square}]")
    expect(player.page.locator(".seats [data-seat='1'] [data-mood=surprised]")).to_be_visible()
    player.check_page("reaction")
