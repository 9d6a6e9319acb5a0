"""Decks, workbooks and pictures, as an owner would make them."""

import csv
import io
import random
from pathlib import Path

import openpyxl
import pytest
from PIL import Image

import ludotheque
from ludotheque.games.animals.components.options import default_deck, write_deck

FIXTURES = Path(__file__).parents[1] / "fixtures" / "components"
SVG = b"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9" onload="console.error('ran')">
<script>console.error("ran")</script><rect width="9" height="9" fill="blue"/></svg>"""


def cards(count=60, **changes):
    """The first default cards. Each keyword names one, and gives the cells to change."""
    return [row | changes.get(row["id"], {}) for row in write_deck(default_deck()[:count])]


def grid(rows):
    columns = list(dict.fromkeys(column for row in rows for column in row))
    return [columns, *([row.get(column, "") for column in columns] for row in rows)]


def as_csv(lines, separator=",", ending="\n"):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator=ending).writerows(lines)
    return text.getvalue()


def workbook(lines):
    book = openpyxl.Workbook()
    for line in lines:
        book.active.append(line)
    return book


def saved(book):
    contents = io.BytesIO()
    book.save(contents)
    return contents.getvalue()


def picture(colour="red", size=(64, 48), kind="PNG", **settings):
    """A plain picture, or without a colour the noise that compresses worst."""
    noise = random.Random(0).randbytes(0 if colour else 3 * size[0] * size[1])
    contents = io.BytesIO()
    (Image.new("RGB", size, colour) if colour else Image.frombytes("RGB", size, noise)).save(contents, kind, **settings)
    return contents.getvalue()


def colour_of(contents):
    """Which of red, green and blue is strongest in a picture's middle, or `None` for no picture."""
    if not contents:
        return None
    image = Image.open(io.BytesIO(contents)).convert("RGB")
    pixel = image.getpixel((image.width // 2, image.height // 2))
    return ("red", "green", "blue")[pixel.index(max(pixel))]


def refusal(function, *arguments, **keywords):
    """The message of the error that a call raises, which exists in French too."""
    with pytest.raises(ludotheque.Error) as error:
        function(*arguments, **keywords)
    assert error.value.render("fr") != str(error.value)
    return str(error.value)
