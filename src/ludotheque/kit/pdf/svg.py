"""The games' SVG pictures, drawn in a PDF as lines and fills.

Shapes, transforms, `<use>`, opacity and linear gradients are kept. A radial gradient becomes its first colour. Text,
images, clips, masks and filters are left out.
"""

import io
import re
from functools import lru_cache
from typing import Any, NamedTuple
from xml.etree import ElementTree

import svgelements
from reportlab.lib.colors import Color
from reportlab.pdfgen.canvas import FILL_EVEN_ODD, FILL_NON_ZERO, Canvas
from reportlab.pdfgen.pathobject import PDFPathObject

_CAPS = {"round": 1, "square": 2}
_JOINS = {"round": 1, "bevel": 2}


class Drawing(NamedTuple):
    width: float
    height: float
    shapes: tuple[tuple[Any, PDFPathObject], ...]
    gradients: dict[str, ElementTree.Element]
    plain: bool
    """Whether it has neither gradient nor transparency."""


@lru_cache(maxsize=256)
def read_svg(contents: bytes) -> Drawing:
    svg = svgelements.SVG.parse(io.BytesIO(contents), reify=False)
    found = [element for element in svg.elements() if isinstance(element, svgelements.Shape)]
    shapes = tuple((shape, path) for shape in found if (path := _path(shape)) is not None)
    elements = ElementTree.fromstring(contents).iter()
    gradients = {f"url(#{element.get('id')})": element for element in elements if element.tag.endswith("Gradient")}
    paints = (_paint(shape, part) for shape in found for part in ("fill", "stroke"))
    opaque = all(paint.alpha == 1 for paint in paints if paint is not None)
    return Drawing(svg.width, svg.height, shapes, gradients, opaque and not gradients)


def draw_svg(canvas: Canvas, drawing: Drawing) -> None:
    """Draws from (0, 0) to the drawing's size, on a canvas whose y grows downwards."""
    for shape, path in drawing.shapes:
        canvas.saveState()
        canvas.transform(*(shape.transform[place] for place in range(6)))
        _draw_shape(canvas, shape, path, drawing.gradients.get(shape.values.get("fill")))
        canvas.restoreState()


def _draw_shape(canvas: Canvas, shape: Any, path: PDFPathObject, gradient: ElementTree.Element | None) -> None:
    values = shape.values
    rule = FILL_EVEN_ODD if values.get("fill-rule") == "evenodd" else FILL_NON_ZERO
    if gradient is not None:
        canvas.saveState()
        canvas.clipPath(path, stroke=0, fillMode=rule)
        _shade(canvas, gradient, shape.bbox(transformed=False), path)
        canvas.restoreState()
    elif (fill := _paint(shape, "fill")) is not None:
        canvas.setFillColor(fill)
        canvas.drawPath(path, stroke=0, fill=1, fillMode=rule)
    if (stroke := _paint(shape, "stroke")) is not None and shape.stroke_width:
        canvas.setStrokeColor(stroke)
        canvas.setLineWidth(shape.stroke_width)
        canvas.setLineCap(_CAPS.get(values.get("stroke-linecap"), 0))
        canvas.setLineJoin(_JOINS.get(values.get("stroke-linejoin"), 0))
        canvas.setMiterLimit(4)
        if any(dashes := [float(length) for length in re.findall(r"[\d.]+", values.get("stroke-dasharray", ""))]):
            canvas.setDash(dashes)
        canvas.drawPath(path, stroke=1, fill=0)


def _paint(shape: Any, part: str) -> Color | None:
    colour = getattr(shape, part)
    if colour is None or colour.value is None:
        return None
    return _colour(colour, colour.opacity * _fraction(shape.values.get("opacity", "1")))


def _colour(colour: Any, opacity: float = 1) -> Color:
    return Color(colour.red / 255, colour.green / 255, colour.blue / 255, opacity)


def _fraction(text: str) -> float:
    return float(text[:-1]) / 100 if text.endswith("%") else float(text)


def _shade(canvas: Canvas, gradient: ElementTree.Element, box: tuple[float, ...], path: PDFPathObject) -> None:
    stops = [stop for stop in gradient if stop.tag.endswith("stop")]
    colours = [_colour(svgelements.Color(stop.get("stop-color", "black"))) for stop in stops]
    if len(stops) > 1 and gradient.tag.endswith("linearGradient"):
        if gradient.get("gradientUnits") != "userSpaceOnUse":
            left, top, right, bottom = box
            canvas.transform(right - left, 0, 0, bottom - top, left, top)
        x1, y1, x2, y2 = (_fraction(gradient.get(end, "1" if end == "x2" else "0")) for end in ("x1", "y1", "x2", "y2"))
        canvas.linearGradient(x1, y1, x2, y2, colours, [_fraction(stop.get("offset", "0")) for stop in stops])
    elif stops:
        canvas.setFillColor(colours[0])
        canvas.drawPath(path, stroke=0, fill=1)


def _path(shape: Any) -> PDFPathObject | None:
    path, segments = PDFPathObject(), list(shape.segments(transformed=False))
    for segment in segments:
        if isinstance(segment, svgelements.Move):
            path.moveTo(*segment.end)
        elif isinstance(segment, svgelements.Close):
            path.close()
        elif isinstance(segment, svgelements.QuadraticBezier):
            first, second = (end + (segment.control - end) * (2 / 3) for end in (segment.start, segment.end))
            path.curveTo(*first, *second, *segment.end)
        elif isinstance(segment, svgelements.CubicBezier):
            path.curveTo(*segment.control1, *segment.control2, *segment.end)
        elif isinstance(segment, svgelements.Arc) and segment.sweep:
            for curve in segment.as_cubic_curves():
                path.curveTo(*curve.control1, *curve.control2, *curve.end)
        else:
            path.lineTo(*segment.end)
    return path if segments else None
