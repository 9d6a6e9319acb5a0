"""A room as an immutable value: its devices, its people and its games. It is stored as the JSON of these classes."""

import secrets
from dataclasses import dataclass, field, replace
from typing import Any

from ludotheque.table.early_end import ABANDONED
from ludotheque.table.errors import Forbidden, NotFound, say
from ludotheque.table.manners import NO_LIMITS, Manners
from ludotheque.table.tournaments.tournament import Tournament


@dataclass(frozen=True)
class Device:
    """A visitor in the room. Others know it only by its `number`."""

    number: int
    visitor: str
    screen: bool = False


@dataclass(frozen=True)
class Person:
    """Someone in the room, whose `number` is their place in `Room.people`. One who has `left` keeps their results."""

    number: int
    name: str
    face: str | None = None
    player: str | None = None
    device: int | None = None
    left: bool = False


@dataclass(frozen=True)
class Setup:
    """What the room's next tables play. Bots of this `level` fill the gaps."""

    game: str
    players: int
    options: dict[str, Any] = field(default_factory=dict)
    open_hands: bool = False
    aids: dict[str, bool] = field(default_factory=dict)
    level: str = "easy"
    manners: Manners = NO_LIMITS


@dataclass(frozen=True)
class Place:
    """Who is given a seat: a person at a device, or else a bot."""

    person: int | None = None
    device: int | None = None


@dataclass(frozen=True)
class Ending:
    """How a table ended. `winners` are seats, and so are the `bots`, which may have stood in for someone."""

    reason: str
    winners: tuple[int, ...] = ()
    bots: tuple[int, ...] = ()

    @property
    def abandoned(self) -> bool:
        return self.reason == ABANDONED


@dataclass(frozen=True)
class RoomGame:
    table: str
    game: str
    places: tuple[Place, ...]
    ending: Ending | None = None
    in_tournament: bool = False
    """Then it counts in the standings, where it can be corrected, and not in the evening's score."""

    @property
    def people(self) -> list[int]:
        return [place.person for place in self.places if place.person is not None]

    def seats(self, device: int) -> bool:
        return any(place.device == device for place in self.places)


@dataclass(frozen=True)
class Room:
    host: str
    code: str
    """Short, to be typed."""
    invitation: str
    """Long, for the QR code. It cannot be guessed, so it works while guesses of the short one are refused."""
    devices: tuple[Device, ...]
    devices_ever: int = 1
    people: tuple[Person, ...] = ()
    locked: bool = False
    removed: tuple[str, ...] = ()
    """The visitors and the players that the host has put out."""
    games: tuple[RoomGame, ...] = ()
    """Only ever added to."""
    current: tuple[str, ...] = ()
    """The tables that devices follow to. With none, they are in the lobby."""
    score_from: int = 0
    """How many of the games came before this evening."""
    setup: Setup | None = None
    tournament: Tournament | None = None

    @property
    def current_games(self) -> list[RoomGame]:
        current = set(self.current)
        return [game for game in self.games if game.table in current]

    @property
    def playing(self) -> bool:
        return any(game.ending is None for game in self.current_games)

    def device_of(self, visitor: str) -> Device | None:
        return next((device for device in self.devices if device.visitor == visitor), None)

    def own_device(self, visitor: str) -> Device:
        if device := self.device_of(visitor):
            return device
        raise NotFound(say("room.missing"))

    def device(self, number: int) -> Device:
        for device in self.devices:
            if device.number == number:
                return device
        raise NotFound(say("room.no_device"))

    def person(self, number: int) -> Person:
        if not 0 <= number < len(self.people) or self.people[number].left:
            raise NotFound(say("room.no_person"))
        return self.people[number]

    def people_at(self, device: int) -> list[Person]:
        return [person for person in self.people if person.device == device]

    def game_at(self, table: str) -> RoomGame:
        for game in self.games:
            if game.table == table:
                return game
        raise NotFound(say("missing.table"))

    def require_host(self, visitor: str) -> None:
        if visitor != self.host:
            raise Forbidden(say("room.host"))

    def require_tournament(self) -> Tournament:
        if self.tournament is None:
            raise NotFound(say("tournament.none"))
        return self.tournament

    def with_person(self, person: Person) -> "Room":
        """Changes one, or adds one whose number is the next."""
        return replace(self, people=(*self.people[: person.number], person, *self.people[person.number + 1 :]))

    def with_game(self, places: tuple[Place, ...]) -> "Room":
        """One more current game, under the room's `setup`. Its table is made when the room is stored."""
        assert self.setup
        game = RoomGame(secrets.token_hex(8), self.setup.game, places, in_tournament=self.tournament is not None)
        return replace(self, games=(*self.games, game), current=(*self.current, game.table))
