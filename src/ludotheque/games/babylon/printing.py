"""Babylon on paper."""

from functools import partial
from string import ascii_lowercase

from ludotheque.core.options import Settings
from ludotheque.games.pdf_pages import FIGURE_WIDTH, SAND, Box, Figure, Pages
from ludotheque.games.printouts import say

PICTURES = {
    "goal": "shell/trophy",
    "setup": "babylon/tile-a",
    "height": "babylon/same-height",
    "colour": "babylon/same-colour",
    "secret": "shell/hint",
}


def figures(settings: Settings) -> list[Figure]:
    tiles = settings["tiles"]
    side = (FIGURE_WIDTH - 4) / len(tiles)
    return [Figure(say("set_up"), max(tiles) * side + 4, partial(_draw_tiles, tiles, side))]


def _draw_tiles(tiles: tuple[int, ...], side: float, pages: Pages) -> None:
    pages.box(Box(0, 0, FIGURE_WIDTH, max(tiles) * side + 4), SAND, 4)
    for column, count in enumerate(tiles):
        for row in range(count):
            tile = Box(2 + column * side, 2 + row * side, side, side).inset(1.5)
            pages.picture(f"babylon/tile-{ascii_lowercase[column]}", tile)
