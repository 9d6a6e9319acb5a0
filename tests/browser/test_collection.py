"""The grown-ups' corner saves all players and games in one file, and loads it."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.support.decks import cards
from tests.support.player import PHONE

STORED = Path(__file__).parents[1] / "fixtures" / "collection-1.json"


def test_a_backup_is_loaded_saved_again_and_never_comes_twice(visit, tmp_path):
    device = visit(size=PHONE)
    page, told = device.page, device.page.locator("dialog.question")
    page.goto(device.url)
    page.click("a[href$='/grown-ups']")
    page.set_input_files("[name=collection]", {"name": "a.json", "mimeType": "text/plain", "buffer": b"milk, eggs"})
    expect(told).to_contain_text("not a backup")
    device.press("close")
    page.set_input_files("[name=collection]", STORED)
    expect(told).to_contain_text("3 games added")
    device.check_page("backup-loaded")
    device.press("close")
    expect(page.locator("li[data-player] h3")).to_have_text(["Zoé", "Ann"])
    with page.expect_download() as download:
        device.press("save-collection")
    download.value.save_as(tmp_path / "backup.json")
    device.check_page("backup-buttons")
    assert len(json.loads((tmp_path / "backup.json").read_bytes())["games"]) == 3
    page.set_input_files("[name=collection]", tmp_path / "backup.json")
    expect(told).to_contain_text("3 games were already here")


def test_own_cards_and_the_furthest_progress_go_to_another_device(visit, tmp_path):
    def load(device, file):
        device.page.goto(f"{device.url}/grown-ups")
        device.page.set_input_files("[name=collection]", file)
        told = device.page.locator("dialog.question", has_not_text="Checking each game")
        return told.inner_text()

    def save(device):
        device.page.goto(f"{device.url}/grown-ups")
        with device.page.expect_download() as download:
            device.press("save-collection")
        return download.value.path()

    def remember(device, values):
        script = "(values) => shellModule('preferences').then((it) => values.map((pair) => it.remember(...pair)))"
        device.page.evaluate(script, list(values.items()))

    computer, tablet = visit(), visit(size=PHONE)
    computer.make_players(Zoe="fox")
    remember(computer, {"lesson.ark": "begun"})
    load(tablet, save(computer))
    deck = {"file": "farm.csv", "contents": cards(12), "used": True}
    remember(tablet, {"lesson.jungle": "done", "own.animals.deck": deck, "own.delta.board": {**deck, "contents": 7}})
    tablet.page.goto(tablet.url)
    tablet.page.click("[data-player]:has-text('Zoe')")
    expect(tablet.page.locator(".who-plays h2")).to_contain_text("Zoe")
    remember(tablet, {"lesson.ark": "done"})

    told = load(computer, file := save(tablet))
    assert "Lessons and puzzles" in told and "Deck: your own version" in told and "Board: not loaded" in told
    computer.check_page("backup-own-cards")
    again = json.loads(save(computer).read_bytes())
    assert again["browser"] == {"progress": {"lesson.jungle": "done"}, "components": {"animals.deck": deck}}
    assert again["players"][0]["settings"]["lesson.ark"] == "done"
    remember(computer, {"own.animals.deck": {**deck, "contents": cards(8)}})
    told = load(computer, file)
    assert "Deck: this device keeps its own" in told and "Lessons" not in told
