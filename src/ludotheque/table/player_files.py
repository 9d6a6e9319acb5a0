"""A player as a versioned JSON file, with its settings and results."""

from collections.abc import Sequence
from typing import Annotated, Any, Self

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


class _Header(BaseModel):
    model_config = ConfigDict(strict=True)
    format: str
    version: Annotated[int, Field(ge=1)]


class _FileResult(BaseModel):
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


class _File(_Header):
    name: str
    face: str
    settings: dict[str, Any]
    results: Annotated[list[_FileResult], Field(max_length=PLAYER_RESULTS)]


def contents_of(player: Player, results: Sequence[Result]) -> dict[str, Any]:
    """It holds no id, and nothing of other people."""
    own = {"name": player["name"], "face": player["face"], "settings": player["settings"]}
    return {"format": FORMAT, "version": VERSION, **own, "results": [result._asdict() for result in results]}


def read(contents: bytes) -> tuple[Player, list[Result]]:
    """A new player."""
    text = decoded(contents)
    try:
        header = _Header.model_validate_json(text)
    except ValidationError as error:
        broken = error.errors()[0]["type"] == "json_invalid"
        raise Error(say("player.not_json") if broken else say("player.foreign", format=FORMAT)) from None
    if header.format != FORMAT:
        raise Error(say("player.foreign", format=FORMAT))
    if header.version > VERSION:
        raise Error(say("player.newer", version=quoted(header.version), known=VERSION))
    try:
        file = _File.model_validate_json(text)
    except ValidationError as error:
        raise Error(say("player.field", name=quoted(".".join(map(str, error.errors()[0]["loc"]))))) from None
    results = [Result(it.game, it.verdict, it.weight, tuple(map(Opponent._make, it.opponents))) for it in file.results]
    return new_player(file.name, file.face, file.settings), results
