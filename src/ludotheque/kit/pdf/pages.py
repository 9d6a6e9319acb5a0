"""A PDF to draw on, in millimetres from the top left of the page."""

import hashlib
import io
import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from functools import partial
from typing import Literal, NamedTuple

from PIL import Image
from reportlab import rl_config
from reportlab.lib.colors import HexColor
from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.units import mm
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from ludotheque.core.sentences import Text
from ludotheque.kit.pdf.svg import draw_svg, read_svg
from ludotheque.kit.pdf.text import REGULAR, Paragraph, Style, fitted, font, runs
from ludotheque.kit.printing import Paper
from ludotheque.kit.registry import folder_path

CREAM, SAND, LINE, TEAL, RUST, WHITE = "#fffaf0", "#f7ecd7", "#d9c6a0", "#14524d", "#b8431f", "#ffffff"
FIGURE_WIDTH = 92
_SIZES = {Paper.A4: A4, Paper.LETTER: LETTER}
_ALIGNMENTS = {"left": 0, "centre": 0.5, "right": 1}
Alignment = Literal["left", "centre", "right"]

# Writing streams as text would make them a quarter larger, and is slow.
rl_config.useA85 = 0


class Rectangle(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, x: float, y: float, side: float) -> "Rectangle":
        return cls(x - side / 2, y - side / 2, side, side)

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def inset(self, margin: float) -> "Rectangle":
        return Rectangle(self.x + margin, self.y + margin, self.width - 2 * margin, self.height - 2 * margin)

    def holding(self, width: float, height: float, *, fill: bool = False) -> "Rectangle":
        """The largest box of these proportions inside this one, or the smallest that fills it."""
        scale = (max if fill else min)(self.width / width, self.height / height)
        x, y = self.centre
        return Rectangle(x - width * scale / 2, y - height * scale / 2, width * scale, height * scale)


class Diagram(NamedTuple):
    """A diagram, drawn from (0, 0) to (`FIGURE_WIDTH`, `height`)."""

    title: Text
    height: float
    draw: Callable[["Pages"], None]


def packaged(name: str) -> bytes:
    """The SVG of a picture named `folder/name`, as in `Text.showing`."""
    folder, _, picture = name.partition("/")
    return (folder_path(folder) / "board" / "pictures" / f"{picture}.svg").read_bytes()


class Pages:
    """One document. The same drawing always gives the same bytes."""

    def __init__(self, title: str, paper: Paper, language: str, *, both_sides: bool = False) -> None:
        self.language = language
        self.width, self.height = (side / mm for side in _SIZES[paper])
        first_font = font(REGULAR).fontName
        self._canvas = Canvas(io.BytesIO(), _SIZES[paper], invariant=1, initialFontName=first_font, lang=language)
        self._canvas.setTitle(title)
        self._canvas.setAuthor("Ludothèque")
        self._canvas.setCreator("Ludothèque")
        self._canvas.setSubject("")
        self._canvas.setViewerPreference("PrintScaling", "None")
        if both_sides:
            self._canvas.setViewerPreference("Duplex", "DuplexFlipLongEdge")

    @contextmanager
    def page(self) -> Iterator[None]:
        self._canvas.transform(mm, 0, 0, -mm, 0, self.height * mm)
        yield
        self._canvas.showPage()

    def contents(self) -> bytes:
        return bytes(self._canvas.getpdfdata())

    @contextmanager
    def at(self, x: float, y: float, scale: float = 1, turn: float = 0) -> Iterator[None]:
        """Moves the origin, changes the unit, and turns clockwise by so many degrees."""
        self._canvas.saveState()
        along, aside = scale * math.cos(math.radians(turn)), scale * math.sin(math.radians(turn))
        self._canvas.transform(along, aside, -aside, along, x, y)
        yield
        self._canvas.restoreState()

    @contextmanager
    def inside(self, box: Rectangle, radius: float = 0) -> Iterator[None]:
        """Hides what is drawn outside a box."""
        with self.at(0, 0):
            outline = self._canvas.beginPath()
            if radius:
                outline.roundRect(*box, radius)
            else:
                outline.rect(*box)
            self._canvas.clipPath(outline, stroke=0)
            yield

    def box(
        self, box: Rectangle, fill: str | None, radius: float = 0, edge: str | None = None, weight: float = 0.3
    ) -> None:
        self._canvas.roundRect(*box, radius, *self._paints(fill, edge, weight))

    def oval(self, box: Rectangle, fill: str | None, edge: str | None = None, weight: float = 0.3) -> None:
        self._canvas.ellipse(box.x, box.y, box.right, box.bottom, *self._paints(fill, edge, weight))

    def line(self, start: tuple[float, float], end: tuple[float, float], colour: str, weight: float) -> None:
        self._paints(None, colour, weight)
        self._canvas.line(*start, *end)

    def fade(self, box: Rectangle, top: str, bottom: str) -> None:
        with self.inside(box):
            self._canvas.linearGradient(box.x, box.y, box.x, box.bottom, [HexColor(top), HexColor(bottom)])

    def drawing(self, svg: bytes, box: Rectangle, *, fill: bool = False) -> None:
        """An SVG picture, whole in the middle of a box, or cropped to fill it."""
        drawing, name = read_svg(svg), hashlib.sha256(svg).hexdigest()[:16]
        place = box.holding(drawing.width, drawing.height, fill=fill)
        draw, frame = partial(draw_svg, self._canvas, drawing), Rectangle(0, 0, drawing.width, drawing.height)
        with self.inside(box) if fill else nullcontext(), self.at(place.x, place.y, place.width / drawing.width):
            if drawing.plain:
                self.stamp(name, frame, draw)
            else:
                with self.inside(frame):
                    draw()

    def stamp(self, name: str, frame: Rectangle, draw: Callable[[], None]) -> None:
        """A drawing that the file holds only once. ReportLab allows it neither gradient nor transparency."""
        if not self._canvas.hasForm(name):
            self._canvas.beginForm(name, frame.x, frame.y, frame.right, frame.bottom)
            draw()
            self._canvas.endForm()
        self._canvas.doForm(name)

    def picture(self, name: str, box: Rectangle) -> None:
        self.drawing(packaged(name), box)

    def photo(self, contents: bytes, box: Rectangle, radius: float = 0) -> None:
        """A raster picture, whole in the middle of a box."""
        picture = Image.open(io.BytesIO(contents)).convert("RGBA")
        source: Image.Image | io.BytesIO = picture
        if picture.getchannel("A").getextrema()[0] == 255:
            source = io.BytesIO()
            picture.convert("RGB").save(source, "JPEG", quality=92, subsampling=0)
            source.seek(0)
        place = box.holding(*picture.size)
        with self.inside(place, min(radius, place.width / 2, place.height / 2)), self.at(place.x, place.bottom):
            self._canvas.scale(1, -1)
            self._canvas.drawImage(ImageReader(source), 0, 0, place.width, place.height, mask="auto")

    def write(self, text: Paragraph, x: float, y: float, align: Alignment = "left") -> None:
        """A paragraph whose top is at `y`, and whose left side, middle or right side is at `x`."""
        style, lines = text.style, self._canvas.beginText()
        lines.setFont(text.font, style.size)
        lines.setFillColor(HexColor(style.colour))
        for number, line in enumerate(text.lines):
            left = x - _ALIGNMENTS[align] * text.width_of(line)
            lines.setTextTransform(1, 0, 0, -1, left, y + (number + 0.5) * style.leading + 0.35 * style.size)
            for letters, rise in runs(line):
                lines.setRise(rise * style.size)
                lines.textOut(letters)
        lines.setRise(0)
        self._canvas.drawText(lines)

    def label(self, text: Text | str, box: Rectangle, style: Style, align: Alignment = "centre") -> None:
        """A few words halfway down a box, made smaller if they need to be."""
        found = fitted(self.said(text), style, box.width, box.height)
        self.write(found, box.x + _ALIGNMENTS[align] * box.width, box.centre[1] - found.height / 2, align)

    def said(self, text: Text | str) -> str:
        return text if isinstance(text, str) else text.render(self.language)

    def _paints(self, fill: str | None, edge: str | None, weight: float) -> tuple[int, int]:
        """Sets the colours, and gives ReportLab's arguments `stroke` and `fill`."""
        if fill:
            self._canvas.setFillColor(HexColor(fill))
        if edge:
            self._canvas.setStrokeColor(HexColor(edge))
            self._canvas.setLineWidth(weight)
        return int(edge is not None), int(fill is not None)
