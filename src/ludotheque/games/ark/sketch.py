"""The grid and its conflicts, for a notebook."""

from typing import cast

from ludotheque import View
from ludotheque.games.animals.sketch import GAP, HEIGHT, WIDTH, CardSketch
from ludotheque.games.ark.rules import Ark
from ludotheque.kit.sketch import MARGIN, Sketch


def sketch(view: View) -> Sketch:
    columns = cast(Ark, view.game.rules).layout.columns
    drawing = CardSketch(view.game, columns)
    drawing.title(f"Swaps: {view.swaps}. Conflicts: {len(view.conflicts)}.")
    top = drawing.bottom
    drawing.cards(view.grid)
    for pair in view.conflicts:
        (row, column), (other_row, other_column) = (divmod(view.grid.index(card), columns) for card in pair)
        x = MARGIN + (column + other_column) / 2 * (WIDTH + GAP) + WIDTH / 2
        y = top + (row + other_row) / 2 * (HEIGHT + GAP) + HEIGHT / 2
        drawing.picture("ark/conflict", x, y, 24)
    return drawing
