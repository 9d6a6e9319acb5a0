"""Babylon's bots. Easy and medium look ahead in plain Python; hard asks the solver, or else the plain one."""

import random
from importlib import import_module
from operator import itemgetter
from typing import NamedTuple, cast

from ludotheque import Game, View
from ludotheque.games.babylon.lookahead import Branch, Shape, branches, forced_result
from ludotheque.games.babylon.rules import Babylon, Facts, Move
from ludotheque.games.babylon.solver import AnySolver, Halted
from ludotheque.games.babylon.solver.plain import PlainSolver
from ludotheque.kit import Bots, Budget
from ludotheque.kit.bots import Play, blend

EASY_PLIES = (1, 2, 3, 3, 4)
"""How far easy looks on a turn, drawn at random. It never misses a move that wins at once."""
LIKES_COLOURS = 3
"""How many times more readily easy matches colours than heights."""
FEW_STACKS = 7
"""With more stacks than this, neither easy nor medium looks past its own move. With so few, medium sees the end."""
PERFECT_TILES = 24
"""Up to so many tiles hard always solves the game, whatever its budget."""
PLAIN_PERFECT_TILES = 12
"""The same for its fallback."""


class Choice(NamedTuple):
    """A move, and whether it wins by force: `None` if the solver was halted."""

    move: Move
    wins: bool | None
    traps: int = 0
    """After a move that does not win, the replies that throw the opponent's win away."""


def prepare(level: str) -> None:
    import_module("ludotheque.games.babylon.solver.solving")


def easy(view: View, rng: random.Random, budget: Budget) -> Move:
    rules, facts = _position(view, rng)
    moves = _best_within(rules, facts, rng.choice(EASY_PLIES))
    tops = [stack and stack.top for stack in facts.stacks]
    return rng.choices(moves, [LIKES_COLOURS if tops[origin] == tops[target] else 1 for origin, target in moves])[0]


def medium(view: View, rng: random.Random, budget: Budget) -> Move:
    rules, facts = _position(view, rng)
    return rng.choice(_best_within(rules, facts, FEW_STACKS))


def hard(view: View, rng: random.Random, budget: Budget) -> Move:
    return hard_choice(view, rng, budget).move


def plain_hard(view: View, rng: random.Random, budget: Budget) -> Move:
    return plain_choice(view, rng, budget).move


def hard_choice(view: View, rng: random.Random, budget: Budget) -> Choice:
    """Perfect with all the tiles that the table allows. With more, it plays as medium until it can solve the game."""
    from ludotheque.games.babylon.solver.solving import Solver
    from ludotheque.runtime.compiled import stop_after

    tiles = len(view.seen.stacks)
    cap = Budget() if tiles <= PERFECT_TILES else budget.or_else(seconds=1)
    with stop_after(cap.seconds) as flag:
        return _solved(view, rng, Solver(tiles, work=cap.work, flag=flag))


def plain_choice(view: View, rng: random.Random, budget: Budget) -> Choice:
    """Perfect with the box's tiles. With more, it plays as medium until it can solve the game."""
    cap = Budget() if len(view.seen.stacks) <= PLAIN_PERFECT_TILES else budget.or_else(seconds=1)
    return _solved(view, rng, PlainSolver(cast(Babylon, view.game.rules), cap))


def _solved(view: View, rng: random.Random, solver: AnySolver) -> Choice:
    rules, facts = _position(view, rng)
    options = branches(rules, facts)
    rng.shuffle(options)
    try:
        if best := next((branch for branch in options if not solver.wins(branch.after.stacks)), None):
            return Choice(rng.choice(best.moves), True)
        (share, replies), best = max(((traps(rules, solver, it), it) for it in options), key=itemgetter(0))
    except Halted:
        return Choice(medium(view, rng, Budget()), None)
    return Choice(rng.choice(best.moves), False, round(share * replies))


def _steps_towards(strongest: Play) -> dict[str, Play]:
    return {"medium+1": blend(medium, strongest, 0.4), "medium+2": blend(medium, strongest, 0.75)}


def _strongest_plain(game: Game) -> str:
    return "hard" if sum(game.rules.settings["tiles"]) <= PLAIN_PERFECT_TILES else "medium"


def _position(view: View, rng: random.Random) -> tuple[Babylon, Facts]:
    rules = cast(Babylon, view.game.rules)
    return rules, rules.sample(view.seen, view.seat, rng)


def _best_within(rules: Babylon, facts: Facts, plies: int) -> list[Move]:
    """The moves that look best so many plies ahead. One that ends the game comes first."""
    if sum(stack is not None for stack in facts.stacks) > FEW_STACKS:
        plies = 1
    known: dict[Shape, int] = {}
    rated = [
        ((-forced_result(rules, after, plies - 1, known), not after.moves), moves)
        for moves, after in branches(rules, facts)
    ]
    best = max(rating for rating, _ in rated)
    return [move for rating, moves in rated if rating == best for move in moves]


def traps(rules: Babylon, solver: AnySolver, branch: Branch) -> tuple[float, int]:
    """The share of the replies that throw the opponent's win away; then their number, which keeps the game open."""
    replies = branches(rules, branch.after)
    blunders = sum(len(reply.moves) for reply in replies if solver.wins(reply.after.stacks))
    return blunders / len(branch.after.moves), len(branch.after.moves)


STEPS = {"easy+1": blend(easy, medium, 0.55), **_steps_towards(hard)}
BOTS = Bots(
    easy,
    medium,
    hard,
    STEPS,
    prepare,
    {"hard": plain_hard, **_steps_towards(plain_hard)},
    blends={"beginner": 0.25},
    strongest_plain=_strongest_plain,
)
