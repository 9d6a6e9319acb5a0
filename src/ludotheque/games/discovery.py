"""Finding games, and the optional parts of their folders.

A game is a package with a `rules` module whose `RULES` is a subclass of `Rules`. It is either a folder beside this
file, or a package that an entry point of the group `ludotheque.games` names. Either way, the last part of the
package's name is the game's id.
"""

import importlib
import importlib.util
import pkgutil
from collections import deque
from collections.abc import Iterator, Mapping
from functools import cache
from importlib.metadata import entry_points
from importlib.resources import files
from pathlib import Path
from types import ModuleType
from typing import Any

from ludotheque.core.errors import Error
from ludotheque.core.game import AnyRules, Game, configure
from ludotheque.core.records import Record
from ludotheque.core.state import State
from ludotheque.core.words import quoted, say

ENTRY_POINTS = "ludotheque.games"


@cache
def folders() -> Mapping[str, str]:
    """The package of each game, and of each folder that games share, by name."""
    here = Path(__file__).parent
    ours = {found.name: f"{__package__}.{found.name}" for found in pkgutil.iter_modules([str(here)]) if found.ispkg}
    return {point.module.rpartition(".")[2]: point.module for point in entry_points(group=ENTRY_POINTS)} | ours


def folder_path(name: str) -> Path:
    return Path(str(files(folders()[name])))


@cache
def part(name: str, module: str) -> ModuleType | None:
    """A module of a folder, if it has one by that name."""
    path = f"{folders()[name]}.{module}"
    return importlib.import_module(path) if importlib.util.find_spec(path) else None


def game_ids() -> list[str]:
    """The ids of all the games that are installed."""
    found = [name for name in folders() if part(name, "rules")]
    return sorted(found, key=lambda name: (rules_of(name).shelf, name))


def rules_of(game_id: object) -> type[AnyRules]:
    module = part(game_id, "rules") if isinstance(game_id, str) and game_id in folders() else None
    if module is None:
        raise Error(say("game.unknown", value=quoted(game_id), games=", ".join(game_ids())))
    rules: type[AnyRules] = module.RULES
    return rules


def load(game_id: str, /, **options: object) -> Game:
    """A game under the given options, such as `load(game_id, players=3)`. Every game takes `players`."""
    return configure(rules_of(game_id), options, files=True)


def replay(record: dict[str, Any]) -> State:
    """The state at the end of a record."""
    return deque(unfold(Record.from_json(record)), maxlen=1)[0]


def unfold(record: Record) -> Iterator[State]:
    """The state at the start of a record, then after each of its moves."""
    game = configure(rules_of(record.game), {**record.options, **record.components}, files=False)
    for name in game.rules.settings:
        if name not in record.options and name not in record.components:
            raise Error(say("record.missing", name=name))
    state = game.start(record.seed) if record.position is None else game.position(record.position, record.seed)
    yield state
    for number, (seat, move) in enumerate(record.moves, 1):
        try:
            # Given a notation, `play` would first look for it among the legal moves, of which there may be thousands.
            parsed = game.rules.parse(move)
            state = state.play(move if parsed is None else parsed, seat)
        except Error as error:
            raise Error(say("record.move", number=number, move=quoted(move), reason=error.text)) from None
        yield state
