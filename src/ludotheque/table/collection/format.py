"""The shape of the collection's versioned JSON file. Games with the same components share one copy of them."""

from collections.abc import Sequence
from typing import Annotated, Any, NamedTuple

from pydantic import BaseModel, ConfigDict, Field

from ludotheque.table.info import ORIGIN_LENGTH
from ludotheque.table.limits import PLAYER_RESULTS
from ludotheque.table.manners_fields import MannersFields
from ludotheque.table.player_files import FileHeader, FileResult
from ludotheque.table.results import Result

FORMAT, VERSION = "ludotheque-collection", 1
INFO_FIELDS = ("open_hands", "uploaded", "substituted", "winning_seat", "takebacks", "tally")
"""The fields of `TableInfo` that a record lacks, and that go over as they are."""
_LATEST_TIME = 10**10
Origin = Annotated[str, Field(pattern=f"^[0-9a-f]{{{ORIGIN_LENGTH}}}$")]
Count = Annotated[int, Field(ge=0, lt=10**9)]


class KeptResult(NamedTuple):
    """A result as it is stored: with its table's id if that is known, and its share in a tally."""

    result: Result
    table: str | None
    group: str | None
    winners: Sequence[int]


class _Strict(BaseModel):
    model_config = ConfigDict(strict=True)


class _Result(FileResult):
    table: Origin | None
    group: Origin | None
    winners: Annotated[list[Count], Field(max_length=99)]


class FilePlayer(_Strict):
    id: Origin
    name: str
    face: str
    settings: dict[str, Any]
    results: Annotated[list[_Result], Field(max_length=PLAYER_RESULTS)]


class _Seat(_Strict):
    player: Origin | None
    face: str | None


class _Clock(_Strict):
    left: list[Annotated[float, Field(ge=0, lt=10**9)]]
    bot_ply: Count
    paused: bool = False


class FileOccupant(_Strict):
    seat: Count
    name: str
    level: str | None
    face: str | None


class FileNotice(_Strict):
    kind: str
    player: FileOccupant
    before: FileOccupant | None
    others: list[FileOccupant]
    ply: Count
    number: Count


class FileGame(_Strict):
    id: Origin
    updated: Annotated[float, Field(ge=0, le=_LATEST_TIME)]
    record: dict[str, Any]
    """As a record file, with its `components` apart."""
    components: Count
    """An index in the file's list."""
    decisions: list[Count]
    """The plies to which a takeback can return."""
    seats: list[_Seat]
    aids: dict[str, bool]
    open_hands: bool
    uploaded: bool
    substituted: bool
    winning_seat: bool
    takebacks: Count
    tally: tuple[Count, ...] | None
    manners: MannersFields = MannersFields.model_construct()
    clock: _Clock | None = None
    notices: list[FileNotice] = []


class _OwnComponent(_Strict):
    file: str
    contents: Any
    used: bool


class _Browser(_Strict):
    """What the page keeps in the browser, and adds to the file."""

    progress: dict[str, Any] = {}
    """The lessons, puzzles and set-ups of those who play without a player."""
    components: dict[str, _OwnComponent] = {}


class File(FileHeader):
    players: list[FilePlayer]
    components: list[dict[str, Any]]
    games: list[FileGame]
    browser: _Browser = _Browser()
