"""Writing the collection's file, within a size."""

from collections.abc import Iterable, Sequence
from typing import Any

from ludotheque.table import archive, json_text
from ludotheque.table.collection.format import FORMAT, INFO_FIELDS, VERSION, KeptResult
from ludotheque.table.collection.storage import StoredTable
from ludotheque.table.info import Seat, TableInfo, origin_of
from ludotheque.table.protocol import Player


class FileWriter:
    """Takes players, then games for as long as the file stays within `most_bytes`."""

    def __init__(self, own: Iterable[tuple[Player, Sequence[KeptResult]]], most_bytes: int) -> None:
        self._players = {player["id"]: _player(player, results) for player, results in own}
        self._components: dict[bytes, int] = {}
        self._games: list[dict[str, Any]] = []
        self._room = most_bytes - len(json_text.dumps(self.contents(10**9)))

    def add(self, table: StoredTable, info: TableInfo) -> bool:
        """False if there is no room for it."""
        moves = [move[:2] for move in table.played]
        record = json_text.loads(table.opening) | {"moves": moves, "table": archive.table_of(info)}
        components = json_text.dumps(record.pop("components"))
        game = {
            "id": origin_of(table.row.id),
            "updated": table.updated,
            "record": record,
            "components": self._components.get(components, len(self._components)),
            "decisions": [ply for ply, move in enumerate(table.played) if move.decision],
            "seats": [{"player": self._own_player(seat), "face": seat.face} for seat in info.seats],
            "aids": info.aids,
            "manners": info.manners._asdict(),
            "clock": info.clock and {"left": info.clock.left, "bot_ply": info.bot_ply, "paused": info.paused},
            "notices": json_text.loads(table.notices),
            **{name: getattr(info, name) for name in INFO_FIELDS},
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
