"""A row of two-player games, for a game's own benchmarks and tests."""

import math
import statistics
import time
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, TypeAlias

from ludotheque.bots.playing import Chooser, turns
from ludotheque.core.state import State, View

Start: TypeAlias = State | Callable[[int], State]
Maker: TypeAlias = Callable[[int], Chooser]
"""Makes a bot from a seed."""


class Bout(NamedTuple):
    """One game of a duel. Pairs go by bot, not by seat."""

    points: float
    """The first bot's."""
    moves: int
    choices: tuple[int, int]
    """The moves that were not forced."""
    seconds: tuple[float, float]
    """The processor time spent on them."""


class Duel(NamedTuple):
    share: float
    """The first bot's share of the points, in percent."""
    margin: float
    """Half its 95% interval, by Agresti and Coull's rule."""
    moves: float
    """The mean length of a game."""
    games: int
    milliseconds: tuple[float, float]
    """Each bot's mean processor time for a move that was not forced."""

    def __str__(self) -> str:
        return f"± {self.margin:.0f} over {self.games} games, of {self.moves:.0f} moves on average"


class _Timed:
    def __init__(self, bot: Chooser) -> None:
        self.bot, self.choices, self.seconds = bot, 0, 0.0

    def choose(self, view: View) -> Any:
        started = time.process_time()
        move = self.bot.choose(view)
        if len(view.moves()) > 1:
            self.choices += 1
            self.seconds += time.process_time() - started
        return move


def duel(start: Start, first: Maker, second: Maker, games: int) -> Duel:
    """Makes each bot anew from a seed for every game. They play each deal once from each seat."""
    return tally([bout(start, first, second, number) for number in range(games)])


def bout(start: Start, first: Maker, second: Maker, number: int) -> Bout:
    seat, one, other = number % 2, _Timed(first(2 * number)), _Timed(second(2 * number + 1))
    deal = start(number // 2) if callable(start) else start
    states = [state for _, _, state in turns(deal, [other, one] if seat else [one, other])]
    outcome = states[-1].outcome
    points = (seat in outcome.winners) / len(outcome.winners) if outcome and outcome.winners else 0.5
    return Bout(points, len(states), (one.choices, other.choices), (one.seconds, other.seconds))


def tally(bouts: Sequence[Bout]) -> Duel:
    points, games = sum(bout.points for bout in bouts), len(bouts)
    centre = (points + 2) / (games + 4)
    margin = 196 * math.sqrt(centre * (1 - centre) / (games + 4))
    first, second = (
        1000 * sum(bout.seconds[side] for bout in bouts) / max(1, sum(bout.choices[side] for bout in bouts))
        for side in (0, 1)
    )
    return Duel(100 * points / games, margin, statistics.mean(bout.moves for bout in bouts), games, (first, second))
