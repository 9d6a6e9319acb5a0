"""How a deck plays: whether a peaceful grid was found in each mode."""

from functools import lru_cache

from ludotheque import Game
from ludotheque.games.animals.cards import Deck, Encounters
from ludotheque.games.ark.grid import NEIGHBOURS, PLACES
from ludotheque.games.ark.neighbours import Neighbours
from ludotheque.games.ark.rules import say
from ludotheque.games.ark.solver import GridSolver
from ludotheque.kit import Budget
from ludotheque.kit.components import Findings

WORK = 15_000
"""Steps of annealing for a mode: one whole cooling."""


def findings(game: Game) -> Findings:
    deck, encounters = game.rules.settings["deck"], game.rules.settings["encounters"]
    bare = tuple(card._replace(picture=b"") for card in deck)
    conflicts = {mode: _fewest_conflicts(bare, encounters, mode) for mode in NEIGHBOURS}
    lines = [
        say(
            "report.unsolved" if left else "report.solved",
            mode=say(f"option.mode.{mode}"),
            left=say("conflicts", count=left),
        )
        for mode, left in conflicts.items()
    ]
    return Findings(lines, {"solved": {mode: not left for mode, left in conflicts.items()}, "conflicts": conflicts})


@lru_cache(maxsize=24)
def _fewest_conflicts(deck: Deck, encounters: Encounters, mode: str) -> int:
    """Remembered, since a deck is checked again with each picture that is added to it."""
    return GridSolver(Neighbours(deck, encounters, mode)).solve(bytes(PLACES), Budget(work=WORK)).conflicts
