"""What is known of a table besides its game: who sits where, and what they agreed.

A visitor is a browser or a client, known by the hash of its token. One visitor may hold several seats: people at one
screen.
"""

import secrets
import unicodedata
from collections.abc import Mapping
from typing import Literal, NamedTuple, TypeAlias

from ludotheque.core.errors import Error
from ludotheque.core.sentences import quoted
from ludotheque.core.sentences import say as core
from ludotheque.kit.levels import LADDER
from ludotheque.table import json_text
from ludotheque.table.clock import Clock
from ludotheque.table.early_end import EarlyEnd, from_fields, to_fields
from ludotheque.table.errors import Forbidden, say
from ludotheque.table.limits import NAME_LENGTH
from ludotheque.table.manners import NO_LIMITS, Manners
from ludotheque.table.own_bots import is_own
from ludotheque.table.protocol import Player

ORIGIN_LENGTH = 16


def origin_of(own_id: str) -> str:
    """The part of a table's or a player's id that its copies on other devices share."""
    return own_id[:ORIGIN_LENGTH]


def copy_id(origin: str) -> str:
    """Two visitors of one server may bring in the same file."""
    return origin + secrets.token_hex(8)


def new_code() -> str:
    return secrets.token_urlsafe(16)


class Seat(NamedTuple):
    """A bot if it has a `level`, a person if it has a `holder`, and otherwise waiting for a guest."""

    name: str = ""
    level: str | None = None
    holder: str | None = None
    handover: str | None = None
    """The code that moves the seat to another device, once."""
    player: str | None = None
    """The id of the player whose result this seat's will be."""
    face: str | None = None

    @property
    def open(self) -> bool:
        return self.level is None and self.holder is None

    def taken_by(self, player: Player | None) -> "Seat":
        """With a player's face, and their name unless it has one."""
        if player is None:
            return self
        return self._replace(name=self.name or player["name"], player=player["id"], face=player["face"])


Right: TypeAlias = Literal["always", "if_free"]
"""When someone may take a seat back: always if the host gave it away, or else until another person has sat in it."""


class FormerHolder(NamedTuple):
    """A visitor who held a seat until `ply` moves had been played, and so was sent its secrets."""

    seat: int
    visitor: str
    name: str
    ply: int
    right: Right | None
    player: str | None = None
    face: str | None = None

    def seat_again(self) -> Seat:
        return Seat(self.name, holder=self.visitor, player=self.player, face=self.face)


class Takeback(NamedTuple):
    """A seat asks to go back to when `plies` moves had been played, and `waiting` have yet to agree."""

    seat: int
    plies: int
    waiting: tuple[int, ...]


class TableInfo(NamedTuple):
    host: str
    seats: tuple[Seat, ...]
    counters: tuple[int, ...]
    """A seat's counter rises when it moves, when its legal moves change, and on any takeback."""
    sent: tuple[str, ...]
    """The id of each seat's last move, by which a repeat is known."""
    open_hands: bool
    aids: Mapping[str, bool]
    invitation: str
    guests: tuple[str, ...] = ()
    """Everyone who came by an invitation or was once the host, seated or not."""
    early_end: EarlyEnd | None = None
    takeback: Takeback | None = None
    hints: int = 0
    rematch: str | None = None
    former: tuple[FormerHolder, ...] = ()
    rivals: tuple[tuple[int, int], ...] = ()
    """Pairs of a seat that was freed, and a seat whose player was there before that."""
    host_handover: str | None = None
    """The handover code that also moves the host's rights."""
    uploaded: bool = False
    """Whether it came from a record file, whose moves anyone may have made."""
    copied: bool = False
    """Whether a collection's file holds its seed."""
    winning_seat: bool = False
    """Whether a person who plays a perfect bot gets the seat that can win, here and at a rematch."""
    takebacks: int = 0
    substituted: bool = False
    """Whether a seat changed its bot or its player after the first move."""
    tally: tuple[int, ...] | None = None
    """Once it is finished, each seat's wins between these players and bots, this game included."""
    manners: Manners = NO_LIMITS
    clock: Clock | None = None
    """Only at a timed table, from its first change."""

    @classmethod
    def new(cls, host: str, seats: tuple[Seat, ...], *, open_hands: bool, aids: Mapping[str, bool]) -> "TableInfo":
        return cls(host, seats, (0,) * len(seats), ("",) * len(seats), open_hands, aids, new_code())

    @property
    def members(self) -> dict[str, bool]:
        """Everyone who may see the table, and whether they may also change it."""
        players = [self.host, *(seat.holder for seat in self.seats if seat.holder)]
        return dict.fromkeys(self.guests, False) | dict.fromkeys(players, True)

    @property
    def shared(self) -> bool:
        """Whether more than one visitor keeps the table. All but the host are among the `guests`."""
        return self.guests not in ((), (self.host,))

    @property
    def player_ids(self) -> set[str]:
        return {seat.player for seat in self.seats if seat.player}

    @property
    def started(self) -> bool:
        """Whether its time has begun to run."""
        return self.clock is not None and self.clock.started

    @property
    def paused(self) -> bool:
        return self.clock is not None and self.clock.paused

    @property
    def bot_ply(self) -> int:
        """As in `Clock`. No takeback goes further back."""
        return self.clock.bot_ply if self.clock else 0

    def held_by(self, visitor: str) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.holder == visitor]

    def seat(self, number: int) -> Seat:
        if not 0 <= number < len(self.seats):
            raise Error(core("seat.unknown", value=quoted(number), last=len(self.seats) - 1))
        return self.seats[number]

    def own_seat(self, visitor: str, number: int) -> Seat:
        if self.seat(number).holder != visitor:
            raise Forbidden(say("forbidden.seat"))
        return self.seats[number]

    def require_player(self, visitor: str) -> None:
        if not self.members.get(visitor):
            raise Forbidden(say("forbidden.watcher"))

    def reseated(self, number: int, seat: Seat) -> "TableInfo":
        """With one seat changed. A takeback that was being discussed is dropped, since its parties have changed."""
        return self._replace(seats=(*self.seats[:number], seat, *self.seats[number + 1 :]), takeback=None)

    def dumps(self) -> str:
        fields = self._asdict()
        fields["seats"] = [seat._asdict() for seat in self.seats]
        fields["takeback"] = self.takeback and self.takeback._asdict()
        fields["former"] = self.former and [former._asdict() for former in self.former]
        fields |= to_fields(fields.pop("early_end"))
        if fields.pop("manners") != NO_LIMITS:
            fields["manners"] = self.manners._asdict()
        if clock := fields.pop("clock"):
            fields["clock"] = clock._asdict()
        return json_text.dumps(fields).decode()

    @classmethod
    def loads(cls, text: str) -> "TableInfo":
        fields = json_text.loads(text)
        fields |= {name: tuple(fields[name]) for name in ("counters", "sent", "guests")}
        fields["seats"] = tuple(Seat(**seat) for seat in fields["seats"])
        fields["former"] = tuple(FormerHolder(**former) for former in fields.get("former", ()))
        fields["rivals"] = tuple(map(tuple, fields.get("rivals", ())))
        fields["tally"] = fields.get("tally") and tuple(fields["tally"])
        fields["manners"] = Manners(**fields.get("manners", {}))
        fields["clock"] = fields.get("clock") and Clock.from_fields(fields["clock"])
        if asked := fields["takeback"]:
            fields["takeback"] = Takeback(asked["seat"], asked["plies"], tuple(asked["waiting"]))
        ended = {name: fields.pop(name, None) for name in ("resigned", "ended")}
        return cls(**fields, early_end=from_fields(ended, len(fields["seats"])))


def new_seat(who: object, name: object, visitor: str, player: Player | None = None) -> Seat:
    """A seat for `who`: a `person` at the visitor's screen, a `guest` yet to come, or a bot's level."""
    if who == "person":
        return Seat(clean_name(name), holder=visitor).taken_by(player)
    if player:
        raise Error(say("seats.player", value=quoted(who)))
    if who == "guest":
        return Seat()
    if who not in LADDER and not is_own(who):
        raise Error(say("seats.who", value=quoted(who), words=", ".join(("person", "guest", *LADDER))))
    return Seat(level=str(who))


def clean_name(name: object) -> str:
    if not isinstance(name, str) or len(name) > NAME_LENGTH:
        raise Error(say("seats.name", most=NAME_LENGTH))
    return one_line(name)


def one_line(name: str) -> str:
    """A name on one line, without the control characters that could rewrite a terminal or turn a page's text round."""
    joiner = "\u200d"
    kept = (letter if unicodedata.category(letter)[0] != "C" or letter == joiner else " " for letter in name)
    return " ".join("".join(kept).split())
