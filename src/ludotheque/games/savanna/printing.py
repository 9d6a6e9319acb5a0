"""Master of the Savanna on paper."""

from ludotheque.core.options import Settings
from ludotheque.games.animals.printing.deck import cards_pdf
from ludotheque.games.pdf_pages import FIGURE_WIDTH, SAND, Box, Figure, Pages
from ludotheque.games.pdf_text import Style
from ludotheque.games.printouts import say
from ludotheque.games.savanna.questions import QUESTIONS
from ludotheque.games.savanna.wording import question_pictures, question_text

CARDS = cards_pdf
PICTURES = {
    "goal": "savanna/master",
    "ask": "savanna/question",
    "name": "savanna/idea",
    "right": "savanna/yes",
    "wrong": "savanna/no",
}
_ROWS, _ROW = (len(QUESTIONS) + 1) // 2, 7.6


def figures(settings: Settings) -> list[Figure]:
    return [Figure(say("questions"), _ROWS * _ROW, _draw_questions)]


def _draw_questions(pages: Pages) -> None:
    for place, question in enumerate(QUESTIONS):
        column, row = divmod(place, _ROWS)
        box = Box(column * FIGURE_WIDTH / 2, row * _ROW, FIGURE_WIDTH / 2, _ROW).inset(0.3)
        pages.box(box, SAND, 1.5)
        pages.picture(question_pictures(question)[-1], Box(box.x + 0.6, box.y + 0.5, 6, 6))
        words = Box(box.x + 7.8, box.y, box.width - 8.3, box.height)
        pages.label(question_text(question), words, Style(3, spacing=1.05), "left")
