import pytest
from playwright.sync_api import expect

import ludotheque
from ludotheque.bots.playing import turns
from ludotheque.games.ark.grid import PLACE_NAMES
from tests.support.ark import lookalikes, staged
from tests.support.busy.ark import crowded
from tests.support.fit import each_screen, misfits
from tests.support.games import play
from tests.support.player import DESKTOP, PHONE
from tests.support.touch import Finger, centre, double_tap, pause

SIDEWAYS = (844, 340)
SHAPE = """() => {
  const centre = (element) => {
    const box = element.getBoundingClientRect();
    return [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)];
  };
  const cells = [...document.querySelectorAll(".cell")];
  const at = Object.fromEntries(cells.map((cell) => [cell.dataset.place, centre(cell)]));
  const astray = [...document.querySelectorAll(".mark")].filter((mark) => {
    const [[x1, y1], [x2, y2]] = mark.dataset.between.split(" ").map((place) => at[place]);
    const [x, y] = centre(mark);
    const turn = Number.parseFloat(getComputedStyle(mark.firstElementChild).rotate) * Math.PI / 180;
    const backwards = mark.dataset.link === "wins" && !(Math.cos(turn - Math.atan2(y2 - y1, x2 - x1)) > 0.99);
    return backwards || Math.hypot(x - (x1 + x2) / 2, y - (y1 + y2) / 2) > 2 || Math.hypot(x2 - x1, y2 - y1) > 130;
  });
  return {
    shape: [0, 1].map((axis) => new Set(Object.values(at).map((point) => point[axis])).size),
    astray: astray.map((mark) => mark.dataset.between),
    finger: cells.every((cell) => Math.min(cell.offsetWidth, cell.offsetHeight) >= 44),
  };
}"""


def cell(player, place):
    return player.page.locator(f"[data-place={place}]")


def expect_ply(player, ply):
    expect(player.page.locator("main")).to_have_attribute("data-ply", str(ply))


def swap(player, move):
    player.next_turn()
    ply = player.ply
    for place in str(move).split("-"):
        cell(player, place).click()
    expect_ply(player, ply + 1)


def drawn_state(player, mode):
    """The state whose grid the page shows."""
    ids = player.page.eval_on_selector_all(".cell [data-card]", "(cards) => cards.map((it) => it.dataset.card)")
    return ludotheque.load("ark", mode=mode).position(" ".join(ids))


def expect_conflicts_drawn(player, state):
    ids = dict(zip(PLACE_NAMES, state.position().split(), strict=True))
    marks = player.page.eval_on_selector_all(
        "[data-link=wins], [data-link=battle]", "(marks) => marks.map((it) => it.dataset.between)"
    )
    assert [{ids[place] for place in mark.split()} for mark in marks] == [set(pair) for pair in state.conflicts]
    expect(player.page.locator("[data-tally=conflicts]")).to_have_text(str(len(state.conflicts)))


def way_to_peace(state):
    return [move for _, move, _ in turns(state, [ludotheque.bot("hard", work=4)])]


@pytest.mark.quick
def test_following_the_hints_reaches_peace_on_a_phone(visit, edition):
    player = visit(size=PHONE, language="fr").start("ark", mode="both", puzzle=1)
    page = player.page
    player.reload_on_the_way().next_turn()
    boxes = [card.bounding_box() for card in page.locator(".cell").all()]
    assert len(boxes) == 60
    assert all(box["width"] >= 44 and box["x"] >= 0 and box["x"] + box["width"] <= PHONE[0] for box in boxes)
    player.check_page("ark-phone-fr-start")
    swap(player, "a1-f10")
    while player.next_turn():
        assert player.ply < 20
        player.press("hint")
        expect(page.locator(".cell.hinted")).to_have_count(2, timeout=90_000)
        if player.ply == 6:
            player.check_page("ark-phone-fr-hint")
        swap(player, "-".join(card.get_attribute("data-place") for card in page.locator(".cell.hinted").all()))
    assert drawn_state(player, "both").conflicts == ()
    player.expect_ending(f"en {player.ply} échanges")
    player.expect_ending(f"Avec {player.ply - 1} conseils")
    expect(page.locator("dialog.ending")).not_to_contain_text("Nouveau record")
    player.check_page("ark-phone-fr-end")


def test_the_daily_puzzle_with_a_drag_an_undo_a_reload_and_a_personal_best(visit):
    player = visit(size=DESKTOP, pace="fast")
    page = player.page
    page.clock.set_fixed_time("2027-01-31T12:00:00")
    page.goto(player.url)
    page.click(".box[data-game=ark]")
    page.get_by_role("link", name="Daily puzzle").click()
    columns = page.locator("li[data-mode=columns]")
    expect(columns).to_contain_text("No best on this grid yet")
    columns.locator("[data-do=daily]").click()
    player.next_turn()
    start = ludotheque.load("ark", mode="columns", puzzle=20270131).start()
    assert drawn_state(player, "columns").position() == start.position()
    expect_conflicts_drawn(player, start)

    page.drag_and_drop("[data-place=b2]", "[data-place=e7]")
    expect_ply(player, 1)
    expect_conflicts_drawn(player, start.play("b2-e7"))
    player.press("undo")
    expect_ply(player, 0)
    expect_conflicts_drawn(player, start)

    first, *others = way_to_peace(start)
    swap(player, first)
    page.goto(f"{player.url.rstrip('/')}/game/ark/daily")
    player.press("resume")
    player.next_turn()
    page.reload()
    for move in others:
        swap(player, move)
    player.expect_ending("A new personal best!")
    player.check_page("ark-desktop-en-end")
    page.get_by_role("link", name="Daily puzzle").click()
    expect(columns).to_contain_text(f"Solved today in {len(others) + 1} swaps!")
    expect(columns).to_contain_text(f"Your best on this grid: {len(others) + 1} swaps")
    expect(page.locator("li[data-mode=rows]")).to_contain_text("No best on this grid yet")
    player.check_page("ark-desktop-en-daily")
    page.clock.set_fixed_time("2027-02-01T12:00:00")
    page.reload()
    expect(columns).to_contain_text(f"Grid 20270131: {len(others) + 1} swaps")
    expect(columns).to_contain_text("No best on this grid yet")


def test_a_tap_explains_each_conflict_and_exception(visit):
    cards = {"a1": "impala", "b1": "crocodile", "c1": "zebra", "a3": "lion", "b3": "elephant"}
    player = visit(size=PHONE, dark=True).load(staged("rows", a5="locust", b5="scorpion", c5="meerkat", **cards))
    for between, sentences in {
        "b1 a1": ["The crocodile wins against the impala.", "3 red crowns", "has to be on its right"],
        "b1 c1": ["The crocodile is allowed one prey: the zebra."],
        "a3 b3": ["The lion and the bush elephant do battle!", "in the savanna"],
        "c5 b5": ["together they harm nobody"],
        "b5 a5": ["The scorpion is busy with the meerkat, and leaves the desert locust in peace."],
    }.items():
        player.page.tap(f"[data-between='{between}']")
        for sentence in sentences:
            expect(player.page.locator("dialog")).to_contain_text(sentence)
        if between == "b1 a1":
            player.check_page("ark-phone-en-dark-why")
        player.press("understood")
    assert player.ply == 0


def test_picking_an_animal_marks_its_foes_and_can_be_cancelled(visit):
    state = ludotheque.load("ark", mode="both").start(2)
    player = visit(size=DESKTOP, language="fr", dark=True).load(state)
    player.next_turn()
    giraffe = cell(player, PLACE_NAMES[state.position().split().index("giraffe")])
    giraffe.click()
    foes = player.page.eval_on_selector_all(".foe [data-card]", "(cards) => cards.map((it) => it.dataset.card)")
    assert set(foes) == {"python", "cheetah", "leopard", "hyena", "lion", "crocodile"}
    player.check_page("ark-desktop-fr-dark-picked")
    player.page.drag_and_drop("[data-place=a1]", ".log")
    expect(giraffe).to_have_attribute("aria-pressed", "true")
    giraffe.click()
    expect(player.page.locator(".foe, .cell[aria-pressed=true]")).to_have_count(0)
    player.press("rules")
    expect(player.page.locator(".figure .hull")).to_have_count(5)
    player.check_page("ark-desktop-fr-dark-rules")


def test_a_deck_without_peace_is_announced_and_ends_at_the_swap_limit(visit):
    player = visit(size=PHONE).load(ludotheque.load("ark", deck=lookalikes(lion=31, parrot=29), swaps=1).start(1))
    expect(player.page.locator(".doubt")).to_contain_text("no peaceful grid")
    expect(player.page.locator("[data-tally=swaps]")).to_have_text("0/1")
    assert misfits(player.page) == []
    swap(player, "a1-b1")
    player.expect_ending("The limit of 1 swap is reached")


def test_the_keyboard_explains_picks_and_finishes_a_game(visit):
    deal = ludotheque.load("ark").start(3)
    start = deal.game.position(play(deal, *way_to_peace(deal)[:-3]).position())
    player = visit(size=PHONE).load(start)
    page, keys = player.page, player.page.keyboard
    player.next_turn()
    for _ in range(20):
        keys.press("Tab")
        if page.locator(".mark:focus").count():
            break
    keys.press("Enter")
    expect(page.locator("dialog.ark-why")).to_be_visible()
    keys.press("Enter")
    expect(page.locator(".mark:focus")).to_have_count(1)
    keys.press("Shift+Tab")
    keys.press("Enter")
    expect(cell(player, "a1")).to_have_attribute("aria-pressed", "true")
    keys.press("Escape")
    expect(cell(player, "a1")).to_have_attribute("aria-pressed", "false")
    row = column = 0
    for ply, move in enumerate(way_to_peace(start), 1):
        player.next_turn()
        for to_row, to_column in (divmod(place, 6) for place in move):
            steps = {"Down": to_row - row, "Up": row - to_row, "Right": to_column - column, "Left": column - to_column}
            for key in (f"Arrow{way}" for way, count in steps.items() for _ in range(count)):
                keys.press(key)
            keys.press("Enter")
            row, column = to_row, to_column
        expect_ply(player, ply)
    player.expect_ending("The whole Ark is at peace")
    page.get_by_role("link", name="Daily puzzle").press("Enter")
    # A written position sets no best.
    expect(page.locator("li[data-mode=rows]")).to_contain_text("0 grids solved")


def test_someone_elses_uploaded_game_sets_no_best(visit):
    deal = ludotheque.load("ark", puzzle=1).start()
    player = visit().load(play(deal, *way_to_peace(deal)), ["person"])
    player.page.goto(f"{player.url.rstrip('/')}/game/ark/daily")
    expect(player.page.locator("li[data-mode=rows] .best")).to_contain_text("No best on this grid yet 0 grids solved")


@pytest.mark.parametrize(
    ("mode", "shapes"),
    [
        ("rows", {SIDEWAYS: [12, 5]}),
        ("columns", {SIDEWAYS: [10, 6]}),
        ("both", {SIDEWAYS: [10, 6], (1024, 690): [10, 6], DESKTOP: [10, 6]}),
    ],
    ids=["rows", "columns", "both"],
)
def test_the_ark_rearranges_and_its_marks_follow(visit, mode, shapes):
    player = visit(size=PHONE, language="fr").load(crowded(mode))
    player.next_turn()
    for screen in each_screen(player.page):
        if screen == SIDEWAYS:
            assert misfits(player.page) == []
        assert player.page.evaluate(SHAPE) == {"shape": shapes.get(screen, [6, 10]), "astray": [], "finger": True}


def test_on_its_side_the_explanation_the_arrow_keys_and_a_drag_follow_what_is_seen(visit):
    player = visit(size=PHONE).load(staged("columns", b1="impala", b2="crocodile", e5="lion", e6="zebra"))
    page = player.page
    for (width, height), side in {(360, 640): "just below it", SIDEWAYS: "on its right"}.items():
        page.set_viewport_size({"width": width, "height": height})
        page.click("[data-between='b2 b1']")
        expect(page.locator("dialog")).to_contain_text(f"has to be {side}")
        assert misfits(page) == []
        player.press("understood")
    cell(player, "b2").focus()
    for key, place in {"ArrowRight": "b3", "ArrowDown": "c3"}.items():
        page.keyboard.press(key)
        expect(cell(player, place)).to_be_focused()
    start, end = (centre(page, f"[data-place={place}]") for place in ("b1", "b3"))
    finger = Finger(page).session
    for kind, points in (("touchStart", [start]), ("touchMove", [end]), ("touchEnd", [])):
        finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y} for x, y in points]})
    expect(page.locator("[data-between='b2 b3']")).to_have_attribute("data-link", "meal")


def test_a_double_tap_picks_once_swaps_once_and_leaves_an_explanation_open(visit):
    player = visit(size=PHONE).load(staged("rows", a1="lion", b1="zebra"))
    page = player.page
    player.next_turn()
    double_tap(page, "[data-place=c5]")
    expect(cell(player, "c5")).to_have_attribute("aria-pressed", "true")
    pause(page)
    double_tap(page, "[data-place=e8]", between=lambda: expect_ply(player, 1))
    pause(page)
    assert (player.ply, page.locator(".cell[aria-pressed=true]").count()) == (1, 0)
    double_tap(page, ".mark")
    pause(page)
    expect(page.locator("dialog.ark-why")).to_be_visible()
