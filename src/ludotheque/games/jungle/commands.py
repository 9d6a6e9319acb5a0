"""`ludotheque solve jungle` and `ludotheque perft jungle`."""

import math
import random
import time
from typing import TYPE_CHECKING, Annotated

import typer

from ludotheque.bots.budget import Budget
from ludotheque.core.errors import Error
from ludotheque.core.state import State
from ludotheque.core.words import Catalog, quoted
from ludotheque.games.command_kit import (
    AsJson,
    Assignments,
    Players,
    Position,
    first_state,
    load_game,
    progress,
    report,
)
from ludotheque.games.jungle.rules import Jungle
from ludotheque.games.jungle.terrain import Move
from ludotheque.games.presenter import presenter_of

if TYPE_CHECKING:
    from ludotheque.games.jungle.engine.thinking import Thought

say = Catalog("ludotheque.games.jungle.engine")

_SIDES = ("White", "Black")
_LOADING = "Loading the engine, or compiling it the first time"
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
        raise Error(say("over", why=presenter_of(state.game).why(state.outcome).render(names=_SIDES)))
    with progress(_LOADING) as advance:
        from ludotheque.games.jungle.engine.thinking import think

        started, reported = time.perf_counter(), 0

        def watch(depth: int, nodes: int) -> None:
            nonlocal reported
            if depth > reported:
                reported = depth
                advance(0, f"Depth {depth}, {nodes:,} nodes")

        thought = think(state.view(state.to_move[0]), Budget(seconds), random.Random(0), threads=threads, watch=watch)
        spent = time.perf_counter() - started

    line = [str(move) for move in _whole_line(state, thought)]
    result = {
        "move": line[0],
        "line": line,
        "score": thought.score,
        "plies_to_win": thought.plies_to_win,
        "depth": thought.depth,
        "nodes": thought.nodes,
        "seconds": spent,
    }
    text = [
        f"Best move: {line[0]}",
        f"Line: {' '.join(line)}",
        _assessment(state, thought),
        f"Depth {thought.depth}, {thought.nodes:,} nodes in {spent:.2f} s.",
    ]
    report(result, "\n".join(text), as_json=as_json)


def _whole_line(state: State, thought: "Thought") -> list[Move]:
    """The engine's line stops where a win becomes certain. This one goes on to the end of the game."""
    from ludotheque.games.jungle.engine.thinking import think

    line: list[Move] = []
    while state.outcome is None and len(line) < max(len(thought.line), abs(thought.plies_to_win or 0)):
        if len(line) < len(thought.line):
            line.append(thought.line[len(line)])
        else:
            line.append(think(state.view(state.to_move[0]), Budget(work=20_000), random.Random(0)).line[0])
        state = state.play(line[-1])
    return line


def _assessment(state: State, thought: "Thought") -> str:
    mover, other = _SIDES[state.facts.turn], _SIDES[1 - state.facts.turn]
    plies = thought.plies_to_win
    if plies is None:
        return f"Score for {mover}: {thought.score:+} (a cat is worth about 200)."
    return f"{mover if plies > 0 else other} wins in {abs(plies)} {'ply' if abs(plies) == 1 else 'plies'}."


def perft(
    depth: Depth,
    position: Position = None,
    assignments: Assignments = None,
    players: Players = None,
    as_json: AsJson = False,
) -> None:
    """Counts the move sequences of a length with the compiled engine, the two draw rules aside."""
    state = first_state(load_game(Jungle.id, assignments, players), position)
    with progress(_LOADING):
        from ludotheque.games.jungle.engine.perft import perft as count

    with progress("Counting", len(state.moves())) as advance:
        started, reported = time.perf_counter(), 0

        def watch(done: int) -> None:
            nonlocal reported
            advance(done - reported)
            reported = done

        leaves = count(state, depth, watch)
        seconds = time.perf_counter() - started
    note = "The game is already over." if state.outcome else _COUNTING
    text = f"{leaves:,} leaves at depth {depth}, in {seconds:.3f} s. {note}"
    report({"leaves": leaves, "depth": depth, "seconds": seconds}, text, as_json=as_json)


COMMANDS = {"solve": solve, "perft": perft}
