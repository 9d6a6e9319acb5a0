"""Reading the collection's file, and replaying its games."""

import json
import time
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from ludotheque.core.errors import Error
from ludotheque.core.records import Record
from ludotheque.files.nesting import checked_nesting
from ludotheque.table import archive, game_list, notices, players
from ludotheque.table.clock import Clock
from ludotheque.table.collection.format import (
    FORMAT,
    INFO_FIELDS,
    VERSION,
    File,
    FileGame,
    FileNotice,
    FileOccupant,
    FilePlayer,
    KeptResult,
)
from ludotheque.table.collection.storage import StoredTable
from ludotheque.table.errors import say
from ludotheque.table.history import History
from ludotheque.table.info import Seat, TableInfo, clean_name, copy_id, new_seat
from ludotheque.table.limits import Limits
from ludotheque.table.notices import Notice, Occupant
from ludotheque.table.player_files import parsed
from ludotheque.table.protocol import Player
from ludotheque.table.table import row_of


class Collection(NamedTuple):
    """The ids in it are origins. Each game has its components back in its record."""

    players: list[tuple[Player, list[KeptResult]]]
    games: list[FileGame]
    browser: dict[str, Any]


def read(contents: bytes, limits: Limits) -> Collection:
    """Checks the file's shape. Only `replayed` checks that a game follows the rules."""
    file = parsed(contents, File, FORMAT, VERSION, "collection")
    if len(file.players) > limits.visitor_players or len(file.games) > limits.visitor_tables:
        raise Error(say("collection.many", players=limits.visitor_players, games=limits.visitor_tables))
    for components in file.components:
        checked_nesting(components)
    for number, game in enumerate(file.games):
        if game.components >= len(file.components):
            raise Error(say("collection.field", name=f"games.{number}.components"))
        game.record = checked_nesting(game.record) | {"components": file.components[game.components]}
    return Collection(list(map(_player, file.players)), file.games, checked_nesting(file.browser.model_dump()))


def _player(given: FilePlayer) -> tuple[Player, list[KeptResult]]:
    player = players.new_player(given.name, given.face, given.settings)
    player["id"] = given.id
    return player, [KeptResult(it.result(), it.table, it.group, it.winners) for it in given.results]


def replayed(game: FileGame, visitor: str, own_players: Mapping[str, str], most_moves: int) -> StoredTable:
    """A game's table, with every person at the visitor's screen. `own_players` gives the players' ids by origin."""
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
    row = row_of(copy_id(game.id), 0, history, _info(game, history, visitor, own_players))
    noted = notices.dumps(notices.extended(_notices(game.notices, count), (), len(history.played)))
    return StoredTable(
        row, json.dumps(history.opening.to_json()), history.played, noted, min(game.updated, time.time())
    )


def _info(game: FileGame, history: History, visitor: str, own_players: Mapping[str, str]) -> TableInfo:
    aids = game_list.settled_aids(history.opening.game, game.aids)
    fresh = TableInfo.new(visitor, (Seat(holder=visitor),) * len(game.seats), open_hands=False, aids=aids)
    info = archive.info_from(game.record, history.state, fresh)
    seats = tuple(
        seat._replace(player=own_players.get(more.player or ""), face=_face(more.face)) if seat.holder else seat
        for seat, more in zip(info.seats, game.seats, strict=True)
    )
    clock = Clock(tuple(game.clock.left), paused=game.clock.paused, bot_ply=game.clock.bot_ply) if game.clock else None
    manners = game.manners.value()
    manners.check(history.state.game)
    fields = {name: getattr(game, name) for name in INFO_FIELDS}
    return info._replace(seats=seats, copied=True, manners=manners, clock=clock, **fields)


def _notices(given: Sequence[FileNotice], seats: int) -> list[Notice]:
    """Without those of a kind that only a newer release can tell."""

    def occupant(it: FileOccupant) -> Occupant:
        if it.seat >= seats:
            raise Error(say("collection.field", name="notices"))
        level = None if it.level is None else new_seat(it.level, "", "").level
        return Occupant(it.seat, clean_name(it.name), level, _face(it.face))

    return [
        Notice(
            it.kind,
            occupant(it.player),
            occupant(it.before) if it.before else None,
            tuple(map(occupant, it.others)),
            it.ply,
            it.number,
        )
        for it in given
        if f"notice.{it.kind}" in say.sentences("en")
    ]


def _face(name: str | None) -> str | None:
    return name if name in players.FACES else None
