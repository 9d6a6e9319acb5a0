"""The game at a table: its moves, its present state and its latest events. Immutable, like a state."""

import random
from collections import deque
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any, NamedTuple

from ludotheque.core.errors import Error
from ludotheque.core.events import Event
from ludotheque.core.records import Record
from ludotheque.core.state import State, View, fields_of, play_aloud, reveals
from ludotheque.kit.registry import replay_states
from ludotheque.table.errors import say
from ludotheque.table.storage import Played

LOG_PLIES, CHECKPOINT_PLIES = 60, 16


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
    checkpoints: tuple[State, ...]
    """The state after every `CHECKPOINT_PLIES` moves, from the start, so that any past one is a short replay away."""

    @classmethod
    def of(cls, record: Record, decisions: Sequence[bool] | None = None) -> "History":
        """A record does not say which moves were sent together, so by default each with a choice is a decision."""
        states = replay_states(record)
        latest, played, checkpoints = deque([state := next(states)], maxlen=LOG_PLIES), list[Played](), [state]
        for (seat, move), after in zip(record.moves, states, strict=True):
            if decisions is None:
                played.append(Played(seat, str(state.game.rules.parse(move)), len(state.moves(seat)) > 1))
            else:
                played.append(Played(seat, move, decisions[len(played)]))
            latest.append(state := after)
            if len(played) % CHECKPOINT_PLIES == 0:
                checkpoints.append(state)
        opening = record._replace(options=state.game.options, components=state.game.components, moves=())
        log = tuple(enumerate((past.events for past in latest), len(played) + 1 - len(latest)))
        return cls(opening, tuple(played), state, log, tuple(checkpoints))

    @classmethod
    def replayed(cls, opening: Record, played: Sequence[Played]) -> "History":
        record = opening._replace(moves=[(seat, move) for seat, move, _ in played])
        return cls.of(record, [move.decision for move in played])

    def rewound(self, plies: int) -> "History":
        """As it was when so many moves had been played."""
        first, kept = max(0, plies + 1 - LOG_PLIES), [line for line in self.log if line[0] <= plies]
        earlier = self.entries(first, plies + 1 - first - len(kept))
        log = (*((entry.ply, entry.events) for entry in earlier), *kept)
        checkpoints = self.checkpoints[: plies // CHECKPOINT_PLIES + 1]
        return History(self.opening, self.played[:plies], next(self._states(plies)), log, checkpoints)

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
        checkpoints = self.checkpoints + tuple(entry.state for entry in entries if entry.ply % CHECKPOINT_PLIES == 0)
        return History(self.opening, self.played + played, state, log, checkpoints), entries

    def last_decision(self, seat: int) -> int | None:
        """How many moves had been played before the seat last chose something."""
        plies = range(len(self.played) - 1, -1, -1)
        return next((ply for ply in plies if self.played[ply].decision and self.played[ply].seat == seat), None)

    def revealed_since(self, plies: int) -> bool:
        return any(map(reveals, self._states(plies + 1)))

    def entries(self, first: int, count: int) -> list[HistoryEntry]:
        states = islice(enumerate(self._states(first), first), count)
        return [
            HistoryEntry(ply, self.played[ply - 1].seat if ply else None, state, state.events) for ply, state in states
        ]

    def _states(self, first: int) -> Iterator[State]:
        """From the one after `first` moves to the present one."""
        if first <= len(self.played):
            state = self.checkpoints[first // CHECKPOINT_PLIES]
            for ply in range(first - first % CHECKPOINT_PLIES, len(self.played)):
                if ply >= first:
                    yield state
                state = state.play(state.game.rules.parse(self.played[ply].move), self.played[ply].seat)
            yield state

    def __reduce__(self) -> tuple[Any, ...]:
        # Pickled one by one, each checkpoint would carry all the moves before it.
        return _unpickled, (self.opening, self.played, self.log, list(map(fields_of, (*self.checkpoints, self.state))))


def _unpickled(opening: Record, played: tuple[Played, ...], log: Any, fields: list[tuple[Any, ...]]) -> History:
    *checkpoints, state = (game.rules.state_type(game, *others) for game, *others in fields)
    return History(opening, played, state, log, tuple(checkpoints))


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
