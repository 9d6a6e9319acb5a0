"""How a deck plays: which melds exist."""

from collections.abc import Iterable

from ludotheque import Game
from ludotheque.games.rummy.rules.facts import say
from ludotheque.games.rummy.rules.melds import KINDS, MeldBook, Pattern, shortfall
from ludotheque.kit.components import Findings


def findings(game: Game) -> Findings:
    book = MeldBook(game.rules.settings["deck"], by_territory=False)
    melds = {kind: _example(book, (it for it in book.possible if it.kind == kind)) for kind in KINDS}
    lines = []
    for kind, cards in melds.items():
        joker = book.mask(cards) & book.jokers
        key = "report.joker" if joker else "report.meld" if cards else "report.none"
        lines.append(say(key, kind=say(f"kind.{kind}.name"), cards=[book.card[card].name for card in cards]))
    return Findings(lines, {"melds": melds})


def _example(book: MeldBook, patterns: Iterable[Pattern]) -> list[str]:
    """The cards of one meld, without a joker if the deck allows. Empty if there is none."""
    left = book.mask(book.card)
    pattern = min(patterns, key=lambda pattern: shortfall(pattern.accepted, left), default=None)
    cards = []
    for accepted in pattern.accepted if pattern else ():
        found = accepted & left or book.jokers
        if not found:
            return []
        card = next(card for card, bit in book.bit.items() if bit & found)
        cards.append(card)
        left ^= book.bit[card]
    return cards
