"""Who wins from each start that the table allows, known without loading the solver.

`starts.txt` holds the solver's answers. To write it again, run `python -m ludotheque.games.babylon.solver.starts`.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

from ludotheque.games.babylon.rules import Stack

MOST_TILES, MOST_COLOURS = 24, 8
FILE = Path(__file__).with_name("starts.txt")
"""A line for each number of tiles, with the winning seat of each of its splits, in the order of `splits`."""


def splits(tiles: int, most: int | None = None) -> Iterator[tuple[int, ...]]:
    """Every way to share tiles among colours, with at `most` so many of each, largest counts first."""
    if tiles == 0:
        yield ()
    for count in range(min(tiles, most or tiles), 0, -1):
        yield from ((count, *rest) for rest in splits(tiles - count, count))


def apart(split: Sequence[int]) -> list[Stack]:
    """The start of a game, in any number of colours."""
    return [Stack.of(chr(ord("a") + colour)) for colour, count in enumerate(split) for _ in range(count)]


def winning_seat(counts: Sequence[int]) -> int | None:
    """The seat that can force a win with so many tiles of each colour, or `None` beyond the table's bounds."""
    if sum(counts) > MOST_TILES:
        return None
    return _stored(sum(counts)).get(tuple(sorted(counts, reverse=True)))


def solved() -> str:
    """What the file should hold."""
    from ludotheque.games.babylon.solver.solving import Solver

    solver = Solver(MOST_TILES)
    return "".join(
        "".join("0" if solver.wins(apart(split)) else "1" for split in _allowed(tiles)) + "\n"
        for tiles in range(1, MOST_TILES + 1)
    )


def _allowed(tiles: int) -> list[tuple[int, ...]]:
    return [split for split in splits(tiles) if len(split) <= MOST_COLOURS]


@cache
def _stored(tiles: int) -> dict[tuple[int, ...], int]:
    seats = FILE.read_text(encoding="ascii").split()[tiles - 1]
    return dict(zip(_allowed(tiles), map(int, seats), strict=True))


if __name__ == "__main__":
    FILE.write_text(solved(), encoding="ascii")
