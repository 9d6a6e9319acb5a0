"""A board that was written from release 0.1's manual keeps working."""

from playwright.sync_api import expect

from tests.support.release import finding, install_ninth_game, serving

KIT = """html svg nothing repeat classMap keyed live t words seatName language capitalised hasSentence picture
pictureRow pictureUrl icon useStyles animate pause travel drag confirm openDialog saying speak recall remember
startTable listTables redraw tiles"""
TABLE = """id scene reference seat moves notNow options aids seats mine toMove ply events outcome hints openScene hint
play add draft cancel attempt pass tell find"""


def test_the_guides_board_is_played_and_finds_every_documented_name(visit, tmp_path):
    board = install_ninth_game(tmp_path) / "board" / "board.js"
    board.write_text(board.read_text().replace("createBoard(table) {", "createBoard(table) { window.table = table;"))
    with serving(tmp_path / "data", env=finding(tmp_path)) as url:
        player = visit(url).start("sticks", ["person", "easy"], sticks=2)
        page = player.page
        expect(page.get_by_role("img", name="Sticks left: 2")).to_be_visible()
        assert set(KIT.split()) <= set(page.evaluate("import('/shell/kit.js').then(Object.keys)"))
        assert page.evaluate("(names) => names.filter((name) => !(name in table))", TABLE.split()) == []
        player.wait_for("turn")
        page.get_by_role("button", name="Take 1").click()
        player.expect_ending("took the last stick")
