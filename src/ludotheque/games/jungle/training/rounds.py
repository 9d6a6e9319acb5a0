"""The whole training: rounds of self-play, each followed by a fit to the latest games."""

from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from itertools import count
from typing import cast

import numpy as np

from ludotheque import load
from ludotheque.games.jungle.endings.probe import NO_TABLES
from ludotheque.games.jungle.endings.tables import tables_of
from ludotheque.games.jungle.engine.network import Network
from ludotheque.games.jungle.engine.network_format import rule_flags
from ludotheque.games.jungle.rules.game import Jungle
from ludotheque.games.jungle.training.fitting import Learner
from ludotheque.games.jungle.training.samples import Samples
from ludotheque.games.jungle.training.selfplay import SelfPlayers, random_slips, random_start
from ludotheque.runtime.jobs import JobRunner, in_order

_CLASSIC_SHARE, _DEFAULT_SHARE = 0.58, 0.34
"""The other games are spread over the twelve rule sets, and have no endgame tables."""
_ROUNDS_KEPT, _EPOCHS = 5, 3


def self_play(network: Network, nodes: int, rng: np.random.Generator) -> Iterator[Samples]:
    """One game after another."""
    players = SelfPlayers((network, network), nodes)
    classic, default = (cast(Jungle, load(Jungle.id, **options).rules) for options in ({"preset": "classic"}, {}))
    while True:
        draw = rng.random()
        if draw < _CLASSIC_SHARE + _DEFAULT_SHARE:
            rules = classic if draw < _CLASSIC_SHARE else default
            flags, endings = rule_flags(rules), tables_of(rules)
        else:
            flags, endings = int(rng.integers(3) + 4 * rng.integers(4)), NO_TABLES
        yield players.game(random_start(rng), flags, endings, random_slips(rng))


def _game(network: Network, nodes: int, seed: int, round_number: int, number: int) -> Samples:
    return next(self_play(network, nodes, np.random.default_rng([seed, round_number + 1, number])))


def train_rounds(
    runner: JobRunner, rounds: int, positions: int, nodes: int, seed: int, advance: Callable[[int], object]
) -> Iterator[tuple[Network, float]]:
    """From nothing: the network after each round, and its mean squared error on what it was fitted to.

    Each game has its own seed, and a round takes its games in order, so the runner makes no difference to the result.
    """
    learner = Learner(np.random.default_rng(seed))
    kept: list[Samples] = []
    for round_number in range(rounds):
        games, wanted = [], positions
        with closing(runner.run(partial(_game, learner.network(), nodes, seed, round_number), count())) as results:
            for game in in_order(results):
                games.append(game)
                advance(min(len(game), wanted))
                wanted -= len(game)
                if wanted <= 0:
                    break
        kept = [*kept, np.concatenate(games)][-_ROUNDS_KEPT:]
        error = learner.fit(np.concatenate(kept), _EPOCHS)
        yield learner.network(), error
