"""The compiled search: principal variation search over a quiescence search."""

import math

import numba
import numpy as np

from ludotheque.games.jungle.endings.probe import DRAW, TABLES, UNKNOWN, Tables, mover_wins, probe
from ludotheque.games.jungle.engine.board import (
    MOST_MOVES,
    MY_TRAPS,
    NOBODY,
    THEIR_DEN,
    THEIR_TRAPS,
    bitboard,
    generate,
    head_count,
    key_of,
    list_moves,
    play,
)
from ludotheque.games.jungle.engine.evaluation import FAR, TO_DEN
from ludotheque.games.jungle.engine.network import evaluate
from ludotheque.games.jungle.engine.network_format import FORCED, HUNGRY
from ludotheque.games.jungle.engine.scores import CONTEMPT, DECIDED, INFINITE, SURE, WIN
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
from ludotheque.games.jungle.engine.worker import (
    MOST_PLIES,
    WORKER,
    Worker,
    count_ply,
    extend_line,
    history_score,
    is_draw,
    learn,
    next_move,
    rank_moves,
)
from ludotheque.games.jungle.rules.game import QUIET_PLIES
from ludotheque.games.jungle.rules.terrain import FILES, TRAPS, steps
from ludotheque.runtime.compiled import FLAG, StopFlag, inlined, njit, stopped

_UNDECIDED = INFINITE
_CLOCK_MATTERS = QUIET_PLIES - 40
"""From so many quiet plies on, a position's score depends on their number."""
_FEWEST_TO_PASS = 4
"""With fewer animals, having to move is too often what loses."""
_SAFE_LEAD, _HOPELESS_GAP = 60, 90
"""For each ply that is left."""
_HISTORY_A_PLY = 2048
_ASPIRATION = 30
"""How far from the last depth's score the first move is sought at first."""
_MOST_IN_TABLES = 4
_DISTANCE = np.array([[*distances, FAR] for distances in TO_DEN], np.int8)
_MY_DOORSTEP = bitboard(square for trap in TRAPS[0] for square in steps(trap))
_REDUCTIONS = np.array(
    [
        [int(0.6 + math.log(depth or 1) * math.log(index or 1) / 2.2) for index in range(MOST_MOVES)]
        for depth in range(MOST_PLIES)
    ],
    np.int8,
)

_WORKER, _NUMBER = numba.from_dtype(WORKER), numba.int64
_SHARED = (_WORKER, _NUMBER[::1], TABLES, FLAG)


@inlined
def _drawn(ply: int) -> int:
    return CONTEMPT if ply & 1 else -CONTEMPT


@inlined
def _ending(worker: Worker, endings: Tables, mine: int, theirs: int, ply: int) -> int:
    """The score of a position that the endgame tables decide before the 200-ply rule can, else `_UNDECIDED`."""
    entry = probe(endings, mine, theirs) if head_count(mine) + head_count(theirs) <= _MOST_IN_TABLES else UNKNOWN
    if entry == UNKNOWN or worker.quiet[ply] + entry - 1 > QUIET_PLIES:
        return _UNDECIDED
    if entry == DRAW:
        return _drawn(ply)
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
        return _drawn(ply)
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
        best = evaluate(worker, mine, theirs, ply)
    if best >= beta:
        return best

    count = list_moves(targets, legal & (intruders or enemy | _unwatched_traps(enemy)), worker.moves[ply])
    rank_moves(worker, ply, count, mine, theirs, enemy, -1)
    for index in range(count):
        move = next_move(worker, ply, index, count)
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

    best_move, bound, known_depth, known = load_entry(table, entry, ply)
    if not principal and known_depth >= depth and bound & (AT_LEAST if known >= beta else AT_MOST):
        return known

    intruders = _intruders(worker, ply, enemy)
    calm = not intruders and not (hunters and rules & (HUNGRY | FORCED))
    standing = evaluate(worker, mine, theirs, ply) if calm else -INFINITE
    if depth >= 4 and best_move == NO_MOVE:
        depth -= 1
    if calm and not principal and abs(beta) < DECIDED and worker.quiet[ply] < _CLOCK_MATTERS:
        if depth <= 3 and standing - _SAFE_LEAD * depth >= beta and not enemy & _MY_DOORSTEP:
            return standing
        if depth >= 2 and standing >= beta and not worker.passing[ply - 1] and head_count(mine) >= _FEWEST_TO_PASS:
            worker.quiet[ply + 1], worker.passing[ply], worker.played[ply + 2] = 0, 1, NO_MOVE
            left = depth - 3 - depth // 4 - min((standing - beta) // 100, 3)
            score = -search(worker, table, endings, flag, theirs, mine, left, ply + 1, -beta, 1 - beta)
            worker.passing[ply] = 0
            if score >= beta:
                return min(score, SURE)

    best = ply + 2 - WIN if intruders else -INFINITE
    bound = AT_MOST
    count = list_moves(targets, legal & intruders if intruders else legal, worker.moves[ply])
    rank_moves(worker, ply, count, mine, theirs, enemy, best_move)
    for index in range(count):
        move = next_move(worker, ply, index, count)
        captures = (enemy >> (move & 63)) & 1
        ordinary = not captures and _DISTANCE[move >> 6, move & 63] > 2
        if ordinary and not principal and best > -DECIDED and depth <= 3:
            hopeless = calm and standing + _HOPELESS_GAP * depth <= alpha
            if hopeless or index >= 4 + depth * depth:
                continue

        after = play(mine, theirs, move, hunters, rules)
        count_ply(worker, ply, mine, theirs, after)
        worker.played[ply + 2] = move
        left = depth if intruders else depth - 1
        score = alpha + 1
        if index > 0:
            reduction = 0
            if ordinary and depth >= 3:
                plies_earned = (history_score(worker, ply, mine, move) + _HISTORY_A_PLY // 2) // _HISTORY_A_PLY
                reduction = max(_REDUCTIONS[depth, index] - principal + (index > 2) - plies_earned, 0)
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
