"""The game at a table: its moves, its present state and its latest events. Immutable, like a state."""

import random
from collections import deque
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise
from typing import NamedTuple

from ludotheque.core.errors import Error
from ludotheque.core.events import Event
from ludotheque.core.records import Record
from ludotheque.core.state import State, View, play_aloud, reveals
from ludotheque.kit.registry import replay_states
from ludotheque.table.errors import say
from ludotheque.table.storage import Played

LOG_PLIES = 60


class HistoryEntry(NamedTuple):
    """The moment after a move, or the start, which has no `seat`. `ply` moves have been played."""

    ply: int
    seat: int | None
    state: State
    events: tuple[Event, ...]


class History(NamedTuple):
    opening: Record
    """The record without its moves."""
    played: tuple[Played, ...]
    state: State
    log: tuple[tuple[int, tuple[Event, ...]], ...]
    """The events of the latest plies."""

    @classmethod
    def replayed(cls, opening: Record, played: Sequence[Played]) -> "History":
        latest = deque(enumerate(_states(opening, played)), maxlen=LOG_PLIES)
        state = latest[-1][1]
        opening = opening._replace(options=state.game.options, components=state.game.components)
        return cls(opening, tuple(played), state, tuple((ply, past.events) for ply, past in latest))

    @classmethod
    def of(cls, record: Record) -> "History":
        """A record does not say which moves were sent together, so each with a choice counts as a decision."""
        played = [
            Played(seat, str(before.game.rules.parse(move)), len(before.moves(seat)) > 1)
            for (before, _), (seat, move) in zip(pairwise(replay_states(record)), record.moves, strict=True)
        ]
        return cls.replayed(record._replace(moves=()), played)

    def extended(self, seat: int, moves: Sequence[str]) -> tuple["History", list[HistoryEntry]]:
        """After several moves of one seat, taken as one.

        Only the last may reveal. Otherwise a seat could learn a secret, free of charge, from which batches are refused.
        """
        state, log, entries, choice = self.state, self.log, list[HistoryEntry](), False
        parsed = list(map(state.game.rules.parse, moves))
        for notation, move in zip(moves, parsed, strict=True):
            if entries and any(event.reveals for event in entries[-1].events):
                raise Error(say("batch.reveals"))
            choice |= len(state.moves(seat)) > 1
            state, events = play_aloud(state, notation if move is None else move, seat)
            entries.append(HistoryEntry(len(self.played) + len(entries) + 1, seat, state, events))
            log = (*log[1 - LOG_PLIES :], (entries[-1].ply, events))
        played = tuple([Played(seat, str(move), choice and not index) for index, move in enumerate(parsed)])
        return History(self.opening, self.played + played, state, log), entries

    def last_decision(self, seat: int) -> int | None:
        """How many moves had been played before the seat last chose something."""
        plies = range(len(self.played) - 1, -1, -1)
        return next((ply for ply in plies if self.played[ply].decision and self.played[ply].seat == seat), None)

    def revealed_since(self, plies: int) -> bool:
        return any(map(reveals, islice(_states(self.opening, self.played), plies + 1, None)))

    def entries(self, first: int, count: int) -> list[HistoryEntry]:
        states = islice(enumerate(_states(self.opening, self.played)), first, first + count)
        return [
            HistoryEntry(ply, self.played[ply - 1].seat if ply else None, state, state.events) for ply, state in states
        ]


def trial(view: View, moves: Sequence[str]) -> tuple[State, list[Event], int]:
    """Plays moves on a sample of a view, and stops before the first that would reveal something.

    Returns the state reached, the events on the way, and how many of the moves were played.
    """
    state, events = view.sample(random.Random()), list[Event]()
    for count, move in enumerate(moves):
        after = state.play(move, view.seat)
        if reveals(after):
            return state, events, count
        state = after
        events += after.events
    return state, events, len(moves)


def _states(opening: Record, played: Sequence[Played]) -> Iterator[State]:
    return replay_states(opening._replace(moves=[(seat, move) for seat, move, _ in played]))
