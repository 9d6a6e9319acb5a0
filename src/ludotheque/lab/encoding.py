"""A loaded game in numbers, as the adapters give it: actions, masks, arrays and rewards."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ludotheque.core.errors import Error, MalformedMove
from ludotheque.core.events import Outcome
from ludotheque.core.game import Game
from ludotheque.core.options import whole_number
from ludotheque.core.sentences import Catalog, quoted
from ludotheque.core.state import View
from ludotheque.kit.encoding import Cell, Encoder, Plane, from_seat, if_any, marks
from ludotheque.kit.registry import game_ids, spec_of
from ludotheque.kit.spec import load_part
from ludotheque.lab.arrays import Array, array_writer, places_of

say = Catalog("ludotheque.lab")

_FLAG = np.dtype(np.int8)


class Encoding:
    """An action is a place in `moves`. A view's array holds the `planes` one after another, each in row-major order."""

    def __init__(self, game: Game) -> None:
        spec = spec_of(game.id)
        encoder = load_part(spec, spec.encoding, Encoder)
        if encoder is None:
            raise Error(say("adapters.no_encoding", game=game.id))
        seats = range(game.players)
        self.moves: tuple[Any, ...] = tuple(game.rules.all_moves())
        if not self.moves:
            raise Error(say("adapters.no_action", game=game.id))
        self.actions: Mapping[Any, int] = {move: action for action, move in enumerate(self.moves)}
        self.game, self.encoder = game, encoder
        self.longest = encoder.longest(game.rules)
        self.planes: tuple[Plane, ...] = (
            marks("seat", "Seat whose view this is", [seats], lambda view: if_any(view.seat)),
            marks("to_move", "Seat that is awaited", [from_seat(seats)], lambda view: view.to_move),
            *encoder.planes(game.rules),
        )
        self._places = [places_of(plane) for plane in self.planes]
        self.size = sum(map(len, self._places))
        self._write = array_writer(self.planes)
        self._last_mask: tuple[tuple[Any, ...], bytearray] = (), bytearray(len(self.moves))

    def encode(self, view: View) -> Array:
        return self._write(view)

    def split(self, array: NDArray[Any]) -> dict[str, NDArray[Any]]:
        """Each plane of an array by name, in its shape. They share the array's memory."""
        ends = np.cumsum([len(places) for places in self._places])
        blocks = zip(self.planes, np.split(array, ends[:-1]), strict=True)
        return {plane.name: block.reshape(plane.shape) for plane, block in blocks}

    def describe(self, view: View) -> str:
        """What the array holds, as text: a line for each plane."""
        lines = []
        for plane, places in zip(self.planes, self._places, strict=True):
            found: Any = plane.read(view)
            most = plane.most
            filled = dict.fromkeys(found, 1) if most is None else dict(found)
            cells = sorted(filter(filled.get, filled), key=places.__getitem__)
            words = [_label(cell) if most is None else f"{_label(cell)}={filled[cell]:g}" for cell in cells]
            lines.append(" ".join([f"{plane.name}:", *words]))
        return "\n".join(lines)

    def layout(self) -> str:
        """The planes as a Markdown table."""
        return "\n".join(["| Plane | Shape | Holds | Divided by |", "| --- | --- | --- | --- |", *self._rows()])

    def _rows(self) -> Iterator[str]:
        for plane in self.planes:
            most = "" if plane.most is None else f"{plane.most:g} "
            yield f"| `{plane.name}` | {' × '.join(map(str, plane.shape))} | {plane.meaning} | {most}|"

    def mask(self, moves: tuple[Any, ...]) -> NDArray[np.int8]:
        """1 for the action of each of these moves."""
        known, flags = self._last_mask
        # A game that always allows the same moves, by the thousand, hands over the same tuple each time.
        if moves is not known:
            flags, actions = bytearray(len(self.moves)), self.actions
            for move in moves:
                flags[actions[move]] = 1
            self._last_mask = moves, flags
        return np.frombuffer(flags.copy(), _FLAG)

    def move(self, action: object) -> Any:
        """The move that an action stands for, legal or not."""
        return self.moves[self.number(action)]

    def number(self, action: Any) -> int:
        number = action if type(action) is int else whole_number(action) if getattr(action, "ndim", 0) == 0 else None
        if number is None or not 0 <= number < len(self.moves):
            raise MalformedMove(say("adapters.action", value=quoted(str(action)), last=len(self.moves) - 1))
        return number

    def __reduce__(self) -> tuple[Any, ...]:
        return encoding_of, (self.game,)


@lru_cache(maxsize=32)
def encoding_of(game: Game) -> Encoding:
    return Encoding(game)


def encoded_games() -> list[str]:
    """The games whose folders supply an encoding."""
    return [game_id for game_id in game_ids() if spec_of(game_id).encoding]


def payoffs(outcome: Outcome | None, players: int) -> list[float]:
    """Each seat's share of the point, scaled so that a sole winner has 1 and all add up to 0. Alone, a win is 1."""
    if outcome is None or not outcome.winners:
        return [0.0] * players
    if players == 1:
        return [1.0]
    return [((seat in outcome.winners) * players / len(outcome.winners) - 1) / (players - 1) for seat in range(players)]


def missing_extra(extra: str, error: ModuleNotFoundError) -> ModuleNotFoundError:
    return ModuleNotFoundError(str(say("adapters.extra", extra=extra, module=str(error.name))), name=error.name)


def _label(cell: Cell) -> str:
    return ",".join(map(str, cell)) if isinstance(cell, tuple) else str(cell)
