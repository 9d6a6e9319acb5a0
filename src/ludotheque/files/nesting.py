"""The limit on how deeply a file or a request may nest its lists and tables."""

from typing import TypeVar

from ludotheque.core.errors import Error
from ludotheque.core.sentences import say

MOST_LEVELS = 32
T = TypeVar("T")


def too_deep() -> Error:
    return Error(say("file.nesting", most=MOST_LEVELS))


def checked_nesting(value: T) -> T:
    """Parsed JSON or TOML, if it is shallow enough for any code that recurses through it."""
    level: list[object] = [value]
    for _ in range(MOST_LEVELS + 1):
        containers = [item for item in level if isinstance(item, dict | list)]
        if not containers:
            return value
        level = [item for found in containers for item in (found.values() if isinstance(found, dict) else found)]
    raise too_deep()
