"""The arena from Python: `match` checks its arguments, and plays as the command does."""

from collections.abc import Callable, Sequence
from os import PathLike, fspath
from pathlib import Path
from typing import Any, Protocol, TypeAlias

import cloudpickle

from ludotheque.bots.budget import Budget
from ludotheque.core.chance import checked_seed
from ludotheque.core.errors import Error
from ludotheque.core.game import Game
from ludotheque.core.options import Number
from ludotheque.core.sentences import quoted
from ludotheque.kit.levels import Bot, level_and_budget
from ludotheque.kit.registry import load
from ludotheque.lab import say
from ludotheque.lab.arena.match_run import MOST_GAMES, MatchRun, seats_for
from ludotheque.lab.arena.report import Report
from ludotheque.lab.arena.schedule import Match
from ludotheque.lab.arena.sprt import Sprt
from ludotheque.lab.arena.user_bots import loading_a_bot

__all__ = ["Report", "match"]

_Path: TypeAlias = str | PathLike[str]


class _Bot(Protocol):
    def choose(self, view: Any, /) -> object: ...


def match(
    game: Game | str,
    bots: Sequence[str | _Bot | Callable[[], _Bot]],
    *,
    games: int | None = None,
    seconds: float | None = None,
    work: int | None = None,
    seed: int = 0,
    timeout: float | None = None,
    sprt: tuple[float, float] | None = None,
    out: _Path | None = None,
    workers: int | None = None,
    scheduler: str | None = None,
    send: Sequence[_Path] = (),
) -> Report:
    """Plays a match, or a round robin if the bots outnumber the seats, and returns its report.

    `game` is an id, or a loaded game with its options. A bot is a level, `module:object`, `uci:PATH`, an object with
    `choose(view)`, or a class or function that makes one. The other arguments are the flags of `ludotheque arena`.
    """
    if loading_a_bot():
        raise Error(say("arena.guard"))
    for name, items in (("bots", bots), ("send", send)):
        if isinstance(items, str) or not isinstance(items, Sequence):
            raise Error(say("arena.list", name=name, value=quoted(items)))
    if not isinstance(game, Game):
        seats = seats_for(game, len(bots))
        game = load(game) if seats is None else load(game, players=seats)
    names = tuple(map(_name, bots))
    levels = {place: level_and_budget(bot)[1] for place, bot in enumerate(bots) if isinstance(bot, Bot)}
    budgets = {place: budget for place, budget in levels.items() if budget != Budget()}
    objects = {place: _pickled(bot, names[place]) for place, bot in enumerate(bots) if not isinstance(bot, str | Bot)}
    with MatchRun(
        Match(game, names, Budget(seconds, work), checked_seed(seed), timeout, budgets, objects),
        _count("games", games),
        None if sprt is None else Sprt.of(sprt),
        None if out is None else _path("out", out),
        scheduler,
        [_path("send", path) for path in send],
    ) as run:
        run.play(_count("workers", workers))
        return run.report("en")


def _name(bot: object) -> str:
    if isinstance(bot, str):
        if bot.startswith("__main__:"):
            raise Error(say("arena.main", value=quoted(bot)))
        return bot
    if isinstance(bot, Bot):
        return level_and_budget(bot)[0]
    if not callable(bot) and not callable(getattr(bot, "choose", None)):
        raise Error(say("arena.object", value=quoted(bot)))
    named: Any = bot if hasattr(bot, "__qualname__") else type(bot)
    return f"{named.__module__}:{named.__qualname__}"


def _pickled(bot: object, name: str) -> bytes:
    """What a script or a notebook defines goes by value, so that no worker has to run that script."""
    try:
        return bytes(cloudpickle.dumps(bot))
    except Exception as error:
        raise Error(say("arena.pickle", value=quoted(name), cause=f"{type(error).__name__}: {error}")) from None


def _count(name: str, value: object) -> int | None:
    return None if value is None else Number(name, None, 1, MOST_GAMES).check(value, {})


def _path(name: str, value: _Path) -> Path:
    try:
        return Path(fspath(value))
    except TypeError:
        raise Error(say("arena.path", name=name, value=quoted(value))) from None
