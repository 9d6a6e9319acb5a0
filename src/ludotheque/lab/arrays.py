"""Writing a view's planes into an array, which is most of what an adapter adds to a move."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import product
from math import prod
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ludotheque.core.state import View
from ludotheque.kit.encoding import Cell, Part, Plane, Rows

Array: TypeAlias = NDArray[np.float32]
Places: TypeAlias = dict[Cell, int]

_FLOAT = np.dtype(np.float32)
_REMEMBERED_CELLS = 16_384
"""For each plane: many values of a small one, and a few of a large one."""


def places_of(plane: Plane, first: int = 0) -> Places:
    """Where each cell is, in row-major order."""
    cells = plane.axes[0] if len(plane.axes) == 1 else product(*plane.axes)
    return {cell: place for place, cell in enumerate(cells, first)}


def array_writer(planes: Sequence[Plane]) -> Callable[[View], Array]:
    """Joins the remembered bytes of the planes that read a `Part` or `Rows`, with zeros for the others to fill."""
    blocks: list[tuple[Any, Any]] = []
    others: list[tuple[Any, float | None, Places]] = []
    size = 0
    for plane in planes:
        places = places_of(plane, size)
        size += len(places)
        if isinstance(plane.read, Part):
            blocks.append((plane.read.pick, _remembering(plane, plane.read.read)))
        elif isinstance(plane.read, Rows):
            blocks.append((plane.read.pick, _joining_rows(plane, plane.read.read)))
        else:
            blocks.append((None, bytes(len(places) * _FLOAT.itemsize)))
            others.append((plane.read, plane.most, places))
    join = bytearray().join

    def write(view: View) -> Array:
        seen = view.seen
        memory = join([block(pick(seen)) if pick else block for pick, block in blocks])
        cells = memoryview(memory).cast("f")
        for read, most, places in others:
            _fill(cells, read(view), most, places)
        return np.frombuffer(memory, _FLOAT)

    return write


def _remembering(plane: Plane, read: Callable[[Any], Any]) -> Callable[[Any], bytes]:
    places, most = places_of(plane), plane.most
    length = len(places) * _FLOAT.itemsize

    @lru_cache(maxsize=_REMEMBERED_CELLS // (len(places) + 16) + 2)
    def block(value: Any) -> bytes:
        memory = bytearray(length)
        _fill(memoryview(memory).cast("f"), read(value), most, places)
        return bytes(memory)

    return block


def _joining_rows(plane: Plane, read: Callable[[Any], Any]) -> Callable[[Any], bytes]:
    row, length = _remembering(plane._replace(axes=plane.axes[1:]), read), prod(plane.shape) * _FLOAT.itemsize
    return lambda values: b"".join(map(row, values)).ljust(length, b"\0")


def _fill(cells: Any, found: Iterable[Any], most: float | None, places: Places) -> None:
    if most is None:
        for cell in found:
            cells[places[cell]] = 1.0
    else:
        for cell, amount in found:
            cells[places[cell]] = amount / most
