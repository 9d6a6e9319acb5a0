"""Who plays whom, what the figures mean, and what a match leaves in its folder."""

import json
import math
import random
from collections import Counter
from itertools import combinations
from xml.etree import ElementTree

import pytest

import ludotheque
from ludotheque.bench import arena_workers
from ludotheque.bots.budget import Budget
from ludotheque.kit.registry import rules_of
from ludotheque.lab.arena.match_job import MatchJob
from ludotheque.lab.arena.plot import plot
from ludotheque.lab.arena.ratings import ratings, share
from ludotheque.lab.arena.report import summary, text
from ludotheque.lab.arena.running import write_record
from ludotheque.lab.arena.schedule import Forfeit, Match, Result
from ludotheque.table.archive import info_from
from ludotheque.table.info import TableInfo
from tests.support.arena import records
from tests.support.engines import command, command_json
from tests.support.games import GAMES


def match_of(bots, players, game="rummy"):
    return Match(ludotheque.load(game, players=players), ("random",) * bots)


def won_by(match, *winners):
    """Games that these bots won, in order. `None` is a draw."""
    results = []
    for number, bot in enumerate(winners, 1):
        seated, ones = match.seating(number), (1,) * match.game.players
        results.append(Result(number, seated, () if bot is None else (seated.index(bot),), ones, ones))
    return results


@pytest.mark.parametrize(("bots", "players"), [(2, 2), (5, 2), (3, 3), (6, 4)])
def test_a_round_gives_each_bot_each_seat_of_each_table_on_one_deal(bots, players):
    match = match_of(bots, players)
    numbers = range(match.games_a_round + 1, 2 * match.games_a_round + 1)
    seatings = [(match.chance_of(number)[0], match.seating(number)) for number in numbers]
    places = Counter((frozenset(seated), *place) for _, seated in seatings for place in enumerate(seated))
    tables = list(map(frozenset, combinations(range(bots), players)))
    assert places == Counter((table, seat, bot) for table in tables for seat in range(players) for bot in table)
    assert len({(seed, frozenset(seated)) for seed, seated in seatings}) == len(dict(seatings)) == len(tables)
    assert match.checked_games(None) % match.games_a_round == 0


def test_no_bot_always_follows_the_same_rival():
    assert len({match_of(3, 3).seating(number) for number in range(1, 40)}) == 6


def test_seats_rotate_so_that_a_forced_win_is_shared():
    match = Match(ludotheque.load("babylon"), ("hard", "hard"), Budget(work=1))
    found = summary(match, (MatchJob(match)(number).result for number in range(1, 5)))
    assert found["scores"] == [0.5, 0.5] and found["by_seat"] == [[0, 1], [0, 1]]


@pytest.mark.parametrize("game_id", GAMES)
def test_a_game_depends_on_no_other_and_its_record_opens(game_id, tmp_path):
    rules = rules_of(game_id)
    players = min(rules.player_counts[-1], 3)
    game = ludotheque.load(game_id, players=players, **{"preset": "short"} if "short" in rules.presets else {})
    match = Match(game, ("easy", "random", "easy", "random")[: players + 1], Budget(work=2), 3)
    job = MatchJob(match)
    first, _, again = (job(number) for number in (1, 2, 1))
    assert first.moves == again.moves and not first.result.forfeit
    write_record(match, first, tmp_path / "records")
    (record,) = map(json.loads, records(tmp_path).values())
    end = ludotheque.replay(record)
    assert end.outcome.winners == first.result.winners
    seats = info_from(record, end, TableInfo.new("host", (), open_hands=False, aids={})).seats
    assert [seat.name.split()[0] for seat in seats] == [match.bots[bot] for bot in first.result.bots]


def test_the_interval_is_wilsons_when_deals_vary_as_single_games_do():
    match = match_of(2, 2)
    results = won_by(match, *[0, 0, 0, 1, 1, 0, 1, 1] * 50)
    assert share(match, results, 0) == pytest.approx((0.5, 0.451, 0.549), abs=0.001)


def test_three_points_in_four_are_191_points_of_rating():
    match = match_of(2, 2)
    stronger, weaker = ratings(match, won_by(match, *[0, None] * 2000))
    assert stronger.value - weaker.value == pytest.approx(400 * math.log10(3), abs=0.3)
    assert stronger.value == -weaker.value and stronger.low == -weaker.high


def test_a_clean_sweep_still_has_an_interval_and_a_rating():
    match = match_of(2, 2)
    results = won_by(match, *[0] * 20)
    assert share(match, results, 0) == pytest.approx((1, 0.722, 1), abs=0.001)
    rating = ratings(match, results)[0]
    assert 2 * rating.value == pytest.approx(400 * math.log10(20.5 / 0.5), abs=0.2) and 0 < rating.low < rating.value


@pytest.mark.parametrize("players", [2, 3])
def test_the_intervals_hold_the_true_ratings_19_times_in_20(players):
    match, truth, rng, held = match_of(4, players), (150, 50, -50, -150), random.Random(0), []
    tables = [match.seating(number) for number in range(1, 121)]
    blank = won_by(match, *[None] * len(tables))
    for _ in range(150):
        seats = [rng.choices(range(players), [10 ** (truth[bot] / 400) for bot in table]) for table in tables]
        results = [result._replace(winners=tuple(seat)) for result, seat in zip(blank, seats, strict=True)]
        held += [low <= true <= high for true, (_, low, high) in zip(truth, ratings(match, results), strict=True)]
    assert 0.925 < sum(held) / len(held) < 0.975


def test_playing_alone_a_failure_scores_nothing_and_the_quicker_win_rates_higher():
    match, endings = match_of(3, 1, "ark"), [((0,), 9), ((0,), 4), ((), 2)]
    results = []
    for number in range(1, 13):
        (bot,) = match.seating(number)
        results.append(Result(number, (bot,), endings[bot][0], (endings[bot][1],), (0,)))
    found = summary(match, results)
    assert found["scores"] == [1, 1, 0] and found["ratings"][1] > found["ratings"][0] > found["ratings"][2]
    assert len({match.chance_of(number)[0] for number in range(1, 13)}) == 4


@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_report_and_the_plot_name_every_bot(language):
    match = Match(ludotheque.load("babylon"), ("a:<B>&", "easy", "easy"))
    results = won_by(match, *[None] * 30)
    results = [
        it._replace(forfeit=Forfeit(it.bots.index(0), "illegal", str(it))) if 0 in it.bots else it for it in results
    ]
    rare = next(result for result in reversed(results) if not result.forfeit)
    results[rare.number - 1] = rare._replace(forfeit=Forfeit(0, "hung", "12"))
    found = summary(match, results)
    words = list(ElementTree.fromstring(plot(match, found, language)).itertext())
    assert {"a:<B>&", "easy #1", "easy #2"} <= set(words)
    assert "12 s." in text(match, found, language) and text(match, found, language).endswith(": 11")


def test_a_round_robin_ranks_the_bots_and_fills_its_folder(tmp_path):
    found = command_json("arena", "jungle", "random", "easy", "random", "--games", 6, "--workers", 1, "--out", tmp_path)
    assert found["played"] == [4, 4, 4] and found["scores"][1] > 0.8 and found["ratings"][1] == max(found["ratings"])
    assert len(records(tmp_path)) == 6 and "Jungle" in (tmp_path / "plot.svg").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["jungle", "easy"], "needs as many bots"),
        (["jungle", "easy", "easy", "easy", "--games", 2], "takes 6 games"),
        (["delta", *["easy"] * 40, "--players", 6], "different tables"),
        (["jungle", "easy", "easy", "--timeout", "nan"], "above zero"),
        (["jungle", "easy", "easy", "--send", "../weights"], "leads down"),
        (["jungle", "easy", "easy", "--send", "no-weights"], "cannot be read"),
        (["jungle", "easy", "easy", "--out", __file__], "cannot be written"),
    ],
)
def test_a_match_that_cannot_be_played_is_refused(arguments, cause):
    with pytest.raises(ludotheque.Error, match=cause):
        command("arena", *arguments)


def test_the_benchmark_runs():
    (figure,) = arena_workers.measure(quick=True)
    assert figure.value > 0 and figure.met is None
