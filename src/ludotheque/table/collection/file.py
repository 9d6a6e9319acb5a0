"""The collection's versioned JSON file. Games with the same components share one copy of them."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated, Any, NamedTuple

from pydantic import BaseModel, ConfigDict, Field

from ludotheque.core.errors import Error
from ludotheque.core.records import Record
from ludotheque.files.nesting import checked_nesting
from ludotheque.table import archive, game_list, json_text, players
from ludotheque.table.clock import Clock
from ludotheque.table.errors import say
from ludotheque.table.history import History
from ludotheque.table.info import ORIGIN_LENGTH, Seat, TableInfo, origin_of
from ludotheque.table.limits import PLAYER_RESULTS, Limits
from ludotheque.table.manners_fields import MannersFields
from ludotheque.table.player_files import FileHeader, FileResult, parsed
from ludotheque.table.protocol import Player
from ludotheque.table.results import Result
from ludotheque.table.storage import Played

FORMAT, VERSION = "ludotheque-collection", 1
_CARRIED = ("open_hands", "uploaded", "substituted", "winning_seat", "takebacks", "tally")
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


class _Player(_Strict):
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


class _File(FileHeader):
    players: list[_Player]
    components: list[dict[str, Any]]
    games: list[FileGame]


class Collection(NamedTuple):
    """The ids in it are origins. Each game has its components back in its record."""

    players: list[tuple[Player, list[KeptResult]]]
    games: list[FileGame]


class FileWriter:
    """Takes players, then games for as long as the file stays within `most_bytes`."""

    def __init__(self, own: Iterable[tuple[Player, Sequence[KeptResult]]], most_bytes: int) -> None:
        self._players = {player["id"]: _player(player, results) for player, results in own}
        self._components: dict[bytes, int] = {}
        self._games: list[dict[str, Any]] = []
        self._room = most_bytes - len(json_text.dumps(self.contents(10**9)))

    def add(self, table_id: str, updated: float, opening: str, played: Sequence[Played], info: TableInfo) -> bool:
        """False if there is no room for it."""
        record = json_text.loads(opening) | {"moves": [move[:2] for move in played], "table": archive.table_of(info)}
        components = json_text.dumps(record.pop("components"))
        game = {
            "id": origin_of(table_id),
            "updated": updated,
            "record": record,
            "components": self._components.get(components, len(self._components)),
            "decisions": [ply for ply, move in enumerate(played) if move.decision],
            "seats": [{"player": self._own_player(seat), "face": seat.face} for seat in info.seats],
            "aids": info.aids,
            "manners": info.manners._asdict(),
            "clock": info.clock and {"left": info.clock.left, "bot_ply": info.bot_ply},
            **{name: getattr(info, name) for name in _CARRIED},
        }
        size = len(json_text.dumps(game)) + 2 + (0 if components in self._components else len(components))
        if size > self._room:
            return False
        self._room -= size
        self._components.setdefault(components, len(self._components))
        self._games.append(game)
        return True

    def _own_player(self, seat: Seat) -> str | None:
        """The ids of other people's players stay on the server."""
        return origin_of(seat.player) if seat.player and seat.player in self._players else None

    def contents(self, left_out: int) -> dict[str, Any]:
        return {
            "format": FORMAT,
            "version": VERSION,
            "players": list(self._players.values()),
            "components": [json_text.loads(text) for text in self._components],
            "games": self._games,
            "left_out": left_out,
        }


def _player(player: Player, results: Sequence[KeptResult]) -> dict[str, Any]:
    written = [
        {**result._asdict(), "table": table and origin_of(table), "group": group, "winners": winners}
        for result, table, group, winners in results
    ]
    return {**player, "id": origin_of(player["id"]), "results": written}


def read(contents: bytes, limits: Limits) -> Collection:
    """Checks the file's shape. Only `restored` checks that a game follows the rules."""
    file = parsed(contents, _File, FORMAT, VERSION, "collection")
    if len(file.players) > limits.visitor_players or len(file.games) > limits.visitor_tables:
        raise Error(say("collection.many", players=limits.visitor_players, games=limits.visitor_tables))
    for components in file.components:
        checked_nesting(components)
    for number, game in enumerate(file.games):
        if game.components >= len(file.components):
            raise Error(say("collection.field", name=f"games.{number}.components"))
        game.record = checked_nesting(game.record) | {"components": file.components[game.components]}
    return Collection([_read_player(player) for player in file.players], file.games)


def _read_player(given: _Player) -> tuple[Player, list[KeptResult]]:
    player = players.new_player(given.name, given.face, given.settings)
    player["id"] = given.id
    return player, [KeptResult(it.result(), it.table, it.group, it.winners) for it in given.results]


def restored(
    game: FileGame, visitor: str, own_players: Mapping[str, str], most_moves: int
) -> tuple[History, TableInfo]:
    """Replays a game, with every person at the visitor's screen. `own_players` gives the players' ids by origin."""
    record = Record.from_json(game.record)
    if len(record.moves) > most_moves:
        raise Error(say("limit.record_moves", most=most_moves))
    count = game_list.game_for_table(record.game, {**record.options, **record.components}, stored=True).players
    if len(game.seats) != count or len(game.tally or game.seats) != count:
        raise Error(say("collection.field", name="seats"))
    if game.clock and len(game.clock.left) != count:
        raise Error(say("collection.field", name="clock"))
    decisions = set(game.decisions)
    history = History.of(record, [ply in decisions for ply in range(len(record.moves))])
    aids = game_list.settled_aids(record.game, game.aids)
    fresh = TableInfo.new(visitor, (Seat(holder=visitor),) * count, open_hands=False, aids=aids)
    info = archive.info_from(game.record, history.state, fresh)
    seats = tuple(
        seat._replace(player=own_players.get(more.player or ""), face=more.face if more.face in players.FACES else None)
        if seat.holder
        else seat
        for seat, more in zip(info.seats, game.seats, strict=True)
    )
    clock = Clock(tuple(game.clock.left), bot_ply=game.clock.bot_ply) if game.clock else None
    info = info._replace(manners=game.manners.value(), clock=clock)
    info.manners.check(history.state.game)
    return history, info._replace(seats=seats, copied=True, **{name: getattr(game, name) for name in _CARRIED})
