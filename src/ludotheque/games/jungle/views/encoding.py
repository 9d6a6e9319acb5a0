"""Jungle as an array. Both sides see the board from White's end, as moves are written, but Gymnasium turns it."""

from bisect import bisect_left
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any

from ludotheque import View
from ludotheque.games.jungle.rules.game import QUIET_PLIES, Jungle, Seen
from ludotheque.games.jungle.rules.terrain import ANIMALS, DENS, EMPTY, FILES, RANKS, TRAPS, WATER, Move
from ludotheque.kit import Encoder, Plane, amounts, marks, number
from ludotheque.kit.encoding import TurnedAxis, from_seat, marked_rows, part

TERRAIN = {
    "water": WATER,
    "white traps": TRAPS[0],
    "black traps": TRAPS[1],
    "white den": DENS[:1],
    "black den": DENS[1:],
}
_TERRAIN_FOR_BLACK = ("water", "black traps", "white traps", "black den", "white den")
_WITHOUT_WAITING = {
    turn: bytes.maketrans(waiting.encode(), EMPTY.encode() * len(waiting))
    for turn, waiting in zip("bw", ANIMALS, strict=True)
}


def planes(rules: Jungle) -> Iterator[Plane]:
    board, letters = [_lines(RANKS), _lines(FILES)], "".join(ANIMALS)
    kinds = TurnedAxis(lambda seat: _TERRAIN_FOR_BLACK if seat else TERRAIN)
    terrain = [(kind, *divmod(square, FILES)) for kind, squares in TERRAIN.items() for square in squares]

    def returns(view: View) -> Iterator[tuple[Move, int]]:
        squares, turn, history = view.seen
        waiting = "bw"[turn]
        # A position comes back only if the other side has stood like this on its own turn, which is rare.
        if _movers_alone(squares + waiting) not in map(_movers_alone, history):
            return
        if rules.hungry_animals(squares, view.moves()):
            return
        earlier = set(history)
        for move in view.moves():
            animal = squares[move.origin]
            left = squares.replace(animal, EMPTY)
            position = left[: move.target] + animal + left[move.target + 1 :] + waiting
            if position in earlier:
                yield move, history.count(position)

    yield marked_rows(
        "animals",
        "Animal (White's rat to elephant, then Black's) × rank × file",
        [from_seat(letters, len(ANIMALS[0])), *board],
        lambda seen: map(seen.board.find, letters),
        lambda square: [divmod(square, FILES)] if square >= 0 else [],
    )
    yield marks(
        "terrain",
        "Water, each side's traps, each side's den × rank × file",
        [kinds, *board],
        part(lambda seen: None, lambda _: terrain),
    )
    yield number("quiet", "Plies since an animal left the board", QUIET_PLIES, part(lambda seen: len(seen.history) - 1))
    yield number("repeats", "How often this position stood before", 2, part(_repeats))
    yield amounts(
        "returns", "Action: how often the position that it makes stood before", [[*rules.all_moves()]], 2, returns
    )


def longest(rules: Jungle) -> int:
    return len("".join(ANIMALS)) * QUIET_PLIES


def _repeats(seen: Seen) -> int:
    position = seen.board + "wb"[seen.turn]
    first = bisect_left(seen.history, position)
    return seen.history[first + 1 : first + 3].count(position)


@lru_cache(maxsize=16_384)
def _movers_alone(position: str) -> bytes:
    """The board of a position of the history, without the side that waits."""
    return position[:-1].encode().translate(_WITHOUT_WAITING[position[-1]])


def _lines(count: int) -> TurnedAxis:
    return TurnedAxis(lambda seat: reversed(range(count)) if seat else range(count))


def turn(rules: Jungle, move: Move, seat: int) -> Move:
    return Move(*(RANKS * FILES - 1 - square for square in move)) if seat else move


def layers(rules: Jungle, planes: Mapping[str, Any]) -> list[Any]:
    return [*planes["animals"], *planes["terrain"], planes["quiet"], planes["repeats"]]


ENCODER = Encoder(planes, longest, turn, layers)
