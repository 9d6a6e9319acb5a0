"""Iterative deepening within a budget, on one thread or several. Python code calls the engine here."""

import random
import time
from collections import Counter
from collections.abc import Callable, Mapping
from functools import partial
from typing import cast

import numpy as np

from ludotheque import View
from ludotheque.core.events import silently
from ludotheque.games.jungle.endings.probe import NO_TABLES, Tables
from ludotheque.games.jungle.endings.tables import tables_for
from ludotheque.games.jungle.engine.board import decode_move, encode, encode_move
from ludotheque.games.jungle.engine.network import Network, shipped
from ludotheque.games.jungle.engine.network_format import rule_flags
from ludotheque.games.jungle.engine.scores import WIN, SearchResult
from ludotheque.games.jungle.engine.search import position_key, search_first_moves
from ludotheque.games.jungle.engine.table import Table, new_table, words_for
from ludotheque.games.jungle.engine.worker import Worker, new_worker
from ludotheque.games.jungle.rules.game import Jungle
from ludotheque.games.jungle.rules.terrain import EMPTY, Move
from ludotheque.kit import Budget
from ludotheque.runtime.compiled import StopFlag, in_threads, stop_after

MOST_DEPTH = 100
_NODES_A_SECOND = 4_000_000
"""Roughly: it only sizes the table."""
_SEARCH_SHARE, _MOST_SPARED = 0.94, 0.03
"""The rest of the time, up to so many seconds, is for stopping and answering."""
_SEARCHES_KEPT = 4
_WORDS_BEYOND_CACHE = 1 << 22
"""A table of this size is already as slow as any."""
_NO_LIMIT = 1 << 62
_MOST_NEAR_AN_ENDING = 7
"""With more animals, the endgame tables are not worth fetching."""


def think(
    view: View,
    budget: Budget,
    rng: random.Random,
    *,
    depth: int = MOST_DEPTH,
    threads: int = 1,
    bonuses: Mapping[Move, int] | None = None,
    watch: Callable[[int, int], object] | None = None,
    endings: bool = True,
) -> SearchResult:
    """`JungleEngine.think`, by an engine that has seen nothing before."""
    started = time.perf_counter()
    engine = JungleEngine(cast(Jungle, view.game.rules), new_table(threads * _nodes_in(budget, depth)), threads)
    return engine.think(view, budget, rng, depth=depth, bonuses=bonuses, watch=watch, endings=endings, started=started)


def best_lines(
    view: View, budget: Budget, count: int, *, depth: int = MOST_DEPTH, endings: bool = True
) -> list[SearchResult]:
    """The best `count` moves, or all if there are fewer, each with its line and its own score, from the best down.

    They share the budget, and come from the last depth that all of them finished.
    """
    started, worker = time.perf_counter(), _new_worker(cast(Jungle, view.game.rules), shipped())
    table, tables = new_table(_nodes_in(budget, depth)), _endings_for(view, budget) if endings else NO_TABLES
    search = _Search(worker, view, table, tables, random.Random(0), {})
    found = search.lines(np.zeros(1, np.uint8), _NO_LIMIT, 1, count)
    with stop_after(_seconds_left(budget, started)) as flag:
        for deeper in range(2, depth + 1):
            if all(deeper > _depth_needed(result.score) for result in found):
                break
            if not (lines := search.lines(flag, min(budget.work or _NO_LIMIT, _NO_LIMIT), deeper, count)):
                break
            found = lines
    return [result._replace(nodes=search.nodes) for result in found]


class JungleEngine:
    """Keeps its table, and what it has learnt about moves, from one move of a game to the next."""

    def __init__(self, rules: Jungle, table: Table, threads: int = 1, network: Network | None = None) -> None:
        self._table, self._words = table, 0
        self._workers = [_new_worker(rules, network or shipped()) for _ in range(threads)]

    def think(
        self,
        view: View,
        budget: Budget,
        rng: random.Random,
        *,
        depth: int = MOST_DEPTH,
        bonuses: Mapping[Move, int] | None = None,
        watch: Callable[[int, int], object] | None = None,
        deepened: Callable[[Callable[[], SearchResult]], object] = lambda result: None,
        endings: bool = True,
        armed: Callable[[StopFlag], object] = lambda flag: None,
        started: float | None = None,
    ) -> SearchResult:
        """Searches the view of the side to move until the budget is spent, the depth reached or the game decided.

        The first depth is always finished. `work` counts each thread's nodes; on one thread and without `seconds`, the
        result depends on nothing but `rng`, which breaks ties. `bonuses` are added to the scores of first moves. Now
        and then, `watch` hears the depth and the nodes so far. After each depth, `deepened` gets a way to ask for the
        result so far. `armed` is handed the flag that stops the search.
        """
        started = started or time.perf_counter()
        tables = _endings_for(view, budget) if endings else NO_TABLES
        # Short searches keep to the start of a large table, which then stays in the processor's cache.
        self._words = max(self._words, words_for(_SEARCHES_KEPT * len(self._workers) * _nodes_in(budget, depth)))
        table = self._table if self._words >= _WORDS_BEYOND_CACHE else self._table[: self._words]
        searches = [_Search(worker, view, table, tables, rng, bonuses or {}) for worker in self._workers]
        main = searches[0]
        main.deepen(np.zeros(1, np.uint8), _NO_LIMIT, 1)
        seconds, nodes = _seconds_left(budget, started), min(budget.work or _NO_LIMIT, _NO_LIMIT)

        def total() -> int:
            return sum(search.nodes for search in searches)

        def run(search: _Search, stride: int) -> None:
            while search.depth < min(depth, _depth_needed(search.score)):
                if not search.deepen(stop, nodes, min(search.depth + stride, depth)):
                    break
                if search is main:
                    deepened(lambda: main.result(total()))
            if search is main:
                stop[0] = 1

        with stop_after(seconds) as stop:
            armed(stop)
            if len(searches) == 1 and watch is None and (seconds or nodes / _NODES_A_SECOND) <= 1:
                run(main, 1)
            else:
                # Every other helper skips depths, so that the threads fill the table ahead of one another.
                jobs = [partial(run, search, 1 + number % 2) for number, search in enumerate(searches)]
                in_threads(jobs, stop, lambda: watch and watch(main.depth, total()))
        return max(searches, key=lambda search: search.depth).result(total())


def _nodes_in(budget: Budget, depth: int) -> float:
    by_time = _NO_LIMIT if budget.seconds is None else budget.seconds * _NODES_A_SECOND
    nodes: float = min(budget.work or _NO_LIMIT, by_time, 100 * 4**depth)
    return nodes


def _seconds_left(budget: Budget, started: float) -> float | None:
    if budget.seconds is None:
        return None
    return max(budget.seconds * _SEARCH_SHARE, budget.seconds - _MOST_SPARED) - (time.perf_counter() - started)


def _depth_needed(score: int) -> int:
    """Reductions may hide a quicker win, so a decided game is searched a little past its length."""
    return WIN - abs(score) + 4


def _endings_for(view: View, budget: Budget) -> Tables:
    """A search against the clock does not wait for them."""
    board = view.seen.board
    if len(board) - board.count(EMPTY) > _MOST_NEAR_AN_ENDING:
        return NO_TABLES
    return tables_for(cast(Jungle, view.game.rules), board, wait=budget.seconds is None)


def _new_worker(rules: Jungle, network: Network) -> Worker:
    worker = new_worker()
    network.install(worker, rule_flags(rules))
    return worker


class _Search:
    """One thread's search."""

    def __init__(
        self, worker: Worker, view: View, table: Table, endings: Tables, rng: random.Random, bonuses: Mapping[Move, int]
    ) -> None:
        self.depth = 0
        self._worker, self._view, self._tables = worker, view, (table, endings)
        board, side, history = view.seen
        self._armies = encode(board, side)

        for field in ("nodes", "halted", "first_score", "bonuses"):
            worker[field] = 0
        worker["age"] = (worker["age"] + 1) % 256
        worker["quiet"][0] = len(history) - 1
        twice = [(seen[:-1], "wb".index(seen[-1])) for seen, times in Counter(history).items() if times > 1]
        worker["twice"][: len(twice)] = [position_key(*encode(*seen)) ^ (seen[1] != side) for seen in twice]
        worker["twice_count"] = len(twice)
        moves = rng.sample(view.moves(), len(view.moves()))
        worker["moves"][0, : len(moves)] = [encode_move(board, side, move) for move in moves]
        worker["first_count"] = len(moves)
        for move, bonus in bonuses.items():
            worker["bonuses"][encode_move(board, side, move)] = bonus

    @property
    def nodes(self) -> int:
        return int(self._worker["nodes"])

    @property
    def score(self) -> int:
        return int(self._worker["first_score"])

    def deepen(self, flag: StopFlag, nodes: int, depth: int) -> bool:
        """Whether the depth was searched in full."""
        self._worker["most_nodes"] = nodes
        if finished := search_first_moves(self._worker, *self._tables, flag, *self._armies, depth):
            self.depth = depth
        return finished

    def lines(self, flag: StopFlag, nodes: int, depth: int, count: int) -> list[SearchResult]:
        found = []
        for index in range(min(count, self._worker["first_count"])):
            self._worker["first_index"] = index
            if not self.deepen(flag, nodes, depth):
                return []
            found.append(self.result(self.nodes))
        return sorted(found, key=lambda result: -result.score)

    def result(self, nodes: int) -> SearchResult:
        rules = cast(Jungle, self._view.game.rules)
        facts, line = rules.sample(self._view.seen, None, random.Random(0)), []
        for code in self._worker["lines"][0, : self._worker["line_lengths"][0]].tolist():
            line.append(decode_move(facts.board, facts.turn, code))
            facts = rules.apply(facts, facts.turn, line[-1], silently)
        return SearchResult(tuple(line), self.score, self.depth, nodes)
