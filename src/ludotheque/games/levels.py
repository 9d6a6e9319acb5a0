"""The built-in bots, which hand each view to the bots of its game.

A game's `bots` module has the functions `easy`, `medium` and `hard`, each `(view, rng, budget) -> move`. If medium or
hard needs compiled code, the module also has `prepare(level)`, which compiles or loads it, and it imports that code
only when it is called. With an empty budget, as at the table, a level takes a second at most for a whole decision.
"""

import random
from typing import Any

from ludotheque.bots.budget import Budget
from ludotheque.core.chance import checked_seed
from ludotheque.core.errors import Error
from ludotheque.core.state import View, reveals
from ludotheque.core.words import quoted, say
from ludotheque.games.discovery import part

LEVELS = ("random", "easy", "medium", "hard")


class Bot:
    """Plays any game at one level, from its view alone."""

    def __init__(self, level: str, seed: int | None, budget: Budget) -> None:
        if level not in LEVELS:
            raise Error(say("bot.level", value=quoted(level), levels=", ".join(LEVELS)))
        self._level = level
        self._rng = random.Random(checked_seed(seed))
        self._budget = budget

    def choose(self, view: View) -> Any:
        """One of `view.moves()`."""
        if not isinstance(view, View):
            raise Error(say("bot.view", value=quoted(view)))
        moves = view.moves()
        if not moves:
            raise Error(say("bot.no_move"))
        if len(moves) == 1:
            return moves[0]
        bots = part(view.game.id, "bots")
        if self._level == "random" or bots is None:
            return self._rng.choice(moves)
        return getattr(bots, self._level)(view, self._rng, self._budget)

    def __repr__(self) -> str:
        return f"ludotheque.bot({self._level!r})"


def bot(level: str, seed: int | None = None, *, seconds: float | None = None, work: int | None = None) -> Bot:
    """A bot for any game: `random`, `easy`, `medium` or `hard`. `seconds` or `work` caps its thinking on a move."""
    return Bot(level, seed, Budget(seconds, work))


def compiles(game_id: str, level: str) -> bool:
    """Whether a level may have to wait for compiled code. An easy bot never does, so a first game starts at once."""
    return level in ("medium", "hard") and hasattr(part(game_id, "bots"), "prepare")


def prepare(game_id: str, level: str) -> None:
    """Compiles, or loads from the cache, what a level needs, so that its first move keeps to its time."""
    if compiles(game_id, level) and (bots := part(game_id, "bots")):
        bots.prepare(level)


def advice(view: View, budget: Budget) -> list[str]:
    """A hint: the hard bot's move, carried to the end of a long decision, or until it would reveal something."""
    assert view.seat is not None
    adviser, seat = Bot("hard", None, budget), view.seat
    state, moves = view.sample(random.Random()), []
    while True:
        move = adviser.choose(state.view(seat))
        moves.append(str(move))
        state = state.play(move, seat)
        if seat not in state.to_move or reveals(state) or not view.game.rules.unfinished(state.facts, seat):
            return moves
