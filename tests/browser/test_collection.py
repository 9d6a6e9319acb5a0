"""The grown-ups' corner saves all players and games in one file, and loads it."""

import json
from pathlib import Path

from playwright.sync_api import expect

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
