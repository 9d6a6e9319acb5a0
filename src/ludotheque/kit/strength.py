"""Measuring that each of a game's levels and steps of strength beats the one below.

Bots are held to an amount of `work`, so that a result depends on the seeds alone. Each figure says what processor time
that work took.
"""

import random
from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from typing import Any

from ludotheque.bots.budget import Budget
from ludotheque.bots.duels import Duel, duel
from ludotheque.bots.ismcts import Guide, search
from ludotheque.core.game import Game
from ludotheque.core.state import View
from ludotheque.kit.benchmarks import Measurement
from ludotheque.kit.levels import bot, ladder_of, prepare
from ludotheque.kit.registry import load

EVEN_STEP = 55, 80
"""The share of the points, in percent, that a rung should take from the one below."""


def ladder(game: Game, games: int, work: int, hard_target: int = 65) -> Iterator[Measurement]:
    """The levels of a game for two against one another, with the share of the points that each should take."""
    prepare(game.id, "hard")
    rungs = ("easy", "random", 0), ("medium", "random", 90), ("medium", "easy", 65), ("hard", "medium", hard_target)
    for stronger, weaker, target in rungs:
        result = duel(game.start, partial(bot, stronger, work=work), partial(bot, weaker, work=work), games)
        figure = _figure(game, stronger, weaker, result)
        yield figure._replace(target=f"{target} or more", met=result.share >= target) if target else figure


def steps(game_id: str, games: int, work: int, quick: bool) -> Iterator[Measurement]:
    """Each rung against the one below, for two players and the default rules. No bot gets more than `work` a move."""
    game, (least, most) = load(game_id, players=2), EVEN_STEP
    prepare(game_id, "hard")
    for weaker, stronger in pairwise(ladder_of(game_id)[1:]):
        first, second = (partial(bot, level, work=min(work, 200) if quick else work) for level in (stronger, weaker))
        result = duel(game.start, first, second, 2 if quick else games)
        figure = _figure(game, stronger, weaker, result)
        yield figure._replace(target=f"{least} to {most}", met=least <= result.share <= most)


def against_search(game: Game, games: int, work: int, guide: type[Guide], playouts: int) -> Iterator[Measurement]:
    """A hard bot with a method of its own, against the shared tree search. `playouts` should take at least as long."""
    result = duel(game.start, partial(bot, "hard", work=work), partial(Searcher, guide, playouts), games)
    yield _figure(game, "hard", "the tree search", result)


class Searcher:
    """The shared tree search as a bot."""

    def __init__(self, guide: type[Guide], playouts: int, seed: int) -> None:
        self._guide, self._budget, self._rng = guide, Budget(work=playouts), random.Random(seed)

    def choose(self, view: View) -> Any:
        return search(self._guide(view, self._rng), self._budget)


def _figure(game: Game, stronger: str, weaker: str, result: Duel) -> Measurement:
    title = f"{game.rules.say('title')}: {stronger} against {weaker}"
    note = "{}; {:.2f} and {:.2f} ms of processor time a move".format(result, *result.milliseconds)
    return Measurement(title, result.share, "%", "above 50", result.share - result.margin > 50, note)
