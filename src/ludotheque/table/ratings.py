"""Rates a player against a game's ladder with openskill, and suggests their next opponent.

A rating is measured in rungs, and each bot stays on its own. It is worked out afresh from the latest games, so it
follows a player who improves, and a result that is taken back leaves no trace.
"""

import math
from bisect import bisect_right
from collections.abc import Sequence
from functools import lru_cache

from ludotheque.kit.levels import LADDER
from ludotheque.table.results import Result

RATED_GAMES = 30
"""How many of a player's latest rated games in one game make their rating."""
RUNG_SHARE = 0.68
"""The share of the points that a rung is taken to win from the one below."""
FIRST_SIGMA, BOT_SIGMA, DRIFT = 4.0, 0.01, 0.4
"""In rungs: the doubt about a newcomer, about a bot, and how far a player may change between two games."""
_RANKS = {"won": [1.0, 2.0], "drawn": [1.0, 1.0], "lost": [2.0, 1.0]}


@lru_cache(maxsize=1024)
def next_opponent(ladder: tuple[str, ...], results: tuple[Result, ...]) -> str:
    """The rung nearest to the rating, and never a harder one after a loss. `results` are rated, the oldest first."""
    if not results:
        return ladder[0]
    rung = round(rating(ladder, results[-RATED_GAMES:]))
    if results[-1].verdict == "lost":
        rung = min(rung, max(_rung(ladder, level) for level, _ in results[-1].opponents))
    return ladder[max(0, min(rung, len(ladder) - 1))]


def rating(ladder: Sequence[str], results: Sequence[Result]) -> float:
    from openskill.models import BradleyTerryFull

    # Between two well-known ratings a rung apart, the model's log-odds are 1 / (beta * sqrt(2)).
    model = BradleyTerryFull(beta=1 / (math.log(RUNG_SHARE / (1 - RUNG_SHARE)) * math.sqrt(2)), tau=DRIFT)
    player = model.rating(0, FIRST_SIGMA)
    for result in results:
        for level, verdict in result.opponents:
            bot = model.rating(_rung(ladder, level), BOT_SIGMA)
            [after], _ = model.rate([[player], [bot]], ranks=_RANKS[verdict])
            # The library's own weights only share a result out within a team.
            player.mu += result.weight * (after.mu - player.mu)
            player.sigma += result.weight * (after.sigma - player.sigma)
    return player.mu


def _rung(ladder: Sequence[str], level: str) -> int:
    """A level that a game lacks plays as the nearest rung below. Under the whole ladder, it is -1."""
    return bisect_right(ladder, LADDER.index(level), key=LADDER.index) - 1
