"""Reading a collection from the database, and merging one into it. Each method runs through `Storage.run`."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ludotheque.table import json_text
from ludotheque.table.collection.format import KeptResult
from ludotheque.table.info import ORIGIN_LENGTH, TableInfo, copy_id, origin_of
from ludotheque.table.limits import PLAYER_RESULTS, Limits
from ludotheque.table.player_storage import RESULT_COLUMNS, result_columns, result_of
from ludotheque.table.protocol import Player
from ludotheque.table.storage import Played, Row, Storage


class StoredTable(NamedTuple):
    """All that the database holds of a table."""

    row: Row
    opening: str
    played: Sequence[Played]
    notices: str
    updated: float


class Merged(NamedTuple):
    added: bool
    replaced: str | None = None
    """The id of the table that it continues."""


class CollectionStorage:
    def __init__(self, storage: Storage, visitor: str, limits: Limits) -> None:
        self._storage, self._visitor, self._limits = storage, visitor, limits
        self._execute = storage.connection.execute

    def players(self) -> list[tuple[Player, list[KeptResult]]]:
        return [(player, self._results(player["id"])) for player in self._storage.players.listing(self._visitor)]

    def _results(self, player_id: str) -> list[KeptResult]:
        query = (
            f"SELECT table_id, group_key, winners, {RESULT_COLUMNS} FROM results WHERE player_id = ? ORDER BY number"
        )
        return [
            KeptResult(result_of(*result), table, group, json_text.loads(winners or "[]"))
            for table, group, winners, *result in self._execute(query, (player_id,))
        ]

    def tables(self) -> list[tuple[str, float, bool]]:
        """The id and time of each table at which the visitor plays, and whether it is finished. The latest first."""
        query = (
            "SELECT id, updated, finished FROM members JOIN tables ON id = table_id"
            " WHERE visitor = ? AND plays ORDER BY updated DESC"
        )
        return self._execute(query, (self._visitor,)).fetchall()

    def table(self, table_id: str, updated: float) -> StoredTable:
        return StoredTable(*self._storage.read(table_id), self._storage.notices(table_id), updated)

    def merge_players(self, given: Sequence[Player]) -> tuple[dict[str, str], int]:
        """The visitor's players' ids by origin, and how many are new. A known one gains the settings that it lacks."""
        stored = self._storage.players
        own = {origin_of(player["id"]): player["id"] for player in stored.listing(self._visitor)}
        known = len(own)
        for player in given:
            if player_id := own.get(player["id"]):
                settings = stored.find(self._visitor, player_id)["settings"]
                stored.change(self._visitor, player_id, None, None, {**player["settings"], **settings})
            else:
                own[player["id"]] = copy_id(player["id"])
                stored.create(self._visitor, {**player, "id": own[player["id"]]}, (), self._limits)
        return own, len(own) - known

    def merge_table(self, new: StoredTable) -> Merged:
        """Adds a game that is new, or that went another way here. One that has gone further replaces its copy."""
        replaced = None
        for table_id in self._copies(origin_of(new.row.id)):
            row, opening, played = self._storage.read(table_id)
            if _deal(opening) != _deal(new.opening):
                continue
            if _leads_to(new.row, new.played, row, played):
                return Merged(False)
            if _leads_to(row, played, new.row, new.played) and not self._storage.other_members(table_id, self._visitor):
                replaced = table_id
        if replaced:
            self._storage.delete(replaced)
        self._storage.create(new.row, new.opening, new.played, {self._visitor: True}, self._visitor, self._limits)
        self._execute("UPDATE tables SET updated = ? WHERE id = ?", (new.updated, new.row.id))
        self._execute("INSERT INTO notices VALUES (?, ?)", (new.row.id, new.notices))
        return Merged(True, replaced)

    def _copies(self, origin: str) -> list[str]:
        """The visitor's tables of one origin, the finished ones first."""
        query = (
            "SELECT id FROM tables CROSS JOIN members ON id = table_id AND visitor = :visitor"
            f" WHERE id >= :origin AND id < :origin || 'g' AND substr(id, 1, {ORIGIN_LENGTH}) = :origin"
            " ORDER BY finished DESC, updated DESC"
        )
        return [row[0] for row in self._execute(query, {"origin": origin, "visitor": self._visitor})]

    def merge_results(self, player_id: str, given: Sequence[KeptResult], added: Mapping[str, str]) -> None:
        """Adds those that the player lacks. `added` gives, by origin, the finished tables that came with them."""
        known = Counter((it.table and origin_of(it.table), it.result) for it in self._results(player_id))
        last = self._execute("SELECT max(number) FROM results WHERE player_id = ?", (player_id,)).fetchone()[0] or 0
        for result, origin, group, winners in given:
            known[origin, result] -= 1
            if known[origin, result] < 0:
                last += 1
                table_id = origin and (added.get(origin) or copy_id(origin))
                self._execute(
                    f"INSERT INTO results (player_id, number, table_id, group_key, winners, {RESULT_COLUMNS})"
                    " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                    (player_id, last, table_id, group, json_text.dumps(winners).decode(), *result_columns(result)),
                )
        self._execute("DELETE FROM results WHERE player_id = ? AND number <= ?", (player_id, last - PLAYER_RESULTS))


def _deal(opening: str) -> tuple[object, ...]:
    fields = json_text.loads(opening)
    return fields["game"], fields["seed"], fields["position"]


def _leads_to(row: Row, played: Sequence[Played], later_row: Row, later: Sequence[Played]) -> bool:
    """Whether the second game is the first, or goes on from it."""
    if [move[:2] for move in later[: len(played)]] != [move[:2] for move in played]:
        return False
    end = TableInfo.loads(row.info).early_end
    return end is None or (len(later) == len(played) and end == TableInfo.loads(later_row.info).early_end)
