"""The kinds of option that a game can declare, and how their values are checked.

A value may be given as itself or as the text that a command line carries. Defaults and bounds may be functions of
the settings checked so far: `players`, then the options declared earlier.
"""

import os
import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeAlias, TypeVar

from ludotheque.core.errors import Error
from ludotheque.core.sentences import Value, quoted, say

Settings: TypeAlias = Mapping[str, Any]
T = TypeVar("T")


@dataclass(frozen=True)
class Option(ABC):
    """A named setting. Checked values are immutable and hash."""

    name: str
    default: Any
    older: Any = field(default=None, kw_only=True)
    """The value for games that were stored before the option was added, if it is not the default."""
    required: bool = field(default=False, kw_only=True)
    """Whether the game has always had this option, so that a record which lacks it is damaged."""
    omit_default: bool = field(default=False, kw_only=True)
    """Whether `options` and records leave it out at its default, which must then never change."""

    @abstractmethod
    def check(self, value: object, settings: Settings) -> Any:
        """The value in its one form, or an `Error` that says what is allowed."""

    @abstractmethod
    def describe(self, settings: Settings) -> dict[str, Any]:
        """What a form needs to offer this option: its `kind` and its bounds."""

    def default_for(self, settings: Settings) -> Any:
        return _resolve(self.default, settings)

    def older_for(self, settings: Settings) -> Any:
        return _resolve(self.default if self.older is None else self.older, settings)

    def is_written(self, settings: Settings) -> bool:
        return not self.omit_default or settings[self.name] != self.default_for(settings)

    def to_json(self, value: Any) -> Any:
        return list(value) if isinstance(value, tuple) else value

    def _refuse(self, rule: str, value: object, **bounds: Value) -> Error:
        return Error(say(f"option.{rule}", name=self.name, value=quoted(value), **bounds))


@dataclass(frozen=True)
class Choice(Option):
    """One word among a few."""

    words: tuple[str, ...]

    def check(self, value: object, settings: Settings) -> str:
        word = _word(value)
        if word not in self.words:
            raise self._refuse("choice", value, words=", ".join(self.words))
        return word

    def describe(self, settings: Settings) -> dict[str, Any]:
        return {"kind": "choice", "words": self.words}


@dataclass(frozen=True)
class ComponentChoice(Choice):
    """Which of its shipped versions a `Component`, declared later, has by default.

    At any word but the default, a form leaves out the owner's own version.
    """

    component: str

    def describe(self, settings: Settings) -> dict[str, Any]:
        return super().describe(settings) | {"component": self.component}


@dataclass(frozen=True)
class Flag(Option):
    """True or false."""

    def check(self, value: object, settings: Settings) -> bool:
        if isinstance(value, bool):
            return value
        if _word(value) not in ("true", "false"):
            raise self._refuse("choice", value, words="true, false")
        return _word(value) == "true"

    def describe(self, settings: Settings) -> dict[str, Any]:
        return {"kind": "flag"}


@dataclass(frozen=True)
class Number(Option):
    """A whole number between two bounds."""

    least: int
    most: int | Callable[[Settings], int]

    def check(self, value: object, settings: Settings) -> int:
        number, most = whole_number(value), _resolve(self.most, settings)
        if number is None or not self.least <= number <= most:
            raise self._refuse("only" if most == self.least else "number", value, least=self.least, most=most)
        return number

    def describe(self, settings: Settings) -> dict[str, Any]:
        return {"kind": "number", "least": self.least, "most": _resolve(self.most, settings)}


@dataclass(frozen=True)
class FirstSeat(Number):
    """The seat that starts. Its value counts from 0 like any seat, and a form shows it counted from 1."""

    def describe(self, settings: Settings) -> dict[str, Any]:
        return super().describe(settings) | {"first_seat": True}


@dataclass(frozen=True)
class Counts(Option):
    """How many there are of each kind of piece, such as `3,3,3,3`."""

    most_kinds: int
    most_in_all: int

    def check(self, value: object, settings: Settings) -> tuple[int, ...]:
        counts = tuple(whole_number(item) or 0 for item in _items(value))
        if not 0 < len(counts) <= self.most_kinds or min(counts) < 1 or sum(counts) > self.most_in_all:
            raise self._refuse("counts", value, kinds=self.most_kinds, total=self.most_in_all)
        return counts

    def describe(self, settings: Settings) -> dict[str, Any]:
        return {"kind": "counts", "most_kinds": self.most_kinds, "most_in_all": self.most_in_all}


@dataclass(frozen=True)
class PerSeat(Option):
    """A different word for each seat."""

    words: tuple[str, ...] | Callable[[Settings], tuple[str, ...]]

    def check(self, value: object, settings: Settings) -> tuple[str, ...]:
        words, picks = _resolve(self.words, settings), tuple(_word(item) for item in _items(value))
        if not len(picks) == len(set(picks) & set(words)) == settings["players"]:
            raise self._refuse("per_seat", value, count=settings["players"], words=", ".join(words))
        return picks

    def describe(self, settings: Settings) -> dict[str, Any]:
        return {"kind": "per_seat", "words": _resolve(self.words, settings)}


@dataclass(frozen=True)
class Component(Option):
    """A part of the box, such as a deck or a board, which a record carries whole.

    The library and the command line may name a file. Anything else gives the contents, as `write` returns them.
    `read` and `read_file` raise an `Error` for anything that they cannot use.
    """

    read: Callable[[Any], Any]
    write: Callable[[Any], Any]
    read_file: Callable[[Path], Any]

    def check(self, value: object, settings: Settings) -> Any:
        if not isinstance(value, str | os.PathLike):
            default = self.default_for(settings)
            # Nearly every record carries the default, which needs no checking again.
            return default if value == self.write(default) else self.read(value)
        return self.read_file(Path(os.fsdecode(value)))

    def describe(self, settings: Settings) -> dict[str, Any]:
        return {"kind": "component"}

    def to_json(self, value: Any) -> Any:
        return self.write(value)


def settle(options: Sequence[Option], given: Mapping[str, object], *, files: bool) -> dict[str, Any]:
    """A checked value for every option. Without `files`, a component must come as contents."""
    names = [option.name for option in options]
    for name in given:
        if name not in names:
            raise Error(say("option.unknown", name=quoted(name), names=", ".join(names)))
    settings: dict[str, Any] = {}
    for option in options:
        if option.name not in given:
            settings[option.name] = option.default_for(settings)
            continue
        value = given[option.name]
        if isinstance(option, Component) and not files and isinstance(value, str | os.PathLike):
            raise Error(say("option.contents", name=option.name))
        settings[option.name] = option.check(value, settings)
    return settings


def with_added_options(options: Sequence[Option], stored: Settings) -> dict[str, Any]:
    """Stored JSON options, with the older value of each one that was added since. Components are left out."""
    settings = dict(stored)
    for option in options:
        if option.name not in settings:
            settings[option.name] = option.older_for(settings)
    written = [it for it in options if not isinstance(it, Component) and it.is_written(settings)]
    return {it.name: it.to_json(settings[it.name]) for it in written} | dict(stored)


def whole_number(value: object) -> int | None:
    """The integer that a value is or spells, if any."""
    if isinstance(value, str):
        return int(value) if re.fullmatch(r"\s*-?[0-9]{1,40}\s*", value) else None
    return value.__index__() if hasattr(value, "__index__") and not isinstance(value, bool) else None


def _resolve(value: T | Callable[[Settings], T], settings: Settings) -> T:
    return value(settings) if callable(value) else value


def _word(value: object) -> str:
    return value.strip().lower() if isinstance(value, str) else ""


def _items(value: object) -> Sequence[object]:
    if isinstance(value, str):
        return re.split(r"\s*[,;]\s*|\s+", value.strip())
    return value if isinstance(value, list | tuple) else [value]
