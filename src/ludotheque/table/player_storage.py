"""Reading and writing players and their results. Each method runs through `Storage.call` or `Storage.run`."""

import sqlite3
import time
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any

from ludotheque.table import json_text, players
from ludotheque.table.errors import NotFound, OverLimit, say
from ludotheque.table.limits import CODE_MINUTES, PLAYER_RESULTS, Limits
from ludotheque.table.protocol import Player
from ludotheque.table.results import Opponent, Result, TableResults

_OWN = "SELECT id, name, face, settings FROM player_visitors JOIN players ON id = player_id WHERE visitor = ?"
RESULT_COLUMNS = "game, verdict, weight, opponents"


class PlayerStorage:
    """A player that is not one of the visitor's is as good as missing."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._execute = connection.execute
        self._execute_many = connection.executemany

    def listing(self, visitor: str) -> list[Player]:
        """In the order in which they came to this visitor."""
        return [_player(*row) for row in self._execute(f"{_OWN} ORDER BY player_visitors.rowid", (visitor,))]

    def ids(self, visitor: str) -> set[str]:
        return {row[0] for row in self._execute("SELECT player_id FROM player_visitors WHERE visitor = ?", (visitor,))}

    def find(self, visitor: str, player_id: str) -> Player:
        found = self._execute(f"{_OWN} AND id = ?", (visitor, player_id.encode(errors="replace").decode())).fetchone()
        if found is None:
            raise NotFound(say("missing.player"))
        return _player(*found)

    def visitors(self, player_ids: Iterable[str]) -> dict[str, set[str]]:
        """Who has each player. Nobody has one that was deleted."""
        query = "SELECT visitor FROM player_visitors WHERE player_id = ?"
        return {player: {row[0] for row in self._execute(query, (player,))} for player in player_ids}

    def create(self, visitor: str, player: Player, results: Sequence[Result], limits: Limits) -> None:
        if self._execute("SELECT count(*) FROM players").fetchone()[0] >= limits.players:
            raise OverLimit(say("limit.players", most=limits.players))
        self._execute("INSERT INTO players VALUES (:id, :name, :face, :settings, NULL, NULL)", _columns(player))
        self._add_visitor(visitor, player["id"], limits)
        self._execute_many(
            f"INSERT INTO results (player_id, number, {RESULT_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?)",
            [(player["id"], number, *result_columns(result)) for number, result in enumerate(results, 1)],
        )

    def change(
        self, visitor: str, player_id: str, name: str | None, face: str | None, settings: Mapping[str, Any]
    ) -> Player:
        player = players.changed(self.find(visitor, player_id), name, face, settings)
        self._execute(
            "UPDATE players SET name = :name, face = :face, settings = :settings WHERE id = :id", _columns(player)
        )
        return player

    def remove(self, visitor: str, player_id: str) -> None:
        """Takes a player off a visitor's list, and erases it with its results if nobody else has it."""
        self.find(visitor, player_id)
        self._execute("DELETE FROM player_visitors WHERE visitor = ? AND player_id = ?", (visitor, player_id))
        self._execute("UPDATE players SET code = NULL WHERE id = ?", (player_id,))
        if not self.visitors([player_id])[player_id]:
            self._execute("DELETE FROM players WHERE id = ?", (player_id,))

    def new_code(self, visitor: str, player_id: str) -> str:
        """It replaces the player's last one."""
        self.find(visitor, player_id)
        code, expires = players.new_player_code(), time.time() + 60 * CODE_MINUTES
        self._execute("UPDATE players SET code = ?, code_expires = ? WHERE id = ?", (code, expires, player_id))
        return code

    def join(self, visitor: str, code: str, limits: Limits) -> Player:
        query = "SELECT id FROM players WHERE code = ? AND code_expires > ?"
        found = self._execute(query, (players.typed_code(code), time.time())).fetchone()
        if found is None:
            raise NotFound(say("missing.player_code", minutes=CODE_MINUTES))
        if found[0] not in self.ids(visitor):
            self._add_visitor(visitor, found[0], limits)
            self._execute("UPDATE players SET code = NULL WHERE id = ?", found)
        return self.find(visitor, found[0])

    def _add_visitor(self, visitor: str, player_id: str, limits: Limits) -> None:
        if len(self.ids(visitor)) >= limits.visitor_players:
            raise OverLimit(say("limit.visitor_players", most=limits.visitor_players))
        self._execute("INSERT INTO player_visitors VALUES (?, ?)", (visitor, player_id))

    def seat(self, table_id: str, info: str) -> None:
        """Notes which players sit at a table, from its stored info."""
        self._execute("DELETE FROM player_tables WHERE table_id = ?", (table_id,))
        self._execute(
            "INSERT INTO player_tables SELECT ?, id FROM players"
            " WHERE id IN (SELECT json_extract(value, '$.player') FROM json_each(?, '$.seats'))",
            (table_id, info),
        )

    def replace_results(self, table_id: str, results: TableResults) -> None:
        self._execute("DELETE FROM results WHERE table_id = ?", (table_id,))
        for player, result in results.by_player.items():
            last = self._execute("SELECT max(number) FROM results WHERE player_id = ?", (player,)).fetchone()[0] or 0
            self._execute(
                f"INSERT INTO results (player_id, number, table_id, group_key, winners, {RESULT_COLUMNS})"
                " SELECT id, ?, ?, ?, ?, ?, ?, ?, ? FROM players WHERE id = ?",
                (last + 1, table_id, results.group, _text(results.winners), *result_columns(result), player),
            )
            self._execute(
                "DELETE FROM results WHERE player_id = ? AND number <= ?", (player, last + 1 - PLAYER_RESULTS)
            )

    def earlier_winners(self, player_id: str, group: str) -> list[int]:
        """The winners of all a group's games, as one of its players' results have them."""
        query = "SELECT winners, count(*) FROM results WHERE player_id = ? AND group_key = ? GROUP BY winners"
        return [it for text, count in self._execute(query, (player_id, group)) for it in json_text.loads(text) * count]

    def results(self, visitor: str, player_id: str) -> tuple[Player, list[Result]]:
        """A player with all its results, the oldest first."""
        player, query = (
            self.find(visitor, player_id),
            f"SELECT {RESULT_COLUMNS} FROM results WHERE player_id = ? ORDER BY number",
        )
        return player, [result_of(*row) for row in self._execute(query, (player_id,))]

    def counted_results(self, visitor: str, player_id: str) -> dict[Result, int]:
        """How many times the player had each result."""
        self.find(visitor, player_id)
        query = f"SELECT count(*), {RESULT_COLUMNS} FROM results WHERE player_id = ? GROUP BY {RESULT_COLUMNS}"
        return {result_of(*row): count for count, *row in self._execute(query, (player_id,))}

    def latest_rated(self, player_id: str, games: Collection[str], most: int) -> dict[str, tuple[Result, ...]]:
        """By game, the oldest first."""
        query = (
            f"SELECT {RESULT_COLUMNS} FROM results WHERE player_id = ? AND game = ? AND weight"
            " ORDER BY number DESC LIMIT ?"
        )
        return {it: tuple(result_of(*row) for row in self._execute(query, (player_id, it, most)))[::-1] for it in games}


def _text(value: object) -> str:
    return json_text.dumps(value).decode()


def _columns(player: Player) -> dict[str, object]:
    return {**player, "settings": _text(player["settings"])}


def _player(player_id: str, name: str, face: str, settings: str) -> Player:
    return {"id": player_id, "name": name, "face": face, "settings": json_text.loads(settings)}


def result_columns(result: Result) -> tuple[object, ...]:
    return result.game, result.verdict, result.weight, _text(result.opponents)


def result_of(game: str, verdict: Any, weight: float, opponents: str) -> Result:
    return Result(game, verdict, weight, tuple(Opponent(*opponent) for opponent in json_text.loads(opponents)))
