"""Dragon Delta on paper."""

from functools import partial

from ludotheque.games.delta.rules import pieces
from ludotheque.games.delta.rules.pieces import ACTIONS, SEATED, card_picture
from ludotheque.games.delta.rules.river import Board, Point
from ludotheque.kit import Settings
from ludotheque.kit.pdf.pages import CREAM, FIGURE_WIDTH, Diagram, Pages, Rectangle
from ludotheque.kit.pdf.text import INK, Style
from ludotheque.kit.printing import Printing, say
from ludotheque.kit.registry import colours_of

PICTURES = {
    "goal": "delta/crossing",
    "setup": "delta/pawn",
    "plan": "delta/cards",
    "reveal": "delta/oya",
    "stone": "delta/stone2",
    "plank": "delta/plank1",
    "remove": "delta/remove",
    "move": "delta/move2",
    "jump": "delta/jump",
    "dragon": "delta/dragon",
    "fall": "delta/splash",
}
_COLOURS = colours_of("delta")
_RIVER = Rectangle(0, 0, 44, 39)
_LEFT = _RIVER.right + 2
_HEADING = Style(2.8, bold=True)


def diagrams(settings: Settings) -> list[Diagram]:
    return [Diagram(say("set_up"), _RIVER.height, partial(_draw_set_up, settings["board"]))]


def _draw_set_up(board: Board, pages: Pages) -> None:
    width = FIGURE_WIDTH - _LEFT
    _draw_river(pages, board)
    pages.label(pieces.say("board.hand"), Rectangle(_LEFT, 0, width, 3.5), _HEADING, "left")
    cards = [*map(card_picture, ACTIONS), "delta/dragon"]
    for place, picture in enumerate(cards):
        card = Rectangle(_LEFT + place * width / len(cards), 4, width / len(cards) - 0.4, 6.6)
        pages.box(card, _COLOURS["card"], 0.8, INK, 0.12)
        pages.picture(picture, card.inset(0.3))
    pages.label(pieces.say("board.your_planks"), Rectangle(_LEFT, 12, width, 3.5), _HEADING, "left")
    x, scale = _LEFT, (width - len(board.planks) + 1) / sum(board.planks)
    for size, length in enumerate(board.planks, 1):
        plank = Rectangle(x, 16, length * scale, 3.6)
        pages.box(plank, _COLOURS["plank"], 0.6, _COLOURS["plank-edge"], 0.2)
        pages.label(str(size), plank, _HEADING)
        x = plank.right + 1
    pages.label(say("colours"), Rectangle(_LEFT, 21.5, width, 3.5), _HEADING, "left")
    for place, (players, colours) in enumerate(SEATED.items()):
        column, row = divmod(place, 3)
        left, top = _LEFT + 19 * column, 26 + 4.4 * row
        pages.label(str(players), Rectangle(left, top, 2.5, 3.6), _HEADING)
        for seat, colour in enumerate(colours):
            pages.oval(Rectangle(left + 3.2 + 3.7 * seat, top + 0.2, 3.2, 3.2), _COLOURS[colour], INK, 0.15)


def _draw_river(pages: Pages, board: Board) -> None:
    xs, ys = zip(*(point for _, point in (*board.villages, *board.islets)), strict=True)
    area = _RIVER.inset(3.2).holding(max(xs) - min(xs), max(ys) - min(ys))
    scale = area.width / (max(xs) - min(xs))

    def spot(point: Point, side: float) -> Rectangle:
        return Rectangle.around(area.x + (point[0] - min(xs)) * scale, area.y + (point[1] - min(ys)) * scale, side)

    pages.box(_RIVER, _COLOURS["water"], 3)
    for _, point in board.islets:
        pages.oval(spot(point, 2.6), _COLOURS["sand"])
    for colour, point in board.villages:
        pages.box(spot(point, 4.2), _COLOURS[colour], 1, CREAM)


PRINTING = Printing(PICTURES, diagrams)
