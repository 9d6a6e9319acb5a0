"""The tuple of legal moves that states and views hand out."""

from typing import Any, SupportsIndex, TypeVar

Move = TypeVar("Move")


class Moves(tuple[Move, ...]):
    """A tuple in which `in`, `index` and `count` also find a move by its notation.

    A move itself never equals its notation: it would have to hash as text, which is slow.
    """

    __slots__ = ()

    def __contains__(self, move: object) -> bool:
        return move in map(str, self) if isinstance(move, str) else tuple.__contains__(self, move)

    def index(self, move: object, /, *bounds: SupportsIndex) -> int:
        return tuple.index(self._like(move), move, *bounds)

    def count(self, move: object, /) -> int:
        return tuple.count(self._like(move), move)

    def _like(self, move: object) -> tuple[Any, ...]:
        return tuple(map(str, self)) if isinstance(move, str) else self
