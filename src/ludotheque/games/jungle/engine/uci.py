"""The engine's side of the UCI-like protocol, which docs/jungle-engine.md describes."""

import random
import threading
import time
from collections.abc import Callable, Iterable
from functools import reduce
from typing import cast

import numpy as np

from ludotheque import Error, Game, State, load
from ludotheque.core.options import whole_number
from ludotheque.core.sentences import quoted
from ludotheque.games.jungle.endings.tables import tables_of
from ludotheque.games.jungle.engine.deepening import MOST_DEPTH, JungleEngine
from ludotheque.games.jungle.engine.network import Network
from ludotheque.games.jungle.engine.scores import SearchResult
from ludotheque.games.jungle.engine.table import table_of_size
from ludotheque.games.jungle.rules.game import Jungle
from ludotheque.kit import Budget, Catalog, Choice, Number
from ludotheque.runtime.compiled import StopFlag

say = Catalog("ludotheque.games.jungle.engine")

_RESOURCES = {"hash": Number("Hash", 64, 1, 4096), "threads": Number("Threads", 1, 1, 64)}
_LIMITS = ("movetime", "nodes", "depth", "wtime", "btime", "winc", "binc", "movestogo")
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
        for size in _RESOURCES.values():
            self._tell(f"option name {size.name} type spin default {size.default} min {size.least} max {size.most}")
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
            limits = _read_limits([word for word in words if word != "infinite"])
            if state is None or state.outcome:
                raise Error(say("protocol.no_move"))
        except Error as error:
            self._tell(f"info string {error}")
            self._tell("bestmove (none)")
            return
        seconds, enough = allot(limits, state.facts.turn)
        budget = Budget(seconds, max(limits["nodes"], 1) if "nodes" in limits else None)
        self._stopping, self._released = False, threading.Event()
        if "infinite" not in words and (seconds or limits.keys() & {"nodes", "depth"}):
            self._released.set()
        depth = min(max(limits.get("depth", MOST_DEPTH), 1), MOST_DEPTH)
        self._search = threading.Thread(target=self._think, args=(self._ready(), state, budget, depth, enough))
        self._search.start()

    def _think(self, engine: JungleEngine, state: State, budget: Budget, depth: int, enough: float | None) -> None:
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
            spent = time.perf_counter() - started
            if spent > _SECONDS_UNTOLD:
                tell(result())
            if enough is not None and (spent > enough or len(state.moves()) == 1):
                self._flag[0] = 1

        view = state.view(state.to_move[0])
        result = engine.think(view, budget, random.Random(0), depth=depth, armed=armed, deepened=deepened)
        tell(result)
        self._released.wait()
        self._tell(f"bestmove {result.line[0]}")

    def _finish(self) -> None:
        """Waits for a search that has a limit, and stops one that has none."""
        if self._search and self._released.is_set():
            self._search.join()
        self._stop()

    def _stop(self) -> None:
        self._stopping = True
        self._flag[0] = 1
        self._released.set()
        if self._search:
            self._search.join()


def _read_limits(words: list[str]) -> dict[str, int]:
    limits = {}
    for name, text in zip(words[::2], [*words[1::2], ""], strict=False):
        number = whole_number(text)
        if name not in _LIMITS or number is None:
            raise Error(say("protocol.limit", value=quoted(f"{name} {text}".strip()), limits=", ".join(_LIMITS)))
        limits[name] = min(max(number, 0), 1 << 50)
    return limits
