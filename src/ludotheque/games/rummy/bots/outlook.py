"""What the hard bot expects a hand to cost from its next draw on.

Costs are in points: those that the bot expects to score in this deal, less those of a rival.
"""

import math
from functools import lru_cache
from statistics import fmean

from ludotheque.games.rummy.bots.evaluation import HandEvaluator, Remainder, bits
from ludotheque.games.rummy.bots.squares import NearSquare, draws_to_square, near_squares
from ludotheque.games.rummy.rules.facts import HAND, Meld
from ludotheque.games.rummy.rules.melds import Mask, MeldBook

GOING_OUT = -2.5
DEAD_CARD = 0.5
WAITING_MELD = 0.8
UNLAID_SQUARE = 3.0
"""More than laying it can cost, so that a whole square is never held back."""
WAITING_SQUARE = 0.8
"""For each draw until a square that must be laid first."""
OTHER_CARDS = 0.5
"""How much the rest of the hand counts meanwhile, since it has time to change."""


def cost_of(remainder: Remainder) -> float:
    """How far from going out a hand is that has just drawn: one dead card can be discarded, and one meld laid."""
    dead, waiting = max(remainder.dead - 1, 0), max(remainder.melds - 1, 0)
    return DEAD_CARD * dead + WAITING_MELD * waiting if dead or waiting else GOING_OUT


def playable(book: MeldBook, melds: tuple[Meld, ...]) -> tuple[Mask, Mask]:
    """The cards that extend some run, and those that win some joker."""
    extending = swapping = 0
    for kind, _, cards in melds:
        low, high, swap = book.openings(kind, cards)
        extending, swapping = extending | low | high, swapping | swap
    return extending, swapping


class Outlook:
    """A hand that may lay any meld, before one table. `stock` holds the cards that the next draw may bring."""

    def __init__(self, book: MeldBook, hand: Mask, melds: tuple[Meld, ...], stock: Mask) -> None:
        self.book, self.melds, self.stock = book, melds, stock
        self.evaluator, self.swapping = HandEvaluator(book, hand, melds), playable(book, melds)[1]

    def cost_with(self, card: Mask) -> float:
        """The cost once this card is drawn. One that wins a joker is at least as good as the joker."""
        cards = [card]
        if card & self.swapping:
            cards.append(self.book.mask(card for meld in self.melds for card in meld.cards) & self.book.jokers)
        return min(cost_of(self.evaluator.after_drawing(card & -card)) for card in cards)

    def mean_cost(self) -> float:
        return fmean(map(self.cost_with, bits(self.stock)))


@lru_cache(maxsize=256)
def expected_cost(book: MeldBook, hand: Mask, melds: tuple[Meld, ...], stock: Mask) -> float:
    """The mean cost of a hand after its next draw. The short moves of one turn ask the same questions again."""
    return Outlook(book, hand, melds, stock).mean_cost()


class SquareOutlook(Outlook):
    """A hand that must first lay one of the squares in `first`. The evaluator has the cards outside the nearest."""

    def __init__(self, book: MeldBook, first: MeldBook, hand: Mask, melds: tuple[Meld, ...], stock: Mask) -> None:
        self.first, self.hand, self.squares = first, hand, near_squares(first, hand, stock)
        self.held = self.squares[0].held if self.squares else 0
        super().__init__(book, hand & ~self.held, melds, stock)

    def cost(self) -> float:
        return _waiting_cost(draws_to_square(self.squares, self.stock), self.evaluator.remainder())

    def square_with(self, card: Mask) -> NearSquare | None:
        """The nearest square in which this card joins others of the hand."""
        squares = near_squares(self.first, self.hand | card, self.stock & ~card)
        return next((it for it in squares if it.held & card and it.held != card), None)

    def cost_with(self, card: Mask) -> float:
        stock = self.stock & ~card
        squares = near_squares(self.first, self.hand | card, stock)
        in_square = any(square.held == self.held | card for square in squares)
        rest = self.evaluator.remainder() if in_square else self.evaluator.after_drawing(card)
        return _waiting_cost(draws_to_square(squares, stock), rest)


def _waiting_cost(draws: float, rest: Remainder) -> float:
    """It stays below a whole hand's points, or the bot would rather have a rival go out than wait."""
    delay = UNLAID_SQUARE + WAITING_SQUARE * draws + OTHER_CARDS * (DEAD_CARD * rest.dead + WAITING_MELD * rest.melds)
    return HAND * (1 - math.exp(-delay / HAND))
