"""What is in the box: the road's points, the peoples and the cards, and how a file of them is read."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from ludotheque.core.errors import Error
from ludotheque.core.files import read_toml
from ludotheque.core.options import Component
from ludotheque.core.words import Catalog, Value, quoted

say = Catalog("ludotheque.games.drakonia")

CLASSES = ("warrior", "mage", "thief", "priest")
EYE = "any"
EFFECTS = {
    "warrior": ("advance", "advance", "wound"),
    "mage": ("forward", "back"),
    "thief": ("advance", "advance", "push"),
    "priest": ("advance", "heal"),
}
"""What a card of each class does, one target for each effect."""

MOST_BYTES = 65_536
SPACES = range(3, 13)
POINTS = range(100)
PEOPLES = range(2, 13)
HEROES = range(51)
FACES = range(51)
COPIES = range(1, 21)
_PEOPLE_NAME = re.compile(r"\w[\w-]{0,19}")


class Target(NamedTuple):
    """One line of a card: an effect, and the class that it needs, or the eye."""

    effect: str
    klass: str


class Card(NamedTuple):
    """A face, named by its class's initial and its place in the file: `w1`."""

    id: str
    klass: str
    targets: tuple[Target, ...]
    copies: int


class Components(NamedTuple):
    spaces: tuple[int, ...]
    peoples: tuple[tuple[str, tuple[int, ...]], ...]
    """Each people's name, and its number of heroes of each class."""
    cards: tuple[Card, ...]


def read_components(contents: object) -> Components:
    box = _table(contents, say("components.top"), ("spaces", "peoples", "cards"))
    spaces = _list(box["spaces"], "spaces", SPACES)
    points = tuple(_number(value, f"spaces[{place}]", POINTS) for place, value in enumerate(spaces, 1))
    peoples = _peoples(box["peoples"])
    piles = _table(box["cards"], "cards", CLASSES)
    cards = tuple(
        _card(face, klass, number)
        for klass in CLASSES
        for number, face in enumerate(_list(piles[klass], f"cards.{klass}", FACES), 1)
    )
    if not cards:
        raise _fault("no_card")
    return Components(points, peoples, cards)


def write_components(box: Components) -> dict[str, Any]:
    return {
        "spaces": list(box.spaces),
        "peoples": {name: dict(zip(CLASSES, heroes, strict=True)) for name, heroes in box.peoples},
        "cards": {klass: [_face(card) for card in box.cards if card.klass == klass] for klass in CLASSES},
    }


def read_file(path: Path) -> Components:
    return read_components(read_toml(path, MOST_BYTES))


@cache
def stand_ins() -> Components:
    return read_file(Path(__file__).with_name("data") / "components.toml")


COMPONENTS = Component("components", lambda _: stand_ins(), read_components, write_components, read_file)


def _peoples(value: object) -> tuple[tuple[str, tuple[int, ...]], ...]:
    if not isinstance(value, Mapping):
        raise _fault("table", where="peoples", value=quoted(value))
    _counted(len(value), "peoples", PEOPLES)
    peoples: dict[str, tuple[int, ...]] = {}
    for given, troop in value.items():
        name = unicodedata.normalize("NFC", given.lower()) if isinstance(given, str) else ""
        if not _PEOPLE_NAME.fullmatch(name):
            raise _fault("name", value=quoted(given))
        if name in peoples:
            raise _fault("twice", value=name)
        counts = _table(troop, f"peoples.{name}", (), CLASSES)
        peoples[name] = tuple(_number(counts.get(klass, 0), f"peoples.{name}.{klass}", HEROES) for klass in CLASSES)
        if not any(peoples[name]):
            raise _fault("no_hero", value=name)
    return tuple(peoples.items())


def _card(value: object, klass: str, number: int) -> Card:
    where, effects = f"cards.{klass}[{number}]", EFFECTS[klass]
    keys = tuple(dict.fromkeys(effects))
    face = _table(value, where, keys, ("copies",))
    targets = []
    for effect in keys:
        count, shown = effects.count(effect), face[effect]
        words = _list([shown] if isinstance(shown, str) else shown, f"{where}.{effect}", range(count, count + 1))
        targets += [Target(effect, _class(word, f"{where}.{effect}")) for word in words]
    return Card(f"{klass[0]}{number}", klass, tuple(targets), _number(face.get("copies", 1), f"{where}.copies", COPIES))


def _face(card: Card) -> dict[str, Any]:
    advance = [klass for effect, klass in card.targets if effect == "advance"]
    others = {effect: klass for effect, klass in card.targets if effect != "advance"}
    return {**({"advance": advance} if advance else {}), **others, "copies": card.copies}


def _class(value: object, where: str) -> str:
    word = value.strip().lower() if isinstance(value, str) else ""
    if word not in (*CLASSES, EYE):
        raise _fault("class", where=where, value=quoted(value), words=", ".join((*CLASSES, EYE)))
    return word


def _table(value: object, where: Value, needed: Sequence[str], optional: Sequence[str] = ()) -> Mapping[str, Any]:
    if not isinstance(value, Mapping):
        raise _fault("table", where=where, value=quoted(value))
    for key in value:
        if key not in (*needed, *optional):
            raise _fault("unknown", where=where, value=quoted(key), words=", ".join((*needed, *optional)))
    for key in needed:
        if key not in value:
            raise _fault("missing", where=where, value=key)
    return value


def _list(value: object, where: str, lengths: range) -> Sequence[object]:
    if not isinstance(value, list | tuple):
        raise _fault("list", where=where, value=quoted(value))
    _counted(len(value), where, lengths)
    return value


def _counted(found: int, where: str, lengths: range) -> None:
    if found not in lengths:
        rule = "exactly" if len(lengths) == 1 else "length"
        raise _fault(rule, where=where, found=found, least=lengths[0], most=lengths[-1])


def _number(value: object, where: str, allowed: range) -> int:
    if type(value) is not int or value not in allowed:
        raise _fault("number", where=where, value=quoted(value), least=allowed[0], most=allowed[-1])
    return value


def _fault(rule: str, **values: Value) -> Error:
    return Error(say(f"components.{rule}", **values))
