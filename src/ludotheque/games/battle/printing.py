"""The Great Battle on paper."""

from ludotheque.games.animals.printing.deck import cards_pdf
from ludotheque.games.animals.printing.diagrams import encounter_table
from ludotheque.kit import Settings
from ludotheque.kit.pdf.pages import Diagram
from ludotheque.kit.printing import Printing

PICTURES = {
    "goal": "shell/trophy",
    "apart": "animals/sign-apart",
    "peace": "animals/sign-peace",
    "take": "animals/lion",
    "battle": "animals/sign-battle",
    "two": "battle/pot",
    "short": "battle/empty",
}


def diagrams(settings: Settings) -> list[Diagram]:
    return [encounter_table(settings["encounters"])]


PRINTING = Printing(PICTURES, diagrams, cards_pdf)
