"""The engine's side of the UCI-like protocol, which docs/jungle-engine.md describes."""

import random
import threading
import time
from collections.abc import Callable, Iterable
from functools import reduce
from itertools import takewhile
from typing import cast

import numpy as np

from ludotheque import Error, Game, State, View, load
from ludotheque.core.options import whole_number
from ludotheque.core.sentences import quoted
from ludotheque.games.jungle.endings.tables import tables_of
from ludotheque.games.jungle.engine.deepening import MOST_DEPTH, JungleEngine
from ludotheque.games.jungle.engine.network import Network
from ludotheque.games.jungle.engine.scores import SearchResult
from ludotheque.games.jungle.engine.table import table_of_size
from ludotheque.games.jungle.rules.game import Jungle
from ludotheque.kit import Budget, Catalog, Choice, Flag, Number
from ludotheque.runtime.compiled import StopFlag

say = Catalog("ludotheque.games.jungle.engine")

_RESOURCES = {"hash": Number("Hash", 64, 1, 4096), "threads": Number("Threads", 1, 1, 64)}
_LIMITS = ("movetime", "nodes", "depth", "mate", "wtime", "btime", "winc", "binc", "movestogo")
_PONDER = Flag("Ponder", False)
_MODES = ("infinite", "ponder")
_PLIES_PAST_A_MATE = 4
"""Reductions may hide a win at the depth of its length."""
_MOVES_AHEAD, _MILLISECONDS_SPARED = 30, 30
_SECONDS_UNTOLD = 0.1
"""The depths that are reached sooner get no line of their own."""


def allot(limits: dict[str, int], side: int) -> tuple[float | None, float | None]:
    """The seconds that a move may take at most, and those after which it starts no new depth."""
    clock, increment = limits.get("wb"[side] + "time"), limits.get("wb"[side] + "inc", 0)
    if "movetime" in limits:
        return max(limits["movetime"], 1) / 1000, None
    if clock is None:
        return None, None
    left = max(clock - _MILLISECONDS_SPARED, 1)
    fair = left / max(limits.get("movestogo", _MOVES_AHEAD), 1) + increment
    most = min(3 * fair, 0.8 * left)
    return most / 1000, min(0.6 * fair, most) / 1000


class Session:
    """Obeys one line at a time. A search runs in a thread of its own, so that `stop` and `isready` are heard."""

    def __init__(self, game: Game, network: Network, write: Callable[[str], object]) -> None:
        self._game, self._network, self._write = game, network, write
        self._resources = {key: option.default for key, option in _RESOURCES.items()}
        self._engine: JungleEngine | None = None
        self._state: State | None = game.start(0)
        self._position = ["startpos", "moves"]
        self._search: threading.Thread | None = None
        self._flag, self._released = np.zeros(1, np.uint8), threading.Event()
        self._stopping, self._writing = False, threading.Lock()
        self._ponders = False
        self._enough: float | None = None
        """The time after which the search starts no new depth."""
        self._after_hit: tuple[float | None, float | None, bool] | None = None
        """While pondering: what `allot` gave, and whether the search has a limit."""
        self._timer: threading.Timer | None = None

    def run(self, lines: Iterable[str]) -> None:
        """Until `quit`, or until the lines end and a search that has a limit is over."""
        try:
            for line in lines:
                command, *words = line.split() or [""]
                if command == "quit":
                    return
                try:
                    self._obey(command, words)
                except Error as error:
                    self._tell(f"info string {error}")
            self._finish()
        finally:
            self._stop()

    def _obey(self, command: str, words: list[str]) -> None:
        if command in ("uci", "jcei"):
            self._greet(command)
        elif command == "isready":
            self._ready()
            self._tell("readyok")
        elif command == "stop":
            self._stop()
        elif command == "ponderhit":
            self._ponder_hit()
        elif command in ("ucinewgame", "newgame", "setoption", "position", "go"):
            self._finish()
            actions = {"setoption": self._set_option, "position": self._set_position, "go": self._go}
            actions.get(command, self._new)(words)
        elif command:
            raise Error(say("protocol.command", value=quoted(command)))

    def _tell(self, line: str) -> None:
        with self._writing:
            self._write(line)

    def _greet(self, greeting: str) -> None:
        self._tell("id name Ludotheque")
        self._tell("id author The Ludotheque contributors")
        for size in _RESOURCES.values():
            self._tell(f"option name {size.name} type spin default {size.default} min {size.least} max {size.most}")
        self._tell(f"option name {_PONDER.name} type check default false")
        for option in Jungle.options:
            words = "".join(f" var {word}" for word in option.words) if isinstance(option, Choice) else ""
            value = str(self._game.rules.settings[option.name]).lower()
            self._tell(f"option name {option.name} type {'combo' if words else 'check'} default {value}{words}")
        self._tell(f"{greeting}ok")

    def _ready(self) -> JungleEngine:
        if self._engine is None:
            rules = cast(Jungle, self._game.rules)
            tables_of(rules)
            table = table_of_size(self._resources["hash"])
            self._engine = JungleEngine(rules, table, self._resources["threads"], self._network)
        return self._engine

    def _new(self, words: list[str]) -> None:
        self._engine, self._state, self._position = None, self._game.start(0), ["startpos", "moves"]

    def _set_option(self, words: list[str]) -> None:
        if len(words) != 4 or words[::2] != ["name", "value"]:
            raise Error(say("protocol.option"))
        name, value = words[1].lower(), words[3]
        if name in _RESOURCES:
            self._resources[name], self._engine = _RESOURCES[name].check(value, {}), None
        elif name == _PONDER.name.lower():
            self._ponders = _PONDER.check(value, {})
        else:
            self._game = load(Jungle.id, **{**({} if name == "preset" else self._game.options), name: value})
            self._new([])

    def _set_position(self, words: list[str]) -> None:
        """A position that is refused leaves none, so that no move is given for the one before."""
        words = words if "moves" in words else [*words, "moves"]
        state, self._state, done = self._state, None, len(self._position)
        if state is None or words[:done] != self._position:
            done = words.index("moves") + 1
            if words[:done] == ["startpos", "moves"]:
                state = self._game.start(0)
            elif words[0] == "fen":
                # Some programs add move counters.
                state = self._game.position(" ".join(words[1 : done - 1][:2]))
            else:
                raise Error(say("protocol.position"))
        self._state, self._position = reduce(State.play, words[done:], state), words

    def _go(self, words: list[str]) -> None:
        """Whatever happens, `bestmove` follows."""
        state = self._state
        try:
            named, others = _split_searchmoves(words)
            limits = _read_limits([word for word in others if word not in _MODES])
            if state is None or state.outcome:
                raise Error(say("protocol.no_move"))
        except Error as error:
            self._tell(f"info string {error}")
            self._tell("bestmove (none)")
            return
        seconds, enough = allot(limits, state.facts.turn)
        limited = "infinite" not in words and bool(seconds or limits.keys() & {"nodes", "depth", "mate"})
        engine, view = self._ready(), self._view_among(state, named)
        self._stopping, self._released, self._enough = False, threading.Event(), None
        if "ponder" in words:
            self._after_hit, seconds = (seconds, enough, limited), None
        else:
            self._start_clock(enough, limited)
        budget = Budget(seconds, max(limits["nodes"], 1) if "nodes" in limits else None)
        for_mate = 2 * limits.get("mate", MOST_DEPTH) - 1 + _PLIES_PAST_A_MATE
        depth = min(max(limits.get("depth", MOST_DEPTH), 1), for_mate, MOST_DEPTH)
        self._search = threading.Thread(target=self._think, args=(engine, view, budget, depth))
        self._search.start()

    def _view_among(self, state: State, named: list[str]) -> View:
        """The view of the side to move, with only the legal moves among those named, if there are any."""
        view, wanted = state.view(state.to_move[0]), set()
        for word in dict.fromkeys(named):
            try:
                state.play(word)
                wanted.add(self._game.rules.parse(word))
            except Error as error:
                self._tell(f"info string {quoted(word)}: {error}")
        moves = tuple(move for move in view.moves() if move in wanted or not wanted)
        return View(view.game, view.seat, view.seen, view.to_move, moves, None)

    def _start_clock(self, enough: float | None, limited: bool) -> None:
        self._enough = None if enough is None else time.perf_counter() + enough
        if limited:
            self._released.set()

    def _ponder_hit(self) -> None:
        """The rival played the expected move: the search goes on, and its time counts from now."""
        if self._after_hit:
            (seconds, enough, limited), self._after_hit = self._after_hit, None
            self._start_clock(enough, limited)
            if seconds:
                self._timer = threading.Timer(min(seconds, threading.TIMEOUT_MAX), self._halt)
                self._timer.start()

    def _think(self, engine: JungleEngine, view: View, budget: Budget, depth: int) -> None:
        started = time.perf_counter()

        def tell(result: SearchResult) -> None:
            spent, plies = time.perf_counter() - started, result.plies_to_win
            score = f"cp {result.score}" if plies is None else f"mate {(plies + (plies > 0)) // 2}"
            effort = f"nodes {result.nodes} nps {result.nodes / spent:.0f} time {1000 * spent:.0f}"
            self._tell(f"info depth {result.depth} score {score} {effort} pv {' '.join(map(str, result.line))}")

        def armed(flag: StopFlag) -> None:
            self._flag = flag
            if self._stopping:
                flag[0] = 1

        def deepened(result: Callable[[], SearchResult]) -> None:
            now = time.perf_counter()
            if now - started > _SECONDS_UNTOLD:
                tell(result())
            if self._enough is not None and (now > self._enough or len(view.moves()) == 1):
                self._flag[0] = 1

        result = engine.think(view, budget, random.Random(0), depth=depth, armed=armed, deepened=deepened)
        tell(result)
        self._released.wait()
        self._tell("bestmove " + " ponder ".join(map(str, result.line[: 2 if self._ponders else 1])))

    def _finish(self) -> None:
        """Waits for a search that has a limit, and stops one that has none."""
        if self._search and self._released.is_set():
            self._search.join()
        self._stop()

    def _halt(self) -> None:
        self._stopping = True
        self._flag[0] = 1

    def _stop(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer.join()
        self._after_hit = None
        self._halt()
        self._released.set()
        if self._search:
            self._search.join()


def _split_searchmoves(words: list[str]) -> tuple[list[str], list[str]]:
    """The moves that follow `searchmoves`, and the other words."""
    if "searchmoves" not in words:
        return [], words
    start = words.index("searchmoves") + 1
    named = list(takewhile(lambda word: word not in (*_LIMITS, *_MODES), words[start:]))
    return named, words[: start - 1] + words[start + len(named) :]


def _read_limits(words: list[str]) -> dict[str, int]:
    limits = {}
    for name, text in zip(words[::2], [*words[1::2], ""], strict=False):
        number = whole_number(text)
        if name not in _LIMITS or number is None:
            raise Error(say("protocol.limit", value=quoted(f"{name} {text}".strip()), limits=", ".join(_LIMITS)))
        limits[name] = min(max(number, 0), 1 << 50)
    return limits
