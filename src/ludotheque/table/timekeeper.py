"""Runs the time of a table that has a turn limit or clocks, and acts when a seat's runs out.

No instant is ever stored, only the seconds left, so time cannot run while the server is down.
"""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from ludotheque.core.state import View
from ludotheque.kit.hints import ends_decision
from ludotheque.table import notices
from ludotheque.table.clock import Clock
from ludotheque.table.early_end import EarlyEnd
from ludotheque.table.errors import Conflict, Damaged, Forbidden, NotStored, say
from ludotheque.table.history import History, HistoryEntry
from ludotheque.table.info import TableInfo
from ludotheque.table.protocol import TableClock

if TYPE_CHECKING:
    from ludotheque.table.table import Table

SAVE_SECONDS = 3
"""Running time is stored so often, and so a crash gives back no more."""
RESUME_SECONDS = 2
LINE_SECONDS, TELLING_SECONDS = 1.5, 60
"""A new turn waits so long for each line of the log that pages have to animate, and so long at most."""
CURTAIN_SECONDS = 8
LEVEL = "easy"
"""The bot that plays for someone who is out of time: too weak to be worth waiting for."""


class Alarm(Protocol):
    def cancel(self) -> None: ...


class TimeSource(Protocol):
    """The part of an event loop that tells the time."""

    def time(self) -> float: ...

    def call_later(self, delay: float, callback: Callable[[], object], /) -> Alarm: ...


class Timing(NamedTuple):
    """What is not stored: instants of the `TimeSource`."""

    starts: dict[int, float]
    """By running seat, since when its stored time runs down. Until then, it waits."""
    told: float
    """When pages should have animated all the moves."""


class Timekeeper:
    def __init__(
        self,
        table: "Table",
        source: TimeSource,
        choose: Callable[[View, str], Awaitable[str]],
        spawn: Callable[[Coroutine[Any, Any, None]], asyncio.Task[None]],
    ) -> None:
        self._table, self._source, self._choose, self._spawn = table, source, choose, spawn
        self._manners = table.info.manners
        self._timing = Timing({}, source.time())
        self._watched = False
        """Time stands still until someone looks at the table, so that a restart costs nobody a forgotten game."""
        self._alarm: Alarm | None = None
        self._thinking: set[int] = set()

    @property
    def running(self) -> bool:
        return bool(self._timing.starts)

    def status(self) -> TableClock:
        info, now, starts = self._table.info, self._source.time(), self._timing.starts
        clock = self._at(info, now)
        return {
            "left": [None if seat.level else left for seat, left in zip(info.seats, clock.left, strict=True)],
            "running": sorted(starts),
            "waits": [round(max(0, starts.get(seat, now) - now), 3) for seat in range(len(info.seats))],
            "full": self._manners.seconds,
            "paused": info.paused and not self._table.finished,
        }

    def wake(self) -> None:
        """Someone looks at the table."""
        table, self._watched = self._table, True
        if not self.running and self._has_started(table.info) and self._due(table.history, table.info):
            self._spawn(self._tick())

    def stop(self) -> None:
        self._watched = False
        self.follow(self._timing._replace(starts={}))

    async def pause(self, visitor: str, *, paused: bool) -> None:
        table = self._table
        async with table.lock:
            if visitor != table.info.host:
                raise Forbidden(say("forbidden.pause"))
            await self._end_if_flag_fell()
            table.require_unfinished()
            if paused != table.info.paused:
                info = table.info._replace(clock=self._stored(table.info)._replace(paused=paused))
                notice = notices.of_play("paused" if paused else "resumed", info, 0)
                await table.commit(table.history, info, notice=notice)

    async def before_move(self) -> None:
        """A move that comes as the flag falls is too late. One that beats the turn limit's bot still counts."""
        await self._end_if_flag_fell()
        if self._table.info.paused and not self._table.finished:
            raise Conflict(say("manners.paused").showing("shell/pause"))

    def stamped(self, history: History, info: TableInfo, entries: Sequence[HistoryEntry]) -> tuple[TableInfo, Timing]:
        """A change with its time, and what to `follow` once that is stored."""
        table, now = self._table, self._source.time()
        clock, told, mover = self._at(info, now), self._timing.told, entries[0].seat if entries else None
        by_person = mover is not None and not info.seats[mover].level
        fresh: Sequence[int] = ()
        if mover is not None:
            # Whoever moves has seen all that came before.
            told = min((now if by_person else max(now, told)) + self._telling(entries), now + TELLING_SECONDS)
            if by_person:
                clock, fresh = self._after_move(clock, history, mover)
        elif (ply := len(history.played)) < len(table.history.played):
            told, fresh = now, range(len(info.seats))
            if self._manners.clock_seconds:
                clock = clock.rewound(ply, table.history.played[ply].seat)
        if self._manners.turn_seconds:
            idle = [seat for seat, it in enumerate(info.seats) if it.level or seat not in history.state.to_move]
            clock = clock.with_left([*fresh, *idle], self._manners.turn_seconds)
        info = info._replace(clock=clock._replace(started=self._has_started(info, moved=by_person)))
        starts = {}
        for seat in self._due(history, info) if info.started and (self._watched or table.listeners) else ():
            if seat in self._timing.starts and seat not in fresh:
                starts[seat] = max(now, self._timing.starts[seat])
            else:
                curtain = table.progress.secrets and seat != mover and len(_at_the_screen_of(info, seat)) > 1
                starts[seat] = max(told, now if entries else now + RESUME_SECONDS) + curtain * CURTAIN_SECONDS
        return info, Timing(starts, told)

    def follow(self, timing: Timing) -> None:
        self._timing = timing
        self._watched |= self.running
        self._set_alarm()

    def _stored(self, info: TableInfo) -> Clock:
        return info.clock or Clock.new(self._manners, len(info.seats))

    def _at(self, info: TableInfo, now: float) -> Clock:
        clock = self._stored(info)
        for seat, start in self._timing.starts.items():
            clock = clock.with_left([seat], round(max(0, clock.left[seat] - max(0, now - start)), 3))
        return clock

    def _deadlines(self) -> dict[int, float]:
        left = self._stored(self._table.info).left
        return {seat: start + left[seat] for seat, start in self._timing.starts.items()}

    def _overdue(self) -> dict[int, float]:
        return {seat: deadline for seat, deadline in self._deadlines().items() if deadline <= self._source.time()}

    def _has_started(self, info: TableInfo, *, moved: bool = False) -> bool:
        """Time starts once every seat is taken, and either everyone's page is open or a person moves."""
        here = all(seat.holder in self._table.present for seat in info.seats if seat.holder)
        return info.started or ((here or moved) and not any(seat.open for seat in info.seats))

    def _due(self, history: History, info: TableInfo) -> list[int]:
        """The seats whose time should run. People at one screen decide one after the other."""
        if info.paused or info.early_end or self._table.closed:
            return []
        walked_out = {former.seat for former in info.former if former.right == "if_free"}
        awaited = [
            seat
            for seat in history.state.to_move
            if info.seats[seat].holder or (info.seats[seat].open and seat in walked_out)
        ]
        first = [seat for seat in awaited if seat == min({*_at_the_screen_of(info, seat)} & {*awaited})]
        # Asking for a takeback neither stops one's own time nor wastes that of those who must answer.
        return [seat for seat in first if not info.takeback or seat == info.takeback.seat]

    def _after_move(self, clock: Clock, history: History, seat: int) -> tuple[Clock, Sequence[int]]:
        """After a person's moves: the clock, and the seats for which a new turn begins if they are awaited."""
        before, after = self._table.history, history.state
        if self._manners.clock_seconds and history.played[len(before.played)].decision:
            clock = clock.remembering(len(before.played))
        if seat not in before.state.to_move:
            return clock, ()
        if self._manners.turn_seconds:
            return clock, _at_the_screen_of(self._table.info, seat) if ends_decision(after, seat) else ()
        if after.to_move == before.state.to_move or after.outcome:
            return clock, ()
        return clock.with_left([seat], clock.left[seat] + self._manners.increment_seconds), [seat]

    def _telling(self, entries: Sequence[HistoryEntry]) -> float:
        """Only public lines count, since everyone is told the wait."""
        narrate = self._table.presenter.narrate
        return LINE_SECONDS * sum(bool(narrate(event.seen_by(None))) for entry in entries for event in entry.events)

    def _set_alarm(self) -> None:
        if self._alarm:
            self._alarm.cancel()
        if self.running:
            now = self._source.time()
            delays = [deadline - now for seat, deadline in self._deadlines().items() if seat not in self._thinking]
            self._alarm = self._source.call_later(
                max(0, min([SAVE_SECONDS, *delays])), lambda: self._spawn(self._tick())
            )

    async def _tick(self) -> None:
        table = self._table
        async with table.lock:
            if table.closed:
                return
            was_running = self.running
            try:
                await self._end_if_flag_fell()
                info, timing = self.stamped(table.history, table.info, ())
                await table.store_quietly(info)
                self.follow(timing)
            except (NotStored, Damaged) as error:
                self._stop_for(error)
                return
            if self.running != was_running:
                table.tell_status()
            for seat in self._overdue().keys() - self._thinking if self._manners.turn_seconds else ():
                self._thinking.add(seat)
                self._spawn(self._play_for(seat))
            self._set_alarm()

    def _stop_for(self, error: NotStored | Damaged) -> None:
        """While the disk refuses, so are moves refused: that time is nobody's."""
        self.stop()
        self._table.warn(error.text)
        self._table.tell_status()

    async def _end_if_flag_fell(self) -> None:
        if self._manners.clock_seconds and (overdue := self._overdue()):
            first = [seat for seat, deadline in overdue.items() if deadline == min(overdue.values())]
            await self._table.end(EarlyEnd("time", first[0] if len(first) == 1 else None))

    async def _play_for(self, seat: int) -> None:
        """Plays the rest of the seat's decision as one change, unless the table has changed for it meanwhile."""
        table = self._table
        state, counter, moves = table.history.state, table.info.counters[seat], list[str]()
        try:
            while not (moves and ends_decision(state, seat)):
                moves.append(await self._choose(state.view(seat), LEVEL))
                state = state.play(moves[-1], seat)
            async with table.lock:
                if counter == table.info.counters[seat] and seat in self._overdue():
                    # With no page open, the bot must not play the whole game.
                    self._watched = bool(table.listeners)
                    clock = self._stored(table.info)._replace(bot_ply=len(table.history.played) + len(moves))
                    notice = notices.of_play("late", table.info, seat)
                    await table.apply_moves(table.info._replace(clock=clock), seat, "", moves, notice)
        except (NotStored, Damaged) as error:
            self._stop_for(error)
        finally:
            self._thinking.discard(seat)


def _at_the_screen_of(info: TableInfo, seat: int) -> list[int]:
    holder = info.seats[seat].holder
    return info.held_by(holder) if holder else [seat]
