"""What release 0.1 left in a browser is still used."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.release import add_option, finding, install_ninth_game, losses, serving, stored

KEPT = stored("local-storage.json")


@pytest.fixture
def player(visit):
    player = visit()
    player.page.goto(player.url)
    player.page.evaluate("(kept) => { Object.assign(localStorage, kept); }", KEPT)
    return player


def test_the_settings_are_kept(player):
    page = player.page
    page.goto(player.url)
    expect(page.locator("html")).to_have_attribute("lang", "fr")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    player.press("settings")
    for control in ("[name=voice]", "[name=chime]", "[name=pace][value=instant]"):
        expect(page.locator(control)).to_be_checked()
    page.goto(f"{player.url}/game/jungle/rules")
    expect(page.locator("[name^=paper][value=letter]")).to_be_checked()


@pytest.mark.parametrize("game", ["jungle", "rummy", "battle", "delta"])
def test_a_table_is_set_as_it_last_was(player, game):
    choices = json.loads(KEPT[f"ludotheque.setup.{game}"])
    snapshot = player.start(game).snapshot()
    table, seats = snapshot["table"], choices.pop("seats")
    # Rummy needs more cards than the own deck has.
    assert snapshot["own_components"] == (game in ("battle", "delta"))
    assert losses(choices, table) == []
    assert [(seat["level"] or ("guest" if seat["open"] else "person"), seat["name"]) for seat in table["seats"]] == [
        (seat["who"], seat["name"]) for seat in seats
    ]
    if game == "battle":
        assert [card["picture"][:4] == "own/" for card in snapshot["reference"]["deck"]["cards"]] == [1] + [0] * 11


def test_choices_remembered_before_an_option_was_added_take_its_older_value(visit, tmp_path):
    add_option(install_ninth_game(tmp_path))
    older = json.loads(KEPT["ludotheque.setup.babylon"]) | {"options": {"sticks": 9}}
    with serving(tmp_path / "data", env=finding(tmp_path)) as url:
        player = visit(url)

        def options(**settings):
            return player.start("sticks", **settings).snapshot()["table"]["options"]

        assert options() == {"players": 2, "sticks": 15, "most": 2}
        player.page.evaluate("(older) => { localStorage['ludotheque.setup.sticks'] = older; }", json.dumps(older))
        assert options() == {"players": 2, "sticks": 9, "most": 3}
        assert options(most=2)["most"] == options()["most"] == 2
