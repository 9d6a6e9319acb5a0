"""The stacks, for a notebook."""

from ludotheque import View
from ludotheque.kit.registry import presenter_of
from ludotheque.kit.sketch import Sketch

_TILE, _THICKNESS = 60, 9


def sketch(view: View) -> Sketch:
    stacks = [(place, tiles) for place, tiles in enumerate(presenter_of(view.game).scene(view)["stacks"], 1) if tiles]
    drawing, height = Sketch(414), _TILE + _THICKNESS * max(len(tiles) for _, tiles in stacks) + 8

    def draw(stack: tuple[int, str], x: float, y: float) -> None:
        place, tiles = stack
        for level, colour in enumerate(tiles):
            drawing.picture(f"babylon/tile-{colour}", x + _TILE / 2, y + height - 46 - level * _THICKNESS, _TILE)
        drawing.label(x + _TILE / 2, y + height - 9, place)

    drawing.row(stacks, (_TILE, height), draw)
    return drawing
