"""The suggested opponent."""

import random
import subprocess
import sys

import pytest

from ludotheque.bench.suggestions import played_share, share_when_following, simulated_shares
from ludotheque.kit.levels import LADDER
from ludotheque.table.ratings import next_opponent, rating
from ludotheque.table.results import Opponent, Result

RUNGS = LADDER[1:]
SHORT = ("easy", "easy+2", "easy+4", "medium", "hard")


def game(verdict, level, weight=1):
    return Result("any", verdict, weight, (Opponent(level, verdict),))


@pytest.mark.parametrize(
    ("ladder", "steps"),
    [
        (SHORT, [0.55] * 4),
        (SHORT, [0.8] * 4),
        (SHORT, [0.8, 0.55, 0.75, 0.6]),
        (RUNGS, [0.68] * (len(RUNGS) - 1)),
    ],
)
def test_a_player_of_any_rung_who_follows_the_suggestions_takes_about_half_the_points(ladder, steps):
    shares = simulated_shares(ladder, steps, 8, random.Random(0))
    assert list(shares) == list(ladder) and all(35 <= share <= 65 for share in shares.values()), shares


@pytest.mark.parametrize(("verdict", "end"), [("won", RUNGS[-1]), ("lost", RUNGS[0])])
def test_a_player_beyond_an_end_of_the_ladder_stays_at_that_end(verdict, end):
    met = []
    share_when_following(RUNGS, lambda level: met.append(level) or verdict)
    assert met[0] == RUNGS[0] and set(met[12:]) == {end}


def test_a_loss_is_never_followed_by_a_harder_opponent():
    strong = (game("won", "hard"),) * 10
    assert next_opponent(SHORT, strong) == "hard"
    assert next_opponent(SHORT, (*strong, game("lost", "easy+2"))) == "easy+2"


def test_five_losses_bring_an_easier_opponent():
    even = (game("won", "medium"), game("lost", "medium")) * 12
    assert next_opponent(SHORT, even[:-1]) == "medium"
    assert next_opponent(SHORT, even + (game("lost", "medium"),) * 5) in SHORT[:3]


def test_a_game_with_help_moves_the_rating_less():
    assert 0 < rating(SHORT, [game("won", "easy", 0.5)]) < rating(SHORT, [game("won", "easy")])


def test_a_level_that_a_game_lacks_counts_as_the_rung_below():
    assert rating(SHORT, [game("won", "easy+3")]) == rating(SHORT, [game("won", "easy+2")])
    assert rating(SHORT, [game("won", "random")]) < rating(SHORT, [game("won", "easy")])


def test_the_server_starts_without_loading_openskill():
    script = "import sys, ludotheque.web.app; sys.exit('openskill' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


def test_a_bot_that_follows_the_suggestions_in_real_games_takes_about_half_the_points():
    assert 35 <= played_share("babylon", "easy", 1000, run=0) <= 65
