"""Shares of the points and ratings, with 95% intervals. The games of one deal are not independent, so deals count."""

import math
import statistics
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

import numpy as np

from ludotheque.lab.arena.schedule import Match, Result

_Z_95 = 1.96
_ELO = 400 / math.log(10)
_MOST_GAIN = 2
"""Pairing the games of a deal is never trusted to be worth more than so many times their number."""
_FEW_DEALS = 10
"""With fewer, the variance between deals is too uncertain to narrow a rating's interval."""


class Estimate(NamedTuple):
    value: float
    low: float
    high: float


def share(match: Match, results: Iterable[Result], bot: int) -> Estimate:
    """A bot's share of the points of its own games, of which it must have one.

    The interval is Wilson's. The sample size is the one that would give the variance seen between deals; when there
    is none to see, it is the number of deals.
    """
    deals: dict[int, list[float]] = defaultdict(list)
    for result in results:
        if bot in result.bots:
            deals[match.deal_of(result.number)].append(result.points[bot])
    games = sum(map(len, deals.values()))
    mean = statistics.fmean(point for points in deals.values() for point in points)
    squares = math.fsum((math.fsum(points) - mean * len(points)) ** 2 for points in deals.values())
    variance = squares / games**2 * len(deals) / (len(deals) - 1) if squares > 1e-12 else 0
    gain = _MOST_GAIN if len(deals) >= _FEW_DEALS else 1
    size = min(mean * (1 - mean) / variance, gain * games) if variance else len(deals)
    pull = _Z_95**2 / size
    centre = (mean + pull / 2) / (1 + pull)
    half = math.sqrt(pull * mean * (1 - mean) + pull**2 / 4) / (1 + pull)
    return Estimate(mean, max(0.0, min(mean, centre - half)), min(1.0, max(mean, centre + half)))


def ratings(match: Match, results: Sequence[Result]) -> list[Estimate]:
    """On the Elo scale, with a mean of zero.

    The model is Bradley and Terry's, as Luce extends it: at any table, a bot expects points in proportion to its
    strength. Each bot is also given one drawn game, spread over its rivals, so that a clean sweep has a finite rating.
    The interval comes from the variance between deals (the sandwich estimator).
    """
    count = len(match.bots)
    contests = list(_contests(match, results))
    if count == 1 or not contests:
        return [Estimate(0, 0, 0)] * count
    deals, tables, points = (np.array(column) for column in zip(*contests, strict=True))
    rivals = np.array(list(combinations(range(count), 2)))
    draws, weight = np.full(rivals.shape, 0.5), 1 / (count - 1)

    strengths = np.zeros(count)
    for _ in range(200):
        (surprises, seen), (pulls, assumed) = _fit(strengths, tables, points), _fit(strengths, rivals, draws)
        slope = np.bincount(tables.flat, surprises.flat, count) + weight * np.bincount(rivals.flat, pulls.flat, count)
        # Only differences are known. With a constant added and taken off, the inverse is that of centred strengths.
        inverse = np.linalg.inv(seen + weight * assumed + 1 / count) - 1 / count
        step = inverse @ slope
        strengths += step / max(1, np.abs(step).max())
        if np.abs(step).max() < 1e-9:
            break

    _, rows = np.unique(deals, return_inverse=True)
    by_deal = np.zeros((rows.max() + 1, count))
    np.add.at(by_deal, (rows[:, None], tables), surprises)
    scatter = by_deal.T @ by_deal * len(by_deal) / max(len(by_deal) - 1, 1) + weight * assumed
    gain = _MOST_GAIN if len(by_deal) >= _FEW_DEALS else 1
    margins = _Z_95 * np.sqrt(np.maximum(np.diag(inverse @ scatter @ inverse), np.diag(inverse) / gain))
    return [
        Estimate(*(round(_ELO * float(strength + side * margin), 1) + 0.0 for side in (0, -1, 1)))
        for strength, margin in zip(strengths, margins, strict=True)
    ]


def _fit(strengths: np.ndarray, tables: np.ndarray, points: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The points that each seat took beyond those expected, and the Fisher information of all these games."""
    odds = np.exp(strengths[tables])
    expected = odds / odds.sum(axis=1, keepdims=True)
    information = np.diag(np.bincount(tables.flat, expected.flat, len(strengths)))
    np.subtract.at(information, (tables[:, :, None], tables[:, None, :]), expected[:, :, None] * expected[:, None, :])
    return points - expected, information


def _contests(match: Match, results: Sequence[Result]) -> Iterator[tuple[int, Sequence[int], Sequence[float]]]:
    """Each deal, its bots and their points. Bots that play alone meet in pairs, and the quicker win is better."""
    if match.game.players > 1:
        yield from ((match.deal_of(result.number), result.bots, list(result.points.values())) for result in results)
        return
    deals: dict[int, list[tuple[int, float]]] = defaultdict(list)
    for result in results:
        deals[match.deal_of(result.number)].append((result.bots[0], result.moves[0] if result.winners else math.inf))
    for deal, attempts in deals.items():
        for (one, needed), (other, rival) in combinations(attempts, 2):
            point = 0.5 if needed == rival else float(needed < rival)
            yield deal, (one, other), (point, 1 - point)
