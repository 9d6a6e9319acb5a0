"""Iterative deepening within a budget, on one thread or several: the engine's face to Python."""

import math
import random
import time
from collections import Counter
from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple, cast

import numpy as np

from ludotheque.bots.budget import Budget
from ludotheque.bots.compiled import Flag, in_threads, stop_after
from ludotheque.core.events import silently
from ludotheque.core.state import View
from ludotheque.games.jungle.engine.board import decode_move, encode, encode_move, rule_flags
from ludotheque.games.jungle.engine.search import position_key, search_first_moves
from ludotheque.games.jungle.engine.table import DECIDED, NO_MOVE, SCALE, WIN, Table, new_table
from ludotheque.games.jungle.engine.worker import WORKER, Worker
from ludotheque.games.jungle.rules import Jungle
from ludotheque.games.jungle.terrain import Move

MOST_DEPTH = 100
_NODES_A_SECOND = 4_000_000
"""Roughly: it only sizes the table."""
_SEARCH_SHARE, _MOST_SPARED = 0.94, 0.03
"""The rest of the time, up to so many seconds, is for stopping and answering."""
_NO_LIMIT = 1 << 62


class Thought(NamedTuple):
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


def think(
    view: View,
    budget: Budget,
    rng: random.Random,
    *,
    depth: int = MOST_DEPTH,
    threads: int = 1,
    whims: Mapping[Move, int] | None = None,
    watch: Callable[[int, int], object] | None = None,
) -> Thought:
    """Searches the view of the side to move until the budget is spent, the depth reached or the game decided.

    The first depth is always finished. `work` counts each thread's nodes; on one thread and without `seconds`, the
    result depends on nothing but `rng`, which breaks ties. `whims` are added to the scores of first moves. Now and
    then, `watch` hears the depth and the nodes so far.
    """
    started = time.perf_counter()
    by_time = _NO_LIMIT if budget.seconds is None else budget.seconds * _NODES_A_SECOND
    table = new_table(threads * min(budget.work or _NO_LIMIT, by_time, 100 * 4**depth))
    searches = [_Search(view, table, rng, whims or {}) for _ in range(threads)]
    main = searches[0]
    main.deepen(np.zeros(1, np.uint8), _NO_LIMIT, 1)

    seconds = budget.seconds
    if seconds is not None:
        seconds = max(seconds * _SEARCH_SHARE, seconds - _MOST_SPARED) - (time.perf_counter() - started)
    nodes = min(budget.work or _NO_LIMIT, _NO_LIMIT)
    with stop_after(seconds) as flag:

        def run(search: _Search, stride: int) -> None:
            search.deepen(flag, nodes, depth, stride)
            if search is main:
                flag[0] = 1

        if threads == 1 and watch is None and (seconds or nodes / _NODES_A_SECOND) <= 1:
            run(main, 1)
        else:
            # Every other helper skips depths, so that the threads fill the table ahead of one another.
            jobs = [partial(run, search, 1 + number % 2) for number, search in enumerate(searches)]
            in_threads(jobs, flag, lambda: watch and watch(main.depth, sum(search.nodes for search in searches)))
    deepest = max(searches, key=lambda search: search.depth)
    return Thought(deepest.line(), deepest.score, deepest.depth, sum(search.nodes for search in searches))


def best_lines(view: View, budget: Budget, count: int, *, depth: int = MOST_DEPTH) -> list[Thought]:
    """The best `count` moves, or all if there are fewer, each with its line and its own score, from the best down.

    They share the budget, and come from the last depth that all of them finished.
    """
    by_time = _NO_LIMIT if budget.seconds is None else budget.seconds * _NODES_A_SECOND
    search = _Search(view, new_table(min(budget.work or _NO_LIMIT, by_time, 100 * 4**depth)), random.Random(0), {})
    found = search.lines(np.zeros(1, np.uint8), _NO_LIMIT, 1, count)
    with stop_after(budget.seconds and budget.seconds * _SEARCH_SHARE) as flag:
        for deeper in range(2, depth + 1):
            if all(deeper > WIN - abs(thought.score) + 4 for thought in found):
                break
            if not (lines := search.lines(flag, budget.work or _NO_LIMIT, deeper, count)):
                break
            found = lines
    return [thought._replace(nodes=search.nodes) for thought in found]


class _Search:
    """One thread's search."""

    def __init__(self, view: View, table: Table, rng: random.Random, whims: Mapping[Move, int]) -> None:
        self.depth = 0
        self._view, self._table = view, table
        self._rules = cast(Jungle, view.game.rules)
        board, side, history = view.seen
        self._armies = encode(board, side)

        worker: Worker = np.zeros(1, WORKER)[0]
        worker["rules"] = rule_flags(self._rules)
        worker["quiet"][0] = len(history) - 1
        worker["killers"] = NO_MOVE
        twice = [(seen[:-1], "wb".index(seen[-1])) for seen, times in Counter(history).items() if times > 1]
        worker["twice"][: len(twice)] = [position_key(*encode(*seen)) ^ (seen[1] != side) for seen in twice]
        worker["twice_count"] = len(twice)
        moves = rng.sample(view.moves(), len(view.moves()))
        worker["moves"][0, : len(moves)] = [encode_move(board, side, move) for move in moves]
        worker["first_count"] = len(moves)
        for move, whim in whims.items():
            worker["whims"][encode_move(board, side, move)] = whim
        self._worker = worker

    @property
    def nodes(self) -> int:
        return int(self._worker["nodes"])

    @property
    def score(self) -> int:
        return int(self._worker["first_score"])

    def deepen(self, flag: Flag, nodes: int, depth: int, stride: int = 1) -> None:
        self._worker["most_nodes"] = nodes
        # Reductions may hide a quicker win, so a decided game is searched a little past its length.
        while self.depth < min(depth, WIN - abs(self.score) + 4):
            deeper = min(self.depth + stride, depth)
            if not search_first_moves(self._worker, self._table, flag, *self._armies, deeper):
                return
            self.depth = deeper

    def lines(self, flag: Flag, nodes: int, depth: int, count: int) -> list[Thought]:
        self._worker["most_nodes"], found = nodes, []
        for index in range(min(count, self._worker["first_count"])):
            self._worker["first_index"] = index
            if not search_first_moves(self._worker, self._table, flag, *self._armies, depth):
                return []
            found.append(Thought(self.line(), self.score, depth, self.nodes))
        return sorted(found, key=lambda thought: -thought.score)

    def line(self) -> tuple[Move, ...]:
        facts, line = self._rules.sample(self._view.seen, None, random.Random(0)), []
        for code in self._worker["lines"][0, : self._worker["line_lengths"][0]].tolist():
            line.append(decode_move(facts.board, facts.turn, code))
            facts = self._rules.apply(facts, facts.turn, line[-1], silently)
        return tuple(line)
