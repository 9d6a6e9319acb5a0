"""Finding the installed games, and loading their rules and presenters.

A game is a package with a `GameSpec`. It is either a folder of `ludotheque.games`, or a package that an entry point of
the group of that name points to. Either way, the last part of the package's name is the game's id.
"""

import pkgutil
import re
from collections import deque
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from importlib.metadata import entry_points
from importlib.resources import files
from pathlib import Path
from typing import Any

from ludotheque.core.display import Display
from ludotheque.core.errors import Error
from ludotheque.core.game import AnyRules, Game, configure, declared_options
from ludotheque.core.records import Record
from ludotheque.core.rules import Rules
from ludotheque.core.sentences import quoted, say
from ludotheque.core.state import State, View
from ludotheque.kit.presenter import Presenter
from ludotheque.kit.spec import FolderSpec, GameSpec, load_part, resolve, spec_in

GAMES = "ludotheque.games"


@cache
def folders() -> Mapping[str, str]:
    """The package of each game, and of each folder that games share, by name. The built-in ones come first."""
    ours = {found.name: f"{GAMES}.{found.name}" for found in pkgutil.iter_modules([str(files(GAMES))])}
    return ours | {point.module.rpartition(".")[2]: point.module for point in entry_points(group=GAMES)} | ours


def folder_path(name: str) -> Path:
    return Path(str(files(folders()[name])))


def colours_of(folder: str) -> dict[str, str]:
    """The colours of a folder's board, by name: each `--<folder>-<name>: #rrggbb` of `board/colours.css`."""
    stylesheet = (folder_path(folder) / "board" / "colours.css").read_text(encoding="utf-8")
    return dict(re.findall(rf"--{folder}-([\w-]+): (#[0-9a-f]{{6}});", stylesheet))


@cache
def folder_spec(name: str) -> FolderSpec:
    return spec_in(folders()[name])


def spec_of(game_id: object) -> GameSpec:
    spec = folder_spec(game_id) if isinstance(game_id, str) and game_id in folders() else None
    if not isinstance(spec, GameSpec):
        raise Error(say("game.unknown", value=quoted(game_id), games=", ".join(game_ids())))
    return spec


def game_ids() -> list[str]:
    """The ids of all the games that are installed."""
    found = [name for name in folders() if isinstance(folder_spec(name), GameSpec)]
    return sorted(found, key=lambda name: (rules_of(name).shelf, name))


def rules_of(game_id: object) -> type[AnyRules]:
    spec = spec_of(game_id)
    rules = load_part(spec, spec.rules, type)
    if not (rules and issubclass(rules, Rules)):
        raise TypeError(f"the spec of {spec.package} names {spec.rules!r}, which is no subclass of Rules")
    return rules


def presenter_type(game_id: str) -> type[Presenter]:
    spec = spec_of(game_id)
    presenter = load_part(spec, spec.presenter, type)
    if not (presenter and issubclass(presenter, Presenter)):
        raise LookupError(f"the spec of {spec.package} names no subclass of Presenter")
    return presenter


@lru_cache(maxsize=128)
def presenter_of(game: Game) -> Presenter:
    return presenter_type(game.id)(game)


class SpecDisplay(Display):
    """Draws a view with its game's presenter and sketch, if it has them."""

    def text(self, view: View) -> str:
        return presenter_of(view.game).draw(view, "en") if spec_of(view.game.id).presenter else super().text(view)

    def svg(self, view: View) -> str | None:
        spec = spec_of(view.game.id)
        return resolve(spec.package, spec.sketch)(view).svg() if spec.sketch else None


def load(game_id: str, /, **options: object) -> Game:
    """A game under the given options, such as `load(game_id, players=3)`. Every game takes `players`."""
    return configure(rules_of(game_id), options, files=True, display=SpecDisplay())


def load_untrusted(game_id: str, options: Mapping[str, object], *, stored: bool = False) -> Game:
    """The same for options from a record or a request, which may name no file."""
    return configure(rules_of(game_id), options, files=False, stored=stored, display=SpecDisplay())


def replay(record: dict[str, Any]) -> State:
    """The state at the end of a record."""
    return deque(replay_states(Record.from_json(record)), maxlen=1)[0]


def replay_states(record: Record) -> Iterator[State]:
    """The state at the start of a record, then after each of its moves."""
    game = load_untrusted(record.game, {**record.options, **record.components}, stored=True)
    for option in declared_options(type(game.rules)):
        if option.required and option.name not in record.options and option.name not in record.components:
            raise Error(say("record.missing", name=option.name))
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
