"""What commands are built from, so that a game's own look like all the others.

Every start of the command line imports a game's `Commands`, so they import compiled code only when they run.
"""

import json
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any, NamedTuple

import typer
from rich.console import Console
from rich.progress import Progress, SpinnerColumn, TimeElapsedColumn

from ludotheque.core.errors import Error
from ludotheque.core.game import Game
from ludotheque.core.sentences import LanguageCode, quoted, say
from ludotheque.core.state import State
from ludotheque.kit.printing import Paper
from ludotheque.kit.registry import load
from ludotheque.runtime.numba_check import numba_fault

BAD_INPUT = 2


class Commands(NamedTuple):
    commands: Mapping[str, Callable[..., None]] = {}
    """Typer functions by verb: `{"solve": solve}` becomes `ludotheque solve <id>`."""
    groups: Mapping[str, typer.Typer] = {}
    """Whole Typer groups, by their word."""


Assignments = Annotated[
    list[str] | None, typer.Option("--set", metavar="NAME=VALUE", help="A game option. May be repeated.")
]
Players = Annotated[int | None, typer.Option("--players", metavar="N", help="The number of players.")]
Position = Annotated[str | None, typer.Option("--position", metavar="TEXT", help="Start from a written position.")]
Seed = Annotated[int | None, typer.Option("--seed", metavar="N", help="The same seed gives the same deal.")]
Language = Annotated[LanguageCode, typer.Option("--lang", case_sensitive=False, help="The language to write in.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]
PdfFile = Annotated[Path, typer.Argument(metavar="FILE.pdf", help="The file to write.")]
OnPaper = Annotated[Paper, typer.Option("--paper", case_sensitive=False, help="The size of the paper.")]


def load_game(game_id: str, assignments: Sequence[str] | None, players: int | None = None) -> Game:
    """The game that `--set` and `--players` describe."""
    return load(game_id, **{**({} if players is None else {"players": players}), **named_values(assignments)})


def named_values(assignments: Sequence[str] | None) -> dict[str, object]:
    """What a repeated `NAME=VALUE` flag says."""
    values: dict[str, object] = {}
    for assignment in assignments or ():
        name, equals, value = assignment.partition("=")
        if not equals:
            raise Error(say("option.assignment", value=quoted(assignment)))
        values[name.strip()] = value
    return values


def first_state(game: Game, position: str | None, seed: int | None = 0) -> State:
    return game.start(seed) if position is None else game.position(position, seed)


def report(result: Mapping[str, Any], text: str, *, as_json: bool) -> None:
    """Prints a command's result, for a program or for a person."""
    print(json.dumps(result) if as_json else text)


@contextmanager
def exit_on_error(language: str = "en") -> Iterator[None]:
    """Ends the command on bad input, with its cause on standard error."""
    try:
        yield
    except Error as error:
        print(f"ludotheque: {error.render(language)}", file=sys.stderr)
        sys.exit(BAD_INPUT)


@contextmanager
def progress(description: str, total: int | None = None) -> Iterator[Callable[..., None]]:
    """Shows long work on standard error. Yields `advance(steps=1, description=None)`."""
    console = Console(stderr=True)
    columns = (SpinnerColumn(), *Progress.get_default_columns()[: 1 if total is None else 3], TimeElapsedColumn())
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task(description, total=total)
        done = 0

        def advance(steps: int = 1, description: str | None = None) -> None:
            nonlocal done
            before, done = done, done + steps
            bar.update(task, completed=done, description=description)
            # A log file gets a line for each new description, and for each tenth of the work.
            if bar.disable and (description or (total and 10 * done // total > 10 * before // total)):
                counter = f" {done}/{total}" if total else ""
                console.print(f"{bar.tasks[0].description}{counter}", markup=False, highlight=False)

        yield advance


@contextmanager
def loading_engine() -> Iterator[None]:
    """Shows progress around the import of compiled code. If Numba does not load, raises the cause and the cure."""
    with progress("Loading the engine, or compiling it the first time"):
        if fault := numba_fault():
            raise Error(fault)
        yield
