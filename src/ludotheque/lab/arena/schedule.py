"""What a match is, and who sits where in each of its games.

A match is a row of rounds, each of which visits every table that the bots can form. A table plays one deal, once for
each rotation of its bots, so that neither a seat nor a lucky deal favours one of them. Bots that play alone share the
round's deal. The words of a `PerSeat` option move round from one deal to the next. Games are numbered from 1.
"""

import math
import random
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import combinations
from numbers import Real
from typing import NamedTuple

from ludotheque.bots.budget import Budget
from ludotheque.core.chance import SEED_BITS, Chance
from ludotheque.core.errors import Error
from ludotheque.core.game import Game, rotated
from ludotheque.core.sentences import quoted
from ludotheque.kit.levels import LADDER
from ludotheque.lab import say
from ludotheque.lab.uci import PREFIX, dialect

FAULTS = ("raised", "illegal", "hung", "ended", "failed")
USUAL_GAMES = 100
_MOST_TABLES = 100_000


class Forfeit(NamedTuple):
    seat: int
    fault: str
    """One of `FAULTS`."""
    detail: str


class Result(NamedTuple):
    """One game of a match. Its tuples go by seat."""

    number: int
    bots: tuple[int, ...]
    """Places in the match's list of bots."""
    winners: tuple[int, ...]
    moves: tuple[int, ...]
    seconds: tuple[float, ...]
    """The time spent choosing those moves."""
    truncated: bool = False
    forfeit: Forfeit | None = None

    @property
    def points(self) -> dict[int, float]:
        """By bot: one point, split among the winners, or among all on a draw. Playing alone, there is no draw."""
        seats = range(len(self.bots))
        winners = self.winners or (seats if len(seats) > 1 else ())
        return {self.bots[seat]: 1 / len(winners) if seat in winners else 0.0 for seat in seats}


@dataclass(frozen=True)
class Match:
    """All that the results depend on."""

    game: Game
    bots: tuple[str, ...]
    """Each a level, `module:object` or `uci:PATH`."""
    budget: Budget = field(default_factory=Budget)
    seed: int = 0
    timeout: float | None = None
    """The seconds after which a move is forfeited, if not the usual ones."""
    budgets: Mapping[int, Budget] = field(default_factory=dict)
    """By place in `bots`, those of the levels that have their own."""
    objects: Mapping[int, bytes] = field(default_factory=dict)
    """By place in `bots`, the pickles of those that were given as objects."""
    rotates: bool = True
    """Whether `PerSeat` options move round. In a journal of version 1 they do not."""

    def __post_init__(self) -> None:
        if len(self.bots) < self.game.players:
            raise Error(say("arena.bots", count=self.game.players, found=len(self.bots)))
        if math.comb(len(self.bots), self.game.players) > _MOST_TABLES:
            raise Error(say("arena.tables", most=_MOST_TABLES))
        if self.timeout is not None and not isinstance(self.timeout, Real):
            raise Error(say("arena.timeout", value=quoted(self.timeout)))
        if self.timeout is not None and not 0 < self.timeout < math.inf:
            raise Error(say("arena.timeout", value=f"{self.timeout:g}"))
        for name in self.bots:
            if name.startswith(PREFIX):
                dialect(self.game)
            elif ":" not in name and name not in LADDER:
                raise Error(say("arena.bot", value=quoted(name), levels=", ".join(LADDER)))

    @property
    def games_a_round(self) -> int:
        return len(self._tables) * self.game.players

    def checked_games(self, games: int | None) -> int:
        """The number asked for, if every bot then plays; or else the usual one, rounded up to whole rounds."""
        if games is None:
            return math.ceil(USUAL_GAMES / self.games_a_round) * self.games_a_round
        seated = {bot for table in self._tables[: math.ceil(games / self.game.players)] for bot in table}
        if len(seated) < len(self.bots):
            raise Error(say("arena.few", count=games, whole=self.games_a_round))
        return games

    def deal_of(self, number: int) -> int:
        return (number - 1) // (self.game.players if self.game.players > 1 else len(self.bots))

    def game_of(self, number: int) -> Game:
        """The same for all the games of a deal. A table goes through every rotation, one in each round."""
        rounds, place = divmod((number - 1) // self.game.players, len(self._tables))
        return rotated(self.game, rounds + place) if self.rotates else self.game

    def chance_of(self, number: int) -> tuple[int, random.Random]:
        """The seed of a game's deal, and the chance for its opening."""
        rng = random.Random(f"{self.seed}/{self.deal_of(number)}")
        return rng.getrandbits(SEED_BITS), rng

    def seating(self, number: int) -> tuple[int, ...]:
        """The bot in each seat. From three players up, each deal also changes who follows whom."""
        place, turn = divmod((number - 1) % self.games_a_round, self.game.players)
        first, *others = self._tables[place]
        table = (first, *Chance(self.seed, number - turn).shuffled(others)[0])
        return table[turn:] + table[:turn]

    @cached_property
    def _tables(self) -> tuple[tuple[int, ...], ...]:
        """In random order, so that an unfinished round favours nobody."""
        return Chance(self.seed).shuffled(combinations(range(len(self.bots)), self.game.players))[0]
