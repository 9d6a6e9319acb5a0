"""The command `deck print`."""

import sys

from ludotheque.core.sentences import LanguageCode
from ludotheque.games.animals.components.options import write_deck
from ludotheque.kit.commands import (
    AsJson,
    Assignments,
    Language,
    OnPaper,
    PdfFile,
    exit_on_error,
    named_values,
    report,
)
from ludotheque.kit.components import components_with
from ludotheque.kit.printing import Paper, check_name, save_pdf


def print_deck(
    file: PdfFile,
    assignments: Assignments = None,
    paper: OnPaper = Paper.A4,
    language: Language = LanguageCode.EN,
    as_json: AsJson = False,
) -> None:
    """Write the cards, their backs and the encounter table as a PDF.

    For your own, add --set deck=FILE and --set encounters=FILE.
    """
    from ludotheque.games.animals.printing.deck import cards_pdf, unwritten

    with exit_on_error(language):
        check_name(file)
        settings = components_with("deck").settled(named_values(assignments), files=True)
        save_pdf(file, cards_pdf(settings, paper, language))
    for note in unwritten(settings["deck"], language):
        print(note.render(language), file=sys.stderr)
    report({"cards": write_deck(settings["deck"])}, str(file), as_json=as_json)
