"""What a move causes, and how a game ends."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Protocol


@dataclass(frozen=True, slots=True)
class Event:
    """One thing that a move caused.

    Everyone may see `kind` and `data`; only the seats in `audience` may see `secret`. Both mappings are JSON-ready.
    An event `reveals` when somebody learns by it what they could not know before: a draw, a shuffle, a secret
    turned up, a plank tried.
    """

    kind: str
    data: Mapping[str, Any]
    secret: Mapping[str, Any]
    audience: tuple[int, ...]
    reveals: bool

    def seen_by(self, seat: int | None) -> "Event":
        """The event as one seat, or a spectator, may know it."""
        if not self.secret or seat in self.audience:
            return self
        return Event(self.kind, self.data, {}, self.audience, self.reveals)


class Tell(Protocol):
    """How rules report an event while they apply a move. Other keywords are the event's public data."""

    def __call__(
        self,
        kind: str,
        /,
        *,
        reveals: bool = False,
        secret: Mapping[str, Any] | None = None,
        audience: tuple[int, ...] = (),
        **data: Any,
    ) -> None: ...


def silently(kind: str, /, **details: Any) -> None:
    """The `Tell` for when nobody listens."""


class Listener:
    """The `Tell` that keeps what it hears."""

    def __init__(self) -> None:
        self.events: list[Event] = []

    def __call__(
        self,
        kind: str,
        /,
        *,
        reveals: bool = False,
        secret: Mapping[str, Any] | None = None,
        audience: tuple[int, ...] = (),
        **data: Any,
    ) -> None:
        self.events.append(Event(kind, data, secret or {}, audience, reveals))


@dataclass(frozen=True, slots=True)
class Outcome:
    """How a game ended. No `winners` is a draw, and `truncated` means that a limit ended it before the rules did."""

    winners: tuple[int, ...]
    reason: str
    scores: tuple[float, ...] | None = None
    truncated: bool = False

    def to_json(self) -> dict[str, Any]:
        scores = None if self.scores is None else list(self.scores)
        return {"winners": list(self.winners), "scores": scores, "reason": self.reason, "truncated": self.truncated}
