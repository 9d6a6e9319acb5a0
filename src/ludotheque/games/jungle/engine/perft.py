"""Counting move sequences with the engine's move generator."""

from collections.abc import Callable
from typing import Any, cast

import numpy as np

from ludotheque import State
from ludotheque.games.jungle.engine.board import MOST_MOVES, encode, generate, list_moves, play
from ludotheque.games.jungle.engine.network_format import rule_flags
from ludotheque.games.jungle.rules.game import Jungle
from ludotheque.runtime.compiled import StopFlag, in_threads, inlined, njit, popcount, stop_after, stopped


@inlined
def _count_moves(mine: int, theirs: int, rules: int) -> int:
    targets, legal, _, _ = generate(mine, theirs, rules)
    count = 0
    for rank in range(8):
        count += popcount(targets[rank] & legal)
    return count


@njit(signature="int64(int64, int64, int64, int64, int64[:, ::1], int64[::1], uint8[::1])", allocates=False)
def count_leaves(mine: int, theirs: int, rules: int, depth: int, moves: Any, done: Any, flag: StopFlag) -> int:
    """`moves` has a row for each depth, and `done` counts the moves finished at each."""
    targets, legal, _, hunters = generate(mine, theirs, rules)
    count = list_moves(targets, legal, moves[depth])
    if depth == 1 or stopped(flag):
        return count
    leaves = 0
    for index in range(count):
        after = play(mine, theirs, moves[depth, index], hunters, rules)
        if depth == 2:
            leaves += _count_moves(after[0], after[1], rules)
        else:
            leaves += count_leaves(after[0], after[1], rules, depth - 1, moves, done, flag)
            done[depth] += 1
    return leaves


def perft(state: State, depth: int, watch: Callable[[int], object] = lambda done: None) -> int:
    """The number of move sequences of exactly that length, the two draw rules aside.

    One thread, and no table of positions. The moves of the last ply are counted without being made. Now and then,
    `watch` hears how many first moves are done.
    """
    if depth == 0 or (state.outcome and state.outcome.winners):
        return int(depth == 0)
    position = (*encode(state.facts.board, state.facts.turn), rule_flags(cast(Jungle, state.game.rules)))
    moves, done = np.zeros((depth + 1, MOST_MOVES), np.int64), np.zeros(depth + 1, np.int64)
    with stop_after(None) as flag:
        jobs = [lambda: count_leaves(*position, depth, moves, done, flag)]
        return in_threads(jobs, flag, lambda: watch(int(done[depth])))[0]
