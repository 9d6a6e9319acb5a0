"""Who may join a table, take a seat or give one away. Each function returns the changed sheet."""

from collections.abc import Container
from hmac import compare_digest

from ludotheque.table.refusals import Conflict, Forbidden, NotFound, OverLimit, say
from ludotheque.table.sheet import Seat, Sheet, clean_name, new_code, new_seat

STAND_IN = "medium"
"""The level of the bot that plays on for someone who resigns from a game of three or more, or for a bot that fails."""


def join(sheet: Sheet, visitor: str, code: str, most_guests: int) -> Sheet:
    """Lets in whoever brings the table's invitation, or hands a seat to whoever brings its code."""
    given = code.encode(errors="replace")
    for number, seat in enumerate(sheet.seats):
        if seat.handover and compare_digest(seat.handover.encode(), given):
            moved = sheet.reseated(number, Seat(seat.name, holder=visitor))
            return moved if visitor in sheet.guests else moved._replace(guests=(*sheet.guests, visitor))
    if visitor in sheet.members:
        return sheet
    if not compare_digest(sheet.invitation.encode(), given):
        raise NotFound(say("missing.invitation"))
    if len(sheet.guests) >= most_guests:
        raise OverLimit(say("limit.watchers", most=most_guests))
    return sheet._replace(guests=(*sheet.guests, visitor))


def leave(sheet: Sheet, visitor: str) -> Sheet:
    return sheet._replace(guests=tuple(guest for guest in sheet.guests if guest != visitor))


def claim(sheet: Sheet, visitor: str, number: int, name: str) -> Sheet:
    """Takes an open seat, or renames one's own."""
    seat = sheet.seat(number)
    if not seat.open and seat.holder != visitor:
        raise Conflict(say("seats.taken"))
    return sheet.reseated(number, Seat(clean_name(name), holder=visitor))


def give(sheet: Sheet, visitor: str, number: int, who: str, present: Container[str]) -> Sheet:
    """Gives a seat to a bot or a guest to come: one's own, or as host any but that of someone who is still here."""
    holder = sheet.seat(number).holder
    if holder != visitor:
        if visitor != sheet.host:
            raise Forbidden(say("forbidden.host"))
        if holder in present:
            raise Conflict(say("seats.present"))
    return sheet.reseated(number, new_seat(who, "", visitor))


def offer_handover(sheet: Sheet, visitor: str, number: int) -> Sheet:
    return sheet.reseated(number, sheet.own_seat(visitor, number)._replace(handover=new_code()))


def resign(sheet: Sheet, visitor: str, number: int) -> Sheet:
    sheet.own_seat(visitor, number)
    if len(sheet.seats) > 2:
        return sheet.reseated(number, Seat(level=STAND_IN))
    return sheet._replace(resigned=number, takeback=None)


def for_rematch(sheet: Sheet) -> Sheet:
    """The same group and invitation, with the next player in the first seat."""
    seats = tuple(seat._replace(handover=None) for seat in (*sheet.seats[1:], sheet.seats[0]))
    fresh = Sheet.new(sheet.host, seats, open_hands=sheet.open_hands, aids=sheet.aids)
    return fresh._replace(guests=sheet.guests, invitation=sheet.invitation)
