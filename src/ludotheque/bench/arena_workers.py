"""The benchmark of two workers against one."""

import math
import statistics
import time
from collections.abc import Iterator
from contextlib import closing
from itertools import count

from ludotheque.bots.budget import Budget
from ludotheque.kit.benchmarks import Measurement
from ludotheque.kit.registry import game_ids, load, rules_of
from ludotheque.lab.arena.running import play
from ludotheque.lab.arena.schedule import Match
from ludotheque.runtime.jobs import usable_cores

TARGET = 1.7
_BOTS, _WORK = ("medium", "easy"), 100


def measure(quick: bool) -> Iterator[Measurement]:
    """The same games on one worker and on two, by turns. Starting and ending the processes counts in the time."""
    game = load(next(game_id for game_id in game_ids() if rules_of(game_id).secrets), players=2)
    match = Match(game, _BOTS, Budget(work=_WORK))
    games, rounds = (2, 1) if quick else (_games_in(match, seconds=10), 5)
    speeds = [(_speed(match, games, 1), _speed(match, games, 2)) for _ in range(rounds)]
    ratios = [two / one for one, two in speeds]
    ratio, (one, two) = statistics.median(ratios), map(statistics.median, zip(*speeds, strict=True))
    note = (
        f"{one:.1f} and {two:.1f} games/s; {games} games of {game.id}, {' against '.join(_BOTS)}; "
        f"median of {rounds}, from {min(ratios):.2f} to {max(ratios):.2f}"
    )
    met = ratio >= TARGET if usable_cores() > 1 and not quick else None
    yield Measurement(
        "Arena, two workers against one", ratio, "times the games a second", f"{TARGET} or more", met, note
    )


def _games_in(match: Match, seconds: float) -> int:
    """About as many games as one worker plays in that time, judged from a fifth of it."""
    with closing(play(match, count(1), 1)) as games:
        next(games)
        end = time.perf_counter() + seconds / 5
        played = next(number for number, _ in enumerate(games, 1) if time.perf_counter() > end)
    return 2 * math.ceil(5 * played / 2)


def _speed(match: Match, games: int, workers: int) -> float:
    started = time.perf_counter()
    played = sum(1 for _ in play(match, range(1, games + 1), workers))
    return played / (time.perf_counter() - started)
