"""The encounter table and the key to the symbols, for the printed deck and for the rule sheets."""

from functools import partial

from ludotheque.games.animals.cards import DIETS, GROUPS, POWERS, ROLES, TERRITORIES, Card, Encounters, say
from ludotheque.games.animals.presenting import sign
from ludotheque.games.animals.printing.faces import COLOURS, FACE, draw_face, draw_power
from ludotheque.kit import Catalog
from ludotheque.kit.pdf.pages import FIGURE_WIDTH, SAND, WHITE, Diagram, Pages, Rectangle
from ludotheque.kit.pdf.text import INK, SOFT_INK, Style, capitalised

say_here = Catalog("ludotheque.games.animals.printing")

_COLUMN = FIGURE_WIDTH / (len(POWERS) + 1)
_HELP, _WORD, _KEY_ROW = 8, 4, 13.5
_SAMPLE = 0.28
_KEY = (("territory", "territory", TERRITORIES), ("diet", "eater", DIETS), ("group", "group", GROUPS))
"""Each row's heading, the table of sentences that names its symbols, and the symbols."""


def encounter_table(encounters: Encounters, row: float = 5) -> Diagram:
    """Rows that are tall enough give each result as a picture too."""
    return Diagram(say("book.table"), row * (len(POWERS) + 1) + _HELP, partial(_draw_table, encounters, row))


def symbol_key() -> Diagram:
    return Diagram(say_here("key"), (len(_KEY) + 2) * _KEY_ROW, _draw_key)


def explained(card: Card) -> Diagram:
    """The key, under a card whose parts are named."""
    key = symbol_key()

    def draw(pages: Pages) -> None:
        with pages.at(FIGURE_WIDTH / 2 - FACE.width * _SAMPLE / 2, 0, _SAMPLE):
            _draw_sample(pages, card)
        with pages.at(0, FACE.height * _SAMPLE + 3):
            key.draw(pages)

    return Diagram(key.title, FACE.height * _SAMPLE + 3 + key.height, draw)


def _draw_sample(pages: Pages, card: Card) -> None:
    draw_face(pages, card)
    style = Style(11, bold=True)
    for part, y in (("power", 11), ("territory", 108.5), ("diet", 127)):
        pages.line((-14, y), (3, y), INK, 0.8)
        pages.label(say(f"{part}.label"), Rectangle(-97, y - 8, 80, 16), style, "right")
    for part, y in (("role", 14.5), ("group", 108.5), ("weight", 127)):
        pages.line((97, y), (114, y), INK, 0.8)
        pages.label(say(f"{part}.label"), Rectangle(117, y - 8, 80, 16), style, "left")


def _draw_table(encounters: Encounters, height: float, pages: Pages) -> None:
    def cell(row: int, column: int, tint: str) -> Rectangle:
        box = Rectangle(column * _COLUMN, row * height, _COLUMN, height).inset(0.2)
        pages.box(box, tint, 1)
        return box.inset(0.3)

    for power, meetings in enumerate(encounters):
        draw_power(pages, power, cell(0, power + 1, SAND))
        draw_power(pages, power, cell(power + 1, 0, SAND))
        for other, meeting in enumerate(meetings):
            box = cell(power + 1, other + 1, COLOURS[meeting])
            if height >= 2 * _WORD:
                pages.picture(sign(meeting), Rectangle(box.x, box.y + 0.4, box.width, box.height - _WORD))
                box = Rectangle(box.x, box.bottom - _WORD + 0.5, box.width, _WORD - 0.5)
            pages.label(say(f"result.{meeting}"), box, Style(2.7, bold=meeting != "peace"))
    help_box = Rectangle(0, height * (len(POWERS) + 1) + 1, FIGURE_WIDTH, _HELP - 1)
    pages.label(say("book.table_help"), help_box, Style(2.8, colour=SOFT_INK))


def _draw_key(pages: Pages) -> None:
    left, small = 16, Style(2.6, spacing=1)
    for row, heading in enumerate(("power", *(heading for heading, _, _ in _KEY), "role")):
        band = Rectangle(0, row * _KEY_ROW, FIGURE_WIDTH, _KEY_ROW - 0.7)
        pages.box(band, SAND, 2)
        pages.label(
            say(f"{heading}.label"), Rectangle(1.5, band.y, left - 2, band.height), Style(2.9, bold=True), "left"
        )
    width = (FIGURE_WIDTH - left - 1) / len(POWERS)
    for power in range(len(POWERS)):
        chip = Rectangle(left + power * width + 0.25, 1.5, width - 0.5, 5.5)
        pages.box(chip, WHITE, 1.2)
        draw_power(pages, power, chip.inset(0.3))
    pages.label(say_here("powers"), Rectangle(left, 7.5, FIGURE_WIDTH - left - 1, 4), small)
    for row, (_, names, words) in enumerate((*_KEY, ("role", "role", ROLES)), 1):
        width = (FIGURE_WIDTH - left - 1) / len(words)
        for place, word in enumerate(words):
            x, y = left + place * width, row * _KEY_ROW
            pages.picture(sign(word), Rectangle(x, y + 0.8, width, 7.8))
            pages.label(capitalised(pages.said(say(f"{names}.{word}"))), Rectangle(x, y + 8.8, width, 3.5), small)
