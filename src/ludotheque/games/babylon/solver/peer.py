"""Running another Babylon solver, to compare with ours. docs/benchmarks.md says what it must print."""

import os
import re
import subprocess
import time
from typing import NamedTuple

from ludotheque import Error
from ludotheque.kit import Catalog

say = Catalog("ludotheque.games.babylon.solver")

VARIABLE = "LUDOTHEQUE_PEER_SOLUNA"
_ANSWER = re.compile(r"^(\d+(?:,\d+)*) (first|second)$", re.MULTILINE)
_LONGEST_WAIT = 1800


class PeerResults(NamedTuple):
    first_wins: dict[tuple[int, ...], bool]
    """By split, largest counts first."""
    seconds: float


def ask_peer(colours: int, tiles: int) -> PeerResults | None:
    """Who wins each split into at most so many colours; `None` if the environment names no peer."""
    program = os.environ.get(VARIABLE)
    if not program:
        return None
    arguments, started = [program, str(colours), str(tiles)], time.perf_counter()
    try:
        run = subprocess.run(
            arguments, capture_output=True, text=True, errors="replace", check=True, timeout=_LONGEST_WAIT
        )
    except (OSError, subprocess.SubprocessError) as failure:
        raise Error(say("peer.failed", variable=VARIABLE, cause=str(failure))) from None
    seconds = time.perf_counter() - started
    first_wins = {
        tuple(sorted(map(int, split.split(",")), reverse=True)): winner == "first"
        for split, winner in _ANSWER.findall(run.stdout)
    }
    if not first_wins:
        raise Error(say("peer.silent", variable=VARIABLE))
    return PeerResults(first_wins, seconds)
