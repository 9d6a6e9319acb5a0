"""The network in floating point, run forwards then backwards on a batch of samples."""

import math
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ludotheque.games.jungle.engine.board import square_of
from ludotheque.games.jungle.engine.network import phase_of
from ludotheque.games.jungle.engine.network_format import FLAGS, FORCED, HUNGRY, OFF, WIDTH
from ludotheque.games.jungle.rules.terrain import FILES
from ludotheque.games.jungle.training.samples import Samples
from ludotheque.runtime.compiled import inlined, njit

Floats: TypeAlias = NDArray[np.float32]

_ZERO, _ONE = np.float32(0), np.float32(1)
_MIRROR = np.array([*(square + FILES - 1 - 2 * (square % FILES) for square in range(OFF)), OFF])


class Weights(NamedTuple):
    """The arrays of a `Network`, or their slopes."""

    features: Floats
    flags: Floats
    outputs: Floats
    tempo: Floats
    places: Floats


@inlined
def _mirrored(army: int) -> int:
    mirrored = 0
    for rank in range(8):
        mirrored |= _MIRROR[square_of(army, rank)] << 8 * rank
    return mirrored


@inlined
def _add(total: Floats, row: Floats) -> None:
    for unit in range(WIDTH):
        total[unit] += row[unit]


@njit(allocates=False, fastmath=True)
def _forwards(
    levels: Floats, features: Floats, flags: Floats, outputs: Floats, own: int, other: int, rules: int
) -> Any:
    """Writes one side's clipped sums, and weighs their squares."""
    for unit in range(WIDTH):
        levels[unit] = _ZERO
    for rank in range(8):
        mine, theirs = features[0, rank, square_of(own, rank)], features[1, rank, square_of(other, rank)]
        for unit in range(WIDTH):
            levels[unit] += mine[unit] + theirs[unit]
    for flag in range(FLAGS):
        if rules >> flag & 1:
            _add(levels, flags[flag])
    score = _ZERO
    for unit in range(WIDTH):
        level = levels[unit] = min(max(levels[unit], _ZERO), _ONE)
        score += level * level * outputs[unit]
    return score


@njit(allocates=False, fastmath=True)
def _backwards(levels: Floats, outputs: Floats, output_slopes: Floats, slope: np.float32) -> None:
    """Replaces the clipped sums by their slopes."""
    for unit in range(WIDTH):
        level = levels[unit]
        output_slopes[unit] += slope * level * level
        levels[unit] = (level + level) * slope * outputs[unit] * np.float32(level < _ONE)


@njit(allocates=False, fastmath=True)
def add_slopes(lessons: Samples, levels: Floats, weights: Weights, slopes: Weights) -> float:
    """Adds the slopes of the squared errors, and returns their sum. Every other lesson is mirrored.

    `levels` is scratch space, with a row for each side.
    """
    error = 0.0
    for index in range(len(lessons)):
        lesson: Any = lessons[index]
        mine, theirs = (_mirrored(lesson.mine), _mirrored(lesson.theirs)) if index & 1 else (lesson.mine, lesson.theirs)
        rules, armies = lesson.rules, (mine, theirs)
        owed, phase = int(rules & (HUNGRY | FORCED) != 0), phase_of(mine, theirs)
        score = weights.tempo[owed, phase]
        for rank in range(8):
            score += weights.places[rank, square_of(mine, rank)] - weights.places[rank, square_of(theirs, rank)]
        for side in range(2):
            outputs, own, other = weights.outputs[owed, phase, side], armies[side], armies[1 - side]
            score += _forwards(levels[side], weights.features, weights.flags, outputs, own, other, rules)

        share = 1 / (1 + math.exp(-score))
        error += (share - lesson.share) ** 2
        slope = np.float32((share - lesson.share) * share * (1 - share))
        slopes.tempo[owed, phase] += slope
        for side in range(2):
            _backwards(levels[side], weights.outputs[owed, phase, side], slopes.outputs[owed, phase, side], slope)
            for flag in range(FLAGS):
                if rules >> flag & 1:
                    _add(slopes.flags[flag], levels[side])
            for rank in range(8):
                slopes.places[rank, square_of(armies[side], rank)] += -slope if side else slope
                _add(slopes.features[0, rank, square_of(armies[side], rank)], levels[side])
                _add(slopes.features[1, rank, square_of(armies[1 - side], rank)], levels[side])
    return error
