"""Fitting the network to samples: Adam on the squared error of the expected share of the points."""

import math
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ludotheque.games.jungle.engine.board import square_of
from ludotheque.games.jungle.engine.evaluation import TO_DEN, VALUES
from ludotheque.games.jungle.engine.network import Network, phase_of
from ludotheque.games.jungle.engine.network_format import (
    FEATURE_ONE,
    FLAGS,
    FORCED,
    HUNGRY,
    MOST_OUTPUT,
    OFF,
    OUTPUT_ONE,
    PHASES,
    SCALE,
    WIDTH,
)
from ludotheque.games.jungle.rules.terrain import FILES
from ludotheque.games.jungle.training.samples import Samples, targets_of
from ludotheque.runtime.compiled import inlined, njit

Floats: TypeAlias = NDArray[np.float32]

_ZERO, _ONE = np.float32(0), np.float32(1)
_BATCH = 4096
_RATE, _DECAY = 0.004, 0.04
_FIRST_STEP_VALUE = 8
"""The value of a step towards the den, for a network that has learnt nothing."""
_KINDS = [*([rank] for rank in range(8)), range(8), range(1, 5), range(3, 8), range(5, 8), range(5, 7)]
_KINSHIP = np.array([[rank in kind for kind in _KINDS] for rank in range(8)], np.float32)
"""An animal's row is the sum of its own and of those of its kinds, so that what one learns serves those like it."""
_MIRRORS = np.array([range(OFF + 1), [*(sq + FILES - 1 - 2 * (sq % FILES) for sq in range(OFF)), OFF]])


class Learner:
    """A network in floating point. A new one knows only the piece values, and which way the den lies."""

    def __init__(self, rng: np.random.Generator) -> None:
        self._rng = rng
        kinds = rng.normal(0, 0.02, (2, len(_KINDS), OFF + 1, WIDTH))
        places = [[VALUES[rank] - _FIRST_STEP_VALUE * far for far in TO_DEN[rank]] + [0] for rank in range(8)]
        kinds[:, :8] += 0.015
        shapes = (FLAGS, WIDTH), (2, PHASES, 2, WIDTH), (2, PHASES)
        self._weights = [np.array(part, np.float32) for part in (kinds, *map(np.zeros, shapes), places)]
        self._weights[-1] /= SCALE

    def _unfolded(self) -> tuple[Floats, ...]:
        kinds, *others = self._weights
        return (_KINSHIP @ kinds.reshape(2, len(_KINDS), -1)).reshape(2, 8, OFF + 1, WIDTH), *others

    def network(self) -> Network:
        units = FEATURE_ONE, FEATURE_ONE, OUTPUT_ONE, SCALE, SCALE
        return Network(*(np.rint(w * unit).astype(np.int16) for w, unit in zip(self._unfolded(), units, strict=True)))

    def fit(self, samples: Samples, epochs: int) -> float:
        """Learns from the calm samples, each mirrored one time in two. Returns the last epoch's mean error."""
        calm = samples["calm"] > 0
        targets, samples = targets_of(samples)[calm], samples[calm]
        moments = [np.zeros((2, part.size), np.float32) for part in self._weights]
        scratch = np.empty((2, WIDTH), np.float32), np.empty((2, 8), np.int64)
        starts, step, error = range(0, len(samples), _BATCH), 0, 0.0
        for _ in range(epochs):
            order, error = self._rng.permutation(len(samples)), 0.0
            for start in starts:
                batch, weights = order[start : start + _BATCH], self._unfolded()
                slopes = [np.zeros_like(part) for part in weights]
                error += _add_slopes(samples.take(batch), targets[batch], *scratch, *weights, *slopes)
                slopes[0] = _KINSHIP.T @ slopes[0].reshape(2, 8, -1)
                slopes[-1][:, OFF] = 0
                step += 1
                rate = _RATE * min(step / 30, 1) * (1.01 - step / (epochs * len(starts)))
                for part, slope, moment in zip(self._weights, slopes, moments, strict=True):
                    decay = _DECAY if part.shape[-1] == WIDTH else 0.0
                    _adam(part.reshape(-1), slope.reshape(-1), moment, rate, decay, step)
                self._weights[2].clip(-MOST_OUTPUT / OUTPUT_ONE, MOST_OUTPUT / OUTPUT_ONE, self._weights[2])
        return error / max(len(samples), 1)


@inlined
def _add(total: Floats, row: Floats) -> None:
    for unit in range(WIDTH):
        total[unit] += row[unit]


@njit(allocates=False, fastmath=True)
def _forwards(sums: Floats, outputs: Floats) -> np.float32:
    """Clips the sums, and weighs their squares."""
    score = _ZERO
    for unit in range(WIDTH):
        level = sums[unit] = min(max(sums[unit], _ZERO), _ONE)
        score += level * level * outputs[unit]
    return score


@njit(allocates=False, fastmath=True)
def _backwards(levels: Floats, outputs: Floats, d_outputs: Floats, slope: np.float32) -> None:
    """Replaces the clipped sums by their slopes."""
    for unit in range(WIDTH):
        level = levels[unit]
        d_outputs[unit] += slope * level * level
        levels[unit] = (level + level) * slope * outputs[unit] * np.float32(level < _ONE)


@njit(allocates=False, fastmath=True)
def _add_slopes(
    samples: Samples,
    targets: Floats,
    sums: Floats,
    squares: NDArray[np.int64],
    features: Floats,
    flags: Floats,
    outputs: Floats,
    tempo: Floats,
    places: Floats,
    d_features: Floats,
    d_flags: Floats,
    d_outputs: Floats,
    d_tempo: Floats,
    d_places: Floats,
) -> float:
    """Runs the network forwards then backwards on each sample. Returns the sum of the squared errors.

    `sums` and `squares` are scratch space. The slopes of each array of weights are added to its `d_` twin.
    """
    error = 0.0
    for index in range(len(samples)):
        sample: Any = samples[index]
        owed, phase = int(sample.rules & (HUNGRY | FORCED) != 0), phase_of(sample.mine, sample.theirs)
        score = tempo[owed, phase]
        for rank in range(8):
            squares[0, rank] = _MIRRORS[index & 1, square_of(sample.mine, rank)]
            squares[1, rank] = _MIRRORS[index & 1, square_of(sample.theirs, rank)]
            score += places[rank, squares[0, rank]] - places[rank, squares[1, rank]]
        for side in range(2):
            for unit in range(WIDTH):
                sums[side, unit] = _ZERO
            for rank in range(8):
                _add(sums[side], features[0, rank, squares[side, rank]])
                _add(sums[side], features[1, rank, squares[1 - side, rank]])
            for flag in range(FLAGS):
                if sample.rules >> flag & 1:
                    _add(sums[side], flags[flag])
            score += _forwards(sums[side], outputs[owed, phase, side])

        share = 1 / (1 + math.exp(-score))
        error += (share - targets[index]) ** 2
        slope = np.float32((share - targets[index]) * share * (1 - share))
        d_tempo[owed, phase] += slope
        for side in range(2):
            _backwards(sums[side], outputs[owed, phase, side], d_outputs[owed, phase, side], slope)
            for flag in range(FLAGS):
                if sample.rules >> flag & 1:
                    _add(d_flags[flag], sums[side])
            for rank in range(8):
                d_places[rank, squares[side, rank]] += -slope if side else slope
                _add(d_features[0, rank, squares[side, rank]], sums[side])
                _add(d_features[1, rank, squares[1 - side, rank]], sums[side])
    return error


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
