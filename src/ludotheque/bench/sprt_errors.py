"""The benchmark of the sequential test's error rates, in simulated matches between bots of known strength."""

import math
import random
from collections.abc import Iterator, Sequence

from ludotheque.kit.benchmarks import Measurement
from ludotheque.lab.arena.sprt import ERROR_RATE, Sprt

_POINTS = (0, 0.5, 1, 1.5, 2)
LEVEL_BOTS = {"no draws": (1, 0, 2, 0, 1), "many draws": (1, 4, 10, 4, 1), "lopsided deals": (1, 0, 8, 0, 1)}
"""How often a pair of games gives each number of points between bots of one strength."""


def pair_odds(level: Sequence[float], elo: float) -> list[float]:
    """Those odds, tilted until the first bot is so much stronger in normalized Elo."""
    low, high = -10.0, 10.0
    for _ in range(50):
        tilt = (low + high) / 2
        odds = [weight * math.exp(tilt * points) for weight, points in zip(level, _POINTS, strict=True)]
        mean = sum(odd * points for odd, points in zip(odds, _POINTS, strict=True)) / sum(odds)
        variance = sum(odd * (points - mean) ** 2 for odd, points in zip(odds, _POINTS, strict=True)) / sum(odds)
        found = (mean - 1) / math.sqrt(2 * variance) * 800 / math.log(10)
        low, high = (tilt, high) if found < elo else (low, tilt)
    return odds


def error_rate(level: Sequence[float], elo1: float, truth: str, matches: int) -> float:
    """The share of the tests of 0 against `elo1` that reject the hypothesis that is true."""
    odds, rng, wrong = pair_odds(level, elo1 if truth == "H1" else 0), random.Random(truth), 0
    for _ in range(matches):
        test = Sprt(0, elo1)
        while not test.accepted:
            test.add(rng.choices(_POINTS, odds)[0])
        wrong += test.accepted != truth
    return wrong / matches


def measure(quick: bool) -> Iterator[Measurement]:
    elo1, matches = (100, 5) if quick else (50, 1000)
    most = ERROR_RATE + 3 * math.sqrt(ERROR_RATE * (1 - ERROR_RATE) / matches)
    for name, level in LEVEL_BOTS.items():
        for truth in ("H0", "H1"):
            rate = error_rate(level, elo1, truth, matches)
            target, note = f"{ERROR_RATE:.0%}, within three standard errors", f"{matches} tests of 0 against {elo1}"
            yield Measurement(f"{truth} wrongly rejected, {name}", 100 * rate, "%", target, rate <= most, note)
