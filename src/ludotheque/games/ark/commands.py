"""`ludotheque solve ark`."""

import time
from typing import Annotated, cast

import typer

from ludotheque.games.ark.rules import Ark, say
from ludotheque.games.ark.solver import solver_of
from ludotheque.games.ark.terminal import draw_grid
from ludotheque.kit import Budget
from ludotheque.kit.commands import (
    AsJson,
    Assignments,
    Commands,
    Players,
    Position,
    Seed,
    first_state,
    load_game,
    progress,
    report,
)

Seconds = Annotated[float, typer.Option("--seconds", metavar="S", help="How long to search before giving up.")]


def solve(
    assignments: Assignments = None,
    players: Players = None,
    seed: Seed = None,
    position: Position = None,
    seconds: Seconds = 10,
    as_json: AsJson = False,
) -> None:
    """Find a peaceful grid, and the swaps that lead to it."""
    game, budget = load_game(Ark.id, assignments, players), Budget(seconds=seconds)
    rules, start = cast(Ark, game.rules), first_state(game, position, seed)
    began = time.perf_counter()
    with progress("Looking for a peaceful grid"):
        solution = solver_of(rules.neighbours).solve(start.facts.grid, budget)
    spent = time.perf_counter() - began
    best = game.position(" ".join(rules.ids_of(solution.grid))).view(None)
    swaps = [str(swap) for swap in solution.swaps]
    if solution.conflicts:
        left = say("conflicts", count=solution.conflicts)
        headline = f"No peaceful grid was found in {seconds:g} s, and this deck may have none. The best has {left}."
    else:
        headline = "A peaceful grid."
    way = f"{say('swaps', count=len(swaps))} from the start: {' '.join(swaps)}" if swaps else "It is the starting grid."
    result = {
        "grid": best.grid,
        "solved": not solution.conflicts,
        "conflicts": best.conflicts,
        "start": start.view(None).grid,
        "swaps": swaps,
        "seconds": spent,
    }
    report(result, "\n\n".join([headline, draw_grid(rules, solution.grid, "en"), way]), as_json=as_json)


COMMANDS = Commands({"solve": solve})
