"""Who may join a table, take a seat or give one away. Each function returns the changed `TableInfo`."""

from collections.abc import Container
from hmac import compare_digest

from ludotheque.table.errors import Conflict, Forbidden, NotFound, OverLimit, say
from ludotheque.table.info import Seat, TableInfo, clean_name, new_code, new_seat

STAND_IN = "medium"
"""The level of the bot that plays on for someone who resigns from a game of three or more, or for a bot that fails."""


def join(info: TableInfo, visitor: str, code: str, most_guests: int) -> TableInfo:
    """Lets in whoever brings the table's invitation, or hands a seat to whoever brings its code."""
    given = code.encode(errors="replace")
    for number, seat in enumerate(info.seats):
        if seat.handover and compare_digest(seat.handover.encode(), given):
            moved = info.reseated(number, Seat(seat.name, holder=visitor))
            return moved if visitor in info.guests else moved._replace(guests=(*info.guests, visitor))
    if visitor in info.members:
        return info
    if not compare_digest(info.invitation.encode(), given):
        raise NotFound(say("missing.invitation"))
    if len(info.guests) >= most_guests:
        raise OverLimit(say("limit.watchers", most=most_guests))
    return info._replace(guests=(*info.guests, visitor))


def leave(info: TableInfo, visitor: str) -> TableInfo:
    return info._replace(guests=tuple(guest for guest in info.guests if guest != visitor))


def claim(info: TableInfo, visitor: str, number: int, name: str) -> TableInfo:
    """Takes an open seat, or renames one's own."""
    seat = info.seat(number)
    if not seat.open and seat.holder != visitor:
        raise Conflict(say("seats.taken"))
    return info.reseated(number, Seat(clean_name(name), holder=visitor))


def give(info: TableInfo, visitor: str, number: int, who: str, present: Container[str]) -> TableInfo:
    """Gives a seat to a bot or a guest to come: one's own, or as host any but that of someone who is still here."""
    holder = info.seat(number).holder
    if holder != visitor:
        if visitor != info.host:
            raise Forbidden(say("forbidden.host"))
        if holder in present:
            raise Conflict(say("seats.present"))
    return info.reseated(number, new_seat(who, "", visitor))


def offer_handover(info: TableInfo, visitor: str, number: int) -> TableInfo:
    return info.reseated(number, info.own_seat(visitor, number)._replace(handover=new_code()))


def for_rematch(info: TableInfo) -> TableInfo:
    """The same group and invitation, with the next player in the first seat."""
    seats = tuple(seat._replace(handover=None) for seat in (*info.seats[1:], info.seats[0]))
    fresh = TableInfo.new(info.host, seats, open_hands=info.open_hands, aids=info.aids)
    return fresh._replace(guests=info.guests, invitation=info.invitation)
