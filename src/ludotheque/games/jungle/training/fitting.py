"""Fitting the network to samples: Adam on the squared error of the expected share of the points."""

import math

import numpy as np

from ludotheque.games.jungle.engine.evaluation import TO_DEN, VALUES
from ludotheque.games.jungle.engine.network import Network
from ludotheque.games.jungle.engine.network_format import (
    FEATURE_ONE,
    MOST_OUTPUT,
    OFF,
    OUTPUT_ONE,
    SCALE,
    SHAPES,
    WIDTH,
)
from ludotheque.games.jungle.training.gradients import Floats, Weights, add_slopes
from ludotheque.games.jungle.training.samples import Samples
from ludotheque.runtime.compiled import njit

_BATCH = 8192
_FIRST_RATE, _LATER_RATE = 0.004, 0.0015
"""For a new network, and for one that has something to forget."""
_DECAY, _STEPS_AT_FULL_RATE = 0.02, 4000
_FIRST_STEP_VALUE = 8
"""The value of a step towards the den, for a network that has learnt nothing."""
_UNITS = FEATURE_ONE, FEATURE_ONE, OUTPUT_ONE, SCALE, SCALE
"""What stands for 1 in each array of a network."""
_KINDS = [*([rank] for rank in range(8)), range(8), range(1, 5), range(3, 8), range(5, 8), range(5, 7)]
_KINSHIP = np.array([[rank in kind for kind in _KINDS] for rank in range(8)], np.float32)
"""An animal's row is the sum of its own and of those of its kinds, so that what one learns serves those like it."""


def _mixed(weights: Weights, matrix: Floats) -> Weights:
    """With the rows of the animals turned into those of the kinds, or back."""
    rows = matrix @ weights.features.reshape(2, matrix.shape[1], -1)
    return weights._replace(features=rows.reshape(2, -1, OFF + 1, WIDTH))


class Learner:
    """A network in floating point. Without a `start`, it knows only the piece values, and which way the den lies."""

    def __init__(self, rng: np.random.Generator, start: Network | None = None) -> None:
        self._rng, self._rate = rng, _LATER_RATE if start else _FIRST_RATE
        if start:
            known = Weights(*((part / unit).astype(np.float32) for part, unit in zip(start, _UNITS, strict=True)))
            self._weights = _mixed(known, np.linalg.pinv(_KINSHIP))
        else:
            self._weights = _mixed(Weights(*(np.zeros(shape, np.float32) for shape in SHAPES.values())), _KINSHIP.T)
            self._weights.features[:] = rng.normal(0, 0.02, self._weights.features.shape)
            self._weights.features[:, :8] += 0.015
            self._weights.places[:, :OFF] = (np.array(VALUES)[:, None] - _FIRST_STEP_VALUE * np.array(TO_DEN)) / SCALE
        self._averages = Weights(*map(np.copy, self._weights))
        self._moments = [np.zeros((2, part.size), np.float32) for part in self._weights]
        self._steps = 0

    def network(self) -> Network:
        """It has the mean of the recent weights, which is less noisy than the latest."""
        parts = zip(_mixed(self._averages, _KINSHIP), _UNITS, strict=True)
        return Network(*(np.rint(part * unit).astype(np.int16) for part, unit in parts))

    def fit(self, lessons: Samples, count: int) -> float:
        """Learns from about so many lessons, drawn at random. Returns the mean error."""
        scratch, batches, error = np.empty((2, WIDTH), np.float32), math.ceil(count / _BATCH), 0.0
        for _ in range(batches):
            batch = lessons.take(self._rng.integers(len(lessons), size=_BATCH))
            weights = _mixed(self._weights, _KINSHIP)
            slopes = Weights(*map(np.zeros_like, weights))
            error += add_slopes(batch, scratch, weights, slopes)
            slopes.places[:, OFF] = 0
            self._step(_mixed(slopes, _KINSHIP.T), min(2 / batches, 1))
        return error / (batches * _BATCH)

    def _step(self, slopes: Weights, news: float) -> None:
        """`news` is the share of the new weights in their mean."""
        self._steps += 1
        rate = self._rate * min(self._steps / 30, 1) / math.sqrt(1 + self._steps / _STEPS_AT_FULL_RATE)
        for part, slope, moments in zip(self._weights, slopes, self._moments, strict=True):
            decay = _DECAY if part.shape[-1] == WIDTH else 0.0
            _adam(part.reshape(-1), slope.reshape(-1), moments, rate, decay, self._steps)
        self._weights.outputs.clip(-MOST_OUTPUT / OUTPUT_ONE, MOST_OUTPUT / OUTPUT_ONE, self._weights.outputs)
        for part, average in zip(self._weights, self._averages, strict=True):
            average += news * (part - average)


@njit(fastmath=True)
def _adam(weights: Floats, slopes: Floats, moments: Floats, rate: float, decay: float, step: int) -> None:
    kept, pace = np.float32(1 - rate * decay), np.float32(rate * math.sqrt(1 - 0.99**step) / (1 - 0.9**step))
    # The least slope keeps the moments of unused weights from sinking to subnormal numbers, which are slow.
    least, means, squares = np.float32(1e-12), moments[0], moments[1]
    for index in range(len(weights)):
        slope = slopes[index] + least
        means[index] += np.float32(0.1) * (slope - means[index])
        squares[index] += np.float32(0.01) * (slope * slope - squares[index])
        weights[index] = kept * weights[index] - pace * means[index] / (np.sqrt(squares[index]) + np.float32(1e-4))
