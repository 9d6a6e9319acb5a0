"""Noah's Ark on paper."""

from ludotheque.core.options import Settings
from ludotheque.games.animals.printing.deck import cards_pdf
from ludotheque.games.animals.printing.figures import encounter_table
from ludotheque.games.pdf_pages import Figure

CARDS = cards_pdf
PICTURES = {
    "goal": "ark/swap",
    "conflict": "ark/conflict",
    "levels": "ark/mode-both",
    "scorpion": "animals/sign-scorpion-eater",
    "crocodile": "animals/sign-crocodile",
}


def figures(settings: Settings) -> list[Figure]:
    return [encounter_table(settings["encounters"], 9.5)]
