"""Getting the tables of a rule set: from memory, from the cache, or by building them."""

import threading
from collections.abc import Iterable
from typing import NamedTuple, cast

import numpy as np

from ludotheque import load
from ludotheque.games.jungle.endings import storage
from ludotheque.games.jungle.endings.layout import (
    Watch,
    both_turns,
    build,
    entries_of,
    model_of,
    small_models,
    with_room,
)
from ludotheque.games.jungle.endings.material import MOST, Ending
from ludotheque.games.jungle.endings.probe import NO_TABLES, Tables
from ludotheque.games.jungle.engine.network_format import rule_flags
from ludotheque.games.jungle.rules.game import Jungle
from ludotheque.games.jungle.rules.terrain import Board

_MOST_KEPT = 6
_kept: dict[str, Tables] = {}
"""By file name, the most recently used last."""
_fetching: dict[str, threading.Thread] = {}
_bookkeeping = threading.Lock()


def prepare() -> None:
    """Gets the tables of the default rules and of each preset ready."""
    for options in ({}, *({"preset": preset} for preset in Jungle.presets)):
        tables_of(cast(Jungle, load(Jungle.id, **options).rules))


def file_name(rules: Jungle, ending: Ending | None = None) -> str:
    """In small letters, since some file systems ignore case."""
    name = f"{rules.capture}-{rules.elephant_takes_rat}-{rules.bank_captures}"
    if ending and ending.animals == MOST:
        model = both_turns(ending)[0]
        name += f"-{str(model)[: len(model.mine)]}-{str(model)[len(model.mine) :]}"
    return name.lower()


def tables_of(rules: Jungle, ending: Ending | None = None, watch: Watch = lambda share: None) -> Tables:
    """Every ending of up to three animals, and this `ending` too. It takes seconds if they have to be built."""
    name = file_name(rules, ending)
    if (known := _recall(name)) is not None:
        return known
    if ending and ending.animals == MOST:
        smaller, models = tables_of(rules, None, watch), both_turns(ending)
    else:
        smaller, models = NO_TABLES, small_models()
    tables = with_room(smaller, models)
    storage.read_or_build(name, tables[len(smaller) :], lambda: build(tables, models, rule_flags(rules), watch))
    with _bookkeeping:
        _kept[name] = tables
        for oldest in list(_kept)[:-_MOST_KEPT]:
            del _kept[oldest]
    return tables


def tables_for(rules: Jungle, board: Board, *, wait: bool) -> Tables:
    """The tables to search a board with: they hold its own ending of four, if that was ever built on request.

    Unless told to `wait`, this returns at once with the best that is in memory, and another thread gets the rest.
    """
    own = Ending.on(board, 0)
    ending = own if own.animals == MOST and all(own) and _was_requested(file_name(rules, own)) else None
    if wait:
        return tables_of(rules, ending)
    name = file_name(rules, ending)
    if (known := _recall(name)) is not None:
        return known
    smaller = _recall(file_name(rules))
    with _bookkeeping:
        if name not in _fetching or not _fetching[name].is_alive():
            _fetching[name] = threading.Thread(target=tables_of, args=(rules, ending), daemon=False)
            _fetching[name].start()
    return NO_TABLES if smaller is None else smaller


def forget() -> None:
    """Frees the tables in memory, once those on their way have come."""
    for thread in list(_fetching.values()):
        thread.join()
    with _bookkeeping:
        _kept.clear()


def _was_requested(name: str) -> bool:
    return name in _kept or storage.is_stored(name)


def _recall(name: str) -> Tables | None:
    with _bookkeeping:
        if name in _kept:
            _kept[name] = _kept.pop(name)
        return _kept.get(name)


class EndingCounts(NamedTuple):
    """How the placements of some endings turn out for the side to move, and the longest in plies."""

    positions: int
    wins: int
    losses: int
    draws: int
    longest: int


def count_results(tables: Tables, endings: Iterable[Ending]) -> EndingCounts:
    models = [model_of(ending) for ending in endings]
    times = sum(models.count(model) * np.bincount(entries_of(tables, model), minlength=256) for model in set(models))
    by_plies = np.asarray(times)[1:]
    positions = sum(model.placements for model in models)
    wins, losses = int(by_plies[1::2].sum()), int(by_plies[::2].sum())
    return EndingCounts(positions, wins, losses, positions - wins - losses, int(np.flatnonzero(by_plies)[-1]))
