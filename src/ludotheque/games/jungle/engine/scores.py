"""The scores of won and lost games, and what a search returns. The compiled search and the plain one share them."""

import math
from typing import NamedTuple

from ludotheque.games.jungle.engine.network_format import SCALE
from ludotheque.games.jungle.rules.terrain import Move

WIN = 30_000
"""A win in `n` plies scores `WIN - n`."""
DECIDED = WIN - 1_000
"""Only proven wins score more."""
SURE = DECIDED // 2
"""A win that rests on moves that were not all tried, and so is not proven."""
INFINITE = WIN + 1_000
CONTEMPT = 20
"""A search plays on rather than draw a level game."""


class SearchResult(NamedTuple):
    """The best line that a search found, and its score for the side to move."""

    line: tuple[Move, ...]
    score: int
    depth: int
    """The last depth that was searched in full."""
    nodes: int

    @property
    def chance(self) -> float:
        """The share of the points that the side to move can expect."""
        return 1 / (1 + math.exp(-self.score / SCALE))

    @property
    def plies_to_win(self) -> int | None:
        """The length of a proven win, or minus that of a proven loss."""
        return None if abs(self.score) <= DECIDED else (WIN if self.score > 0 else -WIN) - self.score
