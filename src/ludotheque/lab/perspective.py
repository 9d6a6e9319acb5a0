"""A game's arrays and actions turned to one seat, so that a policy learns every seat at once."""

from collections.abc import Hashable, Sequence
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ludotheque.core.game import Game
from ludotheque.core.state import View
from ludotheque.kit.encoding import TurnedAxis
from ludotheque.lab.arrays import Array
from ludotheque.lab.encoding import encoding_of


class Perspective:
    """The game as if `seat` were seat 0. An action is a place in `moves`, and an observation has this `shape`."""

    def __init__(self, game: Game, seat: int) -> None:
        self._encoding = encoding = encoding_of(game)
        turn, board = encoding.encoder.turned_move, encoding.encoder.board_layers
        self.moves = tuple(turn(game.rules, move, seat) for move in encoding.moves) if turn else encoding.moves
        self._actions = np.array([encoding.actions[move] for move in self.moves])
        places = encoding.split(np.arange(encoding.size))
        # `seat` stays as it is: it tells the seats apart where a game is not the same from each.
        turned = {
            plane.name: places[plane.name][np.ix_(*(_order(axis, seat) for axis in plane.axes))]
            for plane in encoding.planes
        }
        if board:
            self._places = np.concatenate(np.broadcast_arrays(*(layer[None] for layer in board(game.rules, turned))))
        else:
            self._places = np.concatenate([block.ravel() for block in turned.values()])
        self.shape: tuple[int, ...] = self._places.shape

    def observation(self, view: View) -> Array:
        return self._encoding.encode(view).take(self._places)

    def mask(self, view: View) -> NDArray[np.bool_]:
        """True for each legal action."""
        return self._encoding.mask(view.moves()).take(self._actions).view(np.bool_)

    def move(self, action: object) -> Any:
        """The move that an action stands for, legal or not."""
        return self.moves[self._encoding.number(action)]


@lru_cache(maxsize=64)
def perspective_of(game: Game, seat: int) -> Perspective:
    return Perspective(game, seat)


def _order(axis: Sequence[Hashable], seat: int) -> NDArray[np.intp]:
    """The places along an axis, in the order in which a seat sees them."""
    if not isinstance(axis, TurnedAxis):
        return np.arange(len(axis))
    return np.array([axis.index(label) for label in axis.seen_by(seat)], np.intp)
