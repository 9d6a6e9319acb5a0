"""The option `components`: the road's points, the peoples and the cards, and how a file of them is read."""

import re
from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path
from types import MappingProxyType
from typing import Any, NamedTuple

from ludotheque import Error, Game
from ludotheque.core.sentences import quoted
from ludotheque.files.disk import shipped_file
from ludotheque.files.entries import Entry
from ludotheque.files.spelling import Vocabulary, tidied
from ludotheque.files.toml_files import MOST_BYTES, read_toml
from ludotheque.kit import Catalog, Component, File, Text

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

SPACES = range(3, 13)
POINTS = range(100)
PEOPLES = range(2, 13)
HEROES = range(51)
FACES = range(51)
COPIES = range(1, 21)
_PEOPLE_NAME = re.compile(r"\w[\w-]{0,19}")
_TITLE = say("component.components.label")
_FRENCH = {
    "spaces": ("cases",),
    "peoples": ("peuples",),
    "cards": ("cartes",),
    "warrior": ("guerrier",),
    "mage": ("magicien",),
    "thief": ("voleur",),
    "priest": ("prêtre",),
    EYE: ("eye", "œil"),
    "advance": ("avancer",),
    "wound": ("blesser",),
    "push": ("repousser",),
    "heal": ("soigner",),
    "forward": ("devant",),
    "back": ("derrière",),
    "copies": ("exemplaires",),
}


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


class Equipment(NamedTuple):
    spaces: tuple[int, ...]
    peoples: tuple[tuple[str, tuple[int, ...]], ...]
    """Each people's name, and its number of heroes of each class."""
    cards: tuple[Card, ...]


def read_components(contents: object) -> Equipment:
    return _components(Entry.top(_TITLE, contents))


def components_in(file: File) -> Equipment:
    return _components(Entry.top(_TITLE, *read_toml(file)))


def read_file(path: Path) -> Equipment:
    return components_in(File.at(path, MOST_BYTES))


def write_components(equipment: Equipment) -> dict[str, Any]:
    return {
        "spaces": list(equipment.spaces),
        "peoples": {name: dict(zip(CLASSES, heroes, strict=True)) for name, heroes in equipment.peoples},
        "cards": {klass: [_face(card) for card in equipment.cards if card.klass == klass] for klass in CLASSES},
    }


def card_json(card: Card) -> dict[str, Any]:
    """A card as the page draws it."""
    return {"class": card.klass, "targets": [{"effect": effect, "class": klass} for effect, klass in card.targets]}


def people_name(name: str) -> Text | str:
    """A stand-in people is translated. One that only the owner's file has keeps its name."""
    return say(f"people.{name}") if f"people.{name}" in say.sentences("en") else name


@cache
def stand_ins() -> Equipment:
    return components_in(shipped_file(Path(__file__).with_name("data") / "components.toml"))


COMPONENTS = Component("components", lambda _: stand_ins(), read_components, write_components, read_file, required=True)


def _components(top: Entry) -> Equipment:
    parts = top.table(_words("spaces", "peoples", "cards"))
    points = tuple(space.whole(POINTS) or 0 for space in parts["spaces"].items(SPACES))
    peoples = _peoples(parts["peoples"])
    piles = parts["cards"].table(_words(*CLASSES))
    cards = tuple(
        _card(face, klass, number) for klass in CLASSES for number, face in enumerate(piles[klass].items(FACES), 1)
    )
    if all(pile.value in ([], ()) for pile in piles.values()):
        parts["cards"].fault(say("components.no_card"))
    top.finish()
    return Equipment(points, peoples, cards)


def _peoples(table: Entry) -> tuple[tuple[str, tuple[int, ...]], ...]:
    peoples: dict[str, tuple[int, ...]] = {}
    for troop in table.pairs(PEOPLES):
        name = tidied(troop.name.lower())
        if not _PEOPLE_NAME.fullmatch(name):
            troop.refuse_name(say("components.name"), "-".join(re.findall(r"\w+", name))[:20])
        elif name in peoples:
            troop.refuse_name(say("components.twice"))
        faults = len(troop.faults)
        counts = {klass: count.whole(HEROES) for klass, count in troop.table(_words(*CLASSES), CLASSES).items()}
        peoples[name] = tuple(counts.get(klass) or 0 for klass in CLASSES)
        if not any(peoples[name]) and len(troop.faults) == faults:
            troop.fault(say("components.no_hero"))
    return tuple(peoples.items())


def _card(entry: Entry, klass: str, number: int) -> Card:
    effects = EFFECTS[klass]
    face = entry.table(_words(*effects, "copies"), ["copies"])
    targets = []
    for effect in dict.fromkeys(effects):
        count, shown = effects.count(effect), face[effect]
        words = [shown] if count == 1 and isinstance(shown.value, str) else shown.items(range(count, count + 1))
        targets += [Target(effect, word.word(_words(*CLASSES, EYE)) or EYE) for word in words]
    copies = face["copies"].whole(COPIES) if "copies" in face else None
    return Card(f"{klass[0]}{number}", klass, tuple(targets), copies or 1)


def _face(card: Card) -> dict[str, Any]:
    advance = [klass for effect, klass in card.targets if effect == "advance"]
    others = {effect: klass for effect, klass in card.targets if effect != "advance"}
    return {**({"advance": advance} if advance else {}), **others, "copies": card.copies}


@cache
def _words(*words: str) -> Vocabulary:
    return Vocabulary({word: _FRENCH[word] for word in words})


@lru_cache(maxsize=128)
def cards_of(game: Game) -> Mapping[str, Card]:
    """The cards of a game, by id."""
    components = game.rules.settings.get("components") if isinstance(game, Game) else None
    if not isinstance(components, Equipment):
        raise Error(say("cards_of", value=quoted(game)))
    return MappingProxyType({card.id: card for card in components.cards})
