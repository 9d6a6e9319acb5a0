"""Who may come into a room, and how they leave it. Each change returns the new `Room`."""

import secrets
from dataclasses import replace

from ludotheque.table.errors import Conflict, Forbidden, OverLimit, say
from ludotheque.table.info import new_code
from ludotheque.table.limits import DEVICE_PEOPLE, Limits
from ludotheque.table.protocol import Player
from ludotheque.table.rooms.room import Device, Person, Room

CODE_LETTERS, CODE_LENGTH = "BCDFGHJKMNPRSTVWXZ", 5
"""Letters only, so that a phone's keyboard need not change, and no vowel, so that a code spells nothing.

The page's type draws Q much like a small a.
"""


def new_room(host: str) -> Room:
    code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
    return Room(host, code, new_code(), (Device(1, host),))


def with_device(room: Room, visitor: str, limits: Limits, *, screen: bool = False) -> Room:
    if known := room.device_of(visitor):
        if screen and visitor != room.host and not room.people_at(known.number):
            return replace(room, devices=tuple(replace(it, screen=True) if it is known else it for it in room.devices))
        return room
    _require_admitted(room, visitor)
    if len(room.devices) >= limits.room_devices:
        raise OverLimit(say("room.full_devices", most=limits.room_devices))
    device = Device(room.devices_ever + 1, visitor, screen)
    return replace(room, devices=(*room.devices, device), devices_ever=device.number)


def with_player(room: Room, visitor: str, player: Player, limits: Limits) -> Room:
    """Brings in one of a device's players. One who was here before, on any device, is the same person again."""
    device = room.own_device(visitor)
    known = next((person for person in room.people if person.player == player["id"]), None)
    if visitor != room.host and (known is None or known.left):
        _require_admitted(room, visitor, player["id"])
    if sum(person != known for person in room.people_at(device.number)) >= DEVICE_PEOPLE:
        raise OverLimit(say("room.full_device", most=DEVICE_PEOPLE))
    number = known.number if known else _free_number(room, limits)
    return room.with_person(Person(number, player["name"], player["face"], player["id"], device.number))


def without_person(room: Room, visitor: str, number: int) -> Room:
    """Someone leaves by their own device. If the host puts them out, they and their device cannot come back."""
    person = room.person(number)
    after = room.with_person(replace(person, device=None, left=True))
    if person.device == room.own_device(visitor).number:
        return after
    room.require_host(visitor)
    if person.device is None:
        return _with_removed(after, person.player)
    after = _with_removed(after, person.player, room.device(person.device).visitor)
    return after if after.people_at(person.device) else _without_device(after, person.device)


def without_device(room: Room, visitor: str, number: int) -> Room:
    """The same for a device, with its people."""
    device = room.device(number)
    if device.visitor != visitor:
        room.require_host(visitor)
        room = _with_removed(room, device.visitor, *(person.player for person in room.people_at(number)))
    elif visitor == room.host:
        raise Conflict(say("room.host_stays"))
    return _without_device(room, number)


def with_host(room: Room, number: int) -> Room:
    visitor = room.device(number).visitor
    return replace(room, host=visitor, removed=tuple(it for it in room.removed if it != visitor))


def _free_number(room: Room, limits: Limits) -> int:
    """In a full room, that of someone who left without playing, so that coming and going cannot fill it for good."""
    if len(room.people) < limits.room_people:
        return len(room.people)
    played = {person for game in room.games for person in game.people}
    for person in () if room.tournament else room.people:
        if person.left and person.number not in played:
            return person.number
    raise OverLimit(say("room.full_people", most=limits.room_people))


def _require_admitted(room: Room, *ids: str) -> None:
    if not set(ids).isdisjoint(room.removed):
        raise Forbidden(say("room.removed").showing("shell/no"))
    if room.locked:
        raise Forbidden(say("room.locked").showing("shell/lock"))


def _with_removed(room: Room, *ids: str | None) -> Room:
    return replace(room, removed=tuple(dict.fromkeys((*room.removed, *filter(None, ids)))))


def _without_device(room: Room, device: int) -> Room:
    for person in room.people_at(device):
        room = room.with_person(replace(person, device=None, left=True))
    return replace(room, devices=tuple(other for other in room.devices if other.number != device))
