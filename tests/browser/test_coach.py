"""The review, the analysis board, the editors and the steps of strength, by clicking."""

import re
from functools import reduce

import pytest
from playwright.sync_api import expect

import ludotheque
from ludotheque.bots.playing import play_out
from tests.support.player import DESKTOP, PATIENCE_MS, PHONE

SIZES = pytest.mark.parametrize(("size", "name"), [(PHONE, "phone"), (DESKTOP, "desktop")], ids=["phone", "desktop"])


def finished(player, state, seats):
    player.load(state, seats).wait_for("over")
    player.expect_ending()
    player.press("coach")
    player.page.wait_for_selector("main.coach")
    player.wait_for("reviewed")
    return player.page


def analysing(player, game):
    player.open_setup(game).press("analyse")
    player.page.wait_for_selector(".lines [data-move]", state="attached", timeout=PATIENCE_MS)
    return player.page


def put(page, animal, square):
    page.click(f"[data-pick='{animal}']")
    page.click(f"[data-square={square}]")


@SIZES
def test_a_jungle_game_is_reviewed_and_tried_again(visit, size, name):
    player = visit(size=size, language="fr" if size == PHONE else "en", dark=size == DESKTOP)
    # White's wolf steps next to the lion, where it could have walked to the den.
    start = ludotheque.load("jungle", preset="classic").position("7/7/3W3/7/1r1l3/7/7/7/R6 w")
    blundered = reduce(ludotheque.State.play, ["d7d6", "d5d6"], start)
    end = play_out(blundered, [ludotheque.bot("hard", 1, work=2_000)] * 2)
    page = finished(player, end, ["person", "easy+1"])

    expect(page.locator("main")).to_have_attribute("data-ply", "0")
    french = size == PHONE
    expect(page.locator(".reason.better")).to_contain_text(
        "Rien n’arrête le loup blanc, qui atteint la tanière en 2 coups" if french else "it reaches the den in 2 moves"
    )
    expect(page.locator(".reason.played")).to_contain_text(
        "le lion noir mange le loup blanc" if french else "the black lion eats the white wolf"
    )
    expect(page.locator("board-arrows path")).to_have_count(2)
    expect(page.locator(".graph")).to_contain_text("Biscuit" if french else "Nibble")
    assert len(page.get_attribute(".graph polyline", "points").split()) == len(end.record()["moves"]) + 1
    player.check_page(f"coach-jungle-{name}-lesson")

    player.press("better")
    expect(page.locator("[data-square=d9]")).to_have_accessible_name(re.compile("loup|wolf"))
    player.press("next")
    player.press("next")
    expect(page.locator("main")).to_have_attribute("data-ply", "2")
    player.press("ask")
    expect(page.locator(".advice")).to_contain_text(re.compile("meilleur coup|bon coup|best move|good move"))
    page.click(".graph .mark")
    expect(page.locator("main")).to_have_attribute("data-ply", "0")

    player.press("retry")
    assert player.next_turn()
    assert [seat["level"] for seat in player.snapshot()["table"]["seats"]] == [None, "easy+1"]
    for square in ("d7", "d8"):
        page.click(f"[data-square={square}]")
    expect(page.locator("main")).to_have_attribute("data-ply", "2", timeout=PATIENCE_MS)


def test_a_whole_jungle_game_has_a_graph_that_leads_to_the_analysis_board(visit):
    player = visit(size=DESKTOP)
    end = play_out(ludotheque.load("jungle").start(0), [ludotheque.bot("easy", seed) for seed in (1, 2)])
    page = finished(player, end, ["person", "easy"])
    assert 1 <= page.locator(".moments li").count() == page.locator(".graph .mark").count() <= 6
    player.check_page("coach-jungle-desktop-game")
    page.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
    player.check_page("coach-jungle-phone-game")

    page.press(".graph input", "Home")
    page.press(".graph input", "ArrowRight")
    expect(page.locator("main")).to_have_attribute("data-ply", "1")
    player.press("analyse")
    expect(page.locator(".lines [data-move]")).to_have_count(3)
    player.press("next")
    expect(page.locator("main")).to_have_attribute("data-ply", "2")
    player.wait_for("turn")
    player.check_page("coach-jungle-phone-lines")


@SIZES
def test_the_jungle_editor_refuses_with_the_reason_and_ends_in_an_exact_verdict(visit, size, name):
    player = visit(size=size)
    page = analysing(player, "jungle")
    page.click("[data-square=c3]")
    page.click("[data-square=c4]")
    player.expect_news("The wolf cannot swim")
    player.press("edit")
    player.check_page(f"coach-jungle-{name}-editor")
    player.press("clear")
    player.press("done")
    player.expect_news("The position has no animal")
    put(page, "L", "b5")
    player.expect_news("The lion is in the water on b5, where only a rat can be")
    player.check_page(f"coach-jungle-{name}-impossible")
    put(page, "L", "d1")
    player.expect_news("The lion is in its own den on d1")
    put(page, "L", "d6")
    put(page, "c", "a9")
    player.open_drawer()
    page.check("[name=turn][value='1']")
    page.check("[name=preset][value=classic]")
    expect(page.locator("[name=position]")).to_have_value("c6/7/7/3L3/7/7/7/7/7 b")
    page.fill("[name=position]", "6c/7 w")
    page.press("[name=position]", "Enter")
    player.expect_news("this one has 2")
    page.fill("[name=position]", "7/7/7/3L3/c6/7/7/7/7 w")
    page.press("[name=position]", "Enter")
    expect(page.locator("[data-square=a5]")).to_have_accessible_name(re.compile("the cat"))
    player.press("done")

    player.expect_news("It is certain, with best play: Player 1 wins in 3 moves.")
    expect(page.locator(".lines li").first).to_contain_text("exact")
    player.check_page(f"coach-jungle-{name}-verdict")
    player.open_drawer()
    page.click(".lines [data-move=d6d7]")
    player.expect_news("wins in 2 moves")
    page.reload()
    player.expect_news("wins in 2 moves")
    player.press("turn")
    expect(page.locator(".squares button").first).to_have_attribute("data-square", "g1")
    player.press("play")
    player.press("hard")
    page.wait_for_selector("main.table:not(.coach)")
    table = player.snapshot()["table"]
    assert [seat["level"] for seat in table["seats"]] == ["hard", None] and table["options"]["capture"] == "free"


@SIZES
def test_babylon_is_reviewed_and_edited(visit, size, name):
    player = visit(size=size, language="fr")
    end = play_out(ludotheque.load("babylon").start(0), [ludotheque.bot("random", seed) for seed in (1, 2)])
    page = finished(player, end, ["person", "person"])
    expect(page.locator(".reason.better")).to_contain_text("Pose la")
    expect(page.locator("board-arrows path")).to_have_count(2)
    player.check_page(f"coach-babylon-{name}-lesson")

    player.press("analyse")
    player.expect_news("C’est certain")
    player.check_page(f"coach-babylon-{name}-lines")
    player.press("edit")
    player.press("clear")
    player.press("done")
    player.expect_news("au moins une plaquette")
    for colour in "abc":
        page.click(f"[data-pick={colour}]")
        page.click("[data-place='1']")
    player.expect_news("Aucune partie ne peut bâtir la colonne 1")
    player.check_page(f"coach-babylon-{name}-editor")
    for tool, place in (("remove", 1), ("b", 2)):
        page.click(f"[data-pick={tool}]")
        page.click(f"[data-place='{place}']")
    player.press("done")
    player.expect_news("Joueur 2 gagne")
    for place in (1, 2):
        page.click(f"[data-place='{place}']")
    player.wait_for("over")
    player.expect_news("Joueur 1 ne peut")


def type_and_analyse(player, position):
    """The click comes straight from the field, as slowly as a hand makes it."""
    player.press("edit")
    player.page.fill("[name=position]", position)
    player.page.click("[data-do=done]", delay=30)
    player.page.wait_for_selector("main.studying")


def test_analyse_keeps_the_chosen_rules_and_names_them(visit):
    player = visit()
    page = player.page
    player.open_setup("jungle").unfold()
    page.check("[name=preset][value=classic]")
    player.press("analyse")
    expect(page.locator(".rules-name")).to_have_text("Classic rules")
    type_and_analyse(player, "7/7/7/3r3/3E3/7/7/7/7 w")
    expect(page.locator(".banner")).to_contain_text("Player 2 wins", timeout=PATIENCE_MS)
    expect(page.locator(".rules-name")).to_have_text("Classic rules")


@pytest.mark.parametrize(
    ("options", "language", "name"),
    [
        ({}, "en", "Eat or leave"),
        ({"preset": "classic"}, "fr", "Règles classiques"),
        (
            {"capture": "forced", "bank_captures": False},
            "en",
            "With prey in reach: Must capture · Rats fight across the bank: No",
        ),
    ],
)
def test_a_table_names_its_rules(visit, options, language, name):
    player = visit(language=language).load(ludotheque.load("jungle", **options).start(0))
    expect(player.page.locator(".log .rules-name")).to_have_text(name)
    player.press("rules")
    expect(player.page.locator("dialog .rules-name")).to_have_text(name)


def test_analyse_keeps_the_chosen_tiles_and_takes_any_colours(visit):
    player = visit()
    page = player.page
    page.goto(player.url)
    page.click(".box[data-game=babylon]")
    page.click("summary")
    page.click("[name=tiles-0] + button")
    player.press("analyse")
    expect(page.locator(".rules-name")).to_have_text("Tiles: 4, 3, 3 and 3")
    expect(page.locator("[data-place]")).to_have_count(13)
    type_and_analyse(player, "a a c c d")
    expect(page.locator(".rules-name")).to_have_text("Tiles: 2, 2 and 1")
    expect(page.locator("[data-place]")).to_have_count(5)


def test_analyse_is_not_overtaken_by_the_drawing_of_the_typed_position(visit):
    player = visit()
    page = analysing(player, "babylon")
    player.press("edit")
    held = []
    page.route("**/study", lambda route: held.append(route))
    page.fill("[name=position]", "a a b")
    with page.expect_request("**/study"):
        page.press("[name=position]", "Tab")
    page.route("**/position", lambda route: held.append(route))
    with page.expect_request("**/position"):
        player.press("done")
    # The drawing's answer, the click's, then that of the analysis board.
    for number in range(3):
        while len(held) <= number:
            page.wait_for_timeout(10)
        held[number].continue_()
        held[number].request.response().finished()
    expect(page.locator("main.studying [data-place]")).to_have_count(3)


def test_someone_who_was_lost_from_the_start_is_told_so(visit):
    player = visit()
    end = play_out(ludotheque.load("babylon").start(0), [ludotheque.bot(level, 1) for level in ("random", "hard")])
    page = finished(player, end, ["person", "hard"])
    expect(page.locator(".advice")).to_contain_text("Player 1 is not to blame")
    expect(page.locator("main")).not_to_contain_text("Well played")


def test_a_step_of_strength_is_picked_from_the_ladder(visit):
    player = visit(size=PHONE)
    page = player.page
    player.open_setup("jungle").set_seats(["person", "easy+2"])
    expect(page.locator(".seat-choices")).to_contain_text("Quack")
    player.check_page("coach-setup")
    player.press("start")
    player.next_turn()
    for square in ("a3", "a4"):
        page.click(f"[data-square={square}]")
    expect(page.locator(".log")).to_contain_text("Quack:", timeout=PATIENCE_MS)
