"""Builds every message about a table, from views, and from events as one seat sees them."""

import json
from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import Any, TypeVar, cast

from ludotheque.core.errors import Error
from ludotheque.core.events import Event, Outcome
from ludotheque.core.game import Game
from ludotheque.core.options import with_added_options
from ludotheque.core.state import State
from ludotheque.kit.presenter import Presenter, who_won
from ludotheque.kit.registry import load, presenter_of, rules_of
from ludotheque.table import seating
from ludotheque.table.early_end import ABANDONED
from ludotheque.table.errors import say
from ludotheque.table.history import History, HistoryEntry
from ludotheque.table.info import Seat, TableInfo
from ludotheque.table.notices import Notice, Occupant, replaced_since
from ludotheque.table.protocol import (
    Frame,
    GameEvent,
    GameOutcome,
    Json,
    ListedTable,
    ListEntry,
    LogEntry,
    SeatStatus,
    SeatView,
    SeenSeat,
    Sentence,
    TableEnding,
    TableManners,
    TableNotice,
    TableStatus,
    TableSummary,
    Trial,
    sentence,
)
from ludotheque.table.storage import Listed

Entry = TypeVar("Entry", bound=LogEntry)
_PLAY_PICTURES = {"play.hint": "hint", "play.late": "alarm", "play.paused": "pause", "play.resumed": "alarm"}


def outcome_of(state: State, info: TableInfo) -> Outcome | None:
    """The game's own outcome, or the table's if it ended early."""
    return info.early_end.outcome(state.game.players) if info.early_end else state.outcome


def _outcome(outcome: Outcome) -> GameOutcome:
    return cast(GameOutcome, outcome.to_json())


def summary(history: History, info: TableInfo) -> TableSummary:
    """What is stored for lists."""
    outcome = outcome_of(history.state, info)
    return {
        "options": history.opening.options,
        "custom": history.opening.position is not None or has_own_components(history.state.game),
        "plies": len(history.played),
        "to_move": () if outcome else history.state.to_move,
        "outcome": _outcome(outcome) if outcome else None,
    }


@lru_cache(maxsize=128)
def has_own_components(game: Game) -> bool:
    return game.components != load(game.id).components


def standalone_builder(game: Game, seats: Collection[int]) -> "MessageBuilder":
    """For a board without a table, whose player holds these seats."""
    visitor = "standalone"
    held = tuple(Seat(holder=visitor if seat in seats else None) for seat in range(game.players))
    return MessageBuilder(presenter_of(game), TableInfo.new(visitor, held, open_hands=False, aids={}), visitor)


@lru_cache(maxsize=128)
def reference(presenter: Presenter) -> Json:
    return presenter.reference()


def listed(row: Listed, visitor: str | None, own_players: Collection[str] = ()) -> ListEntry:
    entry: ListEntry = {"id": row.id, "game": row.game, "updated": row.updated, "finished": bool(row.finished)}
    try:
        info = TableInfo.loads(row.info)
        stored: TableSummary = json.loads(row.summary)
        with suppress(Error):  # A game that is no longer installed is still listed.
            stored["options"] = with_added_options(rules_of(row.game).options, stored["options"])
        seats = _seats(info, visitor, (), own_players)
        return ListedTable(
            {
                **entry,
                **stored,
                "seats": seats,
                "hints": info.hints,
                "shared": info.shared,
                "uploaded": info.uploaded,
                "elsewhere": visitor is not None and visitor not in info.members,
            }
        )
    except (ValueError, TypeError, KeyError):
        return entry | {"damaged": True}


def _seats(
    info: TableInfo, visitor: str | None, present: Collection[str], own_players: Collection[str]
) -> list[SeatStatus]:
    seats: list[SeatStatus] = [
        {
            "name": seat.name,
            "face": seat.face,
            "level": seat.level,
            "open": seat.open,
            "mine": visitor is not None and seat.holder == visitor,
            "connected": seat.holder in present,
        }
        for seat in info.seats
    ]
    for status, seat in zip(seats, info.seats, strict=True):
        if seat.player and seat.player in own_players:
            status["player"] = seat.player
    return seats


def progress_of(history: History, info: TableInfo) -> seating.Progress:
    secrets = history.state.game.rules.secrets and not info.open_hands
    return seating.Progress(len(history.played), secrets, bool(history.state.outcome or info.early_end))


def notice_line(notice: Notice) -> TableNotice:
    picture = "back" if notice.sort == "takeback" else "robot" if notice.player.level else "person"
    picture = _PLAY_PICTURES.get(notice.kind, picture)
    pictures = ("shell/eyes", "shell/warning") if notice.kind in ("seen", "loaded") else (f"shell/{picture}",)
    line = sentence(say(f"notice.{notice.kind}", number=notice.player.seat + 1).showing(*pictures))
    line["values"] |= {
        "player": notice.player._asdict(),
        "before": (notice.before or notice.player)._asdict(),
        "others": [other._asdict() for other in notice.others],
    }
    return {"number": notice.number, "ply": notice.ply, "line": line}


def with_earlier_names(entry: Entry, notices: Sequence[Notice]) -> Entry:
    """A past move, whose lines name those who sat at the table then."""
    if replaced := replaced_since(notices, entry["ply"]):
        for event in entry["events"]:
            for part in (event, event.get("private")):
                if part:
                    part["line"] = _named(part["line"], replaced)
    return entry


def _named(value: Any, replaced: Mapping[int, Occupant]) -> Any:
    match value:
        case {"key": _, "values": values}:
            return value | {"values": {name: _named(it, replaced) for name, it in values.items()}}
        case {"seat": seat} if seat in replaced:
            return replaced[seat]._asdict()
        case list():
            return [_named(it, replaced) for it in value]
    return value


class MessageBuilder:
    """Builds the messages for one visitor, about one moment of a table."""

    def __init__(
        self, presenter: Presenter, info: TableInfo, visitor: str, public: dict[int, Frame] | None = None
    ) -> None:
        self.public = {} if public is None else public
        """What anyone may know of each ply, which the builders of one change work out once between them."""
        self.presenter = presenter
        self.info = info
        self.visitor = visitor
        self.own = info.held_by(visitor)

    def status(self, history: History, present: Collection[str], own_players: Collection[str]) -> TableStatus:
        """The table without its game."""
        info, outcome = self.info, outcome_of(history.state, self.info)
        decided = {seat: ply for seat in self.own if (ply := history.last_decision(seat)) is not None}
        decided = {seat: ply for seat, ply in decided.items() if info.manners.takebacks and ply >= info.bot_ply}
        can_claim, can_return, seen = list[int](), list[int](), list[SeenSeat]()
        if info.former or any(seat.open for seat in info.seats):
            progress, numbers = progress_of(history, info), range(len(info.seats))
            can_claim = seating.claimable(info, self.visitor, progress)
            can_return = [seat for seat in numbers if seating.returning(info, self.visitor, seat)]
            seen = [{"seat": it, "by": by} for it in numbers if progress.secrets and (by := seating.seen_by(info, it))]
        return {
            "options": history.opening.options,
            "seats": _seats(info, self.visitor, present, own_players),
            "host": self.visitor == info.host,
            "watchers": sum(not info.held_by(visitor) for visitor in present),
            "open_hands": info.open_hands,
            "aids": info.aids,
            "manners": cast(TableManners, info.manners._asdict()),
            "hints": info.hints,
            "takeback": {"seat": info.takeback.seat, "waiting": info.takeback.waiting} if info.takeback else None,
            "can_take_back": sorted(decided, key=decided.__getitem__, reverse=True),
            "can_claim": can_claim,
            "can_return": can_return,
            "seen": seen,
            "shared": info.shared,
            "ending": self._ending(outcome) if outcome else None,
            "tally": info.tally,
            "rematch": info.rematch,
        }

    def _ending(self, outcome: Outcome) -> TableEnding:
        why = self.info.early_end.why() if self.info.early_end else self.presenter.why(outcome)
        verdict = say("stopped") if outcome.reason == ABANDONED else who_won(outcome, len(self.info.seats))
        return {**_outcome(outcome), "verdict": sentence(verdict), "why": sentence(why)}

    def frame(self, entry: HistoryEntry, *, live: bool, lean: bool = False) -> Frame:
        """One moment. Only the `live` one lists moves. A `lean` one has no spectator's scene if none would be drawn."""
        state, info, own = entry.state, self.info, self.own
        secrets = state.game.rules.secrets
        shown = own
        if info.open_hands and own:
            shown = [number for number, seat in enumerate(info.seats) if seat.level is None]
        views: dict[str, SeatView] = {}
        for seat in shown:
            part: SeatView = {"private": False}
            views[str(seat)] = part
            if secrets:
                view = state.view(seat)
                part["private"] = not info.open_hands and self.presenter.private(view)
                part["scene"] = self.presenter.scene(view)
            if live and seat in own and info.early_end is None:
                part["moves"], part["counter"] = list(map(str, state.moves(seat))), info.counters[seat]
        if entry.ply not in self.public:
            self.public[entry.ply] = {
                "ply": entry.ply,
                "seat": entry.seat,
                "events": self.events(entry.events, ()),
                "to_move": state.to_move,
                "outcome": _outcome(state.outcome) if state.outcome else None,
                "views": {},
            }
        public = self.public[entry.ply]
        frame: Frame = {**public, "views": views}
        if lean and secrets and len(shown) == 1:
            frame.pop("scene", None)
        elif "scene" not in public:
            frame["scene"] = public["scene"] = self.presenter.scene(state.view(None))
        if any(seat in own for event in entry.events for seat in event.audience):
            frame["events"] = self.events(entry.events, own)
        return frame

    def frames(self, entries: Sequence[HistoryEntry], *, lean: bool = False) -> list[Frame]:
        return [self.frame(entry, live=entry is entries[-1], lean=lean) for entry in entries]

    def log(self, history: History) -> list[LogEntry]:
        return [{"ply": ply, "events": self.events(events, self.own)} for ply, events in history.log if events]

    def trial(self, seat: int, state: State, events: Iterable[Event], played: int) -> Trial:
        view = state.view(seat)
        return {
            "played": played,
            "events": self.events(events, [seat]),
            "scene": self.presenter.scene(view),
            "moves": [str(move) for move in view.moves()],
            "to_move": view.to_move,
            "unfinished": not view.outcome and view.game.rules.unfinished(state.facts, seat),
        }

    def events(self, events: Iterable[Event], seats: Sequence[int]) -> list[GameEvent]:
        told = []
        for event in events:
            line = self._line(event, None)
            item: GameEvent = {"kind": event.kind, "data": event.data, "reveals": event.reveals, "line": line}
            if insiders := [seat for seat in seats if seat in event.audience]:
                line = self._line(event, insiders[0])
                item["private"] = {"seats": insiders, "secret": event.secret, "line": line}
            told.append(item)
        return told

    def _line(self, event: Event, seat: int | None) -> Sentence | None:
        line = self.presenter.narrate(event.seen_by(seat))
        return sentence(line) if line else None
