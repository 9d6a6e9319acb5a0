"""Master of the Savanna on paper."""

from ludotheque.games.animals.printing.deck import cards_pdf
from ludotheque.games.savanna.questions import QUESTIONS
from ludotheque.games.savanna.wording import question_pictures, question_text
from ludotheque.kit import Settings
from ludotheque.kit.pdf.pages import FIGURE_WIDTH, SAND, Diagram, Pages, Rectangle
from ludotheque.kit.pdf.text import Style
from ludotheque.kit.printing import Printing, say

PICTURES = {
    "goal": "savanna/master",
    "ask": "savanna/question",
    "name": "savanna/idea",
    "right": "savanna/yes",
    "wrong": "savanna/no",
}
_ROWS, _ROW = (len(QUESTIONS) + 1) // 2, 7.6


def diagrams(settings: Settings) -> list[Diagram]:
    return [Diagram(say("questions"), _ROWS * _ROW, _draw_questions)]


def _draw_questions(pages: Pages) -> None:
    for place, question in enumerate(QUESTIONS):
        column, row = divmod(place, _ROWS)
        box = Rectangle(column * FIGURE_WIDTH / 2, row * _ROW, FIGURE_WIDTH / 2, _ROW).inset(0.3)
        pages.box(box, SAND, 1.5)
        pages.picture(question_pictures(question)[-1], Rectangle(box.x + 0.6, box.y + 0.5, 6, 6))
        words = Rectangle(box.x + 7.8, box.y, box.width - 8.3, box.height)
        pages.label(question_text(question), words, Style(3, spacing=1.05), "left")


PRINTING = Printing(PICTURES, diagrams, cards_pdf)
