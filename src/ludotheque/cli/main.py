"""The `ludotheque` command: the shared verbs, and those that games supply."""

import io
import sys
from collections.abc import Callable
from importlib.metadata import version
from typing import Annotated

import typer

from ludotheque.cli import arena, play, printing, puzzles, replay, server, site
from ludotheque.kit.commands import Commands, exit_on_error
from ludotheque.kit.registry import folder_spec, folders
from ludotheque.kit.spec import load_part

_VERBS = {
    "solve": "Work out the best play.",
    "engine": "Let another program play against an engine.",
    "endings": "Build endgame tables.",
    "train": "Train an engine by self-play.",
    "perft": "Count the move sequences of a given length.",
}


def _root(
    context: typer.Context,
    show_version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """French tabletop games. Without a command, opens the table in your browser."""
    if show_version:
        print(f"ludotheque {version('ludotheque')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        server.serve()


def application() -> typer.Typer:
    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
    app.callback(invoke_without_command=True)(_root)
    commands: tuple[Callable[..., None], ...] = (
        server.serve,
        play.play,
        replay.replay,
        printing.rules,
        puzzles.puzzles,
        arena.arena,
        arena.bench,
        site.site,
        server.backup,
        server.restore,
    )
    for command in commands:
        app.command()(command)
    app.add_typer(server.tables, name="tables")
    groups: dict[str, typer.Typer] = {}
    for folder in folders():
        spec = folder_spec(folder)
        own = load_part(spec, spec.commands, Commands) or Commands()
        for name, group in own.groups.items():
            app.add_typer(group, name=name)
        for verb, command in own.commands.items():
            if verb not in groups:
                groups[verb] = typer.Typer(no_args_is_help=True, rich_markup_mode=None)
                app.add_typer(groups[verb], name=verb, help=_VERBS.get(verb))
            groups[verb].command(folder)(command)
    return app


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    with exit_on_error():
        application()(prog_name="ludotheque")
