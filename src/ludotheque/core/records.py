"""The game record: versioned JSON from which a game replays exactly."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from ludotheque.core.chance import checked_seed
from ludotheque.core.errors import Error
from ludotheque.core.options import whole_number
from ludotheque.core.sentences import quoted, say

FORMAT = "ludotheque-record"
VERSION = 1


class Record(NamedTuple):
    """The fields of a record. Their shape is checked here, and their meaning by replaying them."""

    game: str
    options: Mapping[str, Any]
    components: Mapping[str, Any]
    position: str | None
    seed: int
    moves: Sequence[tuple[int, str]]

    def to_json(self) -> dict[str, Any]:
        # The seed is text because many JSON readers round numbers above 2**53.
        written = {"seed": str(self.seed), "moves": [list(pair) for pair in self.moves]}
        return {"format": FORMAT, "version": VERSION, **self._asdict(), **written}

    @classmethod
    def from_json(cls, data: object) -> "Record":
        if not isinstance(data, dict) or data.get("format") != FORMAT:
            raise Error(say("record.foreign", format=FORMAT))
        version = _field(data, "version", int)
        if version != VERSION:
            raise Error(say("record.newer" if version > VERSION else "record.version", version=quoted(version)))
        seed = whole_number(_field(data, "seed", str, int))
        return cls(
            _field(data, "game", str),
            _field(data, "options", dict),
            _field(data, "components", dict),
            _field(data, "position", str, type(None)),
            checked_seed(data["seed"] if seed is None else seed),
            [_pair(number, pair) for number, pair in enumerate(_field(data, "moves", list), 1)],
        )


def _field(data: Mapping[str, Any], name: str, *kinds: type) -> Any:
    if name not in data:
        raise Error(say("record.missing", name=name))
    if type(data[name]) not in kinds:
        raise Error(say("record.field", name=name, value=quoted(data[name])))
    return data[name]


def _pair(number: int, pair: object) -> tuple[int, str]:
    match pair:
        case [int(seat), str(move)] if not isinstance(seat, bool):
            return seat, move
    raise Error(say("record.pair", number=number, value=quoted(pair)))
