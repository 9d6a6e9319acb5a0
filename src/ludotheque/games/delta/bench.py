"""Dragon Delta's figures: how games between medium bots go, and how the levels compare."""

import math
import statistics
from collections.abc import Iterator, Sequence

from ludotheque.bots.playing import play_out
from ludotheque.core.state import State
from ludotheque.games.delta.rules import Delta
from ludotheque.games.discovery import load
from ludotheque.games.figures import Benchmark, Figure
from ludotheque.games.levels import bot

LADDER = (
    ("easy", "random", 2),
    ("medium", "easy", 2),
    ("hard", "medium", 2),
    ("medium", "easy", 4),
    ("hard", "medium", 4),
)


def _end(levels: Sequence[str], number: int) -> State:
    """The rules hold no chance, so games differ by their bots' seeds alone."""
    bots = [bot(level, seed=10 * number + seat) for seat, level in enumerate(levels)]
    return play_out(load(Delta.id, players=len(levels)).start(seed=0), bots)


def _won(end: State, seat: int) -> bool:
    return end.outcome is not None and seat in end.outcome.winners


def games(quick: bool) -> Iterator[Figure]:
    """Medium bots at every seat. Seat 0 is the first oya."""
    count = 2 if quick else 200
    for players in Delta.player_counts:
        ends = [_end(["medium"] * players, number) for number in range(count)]
        wins = [100 * sum(_won(end, seat) for end in ends) / count for seat in range(players)]
        rounds = [min(end.facts.round, end.game.options["rounds"]) for end in ends]
        moves = statistics.median(len(end.record()["moves"]) for end in ends)
        name, by_seat = f"Delta, {players} players", ", ".join(f"{share:g}" for share in wins)
        yield Figure(f"{name}: games won by crossing", sum(wins), "%", "95", sum(wins) >= 95, f"by seat {by_seat}")
        note = f"mean {statistics.mean(rounds):.1f}, from {min(rounds)} to {max(rounds)}; median {moves:g} moves"
        yield Figure(f"{name}: median length", statistics.median(rounds), "rounds", note=note)


def bots(quick: bool) -> Iterator[Figure]:
    """One bot of a level against a table of the level below, from each seat in turn."""
    count = 2 if quick else 100
    for stronger, weaker, players in LADDER:
        wins = 0
        for number in range(count):
            levels = [stronger if seat == number % players else weaker for seat in range(players)]
            wins += _won(_end(levels, number), number % players)
        share, even = wins / count, 1 / players
        clear = share - even > 1.96 * math.sqrt(even * (1 - even) / count)
        name = f"Delta: {stronger} against {players - 1} {weaker}"
        yield Figure(name, 100 * share, "%", f"clearly above {100 * even:g}", clear, f"{count} games")


RANDOM_PLAY = 0.6
BENCHMARKS = {"games": Benchmark(games, long=True), "bots": Benchmark(bots, long=True)}
