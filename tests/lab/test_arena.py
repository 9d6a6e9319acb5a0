import pytest

import ludotheque
from ludotheque.bots.budget import Budget
from ludotheque.lab.arena import Match, Result, share

OPENINGS = []


class Witness:
    """Notes the first thing that it sees in each game."""

    def __init__(self):
        self.fresh = True

    def choose(self, view):
        if self.fresh:
            OPENINGS.append((view.seat, view.hand))
        self.fresh = False
        raise RuntimeError("seen enough")


def results(*points):
    return [Result(number // 2, (point, 1 - point), 9, False, "") for number, point in enumerate(points)]


def test_seats_rotate_so_that_a_forced_win_is_shared():
    match = Match(ludotheque.load("babylon"), ("hard", "hard"), Budget(work=1), 0)
    assert [result.points for result in match.results(4, 1)] == [(0, 1), (1, 0)] * 2


def test_each_deal_is_played_from_every_seat():
    witness = f"{__name__}:Witness"
    match = Match(ludotheque.load("rummy"), (witness, witness), Budget(), 5)
    played = list(match.results(4, 1))
    assert OPENINGS[0] == OPENINGS[1] != OPENINGS[2] == OPENINGS[3]
    assert [result.points for result in played] == [(0, 1), (1, 0)] * 2
    assert all("seen enough" in result.forfeit for result in played)


def test_the_interval_is_wilsons_when_deals_vary_as_single_games_do():
    mean, low, high = share(results(*[1, 1, 1, 0, 0, 1, 0, 0] * 50), 0)
    assert (mean, low, high) == pytest.approx((0.5, 0.451, 0.549), abs=0.001)


def test_a_clean_sweep_still_has_an_interval():
    assert share(results(*[1] * 20), 0) == pytest.approx((1, 0.722, 1), abs=0.001)
