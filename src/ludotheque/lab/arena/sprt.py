"""The sequential probability ratio test between two bots, on pairs of games and in normalized Elo, as in fastchess.

The two games of a deal give the first bot 0 to 2 points, by halves. The test compares the likeliest distributions of
those five results under each hypothesis. The method is Michel Van den Bergh's, from "Comments on normalized Elo".
"""

import math
from collections.abc import Sequence
from typing import Any, Literal, Self

from ludotheque.core.errors import Error
from ludotheque.core.sentences import quoted
from ludotheque.lab import say

ERROR_RATE = 0.05
"""Of each kind: alpha and beta."""
BOUND = math.log((1 - ERROR_RATE) / ERROR_RATE)
MOST_ELO = 150
_EDGES = (-0.5, -0.25, 0.0, 0.25, 0.5)
"""A pair's share of the points, less a half."""
_UNSEEN = 1e-3
"""The count of a result that has not occurred, so that it stays possible."""
_DEVIATIONS_AN_ELO = math.sqrt(2) * math.log(10) / 800


class Sprt:
    """H0 is that the first bot is `elo0` stronger than the second, and H1 that it is `elo1` stronger."""

    def __init__(self, elo0: float, elo1: float) -> None:
        self.elo0, self.elo1 = elo0, elo1
        self.pentanomial = [0] * len(_EDGES)
        self.llr = 0.0

    @classmethod
    def of(cls, given: Any) -> Self:
        """From two numbers, or from the text `ELO0,ELO1`."""
        try:
            elo0, elo1 = map(float, given.split(",") if isinstance(given, str) else given)
        except (TypeError, ValueError, OverflowError):
            elo0 = elo1 = math.nan
        if not -MOST_ELO <= elo0 < elo1 <= MOST_ELO:
            raise Error(say("sprt.bounds", value=quoted(str(given)), most=MOST_ELO))
        return cls(elo0, elo1)

    @property
    def pairs(self) -> int:
        return sum(self.pentanomial)

    @property
    def accepted(self) -> Literal["H0", "H1"] | None:
        return "H1" if self.llr >= BOUND else "H0" if self.llr <= -BOUND else None

    def add(self, points: float) -> None:
        """Counts a pair of games, given the first bot's points."""
        self.pentanomial[round(2 * points)] += 1
        self.llr = log_likelihood_ratio(self.pentanomial, self.elo0, self.elo1)


def log_likelihood_ratio(pentanomial: Sequence[int], elo0: float, elo1: float) -> float:
    counts = [count or _UNSEEN for count in pentanomial]
    total = sum(counts)
    seen = [count / total for count in counts]
    under = zip(counts, _likeliest(seen, elo0), _likeliest(seen, elo1), strict=True)
    return sum(count * math.log(chance1 / chance0) for count, chance0, chance1 in under)


def _likeliest(seen: Sequence[float], elo: float) -> list[float]:
    """The distribution that best explains those frequencies, among those whose mean over deviation gives this Elo.

    That constraint is made linear around each estimate in turn, until the estimate settles.
    """
    ratio, chances, multiplier = elo * _DEVIATIONS_AN_ELO, [1 / len(seen)] * len(seen), 0.0
    for _ in range(50):
        mean = sum(chance * edge for chance, edge in zip(chances, _EDGES, strict=True))
        squares = [(edge - mean) ** 2 for edge in _EDGES]
        deviation = math.sqrt(sum(chance * square for chance, square in zip(chances, squares, strict=True)))
        terms = [
            edge - ratio * (deviation + square / deviation) / 2 for edge, square in zip(_EDGES, squares, strict=True)
        ]
        multiplier = _multiplier(seen, terms, multiplier)
        before, chances = chances, [share / (1 + multiplier * term) for share, term in zip(seen, terms, strict=True)]
        if not ratio or math.dist(before, chances) < 1e-6:
            break
    return chances


def _multiplier(seen: Sequence[float], terms: Sequence[float], guess: float) -> float:
    """The Lagrange multiplier that gives the terms a mean of zero, by Newton's method kept within a bracket."""
    low, high = -1 / max(terms), -1 / min(terms)
    for _ in range(100):
        if not low < guess < high:
            guess = (low + high) / 2
        mean = slope = 0.0
        for share, term in zip(seen, terms, strict=True):
            weighted = term / (1 + guess * term)
            mean += share * weighted
            slope += share * weighted * weighted
        if abs(mean) < 1e-10:
            break
        low, high = (guess, high) if mean > 0 else (low, guess)
        guess += mean / slope
    return guess if low <= guess <= high else (low + high) / 2
