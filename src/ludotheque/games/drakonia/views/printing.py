"""The Road to Drakonia on paper."""

from functools import partial

from ludotheque.games.drakonia.components import contents
from ludotheque.games.drakonia.components.contents import CLASSES, Equipment
from ludotheque.kit import Settings
from ludotheque.kit.pdf.pages import FIGURE_WIDTH, LINE, SAND, TEAL, WHITE, Diagram, Pages, Rectangle
from ludotheque.kit.pdf.text import Style, capitalised
from ludotheque.kit.printing import Printing, say

PICTURES = {
    "goal": "drakonia/castle",
    "setup": "drakonia/town",
    "enter": "drakonia/enter",
    "cards": "drakonia/any",
    **{klass: f"drakonia/{klass}" for klass in CLASSES},
    "retreat": "drakonia/retreat",
    "hide": "drakonia/hide",
    "draw": "drakonia/draw",
    "exchange": "drakonia/exchange",
    "retire": "drakonia/retire",
}
_ROAD, _ROW, _NAMES = 7, 3.9, 22


def diagrams(settings: Settings) -> list[Diagram]:
    """The road, and each people's heroes."""
    return [Diagram(say("set_up"), _ROAD + (len(CLASSES) + 1) * _ROW, partial(_draw_set_up, settings["components"]))]


def _draw_set_up(equipment: Equipment, pages: Pages) -> None:
    pages.picture("drakonia/town", Rectangle(0, 0, 12, _ROAD - 1))
    pages.picture("drakonia/castle", Rectangle(FIGURE_WIDTH - 12, 0, 12, _ROAD - 1))
    step = (FIGURE_WIDTH - 30) / (len(equipment.spaces) - 1)
    pages.line((15, 3), (FIGURE_WIDTH - 15, 3), LINE, 2.4)
    for space, points in enumerate(equipment.spaces):
        stone = Rectangle.around(15 + space * step, 3, 5)
        pages.oval(stone, TEAL)
        pages.label(str(points), stone, Style(3, True, WHITE))
    width = (FIGURE_WIDTH - _NAMES) / len(equipment.peoples)
    for row, klass in enumerate(CLASSES, 1):
        band = Rectangle(0, _ROAD + row * _ROW, FIGURE_WIDTH, _ROW - 0.3)
        pages.box(band, SAND, 1)
        pages.picture(f"drakonia/{klass}", Rectangle(0.8, band.y, band.height, band.height))
        name = capitalised(pages.said(contents.say(f"class.{klass}")))
        pages.label(name, Rectangle(5.5, band.y, _NAMES - 5.5, band.height), Style(2.8), "left")
    for column, (people, heroes) in enumerate(equipment.peoples):
        for row, text in enumerate(
            (
                capitalised(pages.said(contents.people_name(people))),
                *map(str, heroes),
            )
        ):
            pages.label(
                text, Rectangle(_NAMES + column * width, _ROAD + row * _ROW, width, _ROW - 0.3), Style(2.8, not row)
            )


PRINTING = Printing(PICTURES, diagrams)
