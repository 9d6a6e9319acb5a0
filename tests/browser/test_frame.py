"""The frame round a board: its banner, its questions and its drawer, and the other pages that use it."""

import pytest
from playwright.sync_api import expect

import ludotheque
from ludotheque.bots.playing import play_out
from ludotheque.kit.lessons import lesson_of
from ludotheque.kit.registry import presenter_of, rules_of
from tests.support.fit import check_fit, each_screen
from tests.support.games import OURS, play, random_game
from tests.support.lessons import open_lesson
from tests.support.player import DESKTOP, PATIENCE_MS, PHONE


def lines_told(game):
    """Every line of a few games with all seats taken."""
    games = [random_game(game, max(rules_of(game).player_counts), seed) for seed in range(3)]
    presenter = presenter_of(games[0][0].game)
    return [line for states in games for it in states for event in it.events if (line := presenter.narrate(event))]


def test_the_longest_lines_and_refusal_fit_the_banner_and_never_move_the_board(visit):
    """Each is sent as the answer to a hint, at the table whose six seats leave the banner least room."""
    lines = sorted((line for game in OURS for line in lines_told(game)), key=lambda line: -len(line.render("fr")))
    texts = [line.to_json() for line in (lines[0], max(lines, key=lambda line: len(line.pictures)))]
    texts.append({"key": "drakonia.refusal.must_act", "pictures": ["shell/no"] * 3})
    player = visit(size=PHONE, language="fr").load(random_game("savanna", 6, 0)[0])
    player.next_turn()
    page, errors = player.page, []
    page.route("**/hint", lambda route: route.fulfill(status=409, json={"error": errors.pop()}))
    boards = [page.locator("#board").bounding_box() for _ in each_screen(page)]
    for number, text in enumerate(texts):
        errors.append({"code": "conflict", "text": text})
        player.press("hint")
        page.wait_for_selector(".banner.refusal")
        check_fit(player, f"sentence-{number}")
        assert [page.locator("#board").bounding_box() for _ in each_screen(page)] == boards


def test_a_takeback_question_and_its_answers_are_never_covered(visit):
    player = visit(size=PHONE, language="fr", dark=True).load(play(ludotheque.load("jungle").start(0), "a3a4"))
    player.press("undo")
    expect(player.page.locator(".request")).to_contain_text("es-tu d’accord")
    check_fit(player, "takeback")
    player.press("refuse")
    player.press("resign")
    check_fit(player, "question")


def test_six_seats_and_the_curtain_fit(visit):
    state = next(state for state in random_game("drakonia", 6, 0)[200:] if state.to_move == (0,))
    player = visit(size=PHONE, language="fr").load(state, ["person", "person", "easy", "easy", "hard", "guest"])
    player.wait_for("curtain")
    expect(player.page.locator(".seat .who b")).to_contain_text(["Piou 3", "Piou 4", "Merlin"])
    check_fit(player, "curtain")
    player.check_page()


def test_the_end_screen_of_six_players_fits(visit):
    player = visit(size=PHONE, language="fr", dark=True).load(random_game("drakonia", 6, 0)[-1])
    player.expect_ending()
    check_fit(player, "ending")


@pytest.mark.parametrize(("game", "players"), [("drakonia", 6), ("rummy", 4)])
def test_the_end_screen_of_a_loss_at_a_full_table_fits(visit, game, players):
    end = random_game(game, players, 0)[-1]
    loser = min(set(range(players)) - set(end.outcome.winners))
    seats = ["person" if seat == loser else "easy" for seat in range(players)]
    player = visit(size=PHONE, language="fr").load(end, seats)
    player.expect_ending("Bien essayé")
    check_fit(player, f"loss-{game}")


def test_a_finished_game_its_replay_and_the_coachs_pages_fit(visit):
    end = play_out(ludotheque.load("jungle").start(0), [ludotheque.bot("easy", seed) for seed in (1, 2)])
    player = visit(size=PHONE, language="fr").load(end, ["person", "easy"])
    player.expect_ending()
    player.press("close")
    check_fit(player, "over")
    player.press("result")
    player.press("review")
    player.wait_for("review")
    check_fit(player, "replay")
    player.press("review-close")
    player.press("coach")
    player.page.wait_for_selector(".reason.better", timeout=PATIENCE_MS)
    check_fit(player, "review")
    player.press("analyse")
    player.page.wait_for_selector("main.studying[data-phase=turn]", timeout=PATIENCE_MS)
    check_fit(player, "analysis")
    player.press("edit")
    check_fit(player, "editor-jungle")
    player.page.goto(f"{player.url}/game/babylon/analysis")
    player.press("edit")
    check_fit(player, "editor-babylon")


@pytest.mark.parametrize("game", OURS)
def test_a_lessons_longest_step_fits(visit, game):
    steps = enumerate(lesson_of(game), 1)
    number, _ = max(steps, key=lambda step: len(step[1].text.render("fr")))
    check_fit(open_lesson(visit(size=PHONE, language="fr"), game, number), f"lesson-{game}")


def test_the_drawer_holds_the_log_on_a_phone_and_stays_open_on_a_desktop(visit):
    player = visit(size=PHONE).load(play(ludotheque.load("babylon").start(0), "1-4"))
    page, log, button = player.page, player.page.locator(".log"), player.page.locator("[data-do=drawer]")
    expect(log).to_be_hidden()
    expect(page.get_by_role("status").first).to_have_text("Player 1 puts a red tile on a blue tile.")
    button.press("Enter")
    expect(log).to_be_in_viewport(ratio=1)
    player.check_page("drawer")
    page.keyboard.press("Tab")
    expect(page.locator("[data-do=home]")).to_be_focused()
    page.keyboard.press("Escape")
    expect(log).to_be_hidden()
    expect(button).to_be_focused()

    player.press("settings")
    player.press("close")
    expect(button).to_be_focused()
    player.open_drawer()
    first = page.locator("[data-place='2']").bounding_box()
    page.touchscreen.tap(first["x"] + 20, first["y"] + 20)
    expect(log).to_be_hidden()
    expect(page.locator("#board [aria-pressed=true]")).to_have_count(0)

    page.set_viewport_size({"width": DESKTOP[0], "height": DESKTOP[1]})
    expect(log).to_be_in_viewport(ratio=1)
    expect(button).to_be_hidden()
