"""Another program's engine, as a child process that speaks a UCI-like protocol.

A game that such engines play has a `matches` module. Its `position_command(moves)` is the line that sets up the game so
far, and its `opening(start, rng)` gives the first moves of a deal, since engines would always play the same game.
"""

import queue
import shlex
import sys
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from ludotheque.bots.budget import Budget
from ludotheque.core.errors import Error
from ludotheque.core.game import Game
from ludotheque.core.sentences import Catalog, quoted
from ludotheque.kit.engines import Engines, engines_of
from ludotheque.runtime.process import ProcessGroup

say = Catalog("ludotheque.lab")

PREFIX = "uci:"
SECONDS_TO_START = 180.0
"""Long enough for an engine that compiles itself."""
SECONDS_OF_GRACE = 10.0
"""How late a move may be before the engine is said to hang."""
SECONDS_FOR_WORK = 120.0
"""How long a move may take when only its nodes are capped."""
_SECONDS_TO_GREET, _SECONDS_TO_QUIT = 1.0, 2.0
_LONGEST_LINE, _MOST_LINES_WAITING = 1 << 16, 1000


def dialect(game: Game) -> Engines:
    engines = engines_of(game.id)
    if engines is None:
        raise Error(say("uci.game", game=game.id))
    return engines


class UciEngine:
    """`program` is a path, or a command line. It is started when a game needs it, and again after a failure."""

    def __init__(self, program: str, game: Game, budget: Budget, timeout: float | None = None) -> None:
        self._program, self._game, self._budget = program, game, budget.or_else(seconds=1)
        self._dialect = dialect(game)
        seconds = self._budget.seconds
        self._timeout = timeout or (2 * seconds + SECONDS_OF_GRACE if seconds else SECONDS_FOR_WORK)
        self._connection: _Connection | None = None

    def new_game(self) -> None:
        connection = self._connection or self._start()
        connection.send("ucinewgame", "isready")
        connection.expect("readyok", SECONDS_TO_START)

    def best_move(self, moves: Sequence[Any]) -> str:
        """What the engine plays after these moves from the start. The caller's rules judge it."""
        assert self._connection
        seconds, work = self._budget.seconds, self._budget.work
        limits = (f" movetime {max(round(1000 * seconds), 1)}" if seconds else "") + (f" nodes {work}" if work else "")
        self._connection.send(self._dialect.position_command(moves), f"go{limits}")
        words = self._connection.expect("bestmove", self._timeout)
        return " ".join(words[1:2])

    def close(self) -> None:
        connection, self._connection = self._connection, None
        if connection:
            connection.close()

    def _start(self) -> "_Connection":
        connection = self._connection = _Connection(self._program)
        declared: set[str] = set()
        # Some engines know only the second greeting.
        for greeting, seconds in (("uci", _SECONDS_TO_GREET), ("jcei", SECONDS_TO_START)):
            connection.send(greeting)
            for words in connection.lines(seconds):
                if words[:2] == ["option", "name"]:
                    declared.update(words[2:3])
                elif words[0] in ("uciok", "jceiok"):
                    options = [(name, value) for name, value in self._game.options.items() if name in declared]
                    connection.send(*(f"setoption name {name} value {str(value).lower()}" for name, value in options))
                    return connection
        raise Error(say("uci.silent", word="uciok", seconds=f"{SECONDS_TO_START:g}"))


def _command(program: str) -> str | list[str]:
    with suppress(OSError):
        if Path(program).is_file():
            return [str(Path(program).absolute())]
    return program if sys.platform == "win32" else shlex.split(program) or [""]


class _Connection:
    """An engine's process and pipes. The pipes have a thread each so that it can never block the caller."""

    def __init__(self, program: str) -> None:
        try:
            self._group = ProcessGroup(_command(program), encoding="utf-8", errors="replace")
        except (OSError, ValueError) as error:
            cause = error.strerror if isinstance(error, OSError) else error
            raise Error(say("uci.start", value=quoted(program), cause=str(cause))) from None
        self._process = self._group.process
        self._received: queue.Queue[str | None] = queue.Queue(_MOST_LINES_WAITING)
        self._to_send: queue.SimpleQueue[str | None] = queue.SimpleQueue()
        self._threads = [threading.Thread(target=job, daemon=True) for job in (self._read, self._write)]
        for thread in self._threads:
            thread.start()

    def _read(self) -> None:
        assert self._process.stdout
        with self._process.stdout as pipe:
            while line := pipe.readline(_LONGEST_LINE):
                self._received.put(line)
        self._received.put(None)

    def _write(self) -> None:
        assert self._process.stdin
        with suppress(OSError), self._process.stdin as pipe:
            for text in iter(self._to_send.get, None):
                pipe.write(text)
                pipe.flush()

    def send(self, *lines: str) -> None:
        self._to_send.put("".join(f"{line}\n" for line in lines))

    def lines(self, seconds: float) -> Iterator[list[str]]:
        """The words of each line that comes within so many seconds."""
        deadline = time.monotonic() + seconds
        with suppress(queue.Empty):
            while (left := deadline - time.monotonic()) > 0:
                line = self._received.get(timeout=min(left, threading.TIMEOUT_MAX))
                if line is None:
                    raise Error(say("uci.ended"))
                if words := line.split():
                    yield words

    def expect(self, first_word: str, seconds: float) -> list[str]:
        for words in self.lines(seconds):
            if words[0] == first_word:
                return words
        raise Error(say("uci.silent", word=first_word, seconds=f"{seconds:g}"))

    def close(self) -> None:
        """Asks the process to quit, then ends whatever is left of it and of those that it started."""
        self.send("quit")
        self._to_send.put(None)
        self._group.kill(_SECONDS_TO_QUIT)
        with suppress(Error):
            for _ in self.lines(_SECONDS_TO_GREET if self._threads[0].is_alive() else 0):
                pass
