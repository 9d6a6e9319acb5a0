"""The sizes and rates that a server accepts. The operator can change each with `serve --limit NAME=N`."""

import os
from collections.abc import Mapping
from typing import NamedTuple

from ludotheque.core.options import Number, settle

NAME_LENGTH = 24
BATCH_MOVES = 64
MESSAGE_BYTES = 16_384
FORMER_HOLDERS = 100
SEAT_NOTICES = 60
TAKEBACK_NOTICES = 20
PLAY_NOTICES = 20
REACTIONS, REACTION_SECONDS = 3, 15
"""From one visitor at one table."""
NUDGE_SECONDS = 15
"""Between two nudges at one table, whoever sends them."""
SETTINGS_BYTES = 32_000
PLAYER_RESULTS = 10_000
CODE_MINUTES = 10
DEVICE_PEOPLE = 2
ROOM_CODE_HOURS = 12
ROOM_BOARD_FEEDS = 8
ENTRANTS = 64
ROUNDS = 100
ROSTER_LENGTH = 30_000


class Limits(NamedTuple):
    body_bytes: int = 2_000_000
    file_bytes: int = 50_000_000
    """An owner's component file, such as a workbook with photographs."""
    record_moves: int = 50_000
    visitor_rate: int = 100
    """Requests a second. Costly ones count for several, and three seconds' worth may come at once."""
    address_rate: int = 2_000
    tables: int = 100_000
    visitor_tables: int = 20_000
    players: int = 100_000
    visitor_players: int = 40
    code_rate: int = 10
    """Players' codes tried in a minute, from one address."""
    rooms: int = 10_000
    visitor_rooms: int = 50
    room_devices: int = 100
    room_people: int = 200
    """Those who have left count too, since they keep their results."""
    room_games: int = 5_000
    room_code_rate: int = 120
    """Wrong codes of rooms in a minute, from one address. One visitor has `code_rate`."""
    sockets: int = 4_000
    visitor_sockets: int = 20
    watchers: int = 100
    workers: int = max(4, os.cpu_count() or 1)

    @classmethod
    def changed(cls, given: Mapping[str, object]) -> "Limits":
        options = [Number(name, default, 1, 10**9) for name, default in cls._field_defaults.items()]
        return cls(**settle(options, given, files=False))
