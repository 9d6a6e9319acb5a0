"""Jungle's commands: `solve`, `perft`, `engine`, `train` and `endings`."""

import math
import os
import random
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import Annotated, cast

import typer

from ludotheque import Error, State, View
from ludotheque.core.sentences import quoted
from ludotheque.games.jungle.bots.levels import hard, plain_hard
from ludotheque.games.jungle.bots.plain_search import plain_lines
from ludotheque.games.jungle.endings.command import endings
from ludotheque.games.jungle.engine.network_format import SHIPPED
from ludotheque.games.jungle.engine.scores import SearchResult
from ludotheque.games.jungle.rules.game import Jungle
from ludotheque.games.jungle.rules.terrain import Move
from ludotheque.kit import Budget, Catalog
from ludotheque.kit.commands import (
    AsJson,
    Assignments,
    Commands,
    Players,
    Position,
    first_state,
    load_game,
    loading_engine,
    progress,
    report,
)
from ludotheque.kit.levels import numba_loads
from ludotheque.kit.registry import presenter_of

say = Catalog("ludotheque.games.jungle.engine")

_SIDES = ("White", "Black")
_COUNTING = "The last ply is counted without being made."

Depth = Annotated[int, typer.Argument(min=0, max=64, metavar="DEPTH", help="The number of plies.", show_default=False)]
Seconds = Annotated[float, typer.Option(metavar="S", help="How long to think.")]
Threads = Annotated[int, typer.Option(min=1, max=64, metavar="N", help="How many threads search.")]


def solve(
    position: Position = None,
    seconds: Seconds = 3,
    threads: Threads = 1,
    assignments: Assignments = None,
    players: Players = None,
    as_json: AsJson = False,
) -> None:
    """The best move and line that the engine finds."""
    if not 0 < seconds < math.inf:
        raise Error(say("seconds", value=quoted(f"{seconds:g}")))
    state = first_state(load_game(Jungle.id, assignments, players), position)
    if state.outcome:
        raise Error(say("over", why=presenter_of(state.game).why(state.outcome)))
    view = state.view(state.to_move[0])
    searched, spent = _engine_search(view, seconds, threads) if numba_loads() else _plain_search(view, seconds)
    line = [str(move) for move in _whole_line(state, searched)]
    result = {
        "move": line[0],
        "line": line,
        "score": searched.score,
        "plies_to_win": searched.plies_to_win,
        "depth": searched.depth,
        "nodes": searched.nodes,
        "seconds": spent,
    }
    text = [
        f"Best move: {line[0]}",
        f"Line: {' '.join(line)}",
        _assessment(state, searched),
        f"Depth {searched.depth}, {searched.nodes:,} nodes in {spent:.2f} s.",
    ]
    report(result, "\n".join(text), as_json=as_json)


def _engine_search(view: View, seconds: float, threads: int) -> tuple[SearchResult, float]:
    """The result, and the time that it took."""
    with loading_engine():
        from ludotheque.games.jungle.endings.tables import tables_for
        from ludotheque.games.jungle.engine.deepening import think

        tables_for(cast(Jungle, view.game.rules), view.seen.board, wait=True)
    with progress("Searching") as advance:
        started, reported = time.perf_counter(), 0

        def watch(depth: int, nodes: int) -> None:
            nonlocal reported
            if depth > reported:
                reported = depth
                advance(0, f"Depth {depth}, {nodes:,} nodes")

        searched = think(view, Budget(seconds), random.Random(0), threads=threads, watch=watch)
        return searched, time.perf_counter() - started


def _plain_search(view: View, seconds: float) -> tuple[SearchResult, float]:
    with progress("Searching"):
        started = time.perf_counter()
        return plain_lines(view, Budget(seconds), random.Random(0))[0], time.perf_counter() - started


def _whole_line(state: State, searched: SearchResult) -> list[Move]:
    """A search's line stops where a win becomes certain. This one goes on to the end of the game."""
    line: list[Move] = []
    while state.outcome is None and len(line) < max(len(searched.line), abs(searched.plies_to_win or 0)):
        if len(line) < len(searched.line):
            line.append(searched.line[len(line)])
        else:
            line.append(_best_move(state.view(state.to_move[0])))
        state = state.play(line[-1])
    return line


def _best_move(view: View) -> Move:
    search = hard if numba_loads() else plain_hard
    return search(view, random.Random(0), Budget(work=20_000))


def _assessment(state: State, searched: SearchResult) -> str:
    mover, other = _SIDES[state.facts.turn], _SIDES[1 - state.facts.turn]
    plies = searched.plies_to_win
    if plies is None:
        return f"Score for {mover}: {searched.score:+}, or about {searched.chance:.0%} of the points."
    return f"{mover if plies > 0 else other} wins in {abs(plies)} {'ply' if abs(plies) == 1 else 'plies'}."


def count_leaves(
    depth: Depth,
    position: Position = None,
    assignments: Assignments = None,
    players: Players = None,
    as_json: AsJson = False,
) -> None:
    """Counts the move sequences of a length with the compiled engine, the two draw rules aside."""
    state = first_state(load_game(Jungle.id, assignments, players), position)
    with loading_engine():
        from ludotheque.games.jungle.engine.perft import perft

    with progress("Counting", len(state.moves())) as advance:
        started, reported = time.perf_counter(), 0

        def watch(done: int) -> None:
            nonlocal reported
            advance(done - reported)
            reported = done

        leaves = perft(state, depth, watch)
        seconds = time.perf_counter() - started
    note = "The game is already over." if state.outcome else _COUNTING
    text = f"{leaves:,} leaves at depth {depth}, in {seconds:.3f} s. {note}"
    report({"leaves": leaves, "depth": depth, "seconds": seconds}, text, as_json=as_json)


def engine(
    assignments: Assignments = None,
    network: Annotated[Path | None, typer.Option(metavar="FILE", help="A network of your own training.")] = None,
) -> None:
    """Speaks a UCI-like protocol on standard input and output."""
    game = load_game(Jungle.id, assignments)
    with loading_engine():
        from ludotheque.games.jungle.engine.network import Network
        from ludotheque.games.jungle.engine.uci import Session

    def write(line: str) -> None:
        # The other program may have gone, and then the input ends too.
        with suppress(OSError):
            os.write(sys.stdout.fileno(), f"{line}\n".encode())

    lines = (line.decode(errors="replace") for line in sys.stdin.buffer)
    Session(game, Network.read(network or SHIPPED), write).run(lines)


def train(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="Where the network goes, after each round.")],
    rounds: Annotated[int, typer.Option(min=1, metavar="N", help="Rounds of self-play and fitting.")] = 50,
    positions: Annotated[int, typer.Option(min=1, max=10**8, metavar="N", help="Positions in a round.")] = 250_000,
    nodes: Annotated[int, typer.Option(min=1, max=10**7, metavar="N", help="Nodes for a move.")] = 200,
    start: Annotated[Path | None, typer.Option(metavar="FILE", help="A network to improve.")] = None,
    seed: Annotated[int, typer.Option(min=0, metavar="N", help="Chooses the games.")] = 0,
    workers: Annotated[int | None, typer.Option(min=1, metavar="N", help="Games at once; one a core if unset.")] = None,
    scheduler: Annotated[str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask cluster.")] = None,
    as_json: AsJson = False,
) -> None:
    """Trains a network for the engine on its own games."""
    with loading_engine():
        from ludotheque.games.jungle.engine.network import Network
    known = Network.read(start) if start else None
    try:
        file.open("ab").close()
    except OSError as error:
        raise Error(say("network.unwritable", path=str(file), cause=str(error.strerror))) from None
    from ludotheque.runtime.jobs import job_runner

    errors = []
    with job_runner(workers, scheduler) as runner:
        with loading_engine():
            from ludotheque.games.jungle.training.rounds import train_rounds
        with progress("Self-play", rounds * positions) as advance:
            for network, fit in train_rounds(runner, known, rounds, positions, nodes, seed, advance):
                network.write(file)
                errors.append(fit)
                advance(0, f"Round {len(errors)} done, error {fit:.5f}")
    report({"file": str(file), "errors": errors}, f"The network is in {file}.", as_json=as_json)


COMMANDS = Commands({"solve": solve, "perft": count_leaves, "engine": engine, "train": train, "endings": endings})
