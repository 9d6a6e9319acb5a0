"""The contest's river, and how it sits beside the usual one and an owner's own."""

import pytest

import ludotheque
from ludotheque import components
from ludotheque.bots.playing import play_out
from ludotheque.games.delta.bench import BENCHMARKS

CONTEST = ludotheque.load("delta", preset="contest")
USUAL = ludotheque.load("delta")


def test_the_shortest_way_takes_six_planks_and_the_river_looks_the_same_from_each_village():
    river = CONTEST.rules.river
    assert {river.hops_to(river.opposite[home])[home] for home in river.villages} == {6}

    def outlook(village):
        hops = river.hops_to(village)
        return sorted(
            (sorted(hops[end] for end in ends), river.shortest[span], len(river.crossing[span]))
            for span, ends in river.ends.items()
        )

    assert all(outlook(village) == outlook("white") for village in river.villages)
    assert components.check(board=CONTEST.components["board"]).games["delta"]["lonely"] == []


def test_only_the_contest_writes_its_option():
    assert "river" not in USUAL.options and CONTEST.options == USUAL.options | {"river": "contest"}
    assert ludotheque.load("delta", river="contest") == CONTEST and CONTEST.components != USUAL.components


def test_a_board_that_is_given_is_played_so_that_a_record_keeps_its_own():
    record = CONTEST.start(1).record() | {"components": USUAL.components}
    for game in (ludotheque.replay(record).game, ludotheque.load("delta", preset="contest", **USUAL.components)):
        assert game.rules.river.board == USUAL.rules.river.board != CONTEST.rules.river.board


@pytest.mark.parametrize(("level", "players"), [("easy", 2), ("easy", 6), ("medium", 4), ("hard", 3)])
def test_bots_cross_the_contest_river(level, players):
    start = ludotheque.load("delta", preset="contest", players=players).start()
    end = play_out(start, [ludotheque.bot(level, seed=players, work=14)] * players)
    assert end.outcome.reason == "crossed" and ludotheque.replay(end.record()) == end


def test_the_benchmark_gives_a_length_and_a_best_seat_for_each_number_of_players():
    figures = list(BENCHMARKS.benchmarks["contest"].run(True))
    # After a single game, its winner has all the wins.
    assert [(figure.value, figure.met) for figure in figures[1::2]] == [(count, False) for count in range(2, 7)]
