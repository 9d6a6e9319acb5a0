"""Written Jungle positions and moves."""

import re

from ludotheque import Error
from ludotheque.core.sentences import quoted
from ludotheque.games.jungle.rules.terrain import (
    ANIMALS,
    DENS,
    EMPTY,
    FILES,
    RANKS,
    SQUARE_NAMES,
    SQUARES,
    WATER,
    Board,
    Move,
    Side,
    side_of,
    species_of,
)
from ludotheque.kit import Catalog, Text

say = Catalog("ludotheque.games.jungle")

START = "l5t/1d3c1/r1p1w1e/7/7/7/E1W1P1R/1C3D1/T5L w"
_SIDES = ("w", "b")


def name_of(animal: str) -> Text:
    return say(f"animal.{species_of(animal)}")


def picture_of(animal: str) -> str:
    return f"jungle/{species_of(animal)}"


def read_move(notation: str) -> Move | None:
    squares = re.fullmatch(r"\s*([a-g][1-9])[-x ]?([a-g][1-9])\s*", notation.lower())
    return Move(SQUARES[squares[1]], SQUARES[squares[2]]) if squares else None


def read_position(text: str) -> tuple[Board, Side]:
    words = text.split()
    if len(words) != 2 or words[1].lower() not in _SIDES:
        raise Error(say("position.shape", start=START))
    rows = words[0].split("/")
    if len(rows) != RANKS:
        raise Error(say("position.ranks", found=len(rows)))
    board = "".join(_read_rank(row, rank) for rank, row in enumerate(reversed(rows), 1))
    _check(board)
    return board, _SIDES.index(words[1].lower())


def write_position(board: Board, side: Side) -> str:
    rows = "/".join(board[rank * FILES : (rank + 1) * FILES] for rank in reversed(range(RANKS)))
    return re.sub(r"\.+", lambda gap: str(len(gap[0])), rows) + " " + _SIDES[side]


def _read_rank(row: str, rank: int) -> str:
    for letter in row:
        if letter not in "".join(ANIMALS) + "123456789":
            raise Error(say("position.letter", rank=rank, value=quoted(letter)))
    squares = re.sub(r"[1-9]", lambda gap: EMPTY * int(gap[0]), row)
    if len(squares) != FILES:
        raise Error(say("position.width", rank=rank, found=len(squares)))
    return squares


def _check(board: Board) -> None:
    """Refuses a board that no game can reach because of where its animals stand."""
    if not board.strip(EMPTY):
        raise Error(say("position.empty"))
    for square, animal in enumerate(board):
        if animal == EMPTY:
            continue
        for fault, found in (
            ("twice", board.index(animal) != square),
            ("water", square in WATER and species_of(animal) != "rat"),
            ("own_den", square == DENS[side_of(animal)]),
        ):
            if found:
                raise Error(say(f"position.{fault}", animal=name_of(animal), square=SQUARE_NAMES[square]))
    if all(board[den] != EMPTY for den in DENS):
        raise Error(say("position.both_dens"))
