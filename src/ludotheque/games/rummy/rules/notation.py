"""Written moves and positions of Safari Rummy."""

import re
from collections.abc import Container, Sequence
from functools import lru_cache

from ludotheque import Error
from ludotheque.core.options import whole_number
from ludotheque.core.sentences import quoted
from ludotheque.games.rummy.rules.facts import DONE, ENDS, HAND, REFILLS, TURNS, Facts, Meld, Move, say
from ludotheque.games.rummy.rules.melds import KINDS, POWER_RUN, Cards, MeldBook
from ludotheque.kit import Chance

_FIELDS = ("meld", "discards", "stock", "turn", "drawn", "turns", "refills")


def read_move(notation: str, deck: Container[str]) -> Move | None:
    match notation.lower().split():
        case ["draw" | "take" | "done" as verb]:
            return Move(verb)
        case ["meld", kind] if kind in KINDS:
            return Move("meld", kind=kind)
        case ["add", card, number, end] if re.fullmatch(r"[1-9][0-9]?", number) and end in ENDS:
            move = Move("add", (card,), meld=int(number), end=end)
        case ["swap", card, joker]:
            move = Move("swap", (card, joker))
        case ["discard", card]:
            move = Move("discard", (card,))
        case ["lay", *cards] if 0 < len(cards) == len(set(cards)):
            move = Move("lay", tuple(cards))
        case _:
            return None
    return move if all(card in deck for card in move.cards) else None


def laying_written(kind: str, cards: Cards) -> list[str]:
    """The short moves that lay a whole meld, as text: a page gets them for hundreds of melds at once."""
    moves = [f"meld {kind}", *[f"lay {card}" for card in cards]]
    return [*moves, DONE.verb] if kind == POWER_RUN else moves


@lru_cache(maxsize=256)
def laying(kind: str, cards: Cards) -> list[Move]:
    return [move for text in laying_written(kind, cards) if (move := read_move(text, cards))]


def read_position(text: str, book: MeldBook, first_book: MeldBook, players: int, chance: Chance) -> Facts:
    """The hands with a `/` between them, then any fields, each after a `;` or on its own line."""
    first, *lines = [line for line in re.split(r"[;\r\n]", text.lstrip("\ufeff").lower()) if line.strip()] or [""]
    hands = [tuple(hand.split()) for hand in first.split("/")]
    if len(hands) != players:
        raise Error(say("position.hands", players=players, found=len(hands)))
    fields: dict[str, list[str]] = {}
    melds = []
    for name, *words in map(str.split, lines):
        if name not in _FIELDS or (name == "drawn" and words):
            raise Error(say("position.field", value=quoted(" ".join([name, *words])), fields=", ".join(_FIELDS)))
        if name in fields:
            raise Error(say("position.twice", value=name))
        if name == "meld":
            melds.append(_read_meld(words, players))
        else:
            fields[name] = words
    stock, discards = tuple(fields.get("stock", ())), tuple(fields.get("discards", ()))
    named = [card for cards in (*hands, *(meld.cards for meld in melds), stock, discards) for card in cards]
    _check_cards(named, book)
    others, chance = chance.shuffled(card for card in book.card if card not in named)
    if "stock" in fields:
        discards += others
    else:
        stock = others
    drawn = "drawn" in fields
    if not discards:
        if not stock:
            raise Error(say("position.no_discard"))
        discards, stock = stock[:1], stock[1:]
    turn = _read_number("turn", fields, players - 1)
    _check_seats(hands, melds, book, turn if drawn else None)
    for kind, _, cards in {meld.owner: meld for meld in reversed(melds)}.values():
        if not first_book.valid(kind, cards):
            raise Error(say("position.first_meld", value=quoted(" ".join(cards))))
    held = frozenset(card for hand in hands for card in hand)
    return Facts(
        hands=tuple(map(book.in_order, hands)),
        stock=stock[::-1],
        discards=discards[::-1],
        unseen=(*[frozenset[str]()] * _read_number("refills", fields, REFILLS), held | frozenset(stock)),
        turn=turn,
        sheet=(),
        chance=chance,
        melds=tuple(meld._replace(cards=book.arranged(meld.kind, meld.cards)) for meld in melds),
        turns=_read_number("turns", fields, TURNS - 1),
        drawn=drawn,
    )


def _read_meld(words: Sequence[str], players: int) -> Meld:
    owner = whole_number(words[0]) if words else None
    if owner is None or not 0 <= owner < players or len(words) < 2 or words[1] not in KINDS:
        raise Error(say("position.meld", value=quoted(" ".join(words)), kinds=", ".join(KINDS)))
    return Meld(words[1], owner, tuple(words[2:]))


def _read_number(name: str, fields: dict[str, list[str]], most: int) -> int:
    written = " ".join(fields.get(name, "0"))
    number = whole_number(written)
    if number is None or not 0 <= number <= most:
        raise Error(say("position.number", name=name, most=most, value=quoted(written)))
    return number


def _check_cards(named: Sequence[str], book: MeldBook) -> None:
    for place, card in enumerate(named):
        if card not in book.card:
            raise Error(say("position.card", value=quoted(card)))
        if card in named[:place]:
            raise Error(say("position.twice", value=card))


def _check_seats(hands: Sequence[Cards], melds: Sequence[Meld], book: MeldBook, drawer: int | None) -> None:
    """Refuses melds and hands that no deal can reach."""
    for kind, _, cards in melds:
        if not book.valid(kind, cards):
            raise Error(say("position.no_meld", value=quoted(" ".join(cards)), kind=say(f"kind.{kind}.a")))
    for seat, hand in enumerate(hands):
        most = HAND + (seat == drawer) - 3 * sum(meld.owner == seat for meld in melds)
        if not 0 < len(hand) <= most:
            raise Error(say("position.too_many" if hand else "position.empty", seat=seat, most=max(most, 0)))
