"""Many games of Babylon at once."""

from typing import Any, NamedTuple

import numpy as np

from ludotheque import Outcome
from ludotheque.games.babylon.rules import Babylon
from ludotheque.kit.batch import IN_PLAY, NO_ACTION, Batch, Flags, Numbers
from ludotheque.runtime.compiled import inlined, njit

_HEIGHTS_AT = 4
"""After the planes `seat` and `to_move`."""


class _Games(NamedTuple):
    turns: Any
    endings: Any
    counts: Any
    legal: Any
    heights: Any
    """Game × place: 0 where there is no stack."""
    tops: Any
    tiles: Any
    """The colour that starts at each place, numbered from 0."""


class BabylonBatch(Batch):
    outcomes = (Outcome((0,), "no_move"), Outcome((1,), "no_move"))

    def __init__(self, rules: Babylon, size: int) -> None:
        super().__init__(rules, size)
        tiles = np.unique([*rules.tiles], return_inverse=True)[1].astype(np.int8)
        heights, tops = (np.zeros((size, len(tiles)), np.int8) for _ in range(2))
        self._games = _Games(self.turns, self.endings, self.counts, self.legal, heights, tops, tiles)

    def most_moves(self, rules: Babylon) -> int:
        return len(rules.tiles) * (len(rules.tiles) - 1)

    def restart(self, games: Flags) -> None:
        _restart(self._games, games)

    def play(self, actions: Numbers) -> None:
        _play(self._games, actions)

    def observe(self, seats: Numbers, observations: Any, again: bool) -> None:
        _observe(self._games, seats, observations)


@inlined
def _list_moves(games: _Games, game: int) -> None:
    """Actions go by origin, then by target among the other places. Whoever has none loses."""
    heights, tops, places, count = games.heights[game], games.tops[game], len(games.tiles), 0
    legal = games.legal[game]
    for origin in range(places):
        height, top = heights[origin], tops[origin]
        for other in range(places - 1 if height else 0):
            target = other + (other >= origin)
            # Each action is written, and kept only if it is legal: a branch here would be mispredicted.
            legal[count] = origin * (places - 1) + other
            count += (heights[target] != 0) & ((heights[target] == height) | (tops[target] == top))
    games.counts[game], games.endings[game] = count, IN_PLAY if count else 1 - games.turns[game]


@njit(allocates=False)
def _restart(games: _Games, wanted: Flags) -> None:
    for game in range(len(wanted)):
        if wanted[game]:
            for place in range(len(games.tiles)):
                games.heights[game, place], games.tops[game, place] = 1, games.tiles[place]
            games.turns[game] = 0
            _list_moves(games, game)


@njit(allocates=False)
def _play(games: _Games, actions: Numbers) -> None:
    for game in range(len(actions)):
        if actions[game] != NO_ACTION:
            heights, tops = games.heights[game], games.tops[game]
            origin, other = divmod(actions[game], len(games.tiles) - 1)
            target = other + (other >= origin)
            heights[origin], heights[target], tops[target] = 0, heights[origin] + heights[target], tops[origin]
            games.turns[game] ^= 1
            _list_moves(games, game)


@njit(allocates=False)
def _observe(games: _Games, seats: Numbers, observations: Any) -> None:
    places, colours = len(games.tiles), games.tiles[-1] + 1
    for game in range(len(seats)):
        cells = observations[game]
        for cell in range(len(cells)):
            cells[cell] = 0
        cells[seats[game]] = 1
        cells[2 + (seats[game] ^ games.turns[game])] = games.endings[game] == IN_PLAY
        for place in range(places):
            height = games.heights[game, place]
            if height:
                cells[_HEIGHTS_AT + place * places + height - 1] = 1
                cells[_HEIGHTS_AT + places * places + place * colours + games.tops[game, place]] = 1
