import pytest
from playwright.sync_api import expect

import ludotheque
from ludotheque.kit.registry import presenter_of
from tests.support.battle import revealed
from tests.support.fit import check_fit
from tests.support.player import DESKTOP, PHONE
from tests.support.touch import double_tap

TWO_BATTLES = (
    "lion okapi baboon snail hyena / cheetah gorilla hare frog / "
    "jackal parrot cobra oryx zebra / caracal jerboa locust impala"
)
WATCHER = """() => {
  window.staged = new Set();
  new MutationObserver(() => {
    const stamps = [...document.querySelectorAll("[data-stamp]")].map(
      (card) => `${card.querySelector("[data-card]").dataset.card} ${card.dataset.stamp}`);
    for (const stamp of stamps) staged.add(`${stamp} ${document.querySelector(".battle-field").dataset.land}`);
  }).observe(document.querySelector("#board"), { subtree: true, childList: true, attributes: true });
}"""

ACTOR = """async (moves) => {
  const { Animator } = await import("/games/battle/board/animation.js");
  const scenes = [];
  for (const { scene, events } of moves) {
    const animator = new Animator({ scene, find: () => null });
    for (const event of events) await animator.animate(event);
    scenes.push(animator.staged);
  }
  return scenes;
}"""
RARE_GAMES = [
    TWO_BATTLES,
    "lion okapi hyena / cheetah snail zebra / jackal hare oryx / caracal",
    "lion / cheetah / jackal / caracal",
    "lion hare parrot / hyena zebra oryx",
    "parrot jerboa / oryx okapi",
    "lion okapi jackal oryx impala / hyena gorilla hare / cheetah snail caracal zebra frog",
    "lion hare jackal zebra impala / hyena oryx caracal owl frog / cheetah snail viper gazelle / python jerboa cobra",
]


def position(text):
    return ludotheque.load("battle", players=text.count("/") + 1).position(text)


def after(player, action):
    """Does something that flips a card, and waits until the flip is shown."""
    ply = player.ply
    action()
    expect(player.page.locator("main.table")).not_to_have_attribute("data-ply", str(ply))


def tap(player, seat):
    after(player, player.page.locator(f"[data-pile='{seat}'].ready").click)


def counts(player):
    return [int(count) for count in player.page.locator(".battle-count").all_inner_texts()]


@pytest.mark.quick
def test_a_short_game_by_tapping_on_a_phone(visit, edition):
    player = visit(size=PHONE, language="fr").start("battle", preset="short").reload_on_the_way()
    player.next_turn()
    player.page.click("[data-pile='1']")
    player.expect_news("Ce paquet n’est pas le tien.")
    player.check_page("battle-phone-fr-start")
    while player.next_turn():
        tap(player, 0)
    player.expect_ending()
    assert counts(player) == player.snapshot()["table"]["ending"]["scores"]
    player.check_page("battle-phone-fr-end")


def test_four_people_at_one_screen_fight_two_battles(visit):
    player = visit(size=DESKTOP, dark=True).load(position(TWO_BATTLES))
    page = player.page
    for seat in (3, 1, 0, 2):
        tap(player, seat)
    expect(page.locator("[data-stamp=battle]")).to_have_count(4)
    expect(page.locator(".battle-pot")).to_have_count(2)
    player.expect_news("Two battles!")
    player.check_page("battle-desktop-dark-two-battles")
    page.click("[data-pile='2']")
    player.expect_news("This battle is not yours.")
    for seat in (1, 0, 2, 3, 0, 2):
        tap(player, seat)
    assert counts(player) == [16, 1, 0, 1]
    while player.next_turn():
        after(player, page.locator(".battle-pile.ready").first.click)
    player.expect_ending("Player 1 wins!")
    player.check_page("battle-desktop-dark-end")


def test_a_reveal_is_staged_and_the_keyboard_flips(visit):
    player = visit(size=PHONE, pace="fast").load(
        position("oryx hare / lion okapi / parrot"), ["person", "easy", "easy"]
    )
    page = player.page
    expect(page.locator("[data-shown]")).to_have_count(2)
    player.next_turn()
    page.evaluate(WATCHER)
    page.get_by_role("button", name="Player 1: 2 cards. Turn up a card").focus()
    after(player, lambda: page.keyboard.press("Enter"))
    assert set(page.evaluate("[...staged]")) == {"parrot apart savanna", "lion winner savanna", "oryx taken savanna"}
    drawn = page.locator(".log .symbols").evaluate_all("(all) => all.map((it) => [it.ariaLabel, it.children.length])")
    assert drawn == [["(3 red crowns)", 3], ["(3 stars)", 3]]
    expect(page.locator(".log")).to_contain_text("the lion takes the oryx in the savanna!")
    expect(page.locator("[data-pile='0']")).to_be_focused()


def test_a_battle_that_is_acted_out_ends_with_the_right_piles(visit):
    player = visit(pace="fast").load(position("lion okapi jackal snail / elephant gorilla hare"), ["person", "easy"])
    tap(player, 0)
    expect(player.page.locator(".battle-pot")).to_have_attribute("aria-label", "In the pot: 3 cards")
    tap(player, 0)
    player.expect_ending("Player 1 holds everything that is still in play: 7 cards.")
    assert counts(player) == [7, 0]


def where_cards_lie(scene):
    pots = [(sorted(pot["face_up"]), pot["face_down"]) for pot in scene["battles"]]
    return scene["piles"], scene["face_up"], scene["gone"], pots


def test_acting_out_any_move_leaves_the_cards_where_the_next_scene_has_them(visit):
    moves, expected = [], []
    for state in map(position, RARE_GAMES):
        presenter = presenter_of(state.game)
        while state.outcome is None:
            scene, state = presenter.scene(state.view(None)), state.play("flip", state.to_move[0])
            moves.append({"scene": scene, "events": [{"kind": it.kind, "data": it.data} for it in state.events]})
            expected.append(where_cards_lie(presenter.scene(state.view(None))))
    player = visit()
    player.page.goto(player.url)
    assert [where_cards_lie(scene) for scene in player.page.evaluate(ACTOR, moves)] == expected


def test_two_children_tap_at_once_and_the_replay_shows_the_reveal(visit):
    player = visit(pace="fast").load(position("lion / zebra"))
    player.next_turn()
    player.page.locator(".battle-pile").evaluate_all("(piles) => piles.forEach((pile) => pile.click())")
    player.expect_ending("Player 1 wins!")
    player.press("review")
    player.press("review-last")
    expect(player.page.locator("[data-stamp=winner] [data-card=lion]")).to_be_visible()


def test_automatic_flipping_from_the_set_up_the_board_and_the_settings(visit):
    player = visit().start("battle", ["person", "easy", "person"], reveals=4, automatic=True)
    player.expect_ending("After the last reveal")
    player.load(position("lion hyena / zebra oryx"), ["person", "easy"]).next_turn()
    assert counts(player)[0] == 2
    player.press("automatic")
    player.expect_ending("Player 1 wins!")
    player.load(position("lion hyena / zebra oryx"), ["person", "easy"]).next_turn()
    player.press("settings")
    player.page.get_by_label("Automatic flipping").last.click()
    player.press("close")
    player.expect_ending("Player 1 wins!")


def test_the_rules_are_illustrated(visit):
    player = visit(size=PHONE, language="fr", dark=True).load(position("lion / zebra"))
    player.press("rules")
    expect(player.page.locator(".battle-figure")).to_have_count(7)
    player.check_page("battle-phone-fr-rules")


@pytest.mark.parametrize(
    "cards",
    ["cheetah elephant", "hare barbary-sheep crocodile", "squirrel hedgehog honey-badger barbary-sheep"],
    ids=["two", "three", "four"],
)
def test_a_long_verdict_and_its_cards_fit_every_screen(visit, cards):
    player = visit(size=PHONE, language="fr").load(revealed(*cards.split()))
    player.next_turn()
    expect(player.page.locator("[data-shown] .animal-rank.lit").first).to_be_visible()
    check_fit(player, f"battle-{len(cards.split())}")


def test_the_field_shows_only_a_territory_where_the_winner_lives(visit):
    page = visit().load(revealed("hare", "barbary-sheep", "crocodile")).page
    expect(page.locator(".battle-territory")).to_have_text("Savanna")
    expect(page.locator(".battle-field")).to_have_attribute("data-land", "savanna")


def test_a_double_tap_on_a_pile_turns_up_one_card_and_is_not_refused(visit):
    player = visit(size=PHONE, pace="normal").load(position("lion hyena / zebra oryx"), ["person", "easy"])
    expect(player.page.locator("[data-shown]")).to_have_count(1)
    player.next_turn()
    double_tap(player.page, "[data-pile='0']")
    player.expect_news("takes the zebra")
    player.next_turn()
    assert counts(player)[0] == 3 and player.page.locator(".refusal").count() == 0
