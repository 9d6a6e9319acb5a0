"""A game's rules page on one sheet of paper, from the same sentences. Lengths are in millimetres."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

from ludotheque.core.errors import Error
from ludotheque.core.options import Settings
from ludotheque.core.sentences import Catalog, Text
from ludotheque.kit.pdf.pages import CREAM, FIGURE_WIDTH, LINE, RUST, TEAL, WHITE, Diagram, Pages, Rectangle, packaged
from ludotheque.kit.pdf.text import POINT, SOFT_INK, Paragraph, Style, paragraph
from ludotheque.kit.printing import Paper, printing_of
from ludotheque.kit.registry import load, presenter_type, rules_of, spec_of

say, shell = Catalog("ludotheque.web.printing"), Catalog("ludotheque.web")

SIZES = [points / 4 * POINT for points in range(68, 23, -1)]
"""Of the rules' text, from 17 points down to 6: the first that fits is taken."""
MARGIN, GUTTER, GAP = 10, 6, 3.5
LOWEST_BANNER, HIGHEST_BANNER = 30, 62
_PICTURES = Path(__file__).parents[1] / "shell" / "pictures"


class Block(NamedTuple):
    """Something measured, which can be drawn with its top left corner anywhere."""

    height: float
    draw: Callable[[float, float], None]


def rules_pdf(game_id: str, paper: Paper, language: str, settings: Settings | None = None) -> bytes:
    sheet = RuleSheet(game_id, paper, language, settings)
    sheet.draw()
    return sheet.pages.contents()


class RuleSheet:
    def __init__(self, game_id: str, paper: Paper, language: str, settings: Settings | None = None) -> None:
        self.id, self.rules = game_id, rules_of(game_id)
        self.sentences = self.rules.say.sentences(language)
        self.title = self.sentences.get("title", game_id)
        self.pages = Pages(f"{self.title} · {shell('rules.title').render(language)}", paper, language)
        self.area = Rectangle(0, 0, self.pages.width, self.pages.height).inset(MARGIN)
        own = printing_of(game_id)
        usual = load(game_id)
        settings = settings or usual.rules.settings
        self.pictures, self.diagrams = own.pictures, own.diagrams(settings)
        self.stand_in = all(settings[name] == usual.rules.settings[name] for name in usual.components)

    def draw(self) -> float:
        """Gives the size of the rules' text, in points."""
        if (place := bisect_left(SIZES, True, key=self._fits)) == len(SIZES):
            raise Error(say("too_long", game=self.title))
        banner, blocks = self._layout(SIZES[place])
        top = self.area._replace(height=min(banner, HIGHEST_BANNER))
        *body, foot = blocks
        with self.pages.page():
            self._draw_banner(top)
            _stack(body, GAP + min(4, (banner - top.height) / 3)).draw(top.x, top.bottom + GAP)
            foot.draw(top.x, self.area.bottom - foot.height)
        return SIZES[place] / POINT

    def _fits(self, size: float) -> bool:
        """Where there is room for large type, there must be room for a large picture too."""
        return self._layout(size)[0] >= min(HIGHEST_BANNER, LOWEST_BANNER + 5 * max(0, size / POINT - 9.5))

    def _layout(self, size: float) -> tuple[float, list[Block]]:
        """The height that is left for the banner, and what comes under it."""
        blocks = [self._rules(size), *self._house(size), self._foot()]
        return self.area.height - sum(block.height + GAP for block in blocks), blocks

    def _draw_banner(self, box: Rectangle) -> None:
        pages, cover = self.pages, box._replace(width=min(1.6 * box.height, box.width / 2))
        with pages.inside(box, 5):
            pages.box(box, TEAL)
            if svg := picture(f"{self.id}/cover"):
                pages.drawing(svg, cover, fill=True)
        left, tall = (cover.right if svg else box.x) + 5, box.height
        width = box.right - 5 - left
        pages.label(
            self.title, Rectangle(left, box.y + 0.07 * tall, width, 0.38 * tall), Style(0.32 * tall, True, WHITE, 1)
        )
        tagline = Rectangle(left, box.y + 0.45 * tall, width, 0.22 * tall)
        pages.label(self.sentences.get("tagline", ""), tagline, Style(2.6 + 0.04 * tall, colour=CREAM))
        facts, height = list(self._facts()), 4.5 + 0.06 * tall
        step = min(32, (width + 2) / 3)
        for place, fact in enumerate(facts):
            x = left + (width + 2 - step * len(facts)) / 2 + place * step
            pill = Rectangle(x, box.y + 0.81 * tall - height / 2, step - 2, height)
            pages.box(pill, "#f6b93b", height / 2)
            pages.label(fact, pill.inset(1), Style(0.53 * height, bold=True))

    def _facts(self) -> Iterator[Text]:
        least, most = self.rules.player_counts[0], self.rules.player_counts[-1]
        yield shell("shelf.players", count=most) if least == most else shell("shelf.range", least=least, most=most)
        if spec_of(self.id).presenter:
            yield shell("shelf.age", age=presenter_type(self.id).age)
            yield shell("shelf.minutes", minutes=presenter_type(self.id).minutes)

    def _rules(self, size: float) -> Block:
        width = (self.area.width - GUTTER) / 2
        names = dict.fromkeys(key.split(".")[1] for key in self.sentences if key.startswith("rules."))
        sections = [self._section(name, number, size, width) for number, name in enumerate(names, 1)]
        figures = [self._figure(figure, size, width) for figure in self.diagrams]
        return _columns([*sections, *figures], width + GUTTER, 0.6 * size, spread=1.2 * size)

    def _section(self, name: str, number: int, size: float, width: float) -> Block:
        pages, side = self.pages, 2.9 * size
        indent = side + 0.6 * size
        title = paragraph(self.sentences.get(f"rules.{name}.title", ""), Style(1.15 * size, True, RUST), width - indent)
        text = paragraph(self.sentences.get(f"rules.{name}.text", ""), Style(size), width - indent)

        def draw(x: float, y: float) -> None:
            badge = Rectangle(x, y + 0.2 * size, side, side)
            if name in self.pictures and (svg := picture(self.pictures[name])):
                pages.drawing(svg, badge)
            else:
                pages.oval(badge.inset(0.3 * size), TEAL)
                pages.label(str(number), badge, Style(1.3 * size, True, WHITE))
            pages.write(title, x + indent, y)
            pages.write(text, x + indent, y + title.height)

        return Block(max(title.height + text.height, side + 0.2 * size), draw)

    def _figure(self, figure: Diagram, size: float, width: float) -> Block:
        title = paragraph(self.pages.said(figure.title), Style(1.15 * size, True, TEAL), width)

        def draw(x: float, y: float) -> None:
            self.pages.write(title, x + width / 2, y, "centre")
            with self.pages.at(x + (width - FIGURE_WIDTH) / 2, y + title.height + 1):
                figure.draw(self.pages)

        return Block(title.height + 1 + figure.height, draw)

    def _house(self, size: float) -> Iterator[Block]:
        pages, padding = self.pages, 3
        style = Style(min(size, max(0.88 * size, 8 * POINT), 11 * POINT), spacing=1.17)
        width, bullet = (self.area.width - 2 * padding - GUTTER) / 2, style.size
        texts = [text for key, text in self.sentences.items() if key.startswith("house.")]
        if not texts:
            return

        def draw_ruling(text: Paragraph, x: float, y: float) -> None:
            pages.oval(Rectangle.around(x + 0.25 * bullet, y + 0.63 * bullet, 0.4 * bullet), RUST)
            pages.write(text, x + bullet, y)

        rulings = [paragraph(text, style, width - bullet) for text in texts]
        blocks = [Block(text.height, partial(draw_ruling, text)) for text in rulings]
        columns = _columns(blocks, width + GUTTER, 0.3 * style.size)
        title = paragraph(pages.said(shell("rules.house")), Style(1.25 * style.size, True, TEAL))
        heading = title.height + 1.5

        def draw(x: float, y: float) -> None:
            box = Rectangle(x, y, self.area.width, heading + columns.height + 2 * padding - 1)
            pages.box(box, CREAM, 3, LINE)
            line = Rectangle(x + padding, y + padding - 1, box.width - 2 * padding, title.height)
            pages.drawing(picture("shell/house"), line._replace(width=line.height))
            pages.write(title, line.x + line.height + 1.5, line.y)
            taken = line.height + title.width + 5
            aside = Rectangle(line.x + taken, line.y + 0.3, line.width - taken, line.height)
            pages.label(shell("rules.house_help"), aside, style._replace(colour=SOFT_INK), "left")
            columns.draw(line.x, line.y + heading)

        yield Block(heading + columns.height + 2 * padding - 1, draw)

    def _foot(self) -> Block:
        said, small = self.pages.said, Style(7 * POINT, colour=SOFT_INK)
        notes = [self.sentences.get("credit", ""), said(say("credit"))]
        if self.stand_in and "stand_in" in self.sentences:
            notes.insert(0, f"{said(shell('rules.stand_in'))}. {self.sentences['stand_in']}")
        texts = [paragraph(note, small, self.area.width) for note in notes]
        return _stack([Block(text.height, partial(self.pages.write, text)) for text in texts], 0.6)


def picture(name: str) -> bytes:
    """A picture's SVG, or nothing if a game comes without it."""
    try:
        return (_PICTURES / f"{name[6:]}.svg").read_bytes() if name.startswith("shell/") else packaged(name)
    except FileNotFoundError:
        return b""


def _stack(blocks: Sequence[Block], gap: float) -> Block:
    tops = list(accumulate((block.height + gap for block in blocks), initial=0.0))

    def draw(x: float, y: float) -> None:
        for block, top in zip(blocks, tops, strict=False):
            block.draw(x, y + top)

    return Block(max(0, tops[-1] - gap), draw)


def _columns(blocks: Sequence[Block], step: float, gap: float, spread: float = 0) -> Block:
    """Two columns, as even as can be. The gaps of the shorter one grow by `spread` at most."""
    splits = [(blocks[:cut], blocks[cut:]) for cut in range(len(blocks), -1, -1)]
    heights = [max(_stack(half, gap).height for half in split) for split in splits]
    height, halves = min(heights), splits[heights.index(min(heights))]

    def draw(x: float, y: float) -> None:
        for place, half in enumerate(halves):
            spare = (height - _stack(half, gap).height) / max(1, len(half) - 1)
            _stack(half, gap + min(spread, spare)).draw(x + place * step, y)

    return Block(height, draw)
