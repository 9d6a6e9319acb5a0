"""The types of the messages about a tournament: see docs/rooms-protocol.md. People are given by their number."""

from typing_extensions import TypedDict

from ludotheque.table.protocol import Sentence
from ludotheque.table.tournaments.standings import TieBreak
from ludotheque.table.tournaments.tournament import Result, System


class TournamentPairing(TypedDict):
    """`people` and `devices` are by seat. Without devices it waits for one, and it is played once all are `ready`."""

    board: int
    people: list[int]
    devices: list[int]
    ready: list[int]
    table: str | None
    result: Result | None
    corrected: bool


class TournamentRound(TypedDict):
    pairings: list[TournamentPairing]
    bye: int | None


class TournamentStanding(TypedDict):
    rank: int
    person: int
    points: float
    tie_breaks: list[float]
    withdrawn: bool


class TournamentStatus(TournamentRound):
    """The latest `round` of the expected `rounds`, 0 before the first. Any pair may be called to the `tablets`."""

    game: str
    system: System
    round: int
    rounds: int
    finished: bool
    tie_breaks: list[TieBreak]
    standings: list[TournamentStanding]
    in_use: list[int]
    tablets: list[int]


class TournamentRounds(TypedDict):
    """`crosstable` has a cell for each round, in the order of the `standings`."""

    rounds: list[TournamentRound]
    standings: list[TournamentStanding]
    crosstable: list[list[str]]


class MistakeKind(TypedDict):
    """Made `count` times in so many `games`. An example is the move after `ply` moves at `table`."""

    kind: str
    label: Sentence
    count: int
    games: int
    table: str
    ply: int


class EntrantMistakes(TypedDict):
    person: int
    games: int
    kinds: list[MistakeKind]


class MistakeSummary(TypedDict):
    """The coach has `reviewed` so many of the finished `games`."""

    entrants: list[EntrantMistakes]
    reviewed: int
    games: int
    working: bool
    failed: bool
