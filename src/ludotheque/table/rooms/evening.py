"""An evening in a room: one table at a time, turns to sit at it, and the score."""

from collections import Counter
from collections.abc import Container, Sequence
from dataclasses import replace

from ludotheque.core.errors import Error
from ludotheque.table.errors import Conflict, say
from ludotheque.table.rooms.room import Person, Place, Room, RoomGame, Setup


def queue(room: Room) -> list[Person]:
    """Those who can be seated: first whoever has watched the longest, then whoever has played the least."""
    counted = [game for game in room.games if not (game.ending and game.ending.abandoned)]
    last = {person: number for number, game in enumerate(counted) for person in game.people}
    played = Counter(person for game in counted for person in game.people)
    seatable = [person for person in room.people if person.device is not None]
    return sorted(seatable, key=lambda person: (last.get(person.number, -1), played[person.number]))


def start(room: Room, setup: Setup, chosen: Sequence[int | None] | None, present: Container[int]) -> Room:
    """The next game, for the `chosen` by seat, or else for the first in the queue whose device is `present`."""
    if room.tournament:
        raise Conflict(say("tournament.under_way"))
    if room.playing:
        raise Conflict(say("room.playing"))
    if chosen is None:
        people = _in_turn(room, [person for person in queue(room) if person.device in present][: setup.players])
        chosen = [person.number for person in people]
    places = [Place() if number is None else Place(number, room.person(number).device) for number in chosen]
    taken = [place for place in places if place.person is not None]
    if len(set(taken)) < len(taken) or len(places) > setup.players or any(it.device is None for it in taken):
        raise Error(say("room.chosen", most=setup.players))
    if not taken:
        raise Conflict(say("room.nobody").showing("shell/person"))
    places += [Place()] * (setup.players - len(places))
    return replace(room, setup=setup, current=()).with_game(tuple(places))


def again(room: Room, present: Container[int]) -> Room:
    if room.setup is None:
        raise Conflict(say("room.no_game"))
    return start(room, room.setup, None, present)


def to_lobby(room: Room) -> Room:
    if room.playing:
        raise Conflict(say("room.playing"))
    return replace(room, current=())


def with_new_score(room: Room) -> Room:
    return replace(to_lobby(room), score_from=len(room.games))


def scored(room: Room) -> list[RoomGame]:
    """This evening's games that were played to an end."""
    games = room.games[room.score_from :]
    return [game for game in games if game.ending and not (game.ending.abandoned or game.in_tournament)]


def winners(game: RoomGame) -> list[int]:
    """The people who earn a trophy. A bot that wins in someone's seat earns them none."""
    seats = [seat for seat in game.ending.winners if seat not in game.ending.bots] if game.ending else []
    return [person for seat in seats if (person := game.places[seat].person) is not None]


def _in_turn(room: Room, people: list[Person]) -> list[Person]:
    """First whoever has gone the longest without the first seat."""
    first = {game.places[0].person: number for number, game in enumerate(room.games)}
    return sorted(people, key=lambda person: first.get(person.number, -1))
