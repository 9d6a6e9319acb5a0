"""A card's face and back, as `board/card.css` draws them. Lengths are in hundredths of the card's width."""

from functools import partial

from ludotheque.games.animals.cards import DIETS, TERRITORIES, Card
from ludotheque.games.animals.pictures import picture_of
from ludotheque.games.animals.presenting import sign, weight_text
from ludotheque.kit.pdf.pages import Pages, Rectangle
from ludotheque.kit.pdf.text import Style, fitted, writable
from ludotheque.kit.registry import colours_of

FACE = Rectangle(0, 0, 100, 140)
PICTURE = Rectangle(18, 16, 64, 64)
PHOTO = Rectangle(14, 20, 72, 58)
NAME = Rectangle(6, 81, 88, 18)
_SCENE = Rectangle(2, 2, 96, 78)
COLOURS = colours_of("animals")


def draw_face(pages: Pages, card: Card) -> None:
    frame, sky = (COLOURS[f"{_power_row(card.power)[0]}-{part}"] for part in ("frame", "sky"))
    pages.box(FACE, COLOURS["card"], 9)
    with pages.inside(FACE, 9), pages.inside(_SCENE):
        pages.fade(_SCENE, sky, COLOURS["horizon"])
        ground = next(COLOURS[word] for word in TERRITORIES if word in card.territories)
        pages.oval(Rectangle(-35, 60, 170, 40), ground)
    pages.box(FACE.inset(1.1), None, 7.9, frame, 2.2)
    kind, contents = picture_of(card)
    if kind == "image/svg+xml":
        pages.drawing(contents, PICTURE)
    else:
        pages.photo(contents, PHOTO, 4)
    draw_power(pages, card.power, Rectangle(4, 3, 48, 16), 0)
    if card.role:
        pages.picture(sign(card.role), Rectangle(74, 3, 23, 23))
    if name := printed_name(card, pages.language):
        pages.label(name, NAME, Style(11 if len(name) <= 14 else 9.6, bold=True, spacing=1.05))
    else:
        pages.line((10, 96), (90, 96), COLOURS["name-line"], 0.5)
    _draw_slots(pages, TERRITORIES, card.territories, Rectangle(5, 100, 17, 17), 18)
    _draw_slots(pages, DIETS, card.diets, Rectangle(5, 120, 14, 14), 14)
    pages.picture(sign(card.group), Rectangle(78.5, 100, 17, 17))
    weight = fitted(pages.said(weight_text(card.weight_kg)).replace(" ", "\u00a0"), Style(9, bold=True), 36, 13)
    pages.write(weight, 94, 126.5 - weight.height / 2, "right")
    pages.picture(sign("weight"), Rectangle(83.6 - weight.width, 122, 9, 9))


def draw_back(pages: Pages) -> None:
    ground = FACE.inset(1)
    with pages.inside(ground, 7):
        pages.fade(ground, COLOURS["back-top"], COLOURS["back-bottom"])
        pages.stamp("dots", FACE, partial(_draw_dots, pages))
    pages.picture(sign("emblem"), Rectangle.around(*FACE.centre, 66))


def draw_power(pages: Pages, power: int, box: Rectangle, alignment: float = 0.5) -> None:
    """A row of stars or crowns, in a box that has room for three."""
    word, count = _power_row(power)
    side = min(box.height, box.width / 3)
    left = box.x + alignment * (box.width - count * side)
    for place in range(count):
        pages.picture(sign(word), Rectangle(left + place * side, box.centre[1] - side / 2, side, side))


def printed_name(card: Card, language: str) -> str:
    """The card's name in this language if the fonts can write it, else in the other, else nothing."""
    return writable(getattr(card.name, language)) or writable(card.name.en) or writable(card.name.fr)


def _power_row(power: int) -> tuple[str, int]:
    return ("star", power + 1) if power < 3 else ("red-crown", power - 2) if power < 6 else ("green-crown", 3)


def _draw_dots(pages: Pages) -> None:
    for row, y in enumerate(range(6, 140, 16)):
        for x in range(2, 100, 16):
            pages.oval(Rectangle.around(x, y, 5.6), COLOURS[f"dots-{row // 3}"])


def _draw_slots(pages: Pages, words: tuple[str, ...], printed: frozenset[str], first: Rectangle, step: float) -> None:
    for place, word in enumerate(words):
        slot = first._replace(x=first.x + place * step)
        if word in printed:
            pages.picture(sign(word), slot)
        else:
            pages.oval(Rectangle.around(*slot.centre, 0.22 * slot.width), COLOURS["empty-slot"])
