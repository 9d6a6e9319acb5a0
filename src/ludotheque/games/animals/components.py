"""The options `deck` and `encounters`, whose defaults are the stand-ins in `data/`."""

import csv
from functools import cache
from pathlib import Path
from typing import Any

from ludotheque.core.options import Component
from ludotheque.core.words import Bilingual
from ludotheque.games.animals.cards import DIETS, POWERS, TERRITORIES, Card, Deck, Encounters

_DATA = Path(__file__).with_name("data")


def read_deck(rows: Any) -> Deck:
    return tuple(
        Card(
            row["id"],
            Bilingual(row["name_en"], row["name_fr"]),
            row["group"],
            float(row["weight_kg"]),
            POWERS.index(row["power"]),
            frozenset(row["territories"].split()),
            frozenset(row["diets"].split()),
            row["role"],
        )
        for row in rows
    )


def write_deck(deck: Deck) -> list[dict[str, Any]]:
    return [
        {
            "id": card.id,
            "name_fr": card.name.fr,
            "name_en": card.name.en,
            "group": card.group,
            "weight_kg": card.weight_kg,
            "power": POWERS[card.power],
            "territories": " ".join(word for word in TERRITORIES if word in card.territories),
            "diets": " ".join(word for word in DIETS if word in card.diets),
            "role": card.role,
        }
        for card in deck
    ]


def read_encounters(rows: Any) -> Encounters:
    return tuple(tuple(row[power] for power in POWERS) for row in rows)


def write_encounters(encounters: Encounters) -> list[dict[str, str]]:
    return [
        {"power": power, **dict(zip(POWERS, row, strict=True))} for power, row in zip(POWERS, encounters, strict=True)
    ]


def _rows(path: Path) -> list[dict[str, str]]:
    return list(csv.DictReader(path.read_text(encoding="utf-8-sig").splitlines()))


@cache
def default_deck() -> Deck:
    return read_deck(_rows(_DATA / "animals.csv"))


@cache
def default_encounters() -> Encounters:
    return read_encounters(_rows(_DATA / "encounters.csv"))


DECK = Component("deck", lambda _: default_deck(), read_deck, write_deck, lambda path: read_deck(_rows(path)))
ENCOUNTERS = Component(
    "encounters",
    lambda _: default_encounters(),
    read_encounters,
    write_encounters,
    lambda path: read_encounters(_rows(path)),
)
