"""A game's `Sketch`, drawn in a PDF. Paper takes the place of its felt, and its titles are left out."""

from xml.etree.ElementTree import Element

from ludotheque.core.sentences import Bilingual
from ludotheque.kit.pdf.pages import LINE, Pages, Rectangle
from ludotheque.kit.pdf.text import Style
from ludotheque.kit.sketch import INK, PAPER, Sketch

_LABEL_EMS = 6.8
"""A longer label is made smaller."""


def draw_sketch(pages: Pages, sketch: Sketch, box: Rectangle) -> None:
    """As large as fits the box, at its top."""
    place = box.holding(sketch.width, sketch.height)
    with pages.at(place.x, box.y, place.width / sketch.width):
        for shape in sketch.shapes:
            _draw_shape(pages, sketch, shape)


def _draw_shape(pages: Pages, sketch: Sketch, shape: Element) -> None:
    def number(name: str, default: float = 0) -> float:
        return float(shape.get(name, default))

    fill, frame = shape.get("fill"), Rectangle(*map(number, ("x", "y", "width", "height")))
    edge = shape.get("stroke", LINE if fill == PAPER else None)
    weight = number("stroke-width", 1) * number("stroke-opacity", 1)
    if shape.tag == "rect":
        pages.box(frame, fill, number("rx"), edge, weight)
    elif shape.tag == "circle":
        pages.oval(Rectangle.around(number("cx"), number("cy"), 2 * number("r")), fill, edge, weight)
    elif shape.tag == "use":
        kind, contents = sketch.pictures[shape.attrib["href"].removeprefix("#")]
        (pages.drawing if kind == "image/svg+xml" else pages.photo)(contents, frame)
    elif shape.tag == "text" and shape.get("text-anchor") == "middle":
        size, text = number("font-size"), shape.text or ""
        line = Rectangle(frame.x - _LABEL_EMS * size / 2, frame.y - size, _LABEL_EMS * size, 1.3 * size)
        name = getattr(sketch.names.get(text, Bilingual(text, text)), pages.language)
        pages.label(name, line, Style(size, colour=INK, spacing=1))
