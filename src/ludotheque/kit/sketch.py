"""Drawing a view as one SVG picture, for a notebook. A spec's `sketch` names a function from a view to a `Sketch`.

The picture holds all that it needs, so a saved notebook shows it anywhere.
"""

import base64
import hashlib
from collections.abc import Callable, Iterable
from typing import TypeAlias, TypeVar
from xml.etree.ElementTree import Element, SubElement, tostring

from ludotheque.core.sentences import Bilingual
from ludotheque.kit.registry import folder_path

FELT, PAPER, INK = "#1e6a5f", "#fff8e7", "#33261a"
MARGIN, _GAP, _TITLE = 12, 6, 22
Picture: TypeAlias = str | tuple[str, bytes]
"""`folder/name`, as in `Text.showing`, or a media type and its contents."""
T = TypeVar("T")


class Sketch:
    """Felt of a fixed width, which grows downward. `bottom` is where the next part starts."""

    def __init__(self, width: int) -> None:
        self.width = width
        self.bottom: float = MARGIN
        self.shapes = Element("g")
        self.pictures: dict[str, tuple[str, bytes]] = {}
        """The media type and contents of each, by its id."""
        self.names: dict[str, Bilingual] = {}
        """What a printed sheet writes in place of some labels."""

    @property
    def height(self) -> float:
        return self.bottom + MARGIN - _GAP

    def shape(self, tag: str, **attributes: object) -> Element:
        """Any SVG element. `stroke_width` stands for `stroke-width`."""
        return SubElement(self.shapes, tag, {name.replace("_", "-"): str(value) for name, value in attributes.items()})

    def box(self, x: float, y: float, width: float, height: float, fill: str, **more: object) -> None:
        self.shape("rect", x=x, y=y, width=width, height=height, fill=fill, **more)

    def label(self, x: float, y: float, text: object, size: float = 13, fill: str = PAPER, **more: object) -> None:
        """Text, centred on a point."""
        style = {"text_anchor": "middle", "font_size": size, "fill": fill} | more
        self.shape("text", x=x, y=round(y + 0.35 * size, 1), **style).text = str(text)

    def picture(self, picture: Picture, x: float, y: float, size: float) -> None:
        """A square picture, centred on a point. One that is used twice is stored once."""
        if isinstance(picture, str):
            folder, _, name = picture.partition("/")
            picture = "image/svg+xml", (folder_path(folder) / "board" / "pictures" / f"{name}.svg").read_bytes()
        # Several sketches may share one page, and with it their ids.
        key = "p" + hashlib.sha256(picture[1]).hexdigest()[:12]
        self.pictures[key] = picture
        self.shape("use", href=f"#{key}", x=x - size / 2, y=y - size / 2, width=size, height=size)

    def title(self, text: str) -> None:
        self.label(MARGIN, self.bottom + _TITLE / 2 - 2, text, text_anchor="start")
        self.bottom += _TITLE

    def row(self, items: Iterable[T], size: tuple[int, int], draw: Callable[[T, float, float], None]) -> None:
        """Items of one size, side by side on as many lines as they need. `draw` gets each with its top left corner."""
        across, down = size[0] + _GAP, size[1] + _GAP
        a_line, top = (self.width - 2 * MARGIN + _GAP) // across, self.bottom
        for index, item in enumerate(items):
            line, place = divmod(index, a_line)
            draw(item, MARGIN + place * across, top + line * down)
            self.bottom = top + (line + 1) * down

    def svg(self) -> str:
        width, height = str(self.width), f"{self.height:.0f}"
        frame = {"width": width, "height": height, "viewBox": f"0 0 {width} {height}", "font-family": "sans-serif"}
        root = Element("svg", frame, xmlns="http://www.w3.org/2000/svg")
        symbols = SubElement(root, "defs")
        for key, (kind, contents) in self.pictures.items():
            symbol = SubElement(symbols, "symbol", id=key, viewBox="0 0 100 100")
            address = f"data:{kind};base64,{base64.b64encode(contents).decode()}"
            SubElement(symbol, "image", href=address, width="100", height="100")
        SubElement(root, "rect", width=width, height=height, rx="10", fill=FELT)
        root.append(self.shapes)
        return tostring(root, encoding="unicode")
