"""What each entrant keeps getting wrong. The coach goes through each game once, and the room stores what it found."""

import asyncio
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from ludotheque.core.state import State
from ludotheque.kit import coach
from ludotheque.table.errors import Damaged, NotFound, NotStored, say
from ludotheque.table.notices import Notice
from ludotheque.table.protocol import sentence
from ludotheque.table.rooms.manager import RoomManager
from ludotheque.table.rooms.open_room import OpenRoom
from ludotheque.table.rooms.room import Room
from ludotheque.table.tournaments.protocol import EntrantMistakes, MistakeKind, MistakeSummary
from ludotheque.table.tournaments.tournament import Mistakes, Pairing
from ludotheque.table.workers import WorkerFailed

REVIEWED_PLIES = 200
BATCH_PLIES = 4
"""Reviewed in one call, so that other questions get their turn."""


class Mistake(NamedTuple):
    seat: int
    kind: str
    ply: int
    loss: float


class Reviewer:
    """Takes one game at a time on the whole server, so that it never holds more than one bot worker."""

    def __init__(self, rooms: RoomManager) -> None:
        self._rooms = rooms
        self._workers = rooms.tables.workers
        self._one_at_a_time = asyncio.Lock()
        self._working: set[str] = set()
        self._failed: set[str] = set()

    def start(self, room: OpenRoom) -> None:
        _coached_game(room.value)
        if room.id not in self._working and _unreviewed(room.value):
            self._working.add(room.id)
            self._failed.discard(room.id)
            self._rooms.tables.spawn(self._review_all(room.id, room.value.host))

    def summary(self, room: OpenRoom) -> MistakeSummary:
        reviewed = [it for _, _, it in room.value.require_tournament().all_pairings() if it.mistakes is not None]
        return {
            "entrants": _by_entrant(room.value, reviewed),
            "reviewed": len(reviewed),
            "games": len(reviewed) + len(_unreviewed(room.value)),
            "working": room.id in self._working,
            "failed": room.id in self._failed,
        }

    async def _review_all(self, room_id: str, host: str) -> None:
        try:
            while tables := _unreviewed((await self._rooms.find(room_id, host)).value):
                async with self._one_at_a_time:
                    found = await self._review(tables[0])
                room = await self._rooms.find(room_id, host)
                await self._rooms.change(room, partial(_with_mistakes, table=tables[0], found=found))
        except (WorkerFailed, NotStored):
            self._failed.add(room_id)
        finally:
            self._working.discard(room_id)

    async def _review(self, table_id: str) -> tuple[Mistakes, ...]:
        try:
            table = await self._rooms.tables.open(table_id)
        except (NotFound, Damaged):
            return ()
        history = table.history
        fallback = await self._workers.prepare(history.opening.game, "hard", wait=True) is not None
        moves, found = [played.move for played in history.played[:REVIEWED_PLIES]], list[Mistake]()
        for start in range(0, len(moves), BATCH_PLIES):
            batch = moves[: start + BATCH_PLIES]
            found += await self._workers.analyse(mistakes_in, history.checkpoints[0], batch, start, fallback)
        return by_kind(found, table.notices)


def by_kind(found: Sequence[Mistake], notices: Sequence[Notice]) -> tuple[Mistakes, ...]:
    """Without the moves that a bot played for someone who was out of time."""
    by_bot = {notice.ply for notice in notices if notice.kind == "play.late"}
    groups = defaultdict[tuple[int, str], list[Mistake]](list)
    for mistake in found:
        if mistake.ply not in by_bot:
            groups[mistake.seat, mistake.kind].append(mistake)
    return tuple(
        Mistakes(seat, kind, len(own), max(own, key=lambda it: it.loss).ply) for (seat, kind), own in groups.items()
    )


def mistakes_in(state: State, moves: Sequence[str], start: int, fallback: bool) -> list[Mistake]:
    """Among the moves played from a state, from number `start` on."""
    found = []
    for ply, move in enumerate(moves):
        if ply >= start and len(state.moves()) > 1:
            seat = state.to_move[0]
            try:
                _, played, better, reasons = coach.review_move(state, move, fallback)
            except coach.NeedsEngine:
                better = None
            if better and reasons:
                found.append(Mistake(seat, coach.kind_of(reasons[0]), ply, better.share(seat) - played.share(seat)))
        state = state.play(move)
    return found


def _coached_game(room: Room) -> str:
    room.require_tournament()
    assert room.setup
    if coach.analysis_of(room.setup.game) is None:
        raise NotFound(say("coach.none", value=room.setup.game))
    return room.setup.game


def _unreviewed(room: Room) -> list[str]:
    pairings = room.tournament.all_pairings() if room.tournament else ()
    return [it.table for _, _, it in pairings if it.table and it.played and it.mistakes is None]


def _with_mistakes(room: Room, table: str, found: tuple[Mistakes, ...]) -> Room:
    for number, board, pairing in room.tournament.all_pairings() if room.tournament else ():
        if pairing.table == table:
            reviewed = replace(pairing, mistakes=found)
            return replace(room, tournament=room.require_tournament().with_pairing(number, board, reviewed))
    return room


def _by_entrant(room: Room, reviewed: list[Pairing]) -> list[EntrantMistakes]:
    """Each kind's example is from the latest game that has one."""
    game = _coached_game(room)
    rows: list[EntrantMistakes] = []
    for entrant in room.require_tournament().entrants:
        games = [pairing for pairing in reviewed if entrant.person in pairing.people]
        kinds: dict[str, MistakeKind] = {}
        for pairing in games:
            for it in pairing.mistakes or ():
                if pairing.people[it.seat] == entrant.person and pairing.table:
                    earlier = kinds.get(it.kind)
                    kinds[it.kind] = {
                        "kind": it.kind,
                        "label": sentence(coach.kind_label(game, it.kind)),
                        "count": it.count + (earlier["count"] if earlier else 0),
                        "games": 1 + (earlier["games"] if earlier else 0),
                        "table": pairing.table,
                        "ply": it.ply,
                    }
        ordered = sorted(kinds.values(), key=lambda kind: (-kind["games"], -kind["count"]))
        rows.append({"person": entrant.person, "games": len(games), "kinds": ordered})
    return rows
