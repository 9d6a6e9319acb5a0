"""Games of the engine against itself, with a fixed number of nodes for each move."""

from typing import Any

import numpy as np

from ludotheque.games.jungle.endings.probe import Tables
from ludotheque.games.jungle.engine.board import (
    MOST_MOVES,
    MY_TRAPS,
    encode,
    generate,
    key_of,
    list_moves,
    play,
    square_of,
)
from ludotheque.games.jungle.engine.network import Network
from ludotheque.games.jungle.engine.network_format import FORCED, HUNGRY, OFF
from ludotheque.games.jungle.engine.scores import DECIDED
from ludotheque.games.jungle.engine.search import search_first_moves
from ludotheque.games.jungle.engine.table import Table, new_table
from ludotheque.games.jungle.engine.worker import Worker, count_ply, new_worker
from ludotheque.games.jungle.rules.notation import START, read_position
from ludotheque.games.jungle.training.samples import SAMPLE, Samples
from ludotheque.runtime.compiled import StopFlag, njit

_MOST_PLIES, _MOST_QUIET = 300, 80
"""A game that drags on is left unfinished."""
_RECENT = 12
"""In plies."""
_MOST_DEPTH, _NO_LIMIT = 40, 1 << 62
_NO_SLIP, _SLIP_RATE = -1, 0.03
_START = encode(*read_position(START))


def random_slips(rng: np.random.Generator) -> Any:
    """Now and then a random move, so that the network also sees what good play avoids."""
    return np.where(rng.random(_MOST_PLIES) < _SLIP_RATE, rng.integers(1, 1000, _MOST_PLIES), _NO_SLIP)


def random_start(rng: np.random.Generator) -> tuple[int, int]:
    """A few random moves. One time in two there are more of them, and some animals are taken off first."""
    (mine, theirs), plies = _START, rng.integers(4, 20)
    if rng.random() < 0.5:
        plies = rng.integers(6, 60)
        for rank in np.flatnonzero(rng.random(8) < 0.6 * rng.random()).tolist():
            mine |= OFF << 8 * rank
            theirs |= OFF << 8 * (rank if rng.random() < 0.6 else int(rng.integers(8)))
    return _wander(mine, theirs, rng.integers(1000, size=(plies, 2)), np.zeros(MOST_MOVES, np.int64))


@njit(allocates=False)
def _wander(mine: int, theirs: int, draws: Any, moves: Any) -> tuple[int, int]:
    """At each ply, plays the more forward of the two moves drawn. Nobody goes hungry."""
    for ply in range(len(draws)):
        targets, legal, _, _ = generate(mine, theirs, 0)
        count = list_moves(targets, legal, moves)
        if not count:
            break
        move, other = moves[draws[ply, 0] % count], moves[draws[ply, 1] % count]
        if (other & OFF) - square_of(mine, other >> 6) > (move & OFF) - square_of(mine, move >> 6):
            move = other
        mine, theirs = play(mine, theirs, move, 0, 0)
    return mine, theirs


class SelfPlayer:
    """One engine that plays both sides. It keeps what it learns about moves from one game to the next."""

    def __init__(self, network: Network, nodes: int) -> None:
        self._network, self._nodes = network, nodes
        self._worker, self._table = new_worker(), new_table(40 * nodes)

    def game(self, start: tuple[int, int], rules: int, endings: Tables, slips: Any) -> Samples:
        """The positions of one game. Where `slips` has a number for a ply, it chooses the move."""
        self._table.fill(0)
        self._worker["corrections"] = 0
        self._network.install(self._worker, rules)
        samples, flag = np.zeros(_MOST_PLIES, SAMPLE), np.zeros(1, np.uint8)
        count = _play(self._worker, self._table, endings, flag, *start, self._nodes, slips, samples)
        samples["last"][count - 1] = True
        return samples[:count].copy()


@njit(allocates=False)
def _play(
    worker: Worker,
    table: Table,
    endings: Tables,
    flag: StopFlag,
    mine: int,
    theirs: int,
    nodes: int,
    slips: Any,
    samples: Any,
) -> int:
    """Fills the samples until the game is decided, and counts them. Going back to a recent position is a draw."""
    rules, quiet = worker.rules, 0
    for ply in range(len(samples)):
        sample = samples[ply]
        targets, legal, enemy, hunters = generate(mine, theirs, rules)
        worker.first_count = list_moves(targets, legal, worker.moves[0])
        if not legal:
            return ply
        worker.side, worker.age, worker.quiet[0], worker.twice_count = ply & 1, ply & 255, quiet, min(quiet, _RECENT)
        for back in range(1, worker.twice_count + 1):
            worker.twice[back - 1] = key_of(samples[ply - back].mine, samples[ply - back].theirs) ^ (back & 1)
        worker.nodes, worker.halted, worker.most_nodes = 0, 0, _NO_LIMIT
        for depth in range(1, _MOST_DEPTH):
            search_first_moves(worker, table, endings, flag, mine, theirs, depth)
            worker.most_nodes = nodes
            if worker.nodes >= nodes or abs(worker.first_score) > DECIDED:
                break

        move, over = worker.moves[0, 0], abs(worker.first_score) > DECIDED or quiet >= _MOST_QUIET
        sample.mine, sample.theirs, sample.rules, sample.score = mine, theirs, rules, worker.first_score
        sample.calm = not (enemy & (MY_TRAPS | 1 << (move & OFF)) or (hunters and rules & (HUNGRY | FORCED)))
        sample.last = over or slips[ply] != _NO_SLIP
        if over:
            return ply + 1
        if slips[ply] != _NO_SLIP:
            move = worker.moves[0, slips[ply] % worker.first_count]
        after = play(mine, theirs, move, hunters, rules)
        count_ply(worker, 0, mine, theirs, after)
        (mine, theirs), quiet = after, worker.quiet[1]
    return len(samples)
