"""The compiled search: principal variation search over a quiescence search."""

import math

import numba
import numpy as np

from ludotheque.games.jungle.endings.probe import DRAW, TABLES, UNKNOWN, Tables, mover_wins, probe
from ludotheque.games.jungle.engine.board import (
    CAT,
    MOST_MOVES,
    MY_TRAPS,
    NOBODY,
    THEIR_DEN,
    THEIR_TRAPS,
    bitboard,
    generate,
    head_count,
    key_of,
    play,
)
from ludotheque.games.jungle.engine.correction import correct, draw_score, standing_score
from ludotheque.games.jungle.engine.evaluation import TO_DEN
from ludotheque.games.jungle.engine.network import MOST_PLIES
from ludotheque.games.jungle.engine.network_format import FORCED, HUNGRY
from ludotheque.games.jungle.engine.ordering import (
    FIRST,
    NONE_LEFT,
    add_captures,
    learn,
    next_capture,
    next_quiet_move,
    rank_quiet_moves,
)
from ludotheque.games.jungle.engine.scores import DECIDED, INFINITE, SURE, WIN
from ludotheque.games.jungle.engine.table import (
    AT_LEAST,
    AT_MOST,
    EXACT,
    NO_MOVE,
    Table,
    load_entry,
    prefetch_entry,
    store,
)
from ludotheque.games.jungle.engine.worker import WORKER, Worker, count_ply, extend_line, is_draw
from ludotheque.games.jungle.rules.game import QUIET_PLIES
from ludotheque.games.jungle.rules.terrain import FILES, TRAPS, steps
from ludotheque.runtime.compiled import FLAG, StopFlag, inlined, njit, stopped

_UNDECIDED = INFINITE
_CLOCK_MATTERS = QUIET_PLIES - 40
"""From so many quiet plies on, a position's score depends on their number."""
_SHALLOW = 3
"""With so few plies left, positions and moves may be pruned."""
_SAFE_LEAD, _HOPELESS_GAP = 60, 90
"""For each ply that is left."""
_PLY = 4096
"""A ply of reduction, in the units of a move's merit."""
_ASPIRATION = 30
"""How far from the last depth's score the first move is sought at first."""
_MOST_IN_TABLES = 4
_NEAR_THEIR_DEN = bitboard(square for square, far in enumerate(TO_DEN[CAT]) if far <= 2)
_MY_DOORSTEP = bitboard(square for trap in TRAPS[0] for square in steps(trap))
_REDUCTIONS = np.array(
    [
        [_PLY * (0.6 + (index > 2) + math.log(depth or 1) * math.log(index or 1) / 2.2) for index in range(MOST_MOVES)]
        for depth in range(MOST_PLIES)
    ]
).astype(np.int32)

_WORKER, _NUMBER = numba.from_dtype(WORKER), numba.int64
_SHARED = (_WORKER, _NUMBER[::1], TABLES, FLAG)


@inlined
def _ending(worker: Worker, endings: Tables, mine: int, theirs: int, ply: int) -> int:
    """The score of a position that the endgame tables decide before the 200-ply rule can, else `_UNDECIDED`."""
    entry = probe(endings, mine, theirs) if head_count(mine) + head_count(theirs) <= _MOST_IN_TABLES else UNKNOWN
    if entry == UNKNOWN or worker.quiet[ply] + entry - 1 > QUIET_PLIES:
        return _UNDECIDED
    if entry == DRAW:
        return draw_score(ply)
    return WIN - ply - entry + 1 if mover_wins(entry) else ply + entry - 1 - WIN


@inlined
def _terminal_score(worker: Worker, key: int, ply: int, mine: int, theirs: int, legal: int) -> int:
    """Enters a position. Returns its score if the game is over or the den is one step away, else `_UNDECIDED`."""
    worker.nodes += 1
    worker.keys[ply] = key
    worker.line_lengths[ply] = 0
    if not legal:
        return WIN - ply if theirs == NOBODY else ply - WIN
    if is_draw(worker, key, ply):
        return draw_score(ply)
    if legal & THEIR_DEN:
        return WIN - ply - 1
    return 0 if ply == MOST_PLIES - 1 else _UNDECIDED


@inlined
def _intruders(worker: Worker, ply: int, enemy: int) -> int:
    """The enemies on my traps. Nothing can block them: I take them or lose, unless my move draws first."""
    return enemy & MY_TRAPS if worker.quiet[ply] < QUIET_PLIES - 1 else 0


@inlined
def _unwatched_traps(enemy: int) -> int:
    """Their traps with no enemy beside them. None lies on a side file, so the shifts cannot wrap."""
    return THEIR_TRAPS & ~(enemy << 1 | enemy >> 1 | enemy << FILES | enemy >> FILES)


@njit(signature=_NUMBER(_WORKER, *[_NUMBER] * 5), allocates=False)
def quiesce(worker: Worker, mine: int, theirs: int, ply: int, alpha: int, beta: int) -> int:
    """Plays out captures and runs into unwatched traps. Declining them costs whatever the rules make it cost."""
    rules = worker.rules
    targets, legal, enemy, hunters = generate(mine, theirs, rules)
    best = _terminal_score(worker, key_of(mine, theirs), ply, mine, theirs, legal)
    if best != _UNDECIDED:
        return best

    intruders = _intruders(worker, ply, enemy)
    best = ply + 2 - WIN if intruders else -INFINITE
    if not intruders and not (hunters and rules & (HUNGRY | FORCED)):
        best = standing_score(worker, mine, theirs, ply)
    if best >= beta:
        return best

    wanted = legal & (intruders or enemy | _unwatched_traps(enemy))
    count = add_captures(worker, ply, 0, targets, wanted, theirs, NO_MOVE) if wanted else 0
    for index in range(count):
        move = next_capture(worker, ply, index, count)
        after = play(mine, theirs, move, hunters, rules)
        count_ply(worker, ply, mine, theirs, after)
        score = -quiesce(worker, after[0], after[1], ply + 1, -beta, -max(alpha, best))
        if score > best:
            best = score
            if best >= beta:
                return best
            if best > alpha:
                extend_line(worker, ply, move)

    if hunters and rules & HUNGRY and not intruders and legal & ~enemy:
        # A pass stands for the quiet moves, which starve the hunters. Not being a move, it proves no win or loss.
        worker.quiet[ply + 1] = 0
        score = -quiesce(worker, theirs, mine | hunters, ply + 1, -beta, -max(alpha, best))
        if mine | hunters != NOBODY:
            score = min(max(score, -SURE), SURE)
        if score > best:
            best = score
            worker.line_lengths[ply] = 0
    return best


@njit(signature=_NUMBER(*_SHARED, *[_NUMBER] * 6), allocates=False)
def search(
    worker: Worker,
    table: Table,
    endings: Tables,
    flag: StopFlag,
    mine: int,
    theirs: int,
    depth: int,
    ply: int,
    alpha: int,
    beta: int,
) -> int:
    """The score of a position, which may lie outside the window. It means nothing once the worker has `halted`."""
    if worker.nodes >= worker.most_nodes or stopped(flag):
        worker.halted = 1
        return 0
    known = _ending(worker, endings, mine, theirs, ply)
    if depth <= 0 and known == _UNDECIDED:
        return quiesce(worker, mine, theirs, ply, alpha, beta)

    rules, key = worker.rules, key_of(mine, theirs)
    entry = key ^ max(worker.quiet[ply] - _CLOCK_MATTERS, 0) << 32
    prefetch_entry(table, entry)
    targets, legal, enemy, hunters = generate(mine, theirs, rules)
    best = _terminal_score(worker, key, ply, mine, theirs, legal)
    if best != _UNDECIDED or known != _UNDECIDED:
        return known if best == _UNDECIDED else best
    principal = beta - alpha > 1
    if alpha >= WIN - ply - 1:
        return alpha

    # The table's entry is still on its way from memory, so what can do without it comes first.
    intruders = _intruders(worker, ply, enemy)
    calm = not intruders and not (hunters and rules & (HUNGRY | FORCED))
    standing = standing_score(worker, mine, theirs, ply) if calm else -INFINITE
    leads = not principal and depth <= _SHALLOW and standing - _SAFE_LEAD * depth >= beta > -DECIDED
    if leads and worker.quiet[ply] < _CLOCK_MATTERS and not enemy & _MY_DOORSTEP:
        return standing
    remembered, bound, known_depth, known = load_entry(table, entry, ply)
    if not principal and known_depth >= depth and bound & (AT_LEAST if known >= beta else AT_MOST):
        return known
    if depth >= 4 and remembered == NO_MOVE:
        depth -= 1

    # The table's move and the captures are listed. The quiet moves are ranked only if those do not suffice.
    wanted, listed = legal & intruders if intruders else legal, 0
    if (targets[remembered >> 6] & wanted) >> (remembered & 63) & 1:
        worker.moves[ply, 0], listed = FIRST | remembered, 1
    else:
        remembered = NO_MOVE
    if wanted & enemy:
        listed = add_captures(worker, ply, listed, targets, wanted & enemy, theirs, remembered)
    wanted &= ~enemy
    hopeless = calm and standing + _HOPELESS_GAP * depth <= alpha
    most = MOST_MOVES if depth > _SHALLOW else 0 if hopeless else 4 + depth * depth
    far_from_tables = head_count(mine) + head_count(theirs) > _MOST_IN_TABLES + 2
    best, best_move, bound = ply + 2 - WIN if intruders else -INFINITE, remembered, AT_MOST
    for index in range(MOST_MOVES):
        prunes = index >= most and not principal and best > -DECIDED
        if index < listed:
            move, merit = next_capture(worker, ply, index, listed), 0
        elif not wanted & (_NEAR_THEIR_DEN if prunes else -1):
            break
        else:
            if index == listed:
                rank_quiet_moves(worker, ply, targets, wanted, mine, remembered)
            move, merit = next_quiet_move(worker, ply)
            if move == NONE_LEFT:
                break
            worker.moves[ply, index] = move
        captures = (enemy >> (move & 63)) & 1
        ordinary = not ((enemy | _NEAR_THEIR_DEN) >> (move & 63)) & 1
        if ordinary and prunes:
            continue

        after = play(mine, theirs, move, hunters, rules)
        count_ply(worker, ply, mine, theirs, after)
        worker.played[ply + 2] = move
        left = depth if intruders or (captures and index == 0 and not calm) else depth - 1
        score = alpha + 1
        if index > 0:
            reduction = 0
            if ordinary and depth >= 3:
                reduction = max((_REDUCTIONS[depth, index] - merit) // _PLY - principal, 0)
            if left <= reduction and far_from_tables:
                score = -quiesce(worker, after[0], after[1], ply + 1, -alpha - 1, -alpha)
            else:
                score = -search(
                    worker, table, endings, flag, after[0], after[1], left - reduction, ply + 1, -alpha - 1, -alpha
                )
            if score > alpha and reduction:
                score = -search(worker, table, endings, flag, after[0], after[1], left, ply + 1, -alpha - 1, -alpha)
        if index == 0 or alpha < score < beta:
            score = -search(worker, table, endings, flag, after[0], after[1], left, ply + 1, -beta, -alpha)
        if worker.halted:
            return 0

        best = max(best, score)
        if score > alpha:
            alpha, best_move, bound = score, move, EXACT
            if principal:
                extend_line(worker, ply, move)
            if score >= beta:
                bound = AT_LEAST
                if not captures:
                    learn(worker, ply, mine, index, depth)
                break
    by_capture = bound != AT_MOST and (enemy >> (best_move & 63)) & 1
    if calm and not by_capture and abs(best) < SURE and bound & (AT_LEAST if best > standing else AT_MOST):
        correct(worker, mine, theirs, ply, best - standing, depth)
    store(table, worker.age, entry, ply, best_move, bound, depth, best)
    return best


@njit(signature=numba.boolean(*_SHARED, *[_NUMBER] * 3), allocates=False)
def search_first_moves(
    worker: Worker, table: Table, endings: Tables, flag: StopFlag, mine: int, theirs: int, depth: int
) -> bool:
    """Searches the worker's first moves from `first_index` on, and brings the best there. Says if it got through all.

    Even if not, its line and score are the best known: the former best move is always searched first.
    """
    hunters = generate(mine, theirs, worker.rules)[3]
    worker.keys[0] = key_of(mine, theirs)
    # The sums of the first moves come from the root's.
    standing_score(worker, mine, theirs, 0)
    alpha, first = -INFINITE, worker.first_index
    for index in range(first, worker.first_count):
        move = worker.moves[0, index]
        after = play(mine, theirs, move, hunters, worker.rules)
        count_ply(worker, 0, mine, theirs, after)
        bar = alpha - worker.bonuses[move] if abs(alpha) < DECIDED else alpha
        worker.played[2] = move
        score, low, high, width = bar + 1, bar, INFINITE, _ASPIRATION
        if index == first and depth >= 4 and abs(worker.first_score) < SURE:
            low, high = worker.first_score - width, worker.first_score + width
        if index > first:
            score = -search(worker, table, endings, flag, after[0], after[1], depth - 1, 1, -bar - 1, -bar)
        while score > bar and not worker.halted:
            score = -search(worker, table, endings, flag, after[0], after[1], depth - 1, 1, -high, -low)
            if low < score < high:
                break
            width *= 3
            low, high = (max(score - width, bar), high) if score <= low else (low, min(score + width, INFINITE))
        if worker.halted:
            return False
        if score > bar:
            alpha = score + worker.bonuses[move] if abs(score) < DECIDED else score
            worker.first_score = score
            extend_line(worker, 0, move)
            for later in range(index, first, -1):
                worker.moves[0, later] = worker.moves[0, later - 1]
            worker.moves[0, first] = move
    return True


@njit(signature=_NUMBER(_NUMBER, _NUMBER), allocates=False)
def position_key(mine: int, theirs: int) -> int:
    """`key_of` for Python, whose integers do not wrap."""
    return key_of(mine, theirs)
