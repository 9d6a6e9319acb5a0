"""Information-set Monte Carlo tree search, for any game.

Each playout starts from a new sample of the view, so the search never meets a real secret. A node stands for what one
seat sees, and not for the moves that led there: a rival cannot answer a card that lies face down, and seats that act
at once choose without knowing each other's choice.
"""

import math
import random
import time
from collections.abc import Hashable, Sequence
from itertools import count
from typing import Any

from ludotheque.bots.budget import Budget
from ludotheque.core.events import Outcome, silently
from ludotheque.core.state import State, View

HORIZON = 1000
"""A playout that is still going after so many moves counts as a draw."""
FIRST_SECONDS, LATER_SECONDS = 0.35, 0.1
"""With an empty budget: for the move that begins a decision, and at most for each that goes on with it."""
_LONGEST_DECISION = 50


class Guide:
    """What a search knows of a game. This one knows only the rules; a game's own overrides what it does better.

    Facts given to a guide are samples. To keep playouts honest, it should choose for a seat by what that seat sees.
    It is never asked for a forced move.
    """

    exploration = 0.6
    """The weight of doubt against a move's mean share of the point, in UCB1."""

    def __init__(self, view: View, rng: random.Random) -> None:
        self.view, self.rng, self.rules = view, rng, view.game.rules

    def sample(self) -> Any:
        """Facts that agree with the view."""
        return self.view.sample(self.rng).facts

    def candidates(self, facts: Any, seat: int, moves: Sequence[Any]) -> Sequence[Any]:
        """Those of the legal moves that the tree compares, in the order in which it first tries them."""
        return self.rng.sample(moves, len(moves))

    def playout(self, facts: Any, seat: int, moves: Sequence[Any]) -> Any:
        """A seat's move beyond the tree."""
        return self.rng.choice(moves)

    def evaluate(self, facts: Any) -> Sequence[float] | None:
        """Each seat's expected share of the point, to end a playout here, or `None` to play on."""
        return None

    def view_of(self, facts: Any, seat: int) -> View:
        """To let one of the game's bots choose."""
        return State(self.view.game, facts, None).view(seat)


class _Node:
    """The moves of one seat in one information set, and what they have brought it."""

    __slots__ = ("moves", "points", "seat", "visits")

    def __init__(self, seat: int, moves: Sequence[Any]) -> None:
        self.seat, self.moves = seat, moves
        self.visits, self.points = [0] * len(moves), [0.0] * len(moves)

    def select(self, guide: Guide) -> int:
        """UCB1, with some noise: without it, two seats that act at once fall into step, as if one saw the other."""
        if 0 in self.visits:
            return self.visits.index(0)
        doubt, noise = guide.exploration * math.sqrt(math.log(sum(self.visits))), guide.rng.random
        bounds = [
            won / tried + doubt * (0.5 + noise()) / math.sqrt(tried)
            for won, tried in zip(self.points, self.visits, strict=True)
        ]
        return bounds.index(max(bounds))

    def best(self) -> Any:
        """The move tried most; among equals the one that won most, then the first."""
        return self.moves[max(range(len(self.moves)), key=lambda index: (self.visits[index], self.points[index]))]


def play(view: View, rng: random.Random, budget: Budget) -> Any:
    """A bot for any game, with random playouts. A unit of work is one playout."""
    return search(Guide(view, rng), budget)


def search(guide: Guide, budget: Budget) -> Any:
    """The best move for the guide's view. With an empty budget, a whole decision takes less than a second."""
    started, view = time.perf_counter(), guide.view
    assert view.seat is not None
    facts, moves = guide.sample(), view.moves()
    root = _Node(view.seat, guide.candidates(facts, view.seat, moves) if len(moves) > 1 else moves)
    if len(root.moves) == 1:
        return root.moves[0]
    if budget == Budget():
        budget = Budget(_default_seconds(guide, facts, view.seat))
    deadline = None if budget.seconds is None else started + budget.seconds
    tree: dict[Hashable, _Node] = {(view.seat, view.seen): root}
    for _ in budget.rounds():
        if not _simulate(guide, tree, root, deadline):
            break
    return root.best()


def shares(outcome: Outcome | None, players: int) -> list[float]:
    """One point, split among the winners, or among all if there is none. Alone, only a win counts."""
    if outcome and outcome.winners:
        return [(seat in outcome.winners) / len(outcome.winners) for seat in range(players)]
    return [1 / players if players > 1 else 0.0] * players


def _simulate(guide: Guide, tree: dict[Hashable, _Node], root: _Node, deadline: float | None) -> bool:
    """Goes down the tree, adds a node and plays on. Returns false, with nothing learnt, if the time runs out."""
    rules, facts, seat = guide.rules, guide.sample(), root.seat
    path: dict[_Node, int] = {}
    node, growing = root, True
    move = root.moves[path.setdefault(root, root.select(guide))]
    for played in count(1):
        if deadline is not None and time.perf_counter() >= deadline:
            return False
        facts = rules.apply(facts, seat, move, silently)
        if (outcome := rules.outcome(facts)) or played == HORIZON:
            result: Sequence[float] | None = shares(outcome, rules.players)
        else:
            result = guide.evaluate(facts)
        if result is not None:
            break
        awaited = rules.to_move(facts)
        seat = seat if seat in awaited else awaited[0]
        moves = rules.moves(facts, seat)
        if len(moves) == 1:
            move = moves[0]
            continue
        # The tree grows only below a move that was tried before, and is left if play comes round to the same node.
        if growing := growing and node.visits[path[node]] > 0:
            key = seat, rules.observe(facts, seat)
            node = tree.get(key) or tree.setdefault(key, _Node(seat, guide.candidates(facts, seat, moves)))
            growing = node not in path
        move = node.moves[path.setdefault(node, node.select(guide))] if growing else guide.playout(facts, seat, moves)
    assert result is not None
    for node, index in path.items():
        node.visits[index] += 1
        node.points[index] += result[node.seat]
    return True


def _default_seconds(guide: Guide, facts: Any, seat: int) -> float:
    """A bot is asked afresh for each short move. The more are left, the less each gets: their sum is bounded."""
    rules, left = guide.rules, 0
    while left < _LONGEST_DECISION and not rules.outcome(facts) and rules.unfinished(facts, seat):
        facts = rules.apply(facts, seat, guide.rng.choice(rules.moves(facts, seat)), silently)
        left += 1
    return min(LATER_SECONDS, 1 / (left * (left + 1))) if left else FIRST_SECONDS
