"""A sheet of puzzles for a class, with the answers on pages of their own. Lengths are in millimetres."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from ludotheque.core.sentences import Catalog, Text
from ludotheque.kit.pdf.pages import LINE, RUST, TEAL, Pages, Rectangle
from ludotheque.kit.pdf.sketch import draw_sketch
from ludotheque.kit.pdf.text import POINT, SOFT_INK, Paragraph, Style, paragraph
from ludotheque.kit.printing import Paper
from ludotheque.kit.puzzles import Puzzle, puzzles_part
from ludotheque.kit.registry import presenter_of, rules_of, spec_of
from ludotheque.kit.sketch import Sketch
from ludotheque.kit.spec import resolve
from ludotheque.web.puzzles.wording import length_text, rules_texts, say, side_texts, theme_text

MARGIN, GAP, HEADING, FOOT = 10, 5, 13, 5
TALL_SKETCH = 620
"""A taller one gets a page of its own, in the sketch's units."""
FLAT_SKETCH = 0.8
"""Sketches that are lower than this share of their width go six to a page, and not four."""
_SMALL, _ANSWER = Style(9 * POINT, colour=SOFT_INK), Style(9.5 * POINT)


def puzzles_pdf(game_id: str, puzzles: Sequence[Puzzle], paper: Paper, language: str) -> bytes:
    sheet = PuzzleSheet(game_id, paper, language)
    sheet.draw_puzzles(puzzles)
    sheet.draw_answers(puzzles)
    return sheet.pages.contents()


class PuzzleSheet:
    def __init__(self, game_id: str, paper: Paper, language: str) -> None:
        self.id, self.title = game_id, rules_of(game_id).say("title")
        self.pages = Pages(say("sheet.title", game=self.title).render(language), paper, language)
        whole = Rectangle(0, 0, self.pages.width, self.pages.height).inset(MARGIN)
        self.area = whole._replace(y=whole.y + HEADING, height=whole.height - HEADING - FOOT)

    def draw_puzzles(self, puzzles: Sequence[Puzzle]) -> None:
        drawn = [(number, puzzle, self._sketch(puzzle)) for number, puzzle in enumerate(puzzles, 1)]
        rows = 3 if all(sketch.height < FLAT_SKETCH * sketch.width for _, _, sketch in drawn) else 2
        for tall, run in groupby(drawn, key=lambda item: item[2].height > TALL_SKETCH):
            items, boxes = list(run), [self.area] if tall else self._boxes(rows)
            for first in range(0, len(items), len(boxes)):
                with self.pages.page():
                    self._draw_heading("sheet.title", for_pupil=True)
                    for item, box in zip(items[first:], boxes, strict=False):
                        self._draw_puzzle(*item, box)

    def draw_answers(self, puzzles: Sequence[Puzzle]) -> None:
        """In two columns."""
        boxes = self._boxes(1)
        columns: list[list[tuple[Paragraph, float]]] = [[]]
        used = 0.0
        for number, puzzle in enumerate(puzzles, 1):
            lines = list(self._answer(number, puzzle, boxes[0].width))
            for line in lines:
                # An answer starts a new column rather than be cut, and is cut only if it is longer than one.
                needed = sum(it.height for it in lines) if line is lines[0] else line.height
                if used and used + needed > self.area.height:
                    columns.append([])
                    used = 0
                columns[-1].append((line, used))
                used += line.height
            used += GAP / 2
        for first in range(0, len(columns), len(boxes)):
            with self.pages.page():
                self._draw_heading("sheet.answers", for_pupil=False)
                for column, box in zip(columns[first:], boxes, strict=False):
                    for line, top in column:
                        self.pages.write(line, box.x, box.y + top)

    def _boxes(self, rows: int) -> list[Rectangle]:
        x, y, width, height = self.area
        across, down = (width + GAP) / 2, (height + GAP) / rows
        places = ((column, row) for row in range(rows) for column in range(2))
        return [Rectangle(x + column * across, y + row * down, across - GAP, down - GAP) for column, row in places]

    def _sketch(self, puzzle: Puzzle) -> Sketch:
        spec = spec_of(self.id)
        sketch: Sketch = resolve(spec.package, spec.sketch)(puzzle.state_after(self.id).view(None))
        return sketch

    def _draw_heading(self, key: str, *, for_pupil: bool) -> None:
        pages, (x, _, width, _) = self.pages, self.area
        pages.label(say(key, game=self.title), Rectangle(x, MARGIN, 0.6 * width, 9), Style(7, True, TEAL), "left")
        if for_pupil:
            self._draw_blank(say("sheet.name"), Rectangle(x + 0.64 * width, MARGIN + 3, 0.36 * width, 5))
        credit = Catalog("ludotheque.web.printing")("credit")
        pages.label(credit, Rectangle(x, self.area.bottom + 2, width, 3), Style(6.5 * POINT, colour=SOFT_INK))

    def _draw_blank(self, label: Text, box: Rectangle) -> None:
        text = paragraph(self.pages.said(label), _SMALL)
        self.pages.write(text, box.x, box.bottom - text.height)
        self.pages.line((box.x + text.width + 2, box.bottom), (box.right, box.bottom), LINE, 0.3)

    def _draw_puzzle(self, number: int, puzzle: Puzzle, sketch: Sketch, box: Rectangle) -> None:
        pages, (x, y, width, height) = self.pages, box.inset(3)
        pages.box(box, None, 3, LINE)
        pages.label(str(number), Rectangle(x, y, 9, 10), Style(8, True, RUST))
        goal = theme_text(self.id, puzzle.theme, "goal")
        pages.label(goal, Rectangle(x + 11, y, width - 11, 10), Style(11.5 * POINT, True), "left")
        start = puzzle.state_after(self.id)
        details = [say("level", level=puzzle.level), *side_texts(start), length_text(puzzle)]
        details += rules_texts(puzzle, start.game)
        pages.label(" · ".join(map(pages.said, details)), Rectangle(x, y + 10.5, width, 8), _SMALL, "left")
        draw_sketch(pages, sketch, Rectangle(x, y + 19, width, height - 27))
        self._draw_blank(say("sheet.answer"), Rectangle(x, y + height - 5, width, 5))

    def _answer(self, number: int, puzzle: Puzzle, width: float) -> Iterator[Paragraph]:
        """Each move, with what it does. The opponent's are paler."""
        said, state = self.pages.said, puzzle.state_after(self.id)
        solver, presenter = state.to_move, presenter_of(state.game)
        title = f"{number}. {said(theme_text(self.id, puzzle.theme, 'title'))}"
        yield paragraph(title, Style(11 * POINT, True, TEAL), width)
        for move in puzzle.solution:
            own, state = state.to_move == solver, state.play(move)
            told = " ".join(said(line) for line in map(presenter.narrate, state.events) if line)
            text = said(say("sheet.move" if own else "sheet.reply", move=move, told=told))
            yield paragraph(text, _ANSWER if own else _SMALL, width)
        if puzzles_part(self.id).hint:
            yield paragraph(said(say("sheet.others")), _SMALL, width)
