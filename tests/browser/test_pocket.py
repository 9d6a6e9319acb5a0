"""What only the pocket edition has. Starting Python takes seconds, so each test goes a long way on few starts."""

import json
import shutil

import pytest
from playwright.sync_api import expect

import ludotheque
from ludotheque.bench.file_server import FileServer
from ludotheque.kit.puzzles import puzzles_of
from ludotheque.pocket.site.page import write_version
from tests.support.babylon_page import tap
from tests.support.lessons import finish_step, open_lesson, settle
from tests.support.player import PATIENCE_MS, PHONE, Player
from tests.support.pocket import READY, edit

PEOPLE = ["person", "person"]
WAITING_VERSION = "navigator.serviceWorker.getRegistration().then((it) => it.waiting?.state)"
REFUSE_SERVICE_WORKERS = """navigator.serviceWorker.getRegistration = () =>
  Promise.reject(new DOMException("The user denied permission.", "SecurityError"))"""


@pytest.fixture
def host(pocket_site, tmp_path):
    """A file server with a site of its own to change."""
    with FileServer(shutil.copytree(pocket_site.folder, tmp_path / "site")) as server:
        yield server


@pytest.fixture
def newcomer(browser, host, visitors):
    visitors.append(Player(browser, f"{host.url}#", size=PHONE))
    return visitors[-1]


@pytest.fixture
def online(visit_pocket, pocket_site, tmp_path):
    """A player whose device has stored the site, and its host, which is back with a copy to change."""
    player = visit_pocket(size=PHONE)
    with pocket_site.served(shutil.copytree(pocket_site.folder, tmp_path / "site")) as server:
        yield player, server


def any_move(player):
    player.next_turn()
    frame = player.snapshot()["frame"]
    tap(player, frame["views"][str(frame["to_move"][0])]["moves"][0])


def expect_ply(page, ply):
    expect(page.locator("main.table")).to_have_attribute("data-ply", str(ply), timeout=PATIENCE_MS)


def expect_dialog(page, text):
    expect(page.locator("dialog.pocket-dialog[open]")).to_contain_text(text, timeout=PATIENCE_MS)


def add_rule_sheet(site):
    """The tests' site is built without PDFs, which take long to draw."""
    (site / "api/sheet.pdf").write_bytes(b"%PDF-rules")
    answers = json.loads((site / "api/answers.json").read_bytes())
    (site / answers["/api/games/babylon/printouts"]).write_text('{"printouts": ["rules"]}')
    answers["/api/games/babylon/rules.pdf?paper=a4&language=en"] = "api/sheet.pdf"
    (site / "api/answers.json").write_text(json.dumps(answers))
    write_version(site)


def test_a_first_download_shows_its_progress_and_resumes_while_a_tap_waits(newcomer, host):
    add_rule_sheet(host.folder)
    host.withheld = {"pocket/libraries.zip"}
    page = newcomer.page
    page.goto(newcomer.url)
    expect(page.locator(".pocket-notice")).to_contain_text("The download has stopped", timeout=PATIENCE_MS)
    assert 20 < int(page.get_attribute("[role=progressbar]", "aria-valuenow")) < 100
    assert page.get_attribute("html", "data-offline") != "ready"
    newcomer.check_page("pocket-first-visit")
    newcomer.open_setup("babylon").press("start")
    expect_dialog(page, "The games are getting ready")
    newcomer.check_page("pocket-first-tap")

    host.withheld = set()
    assert newcomer.next_turn()
    expect(page.locator(READY)).to_be_attached()
    assert host.served.count("pocket/ludotheque.zip") == host.served.count("pocket/libraries.zip") == 1
    newcomer.press("home")
    expect(page.locator(".pocket-notice")).to_contain_text("you can play without the internet")
    newcomer.check_page("pocket-stored")
    newcomer.press("dismiss")
    expect(page.locator(".pocket-notice")).to_have_count(0)

    cdp = newcomer.context.new_cdp_session(page)
    manifest = cdp.send("Page.getAppManifest")
    assert manifest["errors"] == [] and manifest["manifest"]["startUrl"] == manifest["manifest"]["scope"] == host.url

    page.goto(f"{newcomer.url}/game/babylon/rules")
    assert "api/sheet.pdf" not in host.served
    for _ in range(2):
        with page.expect_download() as saving:
            page.click("[data-do=print-rules]", delay=550)
        assert saving.value.path().read_bytes() == b"%PDF-rules"
    assert host.served.count("api/sheet.pdf") == 1


def test_an_update_waits_until_no_tab_has_a_game_on_screen(online):
    player, host = online
    playing = player.start("babylon", PEOPLE).page
    any_move(player)
    edit(
        host.folder,
        ("shell/pages/top-bar.js", 'NAME = "Ludothèque"', 'NAME = "Newer"'),
        ("games/jungle/board/board.js", "function createBoard", "const newer = 1; export function createBoard"),
    )
    host.served.clear()

    other = player.open_tab()
    other.goto(host.url)
    expect_dialog(other, "open in another tab")
    while other.evaluate(WAITING_VERSION) != "installed":
        other.wait_for_timeout(100)
    changed = {"service-worker.js", "index.html", "shell/pages/top-bar.js", "games/jungle/board/board.js"}
    assert set(host.served) == changed
    # The idle tab asks for the update within five seconds.
    other.wait_for_timeout(5000)
    player.page = playing
    any_move(player)
    expect_ply(playing, 2)
    assert other.evaluate(WAITING_VERSION) == "installed"
    assert all(tab.title().endswith("Ludothèque") for tab in (playing, other))
    assert not playing.evaluate("shellModule('../games/jungle/board/board').then((it) => 'newer' in it)")

    player.press("home")
    for tab in (playing, other):
        expect(tab).to_have_title("Newer", timeout=PATIENCE_MS)
    other.close()
    playing.wait_for_selector(READY, timeout=PATIENCE_MS)
    assert playing.evaluate("shellModule('../games/jungle/board/board').then((it) => 'newer' in it)")
    player.press("resume")
    expect_ply(playing, 2)


def test_a_tab_that_is_closed_in_mid_move_loses_no_shown_move_and_only_one_tab_plays(visit_pocket):
    player = visit_pocket(size=PHONE)
    player.make_players(Zoe="fox")
    first = player.start("babylon", PEOPLE).page
    any_move(player)
    expect_ply(first, 1)
    first.wait_for_function("() => Object.values(localStorage).some((it) => /to_move.*Zoe|Zoe.*to_move/.test(it))")
    any_move(player)
    first.wait_for_selector("main[data-ply='2']")
    any_move(player)
    shown = player.ply
    first.close()

    second = player.open_tab()
    second.goto(player.url)
    # Python takes seconds to start.
    early = second.wait_for_selector("html[data-app=starting]:has([data-do=resume]) .who-plays")
    assert "Zoe" in early.text_content()
    player.press("resume")
    player.next_turn()
    ply = player.ply
    assert shown <= ply <= 3

    third = player.open_tab()
    third.goto(second.url)
    expect_dialog(third, "open in another tab")
    player.check_page("pocket-other-tab")
    third.keyboard.press("Escape")
    player.page = second
    any_move(player)
    expect_ply(second, ply + 1)
    third.click("[data-do=restart]")
    expect_dialog(second, "open in another tab")
    expect_ply(third, ply + 1)
    player.page = third
    any_move(player)
    expect_ply(third, ply + 2)


def test_a_full_store_refuses_a_move_and_says_so_until_there_is_room(visit_pocket):
    player = visit_pocket("phone", size=PHONE).start("babylon", PEOPLE)
    any_move(player)
    expect_ply(player.page, 1)
    table, origin = player.page.evaluate("[location.href, location.origin]")
    # A browser that has seen room goes on believing it for a while.
    player.context.close()
    player = visit_pocket("phone", size=PHONE)
    page, cdp = player.page, player.context.new_cdp_session(player.page)
    cdp.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
    page.goto(table)
    any_move(player)
    player.expect_news("This device is full")
    player.check_page("pocket-full-store")
    assert player.ply == player.snapshot()["frame"]["ply"] == 1
    cdp.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    any_move(player)
    expect_ply(page, 2)


def test_a_device_that_cannot_store_the_site_is_told_why(newcomer, host, browser, visitors):
    cdp = newcomer.context.new_cdp_session(newcomer.page)
    cdp.send("Storage.overrideQuotaForOrigin", {"origin": f"http://127.0.0.1:{host.port}", "quotaSize": 1_000_000})
    newcomer.page.goto(newcomer.url)
    expect_dialog(newcomer.page, "no room left")

    visitors.append(private := Player(browser, host.url, size=PHONE, language="fr", dark=True))
    private.context.add_init_script(REFUSE_SERVICE_WORKERS)
    private.page.goto(private.url)
    expect_dialog(private.page, "Quittez la navigation privée")
    private.check_page("pocket-forbidden")

    visitors.append(plain := Player(browser, host.url.replace("127.0.0.1", "table.test")))
    plain.page.goto(plain.url)
    expect_dialog(plain.page, "Open it with https://")


def test_a_french_family_finds_players_lessons_puzzles_replays_the_coach_and_its_own_deck(visit_pocket):
    player = visit_pocket(size=PHONE, language="fr", dark=True)
    page = player.page
    page.goto(player.url)
    player.press("new-player")
    page.click("[data-face=panda]")
    expect(page.locator(".who-plays h2")).to_contain_text("Panda", timeout=PATIENCE_MS)

    open_lesson(player, "babylon")
    while not settle(player)[1]:
        finish_step(player)
    step = settle(player)[0]
    finish_step(player)
    assert page.url.endswith(f"#/game/babylon/lesson?step={step + 1}")

    puzzle = next(iter(puzzles_of("babylon").values()))
    player.press("home")
    page.click("[data-puzzles=babylon]")
    page.click(f"[data-puzzle='{puzzle.id}']")
    for move in puzzle.solution[::2]:
        player.wait_for("turn")
        tap(player, move)
    player.wait_for("solved")

    player.open_setup("babylon")
    expect(player.open_seat(1).locator("[data-who=easy]")).to_be_visible()
    expect(page.locator("[data-who=guest]")).to_have_count(0)
    player.press("close")
    player.press("start")
    expect(page.locator("[data-do=resign]")).to_be_attached()
    expect(page.locator("[data-do=invite]")).to_have_count(0)
    while player.next_turn():
        ply = player.ply
        any_move(player)
        page.wait_for_selector(f"main:not([data-ply='{ply}'])")
    player.press("review")
    player.press("review-next")
    expect_ply(page, 1)
    page.goto(page.url.replace("/table/", "/game/babylon/review?table="))
    player.wait_for("reviewed")
    player.press("analyse")
    page.wait_for_selector(".lines [data-move]", state="attached", timeout=PATIENCE_MS)
    assert "#/game/babylon/analysis#options=" in page.url

    page.goto(f"{player.url}/grown-ups")
    expect(page.locator("main.corner")).to_contain_text("les adversaires les plus forts")
    expect(page.locator("[data-lasting=false]")).to_contain_text("enregistrez-les de temps en temps")
    expect(page.locator("[data-do=code], [data-do=enter-code]")).to_have_count(0)
    page.locator(".pocket-about").last.scroll_into_view_if_needed()
    player.check_page("pocket-corner")
    with page.expect_download() as saving:
        player.press("download")
    assert saving.value.suggested_filename.startswith("babylon-")
    assert ludotheque.replay(json.loads(saving.value.path().read_bytes())).outcome

    player.open_setup("battle").press("own")
    page.wait_for_selector(".verdicts", timeout=PATIENCE_MS)
    expect(page.locator("[data-do=export-xlsx], [name=add_pictures], [name^=picture-]")).to_have_count(0)
    with page.expect_download(timeout=PATIENCE_MS) as saving:
        player.press("export-csv")
    rows = saving.value.path().read_bytes().splitlines(keepends=True)[:9]
    page.locator("[name=load]").first.set_input_files({"name": "a.csv", "mimeType": "", "buffer": b"".join(rows)})
    expect(page.locator(".deck-preview li")).to_have_count(8, timeout=PATIENCE_MS)
    expect(page.locator("[data-do=print-cards]")).to_have_count(0)
    player.check_page("pocket-own-deck")
