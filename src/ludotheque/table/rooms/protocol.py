"""The types of the messages about a room: see docs/rooms-protocol.md. After a change, run `scripts/page_types.py`."""

from typing import Literal

from typing_extensions import TypeAliasType, TypedDict

from ludotheque.table.protocol import Message, Signal, SocketRefusal
from ludotheque.table.tournaments.protocol import TournamentPairing, TournamentStatus


class RoomPerson(TypedDict):
    """`trophies` names the game of each win this evening. One who has `left` is listed for their past games."""

    number: int
    name: str
    face: str | None
    device: int | None
    connected: bool
    left: bool
    played: int
    trophies: list[str]


class RoomDevice(TypedDict):
    number: int
    host: bool
    screen: bool
    connected: bool


class RoomTable(TypedDict):
    """`people` are by seat, with null for a bot. `winners` are seats, and null until the end."""

    id: str
    game: str
    people: list[int | None]
    winners: list[int] | None
    abandoned: bool


class RoomCommon(TypedDict):
    """`tables` are the current ones. The `queue` has those lately here, as they get seats. `game` was picked last."""

    type: Literal["room"]
    id: str
    revision: int
    code: str
    locked: bool
    people: list[RoomPerson]
    devices: list[RoomDevice]
    tables: list[RoomTable]
    queue: list[int]
    game: str | None
    games_played: int
    screen: bool
    """Whether a big screen is showing the room."""
    tournament: TournamentStatus | None


class RoomStatus(RoomCommon):
    """What one `device` is told. It should be at `table`, or else in the lobby. `players` are its own, by person."""

    device: int
    host: bool
    table: str | None
    call: TournamentPairing | None
    """In a tournament, who should sit down here next."""
    players: dict[str, str]
    removed: bool
    """For the host: whether anyone is being kept out."""


class ListedRoom(TypedDict):
    id: str
    code: str
    host: bool
    updated: float
    faces: list[str | None]


class RoomBoard(TypedDict):
    """What a spectator is told at one of the current tables."""

    type: Literal["board"]
    table: str
    message: Message


RoomMessage = TypeAliasType("RoomMessage", RoomStatus | RoomBoard | SocketRefusal | Signal)
"""What comes on a room's WebSocket."""
