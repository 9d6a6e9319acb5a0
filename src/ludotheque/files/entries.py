"""Checking nested tables and lists, from a TOML file or a record, so that every fault is found in one reading."""

import math
from collections.abc import Collection, Mapping
from typing import NamedTuple

from ludotheque.core.errors import refuse_any
from ludotheque.core.sentences import Bilingual, Text, Value, quoted, say
from ludotheque.files.spelling import LIKELY, Vocabulary, advice, nearest
from ludotheque.files.toml_files import Keys

_MOST_KEYS = 100
_FAULTY = object()
"""The value of an entry whose fault is already told. It passes every check in silence."""


class Entry(NamedTuple):
    """A value, and where it is. A check that fails notes its fault, and gives `None` or nothing."""

    value: object
    keys: Keys
    title: Text
    lines: Mapping[Keys, int]
    faults: list[tuple[int, Text]]

    @classmethod
    def top(cls, title: Text, value: object, lines: Mapping[Keys, int] | None = None) -> "Entry":
        return cls(value, (), title, lines or {}, [])

    def finish(self) -> None:
        """Raises the faults of all the entries, in the file's order."""
        refuse_any(fault for _, fault in sorted(self.faults, key=lambda fault: fault[0]))

    def child(self, key: object, value: object = _FAULTY) -> "Entry":
        return self._replace(value=value, keys=(*self.keys, key if isinstance(key, str) else quoted(key)))

    @property
    def name(self) -> str:
        """The key that this value has in its table."""
        return str(self.keys[-1])

    def fault(self, fault: Text) -> None:
        if self.value is _FAULTY:
            return
        line = self.lines.get(self.keys, 0)
        path = "".join(f"[{key}]" if isinstance(key, int) else f".{quoted(key)}" for key in self.keys).removeprefix(".")
        place = "line" if line else "key" if path else "top"
        self.faults.append((line, say(f"entry.{place}", title=self.title, line=line, path=path, fault=fault)))

    def refuse(self, why: Text, nearest: Value = "") -> None:
        self.fault(advice(quoted(self.value), why, nearest))

    def refuse_name(self, why: Text, nearest: Value = "") -> None:
        self.fault(advice(quoted(self.name), why, nearest))

    def pairs(self, counts: range = range(_MOST_KEYS + 1)) -> list["Entry"]:
        """The entries of a table whose keys are the owner's."""
        if not isinstance(self.value, Mapping):
            self.refuse(say("entry.table"))
            return []
        self._count(len(self.value), counts)
        return [] if len(self.value) > _MOST_KEYS else [self.child(*pair) for pair in self.value.items()]

    def table(self, keys: Vocabulary, optional: Collection[str] = ()) -> dict[str, "Entry"]:
        """An entry for each key, in the file's order. Only an `optional` one may be absent from the result."""
        found: dict[str, Entry] = {}
        strangers = []
        for entry in self.pairs():
            if (key := keys.word(entry.name)) is None:
                strangers.append(entry)
            elif found.setdefault(key, entry) is not entry:
                entry.refuse_name(say("entry.twice", other=quoted(found[key].name)))
        for entry in strangers:
            meant = keys.without(found).nearest(entry.name)
            entry.refuse_name(
                say("entry.keys", words=_as_in_files(keys, keys.words)), meant or keys.nearest(entry.name)
            )
            if meant:
                found[keys.spellings[meant]] = entry if nearest(entry.name, [meant], LIKELY) else self.child(meant)
        for key in keys.words:
            if key not in found and key not in optional:
                found[key] = self.child(key)
                if isinstance(self.value, Mapping):
                    self.fault(say("entry.missing", key=_as_in_files(keys, [key])))
        return found

    def items(self, counts: range) -> list["Entry"]:
        if not isinstance(self.value, list | tuple):
            self.refuse(say("entry.list"))
            return []
        self._count(len(self.value), counts)
        shown = enumerate(self.value[:_MOST_KEYS], 1)
        return [self._replace(value=item, keys=(*self.keys, place)) for place, item in shown]

    def word(self, words: Vocabulary) -> str | None:
        word = words.word(self.value)
        if word is None:
            self.refuse(say("entry.word", words=_as_in_files(words, words.words)), words.nearest(quoted(self.value)))
        return word

    def number(self, least: int, most: int, *, whole: bool = False) -> float | None:
        """A number between two bounds. One without a fraction is an `int`, however it was written."""
        value, closest = self.value, _as_number(self.value)
        if closest is not None:
            closest = min(most, max(least, closest))
            closest = round(closest) if whole or closest == int(closest) else closest
        if closest is not None and closest == value and not isinstance(value, bool):
            return closest
        rule = (
            "entry.quoted"
            if isinstance(value, str) and closest is not None
            else "entry.whole"
            if whole
            else "entry.number"
        )
        self.refuse(say(rule, least=least, most=most), "" if closest is None else str(closest))
        return None

    def whole(self, allowed: range) -> int | None:
        number = self.number(allowed[0], allowed[-1], whole=True)
        return None if number is None else int(number)

    def _count(self, found: int, counts: range) -> None:
        if found not in counts:
            rule = "exactly" if len(counts) == 1 else "count"
            self.fault(say(f"entry.{rule}", found=found, least=counts[0], most=counts[-1]))


def _as_in_files(vocabulary: Vocabulary, words: Collection[str]) -> Bilingual:
    """An exported file has the English words, so a French reader is given both."""
    names = map(vocabulary.named, words)
    return Bilingual(", ".join(words), ", ".join(it.fr if it.fr == it.en else f"{it.fr} ({it.en})" for it in names))


def _as_number(value: object) -> float | None:
    if isinstance(value, str):
        try:
            value = float(value.replace(",", "."))
        except ValueError:
            return None
    return value if isinstance(value, int) or (isinstance(value, float) and not math.isnan(value)) else None
