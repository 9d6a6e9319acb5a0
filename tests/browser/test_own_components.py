"""An owner's files, from the set-up dialog to the end of a game."""

import io
import json
import re

import openpyxl
from openpyxl.drawing.image import Image
from playwright.sync_api import expect

import ludotheque
from tests.support.decks import SVG, as_csv, cards, grid, picture, saved, workbook
from tests.support.player import PATIENCE_MS, PHONE

TYPES = {"png": "image/png", "jpg": "image/jpeg", "svg": "image/svg+xml"}


def open_components(player, game):
    player.open_setup(game)
    player.press("own")
    player.page.wait_for_selector(".verdicts", timeout=PATIENCE_MS)


def settle(player):
    player.page.wait_for_selector("[data-busy=false]", timeout=PATIENCE_MS)


def download(player, kind):
    with player.page.expect_download(timeout=PATIENCE_MS) as waiting:
        player.press(f"export-{kind}")
    return waiting.value.suggested_filename, waiting.value.path().read_bytes()


def choose(player, files, control="load"):
    chosen = [
        {"name": name, "mimeType": TYPES.get(name[-3:], "application/octet-stream"), "buffer": contents}
        for name, contents in files.items()
    ]
    player.page.locator(f"[name={control}]").first.set_input_files(chosen)
    settle(player)


def own_pictures(player, place):
    """The cards that show an owner's picture, once those have loaded."""
    return player.page.locator(f"{place} [data-card] .animal-picture.own").evaluate_all(
        """async (all) => {
          await Promise.all(all.map((picture) => picture.decode()));
          return all.map((picture) => picture.closest("[data-card]").dataset.card);
        }"""
    )


def test_an_edited_deck_is_uploaded_played_with_and_replayed_after_a_restart(visit, server):
    player = visit(size=PHONE, language="fr")
    page = player.page
    open_components(player, "battle")
    name, contents = download(player, "xlsx")
    book = openpyxl.load_workbook(io.BytesIO(contents))
    sheet = book.active
    sheet.delete_rows(6, 99)
    for cell, value in {"A2": "loup", "B2": "<b>Loup</b>", "F2": "3 couronnes rouje", "G2": "savane, dézert"}.items():
        sheet[cell] = value
    choose(player, {name: saved(book)})
    expect(page.locator(".faults li")).to_have_count(2)
    expect(page.locator(".faults li").first).to_contain_text("ligne 2, colonne Puissance")
    expect(page.locator(".deck-preview li")).to_have_count(60)
    player.check_page("own-faults")

    sheet["F2"], sheet["G2"] = "3 couronnes rouges", "savane, désert, forêt claire"
    choose(player, {name: saved(book), "loup.jpg": picture(None, (1800, 1200), "JPEG", quality=95)})
    choose(player, {"Gerboise.svg": SVG}, "add_pictures")
    choose(player, {"IMG_1.png": picture("green")}, "picture-snail")
    assert own_pictures(player, ".deck-preview") == ["loup", "jerboa", "snail"]
    page.locator("[data-do=remove-picture]").last.click()
    choose(player, {name: saved(book)})
    assert own_pictures(player, ".deck-preview") == ["loup", "jerboa"]
    expect(page.locator(".verdicts [data-playable=true]")).to_have_count(2)
    for shown in ("[data-do=print-cards]", ".deck-preview [data-card=loup]"):
        expect(page.locator(shown)).to_be_visible()
    player.check_page("own-deck")

    player.open_setup("battle")
    expect(page.locator("label:has([name=setup-deck]:checked)")).to_have_text("paquet.xlsx")
    player.check_page("own-setup")
    player.press("start")
    while player.next_turn():
        ply = player.ply
        page.click("[data-pile='0']")
        page.wait_for_selector(f"main.table:not([data-ply='{ply}'])")
    player.expect_ending()

    address = page.url
    page.evaluate("localStorage.removeItem('ludotheque.own.animals.deck')")
    server.stop(kill=True)
    server.start()
    page.goto(address)
    player.expect_ending()
    record = page.request.get(address.replace("/table/", "/api/tables/") + "/record").json()
    end = ludotheque.replay(record)
    assert end.outcome and end.game.rules.deck[0].name.fr == "<b>Loup</b>" and len(json.dumps(record)) < 15_000
    player.press("review")
    player.wait_for("review")
    for ply in range(len(record["moves"])):
        page.wait_for_selector(f"main.table[data-ply='{ply}']")
        player.press("review-next")
    expect(page.locator("main.table")).to_have_attribute("data-ply", str(len(record["moves"])))
    expect(page.locator("main.table")).to_contain_text("<b>Loup</b>")
    player.press("book")
    assert own_pictures(player, ".book-cards") == ["loup", "jerboa"]


def test_a_deck_bounds_the_players_and_gives_way_to_the_stand_in(visit, tmp_path):
    player = visit(dark=True)
    page = player.page
    open_components(player, "rummy")
    (tmp_path / "huge.xlsx").write_bytes(bytes(50_000_001))
    page.locator("[name=load]").first.set_input_files(tmp_path / "huge.xlsx")
    expect(page.locator(".faults")).to_contain_text("larger than the 50000 KB")
    choose(player, {"class.csv": as_csv(grid(cards(32))).encode()})
    choose(player, {"lion.png": b"no picture"}, "add_pictures")
    expect(page.locator(".faults")).to_contain_text("not a picture that this browser can open")
    player.check_page("own-desktop")
    player.press("done")
    player.press("add-seat")
    expect(page.locator(".seat-choices [data-seat]")).to_have_count(3)
    expect(page.locator("[data-do=add-seat]")).to_have_count(0)
    page.check("[name=setup-deck][value=false]")
    player.press("add-seat")
    expect(page.locator(".seat-choices [data-seat]")).to_have_count(4)
    expect(page.locator("[data-do=add-seat]")).to_have_count(0)
    page.check("[name=setup-deck][value=true]")

    player.open_setup("ark")
    expect(page.locator(".misfit")).to_contain_text("this deck has 32 cards. This game will be played with")
    player.press("start")
    page.wait_for_selector("main.table")
    assert len(player.snapshot()["reference"]["deck"]["cards"]) == 60

    open_components(player, "savanna")
    player.press("forget")
    player.press("yes")
    expect(page.locator(".deck-preview li")).to_have_count(60)
    player.press("done")
    expect(page.locator("[name=setup-deck]")).to_have_count(0)


def test_a_delta_board_is_previewed_and_played(visit):
    player = visit()
    open_components(player, "delta")
    name, contents = download(player, "toml")
    choose(player, {name: contents + b"28 = [0, -290]\n"})
    expect(player.page.locator(".delta-preview .number")).to_have_count(28)
    player.page.locator(".delta-preview").scroll_into_view_if_needed()
    player.check_page("own-delta")
    player.press("done")
    player.press("start")
    expect(player.page.locator(".river .number")).to_have_count(28)
    player.press("rules")
    expect(player.page.locator("dialog .rules")).to_contain_text("House rulings")
    expect(player.page.locator("dialog .rules")).not_to_contain_text("Stand-in components")
    player.start("delta", preset="contest")
    expect(player.page.locator(".river .number")).to_have_count(24)
    player.start("delta", river="usual")
    expect(player.page.locator(".river .number")).to_have_count(28)


def test_drakonia_components_are_previewed_and_their_peoples_offered(visit):
    player = visit(size=PHONE, language="fr", dark=True)
    page = player.page
    open_components(player, "drakonia")
    name, contents = download(player, "toml")
    choose(player, {name: contents.replace(b"yellow =", '"fées" ='.encode())})
    expect(page.locator(".dk-preview .peoples li").last).to_contain_text("Fées")
    page.locator(".dk-preview .faces li").first.scroll_into_view_if_needed()
    player.check_page("own-drakonia")
    player.press("done")
    page.check("[name=peoples-0][value=fées]")
    player.press("start")
    page.wait_for_selector("main.table")
    assert player.snapshot()["reference"]["peoples"] == ["fées", "black"]


def test_a_board_that_cannot_be_played_is_refused_and_the_last_one_stays(visit):
    player = visit()
    open_components(player, "delta")
    _, contents = download(player, "toml")
    choose(player, {"good.toml": contents + b"28 = [0, -290]\n"})
    choose(player, {"bad.toml": re.sub(rb"planks = .*", b"planks = [10,20,30,40,50,60]", contents)})
    expect(player.page.locator(".faults")).to_contain_text("no chain of planks can join")
    expect(player.page.locator(".components-dialog .file-name")).to_have_text("good.toml")
    expect(player.page.locator(".delta-preview .number")).to_have_count(28)


def test_pictures_outlive_a_new_sheet_and_an_older_tab_and_show_in_the_book(visit):
    player, older = visit(size=PHONE), visit()
    older.page = player.context.new_page()
    open_components(player, "battle")
    book = workbook(grid(cards()))
    book.active.add_image(Image(io.BytesIO(picture(None, (1300, 1100)))), "K2")
    player.page.evaluate(
        """() => new MutationObserver(() => (window.told += document.querySelector("footer b")?.textContent))
          .observe(document.body, { subtree: true, childList: true, characterData: true })"""
    )
    choose(player, {"photo.xlsx": saved(book)})
    assert "Sending: " in player.page.evaluate("told")
    choose(player, {"lion.png": picture()}, "add_pictures")
    open_components(older, "battle")

    player.page.check("[name=components-deck][value=false]")
    newer = cards(okapi={"id": "yak", "name_en": "Yak", "name_fr": "Yack"}, lion={"name_en": "Lion king"})
    choose(player, {"newer.csv": as_csv(grid(newer)).encode()})
    assert own_pictures(player, ".deck-preview") == ["locust", "lion"]
    older.page.locator("[data-do=remove-picture]").first.click()
    settle(older)
    expect(older.page.locator(".components-dialog .file-name")).to_have_text("newer.csv")

    player.page.goto(f"{player.url}/game/battle/book")
    expect(player.page.locator("[data-card=yak] .lettered b").first).to_have_text("Yak")
    assert set(own_pictures(player, "main")) == {"lion"}
    player.page.locator("[data-card=yak]").first.scroll_into_view_if_needed()
    player.check_page("own-book")

    player.load(
        ludotheque.load(
            "ark",
            deck=[
                row | {"id": f"c{n}", "name_en": f"{row['name_en']} II", "name_fr": ""} for n, row in enumerate(newer)
            ],
        ).start(0)
    )
    expect(player.page.locator("#board .lettered b:visible")).to_have_count(60)
    player.check_page("own-ark")
