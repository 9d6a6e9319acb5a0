"""Safari Rummy as an array."""

from collections.abc import Iterable, Iterator

from ludotheque import View
from ludotheque.games.animals.cards import POWERS
from ludotheque.games.rummy.rules.facts import HAND, JOKER_POINTS, MELDS_EACH, REFILLS, TURNS, totals
from ludotheque.games.rummy.rules.game import Rummy
from ludotheque.games.rummy.rules.melds import KINDS, Cards
from ludotheque.kit import Encoder, Plane, amounts, marks, number
from ludotheque.kit.encoding import Cell, by_row, if_any


def planes(rules: Rummy) -> Iterator[Plane]:
    seats, cards = range(rules.players), [*rules.book.card]
    melds, shuffles = range(MELDS_EACH * rules.players), range(REFILLS + 1)
    worst = rules.deals * (HAND + (JOKER_POINTS - 1) * rules.book.jokers.bit_count())

    yield marks("hand", "Card", [cards], lambda view: view.seen.hand)
    yield amounts("hand_sizes", "Seat", [seats], HAND + 1, lambda view: enumerate(view.seen.hand_sizes))
    yield marks("known", "Seat × card that all saw it take", [seats, cards], lambda view: by_row(view.seen.known))
    yield number("stock", "Cards in the stock", len(cards), lambda view: view.seen.stock_size)
    yield marks("top", "Card on top of the discards", [cards], lambda view: view.seen.discards[-1:])
    yield amounts(
        "discards", "Card: its place from the bottom", [cards], len(cards), lambda view: _placed(view.seen.discards)
    )
    yield marks(
        "shuffle", "Times that the stock was remade, from 0", [shuffles], lambda view: [len(view.seen.unseen) - 1]
    )
    yield marks(
        "unseen",
        "Shuffle × card not face up since",
        [shuffles, cards],
        lambda view: by_row(unseen.cards for unseen in view.seen.unseen),
    )
    yield amounts("held", "Shuffle × seat: how many of those it holds", [shuffles, seats], HAND + 1, _held)
    yield amounts("melds", "Meld × card: its place from the low end", [melds, cards], len(POWERS), _melded)
    yield marks("kinds", "Meld × kind", [melds, KINDS], lambda view: enumerate(meld.kind for meld in view.seen.melds))
    yield marks("owners", "Meld × seat", [melds, seats], lambda view: enumerate(meld.owner for meld in view.seen.melds))
    yield marks(
        "draft_kind",
        "Kind of the meld being laid",
        [KINDS],
        lambda view: if_any(view.seen.draft and view.seen.draft.kind),
    )
    yield amounts(
        "draft",
        "Card: its place in that meld",
        [cards],
        len(POWERS),
        lambda view: _placed(view.seen.draft.cards if view.seen.draft else ()),
    )
    yield marks("taken", "Card taken from the discards this turn", [cards], lambda view: if_any(view.seen.taken))
    yield number("drawn", "The player has drawn", 1, lambda view: view.seen.drawn)
    yield number("may_meld", "The player may still lay a meld", 1, lambda view: view.seen.may_meld)
    yield number("turns", "Turns finished in this deal", TURNS, lambda view: view.seen.turns)
    yield number("deals", "Deals finished", rules.deals, lambda view: len(view.seen.sheet))
    yield amounts(
        "totals", "Seat: its points", [seats], worst, lambda view: enumerate(totals(view.seen.sheet, len(seats)))
    )


def longest(rules: Rummy) -> int:
    """A turn draws and discards. A card is laid once, perhaps freeing a joker, or opening or closing a meld."""
    return rules.deals * (2 * rules.most_turns + 3 * len(rules.book.card))


def _placed(cards: Cards) -> Iterable[tuple[Cell, int]]:
    return zip(cards, range(1, len(cards) + 1), strict=True)


def _held(view: View) -> list[tuple[Cell, int]]:
    shuffles = enumerate(view.seen.unseen)
    return [((shuffle, seat), held) for shuffle, unseen in shuffles for seat, held in enumerate(unseen.held)]


def _melded(view: View) -> list[tuple[Cell, int]]:
    return [((row, card), place) for row, meld in enumerate(view.seen.melds) for card, place in _placed(meld.cards)]


ENCODER = Encoder(planes, longest)
