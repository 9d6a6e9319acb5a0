"""The command `rules`."""

from typing import Annotated

import typer

from ludotheque.core.sentences import LanguageCode
from ludotheque.kit.commands import AsJson, Assignments, Language, OnPaper, PdfFile, exit_on_error, load_game, report
from ludotheque.kit.printing import Paper, check_name, save_pdf


def rules(
    game: Annotated[str, typer.Argument(metavar="GAME", help="The game's id.")],
    file: PdfFile,
    assignments: Assignments = None,
    paper: OnPaper = Paper.A4,
    language: Language = LanguageCode.EN,
    as_json: AsJson = False,
) -> None:
    """Write a game's rules as a one-page PDF. For your own components, add --set NAME=FILE."""
    from ludotheque.web.printing.rule_sheet import rules_pdf

    with exit_on_error(language):
        check_name(file)
        save_pdf(file, rules_pdf(game, paper, language, load_game(game, assignments).rules.settings))
    report({"game": game, "file": str(file)}, str(file), as_json=as_json)
