"""Matches between bots.

A match is a row of deals. Each deal is played once for every rotation of the bots round the table, so that neither a
seat nor a lucky deal favours one of them. With another program's engine at the table, a deal includes an opening.
"""

import importlib
import math
import multiprocessing
import random
import statistics
import sys
import time
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack, closing, contextmanager, redirect_stdout
from functools import reduce
from itertools import groupby
from typing import NamedTuple

from ludotheque.bots.budget import Budget
from ludotheque.bots.playing import Chooser
from ludotheque.core.errors import Error
from ludotheque.core.game import Game
from ludotheque.core.state import State
from ludotheque.core.words import Catalog, quoted
from ludotheque.games.levels import LADDER, Bot, prepare
from ludotheque.lab.uci import PREFIX, Engine, dialect

say = Catalog("ludotheque.lab")
_Z_95 = 1.96
_GAMES_AN_ENGINE_LIVES = 10
"""When several workers play: starting an engine for each game would be slow."""


class Result(NamedTuple):
    """One game of a match."""

    deal: int
    points: tuple[float, ...]
    """For each bot, in the match's order."""
    moves: int
    truncated: bool
    forfeit: str
    """Who forfeited and why, if anyone did."""
    seconds: tuple[float, ...] = ()
    """For each bot, its mean time for a move."""
    played: str = ""
    """The moves."""


class Match(NamedTuple):
    game: Game
    bots: tuple[str, ...]
    """Each a level, `module:object` or `uci:PATH`."""
    budget: Budget
    seed: int

    def results(self, games: int, workers: int, first: int = 0) -> Iterator[Result]:
        """Plays the games in order, from the one numbered `first`."""
        if len(self.bots) != self.game.players:
            raise Error(say("arena.bots", players=self.game.players, found=len(self.bots)))
        numbers = range(first, games)
        with self._engines() as engines:
            for index, name in enumerate(self.bots):
                if index in engines:
                    _try_out(name, engines[index])
                else:
                    self._seat(name, 0)
            if min(workers, len(numbers)) <= 1:
                yield from (self._play(number, engines) for number in numbers)
                return
        size = min(_GAMES_AN_ENGINE_LIVES, math.ceil(len(numbers) / workers)) if engines else 1
        pool = ProcessPoolExecutor(min(workers, len(numbers)), multiprocessing.get_context("spawn"))
        try:
            for results in pool.map(self.play, (numbers[at : at + size] for at in range(0, len(numbers), size))):
                yield from results
        finally:
            pool.shutdown(cancel_futures=True)

    def play(self, numbers: Sequence[int]) -> list[Result]:
        """Some games, each of which depends on its number and the match alone."""
        with self._engines() as engines:
            return [self._play(number, engines) for number in numbers]

    @contextmanager
    def _engines(self) -> Iterator[dict[int, Engine]]:
        """The bots that are other programs, by their place in the match."""
        with ExitStack() as stack:
            yield {
                index: stack.enter_context(closing(Engine(name.removeprefix(PREFIX), self.game, self.budget)))
                for index, name in enumerate(self.bots)
                if name.startswith(PREFIX)
            }

    def _play(self, number: int, engines: Mapping[int, Engine]) -> Result:
        players = self.game.players
        deal, turn = divmod(number, players)
        seated = [(seat + turn) % players for seat in range(players)]
        rng = random.Random(f"{self.seed}/{deal}")
        state = self.game.start(rng.getrandbits(128))
        seeds = {index: rng.getrandbits(64) + turn for index in seated}
        bots = {index: self._seat(self.bots[index], seeds[index]) for index in seated if index not in engines}
        moves = list(dialect(self.game).opening(state, rng)) if engines else []
        state = reduce(State.play, moves, state)
        times: list[list[float]] = [[] for _ in seated]
        try:
            for index, engine in engines.items():  # noqa: B007 - a failure is laid on `index`
                engine.new_game()
            while state.outcome is None:
                seat, started = state.to_move[0], time.perf_counter()
                index = seated[seat]
                with redirect_stdout(sys.stderr):
                    move = engines[index].best_move(moves) if index in engines else bots[index].choose(state.view(seat))
                times[index].append(time.perf_counter() - started)
                state = state.play(move, seat)
                moves.append(move)
        except Exception as error:
            forfeit = f"{self.bots[index]}: {type(error).__name__}: {error}"
            winners = [other for other in seated if other != index]
            if index in engines:
                engines[index].close()
        else:
            forfeit = ""
            winners = [seated[seat] for seat in state.outcome.winners] or (seated if players > 1 else [])
        points = tuple(1 / len(winners) if index in winners else 0.0 for index in range(players))
        seconds = tuple(statistics.fmean(spent or [0]) for spent in times)
        truncated = bool(state.outcome and state.outcome.truncated)
        return Result(deal, points, len(moves), truncated, forfeit, seconds, " ".join(map(str, moves)))

    def _seat(self, name: str, seed: int) -> Chooser:
        if ":" in name:
            return users_bot(name)
        if name not in LADDER:
            raise Error(say("arena.bot", value=quoted(name), levels=", ".join(LADDER)))
        prepare(self.game.id, name)
        return Bot(name, seed, self.budget)


def _try_out(name: str, engine: Engine) -> None:
    try:
        engine.new_game()
    except Error as error:
        raise Error(say("arena.engine", value=quoted(name), cause=error.text)) from None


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
