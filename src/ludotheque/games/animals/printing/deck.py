"""The whole deck on paper: sheets of nine cards with their backs, then a sheet with the encounter table and the key."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from ludotheque.games.animals.cards import Card, Deck, Encounters, say
from ludotheque.games.animals.components.options import default_deck, default_encounters
from ludotheque.games.animals.presenting import sign
from ludotheque.games.animals.printing.diagrams import encounter_table, explained, say_here
from ludotheque.games.animals.printing.faces import COLOURS, FACE, draw_back, draw_face, printed_name
from ludotheque.kit import Settings, Text
from ludotheque.kit.pdf.pages import FIGURE_WIDTH, TEAL, WHITE, Diagram, Pages, Rectangle
from ludotheque.kit.pdf.text import INK, SOFT_INK, Style, paragraph, writable
from ludotheque.kit.printing import Paper

CARD_WIDTH, CARD_HEIGHT = 63, 88
ACROSS = DOWN = 3
BORDER = 2
"""The white round a card, which a cut or a printer may be out by."""
_LISTED_CARDS = 12


def cards_pdf(settings: Settings, paper: Paper, language: str) -> bytes:
    """The options `deck` and `encounters` as a PDF, to be printed on both sides and turned on the long edge."""
    deck, encounters = settings["deck"], settings["encounters"]
    pages = Pages(say("title").render(language), paper, language, both_sides=True)
    sheets = [deck[first : first + ACROSS * DOWN] for first in range(0, len(deck), ACROSS * DOWN)]
    for number, cards in enumerate(sheets, 1):
        with pages.page():
            _draw_fronts(pages, cards, say_here("advice", number=number, sheets=len(sheets)))
        with pages.page():
            _draw_backs(pages, len(cards))
    _add_guide(pages, encounter_table(encounters, 12), _table_notes(deck, encounters))
    sample = max(deck, key=lambda card: (bool(card.role), len(card.diets) + len(card.territories)))
    _add_guide(pages, explained(sample), [*unwritten(deck, language), say("book.note"), say_here("credit")])
    return pages.contents()


def unwritten(deck: Deck, language: str) -> list[Text]:
    """What an owner needs to know about the names that the fonts cannot write."""
    lacking = [card for card in deck if not writable(getattr(card.name, language))]
    faults = {
        "translated": [card.id for card in lacking if printed_name(card, language)],
        "blank": [card.id for card in lacking if not printed_name(card, language)],
    }
    return [
        say_here(f"unwritten.{fault}", cards=", ".join(ids[:_LISTED_CARDS]) + "…" * (len(ids) > _LISTED_CARDS))
        for fault, ids in faults.items()
        if ids
    ]


def _draw_fronts(pages: Pages, cards: Sequence[Card], advice: Text) -> None:
    places = _places(pages)[: len(cards)]
    for card, place in zip(cards, places, strict=True):
        pages.box(place, None, edge=COLOURS["cut-line"], weight=0.1)
        with _on_card(pages, place):
            draw_face(pages, card)
    _draw_cut_marks(pages, places)
    with pages.at(places[0].x - 4.6, places[0].bottom - 3, turn=-90):
        pages.label(advice, Rectangle(0, 0, CARD_HEIGHT - 6, 3.4), Style(2.4, colour=SOFT_INK))


def _draw_backs(pages: Pages, count: int) -> None:
    places = [place._replace(x=pages.width - place.right) for place in _places(pages)[:count]]
    for place in places:
        with _on_card(pages, place):
            draw_back(pages)
    _draw_cut_marks(pages, places)


def _places(pages: Pages) -> list[Rectangle]:
    """The cards touch, so that one cut serves two, and are centred, so that the backs line up."""
    left, top = (pages.width - ACROSS * CARD_WIDTH) / 2, (pages.height - DOWN * CARD_HEIGHT) / 2
    return [
        Rectangle(left + column * CARD_WIDTH, top + row * CARD_HEIGHT, CARD_WIDTH, CARD_HEIGHT)
        for row in range(DOWN)
        for column in range(ACROSS)
    ]


@contextmanager
def _on_card(pages: Pages, place: Rectangle) -> Iterator[None]:
    face = place.inset(BORDER).holding(FACE.width, FACE.height)
    with pages.at(face.x, face.y, face.width / FACE.width):
        yield


def _draw_cut_marks(pages: Pages, places: Sequence[Rectangle]) -> None:
    across = sorted({round(x, 6) for place in places for x in (place.x, place.right)})
    down = sorted({round(y, 6) for place in places for y in (place.y, place.bottom)})
    for x in across:
        pages.line((x, down[0] - 0.5), (x, down[0] - 5), INK, 0.2)
        pages.line((x, down[-1] + 0.5), (x, down[-1] + 5), INK, 0.2)
    for y in down:
        pages.line((across[0] - 0.5, y), (across[0] - 5, y), INK, 0.2)
        pages.line((across[-1] + 0.5, y), (across[-1] + 5, y), INK, 0.2)


def _table_notes(deck: Deck, encounters: Encounters) -> list[Text]:
    stand_ins = deck == default_deck() and encounters == default_encounters()
    return [say_here("exceptions"), *([say("stand_in")] if stand_ins else [])]


def _add_guide(pages: Pages, diagram: Diagram, notes: Sequence[Text]) -> None:
    """A page with one diagram, as large as its notes leave room for."""
    area = Rectangle(0, 0, pages.width, pages.height).inset(14)
    texts = [paragraph(pages.said(note), Style(3.7, colour=SOFT_INK), area.width) for note in notes]
    room = Rectangle(area.x, area.y + 26, area.width, area.height - 32 - sum(text.height + 2.5 for text in texts))
    place = room.holding(FIGURE_WIDTH, diagram.height)._replace(y=room.y)
    with pages.page():
        pages.box(area._replace(height=20), TEAL, 5)
        pages.picture(sign("emblem"), Rectangle(area.x + 3, area.y + 2, 16, 16))
        pages.label(diagram.title, Rectangle(area.x + 22, area.y, area.width - 44, 20), Style(9, True, WHITE))
        with pages.at(place.x, place.y, place.width / FIGURE_WIDTH):
            diagram.draw(pages)
        y = place.bottom + 6
        for text in texts:
            pages.write(text, area.x, y)
            y += text.height + 2.5
