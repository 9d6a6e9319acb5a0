"""What a timed table stores of its time, and how moves and takebacks change that. `timekeeper.py` makes it run."""

from collections.abc import Collection, Mapping
from typing import Any, NamedTuple

from ludotheque.table.manners import Manners

REMEMBERED_DECISIONS = 20
"""A takeback past so many leaves the clocks as they are."""


class Clock(NamedTuple):
    left: tuple[float, ...]
    """Each seat's seconds, for its decision or for the game, when this was stored."""
    started: bool = False
    paused: bool = False
    bot_ply: int = 0
    """How many moves had been played once a bot had last played for a person who ran out of time."""
    earlier: tuple[tuple[int, tuple[float, ...]], ...] = ()
    """For takebacks: the ply of each of people's latest decisions, and what was `left` as it was made."""

    @classmethod
    def new(cls, manners: Manners, players: int) -> "Clock":
        return cls((manners.seconds,) * players)

    @classmethod
    def from_fields(cls, fields: Mapping[str, Any]) -> "Clock":
        clock = cls(**fields)
        return clock._replace(left=tuple(clock.left), earlier=tuple((ply, tuple(left)) for ply, left in clock.earlier))

    def with_left(self, seats: Collection[int], seconds: float) -> "Clock":
        return self._replace(left=tuple(seconds if seat in seats else left for seat, left in enumerate(self.left)))

    def remembering(self, ply: int) -> "Clock":
        return self._replace(earlier=(*self.earlier, (ply, self.left))[-REMEMBERED_DECISIONS:])

    def rewound(self, ply: int, asker: int) -> "Clock":
        """The clocks as they were when the asker made that decision. The asker never gains time by it."""
        then = dict(self.earlier).get(ply, self.left)
        clock = self._replace(left=then, earlier=tuple(it for it in self.earlier if it[0] < ply))
        return clock.with_left([asker], min(then[asker], self.left[asker]))
