"""Who is in a room's tournament: entries, late arrivals and withdrawals. Each change returns the new `Room`."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from ludotheque.table import players
from ludotheque.table.errors import NotFound, OverLimit, say
from ludotheque.table.limits import ENTRANTS, Limits
from ludotheque.table.rooms.room import Person, Room
from ludotheque.table.tournaments.tournament import Entrant

_MORE_FACES = """
    unicorn dolphin giraffe ladybird whale zebra dinosaur bee crab flamingo horse squirrel fish kangaroo dragon
    peacock elephant cow swan rocket rainbow strawberry sunflower football guitar balloon cactus mushroom pineapple
    watermelon cherries kite sailboat train helicopter bicycle planet snowman volcano castle drum palette gem clover
    tulip ice-cream lemon carrot umbrella tractor tent palm
"""
FACES = (*players.FACES, *_MORE_FACES.split())
"""One for each entrant."""


def with_names(room: Room, names: Sequence[str], limits: Limits) -> Room:
    """A name that the room knows is that person. Any other is a new one, with no player and no device."""
    for name in names:
        person = namesake(room, name)
        if person is None:
            if len(room.people) >= limits.room_people:
                raise OverLimit(say("room.full_people", most=limits.room_people))
            person = Person(len(room.people), name, _free_face(room))
            room = room.with_person(person)
        room = with_entrant(room, person.number)
    return room


def namesake(room: Room, name: str) -> Person | None:
    return next((it for it in room.people if not it.left and it.name.casefold() == name.casefold()), None)


def with_entrant(room: Room, number: int) -> Room:
    """Enters someone for the next round, or brings them back after a withdrawal."""
    tournament, person = room.require_tournament(), room.person(number)
    entrants = [replace(it, withdrawn=False) if it.person == person.number else it for it in tournament.entrants]
    if all(entrant.person != number for entrant in entrants):
        if len(entrants) >= ENTRANTS:
            raise OverLimit(say("tournament.full", most=ENTRANTS))
        entrants.append(Entrant(number, late=bool(tournament.rounds)))
    return replace(room, tournament=replace(tournament, entrants=tuple(entrants)))


def without_entrant(room: Room, number: int) -> Room:
    """One who has been in a round keeps their results. Of any other, nothing remains."""
    tournament = room.require_tournament()
    if all(entrant.person != number for entrant in tournament.entrants):
        raise NotFound(say("tournament.no_entrant"))
    paired = any(number in pairing.people for _, _, pairing in tournament.all_pairings())
    late = any(entrant.late for entrant in tournament.entrants if entrant.person == number)
    if paired or any(one.bye == number for one in tournament.rounds) or (tournament.rounds and not late):
        entrants = [replace(it, withdrawn=True) if it.person == number else it for it in tournament.entrants]
    else:
        entrants = [entrant for entrant in tournament.entrants if entrant.person != number]
        if (person := room.people[number]).player is None:
            room = room.with_person(replace(person, left=True))
    return replace(room, tournament=replace(tournament, entrants=tuple(entrants)))


def _free_face(room: Room) -> str:
    used = Counter(person.face for person in room.people if not person.left)
    return min(FACES, key=lambda face: used[face])
