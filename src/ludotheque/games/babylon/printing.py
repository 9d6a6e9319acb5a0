"""Babylon on paper."""

from functools import partial
from string import ascii_lowercase

from ludotheque.kit import Settings
from ludotheque.kit.pdf.pages import FIGURE_WIDTH, SAND, Diagram, Pages, Rectangle
from ludotheque.kit.printing import Printing, say

PICTURES = {
    "goal": "shell/trophy",
    "setup": "babylon/tile-a",
    "height": "babylon/same-height",
    "colour": "babylon/same-colour",
    "secret": "shell/hint",
}


def diagrams(settings: Settings) -> list[Diagram]:
    tiles = settings["tiles"]
    side = (FIGURE_WIDTH - 4) / len(tiles)
    return [Diagram(say("set_up"), max(tiles) * side + 4, partial(_draw_tiles, tiles, side))]


def _draw_tiles(tiles: tuple[int, ...], side: float, pages: Pages) -> None:
    pages.box(Rectangle(0, 0, FIGURE_WIDTH, max(tiles) * side + 4), SAND, 4)
    for column, count in enumerate(tiles):
        for row in range(count):
            tile = Rectangle(2 + column * side, 2 + row * side, side, side).inset(1.5)
            pages.picture(f"babylon/tile-{ascii_lowercase[column]}", tile)


PRINTING = Printing(PICTURES, diagrams)
