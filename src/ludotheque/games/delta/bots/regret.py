"""Regret matching on a table of payoffs, which one player raises by the choice of a row and the other lowers."""

from collections.abc import Sequence
from operator import mul


def regret_matching(payoffs: Sequence[Sequence[float]], steps: int) -> tuple[list[float], list[float]]:
    """The odds of each row and of each column, near an equilibrium.

    This is predictive regret matching+, with alternating updates and an average that favours the later steps.
    """
    losses = [[-payoff for payoff in column] for column in zip(*payoffs, strict=True)]
    rows, columns = _Player(payoffs), _Player(losses)
    for step in range(1, steps + 1):
        rows.answer(columns.odds, step * step)
        columns.answer(rows.odds, step * step)
    return _normalised(rows.total), _normalised(columns.total)


class _Player:
    def __init__(self, payoffs: Sequence[Sequence[float]]) -> None:
        self._payoffs = payoffs
        self._regrets = self.total = [0.0] * len(payoffs)
        self.odds = _normalised(self.total)

    def answer(self, theirs: list[float], weight: float) -> None:
        values = [sum(map(mul, row, theirs)) for row in self._payoffs]
        mean = sum(map(mul, values, self.odds))
        self._regrets = _with_regrets(self._regrets, values, mean)
        # The prediction is that the same regrets come again.
        self.odds = _normalised(_with_regrets(self._regrets, values, mean))
        self.total = [total + weight * odd for total, odd in zip(self.total, self.odds, strict=True)]


def _with_regrets(totals: list[float], values: list[float], mean: float) -> list[float]:
    return [new if (new := old + value - mean) > 0 else 0.0 for old, value in zip(totals, values, strict=True)]


def _normalised(weights: list[float]) -> list[float]:
    total = sum(weights)
    return [weight / total for weight in weights] if total else [1 / len(weights)] * len(weights)
