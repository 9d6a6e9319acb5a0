"""Safari Rummy on paper."""

from ludotheque.games.animals.printing.deck import cards_pdf
from ludotheque.games.animals.printing.diagrams import symbol_key
from ludotheque.kit.printing import Printing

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

PRINTING = Printing(PICTURES, lambda settings: [symbol_key()], cards_pdf)
