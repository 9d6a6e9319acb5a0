"""The command `deck print`."""

import sys

from ludotheque.games.animals.components import write_deck
from ludotheque.games.boxes import box_with
from ludotheque.games.command_kit import AsJson, Assignments, Language, Tongue, complaining, named_values, report
from ludotheque.games.printouts import OnPaper, Paper, PdfFile, check_name, save_pdf


def print_deck(
    file: PdfFile,
    assignments: Assignments = None,
    paper: OnPaper = Paper.A4,
    language: Language = Tongue.EN,
    as_json: AsJson = False,
) -> None:
    """Write the cards, their backs and the encounter table as a PDF.

    For your own, add --set deck=FILE and --set encounters=FILE.
    """
    from ludotheque.games.animals.printing.deck import cards_pdf, unwritten

    with complaining(language):
        check_name(file)
        settings = box_with("deck").settled(named_values(assignments), files=True)
        save_pdf(file, cards_pdf(settings, paper, language))
    for note in unwritten(settings["deck"], language):
        print(note.render(language), file=sys.stderr)
    report({"cards": write_deck(settings["deck"])}, str(file), as_json=as_json)
