"""Jungle on paper."""

from ludotheque.games.jungle.rules.notation import START, read_position
from ludotheque.games.jungle.rules.terrain import DENS, EMPTY, FILES, RANKS, SPECIES, TRAPS, WATER, rank_of, side_of
from ludotheque.kit import Settings
from ludotheque.kit.pdf.pages import CREAM, FIGURE_WIDTH, Diagram, Pages, Rectangle
from ludotheque.kit.pdf.text import INK, Style
from ludotheque.kit.printing import Printing, say
from ludotheque.kit.registry import colours_of

PICTURES = {
    "goal": "jungle/den",
    "move": "jungle/paws",
    "capture": "jungle/elephant",
    "rat": "jungle/rat",
    "jump": "jungle/tiger",
    "trap": "jungle/trap",
    "hunger": "jungle/meat",
}
_SQUARE, _RIM = 10, 1.5
_COLOURS = colours_of("jungle")
_SIDES = (_COLOURS["white"], _COLOURS["black"])


def diagrams(settings: Settings) -> list[Diagram]:
    return [Diagram(say("set_up"), RANKS * _SQUARE + 2 * _RIM, _draw_board)]


def _draw_board(pages: Pages) -> None:
    board = Rectangle((FIGURE_WIDTH - FILES * _SQUARE) / 2, _RIM, FILES * _SQUARE, RANKS * _SQUARE)
    pages.box(board.inset(-_RIM), _COLOURS["frame"], 2)
    for square, animal in enumerate(read_position(START)[0]):
        rank, file = divmod(square, FILES)
        box = Rectangle(board.x + file * _SQUARE, board.bottom - (rank + 1) * _SQUARE, _SQUARE, _SQUARE)
        tints = ("water", "light-water") if square in WATER else ("grass", "light-grass")
        pages.box(box, _COLOURS[tints[square % 2]])
        if square in DENS:
            pages.box(box.inset(0.3), _SIDES[DENS.index(square)], 1.8)
            pages.picture("jungle/den", box.inset(0.6))
        elif any(square in traps for traps in TRAPS):
            pages.box(box.inset(0.3), _COLOURS["trap"], 1.8)
            pages.picture("jungle/trap", box.inset(0.6))
        if animal != EMPTY:
            _draw_token(pages, animal, box)


def _draw_token(pages: Pages, animal: str, box: Rectangle) -> None:
    side, badge = side_of(animal), Rectangle(box.right - 3.6, box.bottom - 3.6, 3.5, 3.5)
    pages.oval(box.inset(0.9), _COLOURS["black-centre" if side else "white"], _SIDES[side], 1)
    pages.picture(f"jungle/{SPECIES[rank_of(animal)]}", box.inset(1.6))
    pages.oval(badge, _SIDES[side], INK, 0.15)
    pages.label(str(rank_of(animal) + 1), badge, Style(2.8, True, (INK, CREAM)[side]))


PRINTING = Printing(PICTURES, diagrams)
