"""Benchmarks that play a game's engine against a public one, both through the protocol and on equal terms.

Each of the `peers` in a game's `Engines` is a benchmark.
"""

import os
import shlex
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import closing, suppress
from functools import partial
from pathlib import Path

from ludotheque.bots.budget import Budget
from ludotheque.core.errors import Error
from ludotheque.core.options import whole_number
from ludotheque.core.sentences import quoted
from ludotheque.kit.benchmarks import Benchmark, Measurement
from ludotheque.kit.commands import progress
from ludotheque.kit.engines import Peer, engines_of
from ludotheque.kit.registry import load
from ludotheque.lab import say
from ludotheque.lab.arena.journal import Journal
from ludotheque.lab.arena.ratings import share
from ludotheque.lab.arena.running import play
from ludotheque.lab.arena.schedule import Match, Result
from ludotheque.lab.uci import PREFIX

GAMES = 400
LOGS_VARIABLE, GAMES_VARIABLE = "LUDOTHEQUE_MATCH_LOGS", "LUDOTHEQUE_MATCH_GAMES"
_QUICK_GAMES, _QUICK_SECONDS = 2, 0.005


def benchmarks(game_id: str) -> dict[str, Benchmark]:
    peers = engines.peers if (engines := engines_of(game_id)) else {}
    return {name: Benchmark(partial(_measure, game_id, name, peer), long=True) for name, peer in peers.items()}


def match_against(game_id: str, peer: Peer, program: str, seconds: float) -> Match:
    join = subprocess.list2cmdline if sys.platform == "win32" else shlex.join
    bots = PREFIX + join([sys.executable, "-m", "ludotheque", "engine", game_id]), PREFIX + program
    return Match(load(game_id, **peer.options), bots, Budget(seconds))


def _measure(game_id: str, name: str, peer: Peer, quick: bool) -> Iterator[Measurement]:
    """The games go to a log as they end. Ctrl-C gives the figure so far, and a later run carries on from the log."""
    title, target = f"{game_id.capitalize()} against {name}", f"{peer.target} or more over {GAMES} games"
    program = os.environ.get(peer.variable)
    if not program:
        yield Measurement(title, 0, "games", target, note=f"set {peer.variable} to the peer's executable")
        return
    match = match_against(game_id, peer, program, _QUICK_SECONDS if quick else peer.seconds)
    games, folder = _QUICK_GAMES if quick else _games_wanted(), None if quick else os.environ.get(LOGS_VARIABLE)
    with tempfile.TemporaryDirectory() as scratch:
        results = _logged(match, games, Path(folder or scratch, f"{game_id}.{name}.jsonl"))
    counted = [result for result in results if not result.forfeit]
    ours = sum(result.bots[result.forfeit.seat] == 0 for result in results if result.forfeit)
    forfeits = f"forfeits left out: {ours} ours, {len(results) - len(counted) - ours} theirs"
    if not counted:
        yield Measurement(title, 0, "games", target, note=forfeits)
        return
    mean, low, high = (100 * value for value in share(match, counted, 0))
    won, drawn, lost = (sum(result.points[0] == points for result in counted) for points in (1, 0.5, 0))
    spent = [1000 * _seconds_a_move(counted, bot) for bot in range(2)]
    note = (
        f"95% interval {low:.1f} to {high:.1f} over {len(counted)} games: {won} won, {drawn} drawn, {lost} lost; "
        f"{forfeits}; a move took {spent[0]:.0f} ms, and {spent[1]:.0f} ms for the peer"
    )
    met = mean >= peer.target and mean > 50 if len(counted) >= GAMES else None
    yield Measurement(title, mean, "% of the points", target, met, note)


def _games_wanted() -> int:
    text = os.environ.get(GAMES_VARIABLE) or str(GAMES)
    games = whole_number(text)
    if games is None or games < 1:
        raise Error(say("peers.games", name=GAMES_VARIABLE, value=quoted(text)))
    return games


def _seconds_a_move(results: list[Result], bot: int) -> float:
    seats = [(result, result.bots.index(bot)) for result in results]
    return sum(game.seconds[seat] for game, seat in seats) / max(sum(game.moves[seat] for game, seat in seats), 1)


def _logged(match: Match, games: int, path: Path) -> list[Result]:
    """A forfeited game is replaced by another, up to twice the number of games in all."""
    with closing(Journal(path, match, {})) as journal:
        wanted = games - sum(not result.forfeit for result in journal.results.values())
        numbers = [number for number in range(1, 2 * games + 1) if number not in journal.results]
        if wanted > 0:
            with (
                suppress(KeyboardInterrupt),
                progress("Games", wanted) as advance,
                closing(play(match, numbers, 1)) as row,
            ):
                for result, _ in row:
                    journal.add(result)
                    if not result.forfeit:
                        advance()
                        if not (wanted := wanted - 1):
                            break
        return list(journal.results.values())
