"""The positions of self-play games, and what the network should say of them."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ludotheque.games.jungle.engine.network_format import SCALE
from ludotheque.runtime.compiled import njit

Samples: TypeAlias = NDArray[Any]

SAMPLE = np.dtype(
    [
        ("mine", "<i8"),
        ("theirs", "<i8"),
        # The network's target, which `lessons_of` works out.
        ("share", "<f4"),
        ("score", "<i2"),
        ("rules", "u1"),
        # Whether the search would have trusted the network here: no capture is best or owed, and no trap is entered.
        ("calm", "u1"),
        # Whether the next sample does not follow from best play: the game ended, or a random move was made.
        ("last", "u1"),
    ]
)
_HINDSIGHT = 0.8
_PATIENCE = 0.995
"""What is left of a lead for each ply that it has to wait. Otherwise a blocked position would keep its score."""


@njit
def targets_of(samples: Samples) -> NDArray[np.float32]:
    """Each position's expected share of the points: its score, blended with those that followed it, as in TD(λ)."""
    targets = np.empty(len(samples), np.float32)
    later = 0.5
    for index in range(len(samples) - 1, -1, -1):
        own = 1 / (1 + np.exp(-samples[index].score / SCALE))
        later = own if samples[index].last else own + _HINDSIGHT * (1 - later - own)
        later = 0.5 + _PATIENCE * (later - 0.5)
        targets[index] = later
    return targets


def lessons_of(samples: Samples) -> Samples:
    """The calm samples of whole games, with their targets."""
    samples["share"] = targets_of(samples)
    lessons: Samples = samples[samples["calm"] > 0]
    return lessons
