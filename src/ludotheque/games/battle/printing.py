"""The Great Battle on paper."""

from ludotheque.games.animals.printing.deck import cards_pdf
from ludotheque.games.animals.printing.diagrams import encounter_table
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

PRINTING = Printing(PICTURES, lambda settings: [encounter_table(settings["encounters"])], cards_pdf)
