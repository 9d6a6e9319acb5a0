"""Benchmarks that play a game's engine against a public one, both through the protocol and on equal terms.

A game's `matches` module may have `PEERS`, which maps a name to the peer's `variable`, `options` and `target`.
"""

import json
import os
import shlex
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from ludotheque.bots.budget import Budget
from ludotheque.core.errors import Error
from ludotheque.core.options import whole_number
from ludotheque.core.words import quoted
from ludotheque.games.command_kit import progress
from ludotheque.games.discovery import load, part
from ludotheque.games.figures import Benchmark, Figure
from ludotheque.lab.arena import Match, Result, say, share
from ludotheque.lab.uci import PREFIX

GAMES, SECONDS = 400, 0.1
LOGS_VARIABLE, GAMES_VARIABLE = "LUDOTHEQUE_MATCH_LOGS", "LUDOTHEQUE_MATCH_GAMES"
_QUICK_GAMES, _QUICK_SECONDS = 2, 0.005


def benchmarks(game_id: str) -> dict[str, Benchmark]:
    peers = getattr(part(game_id, "matches"), "PEERS", {})
    return {name: Benchmark(partial(_measure, game_id, name, peer), long=True) for name, peer in peers.items()}


def _measure(game_id: str, name: str, peer: Any, quick: bool) -> Iterator[Figure]:
    """The games go to a log as they end. Ctrl-C gives the figure so far, and a later run carries on from the log."""
    title, target = f"{game_id.capitalize()} against {name}", f"{peer.target} or more over {GAMES} games"
    program = os.environ.get(peer.variable)
    if not program:
        yield Figure(title, 0, "games", target, note=f"set {peer.variable} to the peer's executable")
        return
    join = subprocess.list2cmdline if sys.platform == "win32" else shlex.join
    bots = PREFIX + join([sys.executable, "-m", "ludotheque", "engine", game_id]), PREFIX + program
    match = Match(load(game_id, **peer.options), bots, Budget(_QUICK_SECONDS if quick else SECONDS), 0)
    games, folder = _QUICK_GAMES if quick else _games_wanted(), None if quick else os.environ.get(LOGS_VARIABLE)
    with tempfile.TemporaryDirectory() as scratch:
        results = _logged(match, games, Path(folder or scratch, f"{game_id}.{name}.jsonl"))
    counted = [result for result in results if not result.forfeit]
    ours = sum(result.forfeit.startswith(f"{bots[0]}: ") for result in results)
    forfeits = f"forfeits left out: {ours} ours, {len(results) - len(counted) - ours} theirs"
    if not counted:
        yield Figure(title, 0, "games", target, note=forfeits)
        return
    mean, low, high = (100 * value for value in share(counted, 0))
    won, drawn, lost = (sum(result.points[0] == points for result in counted) for points in (1, 0.5, 0))
    spent = [1000 * statistics.fmean(result.seconds[bot] for result in counted) for bot in range(2)]
    note = (
        f"95% interval {low:.1f} to {high:.1f} over {len(counted)} games: {won} won, {drawn} drawn, {lost} lost; "
        f"{forfeits}; a move took {spent[0]:.0f} ms, and {spent[1]:.0f} ms for the peer"
    )
    met = mean >= peer.target and mean > 50 if len(counted) >= GAMES else None
    yield Figure(title, mean, "% of the points", target, met, note)


def _games_wanted() -> int:
    text = os.environ.get(GAMES_VARIABLE) or str(GAMES)
    games = whole_number(text)
    if games is None or games < 1:
        raise Error(say("peers.games", name=GAMES_VARIABLE, value=quoted(text)))
    return games


def _logged(match: Match, games: int, path: Path) -> list[Result]:
    """A forfeited game is replaced by another, up to twice the number of games in all."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        log = path.open("a+", encoding="utf-8", errors="replace", buffering=1)
    except OSError as error:
        raise Error(say("peers.unwritable", path=str(path), cause=str(error.strerror))) from None
    with log:
        log.seek(0)
        results = [_read(line, number, path) for number, line in enumerate(log)]
        wanted = games - sum(not result.forfeit for result in results)
        if wanted > 0 and len(results) < 2 * games:
            with suppress(KeyboardInterrupt), progress("Games", wanted) as advance:
                for result in match.results(2 * games, 1, len(results)):
                    print(json.dumps(result._asdict()), file=log)
                    results.append(result)
                    if not result.forfeit:
                        advance()
                        if not (wanted := wanted - 1):
                            break
    return results


def _read(line: str, number: int, path: Path) -> Result:
    with suppress(ValueError, TypeError):
        result = Result(**json.loads(line))
        timed = len(result.seconds) == 2 and min(result.seconds) >= 0
        if timed and result.deal == number // 2 and sum(result.points) == 1 and isinstance(result.forfeit, str):
            return result
    raise Error(say("peers.log", line=number + 1, path=str(path)))
