"""The Great Battle on paper."""

from ludotheque.core.options import Settings
from ludotheque.games.animals.printing.deck import cards_pdf
from ludotheque.games.animals.printing.figures import encounter_table
from ludotheque.games.pdf_pages import Figure

CARDS = cards_pdf
PICTURES = {
    "goal": "shell/trophy",
    "apart": "animals/sign-apart",
    "peace": "animals/sign-peace",
    "take": "animals/lion",
    "battle": "animals/sign-battle",
    "two": "battle/pot",
    "short": "battle/empty",
}


def figures(settings: Settings) -> list[Figure]:
    return [encounter_table(settings["encounters"])]
