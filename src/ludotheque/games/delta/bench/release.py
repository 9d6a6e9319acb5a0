"""The hard bot of another release, in a process of its own, and a match against it."""

import json
import os
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from ludotheque import Event, Game, State
from ludotheque.bots.duels import Maker
from ludotheque.bots.ismcts import shares
from ludotheque.bots.playing import tell

VARIABLE = "LUDOTHEQUE_RELEASE_CHECKOUT"
_SERVER = """
import functools, json, sys, time
sys.path.insert(0, sys.argv[1])
import ludotheque

@functools.lru_cache(maxsize=64)
def bot(seed, work):
    return ludotheque.bot("hard", seed, work=work)

@functools.lru_cache(maxsize=1024)
def state(position, moves):
    if moves:
        return state(position, moves[:-1]).play(moves[-1][1], moves[-1][0])
    return ludotheque.load("delta").position(position or "round 1")

for line in sys.stdin:
    seed, work, position, moves, seat = json.loads(line)
    for count in range(0, len(moves), 100):
        state(position, tuple(map(tuple, moves[:count])))
    view = state(position, tuple(map(tuple, moves))).view(seat)
    started = time.process_time()
    move = bot(seed, work).choose(view)
    print(json.dumps([str(move), time.process_time() - started]), flush=True)
"""


def release_source() -> Path | None:
    """The `src` folder of the checkout that the environment names, if it does."""
    folder = os.environ.get(VARIABLE)
    return Path(folder, "src") if folder and Path(folder, "src", "ludotheque", "__init__.py").is_file() else None


def started(source: Path) -> "subprocess.Popen[str]":
    """The process ends when its input is closed, as on leaving a `with` block."""
    command = [sys.executable, "-B", "-c", _SERVER, str(source)]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


class ReleasedHard:
    """It replays the game's record in its process, where the bot is given only its view."""

    def __init__(self, process: "subprocess.Popen[str]", work: int | None, seed: int) -> None:
        self._process, self._work, self._seed = process, work, seed
        self.seconds = 0.0

    def observe(self, event: Event) -> None:
        """It has no memory."""

    def move(self, state: State, seat: int) -> str:
        assert self._process.stdin and self._process.stdout
        record = state.record()
        request = self._seed, self._work, record.get("position"), record["moves"], seat
        print(json.dumps(request), file=self._process.stdin, flush=True)
        move, seconds = json.loads(self._process.stdout.readline())
        self.seconds += seconds
        return str(move)


class Played(NamedTuple):
    """One game: our bot's points, and the processor time of ours and of the release's."""

    points: float
    seconds: float
    their_seconds: float


def against_release(
    game: Game, ours: Maker, process: "subprocess.Popen[str]", work: int | None, games: int
) -> Iterator[Played]:
    """Our bot takes each seat in turn."""
    for number in range(games):
        seat, own, theirs = number % 2, ours(2 * number), ReleasedHard(process, work, 2 * number + 1)
        state, seconds = game.start(0), 0.0
        while state.outcome is None:
            if state.to_move[0] == seat:
                view, before = state.view(seat), time.process_time()
                move = own.choose(view)
                seconds += time.process_time() - before
            else:
                move = theirs.move(state, 1 - seat)
            state = state.play(move, state.to_move[0])
            tell([(seat, own)], state)
        yield Played(shares(state.outcome, 2)[seat], seconds, theirs.seconds)
