"""A user's bot, in a process of its own: whatever it does there costs it one game, and it is sent only what it sees."""

import pickle
import random
import secrets
import sys
import traceback
from collections.abc import Sequence
from functools import cache, partial
from importlib import import_module
from pathlib import Path
from typing import Any

from ludotheque.bots.playing import observes
from ludotheque.core.errors import Error
from ludotheque.core.events import Event
from ludotheque.core.game import Game
from ludotheque.core.state import State, View
from ludotheque.kit.levels import users_bot
from ludotheque.lab.arena.schedule import Match
from ludotheque.lab.arena.sources import own_modules
from ludotheque.runtime.process import Worker, WorkerDied, WorkerTimeout

SECONDS_OF_GRACE, SECONDS_TO_LOAD = 10.0, 120.0
_LONGEST_DETAIL = 200


class Fault(Exception):
    """Why a bot forfeits: one of `FAULTS`, and a detail."""

    def __init__(self, fault: str, detail: str) -> None:
        line = "".join(letter if letter.isprintable() else " " for letter in detail[:_LONGEST_DETAIL])
        super().__init__(fault, line + "…" * (len(detail) > _LONGEST_DETAIL))


class UserBot:
    """Its process is started when a game needs it, and again after a failure."""

    def __init__(self, name: str, match: Match, pickled: bytes | None = None) -> None:
        self._pickled = pickled
        self._name, self._game, self._repeatable = name, match.game, match.budget.work is not None
        self._seconds = match.timeout or SECONDS_OF_GRACE + 2 * (match.budget.seconds or 0)
        self._worker: Worker | None = None
        self._observes, self._seat = False, 0
        self._untold: list[Event] = []

    def new_game(self, seed: int, game: Game | None = None) -> None:
        """`game` is the match's, unless this deal has its own."""
        seconds, used = max(SECONDS_TO_LOAD, self._seconds), self._worker is not None
        try:
            if not used:
                self._worker = Worker()
                self._call(seconds, _load, self._name, self._game, self._repeatable, self._pickled)
            self._observes = self._call(seconds, _new_game, seed, game or self._game)
        except (Error, Fault):
            self.close()
            if not used:
                raise
            # An earlier game may be to blame.
            self.new_game(seed, game)

    def sit(self, state: State, seat: int) -> None:
        """Takes a seat in a game whose opening may have been played already."""
        self._seat, self._untold = seat, list(state.history(seat)) if self._observes else []

    def watch(self, state: State) -> None:
        """Keeps what its seat saw of the last move."""
        if self._observes:
            self._untold += [event.seen_by(self._seat) for event in state.events]

    def tell(self) -> None:
        """Has the bot observe the events that were kept for it."""
        events, self._untold = self._untold, []
        if events and (detail := self._call(self._seconds, _observe, events)):
            raise Fault("raised", detail)

    def choose(self, view: View) -> str:
        self.tell()
        move, detail = self._call(self._seconds, _choose, view.seat, view.seen, view.to_move, view.moves())
        if detail:
            raise Fault("raised", detail)
        return str(move)

    def close(self) -> None:
        worker, self._worker = self._worker, None
        if worker:
            worker.close(grace=1)

    def _call(self, seconds: float, function: Any, *arguments: object) -> Any:
        assert self._worker
        try:
            return self._worker.call(function, *arguments, seconds=seconds)
        except WorkerDied as death:
            self._worker = None
            raise Fault("ended", str(death)) from None
        except WorkerTimeout:
            self._worker = None
            raise Fault("hung", f"{seconds:g}") from None


def described(error: BaseException) -> str:
    """An exception, and the last line outside any library that it went through."""
    frames = traceback.extract_tb(error.__traceback__)
    libraries = (str(Path(__file__).parents[2]), sys.prefix, sys.base_prefix, "<")
    frame = ([frame for frame in frames if not frame.filename.startswith(libraries)] or frames)[-1]
    summary = "".join(traceback.format_exception_only(error)).strip()
    return f"{Path(frame.filename).name}:{frame.lineno}: {summary}"


class _Loaded:
    """The bot that this process has loaded. All below runs in the worker."""

    name = ""
    pickled: bytes | None = None
    game: Game
    bot: Any
    repeatable = loading = False
    seeds = random.Random(0)


def loading_a_bot() -> bool:
    """Whether this process is making a bot. If its module started a match, that match would import it again."""
    return _Loaded.loading


def _load(name: str, game: Game, repeatable: bool, pickled: bytes | None) -> None:
    _Loaded.name, _Loaded.repeatable, _Loaded.pickled = name, repeatable, pickled
    if repeatable:
        _seed_the_unseeded()
        import_module("numpy.random")
        # The libraries that the bot imports are then there to be seeded, in the first game as in the others.
        _new_game(0, game)


def _seed_the_unseeded() -> None:
    """Makes `random.Random()`, NumPy's `default_rng()` and `ludotheque.bot(level)` take their seeds from the match."""
    seed = random.Random.seed

    def seeded(self: random.Random, a: Any = None, version: int = 2) -> None:
        seed(self, _Loaded.seeds.getrandbits(128) if a is None else a, version)

    random.Random.seed = seeded  # type: ignore[method-assign]
    secrets.randbits = lambda k: _Loaded.seeds.getrandbits(k)


def _new_game(seed: int, game: Game) -> bool:
    """Makes the bot, and says whether it observes.

    In a repeatable match the user's modules are run again, or they would remember this process's other games.
    """
    if _Loaded.repeatable:
        own = _own(_Loaded.name)
        for module in [module for module in sys.modules if module.partition(".")[0] in own]:
            del sys.modules[module]
    _Loaded.seeds.seed(seed)
    random.seed(_Loaded.seeds.getrandbits(64))
    for library, function in (("numpy.random", "seed"), ("torch", "manual_seed")):
        if library in sys.modules:
            getattr(sys.modules[library], function)(seed % (1 << 32))
    _Loaded.game, _Loaded.bot = game, _made()
    return observes(_Loaded.bot)


def _made() -> Any:
    """A bot for one game. An object is a fresh copy each time."""
    _Loaded.loading = True
    try:
        return users_bot(_Loaded.name, partial(pickle.loads, _Loaded.pickled) if _Loaded.pickled else None)
    finally:
        _Loaded.loading = False


@cache
def _own(name: str) -> frozenset[str]:
    """An object's class may come from a library, which need not survive a second import."""
    named = () if _Loaded.pickled else (name.partition(":")[0].partition(".")[0],)
    return frozenset({*named, *own_modules(name)}) - {"ludotheque", "__main__"}


def _observe(events: Sequence[Event]) -> str:
    """What went wrong, if anything."""
    try:
        for event in events:
            _Loaded.bot.observe(event)
    except BaseException as error:
        return described(error)
    return ""


def _choose(seat: int, seen: Any, to_move: tuple[int, ...], moves: tuple[Any, ...]) -> tuple[str, str]:
    """The move's notation, or else what went wrong."""
    try:
        move = _Loaded.bot.choose(View(_Loaded.game, seat, seen, to_move, moves, None))
        return str(moves[moves.index(move)] if move in moves else move), ""
    except BaseException as error:
        return "", described(error)
