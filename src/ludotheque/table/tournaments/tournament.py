"""A tournament as an immutable value, stored inside its room. Entrants are known by their number as a `Person`."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Literal, TypeAlias

from ludotheque.table.errors import NotFound, say

System: TypeAlias = Literal["swiss", "round_robin"]
Result: TypeAlias = Literal["first", "second", "draw", "first_by_forfeit", "second_by_forfeit", "none"]
"""Who won. With `none`, both lose by forfeit."""
WINS: tuple[Result, Result] = ("first", "second")
FORFEIT_WINS: tuple[Result, Result] = ("first_by_forfeit", "second_by_forfeit")


@dataclass(frozen=True)
class Entrant:
    person: int
    late: bool = False
    withdrawn: bool = False


@dataclass(frozen=True)
class Mistakes:
    """How often a seat made one kind of mistake in a game. The costliest came after `ply` moves."""

    seat: int
    kind: str
    count: int
    ply: int


@dataclass(frozen=True)
class Pairing:
    """Two `people` by seat. They wait, are called to `devices` by seat, and play once all those are `ready`."""

    people: tuple[int, int]
    devices: tuple[int, ...] = ()
    ready: tuple[int, ...] = ()
    table: str | None = None
    played: Result | None = None
    """As its table ended."""
    decided: Result | None = None
    """By the organiser, or by a withdrawal. It overrides what was `played`."""
    mistakes: tuple[Mistakes, ...] | None = None
    """Unknown until the coach has gone through the game."""

    @property
    def result(self) -> Result | None:
        return self.decided or self.played

    @property
    def seated(self) -> bool:
        return bool(self.devices) and set(self.ready) >= set(self.devices)

    @property
    def contested(self) -> bool:
        """Whether it counts as a game, and not as a forfeit."""
        return self.result in (*WINS, "draw")

    @property
    def corrected(self) -> bool:
        """Whether the organiser has changed what its table gave either seat."""
        as_played = replace(self, decided=None)
        return self.played is not None and any(self.points(seat) != as_played.points(seat) for seat in (0, 1))

    def points(self, seat: int) -> float:
        return 0.5 if self.result == "draw" else float(self.result in (WINS[seat], FORFEIT_WINS[seat]))


@dataclass(frozen=True)
class Round:
    pairings: tuple[Pairing, ...]
    bye: int | None = None
    """Who is left over, and scores a point for it."""


@dataclass(frozen=True)
class Tournament:
    system: System
    planned_rounds: int | None = None
    """Of a Swiss tournament. By default, as many as suit its entrants."""
    entrants: tuple[Entrant, ...] = ()
    rounds: tuple[Round, ...] = ()
    finished: bool = False
    in_use: dict[int, bool] = field(default_factory=dict)
    """By device, where the organiser has said whether games may be played on it."""

    @property
    def active(self) -> list[int]:
        return [entrant.person for entrant in self.entrants if not entrant.withdrawn]

    @property
    def pairings(self) -> tuple[Pairing, ...]:
        """Those of the latest round."""
        return self.rounds[-1].pairings if self.rounds else ()

    @property
    def playing(self) -> bool:
        return any(pairing.result is None for pairing in self.pairings)

    def all_pairings(self) -> Iterator[tuple[int, int, Pairing]]:
        """Each with its round and its board, both counted from 1."""
        for number, one in enumerate(self.rounds, 1):
            for board, pairing in enumerate(one.pairings, 1):
                yield number, board, pairing

    def pairing(self, number: int, board: int) -> Pairing:
        if not (1 <= number <= len(self.rounds) and 1 <= board <= len(self.rounds[number - 1].pairings)):
            raise NotFound(say("tournament.no_board", round=number, board=board))
        return self.rounds[number - 1].pairings[board - 1]

    def with_pairing(self, number: int, board: int, pairing: Pairing) -> "Tournament":
        old = self.rounds[number - 1]
        new = replace(old, pairings=(*old.pairings[: board - 1], pairing, *old.pairings[board:]))
        return replace(self, rounds=(*self.rounds[: number - 1], new, *self.rounds[number:]))

    def with_pairings(self, pairings: list[Pairing]) -> "Tournament":
        """Changes those of the latest round."""
        return replace(self, rounds=(*self.rounds[:-1], replace(self.rounds[-1], pairings=tuple(pairings))))
