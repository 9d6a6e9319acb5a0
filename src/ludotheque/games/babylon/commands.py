"""`ludotheque solve babylon` and `ludotheque perft babylon`."""

import time
from typing import Annotated, cast

import typer

from ludotheque import Error, State
from ludotheque.games.babylon import lookahead
from ludotheque.games.babylon.bots import prepare
from ludotheque.games.babylon.rules import Babylon, Move
from ludotheque.games.babylon.solver import MEMORY, AnySolver, Halted
from ludotheque.games.babylon.solver.plain import PlainSolver
from ludotheque.kit import Budget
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

_SEATS = ("first", "second")
_POSITIONS_A_REPORT = 2_000_000
_PLAIN_POSITIONS_A_MEGABYTE = 1_000

Memory = Annotated[int, typer.Option(min=1, metavar="MB", help="The most memory that the solver's tables may take.")]
Depth = Annotated[int, typer.Argument(min=0, metavar="DEPTH", help="The number of moves.", show_default=False)]


def solve(
    assignments: Assignments = None,
    position: Position = None,
    memory: Memory = MEMORY,
    players: Players = None,
    as_json: AsJson = False,
) -> None:
    """Who wins with perfect play, and how."""
    state = first_state(load_game(Babylon.id, assignments, players), position)
    rules = cast(Babylon, state.game.rules)
    if numba_loads():
        with loading_engine():
            prepare("hard")
        started = time.perf_counter()
        solver, line, answers = _compiled_strategy(state, len(rules.tiles), memory)
    else:
        started, solver = time.perf_counter(), PlainSolver(rules, Budget(work=memory * _PLAIN_POSITIONS_A_MEGABYTE))
        try:
            with progress("Solving"):
                line, answers = _strategy(solver, state)
        except Halted:
            raise Error(lookahead.say("memory", memory=memory, positions=solver.positions)) from None
    seconds = time.perf_counter() - started

    turn = state.facts.turn
    winner = _SEATS[turn if len(line) % 2 else 1 - turn]
    result = {
        "winner": winner,
        "move": str(line[0]) if len(line) % 2 else None,
        "answers": {str(move): str(answer) for move, answer in answers.items()},
        "line": [str(move) for move in line],
        "positions": solver.positions,
        "seconds": seconds,
    }
    text = [f"The {winner} player wins.", f"Stacks, from place 1: {state.position()}"]
    if not line:
        text.append(f"The {_SEATS[turn]} player has no move.")
    elif answers:
        text.append("Each move has a winning answer (moves that come to the same are shown once):")
        text += [f"  {move}, then {answer}" for move, answer in answers.items()]
    else:
        text.append(f"A winning move: {line[0]}")
    if line:
        text.append(f"A game in which the winner makes no mistake: {' '.join(map(str, line))}")
    text.append(f"{solver.positions:,} positions proven in {seconds:.2f} s.")
    report(result, "\n".join(text), as_json=as_json)


def _compiled_strategy(state: State, tiles: int, memory: int) -> tuple[AnySolver, list[Move], dict[Move, Move]]:
    from ludotheque.games.babylon.solver.solving import Solver
    from ludotheque.runtime.compiled import in_threads, stop_after

    with progress(f"Solving, within {memory} MB") as advance, stop_after(None) as flag:
        solver, reported = Solver(tiles, memory=memory, flag=flag), 0

        def watch() -> None:
            nonlocal reported
            if solver.positions >= reported + _POSITIONS_A_REPORT:
                reported = solver.positions
                advance(0, f"Solving, within {memory} MB: {reported:,} positions")

        [(line, answers)] = in_threads([lambda: _strategy(solver, state)], flag, watch)
    return solver, line, answers


def _strategy(solver: AnySolver, state: State) -> tuple[list[Move], dict[Move, Move]]:
    """A game that the winner plays perfectly; and if the player to move loses, an answer to each of their moves."""

    def options(state: State) -> list[lookahead.Branch]:
        return lookahead.branches(cast(Babylon, state.game.rules), state.facts)

    def best(state: State) -> Move:
        if solver.wins(state.facts.stacks):
            return next(moves[0] for moves, after in options(state) if not solver.wins(after.stacks))
        return max(options(state), key=lambda branch: len(branch.after.moves)).moves[0]

    lost = not solver.wins(state.facts.stacks)
    answers = {moves[0]: best(state.play(moves[0])) for moves, _ in options(state) if lost}
    line = []
    while state.outcome is None:
        line.append(best(state))
        state = state.play(line[-1])
    return line, answers


def perft(
    depth: Depth,
    assignments: Assignments = None,
    position: Position = None,
    players: Players = None,
    as_json: AsJson = False,
) -> None:
    """Counts the move sequences of a length, with the plain rules. Positions of one shape are expanded once."""
    state = first_state(load_game(Babylon.id, assignments, players), position)
    rules, started = cast(Babylon, state.game.rules), time.perf_counter()
    with progress("Counting", min(depth, len(rules.tiles))) as advance:
        leaves = lookahead.perft(rules, state.facts, depth, advance)
    seconds = time.perf_counter() - started
    text = f"{leaves:,} leaves at depth {depth}, in {seconds:.2f} s."
    report({"leaves": leaves, "depth": depth, "seconds": seconds}, text, as_json=as_json)


COMMANDS = Commands({"solve": solve, "perft": perft})
