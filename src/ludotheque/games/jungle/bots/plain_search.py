"""An alpha-beta search in plain Python over the plain rules, for when the compiled engine is not there."""

import random
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import count as counting
from typing import TypeAlias, cast

from ludotheque import View
from ludotheque.core.events import silently
from ludotheque.games.jungle.bots.plain_network import PlainNetwork
from ludotheque.games.jungle.engine.evaluation import VALUES
from ludotheque.games.jungle.engine.network_format import rule_flags
from ludotheque.games.jungle.engine.scores import CONTEMPT, DECIDED, INFINITE, SURE, WIN, SearchResult
from ludotheque.games.jungle.rules.game import QUIET_PLIES, Facts, Jungle
from ludotheque.games.jungle.rules.terrain import ANIMALS, DENS, EMPTY, TRAPS, Board, Move, Side, steps
from ludotheque.kit import Budget

Scored: TypeAlias = tuple[int, tuple[Move, ...]]
"""A score for the side to move, and the line that earns it."""

MOST_DEPTH = 40
_PREY = {EMPTY: 0} | {animal: value for animals in ANIMALS for animal, value in zip(animals, VALUES, strict=True)}
_NEAR_A_DEN = frozenset(square for traps in TRAPS for trap in traps for square in (trap, *steps(trap)))
_SAFE_LEAD = 60
"""For each ply that is left."""
_MOVES_IN_FULL = 3
"""Ordinary moves after so many are first searched less deep."""


class _Halted(Exception):
    """The budget is spent."""


def plain_lines(
    view: View,
    budget: Budget,
    rng: random.Random,
    count: int = 1,
    *,
    depth: int = MOST_DEPTH,
    bonuses: Mapping[Move, int] | None = None,
) -> list[SearchResult]:
    """The best `count` moves, from the best down. A unit of `work` is a node, and depth 1 is always finished.

    `rng` breaks ties, and `bonuses` are added to the scores of first moves when they are compared.
    """
    rounds, rules = budget.rounds(), cast(Jungle, view.game.rules)
    next(rounds)
    facts, search = rules.sample(view.seen, None, rng), _Search(rules, bonuses or {})
    moves, best, finished = rng.sample(facts.moves, len(facts.moves)), list[Scored](), 0
    with suppress(_Halted):
        while finished < min(depth, MOST_DEPTH):
            for found in search.first_moves(facts, moves, finished + 1, count):
                # The former best moves are searched first, so even an unfinished depth knows better than the last.
                best = found
            finished, search.rounds = finished + 1, rounds
            moves = list(dict.fromkeys([*(line[0] for _, line in best), *moves]))
            if all(WIN - abs(score) <= finished + 2 for score, _ in best):
                break
    return [SearchResult(line, score, finished, search.nodes) for score, line in best]


class _Search:
    """It remembers only the order in which to try moves, so that a win that it proves owes nothing to another path."""

    def __init__(self, rules: Jungle, bonuses: Mapping[Move, int]) -> None:
        self.nodes = 0
        self.rounds: Iterator[int] = counting()
        self._rules, self._bonuses, self._network = rules, bonuses, PlainNetwork(rule_flags(rules))
        self._best_moves: dict[tuple[Board, Side], Move] = {}
        self._history = Counter[Move](), Counter[Move]()
        self._path: set[tuple[Board, Side]] = set()

    def first_moves(self, facts: Facts, moves: Sequence[Move], depth: int, count: int) -> Iterator[list[Scored]]:
        """The best lines so far, after each move from the `count`th on."""
        self._path, best = {(facts.board, facts.turn)}, list[Scored]()
        for move in moves:
            bar = -INFINITE if len(best) < count else self._merit(best[-1])
            if abs(bar) < DECIDED:
                bar -= self._bonuses.get(move, 0)
            score, line = self._try(facts, move, depth - 1, 0, bar, INFINITE)
            if score > bar:
                best = sorted([*best, (score, line)], key=self._merit, reverse=True)[:count]
            if len(best) == min(count, len(moves)):
                yield best

    def _merit(self, scored: Scored) -> int:
        score, line = scored
        return score + self._bonuses.get(line[0], 0) if abs(score) < DECIDED else score

    def _try(self, facts: Facts, move: Move, depth: int, ply: int, alpha: int, beta: int) -> Scored:
        self.nodes += 1
        if next(self.rounds, None) is None:
            raise _Halted
        after = self._rules.apply(facts, facts.turn, move, silently)
        score, line = self._score(after, depth, ply + 1, -beta, -alpha)
        return -score, (move, *line)

    def _score(self, facts: Facts, depth: int, ply: int, alpha: int, beta: int) -> Scored:
        """The score may lie outside the window. A repetition inside the search counts as a draw at once."""
        position, outcome = (facts.board, facts.turn), facts.outcome
        if outcome and outcome.winners:
            return WIN - ply if facts.turn in outcome.winners else ply - WIN, ()
        if outcome or position in self._path:
            return CONTEMPT if ply % 2 else -CONTEMPT, ()
        board, den = facts.board, DENS[1 - facts.turn]
        captures = []
        for move in facts.moves:
            if move.target == den:
                return WIN - ply - 1, (move,)
            if board[move.target] != EMPTY:
                captures.append(move)
        captures.sort(key=lambda move: -_PREY[board[move.target]])

        best: Scored = -INFINITE, ()
        moves, floor = captures, -INFINITE
        intruders = [trap for trap in TRAPS[facts.turn] if board[trap] in ANIMALS[1 - facts.turn]]
        if intruders and len(facts.history) < QUIET_PLIES:
            # Nothing can block an enemy beside the den: it is taken, or it wins.
            best, depth = (ply + 2 - WIN, ()), depth + (depth > 0)
            moves = [move for move in captures if move.target in intruders]
        elif captures and self._rules.capture != "free" and depth <= 0:
            # Captures are owed. One other move stands for all those that decline them, and so proves no loss.
            others = [move for move in facts.moves if board[move.target] == EMPTY]
            moves, floor = captures + others[:1], -SURE if others else floor
        else:
            if depth <= 2 and not (captures and self._rules.capture != "free"):
                standing = self._network.evaluate(board, facts.turn)
                if depth <= 0:
                    best = standing, ()
                elif abs(beta) < SURE and standing - _SAFE_LEAD * depth >= beta:
                    return standing, ()
            if depth > 0:
                moves = self._ordered(facts, captures)

        self._path.add(position)
        for index, move in enumerate(moves):
            alpha = max(alpha, best[0])
            if alpha >= beta:
                break
            late = depth >= 2 and index >= _MOVES_IN_FULL and move not in captures and move.target not in _NEAR_A_DEN
            found = self._try(facts, move, depth - 2, ply, alpha, alpha + 1) if late else None
            if found is None or found[0] > alpha:
                found = self._try(facts, move, depth - 1, ply, alpha, beta)
            if found[0] > best[0]:
                best = found
            if found[0] > alpha and depth > 0:
                self._best_moves[position] = move
                self._history[facts.turn][move] += depth * depth
        self._path.remove(position)
        return max(best[0], floor), best[1]

    def _ordered(self, facts: Facts, captures: list[Move]) -> list[Move]:
        """The move that was best here before, then the captures, then the rest by how well they have done elsewhere."""
        known = self._best_moves.get((facts.board, facts.turn))
        rest = sorted(facts.moves, key=self._history[facts.turn].__getitem__, reverse=True)
        return list(dict.fromkeys([*([known] if known else []), *captures, *rest]))
