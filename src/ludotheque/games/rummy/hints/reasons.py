"""Why the hard bot chose a move: the part of its costs that decided, as a sentence with pictures."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ludotheque.core.sentences import Value
from ludotheque.games.animals.presenting import sign
from ludotheque.games.rummy.bots.evaluation import HandEvaluator, bits
from ludotheque.games.rummy.bots.outlook import GOING_OUT, Outlook, SquareOutlook, playable
from ludotheque.games.rummy.bots.planning import FirstCard, MeldPlanner, Turn
from ludotheque.games.rummy.rules.facts import DRAW, Meld, Move, has_melded, say
from ludotheque.games.rummy.rules.melds import RUNS, Mask, MeldBook
from ludotheque.games.rummy.rules.wording import SQUARE_PICTURE, kind_text, names, pictures
from ludotheque.kit import Budget, Player, Text

NO, TROPHY = "shell/no", "shell/trophy"
MELD, MISSING, DISCARD, SWAP = "rummy/meld", "rummy/missing", "rummy/discard", "rummy/swap"
MOST_PICTURES = 4
SLIGHT = 1e-9
"""Costs that differ by less are equal."""
CLEAR_GIFT = 0.15
"""A discard is called safer than another only if its use to the next player costs so much less."""


class Reason(NamedTuple):
    """A hint says it in the present tense, and the coach in the past."""

    key: str
    pictures: Sequence[str]
    values: Mapping[str, Value] = {}

    def text(self, prefix: str) -> Text:
        return say(f"{prefix}.{self.key}", **self.values).showing(*self.pictures[-MOST_PICTURES:])


class Kept(NamedTuple):
    """Cards in hand that go together, and the kind of meld that they make or wait for."""

    cards: Mask
    kind: str
    whole: bool = False


def named(book: MeldBook, cards: Mask) -> Value:
    return names(book, book.cards(cards))


def drawn(book: MeldBook, cards: Mask) -> list[str]:
    """Pictures of cards, from the lowest power."""
    return pictures(book, sorted(book.cards(cards), key=lambda card: book.card[card].power))


def first_card_reason(planner: MeldPlanner, choice: FirstCard) -> Reason:
    """Why draw, or why take the discard."""
    book, outlook = planner.book, choice.outlook
    top = book.bit[planner.seen.discards[-1]]
    shown, values = drawn(book, top), {"card": named(book, top)}
    if not planner.seen.stock_size:
        return Reason("take.forced", [*shown, "shell/hand"], values)
    if choice.move == DRAW:
        better = sum(outlook.cost_with(card) < choice.taking - SLIGHT for card in bits(planner.stock))
        key = "draw.better" if better else "draw.same"
        return Reason(key, [*shown, NO, sign("pile")], {**values, "count": better})
    if choice.taking == GOING_OUT and _goes_out_with_top(planner):
        return Reason("take.out", [*shown, TROPHY], values)
    if top & book.jokers:
        return Reason("take.joker", [*shown, "shell/hand"], values)
    group = outlook.evaluator.group_of(top)
    square = outlook.square_with(top) if isinstance(outlook, SquareOutlook) else None
    if square and (square.missing <= 1 or group is None):
        key = "take.square" if square.missing else "take.meld"
        values |= {"kind": kind_text(square.kind), "count": square.held.bit_count()}
        return Reason(key, [*drawn(book, square.held), *[MISSING] * bool(square.missing)], values)
    if top & outlook.swapping:
        joker = book.mask(card for meld in planner.seen.melds for card in meld.cards if _frees(book, meld, top))
        return Reason("take.swap", [*shown, SWAP, *drawn(book, joker & book.jokers)], values)
    if group is None:
        return Reason("take.other", [*shown, "shell/hand"], values)
    if outlook.evaluator.on_table(group):
        return Reason("take.add", [*shown, MELD], values)
    key = "take.later" if isinstance(outlook, SquareOutlook) else "take.meld"
    return Reason(key, drawn(book, group | top), {**values, "kind": kind_text(_kind(book, group | top))})


def _frees(book: MeldBook, meld: Meld, card: Mask) -> bool:
    return bool(book.openings(meld.kind, meld.cards).swap & card)


def _goes_out_with_top(planner: MeldPlanner) -> bool:
    """The evaluator only estimates it: it does not know that a player must meld before adding to a run."""
    seen = planner.seen
    top = seen.discards[-1]
    after = seen._replace(hand=(*seen.hand, top), discards=seen.discards[:-1], drawn=True, taken=top)
    return not MeldPlanner(planner.rules, after).best_turn(Budget(work=1)).hand


def _kind(book: MeldBook, meld: Mask) -> str:
    return next(kind for kind, cards in book.layable(meld) if len(cards) == meld.bit_count())


def turn_reason(planner: MeldPlanner, turn: Turn) -> Reason:
    """Why a turn starts as it does, once the player has drawn."""
    book = planner.book
    if not turn.plan.steps:
        return _discard_reason(planner, turn)
    step, *later = turn.plan.steps
    shown = pictures(book, step.cards)
    if not turn.hand:
        return Reason("out.lay", [*shown[-3:], TROPHY])
    if isinstance(step, Move):
        card, *joker = (names(book, [card]) for card in step.cards)
        if joker:
            return Reason("swap", [shown[0], SWAP, shown[1]], {"card": card, "joker": joker[0]})
        return Reason("add", [*shown, MELD], {"card": card})
    values: dict[str, Value] = {"kind": kind_text(step.kind), "count": len(step.cards)}
    if planner.rules.needs_square(planner.seen.melds, planner.seat):
        return Reason("meld.first", shown, values)
    if later and isinstance(later[0], Meld):
        values["next"] = kind_text(later[0].kind)
        return Reason("meld.more", [*pictures(book, later[0].cards)[-3:], MELD], values)
    if later and isinstance(later[0], Move):
        played = later[0].cards[:1]
        values["card"] = names(book, played)
        return Reason(f"meld.{later[0].verb}", [MELD, "shell/arrow", *pictures(book, played)], values)
    if kept := _whole_meld(book, HandEvaluator(book, turn.hand, turn.plan.melds)):
        return Reason("meld.next", [*drawn(book, kept.cards)[-3:], MELD], {**values, "next": kind_text(kept.kind)})
    return Reason("meld.cards", shown, values)


def _discard_reason(planner: MeldPlanner, turn: Turn) -> Reason:
    book = planner.book
    shown, values = drawn(book, turn.discard), {"card": named(book, turn.discard)}
    if not turn.hand:
        return Reason("out.discard", [*shown, TROPHY], values)
    others = [other for other in planner.turns(turn.plan) if other.discard != turn.discard]
    if not others:
        return Reason("discard.forced", [*shown, DISCARD], values)
    if turn.discard & book.jokers and turn.safety < 1:
        return Reason("discard.joker", [*shown, "shell/warning", DISCARD], values)
    if risky := _riskier(planner, turn, others):
        use = use_to_rival(planner, risky)
        return Reason(f"safe.{use.key}", use.pictures, {**use.values, **values, "other": use.values["card"]})
    kept, for_table = kept_for(planner, turn.hand), _kept_for_table(planner, turn.hand)
    if for_table and (kept is None or has_melded(planner.seen.melds, planner.seat)):
        return Reason("keep.table", [*drawn(book, for_table), MELD], {**values, "other": named(book, for_table)})
    if kept is None:
        return Reason("discard.spare", [*shown, DISCARD], values)
    values |= {"kind": kind_text(kept.kind), "count": kept.cards.bit_count()}
    if kept.whole:
        return Reason("keep.whole", drawn(book, kept.cards), values)
    pair = kept.kind in RUNS and kept.cards.bit_count() == 2
    values["cards"] = named(book, kept.cards)
    return Reason(f"keep.{kept.kind if pair else 'group'}", [*drawn(book, kept.cards), MISSING], values)


def _riskier(planner: MeldPlanner, turn: Turn, others: Sequence[Turn]) -> Turn | None:
    """The discard that the hand itself would miss least, if it was refused for its use to the next player."""
    risky = [it for it in others if it.gift > turn.gift + CLEAR_GIFT and not it.discard & planner.book.jokers]
    costs = {it: planner.later_cost(it.hand, it.plan.melds) for it in (*risky, turn)}
    least = min(costs, key=costs.__getitem__)
    return None if least is turn else least


def use_to_rival(planner: MeldPlanner, turn: Turn) -> Reason:
    """What the next player could do with a turn's discard."""
    book, card = planner.book, turn.discard
    shown, values = drawn(book, card), {"card": named(book, card), "player": Player(planner.rivals[0])}
    extending, swapping = playable(book, turn.plan.melds)
    if planner.completing:
        return Reason("square", [*shown, NO, SQUARE_PICTURE], values)
    if card & swapping:
        return Reason("swap", [*shown, NO, SWAP], values)
    if card & extending:
        return Reason("add", [*shown, NO, MELD], values)
    meld = next(cards for _, cards in book.layable(planner.known[planner.rivals[0]] | card) if book.mask(cards) & card)
    return Reason("known", [*drawn(book, book.mask(meld) ^ card), NO, *shown], values)


def kept_for(planner: MeldPlanner, hand: Mask, holding: Mask = 0) -> Kept | None:
    """What a hand's outlook rests on: the nearest square if one must come first, a whole meld, or else the cards that
    most draws would make into one. With `holding`, only what includes that card."""
    book, outlook = planner.book, planner.outlook(hand, planner.seen.melds)
    if isinstance(outlook, SquareOutlook):
        squares = (it for it in outlook.squares if it.held & holding == holding and it.held.bit_count() > 1)
        return next((Kept(it.held, it.kind, not it.missing) for it in squares), None)
    return _whole_meld(book, outlook.evaluator, holding) or _near_meld(book, outlook, holding)


def _kept_for_table(planner: MeldPlanner, hand: Mask) -> Mask:
    """A card that the outlook counts on adding to a run in a later turn, or 0."""
    melds = planner.seen.melds
    evaluator, extending = planner.outlook(hand, melds).evaluator, playable(planner.book, melds)[0]
    return next((card for it in evaluator.groups() if evaluator.on_table(it) for card in bits(it & extending)), 0)


def _whole_meld(book: MeldBook, evaluator: HandEvaluator, holding: Mask = 0) -> Kept | None:
    groups = (it for it in evaluator.groups() if not evaluator.on_table(it) and it & holding == holding)
    return next((Kept(group, _kind(book, group), whole=True) for group in groups), None)


def _near_meld(book: MeldBook, outlook: Outlook, holding: Mask) -> Kept | None:
    groups = {card: outlook.evaluator.group_of(card) for card in bits(outlook.stock & ~book.jokers)}
    wanted = Counter(
        Kept(group, _kind(book, group | card))
        for card, group in groups.items()
        if group and not outlook.evaluator.on_table(group) and group & holding == holding
    )
    return max(wanted, key=wanted.__getitem__, default=None)
