"""The whole training: rounds of self-play, each followed by a fit to the latest games."""

from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from typing import cast

import numpy as np

from ludotheque import load
from ludotheque.games.jungle.endings.probe import NO_TABLES
from ludotheque.games.jungle.endings.tables import tables_of
from ludotheque.games.jungle.engine.network import Network
from ludotheque.games.jungle.engine.network_format import rule_flags
from ludotheque.games.jungle.rules.game import Jungle
from ludotheque.games.jungle.training.fitting import Learner
from ludotheque.games.jungle.training.samples import Samples, lessons_of
from ludotheque.games.jungle.training.selfplay import SelfPlayer, random_slips, random_start
from ludotheque.runtime.jobs import JobRunner, in_order

_CLASSIC_SHARE, _DEFAULT_SHARE = 0.44, 0.5
"""The other games are spread over the twelve rule sets, and have no endgame tables."""
_PART = 25_000
"""The positions that a worker is asked for at once."""
_FEWEST_ROUNDS_KEPT, _MOST_ROUNDS_KEPT = 8, 40
_USES = 4
"""How often a position is learnt from, on average."""


def self_play(network: Network, nodes: int, rng: np.random.Generator) -> Iterator[Samples]:
    """One game after another."""
    player = SelfPlayer(network, nodes)
    classic, default = (cast(Jungle, load(Jungle.id, **options).rules) for options in ({"preset": "classic"}, {}))
    while True:
        draw = rng.random()
        if draw < _CLASSIC_SHARE + _DEFAULT_SHARE:
            rules = classic if draw < _CLASSIC_SHARE else default
            flags, endings = rule_flags(rules), tables_of(rules)
        else:
            flags, endings = int(rng.integers(3) + 4 * rng.integers(4)), NO_TABLES
        yield player.game(random_start(rng), flags, endings, random_slips(rng))


def _part(network: Network, nodes: int, parts: list[int], seed: int, round_number: int, number: int) -> Samples:
    """The lessons of whole games, at least one in all, from the part's number of positions or a few more."""
    games = self_play(network, nodes, np.random.default_rng([seed, round_number + 1, number]))
    lessons, played = list[Samples](), 0
    while played < parts[number] or not any(map(len, lessons)):
        game = next(games)
        lessons.append(lessons_of(game))
        played += len(game)
    return np.concatenate(lessons)


def train_rounds(
    runner: JobRunner,
    start: Network | None,
    rounds: int,
    positions: int,
    nodes: int,
    seed: int,
    advance: Callable[[int], object],
) -> Iterator[tuple[Network, float]]:
    """The network after each round, and its mean squared error on what it was fitted to.

    Each part of a round has its own seed, and the parts are taken in order, so the runner makes no difference.
    """
    learner = Learner(np.random.default_rng(seed), start)
    parts = [min(_PART, positions - first) for first in range(0, positions, _PART)]
    kept = list[Samples]()
    for round_number in range(rounds):
        job, lessons = partial(_part, learner.network(), nodes, parts, seed, round_number), []
        with closing(runner.run(job, range(len(parts)))) as results:
            for part, played in zip(in_order(results), parts, strict=True):
                lessons.append(part)
                advance(played)
        kept = [*kept, np.concatenate(lessons)][-min(_FEWEST_ROUNDS_KEPT + round_number // 2, _MOST_ROUNDS_KEPT) :]
        error = learner.fit(np.concatenate(kept), _USES * positions)
        yield _mean(start, learner.network()) if start else learner.network(), error


def _mean(start: Network, trained: Network) -> Network:
    """Their units still match, and each has its own errors, so their mean plays better than either."""
    pairs = zip(start, trained, strict=True)
    return Network(*(np.rint(np.mean(pair, 0)).astype(np.int16) for pair in pairs))
