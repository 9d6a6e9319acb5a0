"""Sentences that are put into French or English only when someone reads them.

A package keeps its sentences in `texts/en.toml` and `texts/fr.toml`. `{name}` stands for a value, and `{Name}` for
the same with a capital. A table with `one` and `other` is chosen by the value `count`. The page has the twin of
`Text.render`, in `sentences.js`.
"""

import re
import tomllib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from importlib.resources import files
from typing import Any, TypeAlias

LANGUAGES = ("en", "fr")
_LONGEST_QUOTE = 40
_PLACEHOLDER = re.compile(r"\{(\w+)\}")


class LanguageCode(StrEnum):
    EN = "en"
    FR = "fr"


@dataclass(frozen=True, slots=True)
class Player:
    """Stands for the name of whoever sits at a seat."""

    seat: int


@dataclass(frozen=True, slots=True)
class Bilingual:
    """A name that comes with a component, in both languages, rather than from a catalog."""

    en: str
    fr: str


Value: TypeAlias = "str | int | float | Text | Player | Bilingual | Sequence[Value]"


@dataclass(frozen=True, slots=True)
class Catalog:
    """The sentences of one package. Call it to get one: `say("refusal.water", animal=...)`."""

    package: str

    def __call__(self, key: str, /, **values: Value) -> "Text":
        return Text(self, key, values)

    @property
    def name(self) -> str:
        return self.package.rpartition(".")[2]

    def sentences(self, language: str) -> Mapping[str, str]:
        """Every sentence, by dotted key."""
        return _read(self.package, language)


@dataclass(slots=True)
class Text:
    """A sentence with its values, and the pictures that tell the same to a child who cannot read.

    It is never changed. Freezing it would treble the cost of making one, and a server makes several for each move.
    """

    catalog: Catalog
    key: str
    values: Mapping[str, Value]
    pictures: tuple[str, ...] = ()

    def showing(self, *pictures: str) -> "Text":
        """Adds pictures, each named `folder/name`: `<folder>/board/pictures/<name>.svg`, or one of the shell's."""
        return Text(self.catalog, self.key, self.values, pictures)

    def render(self, language: str = "en") -> str:
        sentences = self.catalog.sentences(language)
        key = self.key
        if key not in sentences:
            count = self.values.get("count")
            key += ".one" if count == 1 or (count == 0 and language == "fr") else ".other"

        def fill(match: re.Match[str]) -> str:
            word = _render(self.values[match[1].lower()], language)
            return word[:1].upper() + word[1:] if match[1][0].isupper() else word

        return _PLACEHOLDER.sub(fill, sentences[key])

    def to_json(self) -> dict[str, Any]:
        values = {name: _to_json(value) for name, value in self.values.items()} if self.values else {}
        return {"key": f"{self.catalog.name}.{self.key}", "values": values, "pictures": self.pictures}

    def __str__(self) -> str:
        return self.render()


say = Catalog("ludotheque.core")


def quoted(value: object) -> str:
    """Bad input as it may be shown in a message: short, on one line, and harmless to a terminal."""
    try:
        text = value if isinstance(value, str) else repr(value)
    except (ValueError, RecursionError):
        text = type(value).__name__
    if len(text) > _LONGEST_QUOTE:
        text = text[:_LONGEST_QUOTE] + "…"
    return "".join(letter if letter.isprintable() else "?" for letter in text)


def _render(value: Value, language: str) -> str:
    match value:
        case Text():
            return value.render(language)
        case Player(seat):
            return say("player", number=seat + 1).render(language)
        case Bilingual(en, fr):
            return fr if language == "fr" else en
        case str() | int():
            return str(value)
        case float():
            return f"{value:g}".replace(".", "," if language == "fr" else ".")
    *others, last = [_render(item, language) for item in value] or [""]
    return say("and", others=", ".join(others), last=last).render(language) if others else last


def _to_json(value: Value) -> Any:
    if isinstance(value, (str, int, float)):
        return value
    if isinstance(value, Player):
        return {"seat": value.seat}
    if isinstance(value, Text):
        return value.to_json()
    if isinstance(value, Bilingual):
        return {"en": value.en, "fr": value.fr}
    return [_to_json(item) for item in value]


@cache
def _read(package: str, language: str) -> Mapping[str, str]:
    source = (files(package) / "texts" / f"{language}.toml").read_text(encoding="utf-8")
    return {key: _typeset(sentence, language) for key, sentence in _flatten(tomllib.loads(source), "")}


def _flatten(tables: Mapping[str, Any], prefix: str) -> Iterator[tuple[str, str]]:
    for key, value in tables.items():
        if isinstance(value, dict):
            yield from _flatten(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value


def _typeset(sentence: str, language: str) -> str:
    """Curls apostrophes, and keeps French punctuation on the line of its word."""
    sentence = sentence.replace("'", "’")
    return re.sub(r"(?<=«) | (?=[»?!:;])", "\u00a0", sentence) if language == "fr" else sentence
