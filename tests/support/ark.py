"""Decks and grids made for a test."""

import ludotheque
from ludotheque.games.animals.cards import POWERS
from ludotheque.games.animals.components.options import default_deck, write_deck
from ludotheque.games.ark.grid import PLACE_NAMES

MODES = ("rows", "columns", "both")
ROWS = {row["id"]: row for row in write_deck(default_deck())}


def lookalikes(**counts):
    """A deck with so many cards like each of these."""
    return [
        {**ROWS[word], "id": f"{word}-{number}", "name_en": f"{word} {number}", "name_fr": f"{word} {number}"}
        for word, count in counts.items()
        for number in range(count)
    ]


def peaceful_table():
    return [{"power": power, **dict.fromkeys(POWERS, "peace")} for power in POWERS]


def staged(mode, changes=None, *, options=None, **cards):
    """A state with these cards at these places, among okapis, which only the fiercest of the deep forest attack.

    Where one of those is staged, dromedaries fill the grid instead.
    """
    rows = {place: {**ROWS[word], **(changes or {}).get(word, {})} for place, word in cards.items()}
    in_forest = any(row["power"] == "3 red crowns" and "forest" in row["territories"] for row in rows.values())
    fillers = iter(lookalikes(**{"dromedary" if in_forest else "okapi": 60}))
    deck = [rows.get(place) or next(fillers) for place in PLACE_NAMES]
    game = ludotheque.load("ark", mode=mode, deck=deck, **(options or {}))
    return game.position(" ".join(row["id"] for row in deck))
