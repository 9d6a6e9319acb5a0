"""Matches between bots.

A match is a row of deals. Each deal is played once for every rotation of the bots round the table, so that neither a
seat nor a lucky deal favours one of them.
"""

import importlib
import math
import multiprocessing
import random
import statistics
import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import redirect_stdout
from itertools import groupby
from typing import NamedTuple

from ludotheque.bots.budget import Budget
from ludotheque.bots.playing import Chooser
from ludotheque.core.errors import Error
from ludotheque.core.game import Game
from ludotheque.core.words import Catalog, quoted
from ludotheque.games.levels import LEVELS, Bot, prepare

say = Catalog("ludotheque.lab")
_Z_95 = 1.96


class Result(NamedTuple):
    """One game of a match."""

    deal: int
    points: tuple[float, ...]
    """For each bot, in the match's order."""
    moves: int
    truncated: bool
    forfeit: str
    """Who forfeited and why, if anyone did."""


class Match(NamedTuple):
    game: Game
    bots: tuple[str, ...]
    """Each a level, or `module:object`."""
    budget: Budget
    seed: int

    def results(self, games: int, workers: int) -> Iterator[Result]:
        """Plays the games, in order."""
        if len(self.bots) != self.game.players:
            raise Error(say("arena.bots", players=self.game.players, found=len(self.bots)))
        for name in self.bots:
            self._seat(name, 0)
        if min(workers, games) == 1:
            yield from map(self.play, range(games))
            return
        pool = ProcessPoolExecutor(min(workers, games), multiprocessing.get_context("spawn"))
        try:
            yield from pool.map(self.play, range(games))
        finally:
            pool.shutdown(cancel_futures=True)

    def play(self, number: int) -> Result:
        """One game, which depends on its number and the match alone."""
        players = self.game.players
        deal, turn = divmod(number, players)
        seated = [(seat + turn) % players for seat in range(players)]
        rng = random.Random(f"{self.seed}/{deal}")
        state = self.game.start(rng.getrandbits(128))
        bots = [self._seat(self.bots[index], rng.getrandbits(64) + turn) for index in seated]
        moves, forfeit = 0, ""
        while state.outcome is None and not forfeit:
            seat = state.to_move[0]
            try:
                with redirect_stdout(sys.stderr):
                    state = state.play(bots[seat].choose(state.view(seat)), seat)
                moves += 1
            except Exception as error:
                forfeit = f"{self.bots[seated[seat]]}: {type(error).__name__}: {error}"
        if state.outcome is None:
            winners = [other for other in range(players) if other != seat]
        else:
            winners = list(state.outcome.winners) or (list(range(players)) if players > 1 else [])
        points = tuple(1 / len(winners) if seated.index(index) in winners else 0.0 for index in range(players))
        return Result(deal, points, moves, bool(state.outcome and state.outcome.truncated), forfeit)

    def _seat(self, name: str, seed: int) -> Chooser:
        if ":" in name:
            return users_bot(name)
        if name not in LEVELS:
            raise Error(say("arena.bot", value=quoted(name), levels=", ".join(LEVELS)))
        prepare(self.game.id, name)
        return Bot(name, seed, self.budget)


def users_bot(name: str) -> Chooser:
    """The bot that `module:object` names: one with `choose`, or a class or function that makes one."""
    module, _, attribute = name.partition(":")
    if "" not in sys.path:
        sys.path.append("")
    try:
        with redirect_stdout(sys.stderr):
            found = getattr(importlib.import_module(module), attribute)
            bot: Chooser = found() if isinstance(found, type) or not hasattr(found, "choose") else found
    except Exception as error:
        raise Error(say("arena.import", value=quoted(name), cause=f"{type(error).__name__}: {error}")) from None
    if not callable(getattr(bot, "choose", None)):
        raise Error(say("arena.choose", value=quoted(name)))
    return bot


def share(results: Sequence[Result], bot: int) -> tuple[float, float, float]:
    """A bot's share of the points, and the two ends of its 95% interval.

    The interval is Wilson's. The games of one deal are not independent, so the sample size is the one that would give
    the variance seen between deals; when there is none to see, it is the number of deals.
    """
    mean = statistics.fmean(result.points[bot] for result in results)
    by_deal = groupby(results, key=lambda result: result.deal)
    deals = [statistics.fmean(result.points[bot] for result in games) for _, games in by_deal]
    variance = statistics.variance(deals) / len(deals) if len(deals) > 1 else 0
    size = min(mean * (1 - mean) / variance, 2 * len(results)) if variance > 1e-12 else len(deals)
    pull = _Z_95**2 / size
    centre = (mean + pull / 2) / (1 + pull)
    half = math.sqrt(pull * mean * (1 - mean) + pull**2 / 4) / (1 + pull)
    return mean, max(0.0, centre - half), min(1.0, centre + half)
