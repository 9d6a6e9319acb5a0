"""Perfect play by the plain solver, which is quick enough for the twelve tiles that a puzzle has at most."""

from collections.abc import Iterator
from functools import cache
from typing import cast

from ludotheque import State, load
from ludotheque.games.babylon.bots import traps
from ludotheque.games.babylon.lookahead import branches
from ludotheque.games.babylon.rules import Babylon
from ludotheque.games.babylon.solver.plain import PlainSolver
from ludotheque.kit import Budget


@cache
def solver() -> PlainSolver:
    """One serves every set of up to twelve tiles, and keeps its proofs from one move to the next."""
    return PlainSolver(cast(Babylon, load(Babylon.id).rules), Budget())


def wins(state: State) -> bool:
    """Whether the player to move can force a win."""
    return solver().wins(state.facts.stacks)


def best_play(state: State) -> Iterator[str]:
    """The moves to the end. The winner leaves the fewest replies, and the loser the largest share of wrong ones."""
    rules, facts = cast(Babylon, state.game.rules), state.facts
    while facts.moves:
        options = sorted(branches(rules, facts), key=lambda branch: len(branch.after.moves))
        winning = next((branch for branch in options if not solver().wins(branch.after.stacks)), None)
        (move, *_), facts = winning or max(options, key=lambda branch: traps(rules, solver(), branch))
        yield str(move)
