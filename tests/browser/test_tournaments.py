"""A teacher runs a tournament for five children and one tablet."""

import pytest
from playwright.sync_api import expect

from tests.support import babylon_page
from tests.support.room_pages import close_dialog, home_server, open_room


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


def test_pairs_take_turns_on_a_tablet_and_the_standings_print(visit):
    teacher = visit()
    teacher.make_players(Ada="cat")
    link, _ = open_room(teacher)
    tablet = visit(url=link.partition("/join")[0], size=(768, 950), language="fr")
    tablet.page.goto(link)
    close_dialog(tablet)
    tablet.press("watch")

    teacher.press("tournament")
    teacher.page.click("dialog [data-game=babylon]")
    teacher.page.wait_for_selector("dialog.setup")
    teacher.press("start")
    teacher.page.fill("[name=roster]", "Nom\tPrénom\nMartin\tLéa\nPetit\tTom\n\t<b>Zoé</b>\n\tMax\n\tAna")
    teacher.press("start-round")
    expect(teacher.page.locator("dialog.question")).to_contain_text("5 entrants")
    teacher.press("yes")

    first = called(tablet)
    tablet.check_page("tournament-call")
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
    decide(teacher, 2, "second")
    teacher.page.click("[data-do=yes]")
    tablet.expect_ending("arbitre")
    teacher.page.wait_for_selector("dialog", state="detached")
    decide(teacher, 1, "draw")
    teacher.page.wait_for_selector("dialog", state="detached")
    teacher.press("finish")

    rows = teacher.page.locator("tbody tr")
    expect(rows).to_have_count(5)
    teacher.check_page("tournament-standings")
    teacher.page.emulate_media(media="print")
    expect(teacher.page.locator("[data-do=print]")).to_be_hidden()
    printed = {row.locator("b").inner_text(): row.locator(".tournament-points").inner_text() for row in rows.all()}
    (bye,) = {"Léa Martin", "Tom Petit", "<b>Zoé</b>", "Max", "Ana"} - {*first, *second}
    assert printed == {first[0]: "½", first[1]: "½", second[0]: "0", second[1]: "1", bye: "1"}
    teacher.page.emulate_media(media="screen")

    teacher.page.check("[name=tab][value=mistakes]")
    expect(teacher.page.locator("[data-working=false]")).to_contain_text("2 of 2 games", timeout=90_000)
    teacher.check_page("tournament-mistakes")
    teacher.page.locator("[data-kind] a").first.click()
    teacher.page.wait_for_selector("[data-do=better]")
