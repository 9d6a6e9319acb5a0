"""Exporting a visitor's collection, and importing one. Importing the same one again changes nothing."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any, TypeVar

from ludotheque.core.errors import Error
from ludotheque.core.sentences import Text
from ludotheque.kit.registry import rules_of
from ludotheque.table.collection import reading
from ludotheque.table.collection.format import FileGame
from ludotheque.table.collection.storage import CollectionStorage, Merged, StoredTable
from ludotheque.table.collection.writing import FileWriter
from ludotheque.table.components import attempt
from ludotheque.table.errors import Damaged, NotFound, NotStored, say
from ludotheque.table.info import TableInfo, origin_of
from ludotheque.table.manager import TableManager
from ludotheque.table.protocol import ImportedCollection, sentence
from ludotheque.table.workers import WorkerFailed

BATCH_GAMES, BATCH_MOVES = 25, 3_000
"""So much is replayed in one call of a worker, and stored in one transaction."""
BROWSER_SHARE = 0.2
"""Of the file's size, this much is left for what the page adds."""
_UNREADABLE = (Damaged, NotFound, ValueError, TypeError, KeyError)
T = TypeVar("T")


async def export_file(manager: TableManager, visitor: str) -> dict[str, Any]:
    """A game's seed tells all its secrets, so one that is still being played with others is left out."""
    storage, left_out = manager.storage, 0
    own = CollectionStorage(storage, visitor, manager.limits)
    writer = FileWriter(await storage.run(own.players), int(manager.limits.file_bytes * (1 - BROWSER_SHARE)))
    tables = await storage.run(own.tables)
    for table_id, _, finished in reversed(tables):
        # A full disk must not stop a backup.
        with suppress(NotStored, *_UNREADABLE):
            if not finished:
                await _note_copy(manager, table_id, visitor)
    for table_id, updated, finished in tables:
        try:
            table = await storage.run(own.table, table_id, updated)
            info = TableInfo.loads(table.row.info)
            free = table.row.finished or (not finished and _alone(info, visitor))
            left_out += not (free and writer.add(table, info))
        except _UNREADABLE:
            left_out += 1
    return writer.contents(left_out)


def _alone(info: TableInfo, visitor: str) -> bool:
    """Whether nobody else is at a table, is awaited there, or may come back to it."""
    others = any(former.visitor != visitor and former.right for former in info.former)
    return not (info.shared or others or any(seat.open for seat in info.seats))


async def _note_copy(manager: TableManager, table_id: str, visitor: str) -> None:
    """So that a later guest is told that a file holds the secrets."""
    row, _, _ = await manager.storage.run(manager.storage.read, table_id)
    info = TableInfo.loads(row.info)
    if not info.copied and _alone(info, visitor) and _has_secrets(row.game):
        await manager.amend(table_id, lambda info: info._replace(copied=True))


def _has_secrets(game_id: str) -> bool:
    with suppress(Error):
        return rules_of(game_id).secrets
    return False


async def import_file(manager: TableManager, visitor: str, contents: bytes) -> ImportedCollection:
    """A file of the wrong shape changes nothing. A game that does not replay is left out, and the others come in."""
    storage, limits = manager.storage, manager.limits
    own = CollectionStorage(storage, visitor, limits)
    collection = await _in_worker(manager, reading.read, contents, limits)
    ids, new_players = await storage.run(own.merge_players, [player for player, _ in collection.players])
    added, known, faults, finished = 0, 0, list[Text](), dict[str, str]()
    for batch in _batches(collection.games):
        replayed = await _in_worker(manager, _replayed, batch, visitor, ids, limits.record_moves)
        faults += [it.text for it in replayed if isinstance(it, Error)]
        tables = [it for it in replayed if isinstance(it, StoredTable)]
        for table, merged in zip(tables, await storage.run(_merge_all, own, tables), strict=True):
            added, known = added + merged.added, known + (not merged.added)
            if merged.added and table.row.finished:
                finished[origin_of(table.row.id)] = table.row.id
            if merged.replaced:
                manager.forget(merged.replaced)
    for player, results in collection.players:
        await storage.run(own.merge_results, ids[player["id"]], results, finished)
    return {
        "players": new_players,
        "games": added,
        "known": known,
        "refused": len(faults),
        "reason": sentence(faults[0]) if faults else None,
        "settings": {ids[player["id"]]: player["settings"] for player, _ in collection.players},
        "browser": collection.browser,
    }


def _merge_all(own: CollectionStorage, tables: Sequence[StoredTable]) -> list[Merged]:
    return [own.merge_table(table) for table in tables]


async def _in_worker(manager: TableManager, function: Callable[..., T], *arguments: object) -> T:
    try:
        result: T | Error = await manager.workers.analyse(attempt, function, *arguments)
    except WorkerFailed:
        raise Error(say("collection.failed")) from None
    if isinstance(result, Error):
        raise result
    return result


def _batches(games: Sequence[FileGame]) -> Iterator[list[FileGame]]:
    batch, moves = list[FileGame](), 0
    for game in games:
        batch.append(game)
        moves += len(listed) if isinstance(listed := game.record.get("moves"), list) else 0
        if len(batch) == BATCH_GAMES or moves >= BATCH_MOVES:
            yield batch
            batch, moves = [], 0
    if batch:
        yield batch


def _replayed(
    games: Sequence[FileGame], visitor: str, own_players: Mapping[str, str], most_moves: int
) -> list[StoredTable | Error]:
    return [attempt(reading.replayed, game, visitor, own_players, most_moves) for game in games]
