"""Jungle as an array. Both sides see the board from White's end, as moves are written."""

from collections.abc import Iterator

from ludotheque import View
from ludotheque.games.jungle.rules.game import QUIET_PLIES, Jungle
from ludotheque.games.jungle.rules.terrain import ANIMALS, DENS, EMPTY, FILES, RANKS, TRAPS, WATER, Move
from ludotheque.kit import Encoder, Plane, amounts, marks, number
from ludotheque.kit.encoding import Cell

_TERRAIN = {
    "water": WATER,
    "white traps": TRAPS[0],
    "black traps": TRAPS[1],
    "white den": DENS[:1],
    "black den": DENS[1:],
}


def planes(rules: Jungle) -> Iterator[Plane]:
    board, animals = [range(RANKS), range(FILES)], "".join(ANIMALS)
    terrain = [(kind, *divmod(square, FILES)) for kind, squares in _TERRAIN.items() for square in squares]

    def standing(view: View) -> list[Cell]:
        find = view.seen.board.find
        return [(animal, *divmod(square, FILES)) for animal in animals if (square := find(animal)) >= 0]

    def returns(view: View) -> Iterator[tuple[Move, int]]:
        squares, turn, history = view.seen
        if rules.hungry_animals(squares, view.moves()):
            return
        earlier = set(history)
        for move in view.moves():
            animal = squares[move.origin]
            left = squares.replace(animal, EMPTY)
            position = left[: move.target] + animal + left[move.target + 1 :] + "bw"[turn]
            if position in earlier:
                yield move, history.count(position)

    yield marks("animals", "Animal (White's rat to elephant, then Black's) × rank × file", [animals, *board], standing)
    yield marks(
        "terrain", "Water, each side's traps, each side's den × rank × file", [[*_TERRAIN], *board], lambda _: terrain
    )
    yield number("quiet", "Plies since an animal left the board", QUIET_PLIES, lambda view: len(view.seen.history) - 1)
    yield number(
        "repeats",
        "How often this position stood before",
        2,
        lambda view: view.seen.history.count(view.seen.board + "wb"[view.seen.turn]) - 1,
    )
    yield amounts(
        "returns", "Action: how often the position that it makes stood before", [[*rules.all_moves()]], 2, returns
    )


def longest(rules: Jungle) -> int:
    return len("".join(ANIMALS)) * QUIET_PLIES


ENCODER = Encoder(planes, longest)
