"""The cards, for a notebook."""

from collections.abc import Iterable

from ludotheque import Game
from ludotheque.games.animals.cards import DIETS, TERRITORIES, Card, in_order
from ludotheque.games.animals.pictures import picture_of
from ludotheque.games.animals.presenting import power_sign, sign
from ludotheque.kit.sketch import INK, MARGIN, PAPER, Sketch

WIDTH, HEIGHT, GAP = 72, 84, 6
_LONGEST_ID = 13


class CardSketch(Sketch):
    """Rows of cards, each under the id that moves call it by."""

    def __init__(self, game: Game, across: int) -> None:
        super().__init__(across * (WIDTH + GAP) - GAP + 2 * MARGIN)
        self._cards: dict[str, Card] = {card.id: card for card in game.rules.settings["deck"]}
        self.names = {card.id: card.name for card in self._cards.values()}

    def cards(self, ids: Iterable[str | None]) -> None:
        """`None` is a card that lies face down."""
        self.row(ids, (WIDTH, HEIGHT), self._card)

    def _card(self, card_id: str | None, x: float, y: float) -> None:
        middle = x + WIDTH / 2
        if card_id is None:
            self.picture(sign("back"), middle, y + HEIGHT / 2, HEIGHT)
            return
        card = self._cards[card_id]
        self.box(x, y, WIDTH, HEIGHT, PAPER, rx=6)
        self.picture(picture_of(card), middle + 6, y + 28, 48)
        self.picture(power_sign(card.power), x + 12, y + 12, 20)
        for place, diet in enumerate(in_order(DIETS, card.diets)):
            self.picture(sign(diet), x + 10, y + 31 + 13 * place, 12)
        for place, territory in enumerate(in_order(TERRITORIES, card.territories)):
            self.picture(sign(territory), x + 25 + 13 * place, y + 61, 12)
        squeeze = {"textLength": WIDTH - 6, "lengthAdjust": "spacingAndGlyphs"} if len(card_id) >= _LONGEST_ID else {}
        self.label(middle, y + 75, card_id, 10, INK, **squeeze)
