"""Compiled chance and masks for a `Batch`. Each game has its own stream of chance, so none depends on another."""

from typing import Any

import numpy as np

from ludotheque.kit.batch import NO_ACTION, Flags, Numbers
from ludotheque.runtime.compiled import inlined, njit, shift_right

_GOLDEN, _FIRST_MIX, _SECOND_MIX = (
    word - (1 << 64) for word in (0x9E3779B97F4A7C15, 0xBF58476D1CE4E5B9, 0x94D049BB133111EB)
)


@inlined
def _below(streams: Numbers, game: int, bound: int) -> int:
    """The next number of SplitMix64, scaled."""
    streams[game] += _GOLDEN
    word = streams[game]
    word = (word ^ shift_right(word, 30)) * _FIRST_MIX
    word = (word ^ shift_right(word, 27)) * _SECOND_MIX
    return shift_right(word, 32) * bound >> 32


@njit(allocates=False)
def draw(streams: Numbers, games: Flags, choices: Numbers, drawn: Numbers) -> None:
    """Writes one of the choices for each of these games."""
    for game in range(len(games)):
        if games[game]:
            drawn[game] = choices[_below(streams, game, len(choices))]


@njit
def random_replies(streams: Numbers, games: Flags, legal: Any, counts: Numbers) -> Numbers:
    """A legal action for each of these games that has one."""
    actions = np.empty(len(games), np.int64)
    for game in range(len(games)):
        actions[game] = legal[game, _below(streams, game, counts[game])] if games[game] and counts[game] else NO_ACTION
    return actions


@njit(allocates=False)
def fill_masks(masks: Flags, over: Flags, legal: Any, counts: Numbers) -> None:
    for game in range(len(over)):
        mask, ended = masks[game], over[game]
        for action in range(len(mask)):
            mask[action] = ended
        for place in range(counts[game]):
            mask[legal[game, place]] = True
