"""Drakonia's figures: how games between medium bots go, and the strength of each level."""

import math
import random
import statistics
from collections import defaultdict
from collections.abc import Iterator

from ludotheque.bots.playing import play_out
from ludotheque.games.discovery import load
from ludotheque.games.drakonia.bots import SEARCH
from ludotheque.games.drakonia.components import stand_ins
from ludotheque.games.drakonia.rules import Drakonia
from ludotheque.games.figures import Benchmark, Figure
from ludotheque.games.levels import bot

LADDER = (("easy", "random", 2), ("medium", "easy", 2), ("hard", "medium", 2))
ALL_PLANS = SEARCH["hard"][1]


def games(quick: bool) -> Iterator[Figure]:
    for players in Drakonia.player_counts:
        yield from _table(players, 1 if quick else 200)


def _table(players: int, count: int) -> Iterator[Figure]:
    """Peoples are drawn by lot, and each draw goes once round the table, so that seat and people are measured apart."""
    names = [name for name, _ in stand_ins().peoples]
    lengths, arrivals = [], 0
    seats, peoples = [0.0] * players, defaultdict[str, list[float]](list)
    for seed in range(count):
        draw, turn = divmod(seed, players)
        drawn = random.Random(draw).sample(names, players)
        seated = drawn[turn:] + drawn[:turn]
        game = load(Drakonia.id, players=players, peoples=seated)
        end = play_out(game.start(seed), [bot("medium", seed)] * players)
        assert end.outcome is not None
        lengths.append(min(end.facts.round, game.options["rounds"]))
        arrivals += not end.outcome.truncated
        for seat, people in enumerate(seated):
            share = (seat in end.outcome.winners) / len(end.outcome.winners)
            seats[seat] += share
            peoples[people].append(share)
    table, finished = f"Drakonia, {players} players", 100 * arrivals / count
    yield Figure(f"{table}: ended by an arrival", finished, "%", "95 or more", finished >= 95, f"{count} games")
    yield Figure(f"{table}: length", statistics.median(lengths), "rounds", note=f"{min(lengths)} to {max(lengths)}")
    for seat in range(players):
        yield Figure(f"{table}: wins of seat {seat}", 100 * seats[seat] / count, "%")
    for name in filter(peoples.__contains__, names):
        note = f"{len(peoples[name])} games"
        yield Figure(f"{table}: wins of {name}", 100 * statistics.fmean(peoples[name]), "%", note=note)


def bots(quick: bool) -> Iterator[Figure]:
    """One bot against a table of the level below. It plays each deal from every seat, and so with every people."""
    for stronger, weaker, players in LADDER:
        game, count, points = load(Drakonia.id, players=players, rounds=3 if quick else 100), 1 if quick else 100, 0.0
        for number in range(count):
            deal, place = divmod(number, players)
            table = [
                bot(stronger if seat == place else weaker, number + seat, work=ALL_PLANS) for seat in range(players)
            ]
            outcome = play_out(game.start(deal), table).outcome
            assert outcome is not None
            points += (place in outcome.winners) / len(outcome.winners)
        share, even = points / count, 1 / players
        clear = share - even > 1.96 * math.sqrt(even * (1 - even) / count)
        name = f"Drakonia: {stronger} against {players - 1} {weaker}"
        yield Figure(name, 100 * share, "%", f"clearly above {100 * even:g}", clear, f"{count} games")


RANDOM_PLAY = 0.6
BENCHMARKS = {"games": Benchmark(games, long=True), "bots": Benchmark(bots, long=True)}
