"""An evening in a room: several phones and a big screen join once, and play one game after another."""

import json
import random

import pytest
from playwright.sync_api import expect

from tests.support import babylon_page
from tests.support.big_screen import check_readable, switch_on
from tests.support.boards import savanna
from tests.support.fit import check_fit, each_screen
from tests.support.player import PATIENCE_MS, PHONE
from tests.support.room_pages import all_reach, close_dialog, home_server, open_room, pick_game, scan, tap_face


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with home_server(tmp_path_factory.mktemp("server") / "data") as running:
        yield running


def trophies(player, within="main"):
    """By name, as the page shows them."""
    items = player.page.locator(f"{within} .room-people [data-person]").all()
    return {
        it.locator("b").inner_text(): int(it.locator("[data-trophies]").get_attribute("data-trophies")) for it in items
    }


def confirm(player, action):
    player.press(action)
    player.page.click("[data-do=yes]")
    player.page.wait_for_selector("dialog.question", state="detached")


def seats_of(player):
    return [number for number, seat in enumerate(player.snapshot()["table"]["seats"]) if seat["mine"]]


def play_on(players, take_turn, until=lambda frame: False):
    by_seat = {seat: player for player in players for seat in seats_of(player)}
    while (frame := players[0].snapshot()["frame"])["to_move"] and not until(frame):
        player = by_seat[frame["to_move"][0]]
        player.page.wait_for_function("(ply) => document.querySelector('main').dataset.ply >= ply", arg=frame["ply"])
        player.page.wait_for_selector(f"main[data-phase=turn], main:not([data-ply='{frame['ply']}'])")
        if player.ply == frame["ply"]:
            take_turn(player)
            player.page.wait_for_selector(f"main:not([data-ply='{frame['ply']}'])")


def join_stacks(player):
    frame = player.snapshot()["frame"]
    babylon_page.tap(player, frame["views"][str(frame["to_move"][0])]["moves"][0])


def check_secret_card(television, phones):
    """The Master's phone shows the card in place of the animals, which are on the big screen with no card."""
    (master,) = (phone for phone in phones if phone.page.locator(".sv-held [data-card]").count())
    expect(television.page.locator(".sv-field")).to_be_visible()
    expect(television.page.locator(".sv-held")).to_have_count(0)
    told = [message["message"] for message in map(json.loads, television.heard) if message["type"] == "board"]
    frames = [message["frame"] for message in told if message.get("game") == "savanna"]
    assert frames and all(frame["views"] == {} and frame["scene"]["card"] is None for frame in frames)
    expect(master.page.locator(".sv-field")).to_be_hidden()
    master.press("whole-board")
    expect(master.page.locator(".sv-field")).to_be_visible()


def test_phones_join_once_and_play_game_after_game(visit):
    host, rng = visit(size=PHONE), random.Random(1)
    host.make_players(Ada="cat")
    link, code = open_room(host)
    zoe = scan(visit, link, "fox", "Zoé", language="fr")
    assert not zoe.page.evaluate("isSecureContext")
    television = switch_on(visit, zoe.url, code)
    assert trophies(television) == {"Ada": 0, "Zoé": 0}
    check_readable(television)

    pick_game(host, "babylon")
    host.check_page("room-setup")
    host.press("start")
    all_reach("babylon", host, zoe)

    late = visit(url=zoe.url, size=PHONE, dark=True)
    late.page.goto(late.url)
    late.press("rooms")
    late.press("join-room")
    late.page.fill("[name=code]", "aaaaa")
    expect(late.page.get_by_role("alert").first).to_contain_text("No room has this code")
    late.check_page("room-join")
    late.page.fill("[name=code]", code.lower())
    expect(late.page.locator("[data-face=fox]")).to_be_disabled()
    all_reach("babylon", tap_face(late, "frog", "Noé"))
    assert seats_of(late) == []

    phones = [host, zoe, late]
    play_on(phones, join_stacks)
    (winner,) = host.snapshot()["table"]["ending"]["winners"]
    score = {"Ada": 0, "Zoé": 0, "Noé": 0} | {host.snapshot()["table"]["seats"][winner]["name"]: 1}
    for phone in phones:
        phone.page.wait_for_selector("dialog.ending [data-trophies='1']")
        assert trophies(phone, "dialog.ending") == score
    television.page.wait_for_selector("main[data-view=result]")
    assert trophies(television) == score
    check_readable(television)
    host.check_page("room-ending-host")
    zoe.check_page("room-ending")

    pick_game(host, "savanna")
    host.unfold()
    host.page.fill("[name=cards]", "1")
    host.page.press("[name=cards]", "Tab")
    host.press("start")
    all_reach("savanna", *phones)
    assert sorted(seat for phone in phones for seat in seats_of(phone)) == [0, 1, 2]
    check_secret_card(television, phones)
    check_readable(television)
    television.check_page("big-screen")

    (seat,) = seats_of(zoe)
    zoe.page.goto(f"{zoe.url}/grown-ups")
    host.press("room")
    host.page.wait_for_selector("[data-do=to_bot]")
    host.check_page("room-dialog")
    confirm(host, "to_bot")
    close_dialog(host)
    expect(late.page.locator(f".seats [data-seat='{seat}']")).not_to_contain_text("Zoé")
    zoe.page.goto(zoe.url)
    zoe.press("return")
    expect(late.page.locator(f".seats [data-seat='{seat}']")).to_contain_text("Zoé")
    all_reach("savanna", zoe)

    play_on(phones, lambda phone: savanna.take_turn(phone, rng))
    table = host.snapshot()["table"]
    for winner in table["ending"]["winners"]:
        score[table["seats"][winner]["name"]] += 1
    host.expect_ending()
    pick_game(host, "babylon")
    host.unfold()
    host.page.check("[name=time][value=turn]")
    host.page.check("[name=turn_seconds][value='15']")
    host.press("start")
    all_reach("babylon", *phones)
    # Nobody moves, so a bot plays for the first player.
    for phone in phones:
        phone.page.wait_for_selector("main.table:not([data-ply='0'])", timeout=PATIENCE_MS)
    assert host.snapshot()["notices"][0]["line"]["key"] == "table.notice.play.late"
    expect(television.page.locator(".big-screen-seats [role=timer]")).to_be_visible()
    check_fit(zoe, "room-table")
    television.page.close()
    expect(zoe.page.locator("[data-hand-first], [data-do=whole-board]")).to_have_count(0)

    host.press("room")
    host.press("abandon")
    host.page.click("[data-do=yes]")
    for phone in phones:
        phone.page.wait_for_selector("main.room-lobby")
        assert trophies(phone) == score
    late.check_page("room-lobby")
    for screen in each_screen(host.page):
        assert host.page.evaluate("document.documentElement.scrollHeight <= innerHeight"), screen


def test_two_share_a_device_behind_the_curtain_until_the_host_puts_them_out(visit):
    host = visit()
    link, _ = open_room(host)
    pair = scan(visit, link, "panda")
    pair.press("add-person")
    tap_face(pair, "koala")
    expect(host.page.locator(".room-people [data-person]")).to_have_count(2)
    pick_game(host, "rummy")
    host.press("start")
    all_reach("rummy", host, pair)
    assert pair.wait_for("curtain") and seats_of(pair) == [0, 1] and seats_of(host) == []

    host.press("room")
    confirm(host, "abandon")
    for player in (host, pair):
        player.page.wait_for_selector("main.room-lobby")
    host.press("manage")
    host.check_page("room-manage")
    for left in (1, 0):
        confirm(host, "remove")
        expect(host.page.locator(".room-rows li")).to_have_count(left)
    expect(pair.page.locator("main.notice")).to_be_visible()
    pair.page.goto(link)
    expect(pair.page.get_by_role("alert").first).to_contain_text("taken you out")
