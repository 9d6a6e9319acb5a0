"""Puzzles, played by tapping on a phone."""

import re

from playwright.sync_api import expect

import ludotheque
from ludotheque.kit.puzzles import most_moves, puzzles_of
from tests.support.fit import check_fit
from tests.support.player import PATIENCE_MS, PHONE
from tests.support.puzzles import idle_move, with_a_reply, wrong_move
from tests.support.touch import pause


def tap(player, move):
    player.wait_for("turn")
    page, ply = player.page, player.ply
    for end in move.split("-") if "-" in move else (move[:2], move[2:]):
        # A click, since a finger that taps the same card again this soon is taken for a double tap.
        page.click(f"#board :is([data-square='{end}'], [data-place='{end}'])")
    page.wait_for_selector(f"main:not([data-ply='{ply}']), dialog.question")
    if page.locator("dialog.question").count():
        player.press("yes")
    return player.wait_for("turn", "failed", "solved")


def test_a_puzzle_of_each_game_is_failed_retried_and_solved_and_survives_a_restart(visit, server):
    player = visit(size=PHONE, language="fr")
    page, earned = player.page, {}
    player.make_players(Lou="fox")
    for game in ("jungle", "babylon", "ark"):
        puzzle = next(iter(puzzles_of(game).values())) if game == "ark" else with_a_reply(game)
        page.goto(player.url)
        page.tap(f"[data-puzzles={game}]")
        pause(page)
        if puzzle.level > 1:
            page.tap(f"[data-level='{puzzle.level}'] > button")
            pause(page)
        page.tap(f"[data-puzzle='{puzzle.id}']")
        player.wait_for("turn")
        wrong = [idle_move(game, puzzle)] * most_moves(puzzle) if puzzle.par else [wrong_move(game, puzzle)]
        assert [tap(player, move) for move in wrong][-1] == "failed" and player.ply > 1
        player.press("retry")
        assert (player.phase, player.ply) == ("turn", 0)
        assert [tap(player, move) for move in puzzle.solution[:: 1 if puzzle.par else 2]][-1] == "solved"
        earned[game] = puzzle, "3" if puzzle.par else "2"
        expect(page.locator(".guide .puzzle-stars")).to_have_attribute("data-stars", earned[game][1])
        player.press("next")
        page.wait_for_selector(f"main[data-phase=turn]:not([data-puzzle='{puzzle.id}'])")

    check_fit(player, "puzzle")
    page.wait_for_function(
        "() => !Object.keys(localStorage).some((key) => /unsent/.test(key) && localStorage[key] !== 'null')"
    )
    server.stop(kill=True)
    server.start()
    for game, (puzzle, stars) in earned.items():
        page.goto(f"{player.url}/game/{game}/puzzles")
        if puzzle.level > 1:
            page.tap(f"[data-level='{puzzle.level}'] > button")
        expect(page.locator(f"[data-puzzle='{puzzle.id}'] .puzzle-stars")).to_have_attribute("data-stars", stars)
    player.check_page("puzzle-map")
    page.goto(f"{player.url}/grown-ups")
    player.press("progress")
    expect(page.locator("[data-puzzles]")).to_have_text([re.compile(r"1 sur \d+")] * 3)


def test_without_a_player_the_puzzle_of_the_day_is_solved_with_hints(visit):
    player = visit(dark=True)
    page = player.page
    page.clock.set_fixed_time("2027-01-31T12:00:00")
    page.goto(player.url)
    page.wait_for_selector(".box")
    player.check_page("puzzle-home")
    player.press("daily-puzzle")
    player.wait_for("turn")
    game, puzzle_id = (page.get_attribute("main", f"data-{name}") for name in ("game", "puzzle"))
    puzzle = puzzles_of(game)[puzzle_id]
    for shown in ("[data-pointed]", "board-arrows path"):
        expect(page.locator(shown)).to_have_count(0)
        page.press("[data-do=hint]", "Enter")
        expect(page.locator(shown)).to_have_count(1)
    for move in puzzle.solution[:: 1 if puzzle.par else 2]:
        tap(player, move)
    expect(page.locator(".guide .puzzle-stars")).to_have_attribute("data-stars", "1")
    expect(page.locator("[data-do=next]")).to_be_focused()
    player.check_page("puzzle-solved")
    page.goto(player.url)
    expect(page.locator("[data-do=daily-puzzle]")).to_have_accessible_name(re.compile("solved"))


def test_a_mistake_that_the_coach_finds_comes_back_until_it_is_mended(visit):
    player = visit(size=PHONE)
    page = player.page
    start = ludotheque.load("jungle", preset="classic").position("7/7/3W3/7/3l3/7/7/7/7 w")
    player.load(start.play("d7d6").play("d5d6"), ["person", "easy"])
    player.press("coach")
    page.wait_for_function("() => localStorage['ludotheque.puzzles.jungle.mistakes']", timeout=PATIENCE_MS)
    page.goto(f"{player.url}/game/jungle/puzzles")
    page.tap(".puzzle-mistakes button")
    expect(page.locator("board-arrows path.played")).to_have_count(1)
    assert tap(player, "d7d6") == "failed"
    expect(page.locator(".guide")).to_contain_text("Then Merlin wins at once.")
    page.reload()
    assert tap(player, "d7d8") == "solved"
    player.press("map")
    expect(page.locator(".puzzle-level").first).to_be_visible()
    expect(page.locator(".puzzle-mistakes")).to_have_count(0)
