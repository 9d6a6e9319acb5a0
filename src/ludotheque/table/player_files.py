"""A player as a versioned JSON file, with its settings and results."""

from collections.abc import Sequence
from typing import Annotated, Any, Self, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator

from ludotheque.core.errors import Error
from ludotheque.core.sentences import quoted
from ludotheque.files.disk import decoded
from ludotheque.kit.levels import LADDER
from ludotheque.table.errors import say
from ludotheque.table.limits import PLAYER_RESULTS
from ludotheque.table.players import new_player
from ludotheque.table.protocol import Player
from ludotheque.table.results import Opponent, Result, Verdict

FORMAT, VERSION = "ludotheque-player", 1
_MOST_OPPONENTS = 11
M = TypeVar("M", bound=BaseModel)


class FileHeader(BaseModel):
    model_config = ConfigDict(strict=True)
    format: str
    version: Annotated[int, Field(ge=1)]


class FileResult(BaseModel):
    model_config = ConfigDict(strict=True)
    game: Annotated[str, Field(max_length=100)]
    verdict: Verdict
    weight: Annotated[float, Field(ge=0, le=1)]
    opponents: Annotated[list[tuple[str, Verdict]], Field(max_length=_MOST_OPPONENTS)]

    @model_validator(mode="after")
    def _rated_against_known_bots(self) -> Self:
        if bool(self.weight) != bool(self.opponents) or any(level not in LADDER for level, _ in self.opponents):
            raise ValueError
        return self

    def result(self) -> Result:
        return Result(self.game, self.verdict, self.weight, tuple(map(Opponent._make, self.opponents)))


class _File(FileHeader):
    name: str
    face: str
    settings: dict[str, Any]
    results: Annotated[list[FileResult], Field(max_length=PLAYER_RESULTS)]


def contents_of(player: Player, results: Sequence[Result]) -> dict[str, Any]:
    """It holds no id, and nothing of other people."""
    own = {"name": player["name"], "face": player["face"], "settings": player["settings"]}
    return {"format": FORMAT, "version": VERSION, **own, "results": [result._asdict() for result in results]}


def read(contents: bytes) -> tuple[Player, list[Result]]:
    """A new player."""
    file = parsed(contents, _File, FORMAT, VERSION, "player")
    return new_player(file.name, file.face, file.settings), [it.result() for it in file.results]


def parsed(contents: bytes, model: type[M], name: str, version: int, sentences: str) -> M:
    """A JSON file in the format of that `name`. Its refusals are the table's under the key `sentences`."""
    text = decoded(contents)
    try:
        header = FileHeader.model_validate_json(text)
    except ValidationError as error:
        fault = error.errors()[0]
        key = "not_json" if fault["type"] == "json_invalid" else "field" if fault["loc"] == ("version",) else "foreign"
        raise Error(say(f"{sentences}.{key}", format=name, name="version")) from None
    if header.format != name:
        raise Error(say(f"{sentences}.foreign", format=name))
    if header.version > version:
        raise Error(say(f"{sentences}.newer", version=quoted(header.version), known=version))
    try:
        return model.model_validate_json(text)
    except ValidationError as error:
        raise Error(say(f"{sentences}.field", name=quoted(".".join(map(str, error.errors()[0]["loc"]))))) from None
