"""Noah's Ark on paper."""

from ludotheque.games.animals.printing.deck import cards_pdf
from ludotheque.games.animals.printing.diagrams import encounter_table
from ludotheque.kit import Settings
from ludotheque.kit.pdf.pages import Diagram
from ludotheque.kit.printing import Printing

PICTURES = {
    "goal": "ark/swap",
    "conflict": "ark/conflict",
    "levels": "ark/mode-both",
    "scorpion": "animals/sign-scorpion-eater",
    "crocodile": "animals/sign-crocodile",
}


def diagrams(settings: Settings) -> list[Diagram]:
    return [encounter_table(settings["encounters"], 9.5)]


PRINTING = Printing(PICTURES, diagrams, cards_pdf)
