"""A row of two-player games, for a game's own benchmarks and tests."""

import math
import statistics
from collections.abc import Callable
from typing import NamedTuple

from ludotheque.bots.playing import Chooser, turns
from ludotheque.core.state import State


class Duel(NamedTuple):
    share: float
    """The first bot's share of the points, in percent."""
    margin: float
    """Half its 95% interval, by Agresti and Coull's rule."""
    moves: float
    """The mean length of a game."""
    games: int

    def __str__(self) -> str:
        return f"± {self.margin:.0f} over {self.games} games, of {self.moves:.0f} moves on average"


def duel(
    start: State | Callable[[int], State], first: Callable[[int], Chooser], second: Callable[[int], Chooser], games: int
) -> Duel:
    """Makes each bot anew from a seed for every game. They play each deal once from each seat."""
    points, lengths = 0.0, []
    for number in range(games):
        seat, bots = number % 2, [first(2 * number), second(2 * number + 1)]
        deal = start(number // 2) if callable(start) else start
        states = [state for _, _, state in turns(deal, bots[::-1] if seat else bots)]
        outcome = states[-1].outcome
        points += (seat in outcome.winners) / len(outcome.winners) if outcome and outcome.winners else 0.5
        lengths.append(len(states))
    centre = (points + 2) / (games + 4)
    margin = 196 * math.sqrt(centre * (1 - centre) / (games + 4))
    return Duel(100 * points / games, margin, statistics.mean(lengths), games)
