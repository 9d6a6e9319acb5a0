"""A row of two-player games, for a game's own benchmarks and tests."""

import math
import time
from collections.abc import Callable
from typing import Any, NamedTuple, TypeAlias

from ludotheque.bots.ismcts import shares
from ludotheque.bots.playing import Chooser, turns
from ludotheque.core.state import State, View

Start: TypeAlias = State | Callable[[int], State]
Maker: TypeAlias = Callable[[int], Chooser]
"""Makes a bot from a seed."""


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
    """Times one side of a duel, whose `bot` changes with each game."""

    bot: Chooser
    choices, seconds = 0, 0.0

    @property
    def observe(self) -> object:
        return getattr(self.bot, "observe", None)

    def choose(self, view: View) -> Any:
        started = time.process_time()
        move = self.bot.choose(view)
        if len(view.moves()) > 1:
            self.choices += 1
            self.seconds += time.process_time() - started
        return move

    @property
    def milliseconds(self) -> float:
        return 1000 * self.seconds / max(1, self.choices)


def duel(start: Start, first: Maker, second: Maker, games: int) -> Duel:
    """Makes each bot anew from a seed for every game. They play each deal once from each seat."""
    one, other, points, moves = _Timed(), _Timed(), 0.0, 0
    for number in range(games):
        seat, one.bot, other.bot = number % 2, first(2 * number), second(2 * number + 1)
        deal = start(number // 2) if callable(start) else start
        states = [state for _, _, state in turns(deal, [other, one] if seat else [one, other])]
        points += shares(states[-1].outcome, 2)[seat]
        moves += len(states)
    return Duel(
        100 * points / games, margin(points, games), moves / games, games, (one.milliseconds, other.milliseconds)
    )


def margin(points: float, games: int) -> float:
    centre = (points + 2) / (games + 4)
    return 196 * math.sqrt(centre * (1 - centre) / (games + 4))
