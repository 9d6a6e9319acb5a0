import pytest
from playwright.sync_api import expect

import ludotheque
from tests.support.player import DESKTOP, PHONE

HUNGRY = "6l/7/7/7/7/7/1cW4/7/6T w"


def tap(player, move):
    for square in (move[:2], move[2:]):
        player.page.click(f"[data-square={square}]")


def state_of(player):
    """The position on the screen, for a bot to choose this player's clicks."""
    snapshot = player.snapshot()
    rows = [["1"] * 7 for _ in range(9)]
    for animal in snapshot["frame"]["scene"]["animals"]:
        rows[9 - int(animal["square"][1])][ord(animal["square"][0]) - ord("a")] = animal["id"]
    text = "/".join(map("".join, rows)) + " " + "wb"[snapshot["frame"]["to_move"][0]]
    return ludotheque.load("jungle", **snapshot["table"]["options"]).position(text)


def play_to_the_end(player):
    adviser = ludotheque.bot("hard", seed=1, work=20_000)
    while player.next_turn():
        state, ply = state_of(player), player.ply
        move = adviser.choose(state.view(state.to_move[0]))
        tap(player, str(move))
        if any(event.kind == "starve" for event in state.play(move).events):
            player.page.click("[data-do=yes]")
        player.page.wait_for_selector(f"main:not([data-ply='{ply}'])")


@pytest.mark.quick
def test_a_whole_game_with_a_refusal_a_hint_a_takeback_a_reload_and_a_restart(visit, server, edition):
    player = visit(size=PHONE, language="fr").start("jungle")
    page = player.page
    player.next_turn()
    player.check_page("jungle-phone-fr-start")
    tap(player, "c3c4")
    player.expect_news("Le loup ne sait pas nager")
    player.check_page("jungle-phone-fr-refusal")
    assert player.ply == 0

    player.press("hint")
    expect(page.locator(".hinted")).to_have_count(2, timeout=90_000)
    page.click("[data-square=c3]")
    tap(player, "a3a4")
    expect(page.locator("main")).to_have_attribute("data-ply", "2")
    player.press("undo")
    expect(page.locator("main")).to_have_attribute("data-ply", "0")
    expect(page.locator("[data-square=a3]")).to_have_accessible_name("a3, l’éléphant, Blancs, force 8, herbe")

    page.drag_and_drop("[data-square=g3]", "[data-square=g4]")
    expect(page.locator("main")).to_have_attribute("data-ply", "2")
    player.reload()
    expect(page.locator(".log li")).to_have_count(3)
    expect(page.locator(".log li").last).to_contain_text("reprend un coup")
    if edition == "full":
        server.stop()
        expect(page.locator(".prompt")).to_contain_text("Connexion perdue")
    tap(player, "g4f4")
    if edition == "full":
        server.start()
    expect(page.locator(".log")).to_contain_text("le rat nage en f4")

    play_to_the_end(player)
    player.expect_ending("Joueur 1 gagne")
    player.check_page("jungle-phone-fr-end")


def test_the_classic_rules_are_one_tap_away_and_black_plays_upwards(visit):
    player = visit(size=DESKTOP, dark=True, pace="fast").start("jungle", ["easy", "person"], preset="classic")
    player.next_turn()
    options = player.snapshot()["table"]["options"]
    assert options == ludotheque.load("jungle", capture="free", elephant_takes_rat=False, bank_captures=False).options
    own_den, other_den = (player.page.locator(f"[data-square={den}]").bounding_box() for den in ("d9", "d1"))
    assert own_den["y"] > other_den["y"]
    player.page.click("[data-square=e7]")
    expect(player.page.locator(".target")).to_have_count(3)
    player.check_page("jungle-desktop-en-dark")


@pytest.mark.parametrize("size", [PHONE, DESKTOP])
def test_a_hungry_animal_is_marked_and_a_warning_comes_before_it_is_lost(visit, size):
    player = visit(size=size, pace="fast").load(ludotheque.load("jungle").position(HUNGRY))
    page = player.page
    expect(page.locator("[data-animal=W] .hunger")).to_be_visible()
    expect(page.locator(".prompt")).to_contain_text("The wolf is hungry")
    player.check_page(f"jungle-{size[0]}-hungry")
    tap(player, "g1g2")
    expect(page.locator("dialog")).to_contain_text("If nobody eats, it leaves the board")
    player.check_page(f"jungle-{size[0]}-warning")
    player.press("no")
    assert player.ply == 0
    page.click("[data-square=g2]")
    page.click("[data-do=yes]")
    player.expect_news("the wolf did not eat")
    expect(page.locator("[data-animal=W]")).to_have_count(0)
