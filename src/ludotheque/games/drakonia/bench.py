"""Drakonia's benchmarks: how games between medium bots go, and the strength of each level."""

import random
import statistics
from collections import defaultdict
from collections.abc import Iterator
from functools import partial

from ludotheque import bot, load
from ludotheque.bots.playing import play_out
from ludotheque.games.drakonia.bots.guide import DrakoniaGuide
from ludotheque.games.drakonia.bots.levels import SEARCH
from ludotheque.games.drakonia.components.contents import stand_ins
from ludotheque.games.drakonia.rules.game import Drakonia
from ludotheque.kit.benchmarks import Benchmark, Benchmarks, Measurement
from ludotheque.kit.strength import against_search, ladder, steps

ALL_PLANS = SEARCH["hard"][1]
PLAYOUTS = 10
"""What takes the tree search about twice as long as the hard bot."""


def games(quick: bool) -> Iterator[Measurement]:
    for players in Drakonia.player_counts:
        yield from _table(players, 1 if quick else 200)


def _table(players: int, count: int) -> Iterator[Measurement]:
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
    yield Measurement(f"{table}: ended by an arrival", finished, "%", "95 or more", finished >= 95, f"{count} games")
    yield Measurement(
        f"{table}: length", statistics.median(lengths), "rounds", note=f"{min(lengths)} to {max(lengths)}"
    )
    for seat in range(players):
        yield Measurement(f"{table}: wins of seat {seat}", 100 * seats[seat] / count, "%")
    for name in filter(peoples.__contains__, names):
        note = f"{len(peoples[name])} games"
        yield Measurement(f"{table}: wins of {name}", 100 * statistics.fmean(peoples[name]), "%", note=note)


def levels(quick: bool) -> Iterator[Measurement]:
    return ladder(load(Drakonia.id, rounds=3 if quick else 100), 2 if quick else 400, ALL_PLANS)


def tree_search(quick: bool) -> Iterator[Measurement]:
    game = load(Drakonia.id, rounds=3 if quick else 100)
    return against_search(game, 2 if quick else 100, ALL_PLANS, DrakoniaGuide, PLAYOUTS)


BENCHMARKS = Benchmarks(
    {
        "games": Benchmark(games, long=True),
        "ladder": Benchmark(levels, long=True),
        "steps": Benchmark(partial(steps, Drakonia.id, 400, ALL_PLANS), long=True),
        "ismcts": Benchmark(tree_search, long=True),
    },
    random_play=0.6,
    rung_work=ALL_PLANS,
)
