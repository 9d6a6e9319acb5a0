"""A table in use. Changes pass through it one at a time, and each is stored before anyone hears of it."""

import asyncio
import time
from collections import deque
from collections.abc import Callable, Collection, Sequence
from typing import Protocol

from ludotheque.core.sentences import Text
from ludotheque.core.state import View
from ludotheque.kit.registry import presenter_of
from ludotheque.table import json_text, messages, notices, results, seating
from ludotheque.table.early_end import EarlyEnd
from ludotheque.table.errors import Conflict, NotFound, Stale, say
from ludotheque.table.game_list import settled_aids
from ludotheque.table.history import History, HistoryEntry, trial
from ludotheque.table.info import Seat, TableInfo, Takeback
from ludotheque.table.messages import MessageBuilder
from ludotheque.table.notices import Notice
from ludotheque.table.protocol import Frame, Message, Player, Snapshot, TableClock, TableStatus, Trial, Update, sentence
from ludotheque.table.storage import Row, Storage
from ludotheque.table.timekeeper import Timekeeper


class TableListener(Protocol):
    """A visitor's open page. `send` must not wait."""

    visitor: str
    shown: int | None
    """The ply that its screen has reached, if it tells."""

    def send(self, message: Message) -> None: ...


def row_of(table_id: str, revision: int, history: History, info: TableInfo) -> Row:
    summary = messages.summary(history, info)
    finished, text = bool(summary["outcome"]), json_text.dumps(summary).decode()
    return Row(table_id, history.opening.game, revision, finished, info.dumps(), text)


class Table:
    def __init__(
        self,
        table_id: str,
        revision: int,
        history: History,
        info: TableInfo,
        storage: Storage,
        on_change: Callable[["Table"], None],
        notices: Sequence[Notice] = (),
    ) -> None:
        self.id = table_id
        self.revision = revision
        self.history = history
        self.info = info
        self.notices = notices
        self.player_visitors: dict[str, set[str]] = {}
        """Who has each seated player, and so may be told its id."""
        self.presenter = presenter_of(history.state.game)
        self.listeners: set[TableListener] = set()
        self.used = time.monotonic()
        self.closed = False
        self.room: str | None = None
        """The id of the room whose game it is. All that room's devices may watch."""
        self.bot_status: Text | None = None
        """Why its bots and hints are not as strong or as quick as usual."""
        self.timekeeper: Timekeeper | None = None
        self.reacted: dict[str | None, deque[float]] = {}
        """When each visitor last sent reactions, and under `None` when anyone last nudged."""
        self.lock = asyncio.Lock()
        self._storage = storage
        self._on_change = on_change

    @property
    def finished(self) -> bool:
        return self.history.state.outcome is not None or self.info.early_end is not None

    @property
    def present(self) -> set[str]:
        return {listener.visitor for listener in self.listeners}

    @property
    def progress(self) -> seating.Progress:
        return messages.progress_of(self.history, self.info)

    def builder(self, visitor: str) -> MessageBuilder:
        return MessageBuilder(self.presenter, self.info, visitor)

    def _status(self, builder: MessageBuilder) -> TableStatus:
        own_players = [player for player, visitors in self.player_visitors.items() if builder.visitor in visitors]
        status = builder.status(self.history, self.present, own_players)
        if own_players and (seats := self._on_other_devices(builder.visitor)):
            status["can_return"] = sorted({*status["can_return"], *seats})
        if self.room:
            status["room"] = self.room
        return status

    def clock_status(self) -> TableClock | None:
        return self.timekeeper.status() if self.timekeeper else None

    def _on_other_devices(self, visitor: str) -> list[int]:
        return seating.on_other_devices(self.info, visitor, self.player_visitors, self.progress)

    async def read_player_visitors(self, player_ids: Collection[str]) -> None:
        if player_ids:
            self.player_visitors |= await self._storage.run(self._storage.players.visitors, player_ids)

    def snapshot(self, visitor: str) -> Snapshot:
        """All that a page needs to draw the table from nothing."""
        history, builder = self.history, self.builder(visitor)
        seat = history.played[-1].seat if history.played else None
        now = HistoryEntry(len(history.played), seat, history.state, history.log[-1][1])
        snapshot: Snapshot = {
            "type": "snapshot",
            "revision": self.revision,
            "table": self._status(builder),
            "id": self.id,
            "game": history.opening.game,
            "own_components": messages.has_own_components(history.state.game),
            "reference": messages.reference(self.presenter),
            "frame": builder.frame(now, live=True),
            "log": [messages.with_earlier_names(entry, self.notices) for entry in builder.log(history)],
            "notices": list(map(messages.notice_line, self.notices)),
        }
        if self.bot_status:
            snapshot["bot_status"] = sentence(self.bot_status)
        if clock := self.clock_status():
            snapshot["clock"] = clock
        return snapshot

    def past_frames(self, visitor: str, start: int, count: int) -> list[Frame]:
        builder, entries = self.builder(visitor), self.history.entries(start, count)
        return [messages.with_earlier_names(builder.frame(entry, live=False), self.notices) for entry in entries]

    def listen(self, listener: TableListener) -> None:
        newcomer = listener.visitor not in self.present
        others = list(self.listeners)
        self.listeners.add(listener)
        listener.send(self.snapshot(listener.visitor))
        if newcomer:
            self._update(others, ())
        if self.timekeeper:
            self.timekeeper.wake()

    def forget(self, listener: TableListener) -> None:
        self.listeners.discard(listener)
        self.used = time.monotonic()
        if listener.visitor not in self.present:
            self.tell_status()

    def tell_status(self) -> None:
        self._update(list(self.listeners), ())

    def warn(self, text: Text) -> None:
        for listener in self.listeners:
            listener.send({"type": "trouble", "text": sentence(text)})

    def set_bot_status(self, text: Text | None) -> None:
        if text is not self.bot_status:
            self.bot_status = text
            self.tell_status()

    def dismiss(self, visitors: Collection[str]) -> None:
        for listener in [listener for listener in self.listeners if listener.visitor in visitors]:
            self.listeners.discard(listener)
            listener.send({"type": "gone"})

    def leave_room(self) -> None:
        """Its room has closed."""
        self.room = None
        self.dismiss(self.present - set(self.info.members))
        self._update(list(self.listeners), ())

    def require_no_room(self) -> None:
        if self.room:
            raise Conflict(say("room.table"))

    def close(self) -> None:
        """The table is no longer stored."""
        self.closed = True
        if self.timekeeper:
            self.timekeeper.stop()
        for listener in self.listeners:
            listener.send({"type": "gone"})
        self.listeners.clear()

    async def play(self, visitor: str, seat: int, counter: int, move_id: str, moves: Sequence[str]) -> None:
        """A person's move. One that was already played is acknowledged again, and changes nothing."""
        async with self.lock:
            self.info.own_seat(visitor, seat)
            if move_id != self.info.sent[seat]:
                await self._move(seat, counter, move_id, moves)

    async def play_for_bot(self, seat: int, counter: int, move: str) -> None:
        """A bot's move, dropped if the table changed under it while it thought."""
        async with self.lock:
            if seat in self.awaited_bots() and counter == self.info.counters[seat]:
                await self._move(seat, counter, "", [move])

    def awaited_bots(self) -> list[int]:
        """The bots that should move now. They wait during a pause, and while people discuss a takeback."""
        if self.closed or self.finished or self.info.takeback or self.info.paused:
            return []
        return [seat for seat in self.history.state.to_move if self.info.seats[seat].level]

    def lagging(self) -> bool:
        """Whether someone who could move out of turn has yet to see the present moment."""
        state, plies = self.history.state, len(self.history.played)
        return any(
            seat not in state.to_move and state.moves(seat)
            for listener in self.listeners
            if listener.shown is not None and listener.shown < plies
            for seat in self.info.held_by(listener.visitor)
        )

    def view_for(self, visitor: str, seat: int) -> View:
        self.info.own_seat(visitor, seat)
        self.require_unfinished()
        return self.history.state.view(seat)

    def try_moves(self, visitor: str, seat: int, moves: Sequence[str]) -> Trial:
        return self.builder(visitor).trial(seat, *trial(self.view_for(visitor, seat), moves))

    async def amend(self, change: Callable[[TableInfo], TableInfo]) -> TableInfo:
        """Changes the table's info, and not its game."""
        async with self.lock:
            info = change(self.info)
            if info != self.info:
                await self.commit(self.history, info)
            return info

    async def note_hint(self, seat: int) -> None:
        async with self.lock:
            info = self.info
            among_people = sum(not it.level for it in info.seats) > 1
            notice = notices.of_play("hint", info, seat) if among_people else None
            await self.commit(self.history, info._replace(hints=info.hints + 1), notice=notice)

    async def pause(self, visitor: str, *, paused: bool) -> None:
        if self.timekeeper is None:
            raise Conflict(say("manners.not_timed"))
        await self.timekeeper.pause(visitor, paused=paused)

    async def claim(self, visitor: str, seat: int, name: str, player: Player | None) -> None:
        if self.info.seat(seat).open:
            self.require_no_room()
        await self.amend(
            lambda info: (
                seating.bring_over(info, visitor, seat, self.progress)
                if seat in self._on_other_devices(visitor)
                else seating.claim(info, visitor, seat, name, self.progress, player)
            )
        )

    async def leave(self, visitor: str) -> bool:
        """False, with nothing changed, if nobody else keeps the table."""
        async with self.lock:
            if not self.info.shared and visitor == self.info.host:
                return False
            await self.commit(self.history, seating.leave(self.info, visitor, self.progress))
            return True

    async def switch_aid(self, visitor: str, name: str, *, on: bool) -> None:
        self.info.require_player(visitor)
        game = self.history.opening.game
        await self.amend(lambda info: info._replace(aids=settled_aids(game, {**info.aids, name: on})))

    async def resign(self, visitor: str, seat: int) -> None:
        """With three or more players the game goes on, with a bot in the seat."""
        async with self.lock:
            self.require_unfinished()
            self.info.own_seat(visitor, seat)
            if len(self.info.seats) > 2:
                info = seating.give(self.info, visitor, seat, seating.STAND_IN, (), self.progress)
                await self.commit(self.history, info)
            else:
                await self.end(EarlyEnd("resigned", seat))

    async def end(self, early_end: EarlyEnd) -> None:
        """Ends the table outside the rules. The caller holds the lock."""
        self.require_unfinished()
        await self.commit(self.history, self.info._replace(early_end=early_end, takeback=None))

    async def ask_takeback(self, visitor: str, seat: int) -> None:
        """Goes back to before the seat's last decision: at once among bots, and among people if they all agree."""
        async with self.lock:
            info, history = self.info, self.history
            info.own_seat(visitor, seat)
            info.manners.require("takebacks")
            plies = history.last_decision(seat)
            # The end of a game lays its seed open, and with it every secret.
            if info.early_end is not None or (self.finished and history.state.game.rules.secrets):
                raise Conflict(say("finished").showing("shell/flag"))
            if plies is None:
                raise Conflict(say("takeback.nothing").showing("shell/no"))
            if plies < info.bot_ply:
                raise Conflict(say("takeback.late").showing("shell/alarm", "shell/no"))
            people = [other for other, occupant in enumerate(info.seats) if other != seat and occupant.level is None]
            # Someone who may come back to their seat is still a rival, and cannot be asked.
            absent = [former for former in info.former if former.right and former.seat != seat]
            if len(people) + len(absent) > 0 and await asyncio.to_thread(history.revealed_since, plies):
                raise Conflict(say("takeback.revealed").showing("shell/eyes", "shell/no"))
            if any(former.ply > plies and former.visitor != visitor for former in absent):
                raise Conflict(say("takeback.absent").showing("shell/person", "shell/no"))
            asked = Takeback(seat, plies, tuple(other for other in people if info.seats[other].holder))
            await self._settle(asked, notices.of_takeback("asked", info, seat))

    async def answer_takeback(self, visitor: str, seat: int, *, agree: bool) -> None:
        """A no from anyone concerned, the asker included, ends the matter."""
        async with self.lock:
            self.info.own_seat(visitor, seat)
            asked = self.info.takeback
            if asked is None:
                raise Conflict(say("takeback.not_asked"))
            if agree:
                await self._settle(asked._replace(waiting=tuple(other for other in asked.waiting if other != seat)))
            else:
                notice = notices.of_takeback(
                    "withdrawn" if seat == asked.seat else "refused", self.info, asked.seat, [seat]
                )
                await self.commit(self.history, self.info._replace(takeback=None), notice=notice)

    async def _settle(self, takeback: Takeback, asking: Notice | None = None) -> None:
        if takeback.waiting:
            await self.commit(self.history, self.info._replace(takeback=takeback), notice=asking)
            return
        history = self.history.rewound(takeback.plies)
        counters = tuple(counter + 1 for counter in self.info.counters)
        done = notices.of_takeback("done", self.info, takeback.seat)
        info = self.info._replace(takeback=None, counters=counters, takebacks=self.info.takebacks + 1)
        await self.commit(history, info, notice=done)

    async def _move(self, seat: int, counter: int, move_id: str, moves: Sequence[str]) -> None:
        if counter != self.info.counters[seat]:
            raise Stale(say("stale").showing("shell/wait"))
        if self.timekeeper:
            await self.timekeeper.before_move()
        self.require_unfinished()
        await self.apply_moves(self.info, seat, move_id, moves)

    async def apply_moves(
        self, info: TableInfo, seat: int, move_id: str, moves: Sequence[str], notice: Notice | None = None
    ) -> None:
        """The caller holds the lock."""
        before = self.history.state
        history, entries = self.history.extended(seat, moves)
        counters = tuple(
            count + (other == seat or before.moves(other) != history.state.moves(other))
            for other, count in enumerate(info.counters)
        )
        sent = (*info.sent[:seat], move_id, *info.sent[seat + 1 :])
        await self.commit(history, info._replace(counters=counters, sent=sent, takeback=None), entries, notice)

    async def store_quietly(self, info: TableInfo) -> None:
        """Stores the running time, which is no change to tell of. The caller holds the lock."""
        await self._storage.run(self._storage.replace_info, self.id, self.revision, info.dumps())
        self.info = info

    async def commit(
        self, history: History, info: TableInfo, entries: Sequence[HistoryEntry] = (), notice: Notice | None = None
    ) -> None:
        """Stores a change, then makes it, then tells of it. The caller holds the lock."""
        before, earlier, kept = self.info, self.history, len(history.played) - len(entries)
        rewound = kept < len(self.history.played)
        regrouped = (info.host, info.seats, info.guests) != (before.host, before.seats, before.guests)
        members = info.members if regrouped else None
        if regrouped:
            await self.read_player_visitors(info.player_ids - before.player_ids)
            if kept and _contestants(before) != _contestants(info):
                info = info._replace(substituted=True)
        if self.timekeeper:
            info, timing = self.timekeeper.stamped(history, info, entries)
        table_results = None
        if self.finished != (history.state.outcome is not None or info.early_end is not None):
            outcome, handicapped = messages.outcome_of(history.state, info), self.presenter.handicapped()
            table_results = results.of_table(history.opening.game, info, outcome, handicapped=handicapped)
            info = info._replace(tally=await self._tally(info, table_results))
        row = row_of(self.id, self.revision + 1, history, info)
        new = self._new_notices(info, notice) if notice or regrouped or before.takeback else ()
        noted = notices.extended(self.notices, new, kept) if new else self.notices
        try:
            text = notices.dumps(noted) if new else None
            await self._storage.run(
                self._storage.change, row, kept, history.played[kept:], members, text, table_results
            )
        except NotFound:
            self.close()
            raise
        self.revision, self.history, self.info, self.used = row.revision, history, info, time.monotonic()
        self.notices = noted
        if self.timekeeper:
            self.timekeeper.follow(timing)
        if members:
            self.dismiss(before.members.keys() - members.keys())
        if rewound or (regrouped and _occupants(before) != _occupants(info)) or before.early_end != info.early_end:
            for listener in self.listeners:
                listener.send(self.snapshot(listener.visitor))
        else:
            plain = entries and not (
                before.takeback or info.bot_ply or self.finished or self._shifts_takebacks(earlier)
            )
            self._update(list(self.listeners), entries, status=not plain, new=noted[-len(new) :] if new else ())
        self._on_change(self)

    async def _tally(self, info: TableInfo, ended: results.TableResults) -> tuple[int, ...] | None:
        """Unknown if someone plays without a player, or with one that has been deleted."""
        if ended.group is None or not all(map(self.player_visitors.get, ended.by_player)):
            return None
        earlier = await self._storage.run(self._storage.players.earlier_winners, min(ended.by_player), ended.group)
        return results.tally(info, [*earlier, *ended.winners])

    def _new_notices(self, info: TableInfo, notice: Notice | None) -> list[Notice]:
        if notice:
            return [notice]
        asked = self.info.takeback
        dropped = [notices.of_takeback("dropped", self.info, asked.seat)] if asked and not info.takeback else []
        return [*dropped, *notices.of_seats(self.info, info, secrets=self.progress.secrets and not self.finished)]

    def _shifts_takebacks(self, earlier: History) -> bool:
        """Whether the moves just played may change which seats someone can take back, or their order."""
        seat, _, decision = self.history.played[len(earlier.played)]
        holder = self.info.seats[seat].holder
        if not (decision and holder):
            return False
        return len(self.info.held_by(holder)) > 1 or earlier.last_decision(seat) is None

    def _update(
        self,
        listeners: Sequence[TableListener],
        entries: Sequence[HistoryEntry],
        *,
        status: bool = True,
        new: Sequence[Notice] = (),
    ) -> None:
        public: dict[int, Frame] = {}
        for listener in listeners:
            builder = MessageBuilder(self.presenter, self.info, listener.visitor, public)
            update: Update = {"type": "update", "revision": self.revision, "frames": builder.frames(entries, lean=True)}
            if status:
                update["table"] = self._status(builder)
            if new:
                update["notices"] = list(map(messages.notice_line, new))
            if self.bot_status:
                update["bot_status"] = sentence(self.bot_status)
            if self.timekeeper:
                update["clock"] = self.timekeeper.status()
            listener.send(update)

    def require_unfinished(self) -> None:
        if self.finished:
            raise Conflict(say("finished").showing("shell/flag"))


def _occupants(info: TableInfo) -> list[Seat]:
    return [seat._replace(handover=None) for seat in info.seats]


def _contestants(info: TableInfo) -> list[tuple[str | None, str | None]]:
    return [(seat.level, seat.player) for seat in info.seats]
