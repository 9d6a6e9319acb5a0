"""Many games of Jungle at once, on the engine's bitboards, with the draws that those leave out."""

from itertools import product
from typing import Any, NamedTuple

import numpy as np

from ludotheque import Outcome
from ludotheque.games.jungle.engine.board import (
    MOST_MOVES,
    MY_DEN,
    NOBODY,
    WAYS,
    Targets,
    encode,
    generate,
    head_count,
    key_of,
    play,
    rank_on,
    square_of,
    standing_on,
    turned,
)
from ludotheque.games.jungle.engine.network_format import OFF, rule_flags
from ludotheque.games.jungle.rules.game import QUIET_PLIES, Jungle
from ludotheque.games.jungle.rules.terrain import FILES, RANKS, SPECIES, Move
from ludotheque.games.jungle.views.encoding import TERRAIN
from ludotheque.kit import Chance
from ludotheque.kit.batch import IN_PLAY, NO_ACTION, Batch, Flags, Numbers
from ludotheque.runtime.compiled import inlined, lowest_bit, njit

_OUTCOMES = (
    *(Outcome((winner,), reason) for reason in ("den", "no_animal", "no_move") for winner in (0, 1)),
    Outcome((), "repetition"),
    Outcome((), "quiet"),
)
_DEN, _NO_ANIMAL, _NO_MOVE, _REPETITION, _QUIET = 0, 2, 4, 6, 7
"""Places in `_OUTCOMES`. To the first three, add the winner."""

_SQUARES, _ARMY = RANKS * FILES, len(SPECIES)
_WORDS = 8
"""A game's `seen` fills one cache line. A list of its positions would not stay in the cache."""
_MOST_WAYS = MOST_MOVES // _ARMY
_TERRAIN_CELLS = np.array(
    [layer * _SQUARES + square for layer, squares in enumerate(TERRAIN.values(), 2 * _ARMY) for square in squares]
)
_QUIET_AT = (2 * _ARMY + len(TERRAIN)) * _SQUARES


class _Games(NamedTuple):
    turns: Any
    endings: Any
    counts: Any
    legal: Any
    armies: Any
    """Game × the side to move, then the other."""
    hunters: Any
    quiet: Any
    """Plies since an animal left the board."""
    repeats: Any
    history: Any
    """Game × each of those plies: its action. None took an animal, so they can be undone."""
    seen: Any
    """Game × a Bloom filter of those plies' positions: each sets a bit in every word."""
    shown: Any
    """Game × what its last observation holds: the viewer's army, the other, and the repeats."""
    moves: Any
    """Action × origin and target, as the side to move sees them."""
    ways: Any
    """Rank × origin: for each way to go, a byte for its target and one for its action. A missing way leads `OFF`."""
    rules: int


class JungleBatch(Batch):
    outcomes = _OUTCOMES

    def __init__(self, rules: Jungle, size: int) -> None:
        super().__init__(rules, size)
        moves = [*rules.all_moves()]
        self._start = encode(rules.setup(Chance(0)).board, 0)
        self._games = _Games(
            *(self.turns, self.endings, self.counts, self.legal),
            armies=np.zeros((size, 2), np.int64),
            hunters=np.zeros(size, np.int64),
            quiet=np.zeros(size, np.int64),
            repeats=np.zeros(size, np.int64),
            history=np.zeros((size, QUIET_PLIES + 1), np.uint8),
            seen=np.zeros((size, _WORDS), np.int64),
            shown=np.zeros((size, 3), np.int64),
            moves=np.array(moves, np.int64),
            ways=_ways(moves),
            rules=rule_flags(rules),
        )

    def most_moves(self, rules: Jungle) -> int:
        return MOST_MOVES

    def restart(self, games: Flags) -> None:
        _restart(self._games, games, *self._start)

    def play(self, actions: Numbers) -> None:
        _play(self._games, actions)

    def observe(self, seats: Numbers, observations: Any, again: bool) -> None:
        _observe(self._games, seats, observations, again)


def _ways(moves: list[Move]) -> Any:
    ways = np.full((_ARMY, OFF + 1, _MOST_WAYS, 2), OFF, np.uint8)
    for rank, origin in product(range(_ARMY), range(_SQUARES)):
        targets = [target for target in range(_SQUARES) if int(WAYS[rank, origin]) >> target & 1]
        for way, move in enumerate(move for target in targets if (move := Move(origin, target)) in moves):
            ways[rank, origin, way] = move.target, moves.index(move)
    return ways.reshape(_ARMY, OFF + 1, -1).view("<i8")[..., 0].astype(np.int64)


@inlined
def _times_before(games: _Games, game: int, mine: int, theirs: int, quiet: int) -> int:
    """How often a position stood before, by undoing the quiet plies."""
    mover, other, repeats = mine, theirs, 0
    for ply in range(quiet, 0, -1):
        origin, target = games.moves[games.history[game, ply], 0], games.moves[games.history[game, ply], 1]
        mover, other = other + standing_on(other, target) * (origin - target), mover
        repeats += (mover == mine) & (other == theirs) & ((quiet - ply) & 1)
    return repeats


@inlined
def _remember(games: _Games, game: int, mine: int, theirs: int, quiet: int) -> int:
    """Marks a position as seen, and returns how often it stood before. A `quiet` of 0 forgets the earlier ones."""
    seen, key = games.seen[game], key_of(mine, theirs)
    kept, missing = -(quiet > 0), 0
    for word in range(_WORDS):
        bit, before = 1 << (key >> 8 * word & 63), seen[word] & kept
        missing |= bit & ~before
        seen[word] = before | bit
    return 0 if missing else _times_before(games, game, mine, theirs, quiet)


@inlined
def _list_actions(games: _Games, game: int, mine: int, targets: Targets, wanted: int) -> int:
    """Each way is written, and kept only if it is legal: a branch here would be mispredicted."""
    listed, count = games.legal[game], np.uint64(0)
    for rank in range(_ARMY):
        ways, legal = games.ways[rank, square_of(mine, rank)], targets[rank] & wanted
        for _ in range(_MOST_WAYS):
            listed[count] = ways >> 8 & 255
            count += np.uint64(legal >> (ways & 63) & 1)
            ways >>= 16
    return int(np.int64(count))


@inlined
def _arrive(games: _Games, game: int, mine: int, theirs: int, turn: int, quiet: int) -> None:
    """Lists the moves, and ends the game if a rule says so. A win comes before a draw."""
    repeats = _remember(games, game, mine, theirs, quiet)
    targets, legal, enemy, hunters = generate(mine, theirs, games.rules)
    ending = IN_PLAY
    if enemy & MY_DEN:
        ending = _DEN + 1 - turn
    elif theirs == NOBODY:
        ending = _NO_ANIMAL + turn
    elif not legal:
        ending = (_NO_ANIMAL if mine == NOBODY else _NO_MOVE) + 1 - turn
    elif repeats == 2:
        ending = _REPETITION
    elif quiet == QUIET_PLIES:
        ending = _QUIET
    games.counts[game] = _list_actions(games, game, mine, targets, legal if ending == IN_PLAY else 0)
    games.turns[game], games.endings[game], games.armies[game, 0], games.armies[game, 1] = turn, ending, mine, theirs
    games.quiet[game], games.repeats[game], games.hunters[game] = quiet, repeats, hunters


@njit(allocates=False)
def _restart(games: _Games, wanted: Flags, mine: int, theirs: int) -> None:
    first: Any = np.int64(0)
    for game in range(len(wanted)):
        if wanted[game]:
            _arrive(games, game, mine, theirs, first, first)


@njit(allocates=False)
def _play(games: _Games, actions: Numbers) -> None:
    for game in range(len(actions)):
        action = actions[game]
        if action != NO_ACTION:
            mine, theirs = games.armies[game, 0], games.armies[game, 1]
            move = rank_on(mine, games.moves[action, 0]) * 64 + games.moves[action, 1]
            waiting, moved = play(mine, theirs, move, games.hunters[game], games.rules)
            all_stay = waiting == theirs and head_count(moved) == head_count(mine)
            quiet = games.quiet[game] + 1 if all_stay else 0
            games.history[game, quiet] = action
            _arrive(games, game, waiting, moved, 1 - games.turns[game], quiet)


@inlined
def _redraw(cells: Any, first: int, before: int, army: int) -> None:
    """Moves the animals of an army on their layers, which start at the cell `first`."""
    changed = before ^ army
    while changed:
        rank = lowest_bit(changed) >> 3
        changed &= ~(OFF << 8 * rank)
        layer, square = first + rank * _SQUARES, square_of(army, rank)
        cells[layer + square_of(before, rank) % OFF] = 0
        cells[layer + square % OFF] = square != OFF


@inlined
def _fill(cells: Any, first: int, value: float) -> None:
    for square in range(_SQUARES):
        cells[first + square] = value


@njit(allocates=False)
def _observe(games: _Games, seats: Numbers, observations: Any, again: bool) -> None:
    for game in range(len(seats)):
        cells, shown, waits = observations[game], games.shown[game], seats[game] ^ games.turns[game]
        if not again:
            for cell in range(len(cells)):
                cells[cell] = 0
            for cell in _TERRAIN_CELLS:
                cells[cell] = 1
            shown[0], shown[1], shown[2] = NOBODY, NOBODY, 0
        own, other = games.armies[game, waits], turned(games.armies[game, 1 - waits])
        _redraw(cells, 0, shown[0], own)
        _redraw(cells, _ARMY * _SQUARES, shown[1], other)
        _fill(cells, _QUIET_AT, games.quiet[game] / QUIET_PLIES)
        if games.repeats[game] != shown[2]:
            _fill(cells, _QUIET_AT + _SQUARES, games.repeats[game] / 2)
        shown[0], shown[1], shown[2] = own, other, games.repeats[game]
