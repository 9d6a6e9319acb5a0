"""TOML files: their values, the line that each is written on, and the text of a value."""

import json
import re
import tomllib
from collections import Counter, deque
from collections.abc import Mapping
from typing import Any, TypeAlias

from ludotheque.core.errors import Error
from ludotheque.core.sentences import quoted, say
from ludotheque.files.disk import File
from ludotheque.files.nesting import MOST_LEVELS, checked_nesting, too_deep

Keys: TypeAlias = tuple[str | int, ...]
"""The way to a value: the keys of tables, and places in lists, from 1."""

MOST_BYTES = 64_000
_TYPESET = str.maketrans("\u00a0\u202f“”\u2018\u2019\u2212–", "  \"\"''--", "\u200b")
"""What word processors put in place of plain spaces, quotation marks and minus signs."""
_STRINGS = r'"""(?:\\.|[^\\])*?"{3,5}|\'\'\'.*?\'{3,5}|"(?:\\.|[^"\\])*"|\'[^\']*\''
_TOKEN = re.compile(rf"#[^\n]*|{_STRINGS}|[][{{}}=,.\n]|[^][{{}}=,.\s#]+", re.DOTALL)


def read_toml(file: File) -> tuple[dict[str, Any], Mapping[Keys, int]]:
    """A file's values, and their lines."""
    name, text = quoted(file.name), file.text(MOST_BYTES).translate(_TYPESET)
    _check_depth(text)
    try:
        return checked_nesting(tomllib.loads(text)), _Scanner(text).lines
    except ValueError as error:
        place = re.search(r"\(at line (\d+), column (\d+)", str(error))
        if not place:
            raise Error(say("toml.broken", name=name)) from None
        line, column = int(place[1]), int(place[2])
        rule = "twice" if re.search("overwrite|twice|Duplicate", str(error)) else "line"
        value = quoted(text.split("\n")[line - 1].strip())
        raise Error(say(f"toml.{rule}", name=name, line=line, column=column, value=value)) from None


def _check_depth(text: str) -> None:
    """Refuses deep brackets and long dotted keys before `tomllib`, whose cost grows with the square of a key."""
    brackets = dots = 0
    for token in _TOKEN.findall(text):
        brackets = max(0, brackets + (token in ("[", "{")) - (token in ("]", "}")))
        dots = 0 if token in ("=", ",", "\n") else dots + (token == ".")
        if max(brackets, dots) > MOST_LEVELS:
            raise too_deep()


def toml_line(key: str, value: object) -> str:
    """`key = value`, for numbers, text, and lists and tables of them."""
    return f"{key if re.fullmatch(r'[A-Za-z0-9_-]+', key) else toml_value(key)} = {toml_value(value)}"


def toml_value(value: object) -> str:
    if isinstance(value, Mapping):
        return "{ " + ", ".join(toml_line(*pair) for pair in value.items()) + " }"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(toml_value, value)) + "]"
    return json.dumps(value, ensure_ascii=False)


class _Scanner:
    """Finds the line of each value in a text that is known to be TOML, which `tomllib` does not tell."""

    def __init__(self, text: str) -> None:
        self.lines: dict[Keys, int] = {}
        self._line = 1
        self._tokens = deque(token for token in _TOKEN.findall(f"{text}\n") if token[0] != "#")
        table: Keys = ()
        repeats = Counter[Keys]()
        while self._tokens:
            if self._skip("\n"):
                continue
            if not self._skip("["):
                self._value(self._key(table))
                continue
            repeated = self._skip("[")
            table = self._key(())
            if repeated:
                self._take()
                repeats[table] += 1
                table = (*table, repeats[table])
            self.lines[table] = self._line

    def _key(self, keys: Keys) -> Keys:
        """Reads a dotted key, and the sign that ends it."""
        while True:
            keys = (*keys, *tomllib.loads(f"{self._take()} = 0"))
            self.lines.setdefault(keys, self._line)
            if self._take() != ".":
                return keys

    def _value(self, keys: Keys) -> None:
        self.lines[keys] = self._line
        opening, place = self._take(), 0
        if opening not in ("[", "{"):
            while self._tokens[0] not in (",", "]", "}", "\n"):
                self._take()
            return
        while not self._skip("]", "}"):
            if not self._skip(",", "\n"):
                place += 1
                self._value((*keys, place) if opening == "[" else self._key(keys))

    def _skip(self, *signs: str) -> bool:
        return self._tokens[0] in signs and bool(self._take())

    def _take(self) -> str:
        token: str = self._tokens.popleft()
        self._line += token.count("\n")
        return token
