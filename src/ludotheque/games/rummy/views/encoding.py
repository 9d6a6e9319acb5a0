"""Safari Rummy as an array."""

from collections.abc import Iterable, Iterator
from itertools import count
from operator import attrgetter

from ludotheque.games.animals.cards import POWERS
from ludotheque.games.rummy.rules.facts import HAND, JOKER_POINTS, MELDS_EACH, REFILLS, TURNS, Meld, totals
from ludotheque.games.rummy.rules.game import Rummy
from ludotheque.games.rummy.rules.melds import KINDS, Cards
from ludotheque.kit import Encoder, Plane, amounts, marks, number
from ludotheque.kit.encoding import Cell, from_seat, if_any, marked_rows, part

_CARDS, _HELD = attrgetter("cards"), attrgetter("held")


def planes(rules: Rummy) -> Iterator[Plane]:
    seats, cards = from_seat(range(rules.players)), [*rules.book.card]
    melds, shuffles = range(MELDS_EACH * rules.players), range(REFILLS + 1)
    worst = rules.deals * (HAND + (JOKER_POINTS - 1) * rules.book.jokers.bit_count())

    yield marks("hand", "Card", [cards], part("hand"))
    yield amounts("hand_sizes", "Seat", [seats], HAND + 1, part("hand_sizes", enumerate))
    yield marked_rows("known", "Seat × card that all saw it take", [seats, cards], attrgetter("known"), iter)
    yield number("stock", "Cards in the stock", len(cards), part("stock_size"))
    yield marks("top", "Card on top of the discards", [cards], part(lambda seen: seen.discards[-1:]))
    yield amounts("discards", "Card: its place from the bottom", [cards], len(cards), part("discards", _placed))
    yield marks(
        "shuffle", "Times that the stock was remade, from 0", [shuffles], part(lambda seen: (len(seen.unseen) - 1,))
    )
    yield marked_rows(
        "unseen", "Shuffle × card not face up since", [shuffles, cards], lambda seen: map(_CARDS, seen.unseen), iter
    )
    yield amounts(
        "held",
        "Shuffle × seat: how many of those it holds",
        [shuffles, seats],
        HAND + 1,
        part(lambda seen: tuple(map(_HELD, seen.unseen)), _held),
    )
    yield amounts(
        "melds", "Meld × card: its place from the low end", [melds, cards], len(POWERS), part("melds", _melded)
    )
    yield marks("kinds", "Meld × kind", [melds, KINDS], part("melds", lambda laid: enumerate(it.kind for it in laid)))
    yield marks("owners", "Meld × seat", [melds, seats], part("melds", lambda laid: enumerate(it.owner for it in laid)))
    yield marks(
        "draft_kind", "Kind of the meld being laid", [KINDS], part("draft", lambda draft: if_any(draft and draft.kind))
    )
    yield amounts(
        "draft",
        "Card: its place in that meld",
        [cards],
        len(POWERS),
        part("draft", lambda draft: _placed(draft.cards if draft else ())),
    )
    yield marks("taken", "Card taken from the discards this turn", [cards], part("taken", if_any))
    yield number("drawn", "The player has drawn", 1, part("drawn"))
    yield number("may_meld", "The player may still lay a meld", 1, part("may_meld"))
    yield number("turns", "Turns finished in this deal", TURNS, part("turns"))
    yield number("deals", "Deals finished", rules.deals, part(lambda seen: len(seen.sheet)))
    yield amounts(
        "totals", "Seat: its points", [seats], worst, part("sheet", lambda sheet: enumerate(totals(sheet, len(seats))))
    )


def longest(rules: Rummy) -> int:
    """A turn draws and discards. A card is laid once, perhaps freeing a joker, or opening or closing a meld."""
    return rules.deals * (2 * rules.most_turns + 3 * len(rules.book.card))


def _placed(cards: Cards) -> Iterable[tuple[Cell, int]]:
    return zip(cards, count(1))


def _held(shuffles: Iterable[Iterable[int]]) -> list[tuple[Cell, int]]:
    return [((shuffle, seat), held) for shuffle, seats in enumerate(shuffles) for seat, held in enumerate(seats)]


def _melded(melds: Iterable[Meld]) -> list[tuple[Cell, int]]:
    return [((row, card), place) for row, meld in enumerate(melds) for place, card in enumerate(meld.cards, 1)]


ENCODER = Encoder(planes, longest)
