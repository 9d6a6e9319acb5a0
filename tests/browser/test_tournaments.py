"""A teacher runs a tournament for five children, with one tablet and a big screen."""

import pytest
from playwright.sync_api import expect

from tests.support import babylon_page
from tests.support.big_screen import check_readable, switch_on
from tests.support.room_pages import home_server, open_room


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with home_server(tmp_path_factory.mktemp("server") / "data") as running:
        yield running


def called(tablet):
    tablet.page.wait_for_selector("[data-do=ready]")
    return tablet.page.locator(".tournament-player b").all_inner_texts()


def decide(teacher, board, result):
    teacher.page.click(f"[data-board='{board}'] [data-do=decide]")
    teacher.page.click(f"dialog [data-result={result}]")


def confirm(teacher):
    teacher.page.click("[data-do=yes]")
    teacher.page.wait_for_selector("dialog", state="detached")


def points_shown(rows):
    return {row.locator("b").inner_text(): row.locator(".tournament-points").inner_text() for row in rows.all()}


def test_a_swiss_runs_to_its_printed_standings_through_a_kill_a_withdrawal_and_a_correction(visit, server):
    teacher = visit()
    teacher.make_players(Ada="cat")
    link, code = open_room(teacher)
    television = switch_on(visit, link.partition("/join")[0], code, language="fr")
    teacher.press("tournament")
    teacher.page.click("dialog [data-game=babylon]")
    teacher.page.wait_for_selector("dialog.setup")
    teacher.page.check("[name=time][value=clock]")
    teacher.press("start")
    teacher.page.wait_for_selector("[name=roster]")
    tablet = visit(url=television.url, size=(768, 950), language="fr")
    tablet.page.goto(link)
    tablet.press("watch")
    expect(tablet.page.locator(".tournament-tablet")).to_have_text("Tablette 1")
    teacher.page.fill("[name=roster]", "Nom\tPrénom\nMartin\tLéa\nPetit\tTom\n\t<b>Zoé</b>\n\tMax\n\tAna")
    teacher.press("start-round")
    expect(teacher.page.locator("dialog.question")).to_contain_text("5 entrants")
    teacher.press("yes")

    first = called(tablet)
    tablet.check_page("tournament-call")
    expect(television.page.locator(".tournament-pairs li")).to_contain_text(["Tablette 1", "En attente", "Exempt"])
    check_readable(television)
    tablet.press("ready")
    while tablet.next_turn():
        frame = tablet.snapshot()["frame"]
        babylon_page.tap(tablet, frame["views"][str(frame["to_move"][0])]["moves"][0])
        tablet.page.wait_for_selector(f"main:not([data-ply='{frame['ply']}'])")
    second = called(tablet)
    assert set(first).isdisjoint(second)
    tablet.press("ready")
    teacher.page.wait_for_selector("[data-board='2'][data-state=playing] .live-board [data-ply='0']")
    teacher.check_page("tournament-games")
    expect(teacher.page.locator("[data-board='2'] [role=timer]")).to_have_count(2)
    teacher.press("pause-all")
    expect(tablet.page.locator(".clocks-paused")).to_be_visible()
    expect(tablet.page.locator(".log li", has_text="en pause")).to_have_count(1)
    expect(tablet.page.locator(".log li", has_text="en pause").locator(".seat-face")).to_have_count(0)

    server.stop(kill=True)
    expect(television.page.locator(".big-screen-offline .saying")).to_be_visible()
    server.start()
    teacher.press("resume-all")
    expect(tablet.page.locator(".clocks-paused")).to_have_count(0)
    television.page.wait_for_selector(".live-board [data-ply='0']")
    teacher.page.check("[name=tab][value=entrants]")
    teacher.page.get_by_role("button", name=f"Withdraw {second[0]}").click()
    confirm(teacher)
    tablet.expect_ending("arbitre")
    teacher.page.check("[name=tab][value=games]")
    decide(teacher, 1, "draw")
    expect(teacher.page.locator("[data-board='1']")).to_contain_text("Corrected")
    teacher.page.wait_for_selector("dialog", state="detached")
    teacher.press("finish")

    rows = teacher.page.locator("tbody tr")
    expect(rows).to_have_count(5)
    teacher.check_page("tournament-standings")
    teacher.page.emulate_media(media="print")
    expect(teacher.page.locator("[data-do=print]")).to_be_hidden()
    printed = points_shown(rows)
    (bye,) = {"Léa Martin", "Tom Petit", "<b>Zoé</b>", "Max", "Ana"} - {*first, *second}
    assert printed == {first[0]: "½", first[1]: "½", second[0]: "0", second[1]: "1", bye: "1"}
    teacher.page.emulate_media(media="screen")
    television.page.wait_for_selector("[data-winners]")
    assert points_shown(television.page.locator(".tournament-ranks li")) == printed
    check_readable(television)
    television.check_page("tournament-big-screen")

    teacher.page.check("[name=tab][value=mistakes]")
    expect(teacher.page.locator("[data-working=false]")).to_contain_text("2 of 2 games", timeout=90_000)
    teacher.check_page("tournament-mistakes")
    teacher.page.locator("[data-kind] a").first.click()
    teacher.page.wait_for_selector("[data-do=better]")
