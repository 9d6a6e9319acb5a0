"""Set-up by faces, the ladder of opponents, each game's defaults at the table, and taking a seat by a face."""

import pytest
from playwright.sync_api import expect

import ludotheque
from ludotheque.kit.registry import rules_of
from tests.support.fit import each_screen, misfits
from tests.support.games import PRESETS
from tests.support.player import PHONE
from tests.support.touch import double_tap, pause


def play(player):
    player.press("start")
    player.page.wait_for_selector("main.table")
    return player.snapshot()["table"]


def check_dialog_fits(player, name):
    """The home page behind a dialog may scroll."""
    for width, height in each_screen(player.page):
        assert [fault for fault in misfits(player.page) if not fault.startswith("<html")] == [], (width, height)
    player.check_page(name)


def who_sits(table):
    return [seat["level"] or seat["face"] or ("guest" if seat["open"] else "person") for seat in table["seats"]]


def test_seats_are_given_by_tapping_faces_and_are_remembered(visit):
    player = visit(size=PHONE, language="fr")
    page = player.page
    _, leo = player.make_players(Zoé="cat", Léo="fox")
    player.open_setup("delta")
    expect(page.locator("[data-seat='0']")).to_contain_text("Zoé")
    expect(page.locator("dialog.setup input:visible")).to_have_count(0)
    player.set_seats(["person", "easy", "easy", "easy", "guest", "hard"])
    player.pick_for_seat(1, f"[data-player='{leo}']")
    player.open_seat(2).locator("[data-do=new-player]").click()
    page.click("[data-face=panda]")
    expect(page.locator("[data-seat='2']")).to_contain_text("Panda")
    player.pick_for_seat(3, "[data-who=person]")
    expected = ["cat", "fox", "panda", "person", "guest", "hard"]
    assert who_sits(play(player)) == expected
    assert who_sits(play(player.open_setup("delta"))) == expected


def test_a_person_gets_the_seat_that_can_beat_a_perfect_bot(visit):
    player = visit(size=PHONE).start("babylon", ["person", "hard"])
    assert who_sits(player.snapshot()["table"]) == ["hard", "person"]


def test_a_handicap_is_chosen_in_set_up(visit):
    player = visit(size=PHONE, language="fr").open_setup("jungle")
    player.unfold()
    player.page.check("[name=handicap][value=black3]")
    player.check_page("setup-handicap")
    assert play(player)["options"]["handicap"] == "black3"
    assert len(player.snapshot()["frame"]["scene"]["animals"]) == 13


def test_the_ladder_marks_the_beaten_and_seats_the_suggested(visit):
    player = visit(size=PHONE)
    page = player.page
    zoe, leo = player.make_players(Zoé="cat", Léo="fox")
    # Two tiles of one colour: whoever starts wins.
    player.start("babylon", ["person", "hard"], **{"tiles-3": 0, "tiles-2": 0, "tiles-1": 0, "tiles-0": 2})
    player.next_turn()
    for place in page.locator("[data-place]").all():
        place.click()
    player.expect_ending()

    def suggested(who):
        progress = page.evaluate(f"fetch('/api/players/{who}/progress').then((it) => it.json())")
        return progress["games"]["babylon"]["next"]

    assert suggested(zoe) != suggested(leo)
    assert player.open_setup("babylon").seated() == ["person", suggested(zoe)]
    ladder = player.open_seat(1).locator(".ladder")
    expect(ladder.locator("button").first).to_have_attribute("data-who", "beginner")
    expect(ladder.locator("button").last).to_have_attribute("data-who", "hard")
    expect(ladder.locator("button:has(.beaten)")).to_have_attribute("data-who", "hard")
    expect(ladder.locator("[aria-current]:has(.suggested)")).to_have_attribute("data-who", suggested(zoe))
    player.check_page("setup-ladder")
    player.press("close")

    player.pick_for_seat(0, f"[data-player='{leo}']")
    expect(player.open_seat(1).locator(".beaten")).to_have_count(0)


@pytest.mark.parametrize("dark", [False, True])
def test_set_up_and_a_seats_faces_fit_every_screen(visit, dark):
    player = visit(size=PHONE, language="fr", dark=dark)
    player.make_players(Maximilien="cat", Léo="fox")
    game, seats = ("delta", 6) if dark else ("jungle", 2)
    player.open_setup(game).set_seats(["person", *["medium"] * (seats - 1)])
    check_dialog_fits(player, f"setup-{game}")
    player.open_seat(1)
    check_dialog_fits(player, f"seat-picker-{game}")


def test_a_game_played_alone_offers_no_bot_and_no_guest(visit):
    picker = visit().open_setup("ark").open_seat(0)
    expect(picker.locator("[data-who]")).to_have_attribute("data-who", "person")
    expect(picker.locator("footer")).to_have_count(0)


def test_against_a_bot_a_person_starts_the_savanna_as_tracker_and_six_play_the_short_form(visit):
    player = visit()
    table = play(player.open_setup("savanna"))
    assert (who_sits(table), table["options"]["cards"]) == (["easy", "person"], 6)
    player.next_turn()
    expect(player.page.locator("[data-question=meat]")).to_be_visible()

    player.open_setup("savanna")
    for _ in range(4):
        player.press("add-seat")
    expect(player.page.locator("summary")).to_contain_text("Short game")
    short = ludotheque.load("savanna", players=6, preset="short").options
    assert play(player)["options"].items() <= short.items()


@pytest.mark.parametrize("game", [game for game, _, preset in PRESETS if preset == "contest"])
def test_the_contest_is_one_tap_away_and_stays_as_seats_are_added(visit, game):
    player = visit(size=PHONE, language="fr").open_setup(game)
    switch, most = player.page.locator("[data-do=contest]"), rules_of(game).player_counts[-1]
    double_tap(player.page, "[data-do=contest]")
    pause(player.page)
    for _ in range(most - len(player.seated())):
        player.press("add-seat")
    expect(switch).to_be_checked()
    check_dialog_fits(player, f"setup-{game}-contest")
    options, contest = play(player)["options"], ludotheque.load(game, players=most, preset="contest").rules
    assert all(options[name] == contest.settings[name] for name in contest.presets["contest"])


def test_two_play_drakonias_short_road_and_see_the_limit_on_rounds_only_when_it_is_near(visit):
    player = visit()
    assert play(player.open_setup("drakonia"))["options"]["road"] == "short"
    expect(player.page.locator(".dk-round")).to_have_text("Round 1")
    player.start("drakonia", preset="default", rounds=10)
    expect(player.page.locator(".dk-round")).to_have_text("Round 1/10")
    assert play(player.open_setup("drakonia"))["options"]["road"] == "full"
