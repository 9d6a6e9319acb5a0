"""Why a move is refused and, for a meld, what is missing. Only what the seat sees is used."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import reduce
from typing import NamedTuple

from ludotheque.games.animals.presenting import sign
from ludotheque.games.rummy.rules.facts import DONE, DRAW, LOW, TAKE, Meld, Move, Seen, has_melded, say
from ludotheque.games.rummy.rules.melds import POWER_RUN, RUNS, SIZES, Cards, MeldBook, Pattern, Place
from ludotheque.games.rummy.rules.notation import laying
from ludotheque.games.rummy.rules.wording import SQUARE_PICTURE, kind_text, names, pictures, place_picture, place_text
from ludotheque.kit import Text

NO = "shell/no"
_MOST_ALTERNATIVES = 2


class Attempt(NamedTuple):
    """Some cards tried in a pattern: those that found a place, in its order, and the places left empty."""

    pattern: Pattern
    kept: Cards
    missing: tuple[Place, ...]


def refusal(book: MeldBook, allowed: MeldBook, seen: Seen, seat: int, move: Move) -> Text:
    """`allowed` holds the new melds that this seat may lay."""
    if not seen.drawn:
        return say(f"refusal.{'draw_first' if seen.stock_size else 'no_stock'}").showing(sign("pile"), "shell/hand")
    if move in (DRAW, TAKE):
        return say("refusal.drawn").showing(NO, sign("pile"))
    own = move.cards[:1] if move.verb == "swap" else move.cards
    if absent := [card for card in own if card not in seen.hand]:
        return say("refusal.not_held", cards=names(book, absent)).showing(NO, *pictures(book, absent))
    if allowed is not book and (reason := _not_a_first_meld(book, allowed, move)):
        return reason
    if seen.draft:
        return _while_laying(allowed, seen.draft, seen.hand, move)
    if move.verb == "discard":
        return say("refusal.just_taken", card=names(book, own)).showing(*pictures(book, own), NO)
    if move.verb in ("add", "swap"):
        closed = move.verb == "add" and any(meld.kind != POWER_RUN for meld in seen.melds[move.meld - 1 : move.meld])
        if not closed and not has_melded(seen.melds, seat):
            return say(f"refusal.meld_before_{move.verb}").showing(NO, "rummy/meld")
        return _extension(book, seen.melds, move) if move.verb == "add" else _swap(book, seen.melds, move)
    if not seen.may_meld:
        return say("refusal.one_meld").showing(NO, "rummy/meld")
    if move.verb == "meld":
        shortest = [p for p in allowed.patterns if p.kind == move.kind and len(p.places) == SIZES[p.kind]]
        return _lacking(allowed, _nearest(allowed, shortest, seen.hand, count_spare=False))
    return _selection(allowed, move.cards) if len(move.cards) > 1 else say("refusal.no_draft").showing(NO, "rummy/meld")


def _not_a_first_meld(book: MeldBook, allowed: MeldBook, move: Move) -> Text | None:
    """Where a square with no joker comes first: refuses a joker, a run, and cards that are nearer to a run."""
    if move.verb == "lay" and (joker := book.joker_in(move.cards)):
        return say("refusal.first_joker").showing(*pictures(book, [joker]), NO, SQUARE_PICTURE)
    kind = move.kind
    if move.verb == "lay" and len(move.cards) > 1:
        nearest, square = (_nearest(it, it.patterns, move.cards, count_spare=True)[0] for it in (book, allowed))
        kind = nearest.pattern.kind if len(nearest.kept) > len(square.kept) else square.pattern.kind
    return say("refusal.square_first").showing(NO, "rummy/meld", SQUARE_PICTURE) if kind in RUNS else None


def _selection(book: MeldBook, cards: Cards) -> Text:
    """What several cards, offered at once, lack to be a meld."""
    if len(jokers := list(filter(book.is_joker, cards))) > 1:
        return say("refusal.two_jokers").showing(*pictures(book, jokers), NO)
    attempts = _nearest(book, book.patterns, cards, count_spare=True)
    pattern, kept, missing = attempts[0]
    spare = [card for card in cards if card not in kept]
    if not spare:
        steps = ", ".join(map(str, laying(pattern.kind, kept)))
        whole = say("refusal.card_by_card", kind=kind_text(pattern.kind), steps=steps).showing(*pictures(book, kept))
        return _lacking(book, attempts, naming=False) if missing else whole
    odd = say("refusal.spare", cards=names(book, spare), count=len(spare), kind=kind_text(pattern.kind))
    if not missing:
        return odd.showing(NO, *pictures(book, spare[:2]))
    lacking = _lacking(book, attempts, naming=False)
    odd = say("refusal.odd", cards=names(book, spare), count=len(spare))
    return say("refusal.both", first=lacking, second=odd).showing(*lacking.pictures)


def _tried(book: MeldBook, pattern: Pattern, cards: Sequence[str]) -> Attempt:
    left, kept, missing = book.mask(cards), [], []
    joker = book.joker_in(cards)
    for place, accepted in zip(pattern.places, pattern.accepted, strict=True):
        if accepted & left:
            kept.append(book.cards(accepted & left)[0])
            left ^= book.bit[kept[-1]]
        elif joker and joker not in kept:
            kept.append(joker)
        else:
            missing.append(place)
    return Attempt(pattern, tuple(kept), tuple(missing))


def _nearest(book: MeldBook, patterns: Iterable[Pattern], cards: Cards, *, count_spare: bool) -> list[Attempt]:
    """The attempt that comes closest to a meld, then the others that keep the same cards and come as close."""

    def distance(attempt: Attempt) -> tuple[bool, int, int]:
        impossible = attempt.pattern not in book.possible
        return impossible, len(attempt.missing) - count_spare * len(attempt.kept), -len(attempt.kept)

    attempts = sorted((_tried(book, pattern, cards) for pattern in patterns), key=distance)
    best = attempts[0]
    return [
        other
        for other in attempts
        if (distance(other), other.pattern.kind, set(other.kept)) == (distance(best), best.pattern.kind, set(best.kept))
    ]


def _lacking(book: MeldBook, attempts: Sequence[Attempt], *, naming: bool = True) -> Text:
    """What the attempts lack, `naming` the cards that they keep unless the player has just chosen them."""
    pattern, kept, missing = attempts[0]
    wants: Text | list[Text] = [
        place_text(place) if count == 1 else say("want.several", want=place_text(place), count=count)
        for place, count in Counter(missing).items()
    ]
    if len(missing) == 1:
        wants = _either(attempt.missing[0] for attempt in attempts)
    key = "refusal.missing" if kept and naming else "refusal.lacking"
    text = say(key, kind=kind_text(pattern.kind), cards=names(book, kept), wants=wants)
    symbols = dict.fromkeys(symbol for place in missing for symbol in place_picture(place))
    return text.showing("rummy/missing", *list(symbols)[:2])


def _either(alternatives: Iterable[Place]) -> Text:
    texts = [place_text(place) for place in list(dict.fromkeys(alternatives))[:_MOST_ALTERNATIVES]]
    return reduce(lambda first, second: say("want.either", first=first, second=second), texts)


def _misfit(book: MeldBook, card: str, wanted: Sequence[Place]) -> Text:
    text = say("refusal.misfit", card=names(book, [card]), wants=_either(wanted))
    return text.showing(*pictures(book, [card]), NO, *place_picture(wanted[0])[:1])


def _while_laying(book: MeldBook, draft: Meld, hand: Cards, move: Move) -> Text:
    kind, _, laid = draft
    if move == DONE:
        return say("refusal.short", kind=kind_text(kind), size=SIZES[kind]).showing("rummy/meld", "rummy/missing")
    if move.verb != "lay" or len(move.cards) > 1:
        return say("refusal.finish").showing("rummy/meld", "rummy/missing")
    card, size = move.cards[0], max(SIZES[kind], len(laid) + 1)
    if book.is_joker(card) and (joker := book.joker_in(laid)):
        return say("refusal.two_jokers").showing(*pictures(book, [joker, card]), NO)
    if fitting := book.begun(kind, (*laid, card), size):
        # The card has its place, so it is a later one that the hand cannot fill.
        rest = tuple(other for other in hand if other != card)
        if book.joker_in((*laid, card)):
            rest = tuple(other for other in rest if not book.is_joker(other))
        ends = [Pattern(kind, p.places[len(laid) + 1 :], p.accepted[len(laid) + 1 :]) for p in fitting]
        attempts = _nearest(book, ends, rest, count_spare=False)
        return _lacking(book, [attempt._replace(kept=(*laid, card, *attempt.kept)) for attempt in attempts])
    wanted = [pattern.places[len(laid)] for pattern in book.begun(kind, laid, size)]
    if not wanted:
        return say("refusal.highest").showing(NO, *pictures(book, [card]))
    if not laid:
        return say(f"refusal.first.{kind}", card=names(book, [card])).showing(*pictures(book, [card]), NO)
    return _misfit(book, card, wanted)


def _extension(book: MeldBook, melds: Sequence[Meld], move: Move) -> Text:
    if move.meld > len(melds):
        return say("refusal.no_such_meld", number=move.meld).showing(NO, "rummy/meld")
    (kind, _, cards), card = melds[move.meld - 1], move.cards[0]
    if kind != POWER_RUN:
        return say("refusal.closed", kind=kind_text(kind)).showing(NO, "rummy/meld")
    if book.is_joker(card) and (joker := book.joker_in(cards)):
        return say("refusal.two_jokers").showing(*pictures(book, [joker, card]), NO)
    longer = [p for p in book.patterns if p.kind == kind and len(p.places) == len(cards) + 1]
    if move.end == LOW:
        wanted = [p.places[0] for p in longer if book.fits(p.accepted[1:], cards)]
    else:
        wanted = [p.places[-1] for p in longer if book.fits(p.accepted, cards)]
    if not wanted:
        return say("refusal.lowest" if move.end == LOW else "refusal.highest").showing(NO, *pictures(book, [card]))
    return _misfit(book, card, wanted)


def _swap(book: MeldBook, melds: Sequence[Meld], move: Move) -> Text:
    card, joker = move.cards
    meld = next((meld for meld in melds if joker in meld.cards), None)
    if meld is None or not book.is_joker(joker):
        return say("refusal.no_joker", card=names(book, [joker])).showing(NO, *pictures(book, [joker]))
    if book.is_joker(card):
        return say("refusal.joker_for_joker").showing(*pictures(book, [card]), NO, *pictures(book, [joker]))
    return _misfit(book, card, book.stands_for(meld.kind, meld.cards))
