"""Seats that the table chooses or keeps: against a perfect bot, and under a handicap."""

import pytest


def levels(visitor, table):
    return [seat["level"] for seat in visitor.standing(table)["seats"]]


def rematch(visitor, table):
    visitor.post(table, "resign", seat=levels(visitor, table).index(None)).raise_for_status()
    return visitor.post(table, "rematch").raise_for_status().json()["id"]


@pytest.mark.parametrize("asked", [("person", "hard"), ("hard", "person")])
@pytest.mark.parametrize(("tiles", "seats"), [([3, 3, 3, 3], ["hard", None]), ([4, 4, 4], [None, "hard"])])
def test_against_a_perfect_bot_the_person_gets_the_seat_that_can_win_every_time(host, asked, tiles, seats):
    table = host.create("babylon", *asked, options={"tiles": tiles}, winning_seat=True)
    assert levels(host, table) == levels(host, rematch(host, table)) == seats


@pytest.mark.parametrize(
    ("game", "level", "settings"),
    [("babylon", "hard", {}), ("babylon", "medium", {"winning_seat": True}), ("delta", "hard", {"winning_seat": True})],
)
def test_otherwise_the_seats_are_as_asked_and_move_on(host, game, level, settings):
    table = host.create(game, "person", level, **settings)
    assert (levels(host, table), levels(host, rematch(host, table))) == ([None, level], [level, None])


def test_a_handicap_stays_with_its_player_at_a_rematch(host):
    following = rematch(host, host.create("jungle", "person", "easy", options={"handicap": "black2"}))
    assert levels(host, following) == [None, "easy"] and host.standing(following)["options"]["handicap"] == "black2"


@pytest.mark.parametrize(("handicap", "rated"), [("none", True), ("black3", False)])
def test_a_game_with_a_handicap_is_counted_but_not_rated(host, handicap, rated):
    player = host.new_player("fox")
    table = host.create("jungle", {"who": "person", "player": player}, "easy", options={"handicap": handicap})
    host.play(table, 0, "a3a4").raise_for_status()
    host.post(table, "resign", seat=0).raise_for_status()
    progress, results = (
        host.progress(player)["jungle"],
        host.http.get(f"/api/players/{player}/export").json()["results"],
    )
    assert (progress["lost"], progress["next"]) == (1, "beginner")
    assert [result["weight"] for result in results] == [int(rated)]
