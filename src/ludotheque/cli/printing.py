"""The command `rules`."""

from typing import Annotated

import typer

from ludotheque.games.command_kit import AsJson, Language, Tongue, complaining, report
from ludotheque.games.printouts import OnPaper, Paper, PdfFile, check_name, save_pdf


def rules(
    game: Annotated[str, typer.Argument(metavar="GAME", help="The game's id.")],
    file: PdfFile,
    paper: OnPaper = Paper.A4,
    language: Language = Tongue.EN,
    as_json: AsJson = False,
) -> None:
    """Write a game's rules as a one-page PDF."""
    from ludotheque.web.printing.rule_sheet import rules_pdf

    with complaining(language):
        check_name(file)
        save_pdf(file, rules_pdf(game, paper, language))
    report({"game": game, "file": str(file)}, str(file), as_json=as_json)
