"""The hard bot: it lists the ways to play a whole turn, and judges the best of them against every card it may draw."""

import math
from collections.abc import Hashable, Iterator
from functools import lru_cache
from statistics import fmean
from typing import NamedTuple

from ludotheque.bots.budget import Budget
from ludotheque.games.rummy.facts import DRAW, JOKER_POINTS, TAKE, Meld, Move, Seen, has_melded
from ludotheque.games.rummy.melds import RUNS, Cards, Mask, MeldBook
from ludotheque.games.rummy.notation import laying
from ludotheque.games.rummy.prospects import Prospects, Remainder, bits
from ludotheque.games.rummy.rules import Rummy

# Costs, in about the number of turns that they lose.
NOT_OUT = 2.0
DEAD_CARD = 0.6
WAITING_MELD = 0.7
POINT = 0.5
"""For a point in hand when a rival has one card left. It falls as the shortest rival hand grows."""
JOKER_IN_HAND = -0.5
GIFT = 1.5
"""For a card that a rival with one card left can lay at once. It falls as that rival's hand grows."""
JOKER_GIFT = 2.0

MOST_PLANS = 1500
MOST_RANKED = 60


class Plan(NamedTuple):
    """Some laying within one turn: the first move to make, and what it all leads to."""

    first: Move | None
    hand: Mask
    melds: tuple[Meld, ...]
    may_meld: bool


def cost_of(remainder: Remainder) -> float:
    """How far from going out a hand is that has just drawn: one dead card can be discarded, and one meld laid."""
    dead, waiting = max(remainder.dead - 1, 0), max(remainder.melds - 1, 0)
    return NOT_OUT * bool(dead) + DEAD_CARD * dead + WAITING_MELD * waiting


def playable(book: MeldBook, melds: tuple[Meld, ...]) -> tuple[Mask, Mask]:
    """The cards that extend some run, and those that win some joker."""
    extending = swapping = 0
    for kind, _, cards in melds:
        low, high, swap = book.openings(kind, cards)
        extending, swapping = extending | low | high, swapping | swap
    return extending, swapping


def cost_with(book: MeldBook, prospects: Prospects, melds: tuple[Meld, ...], card: Mask, swapping: Mask) -> float:
    """The cost of a hand that has drawn this card. One that wins a joker is at least as good as the joker."""
    cards = [
        card,
        *([book.mask(card for meld in melds for card in meld.cards) & book.jokers] if card & swapping else []),
    ]
    return min(cost_of(prospects.after_drawing(card & -card)) for card in cards)


@lru_cache(maxsize=256)
def outlook(book: MeldBook, hand: Mask, melds: tuple[Meld, ...], stock: Mask) -> float:
    """The mean cost of a hand after its next draw. The short moves of one turn ask the same questions again."""
    prospects, swapping = Prospects(book, hand, melds), playable(book, melds)[1]
    return fmean(cost_with(book, prospects, melds, card, swapping) for card in bits(stock))


class Planner:
    """One decision of one seat."""

    def __init__(self, rules: Rummy, seen: Seen, seat: int) -> None:
        self.rules, self.book, self.seen, self.seat = rules, rules.book, seen, seat
        self.hand = self.book.mask(seen.hand)
        self.stock = self.book.mask(seen.unseen[-1].cards if seen.stock_size else seen.discards) & ~self.hand
        """The cards that the next draw may bring."""
        self.hidden = self.book.mask(card for unseen in seen.unseen for card in unseen.cards) & ~self.hand
        self.rivals = [(seat + step) % rules.players for step in range(1, rules.players)]

    def draw_or_take(self) -> Move:
        book, melds = self.book, self.seen.melds
        top, prospects = book.bit[self.seen.discards[-1]], Prospects(book, self.hand, melds)
        taking = cost_with(book, prospects, melds, top, playable(book, melds)[1])
        return TAKE if taking < outlook(book, self.hand, melds, self.stock) - 1e-9 else DRAW

    def next_move(self, budget: Budget) -> Move:
        """The first move of the best turn. A unit of work judges one turn against every draw."""
        turns = []
        for plan in self._plans():
            if plan.hand.bit_count() <= 1:
                return plan.first or Move("discard", self.book.cards(plan.hand))
            turns.append(plan)
        turns.sort(key=lambda plan: plan.hand.bit_count())
        rough = []
        for plan in turns[:MOST_RANKED]:
            after = Prospects(self.book, plan.hand, plan.melds)
            for card in self.book.cards(plan.hand):
                if card != self.seen.taken:
                    dead, melds = after.remainder(self.book.bit[card])
                    danger = self._danger(plan, card)
                    rough.append((danger + DEAD_CARD * dead + WAITING_MELD * melds / 2, danger, plan, card))
        rough.sort(key=lambda turn: turn[0])
        judged = [
            (danger + outlook(self.book, plan.hand ^ self.book.bit[card], plan.melds, self.stock), plan, card)
            for _, (_, danger, plan, card) in zip(budget.rounds(), rough, strict=False)
        ]
        _, plan, card = min(judged, key=lambda turn: turn[0])
        return plan.first or Move("discard", (card,))

    def _danger(self, plan: Plan, discard: str) -> float:
        """What a turn risks: the points left in hand, and the help that the table and the discard give to rivals."""
        book, seen, card = self.book, self.seen, self.book.bit[discard]
        jokers = (plan.hand & ~card & book.jokers).bit_count()
        points = plan.hand.bit_count() - 1 + (JOKER_POINTS - 1) * jokers
        danger = (
            POINT * points / math.sqrt(min(seen.hand_sizes[rival] for rival in self.rivals)) + JOKER_IN_HAND * jokers
        )
        extending, swapping = playable(book, plan.melds)
        useful = extending | swapping
        chance = (useful & self.hidden).bit_count() / max(self.hidden.bit_count(), 1)
        for rival in self.rivals:
            size, known = seen.hand_sizes[rival], book.mask(seen.known[rival])
            gifts = (useful & known).bit_count() + min(chance * (size - known.bit_count() + 1), 1)
            if rival == self.rivals[0]:
                gifts += bool(card & useful or book.layable(known | card))
            danger += GIFT * gifts / size / len(self.rivals)
        return danger + JOKER_GIFT * bool(card & (book.jokers | swapping))

    def _plans(self) -> Iterator[Plan]:
        """Everything that can be laid in what is left of this turn, but for plans that end alike."""
        book, seen = self.book, self.seen
        start = Plan(None, self.hand, seen.melds, seen.may_meld)
        waiting = list(self._completions(start, seen.draft)) if seen.draft else [start]
        met: set[Hashable] = set()
        while waiting and len(met) < MOST_PLANS:
            plan = waiting.pop()
            ending = plan.hand, plan.may_meld, tuple(book.openings(kind, cards) for kind, _, cards in plan.melds)
            if ending not in met:
                met.add(ending)
                yield plan
                waiting += self._steps(plan)

    def _completions(self, plan: Plan, draft: Meld) -> Iterator[Plan]:
        laid = self.book.mask(draft.cards)
        for kind, cards in self.book.layable(plan.hand | laid):
            if kind not in RUNS:
                cards = draft.cards + tuple(card for card in cards if card not in draft.cards)
            if kind == draft.kind and cards[: len(draft.cards)] == draft.cards and self.book.valid(kind, cards):
                yield self._melded(plan, laying(kind, cards)[1 + len(draft.cards)], kind, cards)

    def _melded(self, plan: Plan, move: Move, kind: str, cards: Cards) -> Plan:
        melds = (*plan.melds, Meld(kind, self.seat, cards))
        return Plan(plan.first or move, plan.hand & ~self.book.mask(cards), melds, self.rules.any_melds)

    def _steps(self, plan: Plan) -> Iterator[Plan]:
        book = self.book
        if has_melded(plan.melds, self.seat):
            for move in self.rules.table_moves(plan.melds, plan.hand):
                hand = plan.hand ^ book.mask(move.cards)
                yield Plan(plan.first or move, hand, self.rules.table_after(plan.melds, move), plan.may_meld)
        if plan.may_meld:
            for kind, cards in sorted(book.layable(plan.hand), key=lambda meld: len(meld[1])):
                yield self._melded(plan, Move("meld", kind=kind), kind, cards)
