"""Who may join a table, take a seat, give one away or leave. Each change returns the new `TableInfo`.

In a game with secrets, a visitor never takes the seat of a rival, and after leaving a seat can only come back to it.
What no rule can forbid, such as two people at one screen, is told to everyone: see `notices.py`.
"""

from collections.abc import Container, Mapping
from hmac import compare_digest
from typing import NamedTuple

from ludotheque.core.errors import Error
from ludotheque.table.errors import Conflict, Forbidden, NotFound, OverLimit, say
from ludotheque.table.info import FormerHolder, Right, Seat, TableInfo, new_code, new_seat
from ludotheque.table.limits import FORMER_HOLDERS
from ludotheque.table.protocol import Player

STAND_IN = "medium"
"""The level of the bot that plays on for someone who resigns from a game of three or more, or for a bot that fails."""


class Progress(NamedTuple):
    """What the seats' rules need to know of the game. With open hands it has no `secrets`."""

    ply: int
    secrets: bool
    finished: bool


def join(info: TableInfo, visitor: str, code: str, most_guests: int, progress: Progress) -> TableInfo:
    """Lets in whoever brings the table's invitation, or hands a seat to whoever brings its code."""
    given = code.encode(errors="replace")
    for number, seat in enumerate(info.seats):
        if seat.handover and compare_digest(seat.handover.encode(), given):
            moved = _handed_over(info, visitor, number, progress)
            return with_host(moved, visitor) if seat.handover == info.host_handover else moved
    if visitor in info.members:
        return info
    if not compare_digest(info.invitation.encode(), given):
        raise NotFound(say("missing.invitation"))
    if len(info.guests) >= most_guests:
        raise OverLimit(say("limit.watchers", most=most_guests))
    return _with_guest(info, visitor)


def leave(info: TableInfo, visitor: str, progress: Progress) -> TableInfo:
    """Frees the visitor's seats, which keep their names and faces once the game is over. Someone else must remain."""
    for number in info.held_by(visitor):
        old = info.seats[number]
        info = _reseated(
            info, number, Seat(old.name, face=old.face) if progress.finished else Seat(), "if_free", progress
        )
    if visitor == info.host:
        others = [*(seat.holder for seat in info.seats if seat.holder), *info.guests]
        info = with_host(info, next(other for other in others if other != visitor))
    return info._replace(guests=tuple(guest for guest in info.guests if guest != visitor))


def claim(
    info: TableInfo, visitor: str, number: int, name: str, progress: Progress, player: Player | None = None
) -> TableInfo:
    """Takes an open seat, takes one's own back, or renames it. One's own keeps its player, unless another is given."""
    seat, taken = info.seat(number), new_seat("person", name, visitor, player)
    if seat.holder == visitor:
        return info.reseated(number, taken if player else seat._replace(name=taken.name, handover=None))
    if former := returning(info, visitor, number):
        taken = taken if player else former.seat_again()._replace(name=taken.name or former.name)
    elif not seat.open:
        raise Conflict(say("seats.taken"))
    elif refusal := _refusal(info, visitor, number, progress):
        raise refusal
    else:
        # A newcomer has not played against the other free seats, so a second person at their screen may take one.
        info = info._replace(rivals=tuple((freed, rival) for freed, rival in info.rivals if rival != number))
    return _reseated(info, number, taken, "if_free", progress)


def on_other_devices(
    info: TableInfo, visitor: str, player_visitors: Mapping[str, set[str]], progress: Progress
) -> list[int]:
    """The seats that the visitor may bring over from another device, since both have the seat's player.

    Where there are secrets, that seat must be one that they have already held, unless they have held none.
    """
    held = {*info.held_by(visitor), *(former.seat for former in info.former if former.visitor == visitor)}
    return [
        number
        for number, seat in enumerate(info.seats)
        if seat.holder not in (None, visitor)
        and player_visitors.get(seat.player or "", set()) >= {visitor, seat.holder}
        and not (progress.secrets and held and number not in held)
    ]


def bring_over(info: TableInfo, visitor: str, number: int, progress: Progress) -> TableInfo:
    """Takes one of `on_other_devices`. The host's rights come with the host's last seat."""
    hosts_last = info.held_by(info.host) == [number]
    info = _handed_over(info, visitor, number, progress)
    return with_host(info, visitor) if hosts_last else info


def give(
    info: TableInfo, visitor: str, number: int, who: str, present: Container[str], progress: Progress
) -> TableInfo:
    """Gives a seat to a bot or a guest to come: one's own, or as host any but that of someone who is still here."""
    holder, seat = info.seat(number).holder, new_seat(who, "", visitor)
    if holder == visitor:
        return _reseated(info, number, seat, "if_free", progress)
    if visitor != info.host:
        raise Forbidden(say("forbidden.host"))
    if holder in present:
        raise Conflict(say("seats.present"))
    if not seat.holder:
        return _reseated(info, number, seat, "always", progress)
    return claim(_reseated(info, number, Seat(), "always", progress), visitor, number, "", progress)


def offer_handover(info: TableInfo, visitor: str, number: int, *, host: bool = False) -> TableInfo:
    """A new code for the seat. With `host`, the host's rights go with it."""
    seat = info.own_seat(visitor, number)._replace(handover=new_code())
    if host:
        _require_host(info, visitor)
        info = info._replace(host_handover=seat.handover)
    return info.reseated(number, seat)._replace(takeback=info.takeback)


def make_host(info: TableInfo, visitor: str, number: int) -> TableInfo:
    _require_host(info, visitor)
    if (holder := info.seat(number).holder) is None:
        raise Conflict(say("seats.no_person"))
    return with_host(info, holder)


def for_rematch(info: TableInfo, present: Container[str], progress: Progress, *, rotate: bool) -> TableInfo:
    """The same group and invitation, with the next player in the first seat if told to `rotate`.

    Someone who left their seat and is still here has it again, if there are secrets: once dealt, it would be a rival's.
    """
    seats = [Seat() if seat.open else seat._replace(handover=None) for seat in info.seats]
    for former in reversed(info.former) if progress.secrets else ():
        if former.right and former.visitor in present and not info.seats[former.seat].holder:
            seats[former.seat] = former.seat_again()
    order = (*seats[1:], seats[0]) if rotate else tuple(seats)
    fresh = TableInfo.new(info.host, order, open_hands=info.open_hands, aids=info.aids)
    return fresh._replace(
        guests=info.guests, invitation=info.invitation, winning_seat=info.winning_seat, manners=info.manners
    )


def with_winning_seat(info: TableInfo, winner: int | None) -> TableInfo:
    """Before a game for two that asks for it, moves a person who would face the hard bot to the seat that can win."""
    if winner is None or not info.winning_seat:
        return info
    hopeless = info.seats[winner].level == "hard" and info.seats[1 - winner].level is None
    return info._replace(seats=info.seats[::-1]) if hopeless else info


def returning(info: TableInfo, visitor: str, number: int) -> FormerHolder | None:
    """The visitor's time in the seat, if they may take it back now."""
    rights = ("always",) if info.seats[number].holder else ("always", "if_free")
    return next((it for it in info.former if (it.visitor, it.seat) == (visitor, number) and it.right in rights), None)


def claimable(info: TableInfo, visitor: str, progress: Progress) -> list[int]:
    """The open seats that the visitor may take, other than by coming back."""
    return [
        number
        for number, seat in enumerate(info.seats)
        if seat.open and not returning(info, visitor, number) and not _refusal(info, visitor, number, progress)
    ]


def seen_by(info: TableInfo, number: int) -> list[int]:
    """The other seats whose holder once held this one, and no longer does."""
    gone = {former.visitor for former in info.former if former.seat == number} - {info.seats[number].holder}
    return [other for other, seat in enumerate(info.seats) if seat.holder in gone]


def _refusal(info: TableInfo, visitor: str, number: int, progress: Progress) -> Error | None:
    """Why the visitor may not take an open seat."""
    if progress.secrets:
        if any((number, held) in info.rivals for held in info.held_by(visitor)):
            return Conflict(say("seats.rival").showing("shell/eyes", "shell/no"))
        if any(former.visitor == visitor for former in info.former):
            return Conflict(say("seats.seen").showing("shell/eyes", "shell/no"))
    if not info.manners.allows_lending and any((it.visitor, it.seat) == (visitor, number) for it in info.former):
        return Conflict(say("manners.no_return").showing("shell/no"))
    return _over_limit(info)


def _over_limit(info: TableInfo) -> Error | None:
    return OverLimit(say("limit.former_holders", most=FORMER_HOLDERS)) if len(info.former) >= FORMER_HOLDERS else None


def _handed_over(info: TableInfo, visitor: str, number: int, progress: Progress) -> TableInfo:
    """The code is its holder's consent, so the seat may join a rival's on one screen."""
    seat = info.seats[number]
    left = {former.seat for former in info.former if former.visitor == visitor} - set(info.held_by(visitor))
    if number not in left and seat.holder != visitor:
        if progress.secrets and left:
            raise Conflict(say("seats.seen").showing("shell/eyes", "shell/no"))
        if refusal := _over_limit(info):
            raise refusal
    return _with_guest(_reseated(info, number, seat._replace(holder=visitor, handover=None), None, progress), visitor)


def _reseated(info: TableInfo, number: int, seat: Seat, right: Right | None, progress: Progress) -> TableInfo:
    """Changes a seat, and remembers who held it, with their `right` to come back."""
    old = info.seats[number]
    if (old.holder, old.open) == (seat.holder, seat.open):
        return info.reseated(number, seat)
    former = list(info.former)
    if seat.holder:
        former = _after_taking(former, seat.holder, number)
    if old.holder:
        former = [it for it in former if (it.visitor, it.seat) != (old.holder, number)]
        former.append(FormerHolder(number, old.holder, old.name, progress.ply, right, old.player, old.face))
    if seat.level and not info.manners.allows_lending:
        former = [it._replace(right=None) if (it.seat, it.right) == (number, "if_free") else it for it in former]
    rivals = [(freed, rival) for freed, rival in info.rivals if freed != number]
    if seat.open:
        rivals += [(number, other) for other in range(len(info.seats)) if other != number]
    return info.reseated(number, seat)._replace(former=tuple(former), rivals=tuple(rivals))


def _after_taking(former: list[FormerHolder], visitor: str, number: int) -> list[FormerHolder]:
    """Once the visitor has the seat, only those whom the host put out of it before them may still take it back."""
    kept, later = [], False
    for it in former:
        later |= (it.visitor, it.seat) == (visitor, number) and it.right == "always"
        ends = it.seat == number and (later or it.right == "if_free")
        kept.append(it._replace(right=None) if ends else it)
    return kept


def _with_guest(info: TableInfo, visitor: str) -> TableInfo:
    return info if visitor in info.guests else info._replace(guests=(*info.guests, visitor))


def with_host(info: TableInfo, visitor: str) -> TableInfo:
    """The last host stays as a guest."""
    return _with_guest(info, info.host)._replace(host=visitor, host_handover=None)


def _require_host(info: TableInfo, visitor: str) -> None:
    if visitor != info.host:
        raise Forbidden(say("forbidden.rights"))
