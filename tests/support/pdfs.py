"""Reading a PDF as a viewer does, in millimetres from the top left of a page."""

from functools import cached_property

import numpy as np
import pypdfium2

MM = 72 / 25.4
PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}
PIXELS = 4
"""To a millimetre."""


def pages_of(contents):
    return [Page(page) for page in pypdfium2.PdfDocument(contents)]


def squeezed(text):
    """Without what a line break may add or drop. PDFium marks a hyphen that ends a line."""
    return "".join(text.replace("\ufffe", "-").replace("\x02", "-").split())


class Page:
    def __init__(self, page):
        self.page = page
        self.size = tuple(round(side / MM, 1) for side in page.get_size())
        self._text = page.get_textpage()

    @cached_property
    def pixels(self):
        return np.asarray(self.page.render(scale=PIXELS / MM).to_pil().convert("RGB")).astype(np.int16)

    def area(self, x, y, width, height):
        return self.pixels[round(y * PIXELS) :, round(x * PIXELS) :][: round(height * PIXELS), : round(width * PIXELS)]

    def text(self, *box):
        """All of it, or what is in a box."""
        if not box:
            return squeezed(self._text.get_text_range())
        x, y, width, height = box
        top = self.size[1] - y
        return squeezed(self._text.get_text_bounded(x * MM, (top - height) * MM, (x + width) * MM, top * MM))

    def lines(self):
        """The size in points, and the left, top, right and bottom, of each line of text."""
        for line in self.page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_TEXT]):
            assert pypdfium2.raw.FPDFFont_GetIsEmbedded(pypdfium2.raw.FPDFTextObj_GetFont(line.raw))
            left, bottom, right, top = (side / MM for side in line.get_bounds())
            scale = np.hypot(*line.get_matrix().get()[:2])
            yield line.get_font_size() * scale, (left, self.size[1] - top, right, self.size[1] - bottom)
