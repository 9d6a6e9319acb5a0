"""The fonts of the PDFs: which one can write a text, and how the text breaks into lines."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont

POINT = 25.4 / 72
"""In millimetres."""
INK, SOFT_INK = "#33261a", "#655239"
REGULAR, BOLD, FALLBACK = "Fredoka-Regular", "Fredoka-SemiBold", "NotoSans-SemiBold"
_FONTS = Path(__file__).with_name("fonts")
_ACCENTED = re.compile(r"(?=.)([^\u0300-\u036f]*)([\u0300-\u036f]*)")
_ABOVE, _ACCENT_HEIGHT = 230, 0.19
"""The combining class of an accent that goes above its letter, and the room that it takes in ems."""
_WORD = re.compile(r"[^ -]*-+ *|[^ -]+ *")


class Style(NamedTuple):
    size: float
    """In the page's unit, like every other length."""
    bold: bool = False
    colour: str = INK
    spacing: float = 1.2

    @property
    def leading(self) -> float:
        return self.size * self.spacing


class Paragraph(NamedTuple):
    lines: tuple[str, ...]
    font: str
    style: Style

    @property
    def height(self) -> float:
        return len(self.lines) * self.style.leading

    @property
    def width(self) -> float:
        return max(map(self.width_of, self.lines), default=0)

    def width_of(self, line: str) -> float:
        return _ems(line, self.font) * self.style.size


@cache
def font(name: str) -> TTFont:
    loaded = TTFont(name, str(_FONTS / f"{name}.ttf"))
    registerFont(loaded)
    return loaded


def writable(text: str) -> str:
    """A text without the emoji and other signs that the fonts lack, or nothing if they lack one of its letters."""
    lacking = {letter for letter in _tidy(text) if not _covers(FALLBACK, letter)}
    if any(letter.isalnum() for letter in lacking):
        return ""
    return _tidy("".join(letter for letter in _tidy(text) if letter not in lacking))


def paragraph(text: str, style: Style, width: float = float("inf")) -> Paragraph:
    """A text in lines no wider than `width`, all in one font. A letter that no font has is shown as U+FFFD."""
    text, name = _tidy(text), BOLD if style.bold else REGULAR
    if not _covers(name, text):
        text, name = "".join(letter if _covers(FALLBACK, letter) else "\ufffd" for letter in text), FALLBACK
    return Paragraph(tuple(_lines(text, name, width / style.size)), name, style)


def fitted(text: str, style: Style, width: float, height: float) -> Paragraph:
    """The text in even lines, as large as fits a box. A word is cut only to stay above half of the style's size."""
    whole = paragraph(text, style)
    widest = max((whole.width_of(word.rstrip(" ")) for word in _WORD.findall("".join(whole.lines))), default=0)
    if width < widest < 2 * width:
        style = style._replace(size=style.size * 0.99 * width / widest)
    while (found := paragraph(text, style, width)).height > height:
        style = style._replace(size=style.size * 0.97)
    while len(found.lines) > 1 and (width := 0.95 * width) > widest * style.size / whole.style.size:
        if len((narrower := paragraph(text, style, width)).lines) > len(found.lines):
            break
        found = narrower
    return found


def runs(line: str) -> Iterator[tuple[str, float]]:
    """A line in pieces, each with its rise in ems: the font draws a loose accent for a small, bare letter."""
    for letters, accents in _ACCENTED.findall(line):
        yield letters, 0
        tall = letters[-1:].isupper() or letters.endswith(tuple("bdfhklɓɗ"))
        stacked = any(unicodedata.combining(mark) == _ABOVE for mark in unicodedata.normalize("NFD", letters[-1:]))
        rise = _ACCENT_HEIGHT * (tall + stacked)
        for accent in accents:
            above = unicodedata.combining(accent) == _ABOVE
            yield accent, rise * above
            rise += _ACCENT_HEIGHT * above


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def _tidy(text: str) -> str:
    return re.sub(r"[ \t\r\n]+", " ", unicodedata.normalize("NFC", text)).strip().replace("\u202f", "\u00a0")


def _covers(name: str, text: str) -> bool:
    return _letters(name).issuperset(text)


@cache
def _letters(name: str) -> frozenset[str]:
    """Lines are written from left to right, which rules out Fredoka's Hebrew. Its loose accents are left to Noto."""
    unfit = ("R", "AL") if name == FALLBACK else ("R", "AL", "NSM")
    letters = map(chr, font(name).face.charToGlyph)
    return frozenset(letter for letter in letters if unicodedata.bidirectional(letter) not in unfit)


def _lines(text: str, name: str, ems: float) -> Iterator[str]:
    line, used = "", 0.0
    for word in _WORD.findall(text):
        for piece in word if _ems(word.rstrip(" "), name) > ems else (word,):
            if line and used + _ems(piece.rstrip(" "), name) > ems:
                yield line.rstrip(" ")
                line, used = "", 0.0
            line, used = line + piece, used + _ems(piece, name)
    if line:
        yield line.rstrip(" ")


@lru_cache(maxsize=4096)
def _ems(word: str, name: str) -> float:
    return float(font(name).stringWidth(word, 1))
