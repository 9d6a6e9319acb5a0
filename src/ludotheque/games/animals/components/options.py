"""The options `deck` and `encounters`, whose defaults are the stand-ins in `data/`."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from itertools import combinations_with_replacement, count
from pathlib import Path
from typing import Any, cast

from ludotheque.core.sentences import Bilingual, quoted
from ludotheque.files import photos
from ludotheque.files.disk import shipped_file
from ludotheque.files.spelling import JOINER, Vocabulary, folded
from ludotheque.games.animals.cards import (
    CROCODILE,
    DIETS,
    POWERS,
    SCORPION,
    TERRITORIES,
    Card,
    Deck,
    Encounters,
    in_order,
    say,
)
from ludotheque.games.animals.components.own_pictures import PictureFinder
from ludotheque.games.animals.components.sheets import (
    MOST_BYTES,
    Sheet,
    SheetLayout,
    SheetRow,
    sheet_in,
    sheet_of_contents,
)
from ludotheque.games.animals.components.spellings import HEADINGS, in_both, read_word, read_words, vocabulary
from ludotheque.games.animals.components.weights import read_weights
from ludotheque.kit import Component, File

FEWEST_CARDS, MOST_CARDS = 2, 120
LONGEST_ID, LONGEST_NAME = 32, 40

_DATA = Path(__file__).with_name("data")
_NEEDED = ("id", "group", "weight_kg", "power", "territories", "diets", "role")
_DECK_LAYOUT = SheetLayout("deck", Vocabulary(HEADINGS), _NEEDED, MOST_CARDS)
_MIRRORS = {"wins": "loses", "loses": "wins", "battle": "battle", "peace": "peace"}
_NO_ROLE = ("", "none", "aucun", "n/a")
_FAILED_FORMULA = re.compile(r"#(N/A|[A-Z/0]+[!?])|Err:[0-9]+")


def read_deck(contents: Any) -> Deck:
    return _deck(sheet_of_contents(contents, _DECK_LAYOUT), PictureFinder())


def deck_in(file: File) -> Deck:
    return _deck(sheet_in(file, _DECK_LAYOUT), PictureFinder(file))


def read_deck_file(path: Path) -> Deck:
    return deck_in(File.at(path, MOST_BYTES))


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
            **({"picture": photos.address_of(card.picture)} if card.picture else {}),
        }
        for card in deck
    ]


def read_encounters(contents: Any) -> Encounters:
    return _encounters(sheet_of_contents(contents, _table_layout()))


def encounters_in(file: File) -> Encounters:
    return _encounters(sheet_in(file, _table_layout()))


def read_encounters_file(path: Path) -> Encounters:
    return encounters_in(File.at(path, MOST_BYTES))


def write_encounters(encounters: Encounters) -> list[dict[str, str]]:
    return [
        {"power": power, **dict(zip(POWERS, row, strict=True))} for power, row in zip(POWERS, encounters, strict=True)
    ]


@cache
def default_deck() -> Deck:
    return deck_in(shipped_file(_DATA / "animals.csv"))


@cache
def default_encounters() -> Encounters:
    return encounters_in(shipped_file(_DATA / "encounters.csv"))


def _deck(sheet: Sheet, finder: PictureFinder) -> Deck:
    rows = sheet.rows
    deck = tuple(_card(row, weight, finder) for row, weight in zip(rows, read_weights(rows), strict=True))
    ids = {card.id for card in deck}
    for row, card_id, first in _repeats(rows, [card.id for card in deck]):
        others = (f"{card_id[: LONGEST_ID - 4]}-{number}" for number in count(2))
        ids.add(free := next(other for other in others if other not in ids))
        row.refuse("id", say("fault.twice", row=first), free)
    for row, _, first in _repeats(rows, [card.role if card.role in (SCORPION, CROCODILE) else None for card in deck]):
        row.refuse("role", say("fault.role_twice", row=first))
    if sheet.whole and len(deck) < FEWEST_CARDS:
        sheet.fault(say("fault.few_cards", least=FEWEST_CARDS, found=len(deck)))
    sheet.finish()
    return deck


def _card(row: SheetRow, weight_kg: float, finder: PictureFinder) -> Card:
    """After a fault, a card that is only good for finding more of them."""
    english, french = _name(row, "name_en"), _name(row, "name_fr")
    if english == french == "":
        row.refuse("name_en" if "name_fr" not in row.sheet.headings else "name_fr", say("fault.no_name"))
    name = Bilingual(english or french or "", french or english or "")
    card_id = _id(row, name)
    return Card(
        card_id,
        name,
        read_word(row, "group", "group") or "",
        weight_kg,
        POWERS.index(read_word(row, "power", "power") or POWERS[0]),
        read_words(row, "territories"),
        read_words(row, "diets"),
        "" if (row.text("role") or "").lower().strip("-–—/") in _NO_ROLE else read_word(row, "role", "role") or "",
        finder.picture(row, card_id, name),
    )


def _id(row: SheetRow, name: Bilingual) -> str:
    """Case, accents and spaces are forgiven: `Zèbre de Grévy` is `zebre-de-grevy`."""
    if (text := row.text("id")) is None:
        return ""
    plain = "-".join(re.findall("[a-z0-9]+", folded(text or name.en)))
    if re.fullmatch(rf"[a-z0-9][a-z0-9-]{{0,{LONGEST_ID - 1}}}", text):
        return text
    if re.fullmatch(r"[^\W_][\w '’-]*", text) and folded(text).isascii() and 0 < len(plain) <= LONGEST_ID:
        return plain
    row.refuse("id", say("fault.id", most=LONGEST_ID), plain[:LONGEST_ID])
    return ""


def _name(row: SheetRow, column: str) -> str | None:
    name = row.text(column)
    if name and _FAILED_FORMULA.fullmatch(name):
        row.refuse(column, say("fault.formula"))
    elif name and (len(name) > LONGEST_NAME or not name.replace(JOINER, "").isprintable()):
        printable = "".join(filter(str.isprintable, name))
        row.refuse(column, say("fault.name", most=LONGEST_NAME), quoted(printable[:LONGEST_NAME]))
    return name


def _encounters(sheet: Sheet) -> Encounters:
    powers = [read_word(row, "power", "power") for row in sheet.rows]
    meetings = [{other: read_word(row, other, "meeting") for other in POWERS} for row in sheet.rows]
    missing = [in_both("power", power) for power in POWERS if power not in powers]
    for row, _, first in _repeats(sheet.rows, powers):
        row.refuse("power", say("fault.twice", row=first), missing[0] if missing else "")
    if sheet.whole and len(powers) < len(POWERS):
        sheet.fault(say("fault.missing_power", powers=missing, count=len(missing)))
    place = {power: powers.index(power) for power in POWERS if power in powers}
    _check_mirrors({power: (sheet.rows[at], meetings[at]) for power, at in place.items()})
    sheet.finish()
    return cast(Encounters, tuple(tuple(meetings[place[power]].values()) for power in POWERS))


def _check_mirrors(table: Mapping[str, tuple[SheetRow, Mapping[str, str | None]]]) -> None:
    for power, other in combinations_with_replacement(table, 2):
        (row, meetings), (other_row, answers) = table[power], table[other]
        meeting, answer = meetings[other], answers[power]
        if not meeting or not answer or answer == _MIRRORS[meeting]:
            continue
        if power == other:
            row.refuse(other, say("fault.diagonal"), in_both("meeting", "battle"))
        else:
            why = say(
                "fault.mirror", row=other_row.number, power=in_both("power", power), said=in_both("meeting", answer)
            )
            row.refuse(other, why, in_both("meeting", _MIRRORS[answer]))


@cache
def _table_layout() -> SheetLayout:
    spellings = vocabulary("power").spellings
    headings = {
        power: [in_both("power", power).fr, *(it for it in spellings if spellings[it] == power)] for power in POWERS
    }
    columns = Vocabulary({"power": HEADINGS["power"], **headings})
    return SheetLayout("encounters", columns, columns.words, 2 * len(POWERS), corner="power")


def _repeats(rows: Iterable[SheetRow], values: Iterable[str | None]) -> Iterator[tuple[SheetRow, str, int]]:
    """Each row whose value an earlier one has, with that value and that row's number."""
    first: dict[str, int] = {}
    for row, value in zip(rows, values, strict=True):
        if value and first.setdefault(value, row.number) != row.number:
            yield row, value, first[value]


DECK = Component("deck", lambda _: default_deck(), read_deck, write_deck, read_deck_file, required=True)
ENCOUNTERS = Component(
    "encounters", lambda _: default_encounters(), read_encounters, write_encounters, read_encounters_file, required=True
)
