"""The built-in levels, which hand each view to its game's `Bots`, or to the shared tree search if it has none."""

import importlib
import logging
import random
import sys
from collections import deque
from collections.abc import Callable
from contextlib import redirect_stdout
from copy import deepcopy
from functools import cache
from typing import Any

from ludotheque.bots import ismcts
from ludotheque.bots.budget import Budget
from ludotheque.bots.playing import Chooser, observes
from ludotheque.core.chance import checked_seed
from ludotheque.core.errors import Error
from ludotheque.core.events import Event
from ludotheque.core.game import Game
from ludotheque.core.sentences import quoted, say
from ludotheque.core.state import View
from ludotheque.kit.bots import Bots, Memory
from ludotheque.kit.registry import spec_of
from ludotheque.kit.spec import load_part
from ludotheque.runtime import numba_check

LEVELS = ("random", "easy", "medium", "hard")
LADDER = (
    "random",
    "beginner",
    *("easy", "easy+1", "easy+2", "easy+3", "easy+4", "easy+5"),
    *("medium", "medium+1", "medium+2", "medium+3"),
    "hard",
)
"""The levels, with the steps between them."""
MOST_EVENTS = 1000
"""How many a bot remembers."""
_BEGINNER_SHARE = 0.5
_PLAYOUTS = {"easy": 12, "medium": 150}


class Bot:
    """Plays any game at one level, from its view alone. With `fallback`, it uses no compiled code that it can avoid."""

    def __init__(
        self, level: str, seed: int | None, budget: Budget, *, fallback: bool = False, memory: Memory | None = None
    ) -> None:
        if level not in LADDER:
            raise Error(say("bot.level", value=quoted(level), levels=", ".join(LADDER)))
        self._level = level
        seed = checked_seed(seed)
        self._rng = random.Random(seed)
        self._budget = budget
        self._fallback = fallback
        self._memory = memory or Memory(seed)

    def choose(self, view: View) -> Any:
        """One of `view.moves()`."""
        if not isinstance(view, View):
            raise Error(say("bot.view", value=quoted(view)))
        moves = view.moves()
        if not moves:
            raise Error(say("bot.no_move"))
        if len(moves) == 1:
            return moves[0]
        level = self._level_for(view)
        if level == "random":
            return self._rng.choice(moves)
        if (bots := bots_of(view.game.id)) is None:
            return _searching(level, view, self._rng, self._budget)
        if level in bots.fallbacks and (self._fallback or not numba_loads()):
            return bots.fallbacks[level](view, self._rng, self._budget)
        if level == "hard" and bots.remembering:
            return bots.remembering(view, self._rng, self._budget, self._memory)
        play = {"easy": bots.easy, "medium": bots.medium, "hard": bots.hard, **bots.steps}[level]
        return play(view, self._rng, self._budget)

    def _level_for(self, view: View) -> str:
        """The level or step that makes this choice. A blend draws one of the two levels around it."""
        if self._level in LEVELS:
            return self._level
        rung = _rung(view.game.id, self._level)
        if (share := _blends(view.game.id).get(rung)) is None:
            return rung
        # At the table each move has a new bot, so only the view can carry a draw through a long decision.
        bots = bots_of(view.game.id)
        rng = random.Random(repr((view.seat, bots.decision(view)))) if bots and bots.decision else self._rng
        weaker, stronger = _levels_around(rung)
        return stronger if rng.random() < share else weaker

    def __repr__(self) -> str:
        return f"ludotheque.bot({self._level!r})"


class ObservingBot(Bot):
    """A bot above medium, which may learn from what it is told. The others spare their callers the cost of events."""

    def __init__(self, level: str, seed: int | None, budget: Budget, *, fallback: bool = False) -> None:
        super().__init__(level, seed, budget, fallback=fallback)
        self._events = deque[Event](maxlen=MOST_EVENTS)
        self._memory = self._memory._replace(events=self._events)

    def observe(self, event: Event) -> None:
        self._events.append(event)


def remembers(game_id: str, level: str) -> bool:
    """Whether a level makes any use of its `Memory` in a game."""
    bots = bots_of(game_id)
    return bots is not None and bots.remembering is not None and played_as(game_id, level) == "hard"


def level_and_budget(bot: Bot) -> tuple[str, Budget]:
    return bot._level, bot._budget


def bots_of(game_id: str) -> Bots | None:
    spec = spec_of(game_id)
    return load_part(spec, spec.bots, Bots)


def _searching(level: str, view: View, rng: random.Random, budget: Budget) -> Any:
    """The levels of a game that has no bots of its own."""
    most = _PLAYOUTS.get(level)
    if most is not None:
        budget = Budget(
            budget.seconds or (None if budget.work else ismcts.LATER_SECONDS), min(most, budget.work or most)
        )
    return ismcts.play(view, rng, budget)


def bot(level: str, seed: int | None = None, *, seconds: float | None = None, work: int | None = None) -> Bot:
    """A bot for any game: `random`, `beginner`, `easy`, `medium`, `hard`, or a step between two, such as `easy+2`.

    `seconds` or `work` caps its thinking on a move.
    """
    kind = ObservingBot if level in LADDER[LADDER.index("medium") + 1 :] else Bot
    return kind(level, seed, Budget(seconds, work))


def users_bot(name: str, find: Callable[[], Any] | None = None) -> Chooser:
    """The bot that `module:object` names: one with `choose`, or a class or function that makes one.

    `find` gives that object, if it is not to be imported. An imported one that has `observe` is copied, so that each
    caller gets one that was told nothing.
    """
    module, _, attribute = name.partition(":")
    if not module or not attribute:
        raise Error(say("bot.name", value=quoted(name)))
    if "" not in sys.path:
        sys.path.append("")
    try:
        with redirect_stdout(sys.stderr):
            found = find() if find else getattr(importlib.import_module(module), attribute)
            made: Chooser = found() if isinstance(found, type) or not hasattr(found, "choose") else found
            if made is found and not find and observes(found):
                made = deepcopy(found)
    except (Exception, SystemExit) as error:
        raise Error(say("bot.import", value=quoted(name), cause=f"{type(error).__name__}: {error}")) from None
    if not callable(getattr(made, "choose", None)):
        raise Error(say("bot.choose", value=quoted(name)))
    return made


def levels_of(game_id: str) -> list[str]:
    """The levels, and the steps that a game plays by functions of its own, from the weakest."""
    steps = bots.steps if (bots := bots_of(game_id)) else ()
    return [level for level in LADDER if level in LEVELS or level in steps]


def ladder_of(game_id: str) -> list[str]:
    """`random`, then a game's rungs from the weakest: its levels, its steps and its blends."""
    rungs = {*levels_of(game_id), *_blends(game_id)}
    return [level for level in LADDER if level in rungs]


def keeps_strength_plain(game: Game, level: str) -> bool:
    """Whether a level is as strong in slow, plain Python. The shared search's hard level stops by the clock."""
    last = bots.strongest_plain(game) if (bots := bots_of(game.id)) else "medium"
    return LADDER.index(_rung(game.id, level)) <= LADDER.index(last)


def _blends(game_id: str) -> dict[str, float]:
    bots = bots_of(game_id)
    return {"beginner": _BEGINNER_SHARE, **(bots.blends if bots else {})}


def _rung(game_id: str, level: str) -> str:
    """The level itself if the game has it, or else the nearest rung below."""
    if level in LEVELS:
        return level
    return [own for own in ladder_of(game_id) if LADDER.index(own) <= LADDER.index(level)][-1]


def _levels_around(rung: str) -> tuple[str, str]:
    below = sum(LADDER.index(level) < LADDER.index(rung) for level in LEVELS)
    return LEVELS[below - 1], LEVELS[below]


def played_as(game_id: str, level: str) -> str:
    """The level or step whose function a bot needs. For a blend, that is the stronger of its two."""
    rung = _rung(game_id, level)
    return _levels_around(rung)[1] if rung in _blends(game_id) else rung


def compiles(game_id: str, level: str) -> bool:
    """Whether a level may need compiled code. An easy bot never does, so a first game starts at once."""
    if (bots := bots_of(game_id)) is None or bots.prepare is None:
        return False
    return has_fallback(game_id, level) if bots.fallbacks else played_as(game_id, level) not in ("random", "easy")


def has_fallback(game_id: str, level: str) -> bool:
    bots = bots_of(game_id)
    return bots is not None and played_as(game_id, level) in bots.fallbacks


@cache
def numba_loads() -> bool:
    """If it does not, a warning gives the cause and the cure, once."""
    if fault := numba_check.numba_fault():
        logging.getLogger(__name__).warning("%s", numba_check.say("numba.fallback", fault=fault))
    return fault is None


def prepare(game_id: str, level: str) -> None:
    """Compiles, or loads from the cache, what a level needs, so that its first move keeps to its time."""
    bots = bots_of(game_id)
    if bots and bots.prepare and compiles(game_id, level) and (not bots.fallbacks or numba_loads()):
        bots.prepare(played_as(game_id, level))
