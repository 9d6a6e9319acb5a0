"""Players who share a device: the home page, what each keeps, and the grown-ups' corner."""

import json

import pytest
from playwright.sync_api import expect

from ludotheque.bench.server_process import UNLIMITED_RATES, ServerProcess
from ludotheque.kit.levels import LADDER
from tests.support.babylon_page import best_move, tap
from tests.support.commands import SEED_7
from tests.support.player import PHONE
from tests.support.release import stored

TABLET = (768, 950)
ALL_SENT = "() => Object.entries(localStorage).every(([key, text]) => !key.includes('unsent') || text === 'null')"


def make(device, face, name=None):
    """Two taps on the home page, and a name if there is one."""
    page = device.page
    page.goto(device.url)
    page.click("[data-do=new-player]")
    if name is not None:
        page.fill("dialog [name=name]", name)
    page.click(f"[data-face={face}]")
    expect(page.locator(f".who-plays [aria-pressed=true] [src$='face-{face}.svg']")).to_be_visible()


def switch(device, name):
    device.page.goto(device.url)
    face = device.page.locator(".who-plays button", has_text=name)
    face.click()
    expect(face).to_have_attribute("aria-pressed", "true")
    expect(face).not_to_have_attribute("aria-busy", "true")


def play(device, game):
    """Takes what set-up offers, and returns the bot's level, if there is a bot."""
    device.page.goto(device.url)
    device.page.click(f".box[data-game={game}]")
    device.page.click("dialog.setup [data-do=start]")
    device.next_turn()
    return next((seat["level"] for seat in device.snapshot()["table"]["seats"] if seat["level"]), None)


def resign(device):
    device.press("resign")
    device.press("yes")
    device.expect_ending()


def next_opponent(device, game):
    return device.page.locator(f".box[data-game={game}] [data-next]")


def card(device, name):
    device.page.goto(f"{device.url}/grown-ups")
    return device.page.locator("li[data-player]", has_text=name)


def expect_results(device, name, **results):
    """For each game, how many were played, won, drawn and lost."""
    card(device, name).locator("[data-do=progress]").click()
    expect(device.page.locator("[data-progress] dl")).to_have_count(len(results))
    for game, counts in results.items():
        expect(device.page.locator(f"[data-progress={game}] dd")).to_have_text(list(map(str, counts)))


@pytest.mark.parametrize("size", [PHONE, TABLET], ids=["phone", "tablet"])
def test_two_players_share_a_device_and_find_their_own_after_a_restart(visit, tmp_path, size):
    with ServerProcess(tmp_path / "data", *UNLIMITED_RATES, command=SEED_7) as server:
        device = visit(server.url, size=size)
        page = device.page
        make(device, "fox", "Zoé")
        device.press("settings")
        page.check("[name=theme][value=dark]")
        page.check("[name=chime]")
        make(device, "panda")
        device.press("language")
        expect(page.locator(".who-plays h2")).to_have_text("Bonjour, Panda\u00a0!")
        first = {game: next_opponent(device, game).get_attribute("data-next") for game in ("babylon", "jungle")}
        assert play(device, "jungle") == first["jungle"]
        resign(device)
        play(device, "rummy")

        switch(device, "Zoé")
        expect(page.locator("[data-list=playing]")).to_have_count(0)
        # The second seat can always win.
        device.open_setup("babylon").go_first(device.seated().index(first["babylon"]))
        device.press("start")
        while device.next_turn():
            tap(device, best_move(device))
        device.expect_ending("Zoé")
        device.open_setup("jungle")
        panda = page.get_attribute(".who-plays button:has-text('Panda')", "data-player")
        device.pick_for_seat(1, f"[data-player='{panda}']")
        device.press("start")
        device.next_turn()
        resign(device)
        play(device, "ark")

        # Only the cookie outlives this: all else must come from the server.
        page.goto(device.url)
        page.wait_for_function(ALL_SENT)
        page.evaluate("localStorage.clear()")
        server.stop()
        server.start()

        switch(device, "Zoé")
        expect(page.locator("html")).to_have_attribute("data-theme", "dark")
        expect(page.locator(".who-plays h2")).to_have_text("Hello, Zoé!")
        expect(page.locator(".resume li")).to_have_count(1)
        expect(page.locator(".board-preview .cell").first).to_be_visible()
        expect(page.locator(".box[data-game=babylon] .wins")).to_have_text("1")
        harder = next_opponent(device, "babylon").get_attribute("data-next")
        assert LADDER.index(harder) > LADDER.index(first["babylon"])
        device.check_page(f"home-zoe-{size[0]}")
        device.press("settings")
        expect(page.locator("[name=chime]")).to_be_checked()
        expect_results(device, "Zoé", babylon=(1, 1, 0, 0), jungle=(1, 0, 0, 1))
        device.check_page(f"progress-{size[0]}")
        assert play(device, "babylon") == harder

        switch(device, "Panda")
        expect(page.locator("html")).to_have_attribute("data-theme", "light")
        expect(page.locator("html")).to_have_attribute("lang", "fr")
        expect(page.locator(".resume li")).to_have_count(1)
        expect(page.locator(".resume .latest > div > b")).to_contain_text("Rami")
        expect(page.locator(".box:has(.wins)")).to_have_attribute("data-game", "jungle")
        device.check_page(f"home-panda-{size[0]}")
        device.press("settings")
        expect(page.locator("[name=chime]")).not_to_be_checked()
        expect_results(device, "Panda", jungle=(2, 1, 0, 1))
        assert play(device, "babylon") == first["babylon"]
        page.close()


def test_what_the_release_stored_goes_to_the_first_player_and_stays_for_play_without_one(visit):
    device = visit()
    page = device.page
    play(device, "babylon")
    kept = stored("local-storage.json") | {"ludotheque.lesson.jungle": '"done"'}
    page.evaluate("(kept) => { Object.assign(localStorage, kept); }", kept)
    star, resume = page.locator("[data-lesson=jungle].done"), page.locator("[data-do=resume]")
    make(device, "cat")
    expect(page.locator(".who-plays h2")).to_contain_text("Bonjour, Zoé")
    expect(star).to_be_visible()
    expect(resume).to_be_visible()
    make(device, "dog")
    expect(page.locator(".who-plays h2")).to_contain_text("Bonjour, Chien")
    expect(star).to_have_count(0)
    expect(resume).to_have_count(0)
    switch(device, "autre")
    expect(star).to_be_visible()
    expect(resume).to_be_visible()
    assert page.evaluate("({...localStorage})").items() >= kept.items()
    zoe, dog = page.request.get(f"{device.url}/api/players").json()["players"]
    of_device = ("name", "paper", "rummy.arranged", "own.animals.deck", "own.delta.board")
    values = {key.removeprefix("ludotheque."): json.loads(text) for key, text in kept.items()}
    assert zoe["settings"] == {name: value for name, value in values.items() if name not in of_device}
    assert dog["settings"] == {"language": "fr"}


def test_a_setting_changed_without_a_connection_reaches_the_server_later(visit):
    device = visit()
    page = device.page
    make(device, "pig")
    device.press("settings")
    page.route("**/api/players/*", lambda route: route.abort())
    with page.expect_event("requestfailed"):
        page.check("[name=theme][value=dark]")
    page.unroute("**/api/players/*")
    with page.expect_response(lambda response: response.request.method == "POST") as saving:
        page.reload()
    assert saving.value.json()["settings"]["theme"] == "dark"
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")


def test_each_player_has_their_own_daily_puzzle(visit):
    device = visit()
    page = device.page
    for face in ("cat", "dog"):
        make(device, face)
        page.goto(f"{device.url}/game/ark/daily")
        expect(page.locator("li[data-mode=rows]")).to_contain_text("No best on this grid yet")
        page.click("li[data-mode=rows] [data-do=daily]")
        device.next_turn()
    switch(device, "Cat")
    page.goto(f"{device.url}/game/ark/daily")
    page.click("li[data-mode=rows] [data-do=resume]")
    device.next_turn()
    assert device.snapshot()["table"]["seats"][0]["face"] == "cat"


def test_the_board_on_the_home_page_is_a_spectators(visit):
    device = visit()
    play(device, "rummy")
    hand = "#board [data-hand] [data-pick]"
    expect(device.page.locator(hand).first).to_be_visible()
    device.press("home")
    expect(device.page.locator(".board-preview #board > *").first).to_be_attached()
    expect(device.page.locator(hand)).to_have_count(0)


def test_a_player_is_renamed_brought_to_another_device_exported_deleted_and_imported(visit, tmp_path):
    device, other = visit(size=PHONE), visit()
    page, name = device.page, "<b>Léo</b>"
    make(device, "frog")
    device.press("settings")
    page.check("[name=theme][value=dark]")
    play(device, "babylon")
    resign(device)
    card(device, "Frog").locator("[data-do=rename]").click()
    page.fill("dialog [name=name]", name)
    page.check("[name=face][value=lion]")
    device.check_page("rename")
    device.press("save")
    expect(page.locator("li[data-player] h3")).to_have_text(name)
    device.check_page("corner")

    device.press("code")
    other.page.goto(f"{other.url}/grown-ups")
    other.press("enter-code")
    other.page.fill("[name=code]", "AAAAAAAA")
    other.page.keyboard.press("Enter")
    expect(other.page.locator("dialog.question")).to_contain_text("code")
    other.press("close")
    other.page.fill("[name=code]", page.inner_text(".player-code"))
    other.page.click("[data-do=join]")
    expect(other.page.locator("li[data-player] [src$='face-lion.svg']")).to_be_visible()
    switch(other, name)
    expect(other.page.locator("html")).to_have_attribute("data-theme", "dark")

    with page.expect_download() as download:
        card(device, name).locator("[data-do=export]").click()
    download.value.save_as(tmp_path / "player.json")
    for answer, left in (("no", 1), ("yes", 0)):
        page.click("[data-do=delete-player]")
        expect(page.locator("dialog.question")).to_contain_text(f"Delete {name}")
        device.press(answer)
        expect(page.locator("dialog")).to_have_count(0)
        expect(page.locator("li[data-player]")).to_have_count(left)
    expect(page.locator("html")).to_have_attribute("data-theme", "light")
    page.set_input_files("[name=player]", {"name": "a.json", "mimeType": "text/plain", "buffer": b"milk, eggs"})
    expect(page.locator("dialog.question")).to_contain_text("player")
    device.press("close")
    page.set_input_files("[name=player]", tmp_path / "player.json")
    expect(page.locator("li[data-player] h3")).to_have_text(name)
    expect_results(device, name, babylon=(1, 0, 0, 1))
