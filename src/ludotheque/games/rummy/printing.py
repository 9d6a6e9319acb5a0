"""Safari Rummy on paper."""

from ludotheque.core.options import Settings
from ludotheque.games.animals.printing.deck import cards_pdf
from ludotheque.games.animals.printing.figures import symbol_key
from ludotheque.games.pdf_pages import Figure

CARDS = cards_pdf
PICTURES = {
    "goal": "animals/sign-pile",
    "turn": "rummy/discard",
    "power": "animals/sign-power-5",
    "diet": "animals/sign-meat",
    "square": "animals/sign-savanna",
    "scorpion": "animals/sign-scorpion-eater",
    "extend": "rummy/meld",
    "joker": "animals/sign-crocodile",
    "score": "shell/trophy",
}


def figures(settings: Settings) -> list[Figure]:
    return [symbol_key()]
