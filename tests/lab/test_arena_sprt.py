"""The sequential test: its figures, its error rates, and where it stops a match."""

import json
import math
import random

import pytest

import ludotheque
from ludotheque.bench.sprt_errors import LEVEL_BOTS, error_rate, pair_odds
from ludotheque.lab.arena import match, match_run
from ludotheque.lab.arena.match_job import MatchJob
from ludotheque.lab.arena.sprt import BOUND, MOST_ELO, Sprt, _likeliest, log_likelihood_ratio
from tests.support.engines import command, command_json

BOTS = ["easy", "random"]


@pytest.mark.parametrize(
    ("pentanomial", "elos", "llr"),
    [
        ((365, 16618, 36229, 16974, 390), (0, 2), 2.25),
        ((127, 4883, 10712, 5150, 104), (-1.75, 0.25), 3.01),
        ((0, 0, 0, 0, 5550), (0, 5), 111.82),
    ],
)
def test_the_ratio_is_the_one_that_fastchess_gives(pentanomial, elos, llr):
    assert log_likelihood_ratio(pentanomial, *elos) == pytest.approx(llr, rel=1e-3, abs=0.01)


def test_the_likeliest_distribution_has_the_elo_asked_for_whatever_was_seen():
    rng = random.Random(1)
    for _ in range(300):
        counts = [rng.choice([1e-3, 1e-3, 1, 3, 50, 10**4]) for _ in range(5)]
        elo = rng.choice([-MOST_ELO, -20, 0, 2, 10, 60, MOST_ELO])
        chances = _likeliest([count / sum(counts) for count in counts], elo)
        mean = sum(chance * place / 4 for place, chance in enumerate(chances))
        variance = sum(chance * (place / 4 - mean) ** 2 for place, chance in enumerate(chances))
        assert sum(chances) == pytest.approx(1, abs=1e-4), (counts, elo)
        assert (mean - 0.5) / math.sqrt(2 * variance) * 800 / math.log(10) == pytest.approx(elo, abs=0.1), (counts, elo)


def test_without_draws_normalized_elo_is_near_ordinary_elo():
    odds = pair_odds(LEVEL_BOTS["no draws"], 20)
    assert (odds[2] / 2 + odds[4]) / sum(odds) == pytest.approx(1 / (1 + 10 ** (-20 / 400)), abs=1e-3)


@pytest.mark.parametrize("truth", ["H0", "H1"])
def test_the_error_rates_are_those_stated(truth):
    assert 0.015 < error_rate(LEVEL_BOTS["many draws"], 100, truth, 300) < 0.075


@pytest.mark.parametrize(("points", "verdict"), [(0, "H0"), (1, "H0"), (2, "H1")])
def test_pairs_that_never_vary_settle_it_too(points, verdict):
    test = Sprt(0, 50)
    while not test.accepted and test.pairs < 200:
        test.add(points)
    assert test.accepted == verdict and test.pairs > 5


def test_the_verdict_depends_on_neither_workers_nor_order_nor_interruptions(tmp_path, monkeypatch):
    found = match("babylon", BOTS, sprt=(0, 100), workers=2)
    test = found["sprt"]
    assert test["accepted"] == "H1" and test["llr"] >= BOUND and found["games"] == 2 * sum(test["pentanomial"])
    assert sum(place / 2 * pairs for place, pairs in enumerate(test["pentanomial"])) == pytest.approx(
        found["scores"][0] * found["games"]
    )

    def shuffled(plan, numbers, *_):
        numbers = [number for number, _ in zip(numbers, range(found["games"] + 20), strict=False)]
        yield from map(MatchJob(plan), random.Random(0).sample(numbers, len(numbers)))

    monkeypatch.setattr(match_run, "play", shuffled)
    short = match("babylon", BOTS, sprt=(0, 100), games=found["games"] - 1, out=tmp_path)
    assert short["sprt"]["accepted"] is None
    assert match("babylon", BOTS, sprt=(0, 100), out=tmp_path) == found == match("babylon", BOTS, sprt=(0, 100))

    monkeypatch.setattr(match_run, "play", None)
    words = ("arena", "babylon", *BOTS, "--sprt", "0,100", "--out", tmp_path)
    assert command_json(*words) == found == json.loads(json.dumps(found))
    assert "H1 is accepted" in command(*words).stdout and "H1 est retenue" in command(*words, "--lang", "fr").stdout


@pytest.mark.parametrize("bounds", ["5", "5,5", "10,0", "a,b", "0,nan", "0,1e9", "0,1,2", 5, (0, None)])
def test_bad_bounds_are_refused(bounds):
    with pytest.raises(ludotheque.Error, match="two rising numbers"):
        match("babylon", BOTS, sprt=bounds)


@pytest.mark.parametrize(("game", "bots"), [("babylon", 3), ("rummy", 3), ("ark", 2)])
def test_it_needs_two_bots_in_two_seats(game, bots):
    with pytest.raises(ludotheque.Error, match="two bots"):
        match(game, ["random"] * bots, sprt=(0, 5))
