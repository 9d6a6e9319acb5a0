"""How a deck plays in each of its games."""

import pytest

from ludotheque import components
from ludotheque.games.animals.cards import POWERS
from ludotheque.games.animals.components.options import default_deck
from ludotheque.games.rummy.rules.melds import MeldBook, shortfall
from tests.support.decks import cards, refusal


def players(report):
    return {game: found["players"] for game, found in report.games.items()}


def test_the_stand_in_plays_everything():
    report = components.check(deck=cards())
    assert players(report) == {"battle": [2, 3, 4], "rummy": [2, 3, 4], "ark": [1], "savanna": [2, 3, 4, 5, 6]}
    assert report.games["ark"]["solved"] == {"rows": True, "columns": True, "both": True}
    assert report.games["savanna"]["twins"] == [] and report.components["deck"] == cards()
    book = MeldBook(default_deck(), by_territory=False)
    for kind, meld in report.games["rummy"]["melds"].items():
        fitting = [it for it in book.patterns if it.kind == kind and not shortfall(it.accepted, book.mask(meld))]
        assert len(meld) in [len(pattern.places) for pattern in fitting]


@pytest.mark.parametrize(("count", "battle", "rummy"), [(3, [2, 3], []), (31, [2, 3, 4], [2]), (32, [2, 3, 4], [2, 3])])
def test_a_small_deck_supports_fewer_games_and_says_why(count, battle, rummy):
    report = components.check(deck=cards(count))
    assert [players(report)[game] for game in ("battle", "rummy", "ark")] == [battle, rummy, []]
    assert f"Ark: cannot be played.\n  The Ark has 60 places, in 6 columns of 10, but this deck has {count}" in str(
        report
    )


def test_melds_that_need_a_joker_or_do_not_exist_and_cards_that_are_alike():
    rows = [row | {"power": POWERS[number % 2], "diets": "plants"} for number, row in enumerate(cards(22))]
    assert [kind for kind, meld in components.check(deck=rows).games["rummy"]["melds"].items() if meld] == ["square"]
    rows[0] |= {"role": "crocodile"}
    report = components.check(deck=[*rows, rows[1] | {"id": "gecko", "name_en": "Gecko", "weight_kg": 0.05}])
    assert "Power run: exists only with a joker" in str(report) and "Diet run: cannot be made" in str(report)
    assert ["chameleon", "gecko"] in report.games["savanna"]["twins"]
    assert "No question tells these apart: Chameleon and Gecko." in str(report)


def test_an_ark_that_cannot_be_solved(monkeypatch):
    monkeypatch.setattr("ludotheque.games.ark.report.WORK", 10)
    monkeypatch.setattr("ludotheque.games.ark.solver.SOLVER_DESCENTS", 1)
    table = [{"power": power} | dict.fromkeys(POWERS, "battle") for power in POWERS]
    report = components.check(deck=[row | {"territories": "desert", "role": ""} for row in cards()], encounters=table)
    assert report.games["ark"]["conflicts"] == {"rows": 50, "columns": 54, "both": 104}
    assert not any(report.games["ark"]["solved"].values()) and "All four sides: not solved" in str(report)


def test_the_faults_of_a_deck_and_of_its_table_come_together():
    faults = refusal(components.check, deck=cards(2, locust={"group": "fish"}), encounters=7)
    assert "Deck, row 1, column group" in faults and "Encounter table: the contents are a list" in faults
