"""The commands `check` and `export`, for any component."""

from pathlib import Path
from typing import Annotated

import typer

from ludotheque.core.sentences import LanguageCode
from ludotheque.kit import components
from ludotheque.kit.commands import AsJson, Assignments, Language, exit_on_error, named_values, report

File = Annotated[Path, typer.Argument(metavar="FILE")]
Source = Annotated[Path | None, typer.Option("--from", metavar="FILE", help="Convert this file, not the stand-in.")]
Overwrite = Annotated[bool, typer.Option("--overwrite", help="Replace the file if it exists.")]


def commands_for(name: str, subject: str) -> typer.Typer:
    """The group of commands for the option of that name."""
    group = typer.Typer(no_args_is_help=True, rich_markup_mode=None, help=f"Work with {subject}.")

    @group.command()
    def check(
        file: File, assignments: Assignments = None, language: Language = LanguageCode.EN, as_json: AsJson = False
    ) -> None:
        """List every fault of a file, or else tell how it plays."""
        with exit_on_error(language):
            found = components.check(**named_values([f"{name}={file}", *(assignments or ())]))
        parts = components.components_with(name).parts
        contents = {parts[option].key: written for option, written in found.components.items()}
        report({**contents, "games": found.games}, found.render(language), as_json=as_json)

    @group.command()
    def export(
        file: File,
        source: Source = None,
        language: Language = LanguageCode.EN,
        overwrite: Overwrite = False,
        as_json: AsJson = False,
    ) -> None:
        """Write the stand-in to a file to edit. The file's ending gives its format."""
        with exit_on_error(language):
            contents = components.export(name, file, source, language=language, overwrite=overwrite)
        report({components.components_with(name).part(name).key: contents}, str(file), as_json=as_json)

    return group
