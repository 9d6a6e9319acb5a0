"""Several devices at one table: joining, playing to the end through a lost network, and changing seats."""

import importlib
import json
import random
import re
import socket
import sys

import pytest
from playwright.sync_api import expect

import ludotheque
from ludotheque.bench.server_process import ServerProcess
from ludotheque.kit.registry import rules_of
from tests.support.commands import patched
from tests.support.fit import check_fit
from tests.support.games import GAMES
from tests.support.player import DESKTOP, PHONE
from tests.support.room_pages import home_server

# A second loopback address stands in for the home network's, so that nothing leaves this machine.
AT_HOME = """
import ludotheque.web.home_network
ludotheque.web.home_network.interfaces = lambda: {"127.0.0.2": "home"}
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with home_server(tmp_path_factory.mktemp("server") / "data") as running:
        yield running


def invitation(host):
    host.press("invite")
    link = host.page.input_value("dialog [name=link]")
    host.press("close")
    return link


def arrive(visit, link, seat=None, name="", **looks):
    guest = visit(url=link.partition("/table/")[0], **looks)
    guest.page.goto(link)
    guest.page.wait_for_selector("main.table")
    if seat is not None:
        guest.page.fill("dialog [name=name]", name)
        guest.page.click(f"[data-do=claim][data-seat='{seat}']")
        expect(guest.page.locator(f".seats [data-seat='{seat}']")).to_contain_text(name)
    return guest


@pytest.mark.parametrize("game", [game for game in GAMES if rules_of(game).secrets])
def test_a_game_with_secrets_is_played_to_its_end_on_separate_devices(visit, game):
    board, rng = importlib.import_module(f"tests.support.boards.{game}"), random.Random(1)
    host = visit(size=DESKTOP).start(game, **{**board.QUICK, "seats": ["person", "guest"]})
    link = invitation(host)
    guest = arrive(visit, link, 1, "Zoé", size=PHONE, language="fr")
    watcher = arrive(visit, link, size=PHONE)
    assert not guest.page.evaluate("isSecureContext") and watcher.snapshot()["frame"]["views"] == {}
    guest_turns = 0
    while (frame := host.snapshot()["frame"])["to_move"]:
        player = [host, guest][frame["to_move"][-1]]
        player.page.wait_for_function("(ply) => document.querySelector('main').dataset.ply >= ply", arg=frame["ply"])
        if player.phase != "turn":
            # The board is playing a step that has no choice.
            player.page.wait_for_selector(f"main[data-phase=turn], main:not([data-ply='{frame['ply']}'])")
            continue
        board.take_turn(player, rng)
        guest_turns += player is guest
        if player is guest and guest_turns == 2:
            guest.context.set_offline(True)
            expect(guest.page.locator(".prompt")).to_contain_text("Connexion perdue")
            expect(host.page.locator(".seats [data-seat='1']")).to_contain_text("away")
            if host.phase == "turn":
                board.take_turn(host, rng)
            guest.context.set_offline(False)
            expect(host.page.locator(".seats [data-seat='1']")).to_contain_text("connected")
    assert guest_turns >= 2
    for player in (host, guest, watcher):
        player.expect_ending()


def test_a_move_whose_answer_is_lost_is_sent_again_and_played_once(visit):
    player = visit()
    page, sent = player.page, []

    def break_before_the_answer(near):
        far = near.connect_to_server()

        def up(text):
            if text.startswith("{"):
                sent.append(json.loads(text))
            far.send(text)

        near.on_message(up)
        far.on_message(lambda text: near.close() if json.loads(text)["type"] == "answer" else near.send(text))

    def lose_the_first_answer(route):
        sent.append(route.request.post_data_json)
        response = route.fetch()
        route.abort() if len(sent) == 2 else route.fulfill(response=response)

    page.route_web_socket("**/live", break_before_the_answer)
    page.route("**/moves", lose_the_first_answer)
    player.start("babylon", ["person", "person"])
    page.click("[data-place='1']")
    with page.expect_response("**/moves") as answer:
        page.click("[data-place='2']")
    assert answer.value.ok and len(sent) >= 3 and all(batch == sent[0] for batch in sent)
    expect(page.locator(".log li")).to_have_count(1)


def test_consent_a_handover_an_abandoned_seat_and_a_rematch(visit):
    host = visit().start("babylon", ["person", "guest"])
    expect(host.page.locator(".seats [data-seat='1']")).to_contain_text("free seat")
    guest = arrive(visit, invitation(host), 1, "Noé", size=PHONE)
    for place in (1, 2):
        host.page.click(f"[data-place='{place}']")
    expect(host.page.locator(".prompt")).to_contain_text("Waiting for Noé")
    host.press("undo")
    guest.press("agree")
    expect(host.page.locator("[data-place]")).to_have_count(12)

    guest.press("invite")
    guest.page.click("[data-do=handover]")
    tablet = arrive(visit, guest.page.locator("dialog").nth(1).locator("[name=link]").input_value())
    expect(guest.page.locator("dialog").nth(1)).to_contain_text("The seat has moved")
    tablet.press("resign")
    tablet.press("yes")
    host.expect_ending("Noé resigned")
    host.press("rematch")
    expect(tablet.page.locator("dialog [data-do=rematch]")).to_contain_text("Join the next game")
    tablet.press("rematch")
    tablet.wait_for("turn")

    tablet.page.close()
    host.press("invite")
    expect(host.page.locator(".seat-list [data-seat='0']")).to_contain_text("away")
    host.page.click(".seat-list [data-seat='0'] [data-do=to_bot]")
    host.press("yes")
    host.press("close")
    assert host.next_turn() and host.ply == 1
    host.page.reload()
    expect(host.page.locator(".log li").last).to_have_text("Noé is away: the host gives seat 1 to Bandit.")


def test_a_sleeping_guest_keeps_their_secrets_their_name_and_their_seat_and_leaves(visit):
    host = visit(size=PHONE, language="fr").start("rummy", ["guest", "person"])
    link = invitation(host)
    guest = arrive(visit, link, 0, "Zoé", size=PHONE, language="fr")
    host.expect_news("Zoé prend la place 1.")
    importlib.import_module("tests.support.boards.rummy").take_turn(guest, random.Random(1))
    guest.page.goto(guest.url)
    host.press("invite")
    host.page.click(".seat-list [data-seat='0'] [data-do=to_guest]")
    host.check_page("seats-free-question")
    host.press("yes")
    expect(host.page.locator(".seat-list [data-seat='0'] button")).to_have_text(["Confier à un robot"])
    host.page.click(".seat-list [data-seat='1'] [data-do=to_bot]")
    expect(host.page.locator("dialog.question")).to_contain_text("Laisser un robot remplacer Joueur 2")
    host.press("no")
    host.check_page("seats-invitation")
    host.press("close")
    host.expect_news("Zoé n’est pas là")
    host.check_page("seats-banner")
    expect(host.page.locator(".log li").nth(1)).to_contain_text("Zoé")

    guest.page.goto(link)
    expect(guest.page.locator("[data-do=claim]")).to_have_text("Reprendre la place 1")
    guest.check_page("seats-return")
    guest.press("claim")
    host.expect_news("Zoé retrouve la place 1.")
    guest.open_drawer()
    guest.check_page("seats-log")
    guest.press("leave")
    expect(guest.page.locator("dialog")).to_contain_text("les autres la gardent")
    guest.check_page("seats-leave")
    guest.press("yes")
    expect(guest.page.locator("main.home")).to_be_visible()
    expect(guest.page.locator("[data-list=playing] li")).to_have_count(0)
    host.expect_news("Zoé quitte la place 1.")


def test_the_host_moves_to_a_phone_and_a_newcomer_finds_the_rematch(visit):
    host = visit(size=PHONE).start("rummy", ["person", "guest"])
    link = invitation(host)
    host.press("invite")
    host.press("handover")
    expect(host.page.locator("[name=host]")).to_be_checked()
    host.check_page("seats-handover")
    phone = arrive(visit, host.page.locator("dialog").nth(1).locator("[name=link]").input_value(), size=PHONE)
    phone.expect_news("Player 1 is now the host.")
    phone.press("resign")
    phone.press("yes")
    phone.expect_ending()
    phone.press("rematch")
    phone.wait_for("waiting")
    phone.press("invite")
    phone.press("sit")
    phone.press("yes")
    phone.page.click(".seat-picker [data-who=person]")
    phone.page.click(".seat-list [data-seat='0'] [data-do=to_guest]")
    phone.press("yes")
    expect(phone.page.locator(".seen")).to_be_visible()
    newcomer = arrive(visit, link, size=PHONE)
    expect(newcomer.page.locator(".welcome")).to_contain_text("Player 2 may have seen the secrets of seat 1.")
    newcomer.check_page("seats-seen")
    assert newcomer.page.url == phone.page.url != host.page.url


def test_taking_back_the_end_of_a_game_asks_first(visit):
    player = visit(size=PHONE).load(ludotheque.load("ark", swaps=1).start(seed=1).play("a1-b1"))
    player.expect_ending()
    player.press("close")
    for answer, phase in (("no", "over"), ("yes", "turn")):
        player.press("undo")
        expect(player.page.locator("dialog.question")).to_contain_text("erase its result")
        player.press(answer)
        player.wait_for(phase)
    player.expect_news("Player 1 takes a move back.")


@pytest.mark.skipif(sys.platform == "darwin", reason="macOS has a single loopback address")
def test_invite_asks_before_opening_the_table_to_the_home_network(visit, tmp_path):
    with ServerProcess(tmp_path / "data", command=patched(AT_HOME)) as home:
        host = visit(url=home.url, size=PHONE, language="fr").start("jungle", ["person", "guest"])
        host.press("invite")
        host.page.click("[data-do=no]")
        expect(host.page.locator("dialog[open]")).to_contain_text("La table reste sur cet ordinateur")
        host.press("close")
        with pytest.raises(ConnectionRefusedError):
            socket.create_connection(("127.0.0.2", home.port))
        host.press("invite")
        host.page.click("[data-do=yes]")
        link = host.page.input_value("dialog [name=link]")
        assert link.startswith(f"http://127.0.0.2:{home.port}/table/")
        host.check_page("invitation")
        guest = arrive(visit, link, size=PHONE)
        guest.check_page("welcome")
        guest.page.fill("dialog [name=name]", "Zoé")
        guest.page.keyboard.press("Enter")
        expect(host.page.locator(".seat-list")).to_contain_text("Zoé en ligne")


def test_a_socket_that_never_opens_gets_a_message(visit):
    player = visit().start("babylon")
    player.page.route_web_socket(re.compile("/live$"), lambda socket: socket.close())
    player.page.reload()
    expect(player.page.locator("main")).to_contain_text("live connection does not open")


def test_a_guest_and_then_a_second_person_on_their_device_take_seats_by_face(visit):
    host = visit().start("battle", ["person", "guest", "guest"])
    host.press("invite")
    link = host.page.input_value("dialog [name=link]")
    guest = visit(url=link.partition("/table/")[0], size=PHONE, language="fr")
    zoe, leo = guest.make_players(Zoé="cat", Léo="fox")
    guest.page.goto(link)
    guest.page.wait_for_selector(".welcome")
    check_fit(guest, "welcome")
    guest.page.click(f".welcome [data-player='{leo}']")
    expect(host.page.locator(".seat-list [data-seat='1']")).to_contain_text("Léo")

    guest.press("invite")
    guest.press("sit")
    face = guest.page.locator(".seat-picker [data-player]")
    expect(face).to_have_attribute("data-player", zoe)
    face.click()
    expect(host.page.locator(".seat-list [data-seat='2']")).to_contain_text("Zoé")
    assert [seat["face"] for seat in host.snapshot()["table"]["seats"]] == [None, "fox", "cat"]
