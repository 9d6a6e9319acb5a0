"""The game of a table: newly dealt, read from a record file, or restored from storage."""

import json
import logging
from collections.abc import Sequence

from ludotheque.core.errors import Error
from ludotheque.core.game import Game
from ludotheque.core.records import Record
from ludotheque.files.records import decode
from ludotheque.table import archive, game_list, notices
from ludotheque.table.errors import Damaged, say
from ludotheque.table.history import History
from ludotheque.table.info import Seat, TableInfo
from ludotheque.table.notices import Notice
from ludotheque.table.storage import Played, Row

log = logging.getLogger(__name__)


def read_record(visitor: str, contents: bytes, most_moves: int) -> tuple[History, TableInfo]:
    data = decode(contents)
    record = Record.from_json(data)
    if len(record.moves) > most_moves:
        raise Error(say("limit.record_moves", most=most_moves))
    game = game_list.game_for_table(record.game, {**record.options, **record.components}, stored=True)
    history = History.of(record)
    seats = (Seat(holder=visitor),) * game.players
    fresh = TableInfo.new(visitor, seats, open_hands=False, aids=game_list.settled_aids(game.id, {}))
    return history, archive.info_from(data, history.state, fresh._replace(uploaded=True))


def dealt(game: Game) -> History:
    state = game.start()
    return History(Record.from_json(state.record())._replace(moves=()), (), state, ((0, ()),), (state,))


def restored(row: Row, opening: str, played: list[Played], noted: str) -> tuple[History, TableInfo, Sequence[Notice]]:
    """The cause of a fault is not passed on, since it may quote a secret move."""
    try:
        history, info = History.replayed(Record.from_json(json.loads(opening)), played), TableInfo.loads(row.info)
        players = history.state.game.players
        if json.loads(row.summary)["plies"] == len(played) and len(info.seats) == len(info.counters) == players:
            return history, info, notices.loads(noted)
    except (Error, ValueError, TypeError, KeyError):
        pass
    log.warning("Table %s is damaged", row.id)
    raise Damaged(say("damaged"))
