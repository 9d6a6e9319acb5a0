"""The transposition table that threads share without a lock.

An entry is two words: its key exclusive-or its data, then its data. One that two threads wrote at once matches no key.
A bucket is two entries: the deepest result of this search, and the latest. A table may serve one search after another.
"""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import DTypeLike, NDArray

from ludotheque.games.jungle.engine.scores import DECIDED
from ludotheque.runtime.compiled import inlined, prefetch

Table: TypeAlias = NDArray[np.int64]

AT_LEAST, AT_MOST, EXACT = 1, 2, 3
NO_MOVE = 511
_BUCKET_WORDS, _CACHE_LINE = 4, 64
_FEWEST_BUCKETS, _MOST_BUCKETS = 1 << 8, 1 << 23


def new_table(nodes: float) -> Table:
    """An empty table for a search of about so many nodes, of 256 MB at most."""
    return aligned_zeros(words_for(nodes), np.int64)


def words_for(nodes: float) -> int:
    buckets = int(min(max(nodes // 8, _FEWEST_BUCKETS), _MOST_BUCKETS))
    return _BUCKET_WORDS << (buckets - 1).bit_length()


def table_of_size(megabytes: int) -> Table:
    """The largest empty table that fits. Its pages are touched now, so that no search pays for them."""
    table = aligned_zeros(1 << (megabytes << 17).bit_length() - 1, np.int64)
    table.fill(0)
    return table


def aligned_zeros(count: int, kind: DTypeLike) -> NDArray[Any]:
    """An array that starts at a line of the processor's cache."""
    size = count * np.dtype(kind).itemsize
    room = np.zeros(size + _CACHE_LINE, np.uint8)
    return room[-room.ctypes.data % _CACHE_LINE :][:size].view(kind)


@inlined
def _bucket(table: Table, key: int) -> int:
    return key & (len(table) - _BUCKET_WORDS)


@inlined
def prefetch_entry(table: Table, key: int) -> None:
    prefetch(table, _bucket(table, key))


@inlined
def load_entry(table: Table, key: int, ply: int) -> tuple[int, int, int, int]:
    """The move, bound, depth and score that are known of a position. The bound is 0 if nothing is."""
    place = _bucket(table, key)
    data = table[place + 1]
    if table[place] ^ data != key:
        data = table[place + 3]
        if table[place + 2] ^ data != key:
            data = NO_MOVE
    score = data >> 27
    if abs(score) > DECIDED:
        score -= ply if score > 0 else -ply
    return data & 511, (data >> 9) & 3, (data >> 11) & 255, score


@inlined
def store(table: Table, age: int, key: int, ply: int, move: int, bound: int, depth: int, score: int) -> None:
    if abs(score) > DECIDED:
        score += ply if score > 0 else -ply
    place = _bucket(table, key)
    deepest = table[place + 1]
    if table[place] ^ deepest != key and depth < (deepest >> 11) & 255 and (deepest >> 19) & 255 == age:
        place += 2
    data = score << 27 | age << 19 | depth << 11 | bound << 9 | move
    table[place], table[place + 1] = key ^ data, data
