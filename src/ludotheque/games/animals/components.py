"""The options `deck` and `encounters`, whose defaults are the stand-ins in `data/`."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any, cast

from ludotheque.core.options import Component
from ludotheque.core.words import LANGUAGES, Bilingual
from ludotheque.games.animals.cards import (
    CROCODILE,
    DIETS,
    GROUPS,
    POWERS,
    ROLES,
    SCORPION,
    TERRITORIES,
    Card,
    Deck,
    Encounters,
    Meeting,
    in_order,
    say,
)
from ludotheque.games.animals.sheets import Layout, Row, folded, rows_of_contents, rows_of_file
from ludotheque.games.animals.weights import read_weights

FEWEST_CARDS, MOST_CARDS = 2, 120
LONGEST_ID, LONGEST_NAME = 32, 40

_DATA = Path(__file__).with_name("data")
_CARD_COLUMNS = {
    "id": (),
    "name_fr": ("nom", "nom fr"),
    "name_en": ("name", "nom en"),
    "group": ("groupe", "famille"),
    "weight_kg": ("weight", "poids", "poids kg"),
    "power": ("puissance",),
    "territories": ("territory", "territoire", "territoires"),
    "diets": ("diet", "regime", "regimes"),
    "role": (),
}
_DECK_LAYOUT = Layout(
    "deck",
    {heading: column for column, others in _CARD_COLUMNS.items() for heading in (folded(column), *others)},
    ("id", "group", "weight_kg", "power", "territories", "diets", "role"),
)
_MIRRORS: Mapping[str, Meeting] = {"wins": "loses", "loses": "wins", "battle": "battle", "peace": "peace"}
_WORDS = {
    "power": (POWERS, ("power",)),
    "group": (GROUPS, ("group",)),
    "territories": (TERRITORIES, ("territory",)),
    "diets": (DIETS, ("eater", "food")),
    "role": (ROLES, ("role",)),
    "meeting": (tuple(_MIRRORS), ("result",)),
}
"""What each kind of cell may hold, and the tables of sentences that give other names for the same."""


def read_deck(contents: Any) -> Deck:
    return _deck(rows_of_contents(contents, _DECK_LAYOUT, MOST_CARDS))


def read_deck_file(path: Path) -> Deck:
    return _deck(rows_of_file(path, _DECK_LAYOUT, MOST_CARDS))


def write_deck(deck: Deck) -> list[dict[str, Any]]:
    return [
        {
            "id": card.id,
            "name_fr": card.name.fr,
            "name_en": card.name.en,
            "group": card.group,
            "weight_kg": card.weight_kg,
            "power": POWERS[card.power],
            "territories": " ".join(in_order(TERRITORIES, card.territories)),
            "diets": " ".join(in_order(DIETS, card.diets)),
            "role": card.role,
        }
        for card in deck
    ]


def read_encounters(contents: Any) -> Encounters:
    return _encounters(rows_of_contents(contents, _table_layout(), len(POWERS)))


def read_encounters_file(path: Path) -> Encounters:
    return _encounters(rows_of_file(path, _table_layout(), len(POWERS)))


def write_encounters(encounters: Encounters) -> list[dict[str, str]]:
    return [
        {"power": power, **dict(zip(POWERS, row, strict=True))} for power, row in zip(POWERS, encounters, strict=True)
    ]


@cache
def default_deck() -> Deck:
    return read_deck_file(_DATA / "animals.csv")


@cache
def default_encounters() -> Encounters:
    return read_encounters_file(_DATA / "encounters.csv")


def _deck(rows: Sequence[Row]) -> Deck:
    deck = tuple(_card(row, weight) for row, weight in zip(rows, read_weights(rows), strict=True))
    _check_once("id", zip(rows, (card.id for card in deck), strict=True))
    alone = (SCORPION, CROCODILE)
    _check_once("role", ((row, card.role) for row, card in zip(rows, deck, strict=True) if card.role in alone))
    if len(deck) < FEWEST_CARDS:
        raise _DECK_LAYOUT.fault("few_cards", least=FEWEST_CARDS, found=len(deck))
    return deck


def _card(row: Row, weight_kg: float) -> Card:
    card_id = row.text("id").lower()
    if len(card_id) > LONGEST_ID or not re.fullmatch(r"[a-z0-9][a-z0-9-]*", card_id):
        raise row.fault("id", "id", most=LONGEST_ID)
    english, french = _name(row, "name_en"), _name(row, "name_fr")
    if not english and not french:
        raise row.fault("name_fr", "no_name")
    return Card(
        card_id,
        Bilingual(english or french, french or english),
        _word(row, "group", "group"),
        weight_kg,
        POWERS.index(_word(row, "power", "power")),
        _words(row, "territories"),
        _words(row, "diets"),
        _word(row, "role", "role") if row.text("role").strip("-–") else "",
    )


def _name(row: Row, column: str) -> str:
    name = row.text(column)
    if len(name) > LONGEST_NAME or not name.isprintable():
        raise row.fault(column, "name", most=LONGEST_NAME)
    return name


def _encounters(rows: Sequence[Row]) -> Encounters:
    powers = [_word(row, "power", "power") for row in rows]
    _check_once("power", zip(rows, powers, strict=True))
    row_of = dict(zip(powers, rows, strict=True))
    if missing := [power for power in POWERS if power not in row_of]:
        raise _table_layout().fault("missing_power", power=missing[0])
    table = {(power, other): _word(row_of[power], other, "meeting") for power in POWERS for other in POWERS}
    for (power, other), meeting in table.items():
        if table[other, power] != _MIRRORS[meeting]:
            if power == other:
                raise row_of[power].fault(other, "diagonal")
            raise row_of[power].fault(other, "mirror", row=row_of[other].number, power=power, said=table[other, power])
    return cast(Encounters, tuple(tuple(table[power, other] for other in POWERS) for power in POWERS))


def _table_layout() -> Layout:
    return Layout("encounters", {"power": "power", **_spellings("power")}, ("power", *POWERS), corner="power")


def _check_once(column: str, values: Iterable[tuple[Row, str]]) -> None:
    first: dict[str, Row] = {}
    for row, value in values:
        if first.setdefault(value, row) is not row:
            raise row.fault(column, "twice", row=first[value].number)


def _word(row: Row, column: str, kind: str) -> str:
    word = _spellings(kind).get(folded(row.text(column)))
    if word is None:
        raise row.fault(column, "word", words=", ".join(_WORDS[kind][0]))
    return word


def _words(row: Row, column: str) -> frozenset[str]:
    spellings = _spellings(column)
    one = re.compile(rf"\b(?:{'|'.join(sorted(spellings, key=len, reverse=True))})\b")
    text = folded(row.text(column))
    found = one.findall(text)
    if not found or set(one.sub("", text).split()) - {"and", "et"}:
        raise row.fault(column, "words", words=", ".join(_WORDS[column][0]))
    return frozenset(spellings[spelling] for spelling in found)


@cache
def _spellings(kind: str) -> Mapping[str, str]:
    """The word that each `folded` spelling stands for: its own, or what the cards call it in either language."""
    words, tables = _WORDS[kind]
    return {folded(word): word for word in words} | {
        folded(say(f"{table}.{place if kind == 'power' else word}").render(language)): word
        for place, word in enumerate(words)
        for table in tables
        for language in LANGUAGES
    }


DECK = Component("deck", lambda _: default_deck(), read_deck, write_deck, read_deck_file)
ENCOUNTERS = Component(
    "encounters", lambda _: default_encounters(), read_encounters, write_encounters, read_encounters_file
)
