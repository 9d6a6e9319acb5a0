"""Dragon Delta's benchmarks: how games between medium bots go, and how the levels compare."""

import statistics
from collections.abc import Iterator
from functools import partial

from ludotheque import State, bot, load
from ludotheque.bots.playing import play_out
from ludotheque.games.delta.bench.strength import EQUAL_WORK, release, responder
from ludotheque.games.delta.bots.guide import DeltaGuide
from ludotheque.games.delta.bots.programmes import MIXING_WORK
from ludotheque.games.delta.rules.game import Delta
from ludotheque.kit.benchmarks import Benchmark, Benchmarks, Measurement
from ludotheque.kit.strength import against_search, ladder, steps

PLAYOUTS = 160
"""They take the tree search longer than `EQUAL_WORK` takes hard."""
LEAST_ROUNDS, MOST_SHARE = 4, 1.3
"""The contest's targets: for the median game, and for any seat's wins over its share."""


def _end(players: int, number: int, **options: object) -> State:
    """The rules hold no chance, so games differ by their bots' seeds alone."""
    bots = [bot("medium", seed=10 * number + seat) for seat in range(players)]
    return play_out(load(Delta.id, players=players, **options).start(seed=0), bots)


def _won(end: State, seat: int) -> bool:
    return end.outcome is not None and seat in end.outcome.winners


def _rounds(end: State) -> int:
    return int(min(end.facts.round, end.game.options["rounds"]))


def games(quick: bool) -> Iterator[Measurement]:
    """Medium bots at every seat. Seat 0 is the first oya."""
    count = 2 if quick else 200
    for players in Delta.player_counts:
        ends = [_end(players, number) for number in range(count)]
        wins = [100 * sum(_won(end, seat) for end in ends) / count for seat in range(players)]
        rounds = [_rounds(end) for end in ends]
        moves = statistics.median(len(end.record()["moves"]) for end in ends)
        name, by_seat = f"Delta, {players} players", ", ".join(f"{share:g}" for share in wins)
        yield Measurement(f"{name}: games won by crossing", sum(wins), "%", "95", sum(wins) >= 95, f"by seat {by_seat}")
        note = f"mean {statistics.mean(rounds):.1f}, from {min(rounds)} to {max(rounds)}; median {moves:g} moves"
        yield Measurement(f"{name}: median length", statistics.median(rounds), "rounds", note=note)


def contest(quick: bool) -> Iterator[Measurement]:
    """The same on the contest's river. A seat's share is one game in as many as there are players."""
    count = 1 if quick else 400
    for players in Delta.player_counts:
        ends = [_end(players, number, preset="contest") for number in range(count)]
        shares = [players * sum(_won(end, seat) for end in ends) / count for seat in range(players)]
        rounds, name = [_rounds(end) for end in ends], f"Delta's contest, {players} players"
        median, draws = statistics.median(rounds), sum(not end.facts.outcome.winners for end in ends)
        note = f"from {min(rounds)} to {max(rounds)}; {draws} draws in {count} games"
        yield Measurement(
            f"{name}: median length", median, "rounds", f"{LEAST_ROUNDS} or more", median >= LEAST_ROUNDS, note
        )
        best, note = max(shares), "by seat " + ", ".join(f"{share:.2f}" for share in shares)
        yield Measurement(
            f"{name}: best seat's wins", best, "times its share", f"{MOST_SHARE} at most", best <= MOST_SHARE, note
        )


def levels(quick: bool) -> Iterator[Measurement]:
    return ladder(load(Delta.id), 2 if quick else 400, 14 if quick else MIXING_WORK)


def tree_search(quick: bool) -> Iterator[Measurement]:
    games, work, playouts = (1, 14, 14) if quick else (400, EQUAL_WORK, PLAYOUTS)
    return against_search(load(Delta.id), games, work, DeltaGuide, playouts)


BENCHMARKS = Benchmarks(
    {
        "games": Benchmark(games, long=True),
        "contest": Benchmark(contest, long=True),
        "ladder": Benchmark(levels, long=True),
        "steps": Benchmark(partial(steps, Delta.id, 400, MIXING_WORK), long=True),
        "ismcts": Benchmark(tree_search, long=True),
        "release": Benchmark(release, long=True),
        "responder": Benchmark(responder, long=True),
    },
    random_play=0.6,
    rung_work=MIXING_WORK,
)
