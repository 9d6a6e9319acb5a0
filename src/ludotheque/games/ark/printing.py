"""Noah's Ark on paper."""

from ludotheque.games.animals.printing.deck import cards_pdf
from ludotheque.games.animals.printing.diagrams import encounter_table
from ludotheque.kit.printing import Printing

PICTURES = {
    "goal": "ark/swap",
    "conflict": "ark/conflict",
    "levels": "ark/mode-both",
    "scorpion": "animals/sign-scorpion-eater",
    "crocodile": "animals/sign-crocodile",
}

PRINTING = Printing(PICTURES, lambda settings: [encounter_table(settings["encounters"], 9.5)], cards_pdf)
